"""Nobody is wiped off the map: a last token flees instead."""

from ....core.decisions import named
from ....core.play import Flow, rule
from ..notation import Icon
from ..state import Play, Player
from . import routes
from .advancements import advance
from .routes import Origin


def havens(play: Play, player: Player, origin: Origin, leaving: str | None) -> list[str]:
    """Where an emigrant may go: any Spot in reach that feeds it, or else the nearest."""
    state, reach = play.state, routes.limit(play.kit, player).spots

    def nearest(must_feed: bool) -> list[str]:
        found: list[str] = []
        farthest = reach
        for spot, away in routes.distances(state, origin).items():
            if found and away > farthest:
                break
            empty = spot not in state.migrants and routes.is_home(state, player, spot)
            if empty and not (must_feed and routes.overcrowded(state, player, spot, leaving)):
                found.append(spot)
                farthest = max(farthest, away)
        return sorted(found)

    return nearest(must_feed=True) or nearest(must_feed=False)


@rule("D4b")
def emigrate(play: Play, player: Player, origin: Origin, leaving: str | None) -> Flow[str | None]:
    """Move the Migrant at `leaving`, or a new one, to a haven. None if the map has no room."""
    state = play.state
    spots = havens(play, player, origin, leaving)
    if not spots:
        play.say(player.colour, "The map has no empty Spot for {seat} to flee to.")
        return None
    prompt = "Where does {seat}'s emigrant go? Water, climate and rivals do not stop it."
    spot = yield from play.choose(player.colour, "haven", prompt, named("spot", spots))
    if origin.is_city:
        player.pool -= 1
    else:
        del state.migrants[origin.place]
        state.progress.moved.discard(origin.place)
    state.migrants[spot] = player.colour
    if player is state.active:
        state.progress.moved.add(spot)
    told = "{seat}'s emigrant goes from {origin} to {spot}."
    play.say(player.colour, told, origin=origin.place, spot=spot, **origin.fact)
    if "diaspora-immunity" in play.kit.variants:
        play.cite("D4a", player.colour, "With diaspora immunity on, {seat} gains immunology.")
        yield from advance(play, player, Icon("immunology"))
    return spot


@rule("D4")
def diaspora(play: Play, player: Player, origin: Origin, *, replaced: bool = False) -> Flow[None]:
    """Save a last token. If an attacker takes its Spot, that Spot still counts as filled."""
    told = "That was {seat}'s last token on the map, so it goes into diaspora instead of dying."
    play.say(player.colour, told, **origin.fact)
    if replaced:
        play.cite("F0g", player.colour, "{seat} flees at once, before the Action goes on.")
    leaving = None if origin.is_city or replaced else origin.place
    yield from emigrate(play, player, origin, leaving)
