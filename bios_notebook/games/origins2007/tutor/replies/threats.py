"""What could a catastrophe or a siege do to me?"""

from collections.abc import Iterator
from itertools import groupby

from .....core.decisions import Ask, Reason
from .....core.sentences import counted, listed
from .....core.tutoring.replying import few, line
from .....core.tutoring.tutor import Reply
from ... import odds
from ...cards import Card
from ...invariants import placed_cards
from ...kit import Kit
from ...notation import Catastrophe
from ...rules import catastrophes, sieges
from ...state import Player, State
from ...terms import METROPOLIS, NUMERALS, Unit
from ..trials import Trial, after_climate
from ..wording import IDLE

_SIEGES_TOLD = 2


def _unseen(kit: Kit, state: State, seat: str) -> list[Card]:
    """The cards of the eras in play that the seat cannot see, whether in a deck or not."""
    seen = set(placed_cards(state.seen_by(kit, seat)))
    latest = max(player.era for player in state.players.values())
    return [card for card in kit.cards.values() if card.era <= latest and card.name not in seen]


def _of_kind(cards: list[Card], kind: str) -> list[Catastrophe]:
    return [each for card in cards for each in card.catastrophes if each.kind == kind]


def _stock(kit: Kit, cards: list[Card]) -> Reason:
    eras = tuple(NUMERALS[era] for era in sorted({card.era for card in cards}))
    if not eras:
        return Reason("8.0", "No card of the eras reached is unseen, so none brings a catastrophe.")
    told = "Of the {count:card} of Era {eras:or} that you cannot see, {bad} would bring a "
    told += "catastrophe when turned up: {kinds}." if kit.solitaire else "catastrophe: {kinds}."
    nouns = {"climate": "climate roll", "disease": "disease", "volcano": "volcano|volcanoes"}
    kinds = tuple(counted(len(_of_kind(cards, kind)), noun) for kind, noun in nouns.items())
    bad = sum(bool(card.catastrophes) for card in cards)
    return Reason("8.0", told, count=len(cards), eras=eras, bad=bad, kinds=kinds)


def _climate(kit: Kit, state: State, seat: str) -> Iterator[tuple[Reason, list[Unit]]]:
    for effect, run in groupby(odds.climate(kit, state).faces, lambda face: face.effect):
        dice = [face.die for face in run]
        _, lost = after_climate(kit, state, seat, dice[0])
        told = "On a climate roll of {dice}, {effect}: {who} loses "
        told += "{units}." if lost else "nothing."
        units = few(f"the {unit}" for unit in lost)
        yield (
            Reason("8.3", told, dice=listed(dice, "or"), effect=effect, who=seat, units=units),
            lost,
        )


def _disease(kit: Kit, state: State, player: Player, cards: list[Card]) -> Iterator[Reason]:
    def strikes(bound: int) -> bool:
        trial = Trial(kit, state, player.colour)
        trial.finish(catastrophes.infect(trial.play, trial.player, bound))
        return trial.player.stages != player.stages

    bounds = [each.bound for each in _of_kind(cards, "disease")]
    harmful = {bound for bound in set(bounds) if strikes(bound)}
    if not bounds:
        return
    told = "At Immunology {stage}, {who} is open to {open} of {count:disease} unseen."
    if harmful:
        told += " Each brings an Elder Loss and two fecundity increases, but a stage of Immunology."
    neighbors = tuple(each.colour for each in state.neighbors(kit, player))
    told += " {neighbors:or} can pass one on, as a Neighbor." * bool(harmful and neighbors)
    yield Reason(
        "8.4",
        told,
        stage=player.stages["immunology"],
        who=player.colour,
        open=sum(bound in harmful for bound in bounds),
        count=len(bounds),
        neighbors=neighbors,
    )


def _erupts_in(kit: Kit, volcano: Catastrophe) -> list[str]:
    toba = kit.tables["toba"]
    if "toba" in kit.variants and volcano.name == toba["replaces"]:
        return [kit.map.hex_of[symbol] for symbol in toba["symbols"]]
    return [volcano.hex]


def _sieges(kit: Kit, state: State, player: Player) -> Iterator[tuple[Reason, list[Unit]]]:
    found = [
        (*sieges.strengths(kit, state, rival, name), rival.colour, name)
        for rival in state.rivals(player)
        for name in sieges.besieged(kit, state, rival)
        if state.metropolises[name] == player.colour and not rival.master
    ]
    found.sort(key=lambda siege: siege[1].total - siege[0].total)
    for theirs, mine, rival, name in found[:_SIEGES_TOLD]:
        short = mine.total - theirs.total + 1
        fate = f"It needs {short} more to win." if short > 0 else "As things stand, it falls."
        told = f"{rival} besieges {name} with {theirs} against {mine}."
        yield line("12.0A", told, fate), [Unit(METROPOLIS, name)]
    if not found and state.metropolises_of(player) and not kit.solitaire:
        told = "No free rival has a Migrant at a Metropolis of {who}'s, so none is in danger yet."
        yield Reason("12.0", told, who=player.colour), []


def _barbarians(kit: Kit, player: Player, cards: list[Card]) -> Iterator[Reason]:
    count = sum(any(i.kind == "barbarian raid" for i in c.left + c.right) for c in cards)
    if kit.solitaire and count:
        told = (
            "Barbarians are on {count:unseen card}, and attack when drawn. On the die, {results}."
        )
        results = odds.barbarians(kit, player, False).summary
        yield Reason("20.0.5", told, count=count, results=results)


def threats(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    player, cards = state.players[seat], _unseen(kit, state, seat)
    climate, besieged = list(_climate(kit, state, seat)), list(_sieges(kit, state, player))
    lines = [_stock(kit, cards), *(told for told, _ in climate)]
    lines += _disease(kit, state, player, cards)
    erupting = (name for each in _of_kind(cards, "volcano") for name in _erupts_in(kit, each))
    volcanoes = sorted(state.hexes_of(kit, player).intersection(erupting))
    if volcanoes:
        told = "A volcano that is still unseen would take every Map Unit in {hexes:or}."
        lines.append(Reason("8.1", told, hexes=few(volcanoes)))
    lines += [*(told for told, _ in besieged), *_barbarians(kit, player, cards)]
    marks = [unit.thing for _, units in (*climate, *besieged) for unit in units]
    return Reply(lines, list(dict.fromkeys([*marks, *(f"hex:{name}" for name in volcanoes)])))
