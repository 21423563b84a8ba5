"""Games prepared for teaching: they end early, and their rivals follow a script."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..core.decisions import Option
from ..core.engine import Engine, Node
from ..core.ruleset import GameState, Json, Result, Ruleset, Setup
from ..core.session import Session
from ..core.setups import new_setup
from ..core.stored import positions

if TYPE_CHECKING:
    from .lesson_files import PartEntry


class Stage(Engine):
    """Stops where `ends` says. A fork of its game is an ordinary one, and plays on."""

    def __init__(
        self,
        ruleset: Ruleset[Any, Any],
        setup: Setup,
        kit: object = None,
        scripts: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(ruleset, setup, kit)
        self.ends: Callable[[GameState], bool] = lambda _state: False
        self._scripts = scripts or {}

    def stops_at(self, state: GameState) -> bool:
        return super().stops_at(state) or self.ends(state)

    def result(self, state: GameState) -> Result | None:
        return super().result(state) if super().stops_at(state) else None

    def advice(self, node: Node, bot: str) -> Option[Any]:
        """A scripted rival takes the first listed option that it can, and otherwise the last."""
        assert node.ask and node.ask.seat
        if node.ask.seat not in self._scripts:
            return super().advice(node, bot)
        listed = (node.ask.find(name) for name in self._scripts[node.ask.seat])
        return next(filter(None, listed), node.ask.options[-1])


def prepared(ruleset: Ruleset[Any, Any], part: "PartEntry", components: Json) -> Session:
    """A part's game, at its first decision."""
    scripts = {seat: plan for seat, plan in part.rivals.items() if isinstance(plan, list)}
    any_bot = next(iter(ruleset.bots))
    bots = {seat: plan if isinstance(plan, str) else any_bot for seat, plan in part.rivals.items()}
    setup = new_setup(ruleset, part.seats, part.seed, part.variants, bots, components=components)
    stage = Stage(ruleset, setup, scripts=scripts)
    if part.position is None:
        start = ruleset.unboxed(stage.kit)
    else:
        start = ruleset.build(stage.kit, part.position, positions.after_setup(stage))
    if part.until == "phase":
        stage.ends = lambda state: (state.turn, state.phase) != (start.turn, start.phase)
    elif part.until == "turn":
        stage.ends = lambda state: state.turn >= max(start.turn, 1) + part.turns
    session = Session.begun(stage, start)
    session.laid_open = len(session.people) != 1 if part.laid_open is None else part.laid_open
    return session


def still(session: Session, cursor: int) -> Session:
    """The game up to a step, with nothing after it to give an answer away."""
    twin = session.fork()
    twin.line, twin.cursor = list(session.line), cursor
    node, shown, state = twin.node, twin.steps_into_node, twin.state.copy()
    stage = Stage(session.engine.ruleset, session.engine.setup, session.engine.kit)
    stage.ends = lambda other: other is state
    cut = Session(
        stage, Node(node.parent, node.start, node.answer, node.steps[:shown], None, state)
    )
    cut.laid_open = session.laid_open
    return cut
