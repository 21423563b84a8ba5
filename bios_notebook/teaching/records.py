"""What a lesson's code holds. Texts and moves are given by their tags."""

from typing import Annotated

from pydantic import BaseModel, Field

PREFIX = "bioslesson"
VERSION = 1
Count = Annotated[int, Field(ge=0, le=10**6)]


class PartRecord(BaseModel):
    tags: tuple[str, str]
    # A question's two tags, then every answer given to it, all separated by spaces.
    answers: list[str] = Field(default=[], max_length=1000)
    attempts: list[str] = Field(default=[], max_length=1000)
    lost: Count = 0
    # The moves on the table, or the place in `attempts` of the attempt that is.
    line: str | Count = ""
    # Where a part with no goal was played on from: so many answers into what it shows.
    after: Count | None = None
    behind: Count = 0
    hints: Count = 0
    shown: bool = False
    # What the solution did: the places in `answers` that it began, and an attempt.
    given: list[Count] = []
    played: bool = False
    # Never believed. It only lets a learner be told that a part no longer passes.
    passed: bool = False


class Record(BaseModel):
    game: str
    lesson: str = Field(max_length=300)
    # Given for a teacher's own lesson, whose file it helps to find.
    title: str | None = None
    deal: str = ""
    alias: str = ""
    # The place in `parts` of the one in hand.
    index: Count = 0
    parts: list[PartRecord] = Field(default=[], max_length=200)
