"""What every part of the benchmark reports, and how it is timed."""

import gc
from time import process_time
from typing import NamedTuple

PLAYERS = 3


class Figure(NamedTuple):
    """A row of the table. `met` is None if there is no target, or no figure."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


def timed(work, *arguments, clock=process_time):
    """The seconds that a call takes, and its result. It pays only for its own garbage."""
    gc.collect()
    start = clock()
    result = work(*arguments)
    return clock() - start, result
