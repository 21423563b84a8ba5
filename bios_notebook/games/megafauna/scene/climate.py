"""The three Reservoirs: their tracks, and what they now read."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ....core.drawing.scene import Cell, Group, Icon, Look, Panel, Text, Thing, Track
from ....core.sentences import counted, listed
from ..catalogue import ATMOSPHERE, CATALOGUE
from ..kit import Atmosphere, Clouds, Kit, Oxygen
from ..rules import readings
from ..state import State
from .style import DECK, PRINT, disk

_NEARBY = 9
# A level's box is about as wide as its name, but has room for two disks.
_NARROWEST, _WIDEST = 5, 8
_FEW_KNOWN = "stand-in, but for the few figures that the rulebook gives"


class Reservoir(NamedTuple):
    """Its `disks` from the bottom up, how many it can hold, and what they mean."""

    name: str
    disks: tuple[str, ...]
    room: int
    level: str
    brief: str
    effects: tuple[Icon, ...]


def _switch(name: str, on: bool, rule: str) -> Icon:
    tip = f"Events with this icon {'happen' if on else 'are cancelled'}."
    return Icon(name if on else f"no {name}", glyph=name, tip=tip, rule=rule)


def _of_oxygen(row: Oxygen) -> tuple[Icon, ...]:
    return (
        Icon(f"{counted(row.actions, 'action')} for animals", glyph="action", rule="A2a"),
        Icon(f"dark heart {row.dark_heart}", glyph="heart", rule="D7b"),
        _switch("microbe", row.microbe, "D10c"),
        _switch("conflagration", row.conflagration, "D10c"),
    )


def _of_clouds(row: Clouds) -> tuple[Icon, ...]:
    return (
        Icon(f"green heart {row.green_heart}", glyph="heart", colour=PRINT["green"], rule="D7c"),
        _switch("precipitation", row.precipitation, "D10d"),
        *([_switch("cloud-covered", True, "D10e")] * row.cloud_covered),
    )


def _of_atmosphere(row: Atmosphere) -> tuple[Icon, ...]:
    return (
        Icon(f"{counted(row.green_actions, 'action')} for Green", glyph="action", rule="A2b"),
        Icon(f"{row.deck} events", glyph="cards", colour=DECK[row.deck], rule="A1c"),
    )


def reservoirs(kit: Kit, state: State) -> tuple[Reservoir, Reservoir, Reservoir]:
    oxygen, clouds = readings.oxygen(kit, state), readings.clouds(kit, state)
    air = readings.atmosphere(kit, state)
    return (
        Reservoir(
            "Oxygen",
            ("green",) * readings.oxygen_pieces(kit, state),
            len(kit.oxygen) - 1,
            f"{oxygen.percent}%",
            f"{counted(oxygen.actions, 'action')}, heart {oxygen.dark_heart}",
            _of_oxygen(oxygen),
        ),
        Reservoir(
            "Clouds",
            ("white",) * state.clouds,
            len(kit.clouds) - 1,
            clouds.albedo,
            f"green heart {clouds.green_heart}",
            _of_clouds(clouds),
        ),
        Reservoir(
            "Atmosphere",
            ("black",) * state.carbon + ("white",) * state.vapour,
            len(kit.atmosphere) - 1,
            air.strip,
            f"Green {counted(air.green_actions, 'action')}",
            _of_atmosphere(air),
        ),
    )


def in_words(effects: tuple[Icon, ...]) -> str:
    return listed([each.name for each in effects])


def _spot(kit: Kit, held: Reservoir, count: int, value: str, effects: tuple[Icon, ...]) -> Cell:
    """The spot that is read when the Reservoir holds `count` disks. One more would cover it."""
    disks = min(len(held.disks), held.room)
    return Cell(
        "" if count < disks else value,
        (disk(held.disks[count], value),) if count < disks else (),
        tip=f"With {counted(count, 'disk')} it reads {value}: {in_words(effects)}.",
        rule="glossary:reservoir-disk-management",
        source=kit.contents.source_of(CATALOGUE.sheets[held.name.lower()], count, _FEW_KNOWN),
        look="current" if count == disks else "",
    )


def _greenhouse(kit: Kit, held: Reservoir) -> Iterator[Group]:
    for strip, found in groupby(range(held.room), lambda count: kit.atmosphere[count].strip):
        counts = list(found)
        row = kit.atmosphere[counts[0]]
        disks = tuple(disk(held.disks[count]) for count in counts if count < len(held.disks))
        yield Group(
            parts=(Text(strip), Group(parts=disks)),
            tip=f"With {listed(counts, 'or')} disks: {in_words(_of_atmosphere(row))}.",
            rule="glossary:latitude-strips",
            source=kit.contents.source(ATMOSPHERE, ours="stand-in, but for the levels' names"),
            colour=DECK[row.deck],
            look="current" if len(held.disks) in counts else "",
            layout="box",
            share=max(len(strip), _NARROWEST),
        )
    rule, tip = "D10h", f"With {held.room} disks after the events, the game ends with that turn."
    if kit.alien:
        rule, tip = "K5e", "In this game a runaway needs 24 disks in the Clouds and Atmosphere."
    look: Look = "current" if len(held.disks) >= held.room else ""
    end = Text("Runaway")
    yield Group(parts=(end,), tip=tip, rule=rule, look=look, layout="box", share=_WIDEST)


def _track(spots: tuple[Cell, ...], narrow: bool) -> Track:
    if not narrow:
        return Track(parts=spots)
    now = next(index for index, spot in enumerate(spots) if spot.look)
    first = max(0, min(now - _NEARBY // 2, len(spots) - _NEARBY))
    return Track(parts=spots[first : first + _NEARBY])


def panel(kit: Kit, state: State, narrow: bool) -> Panel:
    """Beside the spotlight it is `narrow`, and shows only the spots near each reading."""
    return _panel(kit, reservoirs(kit, state), narrow)


@lru_cache(maxsize=16)
def _panel(kit: Kit, held: tuple[Reservoir, ...], narrow: bool) -> Panel:
    oxygen, clouds, air = held
    percents = (
        _spot(kit, oxygen, n, str(r.percent), _of_oxygen(r)) for n, r in enumerate(kit.oxygen)
    )
    albedos = (_spot(kit, clouds, n, r.albedo, _of_clouds(r)) for n, r in enumerate(kit.clouds))
    tracks = (
        _track(tuple(percents), narrow),
        _track(tuple(albedos), narrow),
        Group(parts=tuple(_greenhouse(kit, air)), layout="line"),
    )
    parts: list[Thing] = []
    for each, track in zip(held, tracks, strict=True):
        plants = kit.alien and each is oxygen
        count = counted(len(each.disks), "Unborn plant" if plants else "disk")
        reading = Group(
            f"{each.name}: {'albedo ' * (each is clouds)}{each.level}",
            (Text(count, rule="K4" if plants else "glossary:reservoir"), *each.effects),
            layout="heading",
            glyph=each.name.lower(),
        )
        rule = f"glossary:{each.name.lower()}"
        words = f"{reading.name}, with {count} ({each.room} at most): {in_words(each.effects)}."
        thing = f"reservoir:{each.name}"
        parts.append(Group(parts=(reading, track), id=thing, rule=rule, layout="box", words=words))
    return Panel("Climate", tuple(parts), id="climate", glyph="atmosphere", rule="D10")
