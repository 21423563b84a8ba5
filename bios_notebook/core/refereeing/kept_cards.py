"""The cards that an owner typed in while refereeing, kept as components for later games."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import home
from ..components import reading
from ..components.contents import Contents, combined
from ..components.grids import File, files_at
from ..components.writing import changes_as_csv
from ..errors import BiosError
from ..ruleset import Json, Ruleset
from .substitutes import Substitution, cards_of


def folder(ruleset: Ruleset[Any, Any]) -> Path:
    return home.folder() / "cards" / ruleset.name


def exist(ruleset: Ruleset[Any, Any]) -> bool:
    return bool(ruleset.deck_columns) and any(folder(ruleset).glob("*.csv"))


def read(ruleset: Ruleset[Any, Any]) -> Json:
    if not exist(ruleset):
        return {}
    place = folder(ruleset)
    try:
        return reading.read(files_at(place), ruleset)[1]
    except BiosError as error:
        told = f"The cards kept in {place} cannot be used. Correct them, or move that folder away."
        raise BiosError(f"{told}\n{error}") from None


def added_to(ruleset: Ruleset[Any, Any], components: Json | None) -> Json:
    """The kept cards, under any other components that a refereed game is given."""
    return combined(read(ruleset), components or {})


def keep(ruleset: Ruleset[Any, Any], in_play: Contents, change: Substitution) -> None:
    """Make the same change to the kept cards, which may have moved on since that game began."""
    catalogue, before = ruleset.catalogue, read(ruleset)
    kept = Contents(catalogue, in_play.folder, before)
    if change.name not in cards_of(in_play):
        change = replace(change, deck=[change.name])
    after = Contents(catalogue, in_play.folder, change.applied(kept, before))
    if mistakes := after.mistakes():
        raise BiosError(" ".join(map(str, mistakes)))
    changed = [sheet for sheet in catalogue.cards if after.rows(sheet) != kept.rows(sheet)]
    texts, place = changes_as_csv(ruleset.name, after, changed), folder(ruleset)
    # A file that did not read back would stop every later refereed game from starting.
    files = {each.name: each for each in (files_at(place) if exist(ruleset) else ())}
    files |= {name: File(name, text.encode()) for name, text in texts.items()}
    reading.read(list(files.values()), ruleset)
    for name, text in texts.items():
        home.keep(place / name, text)
