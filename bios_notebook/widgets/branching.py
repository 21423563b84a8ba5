"""What the table's Branches pane shows, and what its controls do."""

from ..core.branching import lanes
from ..core.branching.comparison import Comparison
from ..core.ruleset import Json
from ..core.session import Session
from ..core.views import View
from . import comparing


def tree(view: View) -> list[Json]:
    """A row for each branch, from the top down. Its size does not grow with the game's length."""
    session = view.session
    found = lanes.lanes_of(session)
    names, drawn = lanes.names_of(view, found), lanes.as_drawn(found)
    rows = {lane: row for row, lane in enumerate(drawn)}
    return [
        {
            "id": lane.tip.serial,
            "name": names[lane],
            "extent": lanes.extent(view, lane),
            "parent": lane.parent and rows[lane.parent],
            "start": lane.start,
            "end": lane.tip.end,
            "current": session.line[-1] in lane.nodes,
            "comments": [
                [node.first_step, session.comments[node]]
                for node in lane.nodes
                if node in session.comments
            ],
        }
        for lane in drawn
    ]


def pane(view: View) -> Json:
    session = view.session
    node = session.commented
    return {
        "rows": tree(view),
        "cursor": session.cursor,
        "comment": {
            "id": node.serial,
            "on": view.step(node.steps[0]).text,
            "text": session.comments.get(node, ""),
        },
    }


def visit(session: Session, to: Json) -> None:
    lanes.visit(session, lanes.owner(lanes.lanes_of(session), to["id"])[0], to.get("step"))


def comment(session: Session, note: Json) -> None:
    """The note names its moment, since bots may have played on while it was typed."""
    _, node = lanes.owner(lanes.lanes_of(session), note["id"])
    session.comment(lanes.checked_comment(note["text"]), node)


def compare(view: View, pair: Json) -> Json:
    return comparing.as_data(Comparison(view, pair["left"], pair["right"], pair["ends"]))
