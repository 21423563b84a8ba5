"""Who wins if we score now?"""

from dataclasses import replace

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import scoring
from ...state import Player, State
from .wording import IDLE


def verdict(kit: Kit, state: State) -> Reason:
    text = scoring.result(kit, replace(state, phase="over")).text
    section = scoring.victory_rule(kit)
    return line(section, "" if state.phase == "over" else "If the game ended now:", text)


def _totals(kit: Kit, state: State, player: Player) -> Reason:
    told = "{who} has culture {culture}, politics {politics} and industry {industry}"
    told += "." if kit.allied else ", and scores {final}."
    if scoring.victory_rule(kit) == "C6j":
        told += f" {scoring.campaign_sum(kit, state, player)}"
    return Reason(
        "I",
        told,
        who=player.colour,
        final=scoring.final_score(kit, state, player),
        **scoring.scores(state, player),
    )


def standings(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if state.phase == "setup":
        return IDLE["setup"]
    player = state.players[seat]
    ranked = sorted(state.players.values(), key=lambda p: -scoring.final_score(kit, state, p))
    lines = [verdict(kit, state), *(_totals(kit, state, each) for each in ranked)]
    barred = kit.philosophy[state.philosophy].shuts_down
    told = "nobody may score {barred}." if barred else "every Discipline may be scored."
    told = "With the Philosophy on {space}, " + told
    if not kit.allied:
        told += " A player scores only the best one allowed, not the sum."
    lines.append(Reason("I0b", told, space=state.philosophy, barred=barred or ""))
    mine = scoring.scorable(kit, state, player)
    best = max(mine, key=mine.__getitem__)
    parts = scoring.parts(state, player)[best]
    sources = tuple(f"{points} for {source}" for _, source, points in parts)
    told = "{who}'s {best} is made of {sources}."
    lines.append(Reason(parts[0][0][:2], told, who=seat, best=best, sources=sources))
    holders = tuple(each.colour for each in state.players.values() if each.bellwethers)
    if holders and state.phase not in ("over", "last events"):
        told = "With a Bellwether, {holders:or} can still move the Philosophy, and so change this."
        lines.append(Reason("E4", told, holders=holders))
    return Reply(lines, [f"space:{state.philosophy}"])
