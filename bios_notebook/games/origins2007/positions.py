"""States as plain JSON, and back.

A position may state only what differs from setup. The rest then follows:

- A stated `species` brings its own Brain map, home and identifier. The earliest letter goes first.
- Past Era I the brain is clear, and a clear brain means Era II. A slave starts with no Map Unit.
- Whichever of `innovation` and `population` is unstated takes up the units that are left over.
  If both are, Innovation does so as far as it can.
- `producers` and `consumers` are lists of colours, or a number of the player's own.
- `suppressed` and `spent` cards are in the `repertoire`, and `this_turn.drawn` ones in the hand.
- `climate` need only name the faces that differ from the start.
- A deck holds all of its cards that are nowhere else. If `decks` or `piles` lists what is left
  of an era, as in {"I": ["Raft"]}, the others are `gone`.
- `stacked` cards are drawn first, in that order, and `dice` are the next rolls.
"""

from dataclasses import asdict
from typing import TYPE_CHECKING

from ...core.errors import checked, impossible
from ...core.ruleset import Json
from ...core.stored.differences import merged
from . import invariants
from .kit import Kit
from .rules.setup import start_of, unboxed, unseen
from .state import Player, State, ThisTurn
from .terms import NEUTRAL, NUMERALS

if TYPE_CHECKING:
    from .position_schema import PlayerEntry, Position

_VALUES = ("turn", "phase", "seat", "in_play", "reshuffles", "bombed", "card_loss", "ended")
_LISTS = ("climate", "extinct", "gone", "burnt", "stacked", "dice")
_PLAYER_VALUES = ("species", "identity", "era", "golden", "innovation", "population", "master")
_PLAYER_LISTS = (
    *("brain", "producers", "consumers", "hand", "discards"),
    *("repertoire", "suppressed", "spent", "oil_rights", "promised"),
)


def _describe_player(state: State, player: Player) -> Json:
    return {
        **{name: getattr(player, name) for name in _PLAYER_VALUES},
        **player.stages,
        "migrants": state.migrants_of(player),
        "metropolises": state.metropolises_of(player),
        **{name: list(getattr(player, name)) for name in _PLAYER_LISTS},
    }


def describe(state: State) -> Json:
    return {
        **{name: getattr(state, name) for name in _VALUES},
        "players": {c: _describe_player(state, player) for c, player in state.players.items()},
        **{name: list(getattr(state, name)) for name in _LISTS},
        "this_turn": asdict(state.this_turn) | {"drawn": list(state.this_turn.drawn)},
    }


def _defaults(kit: Kit, base: State, entries: dict[str, Json]) -> Json:
    """The position after setup, had the stated species been dealt."""
    defaults = describe(base)
    players = defaults["players"]
    letters = {s: e["species"] for s, e in entries.items() if e.get("species") in list(kit.species)}
    claimed = [*letters.values(), *(entry.get("identity") for entry in entries.values())]
    for seat in (seat for seat in kit.seats if seat not in letters):
        own = players[seat]["species"]
        free = [each for each in (own, *kit.species) if each not in claimed]
        letters[seat] = own if entries.get(seat, {}).get("identity") == own else [*free, own][0]
        claimed.append(letters[seat])
    for seat, letter in letters.items():
        if letter and letter != players[seat]["species"]:
            start, species = start_of(kit, letter), kit.species[letter]
            players[seat] |= {
                "species": letter,
                "identity": letter,
                "brain": start.brain,
                "migrants": start.migrants,
                "metropolises": start.metropolises,
                "producers": start.elders,
                "population": species.population,
            }
    for seat, entry in entries.items():
        if entry.get("era", 1) != 1:
            players[seat]["brain"] = []
        elif entry.get("brain") == [] and not kit.age_of_faith:
            players[seat]["era"] = 2
        if entry.get("master"):
            players[seat] |= {"migrants": [], "metropolises": []}
    return defaults | {"seat": min(letters, key=letters.__getitem__)}


