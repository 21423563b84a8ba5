"""Starting from a finished game of Bios: Genesis, whose outcome the players describe."""

from functools import partial
from typing import NamedTuple

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Host, Mutation, Species
from ..state import Creeple, Play
from ..terms import ARCHETYPE, GREEN, HERBIVORE, MACROORGANISM, MARINE_ARCHETYPE, ROWS
from . import births, decks, survival, tableau
from .reasons import Reasons, against

LAND, MARINE = "land", "marine"
MOST_ORGANS, MOST_BIONTS = 6, 4
_ROW_OF = {colour: row for row, colours in ROWS.items() for colour in colours}
_DISPLACED = "one of a rival's colour"


class Macroorganism(NamedTuple):
    name: str
    realm: str
    colours: tuple[str, ...]
    rule: str


def _macroorganisms(kit: Kit) -> list[Macroorganism]:
    entries = {key: entry for key, entry in kit.tables["genesis"].items() if key != "source"}
    return [
        Macroorganism(name, realm, tuple(entry["colours"]), section)
        for section, entry in entries.items()
        for realm in (LAND, MARINE)
        for name in entry[realm]
    ]


def _ask(
    play: Play, seat: str, among: list[Macroorganism], others: list[str]
) -> Flow[Macroorganism | str]:
    options: list[Option[Macroorganism | str]] = [Option(m.name, m, rule=m.rule) for m in among]
    return (
        yield from play.choose(
            seat,
            "macroorganism",
            "{seat}: which Macroorganism did you end Bios: Genesis with?",
            [*options, *(Option(name, name) for name in others)],
        )
    )


@rule("C2")
def choose_macroorganisms(play: Play) -> Flow[dict[str, str]]:
    """For each seat that has a Macroorganism, whether it starts on land or in the sea."""
    kit, state = play.kit, play.state
    play.say(None, "Each player says how their game of Bios: Genesis ended.")
    chosen: dict[str, Macroorganism] = {}

    def free(colours: set[str]) -> list[Macroorganism]:
        fitting = [each for each in _macroorganisms(kit) if colours.issuperset(each.colours)]
        return [each for each in fitting if each not in chosen.values()]

    displaced = []
    for seat in kit.seats:
        own = [m for m in _macroorganisms(kit) if seat in m.colours and m not in chosen.values()]
        answer = yield from _ask(play, seat, own, [] if kit.solitaire else [_DISPLACED, "none"])
        if isinstance(answer, Macroorganism):
            chosen[seat] = answer
            text = "{seat} comes from {name}, a {realm} Macroorganism of its colour."
            play.cite(answer.rule, seat, text, name=answer.name, realm=answer.realm)
        elif answer == _DISPLACED:
            displaced.append(seat)
            play.cite("C2h", seat, "{seat} lost its colour to a rival with a higher score.")
    held = set(chosen)
    for seat in displaced:
        answer = yield from _ask(play, seat, free(held), ["none"])
        if isinstance(answer, Macroorganism):
            chosen[seat] = answer
            text = "{seat} comes from {name}, and keeps its {realm} start in another colour."
            play.cite("C2h", seat, text, name=answer.name, realm=answer.realm)
    for seat in kit.seats:
        if seat not in chosen:
            state.players[seat].latecomer = True
            play.cite(
                "C2j", seat, "{seat} has no Macroorganism, and takes only free cards at first."
            )
    return {seat: each.realm for seat, each in chosen.items()}


def _count(play: Play, seat: str, topic: str, what: str, colour: str, most: int) -> Flow[int]:
    return (
        yield from play.choose(
            seat,
            topic,
            "{seat}: how many {colour} {what} did your Macroorganism have?",
            [Option(str(n), n) for n in range(min(most, play.state.cubes[colour]) + 1)],
            colour=colour,
            what=what,
        )
    )


@rule("C2i")
def _whiten(play: Play, species: Species) -> Flow[None]:
    state, seat = play.state, species.colour
    for colour in _ROW_OF:
        if species.basal.count(colour) < 2 or not state.cubes["white"]:
            continue
        prompt = "{seat}: turn two {colour} Basal Organs into one white?"
        options = [Option("convert", True), Option("keep them", False)]
        if (yield from play.choose(seat, "white organ", prompt, options, colour=colour)):
            index = species.basal.index(colour)
            species.basal = tuple(
                sorted((*species.basal[:index], *species.basal[index + 2 :], "white"))
            )
            tableau.return_cubes(state, [colour] * 2)
            tableau.take_cubes(state, ["white"])
            play.say(
                seat,
                "Two {colour} Organs of the {species} become one white.",
                colour=colour,
                species=species.name,
            )


