"""Writing a drafted lesson as a commented file, with a notebook that opens it."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..core.errors import BiosError
from ..core.files import PathLike, as_path, write_atomically
from ..core.session import Session
from . import lesson_files
from .lesson_files import Check
from .notebooks import notebook
from .starters import Draft, draft

_TEMPLATE = """\
# A lesson for bios-notebook, which works as it is. Rewrite the texts, which may use Markdown,
# and then try it with: bios-notebook check {command}
# docs/teaching.md lists every key. A line that starts with # is a comment.
format = {format}
game = {game}
title = {title}
minutes = 5
# The rulebook sections that it teaches. These came up in the solution.
rules = {rules}
# The notebook shows these before and after the lesson.
intro = "Find a good way to play this position."
recap = "Compare your moves with a neighbour's."
{components}
# Add another [[part]] for each further position.
[[part]]
title = "Your move"
text = "You are {learner}."
goal = {goal}
# Each click on Hint gives the next one. After the last, the solution is offered.
hints = {hints}

# The learner's moves, as the table's buttons name them. Any play that meets the checks passes.
{notes}solutions = {solutions}
# Play that must not pass. The check command tries these too.
mistakes = {mistakes}
# The part ends after this many turns, counting every player's.
turns = {turns}

# The game. The seed fixes the cards still to come.
seats = {seats}
variants = {variants}
seed = {seed}
# A rival is a bot's name, or options: it takes the first listed that it can, or else its last.
rivals = {rivals}
# Moves already made, between the position and the learner's first decision.
opening = {opening}
# The position, where it differs from a first turn.
{position}
# Every check must hold when the part ends. Its miss is shown to a learner who fails it.
{checks}
# Other things that the solution brings about. To use one, remove its # signs.
{spare}
# A question, asked after the play. With predict = true, it is asked before.
# [[part.question]]
# prompt = "Why does that work?"
# choices = ["One reason", "Another"]
# answer = "One reason"
# why = "Shown once it is answered."
# rule = {rule}
"""


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _dotted(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for key, each in value.items():
            yield from _dotted(f"{path}.{_key(key)}", each)
    elif value is not None:
        yield f"{path} = {_value(value)}\n"


def _in_words(check: Check, learner: str) -> str:
    if check.fired:
        return f"rule [{check.fired}]({check.fired}) used"
    what = " ".join(check.at.rpartition(f"{learner}.")[2].replace("_", " ").split(".")[::-1])
    if check.has is not None:
        return f"{check.has} among your {what}"
    if check.at_least is not None:
        return f"your {what} at {check.at_least} or more"
    if check.at_most is not None:
        return f"your {what} at {check.at_most} or less"
    return f"your {what} at {check.equals}"


def _check(check: Check, learner: str, prefix: str = "") -> str:
    keys = check.model_dump(exclude_defaults=True)
    keys["miss"] = f"You need to end with {_in_words(check, learner)}."
    lines = ["[[part.check]]", *(f"{key} = {_value(value)}" for key, value in keys.items())]
    return "".join(f"{prefix}{line}\n" for line in lines)


def _text(drafted: Draft, session: Session, path: Path) -> str:
    entry, learner, setup = drafted.entry, drafted.learner, session.engine.setup
    aims = " and ".join(_in_words(check, learner) for check in entry.check)
    rule, moves = drafted.rules[0], entry.solutions[0]
    plain = ("solutions", "mistakes", "turns", "seats", "variants", "seed", "rivals", "opening")
    values = {name: getattr(entry, name) for name in plain} | {
        "command": path.name,
        "format": lesson_files.VERSION,
        "game": setup.game,
        "title": re.sub(r"[-_]+", " ", path.stem).strip().capitalize() or "A lesson",
        "rules": drafted.rules,
        "rule": rule,
        "goal": f"End with {aims}.",
        "hints": [f"Read [{rule}]({rule}).", f"Start with *{moves[0]}*."],
    }
    return _TEMPLATE.format(
        **{name: _value(value) for name, value in values.items()},
        learner=learner,
        components="".join(_dotted("components", setup.components or None)),
        notes="".join(f"# {note}\n" for note in drafted.notes),
        position="".join(_dotted("position", entry.position)),
        checks="\n".join(_check(check, learner) for check in entry.check),
        spare="\n".join(_check(check, learner, "# ") for check in drafted.spare_checks),
    )


def write_notebook(path: Path) -> Path:
    """Write the notebook beside a lesson file."""
    target, file = path.with_suffix(".ipynb"), lesson_files.read(path)
    made = notebook(file, file.title, f"bios.lesson({_value(path.name)})")
    write_atomically(target, json.dumps(made, indent=1, ensure_ascii=False) + "\n")
    return target


def write(session: Session, path: PathLike, turn: int | None = None) -> tuple[Path, list[str]]:
    """Write a new lesson file and its notebook. Gives the file, and the draft's notes."""
    path = as_path(path)
    if not path.name.lower().removesuffix(".toml").strip("."):
        raise BiosError(f"Give the lesson's file a name, such as 'hunger.toml', not {str(path)!r}.")
    path = path.with_suffix(".toml") if path.suffix.lower() == ".toml" else Path(f"{path}.toml")
    for target in (path, path.with_suffix(".ipynb")):
        if os.path.lexists(target):
            raise BiosError(f"{target} exists already. Give another name, or move that file away.")
    drafted = draft(session, turn)
    write_atomically(path, _text(drafted, session, path))
    write_notebook(path)
    return path, drafted.notes
