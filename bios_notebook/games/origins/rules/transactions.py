"""Trade, preach, war and enslave."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..notation import Icon
from ..state import City, Play, Player
from . import routes
from .chaos import act_of_god, act_of_man, chaos
from .departures import is_fresh
from .losses import Losses, destroy_city, destroy_migrant, lift, raze, refugee
from .negotiation import negotiate
from .routes import Origin, Route
from .spread import arrive, choose_figure, describe_route, note_blitzkrieg, refusing, tries_again
from .targets import Prospects, Target, armor, strength

_MORALITY = {"enslave": "J4a", "preach": "J4b", "war": "J4c"}
_METHODS = [Option("send a Migrant", False), Option("bomb", True)]


class Party(NamedTuple):
    """The Migrant that makes a transaction: a new one, or the one standing at the origin."""

    player: Player
    origin: Origin
    new: bool
    route: Route


def why_not_transact(play: Play, player: Player, icon: Icon) -> Iterator[Reason]:
    prospects = Prospects(play, player, icon.verb)
    if not any(allowed(prospects.why_not(target)) for target in prospects.targets):
        firsts = [next(prospects.why_not(target)) for target in prospects.targets]
        near = {reason.text: reason for reason in firsts if reason.rule != "J3"}
        yield from near.values()
        if any(reason.rule == "J3" for reason in firsts):
            told = "{who} has no open route to any {other}rival token, within {cause}."
            other, cause = "other " if near else "", routes.limit(play.kit, player).cause
            yield Reason("J3", told, who=player.colour, other=other, cause=cause)


def _choose_target(play: Play, player: Player, verb: str, prospects: Prospects) -> Flow[Target]:
    compelled = play.kit.cooperative and prospects.has_sure_win

    def why_not(target: Target) -> Iterator[Reason]:
        yield from prospects.why_not(target)
        if compelled and not prospects.is_sure_win(target):
            yield Reason("C9d", "Xenophobia demands a target that is sure to fall.")

    options = prospects.options()
    return (
        yield from play.choose(
            player.colour,
            verb,
            "Which rival token is the target of {seat}'s {verb} Action?",
            [option for option in options if allowed(why_not(option.value))],
            why_not,
            lambda: options,
            verb=verb,
        )
    )


def _choose_party(
    play: Play, player: Player, verb: str, prospects: Prospects, target: Target
) -> Flow[Party]:
    state = play.state
    unstoppable = play.kit.cooperative and verb != "trade" and prospects.is_sure_win(target)

    def why_not(origin: Origin) -> Iterator[Reason]:
        yield from prospects.why_not_origin(origin, target)
        route = prospects.route(origin, target)
        if unstoppable and route and route.rivals and not prospects.can_bomb(target):
            yield Reason("C9d", "Xenophobia demands a route that nobody can bar.")

    origin = yield from play.choose(
        player.colour,
        "base",
        "From where does {seat} set out for the {target}?",
        [option for option in prospects.origins if allowed(why_not(option.value))],
        why_not,
        lambda: prospects.origins,
        target=str(target),
    )

    route = prospects.route(origin, target)
    assert route

    def why_not_figure(new: bool) -> Iterator[Reason]:
        if not new and is_fresh(state, origin) and route.path:
            yield Reason("G5b", "This Migrant has already moved this turn.")
        if not new and verb == "trade" and state.tokens(player) == 1:
            yield Reason("D4a", "A trader is expended, and this is the last token on the map.")

    new = yield from choose_figure(play, player, origin, why_not_figure)
    return Party(player, origin, new, route)


@rule("J3")
def transact(play: Play, player: Player, icon: Icon) -> Flow[bool]:
    refused: frozenset[str] = frozenset()
    while True:
        prospects = Prospects(play, player, icon.verb, refused)
        if not any(allowed(prospects.why_not(target)) for target in prospects.targets):
            play.say(player.colour, "{seat} has no other target, so the Action lapses.")
            return False
        if refused and not (yield from tries_again(play, player)):
            return False
        target = yield from _choose_target(play, player, icon.verb, prospects)
        if (yield from _bombs(play, player, prospects, target)):
            yield from bomb(play, player, target)
            return True
        party = yield from _choose_party(play, player, icon.verb, prospects, target)
        if refused_by := (yield from refusing(play, player, party.route)):
            refused |= {refused_by}
            continue
        _set_out(play, party, target)
        yield from _RESOLVE[icon.verb](play, party, target)
        return True


def _bombs(play: Play, player: Player, prospects: Prospects, target: Target) -> Flow[bool]:
    if not prospects.can_bomb(target):
        return False

    def why_not(bombs: bool) -> Iterator[Reason]:
        if not bombs:
            yield from prospects.why_not_march(target)
            if play.kit.cooperative and prospects.lead(target) <= 0:
                yield Reason("C9d", "Xenophobia demands the attack that is sure to win.")

    prompt = "How does {seat} attack the {target}?"
    return (
        yield from play.choose(
            player.colour, "method", prompt, _METHODS, why_not, target=str(target)
        )
    )


def _set_out(play: Play, party: Party, target: Target) -> None:
    player, origin = party.player, party.origin
    play.say(
        player.colour,
        "{seat} sends {figure} from {origin} to the {target}.",
        figure="a new Migrant" if party.new else "the Migrant",
        origin=origin.place,
        target=str(target),
        spot_route=party.route.path,
        **origin.fact,
    )
    note_blitzkrieg(play, player, origin)
    describe_route(play, player, origin, party.route)
    if party.new and not player.pool:
        told = "{seat}'s pool is empty, so this Migrant lasts only as long as the transaction."
        play.cite("B9a", player.colour, told)


def _spend(play: Play, party: Party) -> None:
    if not party.new:
        lift(play.state, party.origin.place)


@rule("J3a")
def trade(play: Play, party: Party, target: Target) -> Flow[None]:
    player, partner = party.player, play.state.players[target.owner]
    _spend(play, party)
    told = "{seat} trades with {partner}, who cannot refuse. The trader goes to the pool."
    play.say(player.colour, told, partner=partner.colour)
    yield from negotiate(play, player, partner)
    yield from negotiate(play, partner, player)


def _compare(play: Play, player: Player, target: Target, verb: str, told: str) -> int:
    """Announce an attack with both strengths, and return the attacker's lead."""
    state = play.state
    mine, theirs = (strength(state, p, verb) for p in (player, state.players[target.owner]))
    play.say(player.colour, told, target=str(target), mine=mine, theirs=theirs, **target.token.fact)
    return mine - theirs


