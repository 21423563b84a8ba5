"""Fossil awards at the end of an Era, and the final scoring."""

from ....core.play import rule
from ..state import Play
from ..terms import ERAS
from . import tally

_ENDINGS = {
    "time": "its last event card has been played",
    "language": "a Species has language",
    "runaway": "the greenhouse has run away",
    "comet": "the comet has struck",
    "dry": "the seas are gone",
    "extinct": "its protagonist cannot live again",
}
_SOURCES = {
    "A7a": "the Fossil Record",
    "A7b": "Creeples on the map",
    "A7c": "Tableau cards with a fossil icon, counting Medea",
    "A7d": "Host Creeples",
    "A7e": "Emotions and language",
}


@rule("I4")
def fossil_awards(play: Play) -> None:
    kit, state = play.kit, play.state
    if kit.solitaire:
        play.cite("K1d", None, "Era {era} ends. Solitaire has no awards.", era=ERAS[state.era])
        return
    play.say(None, "Era {era} ends, with fossil awards for the most populous.", era=ERAS[state.era])
    counts = {seat: tally.award_population(kit, state, seat) for seat in kit.seats}
    if kit.plant_vs_animal:
        play.cite("L1b", None, "Each of the animal's Creeples counts twice for this.")
    for seat, count in counts.items():
        play.cite("I4a", seat, "{seat} has a population of {count}.", count=count)
    for seat, count in counts.items():
        beaten = sum(other < count for other in counts.values())
        state.players[seat].fossil_tokens += beaten
        text = "{seat} outnumbers {beaten:rival}, and takes {beaten:fossil token}."
        play.cite("I4b", seat, text, beaten=beaten, fossils=seat)


@rule("A7")
def _score(play: Play, seat: str) -> None:
    points = tally.tally(play.state, seat)
    play.say(seat, "{seat} scores {total} VP.", total=points.total)
    for (section, source), count in zip(_SOURCES.items(), points, strict=True):
        play.cite(section, seat, "{count} for {source}.", count=count, source=source)


@rule("A6")
def end_game(play: Play) -> None:
    kit, state = play.kit, play.state
    state.ending = state.ending or "time"
    play.say(None, "The game ends, because {why}.", why=_ENDINGS[state.ending])
    play.cite("A4c", None, "The final scoring takes the place of any fossil awards.")
    for seat in kit.seats:
        _score(play, seat)
    state.phase = "over"
    play.cite(tally.victory_rule(kit), None, "{verdict}", verdict=tally.result(kit, state).text)
