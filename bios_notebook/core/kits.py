"""What every game's kit begins with."""

from pathlib import Path

from .components.contents import Catalogue, Contents
from .house_rules import with_numbers
from .ruleset import Setup


class BaseKit:
    """The seats, the variants, and what is in the box under the setup and its house rules."""

    def __init__(self, setup: Setup, folder: Path, catalogue: Catalogue) -> None:
        self.seats = setup.seats
        self.variants = frozenset(setup.variants)
        self.contents = Contents(catalogue, folder, setup.components).checked()
        self.tables = with_numbers(self.contents.tables, folder, setup.house_rules)
        self.numbers: dict[str, int] = {
            name: each["value"] for name, each in self.tables.get("numbers", {}).items()
        }
        self.replacements = {each.target: each for each in setup.house_rules if each.function}
