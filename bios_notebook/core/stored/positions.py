"""Positions: one moment of a game as plain JSON, whole or only where it differs from setup."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ..engine import Answer, Engine, Node, phase_so_far
from ..errors import BiosError, forgiving, spelled
from ..files import check_limits, check_version
from ..house_rules import describe_house_rules, restore_house_rules
from ..playout import play_out
from ..ruleset import Json, Ruleset, Setup
from ..session import Session
from .differences import agrees, difference, merged
from .replay import Replayer, answers_in

VERSION = 1
_HEADER = (
    "format",
    "game",
    "seats",
    "variants",
    "component_set",
    "components",
    "house_rules",
    "within",
    "since",
)


def header(setup: Setup) -> Json:
    position: Json = {
        "format": VERSION,
        "game": setup.game,
        "seats": list(setup.seats),
        "variants": list(setup.variants),
        "component_set": setup.component_set,
        **({"components": deepcopy(setup.components)} if setup.components else {}),
    }
    # Changed numbers shape the pieces. A replaced function only shapes what happens next.
    if numbers := [each for each in setup.house_rules if not each.function]:
        position["house_rules"] = describe_house_rules(numbers)
    return position


def pieces_of(position: Mapping[str, Any]) -> Json:
    return {key: value for key, value in position.items() if key not in _HEADER}


def describe(session: Session) -> Json:
    """The position at the cursor. Inside a phase, `within` says how it arose."""
    describe_state = Replayer(session.engine).describe
    now = describe_state(session.state)
    phase = phase_so_far(session.node)
    assert phase[0].start
    start = difference(now, describe_state(phase[0].start))
    answers = [list(answer) for answer in answers_in(phase)]
    # Play from a bare position runs to its phase's first decision, so that moment needs no more.
    bare = session.ask and not start and not answers
    if not (bare or session.is_over or phase[0].kept):
        now["within"] = {"start": start, "answers": answers, "steps": session.steps_into_node}
    return header(session.engine.setup) | now


def setup_of(ruleset: Ruleset[Any, Any], position: object) -> Json:
    """What a position says of the setup, as arguments for `new_setup`."""
    if not isinstance(position, Mapping):
        kind = type(position).__name__
        raise BiosError(f"A position is a dict, as game.position() gives, not a {kind}.")
    check_limits(dict(position), "The position")
    check_version(position.get("format", VERSION), VERSION, "The position")
    if spelled(position.get("game", ruleset.name), [ruleset.name]) != ruleset.name:
        raise BiosError(f"The position is of {position['game']!r}, not of {ruleset.name!r}.")
    stated = {key: position[key] for key in _HEADER[3:6] if key in position}
    if "house_rules" in position:
        stated["house_rules"] = restore_house_rules(ruleset, position["house_rules"])
    if "seats" in position:
        stated["players"] = position["seats"]
    for key, valid in (("players", ruleset.seat_names), ("variants", ruleset.variants)):
        if isinstance(stated.get(key), list):
            stated[key] = [spelled(name, valid) for name in stated[key]]
    return stated


def after_setup(engine: Engine) -> Any:
    """The state at the start of turn 1, with bots making any choices that setup asks for."""
    bots = dict.fromkeys(engine.setup.seats, next(reversed(list(engine.ruleset.bots))))
    setup = replace(engine.setup, bots=bots, turn_cap=0)
    return play_out(Engine(engine.ruleset, setup, engine.kit))


def _answered(engine: Engine, node: Node, since: object) -> Node:
    """The node after the answers that a file gives for its phase so far."""
    if not isinstance(since, list):
        raise BiosError(f"The position's 'since' must be a list of answers, not {since!r}.")
    for name in map(str, since):
        if not (node.ask and node.ask.find(name)):
            raise BiosError(
                f"The position's 'since' has {name!r}, which is not an option at that point. "
                "Delete 'since' to play the phase from its start. "
                'If it is from a game with chance="ask", give that again.'
            )
        chosen = node.ask.seat or engine.setup.chance == "ask"
        node = engine.answer(node, Answer("person" if chosen else "chance", node.ask.seat, name))
    return node


def start_from(engine: Engine, position: Mapping[str, Any]) -> Session:
    from .schemas import Within, validated

    stated, ruleset = pieces_of(position), engine.ruleset
    if "within" not in position:
        base = ruleset.unboxed(engine.kit) if stated.get("turn") == 0 else after_setup(engine)
        state = forgiving(lambda pieces: ruleset.build(engine.kit, pieces, base), stated)
        first = engine.begin(None, state)
        return Session(engine, _answered(engine, first, position.get("since", [])))
    within = validated(Within, position["within"], "The position's 'within'")
    replayer = Replayer(engine)
    answers = [Answer(*answer) for answer in within.answers]
    nodes = replayer.turn(None, replayer.build(merged(stated, within.start)), answers, None)
    if nodes:
        node = next(node for node in nodes if node.answers == len(answers))
        session = Session(engine, node)
        session.seek(node.end - len(node.steps) + within.steps)
        if agrees(stated, replayer.describe(session.state)):
            return session
    raise BiosError(
        "This position is from inside a phase, and no longer follows from the choices that "
        "led to it. Delete its 'within' entry to play that phase afresh from the pieces given. "
        'If it is from a game with chance="ask", give that again.'
    )
