"""How two scenes of one game differ, in words."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from .scene import Card, Cell, Diagram, Group, Icon, Piece, Scene, Sketch, Thing, Track

SCORES, MAP, CARDS = "Scores", "Map", "Cards"
NOTHING = "none"
# A title such as "Elders: 4" or "Culture (8 to draw)" names one thing whatever its figures.
_FIGURES = re.compile(r":.*|\s*\(.*|\s+\d.*")
_WITHIN = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
_Facts = defaultdict[tuple[str, str], Counter[str]]


class Difference(NamedTuple):
    """Under the heading `area`, what `subject` is on the left and on the right."""

    area: str
    subject: str
    left: str
    right: str


def _words(counts: Counter[str]) -> str:
    return ", ".join(name if n == 1 else f"{n} x {name}" for name, n in counts.items())


def _pieces(thing: Thing) -> Counter[str]:
    return Counter(each.name for each in thing.walk() if isinstance(each, Piece))


def _note_card(facts: _Facts, card: Card, place: tuple[str, ...]) -> None:
    pieces = _words(Counter(each.name for each in card.pieces if isinstance(each, Piece)))
    facts[CARDS, card.name][_WITHIN.join(place) + (f", with {pieces}" if pieces else "")] = 1


def _note_track(facts: _Facts, track: Thing, area: str, subject: str) -> None:
    """A lone marker is told by its space. Like pieces that fill a track are counted."""
    totals = _pieces(track)
    for cell in track.parts:
        for name, count in _pieces(cell).items():
            if totals[name] == 1 and cell.name:
                facts[area, subject][f"{name} on {cell.name}"] = 1
            else:
                facts[area, subject][name] += count


def _under(place: tuple[str, ...], name: str) -> tuple[str, ...]:
    title = _FIGURES.sub("", name)
    return (*place, title) if title[:1].isalpha() and title not in place else place


def _note(facts: _Facts, thing: Thing, place: tuple[str, ...]) -> None:
    """`place` is the panel's name, and then the titles of whatever holds the thing."""
    if isinstance(thing, Card) and thing.size != "back" and thing.id:
        _note_card(facts, thing, place)
        return
    if isinstance(thing, Group | Track | Diagram | Cell) and thing.parts:
        place = _under(place, thing.name)
    area, subject = place[0], _WITHIN.join(place[1:])
    if isinstance(thing, Card) and thing.size == "back":
        facts[area, subject]["card face down"] += 1
    elif thing.name and thing.name not in place and not isinstance(thing, Sketch):
        inner = [part.name for part in thing.parts] if isinstance(thing, Icon) else []
        facts[area, subject][" ".join([thing.name, *inner]).strip()] += 1
    if isinstance(thing, Track | Diagram) and _pieces(thing):
        _note_track(facts, thing, area, subject)
    elif not isinstance(thing, Icon | Card):
        for before, part in zip((Thing(), *thing.parts), thing.parts, strict=False):
            # A track with no name of its own stands under its heading.
            headed = isinstance(part, Track) and not part.name
            _note(facts, part, _under(place, before.name) if headed else place)


def _note_scores(facts: _Facts, thing: Thing, seats: set[str], place: tuple[str, ...]) -> None:
    """The figures in each part of a score sheet that is about one seat."""
    names = [_FIGURES.sub("", each.name) for each in thing.walk()]
    if len(owners := seats.intersection(names)) != 1:
        for part in thing.parts:
            _note_scores(facts, part, seats, _under(place, thing.name))
        return
    subject = _WITHIN.join([*owners, *place[1:]])
    for each in thing.walk():
        if each.name.strip("-0123456789") and not (isinstance(each, Piece) or each.name in seats):
            facts[SCORES, subject][each.name] = 1


def _facts(scene: Scene) -> _Facts:
    facts: _Facts = defaultdict(Counter)
    seats = {seat.name for seat in scene.seats}
    for seat in scene.seats:
        _note_scores(facts, seat, seats, (SCORES,))
    for slot in scene.map.ground.slots:
        if words := scene.map.contents.get(slot.id):
            facts[MAP, slot.name].update(re.split(r"(?<=\.) ", words))
    for thing in scene.spotlight:
        for card in thing.walk():
            if isinstance(card, Card) and card.id and card.size != "back":
                _note_card(facts, card, ("In play",))
    for panel in scene.panels:
        if panel.name == SCORES:
            _note_scores(facts, panel, seats, (SCORES,))
        elif not panel.commentary:
            _note(facts, Group(parts=panel.parts), (panel.name,))
    return facts


def _moved(left: Scene, right: Scene) -> dict[str, tuple[str, str, str]]:
    """By id, the places that only one map has, or that lie elsewhere on the other."""
    if left.map.ground is right.map.ground:
        return {}
    here, there = ({s.id: s for s in each.map.ground.slots if s.outline} for each in (left, right))
    moved = {}
    for name, slot in (here | there).items():
        if name not in here or name not in there:
            sides = ("on the map" if name in side else NOTHING for side in (here, there))
            moved[name] = (slot.name, next(sides), next(sides))
    return moved


def places_that_differ(left: Scene, right: Scene) -> list[str]:
    here, there = left.map.contents, right.map.contents
    changed = {name for name in {*here, *there} if here.get(name) != there.get(name)}
    return sorted({*changed, *_moved(left, right)})


def differences(left: Scene, right: Scene) -> list[Difference]:
    """Scores, then the map, the cards and each panel. What both sides have is left out."""
    here, there = _facts(left), _facts(right)
    found = [Difference(MAP, *each) for each in _moved(left, right).values()]
    for area, subject in {**here, **there}:
        both = here[area, subject], there[area, subject]
        if both[0] == both[1]:
            continue
        sides = [
            Counter({name: n for name, n in own.items() if other[name] != n})
            for own, other in (both, both[::-1])
        ]
        if area == MAP:
            said = [" ".join(side) or "empty" for side in both]
        else:
            said = [_words(side) or ("not in view" if area == CARDS else NOTHING) for side in sides]
        found.append(Difference(area, subject, *said))
    areas = [SCORES, MAP, CARDS, *(panel.name for panel in (*left.panels, *right.panels))]
    return sorted(found, key=lambda each: areas.index(each.area))
