"""The end of the game, and the score."""

from typing import NamedTuple

from ....core.play import rule
from ....core.ruleset import Result
from ....core.sentences import counted, listed
from ..kit import Kit
from ..state import Play, Player, State
from ..terms import age_name


class Part(NamedTuple):
    rule: str
    source: str
    points: int


def _points(kit: Kit, player: Player, doubled: bool) -> list[tuple[str, str, int]]:
    """The fields of each `Part`. An experiment scores every round, and needs only their sum."""
    if not player.identity:
        return []
    found = []
    for source in kit.species[player.identity].scores:
        if source == "elders":
            found.append(("17.0A", "Elders", player.elders))
            if kit.era_iv and doubled:
                found.append(("17.0B", "producers, counted again", len(player.producers)))
        else:
            ranks = 0
            for name in player.repertoire:
                if kit.cards[name].type == source:
                    ranks += kit.cards[name].rank
            found.append(("17.0A", f"{source.title()} ranks", ranks))
    found.append(("17.0A", "the Innovation Number", player.innovation_number(kit)))
    found.append(("17.0A", "the Population Number", player.population_number(kit)))
    return found


def parts(kit: Kit, player: Player, doubled: bool = True) -> list[Part]:
    """Where the player's points come from. Before the deal there are none."""
    return [Part(*each) for each in _points(kit, player, doubled)]


def score(kit: Kit, player: Player, doubled: bool = True) -> int:
    return sum([points for _, _, points in _points(kit, player, doubled)])


def result(kit: Kit, state: State) -> Result:
    scores = {seat: score(kit, player) for seat, player in state.players.items()}
    best = max(scores.values())
    winners, points = [s for s in scores if scores[s] == best], counted(best, "point")
    finished = state.ended or state.phase == "over"
    if kit.solitaire and finished and not state.on_map(state.active):
        return Result(scores, [], True, f"{state.seat} has died out, with {points}.")
    if not finished:
        text = f"The game stopped unfinished, with {listed(winners)} ahead on {points}."
    elif kit.solitaire:
        text = f"{state.seat} finishes with {points}."
    else:
        verb = "wins" if len(winners) == 1 else "share the win"
        text = f"{listed(winners)} {verb} with {points}."
    return Result(scores, winners, finished, text)


@rule("17.0")
def end_game(play: Play) -> None:
    state, kit, last = play.state, play.kit, play.state.active
    state.phase = "over"
    if last.era == kit.final_era:
        told = "{seat} has entered {age}, which ends the game."
        play.say(last.colour, told, age=age_name(last.era, False))
    else:
        play.say(None, "The game is over.")
    if kit.era_iv:
        told = "With Era IV in the game, whoever scores Elders counts each producer twice."
        play.cite("19.1D", None, told)
    for player in state.players.values():
        _tally(play, player)
    play.cite("17.0A", None, "{verdict}", verdict=result(kit, state).text)


@rule("17.0A")
def _tally(play: Play, player: Player) -> None:
    seat, ideology = player.colour, play.kit.species[player.identity].ideology
    told = "{seat} scores {points:point} as {letter}, for {ideology}."
    play.say(seat, told, points=score(play.kit, player), letter=player.identity, ideology=ideology)
    for section, source, points in parts(play.kit, player):
        play.cite(section, seat, "{points:point} for {source}.", points=points, source=source)
