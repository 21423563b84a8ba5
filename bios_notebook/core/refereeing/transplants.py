"""Growing a session's whole tree again on an engine whose box holds other cards."""

from collections.abc import Container
from dataclasses import replace

from ..engine import Engine, Node
from ..ruleset import GameState
from ..session import Session
from ..stored.replay import Replayer


def is_stated(node: Node) -> bool:
    """Whether the node starts from a stored position, and not from play."""
    return not node.parent or node.parent.kept is not None or node.kept is not None


class _Transplant:
    def __init__(self, old: Engine, new: Engine, changed: Container[str]) -> None:
        self._old, self._new, self._changed = old, new, changed
        self.twins: dict[Node, Node] = {}

    def _state(self, state: GameState) -> GameState:
        old, new = self._old, self._new
        position = Replayer(old).describe(state)
        if position == Replayer(old).describe(old.ruleset.unboxed(old.kit)):
            unboxed: GameState = new.ruleset.unboxed(new.kit)
            return unboxed
        return Replayer(new).build(position)

    def _twin(self, node: Node, parent: Node | None) -> Node | None:
        if node.start and node.after and node.kept is not None:
            start, after = self._state(node.start), self._state(node.after)
            return replace(node, parent=parent, start=start, after=after)
        if node.start and not parent:
            return self._new.begin(None, self._state(node.start))
        assert parent
        if not node.answer:
            return self._new.begin(parent, parent.after) if parent.after else None
        ask, name = parent.ask, node.answer.name
        fits = ask and ask.seat == node.answer.seat and ask.find(name)
        return self._new.answer(parent, node.answer) if fits and name not in self._changed else None

    def grow(self, tip: Node) -> Node | None:
        """The last node on the way to `tip` that can still be reached."""
        reached = None
        for node in tip.line():
            twin = self.twins.get(node) or self._twin(node, reached)
            if not twin:
                break
            twin.serial = node.serial
            reached = self.twins[node] = twin
        return reached


def transplanted(session: Session, engine: Engine, changed: Container[str]) -> Session | None:
    """The same game, ending at the cursor's node, or None if play would not have led there.

    What lay beyond becomes a branch. A branch stops short of any card that is `changed`.
    """
    transplant = _Transplant(session.engine, engine, changed)
    transplant.grow(session.node)
    if session.node not in transplant.twins:
        return None
    moved = Session(engine, transplant.twins[session.node])
    ends = (transplant.grow(tip) for tip in (session.line[-1], *session.other_tips))
    tips = list(dict.fromkeys(end for end in ends if end))
    passed = {*moved.line, *(node for tip in tips if tip.parent for node in tip.parent.ancestry())}
    moved.other_tips = [tip for tip in tips if tip not in passed]
    twins = transplant.twins
    moved.comments = {twins[n]: text for n, text in session.comments.items() if n in twins}
    moved.laid_open, moved.earlier = session.laid_open, session.earlier
    engine.identity = session.engine.identity
    return moved
