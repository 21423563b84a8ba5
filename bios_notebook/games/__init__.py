"""The games. Each folder exports a `RULESET`, and is imported on first use."""

from importlib import import_module
from typing import Any

from ..core.campaigns import Campaign
from ..core.errors import BiosError, spelled, unknown
from ..core.ruleset import Ruleset
from ..core.sentences import listed

NAMES = ("origins", "megafauna", "origins2007")
# The games whose end leads on to another, each with the folder that exports its `CAMPAIGN`.
CAMPAIGNS = {"megafauna": "campaign"}


def find(name: object) -> Ruleset[Any, Any]:
    name = spelled(name, NAMES)
    if name not in NAMES:
        raise unknown("game", name, NAMES)
    ruleset: Ruleset[Any, Any] = import_module(f"{__name__}.{name}").RULESET
    return ruleset


def campaign_from(ruleset: Ruleset[Any, Any]) -> Campaign:
    if ruleset.name not in CAMPAIGNS:
        titles = listed([find(name).title for name in CAMPAIGNS], "or")
        raise BiosError(f"Only {titles} carries over, and this is {ruleset.title}.")
    campaign: Campaign = import_module(f"{__name__}.{CAMPAIGNS[ruleset.name]}").CAMPAIGN
    return campaign
