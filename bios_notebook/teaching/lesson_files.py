"""The format of a lesson file, which docs/teaching.md describes."""

import re
import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from ..core import limits
from ..core.errors import BiosError, spelled
from ..core.files import (
    check_limits,
    check_size,
    check_version,
    decoded,
    read_bytes,
    too_deep,
    too_many_digits,
)
from ..core.ruleset import Json
from ..core.stored.differences import merged
from ..core.stored.schemas import Strict, validated
from ..games import NAMES

VERSION = 1
_SHARED = ("seats", "variants", "seed", "panels", "position", "rivals", "laid_open")
# tomllib's time grows with the square of a dotted key's length, so a long one is refused first.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_LONG_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}){{{limits.NESTING}}}", re.MULTILINE)


class Check(Strict):
    """One condition on the outcome: a value `at` a dotted path, or a section that `fired`."""

    at: str = ""
    equals: Any = None
    at_least: int | None = None
    at_most: int | None = None
    has: Any = None
    lacks: Any = None
    fired: str = ""
    seat: str = ""
    never: bool = False
    miss: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        tests = (self.equals, self.at_least, self.at_most, self.has, self.lacks)
        if bool(self.at) == bool(self.fired) or (self.at and all(t is None for t in tests)):
            raise ValueError("give 'fired', or 'at' with equals, at_least, at_most, has or lacks")
        return self


class QuestionEntry(Strict):
    prompt: str
    choices: list[str] = Field(min_length=2)
    answer: str
    why: str
    rule: str
    # A prediction is asked first, and marked only when the learner has seen what happens.
    predict: bool = False
    marks: list[str] = Field(default_factory=list)
    # What must hold after the solution, if the answer is right. The tests check it.
    because: list[Check] = Field(default_factory=list)

    @model_validator(mode="after")
    def _answer_is_a_choice(self) -> Self:
        if self.answer not in self.choices or len(set(self.choices)) < len(self.choices):
            raise ValueError("the choices must differ, and the answer must be one of them")
        return self


class PartEntry(Strict):
    title: str
    text: str
    seats: list[str]
    variants: list[str] = Field(default_factory=list)
    seed: int = 1
    position: Json | None = None
    # Answers already given, by any seat, between the position and the learner's start.
    opening: list[str] = Field(default_factory=list)
    panels: list[str] | None = None
    marks: list[str] = Field(default_factory=list)
    # By seat, a bot's name, or the options that the rival takes whenever it can.
    rivals: dict[str, str | list[str]] = Field(default_factory=dict)
    # Whether hidden cards are shown. By default they are, unless the learner has just one seat.
    laid_open: bool | None = None
    until: Literal["phase", "turn", "game"] = "turn"
    turns: int = Field(default=1, ge=1)
    question: list[QuestionEntry] = Field(default_factory=list)
    goal: str = ""
    check: list[Check] = Field(default_factory=list)
    hints: list[str] = Field(default_factory=list)
    # A bot that suggests moves, unasked up to the first turn given and on request to the second.
    coach: tuple[str, int, int] | None = None
    # Each is a list of answers, or the name of a bot that plays well enough.
    solutions: list[list[str] | str] = Field(default_factory=list)
    mistakes: list[list[str]] = Field(default_factory=list)
    afterword: str = ""

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        if self.goal and not (self.check and self.solutions and (self.hints or self.coach)):
            raise ValueError("a goal needs a check, a solution and a hint")
        if not (self.goal or self.question):
            raise ValueError("a part needs a goal or a question")
        return self


class LessonFile(Strict):
    format: int
    game: str
    title: str
    minutes: int = Field(ge=1)
    rules: list[str] = Field(min_length=1)
    intro: str
    recap: str
    python: str = ""
    components: Json = Field(default_factory=dict)
    part: list[PartEntry] = Field(min_length=1)


def _mend(text: str, error: str) -> str:
    if text.lstrip().startswith("{"):
        return "It looks like a save or a notebook. Name the lesson's .toml file."
    number = re.search(r"line (\d+)", error)
    line = text.split("\n")[int(number[1]) - 1] if number else ""
    if re.search("[\u201c\u201d]", line):
        return 'That line has curly quotes. Retype them as straight ones: "'
    return "Mend that line. Text goes in straight quotes, and each key is given once."


def _from_one(place: re.Match[str]) -> str:
    return f" {int(place[1]) + 1}"


def _toml(text: str, name: str) -> Json:
    check_size(len(text), limits.TYPED_BYTES, name)
    if _LONG_KEY.search(text):
        raise too_deep(name)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BiosError(f"{name} is not valid TOML: {error}. {_mend(text, str(error))}") from None
    except RecursionError:
        raise too_deep(name) from None
    except ValueError:
        raise too_many_digits(name) from None
    check_limits(data, name)
    return data


def parse(text: str, name: str) -> LessonFile:
    # Text from a web page has no-break spaces, which TOML refuses and no move's name holds.
    data = _toml(text.replace("\N{NO-BREAK SPACE}", " "), name)
    if "format" not in data:
        raise BiosError(f"{name} does not start as a lesson does. Put first: format = {VERSION}")
    check_version(data.get("format"), VERSION, name)
    if "game" in data:
        data["game"] = spelled(data["game"], NAMES)
    shared = {key: data.pop(key) for key in _SHARED if key in data}
    if isinstance(parts := data.get("part"), list):
        data["part"] = [merged(shared, part) if isinstance(part, dict) else part for part in parts]
    try:
        return validated(LessonFile, data, name)
    except BiosError as error:
        # An author counts parts and checks from 1.
        told = re.sub(r" > (\d+)\b", _from_one, str(error)).replace("value error, ", "")
        raise BiosError(told.replace("field required", "it is missing, so add it")) from None


def read(path: Path) -> LessonFile:
    return parse(re.sub(r"\r\n?", "\n", decoded(read_bytes(path))), path.name)
