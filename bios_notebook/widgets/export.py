"""A game with its branches and comments as one web page, which needs no kernel or network."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from math import inf
from time import monotonic
from typing import Any

from ..core.branching import lanes
from ..core.drawing.scene import Scene
from ..core.engine import Node
from ..core.errors import unknown
from ..core.guide import guide_of
from ..core.ruleset import Json
from ..core.sentences import listed
from ..core.session import Session
from ..core.views import View, common_view, seats_view
from . import branching, bundles, moments, reading
from .pool import Pool, rounded

# The table's export stops this often, so that it can be cancelled and Python stays free.
SLICE_SECONDS = 0.3

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<main class="bios-table"><div class="bios-grid">
<p class="bios-waiting">This page needs JavaScript, and a browser from 2023 or later.</p>
</div></main>
<footer>{about}</footer>
<script type="application/octet-stream" id="game">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def view_for(session: Session, hands: object) -> View:
    """By default, what everybody at the screen may see."""
    seats = session.engine.setup.seats
    if hands is None:
        return common_view(session)
    if hands == "all":
        return View(session, None, whole=True)
    if hands == "none":
        return seats_view(session, None)
    if isinstance(hands, str) and hands in seats:
        return seats_view(session, hands)
    raise unknown("choice of hands", hands, ["none", "all", *seats])


def reveals(view: View) -> str:
    drawn = "It holds no seed, but shows every card turned up on any branch, and every comment."
    if not view.session.engine.ruleset.has_secrets:
        return drawn
    if view.whole:
        return f"It shows every player's hidden cards. {drawn}"
    if view.viewer:
        return f"It shows {view.viewer}'s hidden cards, and nobody else's. {drawn}"
    return f"It shows nobody's hidden cards. {drawn}"


class _Film:
    """Every step of every lane. Steps that leave the state as it was share a frame."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pool = Pool()
        self.frames: list[Json] = []
        self._last: tuple[Any, Scene] | None = None

    def _frame(self, scene: Scene) -> Json:
        pool = self.pool
        return {
            "headline": scene.headline,
            "focus": scene.focus,
            "alerts": scene.map.alerts,
            "era": pool.things((scene.era,)),
            "phases": pool.things(scene.phases),
            "seats": pool.things(scene.seats),
            "spotlight": pool.things(scene.spotlight),
            "panels": pool.things(scene.panels),
            "ground": pool.ground(scene.map.ground),
            "pieces": pool.drawing(scene.map.pieces),
            "contents": pool.texts(dict(scene.map.contents)),
        }

    def _shoot(self, state: Any) -> tuple[Scene, set[str]]:
        """The scene of a state, and what has changed since the last."""
        if self._last and self._last[0] == state:
            return self._last[1], set()
        state = state.copy()
        scene, changed = self.view.scene(state), set[str]()
        if self._last:
            scene = scene.reusing(self._last[1])
            changed = scene.changed_since(self._last[1])
        self._last = (state, scene)
        # A hidden change must not show even as a frame of its own.
        if [frame := self._frame(scene)] != self.frames[-1:]:
            self.frames.append(frame)
        return scene, changed

    def _steps(self, node: Node) -> list[Json]:
        engine, steps = self.view.session.engine, []
        for count, step in enumerate(map(self.view.step, node.steps), 1):
            scene, changed = self._shoot(engine.state(node, count))
            marked = sorted({*changed, *scene.found(step.things)})
            steps.append(
                {
                    "told": [step.depth, step.rule, step.text],
                    "frame": len(self.frames) - 1,
                    "marked": marked,
                    "focus": moments.busiest_panel(scene, marked),
                }
            )
        if node.start:
            steps[0]["opens"] = "turn" if node.opens_turn else "phase"
        if engine.is_last(node) and node.after and (result := engine.result(node.after)):
            steps[-1]["result"] = repr(result)
        return steps

    def lane(self, lane: lanes.Lane) -> Iterator[list[Json]]:
        """Its steps, a node at a time."""
        self._last = None
        if fork := lane.nodes[0].parent:
            self._shoot(self.view.session.engine.state(fork))
        yield from map(self._steps, lane.nodes)


