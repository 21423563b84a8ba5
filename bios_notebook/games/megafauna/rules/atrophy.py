"""The events that attack Species directly: mutagens, radiation and crowd disease."""

from collections.abc import Sequence
from functools import partial

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Species
from ..state import GAP, Play, State, decider
from ..terms import ERAS, GREEN, ROWS, SLOTS
from . import decks, losses, neoteny, readings, survival, tableau
from .losses import Loss
from .reasons import Reasons, against

RADIATION = {"metabolism radiation": ("red", "yellow"), "darwinian radiation": ("green", "blue")}
_MUTAGEN = ("glossary:atrophy", "D7e", "glossary:atrophy")
_RADIATION = ("D8", "D8b", "D8a")


def excess(species: Species, limit: int) -> int:
    return species.all_organs - limit - readings.shield(species)


def least_excess(species: Species, limit: int) -> int:
    """The best that shedding Plus Organs can do. Above 0, a mutagen kills the Species."""
    cubes = sum(cube != "white" for cube in species.basal) - species.cubes.count("white")
    monsters = [each.monster for each in species.mutations if each.monster]
    white = monsters.count("white")
    # A white Organ lowers the excess by 1, and other monsters can go only at size 1.
    return cubes + min(species.size * (len(monsters) - 2 * white), -white) - limit


def _why_spared(kit: Kit, among: Sequence[Loss], loss: Loss) -> Reasons:
    if not kit.is_automated(loss.species.colour) or not kit.mutations[loss.card].horror:
        return ()
    if any(not kit.mutations[each.card].horror for each in among):
        return against("K8a", "The plant keeps its Horror-plant cards while it has others to lose.")
    return ()


def _why_fatal(limit: int, loss: Loss) -> Reasons:
    after = loss.species.copy()
    losses.remove(after, loss)
    if least_excess(after, limit) > 0:
        return against("D7d", "It needs that white Organ's shield to get within its limit.")
    return ()


def _shed(play: Play, species: Species, limit: int) -> Flow[None]:
    kit = play.kit
    while (over := excess(species, limit)) > 0:
        every = list(losses.plus_losses(species))
        safe = [loss for loss in every if not _why_fatal(limit, loss)]

        def why_not(loss: Loss, safe: list[Loss] = safe) -> Reasons:
            return _why_fatal(limit, loss) + _why_spared(kit, safe, loss)

        if least_excess(species, limit) == 0:
            # Everything that can go must go, so the order is no choice.
            loss = next(each for each in safe if not why_not(each))
        else:
            loss = yield from play.choose(
                decider(kit, play.state, species.colour),
                "atrophy",
                "{seat}: the {species} has {over:Organ} too many. Which goes next?",
                [each.option for each in every],
                why_not,
                species=species.name,
                over=over,
            )
        losses.atrophy(play, loss, _MUTAGEN)


@rule("D7g")
def _test_heart(play: Play, species: Species) -> Flow[None]:
    limit = readings.heart_limit(play.kit, play.state, species)
    over, shield = excess(species, limit.organs), readings.shield(species)
    play.state.progress.species = species.name
    play.say(
        species.colour,
        "The {species} has {organs:Organ}, and may keep {allowed}: {verdict}.",
        species=species.name,
        organs=species.all_organs,
        allowed=limit.organs + shield,
        verdict=f"it is {over} over" if over > 0 else "it is safe",
    )
    if limit.rule == "D7f":
        text = "Its haustorium makes it use the {heart}, which is {limit}."
        play.cite("D7f", species.colour, text, heart=limit.heart, limit=limit.organs)
    if shield:
        text = "Its white Organs raise the limit of {limit} by {shield}."
        play.cite("D7d", species.colour, text, limit=limit.organs, shield=shield)
    if over <= 0:
        return
    if least_excess(species, limit.organs) <= 0:
        yield from _shed(play, species, limit.organs)
        return
    while loss := next(losses.plus_losses(species), None):
        losses.atrophy(play, loss, _MUTAGEN)
    play.cite(
        "glossary:atrophy-extinction",
        species.colour,
        "That leaves {basal:Basal Organ}, which is still too many. Losing one is fatal.",
        basal=len(species.basal),
    )
    tableau.go_extinct(play, species, "a mutagen took a Basal Organ")


@rule("D7a")
def _mutagen_roll(play: Play) -> Flow[None]:
    state = play.state
    dice = state.era + 1
    play.say(None, "In Era {era}, {dice} dice set the limit.", era=ERAS[state.era], dice=dice)
    faces = []
    for die in range(1, dice + 1):
        prompt = f"Roll {dice} dice for the mutagen. What does die {die} show?"
        faces.append((yield from decks.roll(play, f"mutagen {die}", prompt)))
        play.say(None, "Die {die} shows {face}.", die=die, face=faces[-1])
    state.progress.heart = max(faces)
    play.cite("A8b", None, "The highest die is everyone's dark heart: {heart}.", heart=max(faces))


