"""What every game's kit begins with."""

from pathlib import Path

from .house_rules import with_numbers
from .ruleset import Json, Setup


class BaseKit:
    """The seats, the variants, and the printed tables as the setup's house rules leave them."""

    def __init__(self, setup: Setup, folder: Path, tables: Json) -> None:
        self.seats = setup.seats
        self.variants = frozenset(setup.variants)
        self.tables = with_numbers(tables, folder, setup.house_rules)
        self.numbers: dict[str, int] = {
            name: each["value"] for name, each in self.tables.get("numbers", {}).items()
        }
        self.replacements = {each.target: each for each in setup.house_rules if each.function}
