"""From an owner's files to a setup's `components`, or else to every mistake in them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..card_files import EMPTY, Sheet, folded
from ..errors import BiosError, suggest
from ..files import check_version
from ..ruleset import Json, Ruleset
from .changes import Changes
from .contents import DROPPED, Contents, shipped_rows
from .grids import File, Grid, UnreadableError, check_size, grids_in
from .headers import ABOUT, Headers, word
from .typed import MistakesError, Slip, Transcript

VERSION = 1
AnyRuleset = Ruleset[Any, Any]


def _headers(ruleset: AnyRuleset) -> Headers:
    return Headers(ruleset.catalogue.sheets.values(), ruleset.folder / "data")


def _opened(files: Sequence[File], games: Sequence[Headers]) -> tuple[list[Grid], list[Slip]]:
    check_size([len(each.data) for each in files])
    grids, slips = [], []
    for file in files:
        try:
            grids += grids_in(file, lambda cells: max(each.likeness(cells) for each in games))
        except UnreadableError as error:
            slips.append(Slip(file.name, 0, "", str(error)))
        check_size([0] * len(grids))
    grids = [grid for grid in grids if grid.lines]
    if not grids and not slips:
        slips = [Slip(file.name, 0, "", "It is empty. Start from an export.") for file in files]
    return grids, slips


def _fit(grids: Sequence[Grid], ruleset: AnyRuleset) -> tuple[int, ...]:
    """Whether the files name this game, and then how well they fit its sheets."""
    headers, scores = _headers(ruleset), [(0, 0, 0)]
    for grid in grids:
        try:
            header = headers.find(grid)
        except BiosError:
            continue
        cells = (cell.casefold() for line in header.below for cell in line.cells)
        scores.append((header.sheet is ABOUT and ruleset.name in cells, *headers.fit(header)))
    return tuple(map(sum, zip(*scores, strict=True)))


def _game_of(grids: Sequence[Grid], rulesets: Sequence[AnyRuleset]) -> AnyRuleset:
    fits = [_fit(grids, each) for each in rulesets]
    if fits.count(max(fits)) > 1 and any(max(fits)):
        raise BiosError("These files fit several games. Say which, as with --game origins.")
    return rulesets[fits.index(max(fits))]


def _check_about(transcript: Transcript, game: str) -> None:
    for typed in transcript.rows.get(ABOUT, ()):
        entry, says = word(typed.cells.get("entry", "")), typed.cells.get("says", "")
        if entry == "format":
            check_version(int(says) if re.fullmatch("[0-9]{1,9}", says) else 0, VERSION, typed.file)
        elif entry == "game" and says.casefold() != game:
            raise BiosError(f"These components are for {says!r}, not for {game!r}.")


def _speller(names: Iterable[str]) -> Callable[[str], str]:
    """Respells these names wherever a text has them as whole words."""
    spelled = {name.casefold(): name for name in names if name}
    choices = "|".join(map(re.escape, sorted(spelled.values(), key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda match: spelled.get(match[0].casefold(), match[0]), text)


def _respell_mentions(contents: Contents, components: Json) -> None:
    """A cell may name a place or a card in any letter case."""
    catalogue = contents.catalogue
    respell = _speller(catalogue.names(contents))
    for name, sheet in catalogue.sheets.items():
        for column in (each for each in sheet.columns if each.refers or each.mentions):
            target = catalogue.sheets.get(column.refers)
            names = {folded(each): each for each in (contents.rows(target) if target else ())}
            for row in components.get(name, ()):
                if text := row.get(column.name):
                    row[column.name] = names.get(folded(text), text) if target else respell(text)


def _located(
    contents: Contents, changes: dict[Sheet[Any], Changes], transcript: Transcript
) -> Iterator[Slip]:
    for sheet, name, column, text in contents.mistakes():
        ours = shipped_rows(sheet, contents.folder)
        if typed := changes[sheet].typed.get(folded(name)):
            if name not in ours and column not in typed.cells and text.startswith(EMPTY):
                # A file of a few columns means to change a row, so the name is the likely slip.
                text += f" None of ours is called {name!r}. {suggest(name, ours)}"
            yield Slip(typed.file, typed.row, column, text)
        elif name:
            fix = f"Change it with a row in {sheet.name!r}."
            yield Slip(f"Our {sheet.noun} {name!r}", 0, column, f"{text} {fix}")
        else:
            yield Slip(transcript.files.get(sheet, sheet.name), 0, column, text)


def _components(ruleset: AnyRuleset, transcript: Transcript) -> Json:
    catalogue, folder = ruleset.catalogue, ruleset.folder / "data"
    sheets = catalogue.sheets.values()
    changes = {sheet: Changes(sheet, shipped_rows(sheet, folder), transcript) for sheet in sheets}
    components: Json = {sheet.name: each.rows for sheet, each in changes.items() if each.rows}
    if dropped := {sheet.name: each.dropped for sheet, each in changes.items() if each.dropped}:
        components[DROPPED] = dropped
    _respell_mentions(Contents(catalogue, folder, components), components)
    reported = {slip[:3] for slip in transcript.slips}
    found = _located(Contents(catalogue, folder, components), changes, transcript)
    transcript.slips += [slip for slip in found if slip[:3] not in reported]
    return components


def read(files: Sequence[File], *rulesets: AnyRuleset) -> tuple[AnyRuleset, Json]:
    """Which of these games the files are for, and only what they change in its set."""
    grids, unread = _opened(files, [_headers(each) for each in rulesets])
    ruleset = _game_of(grids, rulesets) if rulesets[1:] else rulesets[0]
    transcript = Transcript(_headers(ruleset))
    for grid in grids:
        transcript.add(grid)
    _check_about(transcript, ruleset.name)
    components = _components(ruleset, transcript)
    if slips := [*unread, *transcript.slips]:
        order = {grid.label: index for index, grid in enumerate(grids)}
        raise MistakesError.of(sorted(slips, key=lambda s: (order.get(s.file, len(order)), s.row)))
    return ruleset, components


def summary(ruleset: AnyRuleset, components: Json) -> list[str]:
    """A line for each sheet that the components change."""
    lines = []
    for name, sheet in ruleset.catalogue.sheets.items():
        ours, rows = shipped_rows(sheet, ruleset.folder / "data"), components.get(name, ())
        changed = sum(sheet.name_of(sheet.tidy(row)) in ours for row in rows)
        dropped = len(components.get(DROPPED, {}).get(name, ()))
        counts = {"new": len(rows) - changed, "changed": changed, "of ours dropped": dropped}
        if said := [f"{count} {what}" for what, count in counts.items() if count]:
            left = len(ours) - changed - dropped
            lines.append(f"{name}: {', '.join(said)}, {left} of ours left")
    return lines or ["Nothing differs from our set."]
