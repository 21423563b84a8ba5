"""Shedding Basal Organs on purpose: the neoteny action, and Black's metamorphosis."""

from collections.abc import Iterable

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Species, without
from ..state import Play, State, decider
from . import survival, tableau
from .reasons import Reasons, against

BLACK = "Black"
FOSSIL_TOKEN = "fossil token"


def why_not_neoteny(own: Iterable[Species]) -> Reasons:
    for species in own:
        if species.basal:
            return ()
    return against("E5", "No Species of yours has a Basal Organ to discard.")


@rule("E5")
def neoteny(play: Play, colour: str) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(colour, "Neoteny lets each of {seat}'s Species discard one Basal Organ.")
    able = [species for species in state.species_of(colour) if species.basal]
    idle = kit.is_automated(colour)
    for species in able:
        state.progress.species = species.name
        cubes: list[Option[str | None]] = [Option(c, c) for c in dict.fromkeys(species.basal)]
        must = idle and species is able[-1]

        def why_not(cube: str | None, must: bool = must) -> Reasons:
            if must and not cube:
                return against("K8b", "The plant may not waste an action.")
            return ()

        cube = yield from play.choose(
            decider(kit, state, colour),
            "neoteny",
            "{seat}: which Basal Organ does the {species} discard?",
            [*cubes, Option("keep them all", None)],
            why_not,
            species=species.name,
        )
        if cube:
            idle = False
            species.basal = without(species.basal, cube)
            tableau.return_cubes(state, [cube])
        text = (
            "The {species} discards a {cube} Basal Organ." if cube else "The {species} keeps all."
        )
        play.say(colour, text, species=species.name, cube=cube or "")
    survival.recheck(play)


def metamorphoses(kit: Kit, colour: str) -> bool:
    return "black-metamorphosis" in kit.variants and colour == BLACK and colour in kit.colours


def why_not_metamorphosis(state: State) -> Reasons:
    player, reasons = state.players[BLACK], why_not_neoteny(state.species_of(BLACK))
    if player.metamorphosed:
        return against("J8c", "Black has already had this turn's metamorphosis.") + reasons
    if not player.fossil_record:
        return against("J8c", "A metamorphosis costs a fossil, and Black has none.") + reasons
    return reasons


@rule("J8c")
def metamorphosis(play: Play) -> Flow[None]:
    kit, state, player = play.kit, play.state, play.state.players[BLACK]
    fossils = dict.fromkeys([*[FOSSIL_TOKEN] * player.fossil_tokens, *player.fossils])
    fossil = yield from play.choose(
        decider(kit, state, BLACK),
        "fossil",
        "{seat}: which fossil pays for the metamorphosis?",
        [Option(name, name) for name in fossils],
    )
    player.metamorphosed = True
    if fossil == FOSSIL_TOKEN:
        player.fossil_tokens -= 1
    else:
        player.fossils = without(player.fossils, fossil)
    if fossil in kit.mutations:
        state.gone = tuple(sorted((*state.gone, fossil)))
    play.say(
        BLACK, "{seat} gives up a fossil, {card}, for a neoteny that takes no action.", card=fossil
    )
    yield from neoteny(play, BLACK)


@rule("J8c")
def offer_metamorphosis(play: Play) -> Flow[None]:
    """Just before a mutagen bites, which is when it matters."""
    if not metamorphoses(play.kit, BLACK) or why_not_metamorphosis(play.state):
        return
    if (
        yield from play.choose(
            decider(play.kit, play.state, BLACK),
            "metamorphosis",
            "{seat}: pay a fossil for a neoteny, before the mutagen tests your Species?",
            [Option("metamorphosis", True), Option("no metamorphosis", False)],
        )
    ):
        yield from metamorphosis(play)
    else:
        play.say(BLACK, "{seat} keeps its fossils.")
