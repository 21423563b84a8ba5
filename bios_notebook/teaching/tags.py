"""Short hashes that stand for a lesson's texts and moves in a code.

Unlike an index, a tag outlasts things being reordered, added or dropped, and it says when its
text has gone. Codes depend on these functions, so they never change.
"""

from collections.abc import Iterable

from ..core.engine import Node
from ..core.session import Session
from ..core.stored.marks import hashed
from ..core.tutoring.tutor import Question
from .parts import Part

_LENGTH = 3
# Marks a move that a person made for a rival, or an opening made for the learner.
_UNUSUAL = "!"


def tag(text: str, others: Iterable[str] = (), length: int = _LENGTH) -> str:
    """The text's tag, made longer if it would also fit one of the others."""
    whole = hashed(text)
    rivals = [hashed(other) for other in others if other != text]
    while any(rival.startswith(whole[:length]) for rival in rivals):
        length += 1
    return whole[:length]


def untag(wanted: str, texts: Iterable[str]) -> str | None:
    fitting = [text for text in texts if hashed(text).startswith(wanted)]
    return fitting[0] if wanted and len(fitting) == 1 else None


def question_tags(question: Question) -> tuple[str, str]:
    """Either finds the question again: its prompt, or its section with its choices."""
    return tag(question.prompt), tag("|".join([question.rule, *sorted(question.choices)]))


def part_tags(part: Part) -> tuple[str, str]:
    """Either finds the part again: its title, or the position that it opens on."""
    return tag(part.title), tag(part.basis)


def deal_tag(part: Part) -> str:
    """Tells a drill's moment from the one that its seed would give under other rules."""
    session = part.open()
    given = (node.answer.name for node in session.line if node.answer)
    return tag("|".join([str(session.engine.setup.seed), *given]))


def moves(session: Session, nodes: Iterable[Node]) -> str:
    """What the players chose at these nodes. Chance follows from the lesson's seed."""
    tags = []
    for node in nodes:
        if node.answer and node.answer.by != "chance":
            assert node.parent and node.parent.ask
            ask = node.parent.ask
            unusual = (node.answer.by == "bot") != session.is_bots(ask)
            names = (option.name for option in ask.options)
            tags.append(_UNUSUAL * unusual + tag(node.answer.name, names, length=2))
    return " ".join(tags)


def read_move(session: Session, move: str) -> tuple[str | None, bool]:
    """The option that a move stands for at the cursor, and whether a bot chose it."""
    ask = session.ask
    name = untag(move.removeprefix(_UNUSUAL), [o.name for o in ask.options] if ask else ())
    return name, session.is_bots(ask) != move.startswith(_UNUSUAL)
