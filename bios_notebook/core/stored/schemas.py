"""The shapes of stored games. Imported on first use, since pydantic is slow to load."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from .. import limits
from ..errors import misspelt, suggest

Count = Annotated[int, Field(ge=0, le=limits.COUNT, strict=True)]
StoredAnswer = tuple[Literal["person", "bot", "chance"], str | None, str]
M = TypeVar("M", bound=BaseModel)
_MISTAKES_SHOWN = 5


class Strict(BaseModel):
    """Data that people type, where an unknown key is most likely a slip."""

    model_config = ConfigDict(extra="forbid")


class Turn(BaseModel):
    after: int | None = Field(ge=0)
    position: dict[str, Any]
    answers: list[StoredAnswer]
    comments: dict[int, str] = {}
    end: dict[str, Any] | None = None
    differs: list[Count] = []


class Cursor(BaseModel):
    """A moment: so many steps after so many answers of a turn, on the line ending at `tip`."""

    tip: int = Field(ge=0)
    turn: int = Field(ge=0)
    answers: int = Field(ge=0)
    steps: int = Field(ge=0)
    at_tip: bool


class Save(BaseModel):
    setup: dict[str, Any]
    turns: list[Turn] = Field(min_length=1)
    cursor: Cursor


class Code(BaseModel):
    """`past` leads from `first` to `latest`, and `answers` from there to `end`."""

    setup: dict[str, Any]
    differs: list[Count] = []
    kept: list[StoredAnswer] = []
    first: dict[str, Any] | None = None
    past: str = ""
    latest: dict[str, Any]
    answers: list[StoredAnswer] = []
    end: dict[str, Any] = {}
    behind: int = Field(default=0, ge=0)


class HouseRuleEntry(Strict):
    name: str
    target: str
    value: int | None = None


class HouseRules(Strict):
    house_rules: list[HouseRuleEntry]


class Within(Strict):
    start: dict[str, Any]
    answers: list[StoredAnswer]
    steps: int = Field(ge=1)


def _keys(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    return {key for part in parts for key in part.get("properties", ())}


def validated(model: type[M], data: object, what: str) -> M:
    """The data as the model, or an error that says where each mistake is."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        mistakes = []
        typed: object = None
        valid: list[str] = []
        for mistake in error.errors()[:_MISTAKES_SHOWN]:
            place = " > ".join(str(part) for part in mistake["loc"]) or "the whole"
            if mistake["type"] == "extra_forbidden":
                typed, valid = mistake["loc"][-1], sorted(_keys(model))
                mistakes.append(f"{place}: unknown key. {suggest(typed, valid)}")
                continue
            if mistake["type"] == "literal_error":
                typed, valid = mistake["input"], re.findall("'(.*?)'", mistake["msg"])
            mistakes.append(f"{place}: {mistake['msg'][:1].lower()}{mistake['msg'][1:]}.")
        raise misspelt(f"{what} is not valid. " + " ".join(mistakes), typed, valid) from None
