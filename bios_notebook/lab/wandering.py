"""The long soak: games under random variants, with random undo, fork, save and load."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from ..core.engine import Engine
from ..core.errors import BiosError
from ..core.ruleset import Ruleset, Setup
from ..core.session import Session
from ..core.setups import new_setup
from ..core.stored import codes, positions, saves
from ..games import find
from .soak import Outcome

# Random play need never end, and a late turn of it is much like an earlier one.
TURN_CAP = 60
# Nor does it get far, so one seed in so many is played to its end by the best quick bot.
_SKILLED = 5
_MOST_VARIANTS = 3
_BATCH = 20


def random_setup(ruleset: Ruleset[Any, Any], seed: int, dice: Random) -> Setup:
    bot, cap = ("random", TURN_CAP) if seed % _SKILLED else (ruleset.best_bot, ruleset.turn_cap)
    while True:
        variants = dice.sample(sorted(ruleset.variants), dice.randint(0, _MOST_VARIANTS))
        players = dice.randint(1, len(ruleset.seat_names))
        try:
            return new_setup(ruleset, players, seed, variants, bot, turn_cap=cap)
        except BiosError:
            continue


def _same(one: Session, other: Session, what: str) -> Session:
    if other.differs or positions.describe(one) != positions.describe(other):
        raise AssertionError(f"{what} did not give the same position")
    return other


def _undo(session: Session, dice: Random) -> Session:
    """Take some moves back, and choose anew, which starts a branch."""
    for _ in range(dice.randint(1, 5)):
        if session.undo_target() is not None:
            session.undo()
    if decision := session.decision:
        texts = [each.text for each in decision.refusals if each.listed]
        assert all(texts) and decision.prompt
        session.choose(dice.choice(decision.options))
    return session


def _fork(session: Session, dice: Random) -> Session:
    session.seek(session.cursor - dice.randint(0, 30))
    return _same(session, session.fork(), "A fork")


def _save(session: Session, _dice: Random) -> Session:
    return _same(session, saves.loads(saves.dumps(session), find), "A save")


def _code(session: Session, _dice: Random) -> Session:
    return _same(session, codes.decode(codes.encode(session), find), "A code")


def _wander(session: Session, dice: Random) -> Session:
    engine = session.engine
    # Reopening replays the whole game, so each game does it once, at a random turn.
    reopen: Callable[[Session, Random], Session] | None = dice.choice([_save, _save, _code])
    when = dice.expovariate(8 / engine.setup.turn_cap)
    while not session.is_over:
        session.step("turn")
        if faults := engine.ruleset.faults(engine.kit, session.state):
            raise AssertionError(" ".join(faults))
        if reopen and (session.is_over or session.state.turn > when):
            session, reopen = reopen(session, dice), None
        if not session.is_over and dice.random() < 0.15:
            session = dice.choice([_undo, _fork])(session, dice)
    return session


def wander(game: str, seed: int) -> Outcome:
    ruleset, dice = find(game), Random(seed)
    setup = random_setup(ruleset, seed, dice)
    try:
        engine = Engine(ruleset, setup)
        session = _wander(Session.begun(engine), dice)
    except Exception as error:  # A crash is a finding, and must not hide the other seeds.
        rules = " + ".join(setup.variants) or "basic"
        return Outcome(seed, failure=f"{rules}: {type(error).__name__}: {error}")
    return Outcome(seed, finished=bool(session.result and session.result.finished))


def wander_all(game: str, seeds: Sequence[int], workers: int = 1) -> Iterator[Outcome]:
    play = partial(wander, game)
    if workers == 1:
        yield from map(play, seeds)
        return
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(play, seeds, chunksize=_BATCH)
