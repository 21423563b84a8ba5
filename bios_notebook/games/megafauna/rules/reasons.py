"""What a check returns: the reasons against something, or none if it is allowed."""

from functools import lru_cache

from ....core.decisions import Reason
from ....core.steps import Fact

Reasons = tuple[Reason, ...]


@lru_cache(maxsize=4096)
def against(rule: str, template: str, /, **facts: Fact) -> Reasons:
    """One reason. The same few recur all game long, so equal ones are the same object."""
    return (Reason(rule, template, **facts),)