def _announce_hearts(play: Play) -> None:
    kit, state = play.kit, play.state
    dark, green = (readings.heart(kit, state, each).organs for each in (False, True))
    text = "The {reservoir} sets the dark heart, the animals' limit, at {limit}."
    play.cite("D7b", None, text, reservoir="Oxygen", limit=dark)
    if GREEN in kit.colours:
        text = "The {reservoir} set the green heart, Green's limit, at {limit}."
        play.cite("D7c", None, text, reservoir="Clouds", limit=green)


@rule("D7")
def mutagen(play: Play) -> Flow[None]:
    state = play.state
    churned = [card for row in ROWS for card in state.display[row][:-1] if card]
    for cards in state.display.values():
        cards[:-1] = [GAP] * (SLOTS - 1)
    state.gone = tuple(sorted((*state.gone, *churned)))
    play.say(
        None,
        "A mutagen strikes. It discards {count:card} from the Display, and tests each Species.",
        count=len(churned),
    )
    yield from decks.refresh(play)
    if play.kit.tooth_and_claw:
        yield from _mutagen_roll(play)
    else:
        _announce_hearts(play)
    yield from neoteny.offer_metamorphosis(play)
    for species in state.in_player_order():
        yield from _test_heart(play, species)


def _irradiate(play: Play, species: Species, colours: tuple[str, ...]) -> Flow[None]:
    among = list(losses.plus_losses(species, colours))
    if not among:
        text = "The {species} has no {colours:or} Plus Organ to lose."
        play.cite("D8c", species.colour, text, species=species.name, colours=colours)
        return
    play.state.progress.species = species.name
    loss = yield from play.choose(
        decider(play.kit, play.state, species.colour),
        "atrophy",
        "{seat}: which {colours:or} Plus Organ does the {species} lose?",
        [each.option for each in among],
        partial(_why_spared, play.kit, among),
        species=species.name,
        colours=colours,
    )
    losses.atrophy(play, loss, _RADIATION)


@rule("D8")
def radiation(play: Play, kind: str) -> Flow[None]:
    kit, state, colours = play.kit, play.state, RADIATION[kind]
    text = "{kind}: each Species loses one {colours:or} Plus Organ."
    play.say(None, text, kind=kind.capitalize(), colours=colours)
    doses: list[tuple[str, ...]] = [colours]
    if kit.planet != "Earth":
        doses = [(colour,) for colour in colours]
        text = "{planet} has no magnetic shield, so a Species loses one of each colour."
        play.cite("K5f", None, text, planet=kit.planet)
    play.cite("D8d", None, "The losses go in player order: {order}.", order=state.order)
    immune = "orange-immunity" in kit.variants and kind == "darwinian radiation"
    for species in state.in_player_order():
        if immune and species.colour == "Orange":
            play.cite("J8a", "Orange", "The {species} is immune to it.", species=species.name)
            continue
        for dose in doses:
            yield from _irradiate(play, species, dose)


def most_crowded(kit: Kit, state: State) -> tuple[list[Species], int]:
    exposed = [s for s in state.in_player_order() if not (kit.alien and s.colour == GREEN)]
    counts = {species: len(state.creeples_of(species)) for species in exposed}
    most = max(counts.values(), default=0)
    return [species for species in exposed if counts[species] == most], most


@rule("D9")
def crowd_disease(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    victims, most = most_crowded(kit, state)
    if most < 2:
        play.say(None, "Crowd disease finds no Species with two Creeples, and kills none.")
        return
    play.say(
        None,
        "Crowd disease strikes the most numerous Species, the {species}. "
        + ("Each loses" if len(victims) > 1 else "It loses")
        + " {dead} of its {most} Creeples: half, rounded down.",
        species=tuple(species.name for species in victims),
        most=most,
        dead=most // 2,
    )
    if kit.alien:
        play.cite("K5d", None, "The plant's Species are not counted.")
    for species in victims:
        state.progress.species = species.name
        for left in range(most // 2, 0, -1):
            creeples = dict.fromkeys(state.creeples_of(species))
            creeple = yield from play.choose(
                decider(kit, state, species.colour),
                "disease",
                "{seat}: the {species} must lose {left} more. Which Creeple dies?",
                [Option(survival.label(each), each, f"biome:{each.biome}") for each in creeples],
                species=species.name,
                left=left,
            )
            survival.kill(state, creeple)
            text = "The {species} on {biome} dies outright, and is Unborn again."
            play.say(species.colour, text, species=species.name, biome=creeple.biome)
            survival.recheck(play)
