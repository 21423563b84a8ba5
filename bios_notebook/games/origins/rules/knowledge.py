"""The four knowledge actions, which move Elders to and from the Market."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..notation import Icon
from ..state import GAP, Play, Player
from ..terms import DISCIPLINES
from . import pawns
from .advancements import advance, eureka
from .inventions import keep_or_discard
from .revolution import column_options, move_crown, quell_all


def why_not_specialize(play: Play, player: Player, icon: Icon) -> Iterator[Reason]:
    if not player.free_will:
        told = (
            "{who} has no pawn in Free Will. Abstraction, art or expending an Elder puts one there."
        )
        yield Reason(icon.rule, told, who=player.colour)
    if not play.state.market_cards:
        yield Reason(icon.rule, "The Market has no Idea left to stand on.")


def place_elder(play: Play, player: Player, card: str) -> None:
    player.free_will -= 1
    pawns.add(play.state.elders, card, player)
    play.say(
        player.colour,
        "{seat} puts an Elder on {card}. Inventing it takes {row:Elder}, and it now has {count}.",
        card=card,
        count=len(play.state.elders[card]),
        row=play.state.market_row(card),
    )


@rule("G1")
def specialize(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    information = player.stages["information"]
    most = min(information, player.free_will)
    play.say(
        player.colour,
        "With information {information} and {held:pawn} in Free Will, {seat} may place "
        "up to {most:Elder}.",
        information=information,
        held=player.free_will,
        most=most,
    )
    ideas = named("card", play.state.market_cards)
    for placed in range(most):
        prompt = "On which Idea does {seat} put an Elder? ({left} left to place)"
        options = [*ideas, Option("stop", "")] if placed else ideas
        card = yield from play.choose(player.colour, "elder", prompt, options, left=most - placed)
        if not card:
            play.say(player.colour, "{seat} places no more Elders.")
            break
        place_elder(play, player, card)
    return True


def _why_not_inventable(play: Play, player: Player, card: str) -> list[Reason]:
    elders, row, reasons = play.state.elders.get(card, ()), play.state.market_row(card), []
    if player.colour not in elders:
        reasons.append(Reason("G2a", "{who} has no Elder on {card}.", who=player.colour, card=card))
    if len(elders) < row:
        told = "In row {row}, {card} needs {row:Elder} of any colour, and it has {count}."
        reasons.append(Reason("G2a", told, card=card, row=row, count=len(elders)))
    return reasons


def why_not_invent(play: Play, player: Player, _icon: Icon) -> list[Reason]:
    cards, reasons = play.state.elders_of(player), []
    if not cards:
        told = "{who} has no Elder in the Market. Specialize first."
        return [Reason("G2a", told, who=player.colour)]
    for card in dict.fromkeys(cards):
        if not (against := _why_not_inventable(play, player, card)):
            return []
        reasons += against
    return reasons


@rule("G2")
def invent(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    state = play.state
    card = yield from play.choose(
        player.colour,
        "invent",
        "Which Idea does {seat} invent?",
        named("card", dict.fromkeys(state.elders_of(player))),
        lambda card: _why_not_inventable(play, player, card),
        lambda: named("card", (c for c in state.market_cards if c not in state.elders_of(player))),
    )
    copycats = [rival for rival in state.rivals(player) if rival.colour in state.elders[card]]
    play.say(player.colour, "{seat} invents {card}.", card=card)
    _expend_elders(play, player, card)
    for column in state.market.values():
        column[:] = [GAP if each == card else each for each in column]
    state.in_hand = card
    yield from _inventor_eureka(play, player, card)
    for rival in copycats:
        yield from _copycat_eureka(play, rival, card)
    if play.kit.advanced:
        yield from keep_or_discard(play, player, card)
    else:
        state.in_hand = ""
        state.gone += (card,)
        told = "The basic game keeps no inventions, so {card} is discarded."
        play.cite("G2d", player.colour, told, card=card)
    return True


@rule("G2a")
def _expend_elders(play: Play, player: Player, card: str) -> None:
    told = "Row {row} needs {row:Elder}, and {card} has {count}. Every one goes home."
    count, row = len(play.state.elders[card]), play.state.market_row(card)
    play.say(player.colour, told, card=card, row=row, count=count)
    pawns.clear_card(play, card)


@rule("G2b")
def _inventor_eureka(play: Play, player: Player, card: str) -> Flow[None]:
    yield from eureka(play, player, card, "{seat} takes the Eureka of {card}: {eureka}.")


@rule("G2c")
def _copycat_eureka(play: Play, player: Player, card: str) -> Flow[None]:
    told = "{seat} also had an Elder on {card}, and copies its Eureka: {eureka}."
    yield from eureka(play, player, card, told)


def why_not_library(play: Play, player: Player, _icon: Icon) -> list[Reason]:
    held, cost = len(play.state.elders_of(player)), player.stages["information"]
    if held < cost:
        told = "At information {cost}, a library costs {cost:Elder}, and {who} has {held}."
        return [Reason("G3", told, who=player.colour, cost=cost, held=held)]
    return []


@rule("G3")
def library(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    cost = player.stages["information"]
    play.say(
        player.colour, "At information {cost}, {seat}'s library costs {cost:Elder}.", cost=cost
    )
    yield from pawns.expend_some(play, player, cost, emissaries=False)
    yield from advance(play, player, Icon("information"))
    return True


def why_not_elect(play: Play, player: Player, _icon: Icon) -> list[Reason]:
    if play.state.progress.elected:
        return [Reason("G4b", "{who} has already held an election this turn.", who=player.colour)]
    if not play.state.pawns_out(player):
        pawn = "Elder or Emissary" if play.kit.advanced else "Elder"
        return [Reason("G4", "{who} has no {pawn} to call home.", who=player.colour, pawn=pawn)]
    return []


@rule("G4")
def elect(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    state, seat = play.state, player.colour
    state.progress.elected = True
    count = state.pawns_out(player)
    play.say(seat, "{seat} holds an election, which calls home {count:pawn}.", count=count)
    yield from pawns.expend_some(play, player, count, emissaries=True)
    prompt = "Which Ruling Class does {seat} elect? It is now {ruling}."
    classes = column_options(seat, DISCIPLINES)
    discipline = yield from play.choose(seat, "class", prompt, classes, ruling=player.ruling)
    play.say(seat, "{seat} elects {discipline}.", discipline=discipline)
    yield from quell_all(play, player)
    if discipline != player.ruling:
        yield from move_crown(play, player, discipline)
        state.progress.rows_done = set(player.columns[discipline])
        told = "{seat} goes on in the {discipline} column, from the lower row of the placard."
        play.cite("G4a", seat, told, discipline=discipline)
    return True
