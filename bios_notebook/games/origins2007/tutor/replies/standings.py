"""Who wins if we score now?"""

from collections.abc import Iterator
from dataclasses import replace

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import scoring
from ...state import Player, State
from ...terms import age_name
from ..wording import IDLE


def _total(kit: Kit, player: Player) -> Reason:
    return Reason(
        "17.0A",
        "{who} ({letter}) has {total}: {sources}.",
        who=player.colour,
        letter=player.identity,
        total=scoring.score(kit, player),
        sources=tuple(f"{points} for {source}" for _, source, points in scoring.parts(kit, player)),
    )


def _prospects(kit: Kit, state: State, player: Player) -> Iterator[Reason]:
    scores = {
        letter: scoring.score(kit, replace(player, identity=letter)) for letter in kit.species
    }
    best = max(scores, key=scores.__getitem__)
    if scores[best] > scores[player.identity]:
        told = "As {letter}, {who} would have {points}. From Era III a Revolution changes identity."
        yield Reason("7.2.6", told, letter=best, who=player.colour, points=scores[best])
    last = kit.final_era - 1
    near = tuple(each.colour for each in state.players.values() if each.golden and each.era == last)
    told = "The game ends when Chaos takes somebody from {golden} into the next era."
    told += (
        " That could be {near:or}, at the next failed roll." if near else " Nobody is there yet."
    )
    yield Reason("17.0", told, golden=age_name(last, True), near=near)


def standings(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if state.phase == "setup":
        return IDLE["setup"]
    over = state.phase == "over"
    verdict = scoring.result(kit, replace(state, phase="over")).text
    ranked = sorted(state.players.values(), key=lambda player: -scoring.score(kit, player))
    lines = [line("17.0A", "" if over else "If the game ended now:", verdict)]
    lines += (_total(kit, player) for player in ranked)
    if any(player.suppressed for player in ranked):
        lines.append(Reason("17.0A", "Suppressed cards score as if they were face-up."))
    if not (over or state.ended):
        lines += _prospects(kit, state, state.players[seat])
    return Reply(lines, [f"player:{ranked[0].colour}"])
