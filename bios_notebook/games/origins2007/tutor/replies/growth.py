"""How do I get an Elder, a Metropolis or the next era?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason, allowed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ... import odds
from ...cards import Card
from ...kit import Kit
from ...notation import Icon
from ...rules import acculturation, actions, sieges
from ...rules.brain import WERNICKE
from ...rules.hand import why_not_left
from ...rules.instincts import ERA_I_ACTIONS
from ...rules.metropolises import why_no_urbanization
from ...rules.population import MENU
from ...rules.ransack import why_not_ransack
from ...rules.terrain import why_no_site
from ...state import Play, Player, State
from ...terms import age_name
from ..trials import Trial
from ..wording import IDLE

_ACTIONS = {action.name: action for action in (*ERA_I_ACTIONS, *MENU)}
_ATTEMPTS = ("animal", "crop", "resource")


def _playable(kit: Kit, player: Player, card: Card) -> tuple[Icon, ...]:
    return card.left * allowed(why_not_left(kit, player, card)) + card.right


def _sources(play: Play, player: Player, *kinds: str) -> str:
    """The cards in the player's hand or open to a ransack on which such an icon can be played."""
    kit = play.kit
    # The asker's own hand is backs too while the table is being passed on.
    places = {card: "in hand" for card in player.hand if card in kit.cards}
    for rival in play.state.rivals(player):
        if allowed(why_not_ransack(play, player, rival.colour)):
            places[rival.discards[-1]] = f"on {rival.colour}'s discards"
    found = few(
        f'"{card}" {place}'
        for card, place in places.items()
        if any(icon.kind in kinds for icon in _playable(kit, player, kit.cards[card]))
    )
    told = "{who} could play it from {cards:or}." if found else "No card in reach offers it now."
    return Reason("", told, who=player.colour, cards=found).text


def _why_not(play: Play, player: Player, name: str) -> Reason | None:
    """What bars an action, given enough actions to pay for it."""
    action = _ACTIONS[name]
    play.state.progress.actions = action.price(play)
    return next(actions.why_not(play, player, action), None)


def _elders(play: Play, player: Player) -> Iterator[Reason]:
    room, cities = play.state.elder_room(player), len(play.state.metropolises_of(player))
    told = "{who} has {elders:Elder}. With {cities:Metropolis|Metropolises} the limit is {limit}"
    told += ", so there is room for {room} more." if room else ", so a Metropolis must come first."
    who, elders = player.colour, player.elders
    yield Reason("9.3G", told, who=who, elders=elders, cities=cities, limit=cities + 1, room=room)
    if room:
        yield line("9.3G", "Play an Elder Gain icon.", _sources(play, player, "elder gain"))
        barred = next(acculturation.why_no_acculturation(play, player), None)
        told = "Acculturation, in Phase 5, takes a rival's Elder."
        if play.kit.solitaire:
            told = "Acculturation, in Phase 5, brings neutral Elders."
        yield line(barred.rule if barred else "11.0.1", told, _verdict(barred))
    if player.consumers:
        told = "An Elder Reset makes a consumer a producer again, and {who} has {count:consumer}."
        yield Reason("9.3F", told, who=who, count=len(player.consumers))


def _verdict(barred: Reason | None) -> str:
    return f"Not now: {barred.text}" if barred else "It is possible as things stand."


def _wild(kit: Kit, state: State, player: Player) -> dict[str, odds.Odds]:
    """The hexes where a Domestication would found a Metropolis, the likeliest first."""
    found = {
        name: odds.domestication(kit, state, player, name)
        for name in sorted(state.hexes_of(kit, player))
        if kit.map.hexes[name].symbol
        and name not in (*state.metropolises, *state.extinct)
        and allowed(why_no_site(kit, state, player, name))
    }
    return dict(sorted(found.items(), key=lambda item: -item[1].good))


def _metropolises(play: Play, player: Player) -> Iterator[Reason]:
    kit, state, who = play.kit, play.state, player.colour
    if player.master:
        told = (
            "A slave owns no Metropolis. A Barbarian Raid on {master}, or their Chaos, frees {who}."
        )
        yield Reason("14.2G", told, master=player.master, who=who)
        return
    chances = few(
        (f"{name} {roll.good} in 6" for name, roll in _wild(kit, state, player).items()), 3
    )
    told = "Domestication founds a Metropolis, and costs one of {who}'s {producers:producer}. "
    if not player.producers:
        told = "Domestication founds a Metropolis, but costs a producer, and {who} has none. "
    if chances:
        told += "Before any card's modifier, the chances are: {chances}."
    else:
        told += "A Migrant must first reach a free, habitable hex with a symbol."
    yield Reason("9.5", told, who=who, producers=len(player.producers), chances=chances)
    icon = "An attempt takes an animal, crop or resource icon."
    yield line("9.5", icon, _sources(play, player, *_ATTEMPTS))
    if allowed(actions.why_not_on_menu(play, player, _ACTIONS["naturalist"])):
        told = "The Naturalist action tries a plant or an animal with no card."
        yield line("7.1.7", told, _verdict(_why_not(play, player, "naturalist")))
    if allowed(actions.why_not_on_menu(play, player, _ACTIONS["urbanization"])):
        cost = _ACTIONS["urbanization"].price(play)
        told = f"Urbanization needs no roll, but takes {cost} Population Actions"
        told += f" of the {player.population_number(kit) + len(player.producers)} {who} can raise."
        barred = list(why_no_urbanization(play, player))
        yield line("11.0.3", told, _verdict(barred[0]) if barred else "")
    for name in sieges.besieged(kit, state, player)[:1]:
        mine, theirs = map(str, sieges.strengths(kit, state, player, name))
        told = "A siege takes {hex} only with the greater strength. It is {mine} against {theirs}."
        yield Reason("12.0A", told, hex=name, mine=mine, theirs=theirs)


def _era(play: Play, player: Player) -> Iterator[Reason]:
    kit, who = play.kit, player.colour
    if player.era == 1:
        titles = tuple(kit.domains[domain].title for domain in player.brain)
        told = "Era II begins when the brain is clear. Encephalization must still uncover {titles}."
        told += " Locution can clear Wernicke's area, at the price of Chaos." * (
            WERNICKE in player.brain
        )
        yield Reason("9.4A", told, titles=titles)
        return
    ahead = age_name(player.era + 1, False)
    ahead += ", which ends the game" * (player.era + 1 == kit.final_era)
    if player.golden:
        told = "{who} is in a golden age. Only Chaos, from a failed Stability Roll, leads to {age}."
        yield Reason("10.0E", told, who=who, age=ahead)
    else:
        told = "Enter Golden Age first: it needs Energy {needed}, and {who} is at {stage}. "
        told += "Chaos in that age then leads to {age}."
        needed, stage = kit.golden_energy[player.era], player.stages["energy"]
        yield Reason("7.2.5", told, needed=needed, who=who, stage=stage, age=ahead)


def growth(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    if state.ended or state.active.era == kit.final_era:
        return Reply([Reason("17.0", "The game is ending, and no further action is taken.")])
    trial = Trial(kit, state, seat)
    play, player = trial.play, trial.player
    lines = [*_elders(play, player), *_metropolises(play, player), *_era(play, player)]
    return Reply(lines, [] if player.master else ids("hex", _wild(kit, trial.state, player)))
