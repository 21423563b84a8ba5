"""The one die."""

from ....core.dictated import roll_die
from ....core.play import Flow
from ..odds import Face, Odds
from ..state import Play


def roll(play: Play, seat: str | None, odds: Odds) -> Flow[Face]:
    """Give the odds, then roll against them."""
    state, progress = play.state, play.state.progress
    progress.roll = odds
    modified = ", at {modifiers}" if odds.modifiers else ""
    play.say(
        seat,
        "{title}" + modified + ". On the die, {results}.",
        title=odds.title,
        modifiers=tuple(map(str, odds.modifiers)),
        results=odds.summary,
    )
    # A stream to each purpose, so that a roll is the same whatever else was rolled before it.
    stream = f"die {state.turn} {state.phase} {odds.rule} {progress.rolled.count(odds.rule)}"
    progress.rolled += (odds.rule,)
    prompt = "{title}: what does the die show?"
    die = yield from roll_die(play, stream, prompt, state.dice, title=odds.title)
    state.dice = state.dice[1:]
    face = odds.faces[die - 1]
    total = ", for a total of {total}" if odds.modifiers else ""
    told = "The die shows {die}" + total + ": {effect}."
    play.say(seat, told, die=face.die, total=face.total, effect=face.effect)
    progress.roll = None
    return face