def _record(film: _Film, rows: list[Json]) -> Json:
    """All that the page knows. It is read through the view, and only from our own guide."""
    view, session = film.view, film.view.session
    engine, guide = session.engine, guide_of(session.engine.ruleset)
    cited = (step["told"][1] for row in rows for step in row["steps"])
    return {
        "title": engine.ruleset.title,
        "seats": engine.setup.seats,
        "bots": dict(engine.setup.bots),
        "houseRules": [[each.name, each.rules[0]] for each in engine.setup.house_rules],
        "glyphs": {name: rounded(each) for name, each in view.scene(session.state).glyphs.items()},
        "gists": reading.gists(guide),
        "sections": {
            name: reading.section(guide, name)
            | {"copy": None, "house": engine.house_marks.get(name)}
            for name in dict.fromkeys([*guide, *cited])
        },
        "rows": rows,
        "frames": film.frames,
        "pool": film.pool.entries,
    }


def _about(view: View) -> str:
    ruleset, setup = view.session.engine.ruleset, view.session.engine.setup
    variants = [ruleset.variants[name].title for name in setup.variants]
    house = "; ".join(each.name for each in setup.house_rules)
    lines = [
        f"Made with bios-notebook, an unofficial teaching kit. {ruleset.title} belongs to its "
        "makers. The guide is in our own words, and a tip says if a card or place is a stand-in.",
        f"Variants: {listed(variants)}." if variants else "",
        f"House rules: {house}." if house else "",
        reveals(view),
    ]
    return " ".join(filter(None, lines))


class _Export:
    """One page in the making."""

    def __init__(self, view: View) -> None:
        self.view, self._film = view, _Film(view)
        drawn = lanes.as_drawn(lanes.lanes_of(view.session))
        self.done, self.total = 0, sum(len(node.steps) for lane in drawn for node in lane.nodes)
        # Serial numbers mean nothing outside this process.
        tree = enumerate(branching.tree(view))
        self._rows: list[Json] = [row | {"id": index, "steps": []} for index, row in tree]
        paired = zip(self._rows, drawn, strict=True)
        self._left = ((row, steps) for row, lane in paired for steps in self._film.lane(lane))

    def draw(self, seconds: float) -> bool:
        """Go on for about so long, and say whether every step is drawn."""
        deadline = monotonic() + seconds
        for row, steps in self._left:
            row["steps"] += steps
            self.done += len(steps)
            if monotonic() >= deadline:
                return False
        return True

    def page(self) -> str:
        self.draw(inf)
        return _page(self.view, _record(self._film, self._rows))


class Exporter:
    """A table's export, made a slice at a time. To cancel it, the page stops asking."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Export] = {}

    def go_on(self, session: Session, wanted: Json) -> Json:
        """A new `job` starts afresh, from a copy: the game may move on between slices."""
        job = wanted["job"]
        export = self._jobs.get(job) or _Export(view_for(session.copy(), wanted["hands"]))
        self._jobs = {}
        if export.draw(SLICE_SECONDS):
            return {"page": export.page(), "reveals": reveals(export.view)}
        self._jobs = {job: export}
        return {"done": export.done, "total": export.total}


def page(view: View) -> str:
    return _Export(view).page()


def _page(view: View, record: Json) -> str:
    text = json.dumps(record, separators=(",", ":"))
    # As base64, no comment or name can end the element that holds it.
    packed = gzip.compress(text.encode(), mtime=0)
    script = bundles.program("export/viewer.js")
    return _PAGE.format(
        title=escape(f"{view.session.engine.ruleset.title}: a commented game (unofficial kit)"),
        about=escape(_about(view)),
        style=bundles.joined("*.css", "export/*.css"),
        data=b64encode(packed).decode(),
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
    )
