"""How two scenes of one game differ, in words."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from ..drawing.scene import (
    XY,
    Card,
    Cell,
    Diagram,
    Group,
    Icon,
    Piece,
    Scene,
    Sketch,
    Slot,
    Thing,
    Track,
)

SCORES, MAP, CARDS = "Scores", "Map", "Cards"
# A title such as "Elders: 4" or "Culture (8 to draw)" names one thing whatever its figures.
_FIGURES = re.compile(r":.*|\s*\(.*|\s+\d.*")
_WITHIN = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
# A panel's name, and then the titles of whatever holds a thing.
_Place = tuple[str, ...]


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


def _counts_its_pieces(thing: Thing) -> bool:
    """Whether its title, such as "Elders 2", already says all that it holds."""
    inside = (each for part in thing.parts for each in part.walk() if each.name)
    pieces = _pieces(thing)
    alike = len(pieces) == 1 and all(isinstance(each, Piece) for each in inside)
    return alike and thing.name.endswith(f" {pieces.total()}")


class _Inventory:
    """What a scene says, as `facts` by area and subject. `other` is the one compared with it."""

    def __init__(self, scene: Scene, other: Scene) -> None:
        self.facts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._seats = {seat.name for seat in scene.seats}
        self._titles = {e.id: e.name for top in other.panels for e in top.walk() if e.id and e.name}
        for seat in scene.seats:
            self._note_scores(seat, (SCORES,))
        for slot in scene.map.ground.slots:
            if words := scene.map.contents.get(slot.id):
                self.facts[MAP, slot.name][words] = 1
        for card in (each for thing in scene.spotlight for each in thing.walk()):
            if isinstance(card, Card) and card.id and card.size != "back":
                self._note_card(card, ("In play",))
        for panel in scene.panels:
            if panel.name == SCORES:
                self._note_scores(panel, (SCORES,))
            elif not panel.commentary:
                self._note(Group(parts=panel.parts), (panel.name,))

    def _under(self, place: _Place, holder: Thing) -> _Place:
        """A holder whose title has gained a word on one side is still the same holder."""
        title, other = (_FIGURES.sub("", n) for n in (holder.name, self._titles.get(holder.id, "")))
        title = other if other and title.startswith(other) else title
        return (*place, title) if title[:1].isalpha() and title not in place else place

    def _note_card(self, card: Card, place: _Place) -> None:
        pieces = _words(Counter(each.name for each in card.pieces if isinstance(each, Piece)))
        self.facts[CARDS, card.name][_WITHIN.join(place) + (pieces and f", with {pieces}")] = 1

    def _note(self, thing: Thing, place: _Place) -> None:
        if isinstance(thing, Card) and thing.size != "back" and thing.id:
            self._note_card(thing, place)
            return
        if isinstance(thing, Group | Track | Diagram | Cell) and thing.parts:
            place = self._under(place, thing)
        facts = self.facts[place[0], _WITHIN.join(place[1:])]
        if isinstance(thing, Card) and thing.size == "back":
            facts["card face down"] += 1
        elif thing.name and thing.name not in place and not isinstance(thing, Sketch):
            inner = [part.name for part in thing.parts] if isinstance(thing, Icon) else []
            facts[" ".join([thing.name, *inner]).strip()] += 1
        if isinstance(thing, Track | Diagram) and (totals := _pieces(thing)):
            # A lone marker is told by its space. Like pieces that fill a track are counted.
            for cell in thing.parts:
                for name, count in _pieces(cell).items():
                    lone = totals[name] == 1 and cell.name
                    facts[f"{name} on {cell.name}" if lone else name] += count
        elif not (isinstance(thing, Icon | Card) or _counts_its_pieces(thing)):
            for before, part in zip((Thing(), *thing.parts), thing.parts, strict=False):
                # A track with no name of its own stands under its heading.
                headed = isinstance(part, Track) and not part.name
                self._note(part, self._under(place, before) if headed else place)

    def _note_scores(self, thing: Thing, place: _Place) -> None:
        """The named figures in each part of a score sheet that is about one seat."""
        owners = self._seats.intersection(_FIGURES.sub("", each.name) for each in thing.walk())
        if len(owners) != 1:
            for part in thing.parts:
                self._note_scores(part, self._under(place, thing))
            return
        for each in thing.walk():
            worded = each.name.strip("-0123456789") and not isinstance(each, Piece)
            if worded and _FIGURES.sub("", each.name) not in owners:
                self.facts[SCORES, _WITHIN.join([*owners, *place[1:]])][each.name] = 1


def _bearing(here: XY, there: XY) -> str:
    (x, y), (u, v) = here, there
    ways = [("north" if y < v else "south") * (abs(y - v) > 1)]
    ways.append(("west" if x < u else "east") * (abs(x - u) > 1))
    return "-".join(filter(None, ways))


def _moved(left: Scene, right: Scene) -> dict[tuple[str, str], list[Slot]]:
    """The places that only one map has, or that lie elsewhere on the other, by what to say."""
    here, there = ({s.id: s for s in each.map.ground.slots if s.outline} for each in (left, right))
    moved: dict[tuple[str, str], list[Slot]] = {}
    for name, slot in (here | there).items():
        if name not in here or name not in there:
            said = ("on the map", "absent") if name in here else ("absent", "on the map")
        elif way := _bearing(here[name].centres[0], slot.centres[0]):
            said = (f"further {way}", f"further {_bearing(slot.centres[0], here[name].centres[0])}")
        else:
            continue
        moved.setdefault(said, []).append(slot)
    return moved


def places_that_differ(left: Scene, right: Scene) -> list[str]:
    here, there = left.map.contents, right.map.contents
    changed = {name for name in {*here, *there} if here.get(name) != there.get(name)}
    return sorted(changed.union(s.id for slots in _moved(left, right).values() for s in slots))


def differences(left: Scene, right: Scene) -> list[Difference]:
    """Scores, then the map, the cards and each panel. What both sides have is left out."""
    here, there = _Inventory(left, right).facts, _Inventory(right, left).facts
    found = [
        Difference(MAP, ", ".join(slot.name for slot in slots), *said)
        for said, slots in _moved(left, right).items()
    ]
    for area, subject in {**here, **there}:
        both = here[area, subject], there[area, subject]
        if both[0] != both[1]:
            nothing = {MAP: "empty", CARDS: "not in view"}.get(area, "none")
            said = (
                _words(Counter({name: n for name, n in own.items() if other[name] != n})) or nothing
                for own, other in (both, both[::-1])
            )
            found.append(Difference(area, subject, *said))
    areas = [SCORES, MAP, CARDS, *(panel.name for panel in (*left.panels, *right.panels))]
    return sorted(found, key=lambda each: areas.index(each.area))
