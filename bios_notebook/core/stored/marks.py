"""Answers as about one character each, which keeps resume codes short.

An answer's mark is as much of the hash of its name as tells it from the other options.
Unlike an index, it outlasts options being reordered, and most that are added or dropped.
"""

from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b

from ..decisions import Ask
from ..engine import Answer, By, Node
from ..ruleset import Setup

# One of these comes first when somebody other than the usual decider answered.
_FLAGS: dict[str, By] = {"!": "person", "?": "bot", "*": "chance"}


@lru_cache(maxsize=8192)
def hashed(text: str) -> str:
    """Codes store the first few characters of this, so it can never change."""
    return b64encode(blake2b(text.encode(errors="replace"), digest_size=12).digest()).decode()


def _usually_by(setup: Setup, ask: Ask) -> By:
    if ask.seat is None:
        return "person" if setup.chance == "ask" else "chance"
    # A user's own bot is not stored, so its answers carry a flag.
    stored = ask.seat in setup.bots and setup.bots[ask.seat] not in setup.own_bots
    return "bot" if stored else "person"


def mark(setup: Setup, ask: Ask, answer: Answer) -> str:
    whole = hashed(answer.name)
    others = [hashed(option.name) for option in ask.options if option.name != answer.name]
    length = 1
    while any(other.startswith(whole[:length]) for other in others):
        length += 1
    unusual = answer.by != _usually_by(setup, ask)
    return "".join(f for f, by in _FLAGS.items() if unusual and by == answer.by) + whole[:length]


class Marks:
    """The marks of a line of play. As the line grows, only its new answers are marked."""

    def __init__(self) -> None:
        self._setup: Setup | None = None
        self._nodes: list[Node] = []
        self._marks = ""

    def of(self, setup: Setup, nodes: list[Node]) -> str:
        if setup is not self._setup or nodes[: len(self._nodes)] != self._nodes:
            self._setup, self._nodes, self._marks = setup, [], ""
        self._marks += "".join(
            mark(setup, node.parent.ask, node.answer)
            for node in nodes[len(self._nodes) :]
            if node.answer and node.parent and node.parent.ask
        )
        self._nodes = nodes
        return self._marks


def read_mark(setup: Setup, ask: Ask, marks: Iterator[str]) -> Answer | None:
    """Take one answer off the marks, or None if they run out or fit no option."""
    by, read = _usually_by(setup, ask), ""
    names = {hashed(option.name): option.name for option in ask.options}
    for character in marks:
        if character in _FLAGS:
            by = _FLAGS[character]
            continue
        read += character
        names = {whole: name for whole, name in names.items() if whole.startswith(read)}
        if len(names) <= 1:
            return next((Answer(by, ask.seat, name) for name in names.values()), None)
    return None
