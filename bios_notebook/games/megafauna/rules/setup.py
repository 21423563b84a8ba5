"""Setting up the world, the players and the decks."""

from ....core.cratons import CENTRE
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Creeple, Play, Player, State
from ..terms import ERAS, HERBIVORE, TURNS_IN_AN_ERA
from ..world import Placed, world_of
from . import alien_setup, births, decks, genesis, readings, survival


def unboxed(kit: Kit) -> State:
    """Every disk waits in a Reservoir, and the cratons lie in their historical order."""
    latitude = kit.tables["setup"]["latitude"]
    state = State(
        players={colour: Player(colour) for colour in kit.colours},
        seat=kit.seats[0],
        order=kit.colours,
        piles=dict(kit.piles),
        cubes=dict(kit.cubes),
        world=world_of(tuple((Placed(name, latitude),) for name in kit.cratons)),
        oxygen=kit.disks["green"],
        clouds=kit.disks["white"],
        carbon=kit.disks["black"],
    )
    state.strip = "" if kit.tooth_and_claw else "Eden"
    return state


@rule("C1f")
def _lay_cratons(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    historical = "historical-order" in kit.variants
    how = "their historical order" if historical else "a random order"
    play.say(None, "{count} cratons go in a row, in {how}.", count=len(kit.cratons), how=how)
    for place in range(0 if historical else len(kit.cratons)):
        waiting = {landmass[0].craton: landmass for landmass in state.landmasses[place:]}
        prompt = "Which craton lies furthest west, at the left of the row?"
        if place:
            prompt = f"Which craton lies just east of {state.landmasses[place - 1][0].craton}?"
        name = yield from play.draw("cratons", prompt, list(waiting))
        state.landmasses = (*state.landmasses[:place], waiting.pop(name), *waiting.values())
        play.say(None, "{craton} is number {place} from the west.", craton=name, place=place + 1)
    if not kit.tooth_and_claw:
        text = "Each has a Latitude Dice, which starts at {latitude}."
        play.cite("C1g", None, text, latitude=kit.tables["setup"]["latitude"])


def _lay_disks(play: Play) -> None:
    kit, state = play.kit, play.state
    blooms = tuple(f"{craton} south shelf" for craton in kit.cratons)
    shelves = (*(f"{craton} north shelf" for craton in kit.cratons), *blooms)
    state.disks = dict.fromkeys(shelves, "black")
    state.blooms = frozenset(blooms)
    state.carbon, state.oxygen = state.carbon - len(shelves), state.oxygen - len(blooms)
    text = "Each north and south shelf gets a black disk, and each south shelf a bloom on top."
    play.cite("C1h", None, text, biome=shelves)
    centres = {f"{name} {CENTRE}": disk for name, disk in kit.tables["setup"]["centres"].items()}
    state.disks |= centres
    state.carbon -= list(centres.values()).count("black")
    state.clouds -= list(centres.values()).count("white")
    text = "Siberia's centre gets a mountain, and each other centre a white disk."
    play.cite("C1i", None, text, biome=tuple(centres))
    state.vapour = state.clouds - kit.tables["setup"]["clouds"]
    state.clouds -= state.vapour
    play.cite(
        "C1k",
        None,
        "The other disks fill the Reservoirs. Oxygen is at {percent}%, the albedo is {albedo}, "
        "and the Atmosphere holds {carbon} black and {vapour} white.",
        percent=readings.oxygen(kit, state).percent,
        albedo=readings.clouds(kit, state).albedo,
        carbon=state.carbon,
        vapour=state.vapour,
    )
    state.strip = readings.atmosphere(kit, state).strip
    play.cite("C1j", None, "The latitude strip is {strip}.", strip=state.strip)


def _seat_players(play: Play) -> None:
    kit, state = play.kit, play.state
    for seat in kit.seats:
        text = "{seat} takes its Creeples and its Archetype card, with Skeletal Number {number}."
        play.cite("C1c", seat, text, number=kit.skeletal[seat])
    if not kit.tooth_and_claw:
        state.medea = min(kit.seats, key=kit.skeletal.__getitem__)
        section = "K6a" if kit.solitaire else "L1a" if kit.plant_vs_animal else "C1d"
        text = "{seat} takes the Medea card"
        play.cite(
            section,
            state.medea,
            text + (", having the lowest Skeletal Number." if section == "C1d" else "."),
        )


def _start_archetype(play: Play, colour: str) -> None:
    kit, state = play.kit, play.state
    dome = births.new_archetype(kit, colour)
    start = next(craton.start for craton in kit.cratons.values() if craton.home == colour)
    dome.unborn -= 1
    state.add_species(dome)
    state.players[colour].has_lived = True
    survival.put(state, Creeple(start, HERBIVORE, dome.name))
    text = "The {species} starts as the Herbivore on {biome}."
    play.cite("C1l", colour, text, species=dome.name, biome=start)


@rule("C1b")
def _deal(play: Play) -> Flow[None]:
    play.say(
        None, "The Mutations form a metabolic and a Darwin deck, and the four tools lie ready."
    )
    text = "{count} of the ET event cards will make up Era {era}."
    play.cite("C1m", None, text, count=TURNS_IN_AN_ERA, era=ERAS[1])
    if not play.kit.tooth_and_claw:
        play.cite("C1n", None, "The too hot, goldilocks and too cold decks are shuffled.")
    yield from _lay_display(play)


@rule("C1o")
def _lay_display(play: Play) -> Flow[None]:
    play.say(None, "Each deck deals a row of four cards, and shows a fifth on its top.")
    for row in play.state.display:
        yield from decks.fill_row(play, row)


def _announce(play: Play) -> None:
    kit = play.kit
    if kit.tooth_and_claw:
        play.cite("A8", None, "It leaves out the climate, the moving cratons, sizes and Medea.")
        play.cite("A8e", None, "No disk is used, so each hex stays as it is printed.")
        play.cite("A8f", None, "Every Latitude is humid, which favours green Organs.")
    if "long-game" in kit.variants:
        play.cite("A6a", None, "It goes on into Era III, until the comet strikes.")
    if not kit.variants.isdisjoint(("orange-immunity", "free-growth", "black-metamorphosis")):
        play.cite("J8", None, "Apomorphies are in play.")


@rule("C1a")
def setup_phase(play: Play) -> Flow[None]:
    kit = play.kit
    game = "tooth and claw" if kit.tooth_and_claw else "full Achterbahn"
    play.say(None, "This is the {game} game, on {planet}.", game=game, planet=kit.planet)
    _announce(play)
    _seat_players(play)
    yield from _lay_cratons(play)
    if kit.alien:
        yield from alien_setup.prepare(play)
    elif not kit.tooth_and_claw:
        _lay_disks(play)
    heirs = (
        (yield from genesis.choose_macroorganisms(play)) if "from-genesis" in kit.variants else {}
    )
    for colour in kit.seats:
        if not (kit.alien or heirs.get(colour) == genesis.MARINE):
            _start_archetype(play, colour)
    if not kit.tooth_and_claw:
        play.cite("C1e", None, "Every Species starts at size 1.")
    yield from genesis.inherit(play, heirs)
    yield from _deal(play)
