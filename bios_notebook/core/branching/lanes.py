"""A session's history tree cut into lanes, one for each branch, and changes to that tree."""

from dataclasses import dataclass

from .. import limits
from ..engine import Node
from ..errors import BiosError
from ..session import Session
from ..setups import any_seed
from ..views import View

FIRST_LINE = "First line"


@dataclass(eq=False, repr=False)
class Lane:
    """The nodes of one branch from where it leaves `parent`, which goes on with `instead`."""

    nodes: list[Node]
    parent: "Lane | None" = None
    instead: Node | None = None

    @property
    def tip(self) -> Node:
        return self.nodes[-1]

    @property
    def start(self) -> int:
        """How many steps it shares with its parent."""
        return self.nodes[0].first_step - 1


def lanes_of(session: Session) -> list[Lane]:
    """In the order played. Where lines part, the older one keeps the lane."""
    children: dict[Node | None, list[Node]] = {}
    seen: set[Node] = set()
    for tip in (session.line[-1], *session.other_tips):
        for node in tip.ancestry():
            if node in seen:
                break
            seen.add(node)
            children.setdefault(node.parent, []).append(node)
    lanes = [Lane([root]) for root in children[None]]
    for lane in lanes:
        while following := children.get(lane.tip):
            if len(following) > 1:
                following.sort(key=lambda node: node.serial)
                lanes.extend(Lane([other], lane, following[0]) for other in following[1:])
            lane.nodes.append(following[0])
    return sorted(lanes, key=lambda lane: lane.nodes[0].serial)


def owner(lanes: list[Lane], serial: object) -> tuple[Lane, Node]:
    """The node with this serial number, and its lane."""
    for lane in lanes:
        for node in lane.nodes:
            if node.serial == serial:
                return lane, node
    raise BiosError("That branch is no longer in this game. Look at its branches again.")


def as_drawn(lanes: list[Lane]) -> list[Lane]:
    """Each lane above its offshoots, the latest to part first, so that no lines cross."""
    offshoots: dict[Lane | None, list[Lane]] = {}
    for lane in reversed(lanes):
        offshoots.setdefault(lane.parent, []).append(lane)
    drawn, waiting = [], offshoots[None]
    while waiting:
        drawn.append(waiting.pop())
        waiting += sorted(offshoots.get(drawn[-1], ()), key=lambda lane: lane.start)
    return drawn


def choice_at(view: View, node: Node) -> str:
    """The answer that opens a node, as far as the viewer may know it."""
    ask = node.parent.ask if node.parent else None
    if not (ask and node.answer):
        return "a read-only turn"
    if view.whole or ask.knowers is None or view.viewer in ask.knowers:
        return node.answer.name
    return "a secret choice" if ask.seat else "a hidden draw"


def when(turn: int) -> str:
    return f"Turn {turn}" if turn else "Setup"


def names_of(view: View, lanes: list[Lane]) -> dict[Lane, str]:
    """Each branch is called after the choice with which it leaves an older one."""
    names: dict[Lane, str] = {}
    uses: dict[str, int] = {}
    for lane in lanes:
        head = lane.nodes[0]
        who = f", {head.answer.seat or 'chance'}" if head.answer else ""
        name = f"{when(head.turn)}{who}: {choice_at(view, head)}" if lane.parent else FIRST_LINE
        uses[name] = uses.get(name, 0) + 1
        names[lane] = name if uses[name] == 1 else f"{name} ({uses[name]})"
    return names


def extent(view: View, lane: Lane) -> str:
    """What a branch turned down, and how far it goes."""
    over = view.session.engine.is_last(lane.tip)
    reach = "played to the end" if over else f"up to {when(lane.tip.turn).lower()}"
    if not lane.instead:
        return reach
    taken, left = choice_at(view, lane.nodes[0]), choice_at(view, lane.instead)
    # A person may answer for a bot just as it did, and two secrets read alike.
    return f"{'decided again' if taken == left else f'instead of {left}'}; {reach}"


def visit(session: Session, lane: Lane, step: int | None = None) -> None:
    session.switch(lane.tip)
    if step is not None:
        session.seek(step)


def delete(session: Session, serial: object) -> None:
    """Drop the moves that only this branch has, with their comments."""
    lanes = lanes_of(session)
    lane, _ = owner(lanes, serial)
    tips = [each.tip for each in lanes if each is not lane]
    if not tips:
        raise BiosError("This is the game's only branch, so it cannot be deleted.")
    kept = {node for tip in tips for node in tip.ancestry()}
    cursor, tip = session.cursor, session.line[-1]
    if tip not in kept:
        fork = next((node for node in tip.ancestry() if node in kept), None)
        tip = next((each for each in tips if fork and fork in each.ancestry()), tips[0])
        cursor = min(cursor, fork.end if fork else 1)
    session.comments = {node: text for node, text in session.comments.items() if node in kept}
    session.line, session.other_tips = tip.line(), tips
    session.switch(tip)
    session.seek(cursor)


def checked_comment(text: object) -> str:
    if not isinstance(text, str):
        raise BiosError(f"A comment is text, not {text!r}. An empty one removes it.")
    if len(text) > limits.COMMENT:
        raise BiosError(f"A comment holds up to {limits.COMMENT:,} characters. Shorten this one.")
    return text.strip()


def reshuffle(session: Session, seed: int | None = None) -> None:
    """With no seed, by any other than the present one."""
    engine = session.engine
    if session.is_over:
        raise BiosError("The game is over, so nothing is left to draw. Go back first.")
    if engine.setup.chance == "ask":
        raise BiosError("In this game you name each card and die, so there is nothing to shuffle.")
    while seed is None:
        seed = drawn if (drawn := any_seed()) != engine.setup.seed else None
    session.reseed(seed)
