"""What each player brings to a campaign from Bios: Megafauna."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..state import Play, Player, State

if TYPE_CHECKING:
    from ..legacy import Legacy, Lineage

_PERK_STAGE = 2
_TRACK_PERKS = {"burrower": "immunology", "flyer": "maritime"}
_SWIMMER = [Option("merfolk", True, rule="C3"), Option("maritime 2", False)]


@rule("C6")
def descend(play: Play, legacy: "Legacy") -> Flow[None]:
    kit = play.kit
    told = "Life on {planet} has survived Bios: Megafauna, and each player keeps their colour."
    play.say(None, told, planet=legacy.planet)
    if kit.legacy_is_stand_in:
        play.say(None, "No finished game was given, so the kit's stand-in for one is used.")
    for colour, player in play.state.players.items():
        lineage, plan = legacy.lineage(colour), kit.tables["body_plans"][colour]
        told = "{seat}'s {plan} animals become the {species}."
        play.cite("C6a", colour, told, plan=plan, species=kit.species(colour))
        yield from ecomorph(play, player, lineage)
        encephalize(play, player, lineage.of_shape(player.shape).emotions)
        told = (
            "{seat} ended with {count:action} a turn, and so reaches {count:Spot} until energy 4."
        )
        play.cite("C6e", colour, told, count=lineage.actions)
        if not kit.allied:
            told = "{seat}'s score of {score} beat {beaten:rival}: {chits:campaign chit} so far."
            beaten, chits = legacy.outscored(colour), legacy.chits(colour)
            play.cite("C6j", colour, told, score=lineage.score, beaten=beaten, chits=chits)


def _choose_shape(play: Play, seat: str, lineage: "Lineage") -> Flow[tuple[str, str]]:
    """The Shape, and why it is the one."""
    if lineage.language:
        return lineage.language, "which gained language first"
    if not lineage.species:
        return "archetype", "all that is left to a Lazarus"
    most = max(each.emotions for each in lineage.species)

    def why_not(shape: str) -> Iterator[Reason]:
        if (has := lineage.of_shape(shape).emotions) < most:
            told = "It has {has:Emotion}, and another Species has {most}."
            yield Reason("C6g", told, has=has, most=most)

    shapes: list[Option[str]] = [Option(each.shape, each.shape) for each in lineage.species]
    prompt = "None of {seat}'s Species has language, and several tie for Emotions. Which goes on?"
    shape = yield from play.choose(seat, "shape", prompt, shapes, why_not)
    return shape, "since no Species of theirs has more Emotions"


def _start_at(play: Play, player: Player, track: str, cause: str) -> None:
    player.stages[track] = _PERK_STAGE
    told = "{cause} starts {seat} at {track} {stage}."
    play.say(player.colour, told, cause=cause, track=track, stage=_PERK_STAGE)


@rule("C6g")
def ecomorph(play: Play, player: Player, lineage: "Lineage") -> Flow[None]:
    seat = player.colour
    play.say(seat, "One of {seat}'s Shapes will stand in for the Migrant figures.")
    player.shape, why = yield from _choose_shape(play, seat, lineage)
    told = "{seat} goes on as the {shape}, {why}. Its {count} Creeples are the whole supply."
    play.say(seat, told, shape=player.shape, why=why, count=play.kit.supply.migrants)
    if player.shape in _TRACK_PERKS:
        _start_at(play, player, _TRACK_PERKS[player.shape], f"Being a {player.shape}")
    elif player.shape == "armored":
        play.say(seat, "In Epoch I, armor wins {seat} every tie in a war or siege.")
    elif player.shape == "swimmer":
        prompt = "Do {seat}'s swimmers stay in the sea, or come ashore with maritime 2?"
        player.merfolk = yield from play.choose(seat, "swimmer", prompt, _SWIMMER)
        if player.merfolk:
            play.say(seat, "{seat}'s swimmers stay in the sea, as merfolk.")
        else:
            _start_at(play, player, "maritime", "Coming ashore")
    if lineage.of_shape(player.shape).tool:
        _start_at(play, player, "information", "A tool")


@rule("C6f")
def encephalize(play: Play, player: Player, emotions: int) -> None:
    moved = min(emotions, player.emotions)
    player.emotions -= moved
    player.vocabulary += moved
    told = "With {count:Emotion}, {seat} has {moved:pawn} in vocabulary and {left} in emotions."
    play.say(player.colour, told, count=emotions, moved=moved, left=player.emotions)


def mix_realms(state: State) -> bool:
    """Mark the players of a campaign that has both realms, and say whether it does (C6i)."""
    mixed = len({player.merfolk for player in state.players.values()}) > 1
    for player in state.players.values():
        player.amphibious = mixed
    return mixed
