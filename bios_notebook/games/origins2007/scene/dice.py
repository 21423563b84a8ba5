"""The odds of a roll, and the printed tables that Domestication is rolled on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from ....core.decisions import allowed
from ....core.drawing.scene import Group, Icon, Panel, Text
from ....core.sentences import capital, listed
from .. import odds
from ..board import RESOURCES
from ..kit import Kit, Row
from ..odds import Odds
from ..rules.terrain import why_no_site
from ..state import Player, State
from .style import BAD, GOOD, PLAIN

_CLIMATE = "8.2"


def chance(roll: Odds) -> str:
    return f"{roll.good} in 6 succeed"


def _outcomes(roll: Odds) -> Iterator[Group]:
    for (effect, good), run in groupby(roll.faces, lambda face: (face.effect, face.good)):
        faces = list(run)
        dice = (Icon(str(face.die), glyph=f"die {face.die}") for face in faces)
        neutral = roll.rule == _CLIMATE
        mark = "" if neutral else "\u2713 " if good else "\u2717 "
        totals = listed([face.total for face in faces], "or")
        yield Group(
            parts=(Group(parts=tuple(dice), terse=True), Text(mark + capital(effect))),
            layout="band",
            colour=PLAIN if neutral else GOOD if good else BAD,
            tip=f"{len(faces)} in 6, for a total of {totals}: {effect}.",
            rule=roll.rule,
            words=f"On {listed([face.die for face in faces], 'or')}: {effect}.",
        )


def shown(roll: Odds) -> Group:
    """What each face of the die would do."""
    notes = [] if roll.rule == _CLIMATE else [Icon(chance(roll), rule=roll.rule)]
    modifiers = (Text(str(each), rule=each.rule) for each in roll.modifiers)
    parts = (Group(parts=(*notes, *modifiers)), *_outcomes(roll))
    return Group(roll.title, tuple(p for p in parts if p.parts), layout="box", rule=roll.rule)


def _attempt(kit: Kit, name: str, roll: Odds) -> Group:
    symbol = kit.map.hexes[name].symbol
    assert symbol
    return replace(shown(roll), name=f"{name}: {symbol.name}")


def _in_prospect(kit: Kit, state: State, player: Player) -> Iterator[Group]:
    """The rolls that this player may soon face."""
    stability = odds.stability(kit, state, player)
    none = Text("No roll, as things stand.", rule="10.0")
    standing = shown(stability) if stability else Group("Stability Roll", (none,), layout="box")
    yield Group(parts=(standing, shown(odds.climate(kit, state))), layout="column")
    anywhere = "uninhabitable-domestication" in kit.variants
    for name in sorted(state.hexes_of(kit, player)):
        symbol = kit.map.hexes[name].symbol
        taken = name in state.metropolises or name in state.extinct
        habitable = anywhere or allowed(why_no_site(kit, state, player, name))
        if symbol and habitable and (symbol.resource or not taken):
            attempt = _attempt(kit, name, odds.domestication(kit, state, player, name))
            yield replace(attempt, tip="A Domestication attempt, before any card's modifier.")


def panel(kit: Kit, state: State, player: Player, attempts: Mapping[str, Odds]) -> Panel:
    """`attempts` are the rolls between which the player is choosing, by hex, if there are any."""
    offered = [replace(_attempt(kit, h, roll), id=f"hex:{h}") for h, roll in attempts.items()]
    boxes = offered or list(_in_prospect(kit, state, player))
    across = min(len(boxes), 2 if state.in_play else 3)
    lines = []
    for start in range(0, len(boxes), across):
        padded = [*boxes[start : start + across], *[Group()] * across][:across]
        columns = (Group(parts=(box,), layout="column", share=1) for box in padded)
        lines.append(Group(parts=tuple(columns), layout="line"))
    return Panel("Odds", tuple(lines), id="odds", glyph="die 5", rule="9.5", commentary=True)


def _rolls(rows: tuple[Row, ...], index: int) -> str:
    least = rows[index].least
    after = rows[index + 1].least if index + 1 < len(rows) else None
    if after is None:
        return f"{least}+"
    if least is None:
        return f"\u2264{after - 1}"
    return str(least) if least == after - 1 else f"{least}-{after - 1}"


def _row(rows: tuple[Row, ...], index: int, rule: str) -> Group:
    row = rows[index]
    needs = listed([f"{capital(track)} {stage}" for track, stage in row.needs.items()])
    gains = [f"{capital(track)} up to {bound}" for track, bound in row.advances.items()]
    gains += ["an Elder Gain"] * row.elder + ["a disease"] * row.disease
    told = (
        "Fails." if row.fails else f"Gives {listed(gains)}." + f" Needs {needs}." * bool(row.needs)
    )
    icons = [Icon(glyph=track, brief=str(bound)) for track, bound in row.advances.items()]
    icons += [Icon(glyph="elder gain")] * row.elder + [Icon(glyph="disease")] * row.disease
    needed = (Icon(glyph=track, brief=str(stage)) for track, stage in row.needs.items())
    marks = (*icons, *((Text("if"), *needed) if row.needs else ()))
    return Group(
        parts=(Icon(f"{_rolls(rows, index)} {row.name}"), Group(parts=marks, terse=True)),
        layout="band",
        colour=BAD if row.fails else GOOD,
        tip=told,
        rule=rule,
        source=row.source,
        words=f"{_rolls(rows, index)}: {row.name}. {told}",
    )


@lru_cache(maxsize=4)
def tables(kit: Kit) -> Panel:
    def table(title: str, glyph: str, rule: str, names: tuple[str, ...]) -> Group:
        parts = (
            _row(rows, index, rule)
            for rows in (kit.domestication[name] for name in names)
            for index, row in enumerate(rows)
            if len(names) == 1 or not row.fails
        )
        note = "Any lower roll fails." if len(names) > 1 else "Success founds a Metropolis."
        every = (*parts, Text(note, rule="9.5E"))
        return Group(title, every, layout="box", share=1, glyph=glyph, rule=rule)

    columns = (
        table("Animal Husbandry", "animal", "9.5A", ("animal",)),
        table("Crop Cultivation", "crop", "9.5C", ("crop",)),
        table("Resource Extraction", "resource", "9.5D", RESOURCES),
    )
    parts = (Group(parts=columns, layout="line"),)
    return Panel("Tables", parts, id="tables", glyph="animal", rule="9.5", commentary=True)
