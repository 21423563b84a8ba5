"""The table as plain text, for terminals, screen readers and comparing notebook outputs."""

from collections import Counter
from collections.abc import Iterator

from ..core.drawing.scene import Card, Cell, Group, Icon, Piece, Scene, Sketch, Text, Thing, Track
from ..core.sentences import counted
from ..core.session import Session
from ..core.views import View, as_view
from . import moments


def _phrases(things: tuple[Thing, ...]) -> list[str]:
    """Identical pieces are counted, not repeated."""
    pieces = Counter(_phrase(thing) for thing in things if isinstance(thing, Piece))
    words = [_phrase(thing) for thing in things if not isinstance(thing, Piece)]
    tallied = [name if n == 1 else f"{n} x {name}" for name, n in pieces.items() if name]
    return [word for word in (*tallied, *words) if word]


def _phrase(thing: Thing) -> str:
    if thing.words is not None:
        return " ".join(thing.words.split())
    within = thing.within
    if isinstance(thing, Icon | Text):
        return " ".join([thing.name, *_phrases(within)]).strip()
    inner = ", ".join(word for word in _phrases(within) if word != thing.name)
    for sign in "/+":
        inner = inner.replace(f", {sign},", f" {sign}")
    if isinstance(thing, Cell) and not inner:
        return thing.name
    return f"{thing.name} ({inner})" if thing.name and inner else thing.name or inner


def lines_of(thing: Thing, depth: int) -> Iterator[str]:
    """A line for each card, track or space, under the titles of the groups that hold it."""
    if thing.words is not None:
        yield from ("  " * depth + line for line in thing.words.splitlines())
        return
    leaf = isinstance(thing, Card | Track | Cell | Sketch)
    nested = any(
        isinstance(each, Card | Track | Cell | Sketch)
        or (isinstance(each, Group) and (each.name or each.words) and each is not thing)
        for each in thing.walk()
    )
    if leaf or not nested:
        if phrase := _phrase(thing):
            yield "  " * depth + phrase + (" <- now" if thing.look == "current" and leaf else "")
        return
    if thing.name:
        yield "  " * depth + thing.name
    for part in thing.parts:
        yield from lines_of(part, depth + bool(thing.name))


def heading(scene: Scene) -> str:
    phase = [each.name for each in scene.phases if each.look == "current"]
    return ", ".join([scene.era.name, scene.headline, *phase])


def standings(scene: Scene) -> list[str]:
    return [_phrase(seat) for seat in scene.seats]


def situation(view: View) -> str:
    if result := view.session.result:
        return result.text
    if ask := view.ask:
        return f"[{ask.rule}] {ask.prompt}"
    return repr(view.last_step)


def game_summary(session: Session) -> str:
    """Enough to tell one saved game from another."""
    engine, tip = session.engine, session.line[-1]
    players = counted(len(engine.setup.seats), "player")
    stage = "finished" if engine.is_last(tip) else f"turn {session.state.turn}"
    return f"{engine.ruleset.title}, {players}, seed {engine.setup.seed}, {stage}"


def text_board(seen: Session | View, *, brief: bool = False) -> str:
    """The whole position. A `brief` one has only the scores, and says what is being decided."""
    view = as_view(seen)
    scene = moments.scene_of(view)
    lines = [f"{view.session.engine.ruleset.title}: {heading(scene)}", *standings(scene)]
    if not brief:
        lines.append("Map")
        places: dict[str, list[str]] = {}
        for slot in scene.map.ground.slots:
            if slot.id in scene.map.contents:
                places.setdefault(scene.map.contents[slot.id], []).append(slot.name)
        lines += [f"  {', '.join(names)}: {what}" for what, names in sorted(places.items())]
        lines += [line for top in (*scene.spotlight, *scene.panels) for line in lines_of(top, 0)]
    lines.append(situation(view))
    if not brief and view.ask:
        lines += [f"- {option.name}" for option in view.ask.options]
    return "\n".join(lines)