def _overrun(play: Play, party: Party, target: Target) -> Flow[Losses]:
    """Take the target's place, and return what its owner has lost."""
    losses = Losses()
    if target.token.is_city:
        yield from _capture(play, party, target.token.place, losses)
    else:
        # The attacker has left its Spot by the time a last token looks for room to flee.
        _spend(play, party)
        yield from destroy_migrant(play, target.token.place, losses, replaced=True)
        _occupy(play, party, target.token.place)
    return losses


def _capture(play: Play, party: Party, name: str, losses: Losses) -> Flow[None]:
    state, player = play.state, party.player
    resource = state.cities[name].resource
    owner = raze(play, name)
    _spend(play, party)
    player.cuboids -= 1
    state.cities[name] = City(player.colour, resource)
    state.progress.founded.add(name)
    told = "{seat} spends the Migrant and takes over the {resource} in {hex}: Urbanization {count}."
    play.say(player.colour, told, resource=resource, hex=name, count=state.urbanization(player))
    yield from refugee(play, owner, name, losses)


def _occupy(play: Play, party: Party, spot: str) -> None:
    state, player = play.state, party.player
    if spot in state.migrants:
        # The loser was a last token, with nowhere on the map to flee to.
        play.say(player.colour, "{seat} finds no room on {spot}.", spot=spot)
    elif not player.pool:
        play.cite("B9a", player.colour, "{seat} has no figure to leave on {spot}.", spot=spot)
    elif not routes.is_home(state, player, spot) and state.tokens(player):
        told = "{seat}'s Migrant cannot live on {spot}, and returns to the pool without Chaos."
        play.cite("C4c", player.colour, told, spot=spot)
    else:
        player.pool -= 1
        arrive(state, player, spot)
        play.say(player.colour, "{seat}'s Migrant takes over {spot}.", spot=spot)


@rule("J3b")
def preach(play: Play, party: Party, target: Target) -> Flow[None]:
    told = "{seat} converts the {target}, with Mysticism {mine} against {theirs}."
    _compare(play, party.player, target, "preach", told)
    losses = yield from _overrun(play, party, target)
    yield from act_of_god(play, play.state.players[target.owner], losses)


@rule("J3d")
def enslave(play: Play, party: Party, target: Target) -> Flow[None]:
    told = "{seat} enslaves the {target}, with Urbanization {mine} against {theirs}."
    _compare(play, party.player, target, "enslave", told)
    losses = yield from _overrun(play, party, target)
    yield from act_of_man(play, play.state.players[target.owner], losses)


@rule("J3c")
def war(play: Play, party: Party, target: Target) -> Flow[None]:
    attacker, defender = party.player, play.state.players[target.owner]
    told = "{seat} makes war on the {target}, with metallurgy {mine} against {theirs}."
    lead = _compare(play, attacker, target, "war", told)
    if edge := armor(play.state, attacker, defender):
        lead, armored = edge, attacker if edge > 0 else defender
        play.cite("C6g", armored.colour, "In Epoch I, {seat}'s armor wins the tie.")
    if lead > 0:
        yield from act_of_man(play, defender, (yield from _overrun(play, party, target)))
        return
    mine, theirs = Losses(), Losses()
    if party.new:
        mine = Losses(tokens=1, fallen=min(attacker.pool, 1))
        play.say(attacker.colour, "{seat}'s new Migrant is destroyed in the attack.")
    else:
        yield from destroy_migrant(play, party.origin.place, mine)
    if lead == 0:
        yield from destroy_migrant(play, target.token.place, theirs)
    yield from act_of_man(play, attacker, mine)
    if lead == 0:
        yield from act_of_man(play, defender, theirs)


@rule("J3c")
def bomb(play: Play, player: Player, target: Target) -> Flow[None]:
    token, losses = target.token, Losses()
    play.say(
        player.colour,
        "With maritime {maritime} and energy {energy}, {seat} bombs the {target}.",
        maritime=player.stages["maritime"],
        energy=player.stages["energy"],
        target=str(target),
        **token.fact,
    )
    yield from (destroy_city if token.is_city else destroy_migrant)(play, token.place, losses)
    yield from act_of_man(play, play.state.players[target.owner], losses)


def morality(play: Play, player: Player, verb: str, philosophy: str) -> Flow[None]:
    space = play.kit.philosophy[philosophy]
    if space.condemns == verb:
        told = "The Philosophy on {space} condemns {seat}'s {verb} Action."
        play.cite(_MORALITY[verb], player.colour, told, space=space.name, verb=verb)
        yield from chaos(play, player, 1)


_RESOLVE = {"trade": trade, "preach": preach, "war": war, "enslave": enslave}
