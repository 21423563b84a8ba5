"""What an option means, where neither its section nor its thing says so."""

from collections.abc import Iterator

from ....core.decisions import Ask, Option
from ....core.drawing.scene import Icon, Thing
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import Activity
from ..rules.urbanize import Site
from ..state import State
from ..terms import TRACKS, spoken
from .market import hex_chit


def _row_option(state: State, activity: Activity | None) -> Iterator[Thing]:
    if activity is None:
        last = state.progress.rows_done.issuperset(state.active.rows)
        then = "end the activities" if last else "go on to the row above"
        yield Icon(tip=f"Take nothing from this row, and {then}.")
    elif (verb := activity.action.verb).startswith("prospect "):
        yield Icon(glyph=verb, tip=f"Found a City on a {verb.removeprefix('prospect ')} resource.")
    elif verb in TRACKS:
        now = f"Raise {spoken(verb)} one Stage from {state.active.stages[verb]}"
        limit = activity.action.limit
        yield Icon(glyph=verb, tip=f"{now}, as far as {limit}." if limit else f"{now}.")


def _bid(ask: Ask, count: int) -> Icon:
    if not count:
        return Icon(tip="Leave the card to others. Passing costs nothing.")
    bonus = ask.facts.get("bonus")
    total = f"Counts as {count + bonus}. " if isinstance(bonus, int) and bonus else ""
    return Icon(glyph="pawn", tip=f"{total}Only if you win, expend {counted(count, 'pawn')}.")


def _meaning(kit: Kit, state: State, ask: Ask, option: Option[object]) -> Iterator[Thing]:
    value = option.value
    if ask.topic == "row" and isinstance(value, Activity | None):
        yield from _row_option(state, value)
    elif ask.topic == "challenge" and value == "skip":
        yield Icon(tip="Leave the deck alone, and go on to the activities.")
    elif ask.topic == "bid" and isinstance(value, int):
        yield _bid(ask, value)
    elif ask.topic == "orient":
        offered = kit.row(str(ask.facts["card"]), option.name)
        yield Icon(glyph=option.name, tip=f"Its row will offer {listed(offered, 'or')}.")
    elif isinstance(value, Site):
        what = (
            "Uses your City there" if value.hex in state.cities else "Turns a Migrant into a City"
        )
        yield Icon(glyph=value.resource.kind, tip=f"{capital(value.resource.kind)}. {what}.")
    elif ask.topic == "turn" and isinstance(value, int):
        yield hex_chit(kit.faces[str(ask.facts["face"])], value)


def meanings(kit: Kit, state: State, ask: Ask) -> dict[str, Thing]:
    return {o.name: thing for o in ask.options for thing in _meaning(kit, state, ask, o)}