@rule("C2f")
def _start_on_land(play: Play, species: Species) -> Flow[None]:
    kit, state, seat = play.kit, play.state, species.colour
    tableau.fossilise(state, seat, [MACROORGANISM])
    play.say(seat, "{seat}'s Macroorganism card is a fossil, and its Organs and Bionts live on.")
    for colour in _ROW_OF:
        count = yield from _count(play, seat, "organs", "Organ cubes", colour, MOST_ORGANS)
        tableau.take_cubes(state, [colour] * count)
        species.basal = tuple(sorted((*species.basal, *[colour] * count)))
        text = "The {species} starts with {count} {colour} among its Basal Organs."
        play.say(seat, text, species=species.name, count=count, colour=colour)
    yield from _whiten(play, species)
    for colour, row in _ROW_OF.items():
        for _ in range((yield from _count(play, seat, "bionts", "Bionts", colour, MOST_BIONTS))):
            pool = [card for card in state.piles[row] if kit.mutations[card].colour == colour]
            prompt = f"Which {colour} Mutation does {seat} draw for a Biont?"
            card = yield from decks.deal(play, row, pool, prompt)
            tableau.take_cubes(state, [colour])
            species.mutations += (Mutation(card, organs=(colour,)),)
            text = "A {colour} Biont gives the {species} {card}, with one Plus Organ."
            play.say(seat, text, colour=colour, species=species.name, card=card)


def _why_no_sea(play: Play, biome: str) -> Reasons:
    if play.kit.printed[biome] != "sea":
        return against("C2g", "A marine Macroorganism starts in a sea hex.")
    elif resident := play.state.at(biome, HERBIVORE):
        return against("C2g", "The {name} has started there.", name=resident.name)
    return ()


@rule("C2g")
def _start_at_sea(play: Play, seat: str) -> Flow[None]:
    state = play.state
    biome = yield from play.choose(
        seat,
        "start",
        "{seat}: in which sea does your swimmer start?",
        named("biome", state.world.hexes),
        partial(_why_no_sea, play),
    )
    swimmer = Species(seat, "swimmer", play.kit.creeples[seat]["swimmer"] - 1, MARINE_ARCHETYPE)
    state.add_species(swimmer)
    state.players[seat].has_lived = True
    survival.put(state, Creeple(biome, HERBIVORE, swimmer.name))
    text = "The {species} starts on {biome}, on the marine side of its Archetype card."
    play.say(seat, text, species=swimmer.name, biome=biome)


@rule("C3a")
def _start_alone(play: Play, seat: str) -> Flow[None]:
    """A game with a plant has no start hex, and at first no food at sea."""
    state = play.state
    play.say(seat, "{seat} won Bios: Genesis alone, and goes on as an Archetype on land.")
    if seat != GREEN:
        dome = births.new_archetype(play.kit, seat)
        state.add_species(dome)
        state.players[seat].has_lived = True
        yield from births.place_first(play, dome, "start")


@rule("C2k")
def _share_hosts(play: Play, seat: str) -> Flow[None]:
    state = play.state
    [host] = state.species_of(seat)
    for rival in play.kit.seats:
        prompt = "{seat}: did {rival} have an endosymbiont in your Macroorganism?"
        options = [Option("no", False), Option("yes", True)]
        if rival != seat and (
            yield from play.choose(seat, "endosymbiont", prompt, options, rival=rival)
        ):
            [guest] = state.species_of(rival)
            host.unborn -= 1
            guest.hosts += (Host(ARCHETYPE, host.name),)
            text = "The {species} holds a Creeple of the {species_host} as its host."
            play.say(rival, text, species=guest.name, species_host=host.name)


def inherit(play: Play, heirs: dict[str, str]) -> Flow[None]:
    for seat, realm in heirs.items():
        if play.kit.alien:
            yield from _start_alone(play, seat)
        elif realm == MARINE:
            yield from _start_at_sea(play, seat)
        if realm == LAND:
            yield from _start_on_land(play, play.state.species_of(seat)[0])
    for seat in heirs:
        yield from _share_hosts(play, seat)
