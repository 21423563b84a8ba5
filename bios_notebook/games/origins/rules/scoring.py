"""Final scoring."""

from ....core.play import rule
from ....core.ruleset import Result
from ....core.sentences import counted, listed
from ..kit import Kit
from ..state import Play, Player, State

SPACE_STAGE = 8


def parts(state: State, player: Player) -> dict[str, list[tuple[str, str, int]]]:
    """By Discipline, each source of points: its section, its name and its worth."""
    return {
        "culture": [
            ("I1a", "victory chits from Comet I", player.chits["culture"]),
            ("I1b", "Mysticism", player.mysticism),
            ("I1c", "Footprint and energy", player.environment),
        ],
        "politics": [
            ("I2a", "victory chits from Comet II", player.chits["politics"]),
            ("I2b", "Cities", state.urbanization(player)),
            ("I2c", "metallurgy and immunology", player.welfare),
        ],
        "industry": [
            ("I3a", "victory chits from Comet III", player.chits["industry"]),
            ("I3b", "Diversity", player.diversity),
            ("I3c", "maritime and information", player.economy),
        ],
    }


def scores(state: State, player: Player) -> dict[str, int]:
    """The sums of the `parts`."""
    chits = player.chits
    return {
        "culture": chits["culture"] + player.mysticism + player.environment,
        "politics": chits["politics"] + state.urbanization(player) + player.welfare,
        "industry": chits["industry"] + player.diversity + player.economy,
    }


def scorable(kit: Kit, state: State, player: Player) -> dict[str, int]:
    points = scores(state, player)
    if barred := kit.philosophy[state.philosophy].shuts_down:
        del points[barred]
    return points


def final_score(kit: Kit, state: State, player: Player) -> int:
    return max(scorable(kit, state, player).values())


def _competitive(kit: Kit, state: State) -> tuple[list[str], str]:
    ranks = {
        colour: (final_score(kit, state, player), sum(scores(state, player).values()))
        for colour, player in state.players.items()
    }
    best, total = max(ranks.values())
    winners = [colour for colour, rank in ranks.items() if rank == (best, total)]
    if len(winners) > 1:
        return (
            winners,
            f"{listed(winners)} share the victory, with {best} points and {total} in all.",
        )
    mine = scorable(kit, state, state.players[winners[0]])
    text = f"{winners[0]} wins with {best} points in {max(mine, key=mine.__getitem__)}"
    if sum(rank[0] == best for rank in ranks.values()) > 1:
        text += f", breaking the tie with {total} in all three Disciplines"
    return winners, f"{text}."


def campaign_points(kit: Kit, state: State, player: Player) -> float:
    """Half the final score, plus the chits from earlier games (C6j)."""
    assert kit.legacy
    halves = final_score(kit, state, player) + 2 * kit.legacy.chits(player.colour)
    return halves / 2 if halves % 2 else halves // 2


def _campaign(kit: Kit, state: State) -> tuple[list[str], str]:
    points = {colour: campaign_points(kit, state, each) for colour, each in state.players.items()}
    best = max(points.values())
    winners = [colour for colour in points if points[colour] == best]
    verb = "share" if len(winners) > 1 else "wins"
    return winners, f"{listed(winners)} {verb} the campaign, with {best:g} points."


def victory_rule(kit: Kit) -> str:
    if kit.solitaire:
        return "C8a" if kit.legacy else "C7i"
    return "C9e" if kit.cooperative else "C6j" if kit.legacy else "I0a"


def _allied(kit: Kit, state: State) -> tuple[list[str], str]:
    everyone = [scorable(kit, state, player) for player in state.players.values()]
    best = {name: max(each[name] for each in everyone) for name in everyone[0]}
    target = kit.numbers["allied_target"]
    if short := [f"{name} ({score})" for name, score in best.items() if score < target]:
        return [], f"The game is lost: {listed(short)} fell short of {target} points."
    in_space = any(p.stages["maritime"] >= SPACE_STAGE for p in state.players.values())
    won = "The game is won decisively, by reaching space" if in_space else "The game is won"
    return list(state.players), f"{won}, with {listed([f'{v} in {k}' for k, v in best.items()])}."


def result(kit: Kit, state: State) -> Result:
    campaign = victory_rule(kit) == "C6j"
    score = campaign_points if campaign else final_score
    points = {colour: score(kit, state, each) for colour, each in state.players.items()}
    if state.phase != "over":
        return Result(points, [], False, "The turn cap stopped the game before the last Comet.")
    winners, text = (_allied if kit.allied else _campaign if campaign else _competitive)(kit, state)
    return Result(points, winners, True, text)


@rule("I")
def final_scoring(play: Play) -> None:
    state, kit = play.state, play.kit
    play.say(None, "The game ends, and each player adds up three Disciplines.")
    if barred := kit.philosophy[state.philosophy].shuts_down:
        told = "With the Philosophy on {space}, nobody may score {barred}."
        play.cite("I0b", None, told, space=state.philosophy, barred=barred)
    for player in state.players.values():
        _tally(play, player)
    state.phase = "over"
    play.cite(victory_rule(kit), None, "{verdict}", verdict=result(kit, state).text)


@rule("I")
def _tally(play: Play, player: Player) -> None:
    state = play.state
    play.say(
        player.colour,
        "{seat} has culture {culture}, politics {politics} and industry {industry}, "
        "for a final score of {final}.",
        final=final_score(play.kit, state, player),
        **scores(state, player),
    )
    for discipline, sources in parts(state, player).items():
        for section, source, points in sources:
            told = "In {discipline}, {seat} scores {points} for {source}."
            play.cite(
                section, player.colour, told, discipline=discipline, points=points, source=source
            )
    if victory_rule(play.kit) == "C6j":
        play.cite("C6j", player.colour, "{told}", told=campaign_sum(play.kit, state, player))


def campaign_sum(kit: Kit, state: State, player: Player) -> str:
    assert kit.legacy
    chits = counted(kit.legacy.chits(player.colour), "campaign chit")
    final, points = final_score(kit, state, player), campaign_points(kit, state, player)
    return f"Half of {final}, plus {chits}, gives {player.colour} {points:g} for the campaign."
