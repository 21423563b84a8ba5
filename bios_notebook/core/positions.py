"""Positions: one moment of a game as plain JSON, whole or only where it differs from setup."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from .differences import agrees, difference, merged
from .engine import Answer, Engine, phase_so_far
from .errors import BiosError
from .files import check_version
from .house_rules import describe_house_rules, restore_house_rules
from .playout import play_out
from .replay import Replayer, answers_in
from .ruleset import Json, Ruleset
from .session import Session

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
)


def describe(session: Session) -> Json:
    """The position at the cursor. Inside a phase, `within` says how it arose."""
    setup = session.engine.setup
    describe_state = Replayer(session.engine).describe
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
    now = describe_state(session.state)
    phase = phase_so_far(session.node)
    assert phase[0].start
    start = difference(now, describe_state(phase[0].start))
    answers = [list(answer) for answer in answers_in(phase)]
    # Play from a bare position runs to its phase's first decision, so that moment needs no more.
    bare = session.ask and not start and not answers
    if not (bare or session.is_over or phase[0].kept):
        now["within"] = {"start": start, "answers": answers, "steps": session.steps_into_node}
    return position | now


def setup_of(ruleset: Ruleset[Any, Any], position: object) -> Json:
    """What a position says of the setup, as arguments for `new_setup`."""
    if not isinstance(position, Mapping):
        kind = type(position).__name__
        raise BiosError(f"A position is a dict, as game.position() gives, not a {kind}.")
    check_version(position.get("format", VERSION), VERSION, "The position")
    if position.get("game", ruleset.name) != ruleset.name:
        raise BiosError(f"The position is of {position['game']!r}, not of {ruleset.name!r}.")
    stated = {key: position[key] for key in _HEADER[3:6] if key in position}
    if "house_rules" in position:
        stated["house_rules"] = restore_house_rules(ruleset, position["house_rules"])
    return stated | ({"players": position["seats"]} if "seats" in position else {})


def after_setup(engine: Engine) -> Any:
    """The state at the start of turn 1, with bots making any choices that setup asks for."""
    bots = dict.fromkeys(engine.setup.seats, next(reversed(list(engine.ruleset.bots))))
    setup = replace(engine.setup, bots=bots, turn_cap=0)
    return play_out(Engine(engine.ruleset, setup, engine.kit))


def start_from(engine: Engine, position: Mapping[str, Any]) -> Session:
    from .schemas import Within, validated

    stated = {key: value for key, value in position.items() if key not in _HEADER}
    if "within" not in position:
        state = engine.ruleset.build(engine.kit, stated, after_setup(engine))
        return Session(engine, engine.begin(None, state))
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
