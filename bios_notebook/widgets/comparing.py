"""A comparison of two branches: as data for the table's page, and as HTML for a cell."""

from base64 import b64encode
from contextlib import suppress
from html import escape
from itertools import groupby

from ..core.branching.comparison import Comparison, Side
from ..core.ruleset import Json
from .pool import Pool

_CELL = "text-align: left; vertical-align: top; overflow-wrap: anywhere"


def as_data(comparison: Comparison) -> Json:
    pool = Pool()
    sides = [
        {
            "name": side.name,
            "choice": side.choice,
            "moment": side.moment,
            "ground": pool.ground(side.scene.map.ground),
            "pieces": pool.drawing(side.scene.map.pieces),
        }
        for side in comparison._sides
    ]
    return {
        "parting": comparison._parting,
        "sides": sides,
        "places": comparison._places,
        "differences": comparison.differences,
        "pool": pool.entries,
    }


def _heading(side: Side, places: list[str]) -> str:
    picture = ""
    # Pyodide may have no Pillow, and the words say everything that the maps do.
    with suppress(ImportError):
        from .picture import ringed_png

        source = f"data:image/png;base64,{b64encode(ringed_png(side.scene.map, places)).decode()}"
        picture = f'<img src="{source}" style="width: 100%" alt="The map of this branch">'
    about = escape(f'After "{side.choice}". {side.moment}')
    words = f"<b>{escape(side.name)}</b><br>{about}"
    return f'<div style="flex: 1 1 0; min-width: 0">{picture}<p>{words}</p></div>'


def _row(tag: str, *cells: str) -> str:
    return f"<tr>{''.join(f'<{tag} style={_CELL!r}>{escape(c)}</{tag}>' for c in cells)}</tr>"


def as_html(comparison: Comparison) -> str:
    sides = comparison._sides
    rows = [_row("th", "", *(side.name for side in sides))]
    for area, found in groupby(comparison.differences, lambda each: each.area):
        rows.append(_row("th", area, "", ""))
        rows += [_row("td", *each[1:]) for each in found]
    table = f'<table style="width: 100%; table-layout: fixed">{"".join(rows)}</table>'
    maps = "".join(_heading(side, comparison._places) for side in sides)
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p>{escape(comparison._parting)}</p>'
        f'<div style="display: flex; gap: 12px">{maps}</div>'
        f"{table if comparison.differences else '<p>The two tables look the same.</p>'}</div>"
    )
