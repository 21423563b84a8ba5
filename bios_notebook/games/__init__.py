"""The games. Each folder exports a `RULESET`, and is imported on first use."""

from importlib import import_module
from typing import Any

from ..core.errors import spelled, unknown
from ..core.ruleset import Ruleset

NAMES = ("origins", "megafauna", "origins2007")


def find(name: object) -> Ruleset[Any, Any]:
    name = spelled(name, NAMES)
    if name not in NAMES:
        raise unknown("game", name, NAMES)
    ruleset: Ruleset[Any, Any] = import_module(f"{__name__}.{name}").RULESET
    return ruleset
