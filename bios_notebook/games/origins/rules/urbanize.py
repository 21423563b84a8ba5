"""Turning a Migrant into a City."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..board import Board, Resource
from ..kit import Kit
from ..notation import Icon
from ..state import City, Play, Player, State
from ..terms import ANIMALS, MINERALS, PLANTS, RESOURCES, spoken
from .chaos import act_of_god
from .losses import Losses, lift, lose_cities

KINDS = {
    "domesticate": ANIMALS,
    "cultivate": PLANTS,
    "prospect": ("luxury", *MINERALS),
    "prospect luxury": ("luxury",),
    "prospect metal": MINERALS,
}


class Site(NamedTuple):
    hex: str
    resource: Resource

    def __str__(self) -> str:
        return f"{self.resource.name} in {self.hex}"


def why_uninhabitable(kit: Kit, state: State, player: Player, name: str) -> Iterator[Reason]:
    terrain = state.terrain(name)
    if kit.yrr:
        if not state.board.hexes[name].littoral:
            told = (
                "In the Yrr world only shelf and arctic Hexes have Resources, and {hex} is neither."
            )
            yield Reason("C4b", told, hex=name)
    elif player.merfolk:
        if terrain not in ("ocean", "sea"):
            yield Reason(
                "C3d", "Merfolk build in ocean or under a sea chit; {hex} is dry.", hex=name
            )
    elif terrain == "ocean":
        yield Reason("B3i", "{hex} is permanent ocean, where landfolk cannot build.", hex=name)
    elif terrain:
        told = "{hex} lies under {terrain}, and no technology makes that Habitable for a City."
        yield Reason("glossary:habitable", told, hex=name, terrain=terrain)


def why_unusable(kit: Kit, state: State, player: Player, site: Site) -> Iterator[Reason]:
    """What keeps the player from this Resource, wherever their Migrants stand."""
    yield from why_uninhabitable(kit, state, player, site.hex)
    city, needs = state.cities.get(site.hex), site.resource.needs
    if city and city.owner != player.colour:
        told = "A Hex holds one City, and {owner} has one in {hex}."
        yield Reason("G7", told, owner=city.owner, hex=site.hex)
    if needs and player.stages[needs.kind] < needs.stage:
        yield Reason(
            "B3f",
            "Prospecting {resource} takes {track} {stage}, and {who} has {has}.",
            resource=site.resource.name,
            track=spoken(needs.kind),
            stage=needs.stage,
            who=player.colour,
            has=player.stages[needs.kind],
        )


def occupied(state: State, player: Player) -> list[str]:
    hexes = set(state.cities_of(player))
    for spot in state.migrants_of(player):
        hexes.update(state.board.touching[spot])
    return sorted(hexes)


@lru_cache(maxsize=32)
def _sites_by_hex(board: Board, kinds: tuple[str, ...]) -> dict[str, list[Site]]:
    return {
        name: [Site(name, resource) for resource in each.resources if resource.kind in kinds]
        for name, each in board.hexes.items()
    }


def sites(state: State, hexes: list[str], icon: Icon | None = None) -> list[Site]:
    by_hex = _sites_by_hex(state.board, KINDS[icon.verb] if icon else RESOURCES)
    return [site for name in hexes for site in by_hex[name]]


def why_not_urbanize(play: Play, player: Player, icon: Icon) -> Iterator[Reason]:
    state = play.state
    near = sites(state, occupied(state, player), icon)
    if not near:
        told = "No Hex that {who} occupies has {kinds:or}. Spread to a corner of one that does."
        yield Reason(icon.rule, told, who=player.colour, kinds=KINDS[icon.verb])
        return
    firsts = []
    for site in near:
        if not (reason := next(why_unusable(play.kit, state, player, site), None)):
            return
        firsts.append(reason)
    yield from {reason.text: reason for reason in firsts}.values()


@rule("G7")
def urbanize(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    state = play.state
    held = occupied(state, player)
    near = sites(state, held, icon)

    def why_not(site: Site) -> Iterator[Reason]:
        if site.resource.kind not in KINDS[icon.verb]:
            told = "This Action takes {kinds:or}, and {resource} counts as {kind}."
            name, kind = site.resource.name, site.resource.kind
            yield Reason(icon.rule, told, kinds=KINDS[icon.verb], resource=name, kind=kind)
        if site.hex not in held:
            told = "{who} has no Migrant on a corner of {hex}."
            yield Reason("G5c", told, who=player.colour, hex=site.hex)
        yield from why_unusable(play.kit, state, player, site)

    def options(among: "list[Site]") -> "list[Option[Site]]":
        return [Option(str(site), site, f"hex:{site.hex}", icon.rule) for site in among]

    site = yield from play.choose(
        player.colour,
        "site",
        "On which Resource does {seat} build a City?",
        options(near),
        why_not,
        lambda: options([s for s in sites(state, list(state.board.hexes)) if s not in near]),
    )
    if site.hex in state.cities:
        _reurbanize(play, player, site)
    else:
        yield from _found_city(play, player, site, icon)
    return True


def _reurbanize(play: Play, player: Player, site: Site) -> None:
    before = play.state.cities[site.hex].resource
    play.state.cities[site.hex] = City(player.colour, site.resource.name)
    told = "{seat}'s City in {hex} moves from {before} to {resource}, using no Migrant."
    again = "{seat} urbanizes the {resource} in {hex} again, using no Migrant."
    told = again if before == site.resource.name else told
    play.say(player.colour, told, hex=site.hex, before=before, resource=site.resource.name)


def _found_city(play: Play, player: Player, site: Site, icon: Icon) -> Flow[None]:
    state, seat, losses = play.state, player.colour, Losses()
    if not player.cuboids:
        yield from _free_a_cuboid(play, player, losses)
    corners = [s for s in state.migrants_of(player) if s in state.board.corners[site.hex]]
    # A Refugee's figure can have come from this very Hex, when the pool was empty.
    if corners:
        prompt = "Which of {seat}'s Migrants becomes the City in {hex}?"
        spot = yield from play.choose(seat, "settler", prompt, named("spot", corners), hex=site.hex)
        lift(state, spot)
        fate = "{seat}'s Migrant on {spot} settles down, and its figure returns to the pool."
    else:
        spot, fate = "", "{seat}'s settlers have already given up their figure."
    player.cuboids -= 1
    state.cities[site.hex] = City(seat, site.resource.name)
    state.progress.founded.add(site.hex)
    play.cite(
        icon.rule,
        seat,
        "{seat} builds a City on the {resource} ({kind}) in {hex}, for Urbanization {count}.",
        resource=site.resource.name,
        kind=site.resource.kind,
        hex=site.hex,
        count=state.urbanization(player),
    )
    play.cite("G5c", seat, fate, spot=spot)
    yield from act_of_god(play, player, losses)


@rule("B9c")
def _free_a_cuboid(play: Play, player: Player, losses: Losses) -> Flow[None]:
    told = "All {count} of {seat}'s cuboids are on the map, so an old City must give up its own."
    play.say(player.colour, told, count=play.kit.supply.cities)
    yield from lose_cities(play, player, 1, losses)
