"""How each section of a game's guide must be reached, from `tests/GAME/exceptions.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache

import bios_notebook as bios
from tests.games.recorder import TESTS


@dataclass(frozen=True)
class Sections:
    """`definitions` maps to the section that relies on each, and `unplayed` to the reason."""

    rules: list[str]
    definitions: dict[str, str]
    unplayed: dict[str, str]

    @property
    def exceptions(self) -> list[str]:
        return [*self.definitions, *self.unplayed]

    @property
    def direct(self) -> list[str]:
        """Those that a rule test must see applied or refused."""
        return [name for name in self.rules if name not in self.exceptions]


@cache
def sections_of(game: str) -> Sections:
    path = TESTS / game / "exceptions.toml"
    stated = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    guide = bios.rulebook(game)
    return Sections(
        [name for name in guide if guide[name].kind in ("rule", "setup", "variant")],
        stated.get("definitions", {}),
        {name: each["reason"] for each in stated.get("unplayed", ()) for name in each["sections"]},
    )
