"""Will I fall into Chaos? Who starves?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason
from .....core.sentences import listed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ... import odds
from ...kit import Kit
from ...rules.starvation import starving_hexes
from ...rules.terrain import WATER, ground_of
from ...state import Player, State
from ...terms import MIGRANT, TURN, Unit, age_name
from ..trials import hungry, least_starved, without
from ..wording import IDLE

_IN_CHAOS = ("depopulate", "replace", "dark age")


def _risk(roll: odds.Odds | None) -> int:
    return len(roll.faces) - roll.good if roll else 0


def _chaos_costs(kit: Kit, state: State, player: Player) -> Iterator[Reason]:
    units = len(state.units_of(player))
    told = "Chaos would cost {who} {lost} of {units:Map Unit}, turn {cards:Public card} face-down"
    told += ", free {slaves}" if state.slaves_of(player) else ""
    yield Reason(
        "10.0A",
        told + " and end the turn, so that nobody starves.",
        who=player.colour,
        lost=units // 2,
        units=units,
        cards=len(player.face_up),
        slaves=tuple(each.colour for each in state.slaves_of(player)),
    )
    if player.golden:
        told = "It is also the way forward: from a golden age it may lead to {age}"
        if player.era + 1 == kit.final_era:
            told += ", which ends the game"
            told += " before any damage is done" * ("no-final-chaos" in kit.variants)
        yield Reason("10.0B", told + ".", age=age_name(player.era + 1, False))


def _slopes(kit: Kit, state: State, player: Player) -> Iterator[Reason]:
    """How the risk changes with one unit more or fewer on the Population track."""
    now = _risk(odds.stability(kit, state, player))
    for change, section, told in (
        (-1, "11.0.5", "One unit fewer on the Population track, as after a birth,"),
        (1, "9.3K", "One unit more on the Population track, as after a fecundity decrease,"),
    ):
        if 0 <= (units := player.population + change) < len(kit.population):
            risk = _risk(odds.stability(kit, state, player, units))
            if risk != now:
                yield Reason(section, told + " makes the risk {risk} in 6.", risk=risk)


def _stability(kit: Kit, state: State, player: Player) -> Iterator[Reason]:
    own, who = player.colour == state.seat, player.colour
    passed = own and TURN.index(state.phase) > TURN.index("stability")
    if own and not passed and state.this_turn.locution:
        yield Reason("7.1.4", "Yes: after Locution, {who} falls into Chaos with no roll.", who=who)
        yield from _chaos_costs(kit, state, player)
        return
    if passed:
        yield Reason("10.0", "{who} is past Phase 4, so there is no Chaos this turn.", who=who)
    when = "This turn" if own and not passed else f"On {who}'s next turn"
    if roll := odds.stability(kit, state, player):
        modified = f", with {listed(roll.modifiers)}" if roll.modifiers else ""
        yield line(
            "10.0",
            f"{when}, as things stand, the risk of Chaos is {_risk(roll)} in 6.",
            f"The roll must total {player.threshold(kit)} or more{modified}.",
            f"On the die, {roll.summary}.",
        )
    else:
        told = "{when}, as things stand, there is no roll: the Population track shows a smiley."
        yield Reason("10.0", told, when=when)
    if _risk(roll):
        yield from _chaos_costs(kit, state, player)
    yield from _slopes(kit, state, player)


def _starvation(kit: Kit, state: State, player: Player) -> Reply:
    who, footprint, lines = player.colour, player.stages["footprint"], []
    at_sea = [spot for spot in state.migrants_of(player) if ground_of(kit, state, spot) in WATER]
    if at_sea:
        told = "Phase 7 takes every Migrant that is at sea: on {spots}."
        lines.append(Reason("15.0C", told, spots=few(at_sea)))
        state = without(state, tuple(Unit(MIGRANT, spot) for spot in at_sea))
    when = "at the end of this turn" if who == state.seat else f"at the end of {who}'s next turn"
    hexes, exposed = starving_hexes(kit, state, player), hungry(kit, state, player)
    if hexes:
        crowds = few(f"{name} ({state.crowd(kit, name)} units)" for name in hexes)
        told = "As things stand, {who} starves {when}. Footprint {fed} is exceeded in {crowds}."
        lines.append(Reason("13.0", told, who=who, when=when, fed=footprint, crowds=crowds))
        lost = least_starved(kit, state, player)
        told = "The smallest loss is {count:unit}: {lost}. Rivals' units count, but do not starve."
        lines.append(Reason("13.0A", told, count=len(lost), lost=few(f"the {u}" for u in lost)))
        if len(lost) == len(state.units_of(player)) and not player.master:
            fate = "lose the game" if kit.solitaire else "be enslaved"
            told = "That is all that {who} has on the map, so {who} would {fate}."
            lines.append(Reason("14.2", told, who=who, fate=fate))
    else:
        told = "Nobody starves {when}: no hex of {who}'s holds more than {fed:unit}."
        lines.append(Reason("13.0", told, when=when, who=who, fed=footprint))
    marks = [*ids("hex", hexes), *(unit.thing for unit in exposed), *ids("spot", at_sea)]
    return Reply(lines, list(dict.fromkeys(marks)))


def ending(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    if state.ended:
        return Reply([Reason("17.0", "The game is ending: no roll and no starvation is to come.")])
    if seat == state.seat and state.phase == "stability" and not (ask and ask.seat is None):
        # The state does not record the roll, so only a question that Chaos asks can tell.
        if ask and ask.topic in _IN_CHAOS:
            told = "{who} is in Chaos now. It ends the turn before Phase 7, so nobody starves."
            return Reply([Reason("10.0D", told, who=seat), line(ask.rule, ask.prompt)])
        if not state.progress.roll:
            told = "Phase 4 is being settled, and the log has the result. Chaos would skip Phase 7."
            fed = _starvation(kit, state, state.active)
            return Reply([Reason("10.0", told), *fed.lines], fed.marks)
    player = state.players[seat]
    fed = _starvation(kit, state, player)
    return Reply([*_stability(kit, state, player), *fed.lines], fed.marks or [f"population:{seat}"])
