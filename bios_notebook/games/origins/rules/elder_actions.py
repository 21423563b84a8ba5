"""The advanced Actions that work on pawns and Tableaus rather than on the map."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from ..notation import Icon
from ..state import Play, Player
from . import pawns
from .chaos import chaos
from .inventions import obsolescence, why_not_keep
from .knowledge import place_elder
from .revolution import turn_over

_SOUGHT = {"science": "industry", "pseudoscience": "culture"}


def _rival_ideas(play: Play, player: Player) -> list[str]:
    return [card for rival in play.state.rivals(player) for card in rival.ideas]


def _why_not_host(play: Play, player: Player, card: str) -> Iterator[Reason]:
    if player.colour in play.state.emissaries.get(card, ()):
        yield Reason(
            "J5a", "{who} already has an Emissary on {card}.", who=player.colour, card=card
        )


def why_not_exogamy(play: Play, player: Player, _icon: Icon) -> Iterator[Reason]:
    if not player.free_will:
        yield Reason("J5a", "{who} has no pawn in Free Will to send.", who=player.colour)
    if not any(allowed(_why_not_host(play, player, c)) for c in _rival_ideas(play, player)):
        yield Reason(
            "J5a", "No rival has an invention free for {who}'s Emissary.", who=player.colour
        )


@rule("J5a")
def exogamy(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    card = yield from play.choose(
        player.colour,
        "emissary",
        "To which rival's invention does {seat} send an Emissary?",
        named("card", _rival_ideas(play, player)),
        lambda card: _why_not_host(play, player, card),
    )
    player.free_will -= 1
    pawns.add(play.state.emissaries, card, player)
    host = next(rival.colour for rival in play.state.rivals(player) if card in rival.ideas)
    told = "{seat} sends an Emissary from Free Will to {host}'s {card}."
    play.say(player.colour, told, host=host, card=card)
    return True


def _guests(play: Play, player: Player) -> list[Option[tuple[str, str]]]:
    return [
        Option(f"{colour} Emissary on {card}", (colour, card), f"card:{card}")
        for card in player.ideas
        for colour in play.state.emissaries.get(card, ())
    ]


def why_not_racism(play: Play, player: Player, _icon: Icon) -> Iterator[Reason]:
    if not _guests(play, player):
        yield Reason("J5b", "{who}'s Tableau holds no rival's Emissary.", who=player.colour)


@rule("J5b")
def racism(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    prompt = "Which Emissary does {seat} expel?"
    colour, card = yield from play.choose(player.colour, "expel", prompt, _guests(play, player))
    play.say(
        player.colour, "{seat} expels {guest}'s Emissary from {card}.", guest=colour, card=card
    )
    pawns.expend(play, play.state.players[colour], card)
    return True


def _why_not_victim(player: Player, rival: Player) -> Iterator[Reason]:
    if rival.welfare >= player.welfare:
        told = "{rival}'s welfare of {theirs} is not below {who}'s {mine}."
        theirs, mine = rival.welfare, player.welfare
        yield Reason("J5c", told, rival=rival.colour, theirs=theirs, who=player.colour, mine=mine)


def why_not_cold_war(play: Play, player: Player, _icon: Icon) -> Iterator[Reason]:
    if not play.state.pawns_out(player):
        yield Reason("J5c", "{who} has no Elder or Emissary to expend.", who=player.colour)
    rivals = play.state.rivals(player)
    if not any(allowed(_why_not_victim(player, rival)) for rival in rivals):
        for rival in rivals:
            yield from _why_not_victim(player, rival)


@rule("J5c")
def cold_war(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    victim = yield from play.choose(
        player.colour,
        "victim",
        "On whom does {seat} wage a cold war?",
        [
            Option(rival.colour, rival, f"seat:{rival.colour}")
            for rival in play.state.rivals(player)
        ],
        lambda rival: _why_not_victim(player, rival),
    )
    told = "{seat} wages a cold war on {victim}, with welfare {mine} against {theirs}."
    play.say(player.colour, told, victim=victim.colour, mine=player.welfare, theirs=victim.welfare)
    yield from pawns.expend_some(play, player, 1, emissaries=True)
    yield from chaos(play, victim, 1)
    return True


@rule("J5d")
def artisan(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    prompt = "On which Idea does {seat} put the artisan, as an Elder?"
    ideas = named("card", play.state.market_cards)
    place_elder(play, player, (yield from play.choose(player.colour, "elder", prompt, ideas)))
    return True


def why_not_constitution(_play: Play, player: Player, _icon: Icon) -> Iterator[Reason]:
    if not player.foundations:
        yield Reason("J5e", "{who} has no Foundation to turn.", who=player.colour)


@rule("J5e")
def constitution(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    seat, prompt = player.colour, "Which Foundation does {seat} turn to its other side?"
    card = yield from play.choose(seat, "reorient", prompt, named("card", player.foundations))
    freed = card in player.dissidents
    if freed:
        player.dissidents.remove(card)
        player.pool += 1
    column = turn_over(play, player, card)
    play.state.progress.rows_done.add(card)
    told = "{seat} turns {card} to the bottom of the {column} column. The Crown does not move."
    play.say(seat, told, card=card, column=column)
    if freed:
        play.say(seat, "The Dissident on {card} returns to the pool, at no loss.", card=card)
    return True


def why_not_science(play: Play, _player: Player, icon: Icon) -> Iterator[Reason]:
    if not play.state.lore:
        yield Reason(icon.rule, "The Lore Deck is empty.")


def _search_lore(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    state, seat, sought = play.state, player.colour, _SOUGHT[icon.verb]

    def why_not(card: str) -> Iterator[Reason]:
        if card:
            if sought not in play.kit.cards[card].sides:
                yield Reason(
                    icon.rule, "The card {card} has no {sought} side.", card=card, sought=sought
                )
            yield from why_not_keep(play, player, card)

    told = "{seat} searches the {count:card} of the Lore Deck for one with a side in {sought}."
    play.say(seat, told, count=len(state.lore), sought=sought)
    options = [*named("card", sorted(state.lore)), Option("take nothing", "")]
    prompt = "Which Idea does {seat} take from the Lore Deck?"
    if card := (yield from play.choose(seat, "retrieve", prompt, options, why_not)):
        state.lore = tuple(each for each in state.lore if each != card)
        # It goes in below the other Ideas, so it waits if one of them is acting.
        if state.progress.row in player.ideas:
            state.progress.rows_done.add(card)
        player.ideas.insert(0, card)
        play.say(seat, "{seat} takes {card} as the oldest invention, with no Eureka.", card=card)
    else:
        play.say(seat, "{seat} takes nothing from the Lore Deck.")
    if state.lore:
        prompt = "The Lore Deck is shuffled. Which card is left on top?"
        top = yield from play.draw(f"lore {state.turn}", prompt, sorted(state.lore))
        state.lore = (*sorted(each for each in state.lore if each != top), top)
        play.cite("glossary:lore-deck", None, "The shuffle leaves {card} on top.", card=top)
    yield from obsolescence(play, player)
    return True


@rule("J5h")
def science(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    return (yield from _search_lore(play, player, icon))


@rule("J5i")
def pseudoscience(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    return (yield from _search_lore(play, player, icon))
