"""The rules, a module to a topic. Each function tagged `@rule` applies one section.

A function called `why_...` changes nothing. It yields or returns the reasons against a choice, so
that what is legal and why the rest is not come from one place. An action returns whether it took
place: one that was called off costs nothing.

Every decision's topic is below, with its options' names, then their `thing`s (see `terms`).
"done", "decline", "pass" and the answers to yes-or-no questions have no thing. Unless a value
is given, it is the name of the thing, or "" for none. Facts are those of the `Ask`.

Setup
    species       a species' name; identity:
    ancestor      a Species of Bios: Megafauna. The value is its Emotions

Phases 1 and 5
    innovation, population   an action's name, "deal", "done"; action:. Phase 5 also has
                  "expend an Elder". The value is an `actions.Action`, or None
    deck          "Era II"; deck:. The value is the era
    ransack       a top discard; card:. The value is its owner's seat
    brain unit, domain   a domain's title; domain:. The Brain Unit to move or clear; where to
    restore       a suppressed card; card:
    revolution    a species' name; identity:
    resist revolution    "lose an Elder" (True), "allow"
    spy           a seat; hand:
    cold war      a rival's card; card:
    counterespionage     "block" (True), "allow"
    advance       "Maritime"; track:. For vehicles and the railroad
    acculturate, partner, missile   a seat; player:
    trade         "Maritime"; track:. Fact: partner
    trade elders  "2 Elders". The value is the number. Facts: partner, track
    urbanize, bomb   a hex; hex:
    retaliate     a hex, "decline"; hex:
    settle        the spot of the Migrant that becomes a Metropolis; spot:. Fact: hex
    sabine raid   a seat; player:
    plunder       "ransack", "espionage"; discards:, hand:. The value is the option's name
    livestock     "Energy from Blue"; track:. The value is (seat, track)
    birth, migrant   a spot; spot:
    destination   "Tyre", "attack Tyre", "Tyre, passing Memphis"; spot:. The value is a
                  `ways.Route`. "call it off" follows a refused passage, and goes nowhere.
                  Fact: spot, the start
    leapfrog      "allow" (True), "refuse". Facts: who, spot
    reprisal      "ransack" (True), "decline"; card:

Phase 2
    catastrophe   "climate", "disease 3 (malaria)"; card:, unless 18.1 hides it.
                  The value is a `notation.Catastrophe`
    infect        a seat; player:. Fact: bound

Phase 3
    card          a card in hand, "deal", "done"; card:. The only secret topic
    side          "left side", "right side"; side:
    icon          "maritime 3", "all, in order", "done"; icon:. The value is a tuple of `Icon`s
    bid           "bid 2", "support Blue", "pass"; card:, player:. The value is an `auction.Bid`
    raid          a seat, "decline"; player:
    forfeit       a Public card, "lose Red consumer"; card:, elder:. The value is the card's
                  name or an `Elder`

Phase 4
    depopulate    "Migrant on Tyre", "Metropolis in Babylon"; spot:, hex:. The value is a `Unit`
    dark age      "Era III Dark Age"; age:. The value is the era
    replace       the freed seat whose unit steps in; player:

Phases 6 and 7
    siege         a hex where the siege would succeed, "done"; hex:
    occupy        as settle
    starve        as depopulate

At any time
    expend        "own Elder", "call on Blue's promise"; player:
    promise       "keep the promise" (True), "break the promise". Fact: who
    gain, reset   "gain an Elder", "reset an Elder", "reset 2 Elders", "restore CARD",
                  "reset Blue's Elder", "decline"; player:, elder:, card:.
                  The value is an `elders.Use`
    lose elder, guest    "Red consumer"; elder:. The value is an `Elder`
    domesticate   a hex, "decline"; hex:. Facts: bonus, by
    deal          "ask Blue for Foreign Aid" and the like; player:. The value is a `deals.Deal`
    offer         "accept" (True), "refuse". Facts: who, terms, and kind, which is one of
                  "trade", "free trade", "reset", "aid", "promise" and "oil". A trade adds
                  track and elders
    master        a seat; player:

Solitaire
    reveal        "Era II", "decline"; pile:. The value is the era, or 0
    buy           "buy" (True), "decline"; card:. Fact: cost
    culture       a Culture card; card:
    solo loss     as depopulate and forfeit, or "suppress CARD"

Chance has no seat. Its topic is a stream: a deck, a hand, or one roll of the die.
"""