def _seat_player(kit: Kit, state: State, seat: str, entry: "PlayerEntry") -> None:
    def colours(elders: int | list[str]) -> list[str]:
        listed = [seat] * elders if isinstance(elders, int) else elders
        return sorted(checked("colour of Elder", listed, (*kit.seats, NEUTRAL)))

    def cards(names: list[str]) -> list[str]:
        return checked("card", names, kit.cards)

    rivals = [each for each in kit.seats if each != seat]
    implied = dict.fromkeys(c for c in entry.suppressed + entry.spent if c not in entry.repertoire)
    checked("master", filter(None, [entry.master]), rivals)
    state.players[seat] = Player(
        seat,
        {track: getattr(entry, track) for track in kit.tracks},
        brain=sorted(set(checked("domain", entry.brain, kit.domains))),
        producers=colours(entry.producers),
        consumers=colours(entry.consumers),
        hand=cards(entry.hand),
        discards=cards(entry.discards),
        repertoire=cards([*entry.repertoire, *implied]),
        suppressed=sorted(set(entry.suppressed)),
        spent=sorted(set(entry.spent)),
        oil_rights=sorted(set(checked("other seat", entry.oil_rights, rivals))),
        promised=sorted(set(checked("other seat", entry.promised, rivals))),
        **{name: getattr(entry, name) for name in _PLAYER_VALUES},
    )
    if not (entry.species and entry.identity):
        raise impossible(f"After setup {seat} needs a species and an identity (5.0.2).")
    for spot in checked("spot", entry.migrants, kit.map.spots):
        if spot in state.migrants:
            raise impossible(f"Two Migrants are on {spot}, and a spot holds one (faq:18).")
        state.migrants[spot] = seat
    for name in checked("hex", entry.metropolises, kit.map.hexes):
        if name in state.metropolises:
            raise impossible(f"Two Metropolises are in {name}, and a hex holds one (11.0.3).")
        state.metropolises[name] = seat


def _fill_tracks(kit: Kit, player: Player, in_use: int, stated: Json) -> None:
    left = kit.units - in_use
    if "innovation" not in stated:
        player.innovation = left - player.population
        if "population" not in stated:
            player.innovation = min(max(player.innovation, 0), len(kit.innovation) - 1)
    if "population" not in stated:
        player.population = left - player.innovation


def _climate(kit: Kit, stated: list[str]) -> tuple[str, ...]:
    checked("climate", stated, (face for card in kit.climate.values() for face in card.faces))
    for name, card in kit.climate.items():
        if set(card.faces).issubset(stated):
            raise impossible(f"The {name} card shows one face at a time (8.2).")
    return tuple(card.faces[card.faces[1] in stated] for card in kit.climate.values())


def _deal(kit: Kit, state: State, position: "Position") -> None:
    for name in ("gone", "burnt", "stacked"):
        setattr(state, name, tuple(checked("card", getattr(position, name), kit.cards)))
    drawn = tuple(checked("card", position.this_turn.drawn, kit.cards))
    state.this_turn = ThisTurn(drawn, **position.this_turn.model_dump(exclude={"drawn"}))
    checked("card", filter(None, [state.in_play]), kit.cards)
    placed = set(invariants.placed_cards(state))
    state.active.hand += [card for card in drawn if card not in placed]
    placed.update(drawn)
    state.decks, state.piles = unseen(kit, placed, False), unseen(kit, placed, True)
    for kind, piles, stated in (
        ("deck", state.decks, position.decks),
        ("pile", state.piles, position.piles),
    ):
        eras = {NUMERALS[era]: era for era in piles}
        for numeral, cards in stated.items():
            era = eras[checked(f"{kind} for Era", [numeral], eras)[0]]
            checked(f"unplaced card of the Era {numeral} {kind} called", cards, piles[era])
            state.gone += tuple(card for card in piles[era] if card not in cards)
            piles[era] = tuple(card for card in piles[era] if card in cards)


def _before_setup(kit: Kit, stated: Json) -> State:
    from ...core.stored.schemas import validated
    from .position_schema import Position

    state = unboxed(kit)
    position = validated(Position, merged(describe(state), stated), "The position")
    state.stacked = tuple(checked("card", position.stacked, kit.cards))
    state.dice = tuple(position.dice)
    if merged(describe(state), stated) != describe(state):
        raise impossible("Setup begins with nothing placed, so state only 'stacked' and 'dice'.")
    return state


def draft(kit: Kit, stated: Json, base: State) -> State:
    """The state as stated, even if play could not start from it."""
    from ...core.stored.schemas import validated
    from .position_schema import Position

    if stated.get("phase") == "setup":
        return _before_setup(kit, stated)
    entries = stated["players"] if isinstance(stated.get("players"), dict) else {}
    checked("seat", entries, kit.seats)
    entries = {seat: entry for seat, entry in entries.items() if isinstance(entry, dict)}
    defaults = _defaults(kit, base, entries) | {"ended": stated.get("phase") == "over"}
    position = validated(Position, merged(defaults, stated), "The position")
    checked("seat", [position.seat], kit.seats)
    animals = (
        name for name, each in kit.map.hexes.items() if each.symbol and each.symbol.kind == "animal"
    )
    state = State(
        players={},
        decks={},
        piles={},
        climate=_climate(kit, position.climate),
        extinct=tuple(sorted(set(checked("animal hex", position.extinct, animals)))),
        dice=tuple(position.dice),
        **{name: getattr(position, name) for name in _VALUES},
    )
    for seat in kit.seats:
        _seat_player(kit, state, seat, position.players[seat])
    in_use = invariants.units_in_use(state)
    for seat, player in state.players.items():
        _fill_tracks(kit, player, in_use[seat], entries.get(seat, {}))
    _deal(kit, state, position)
    return state
