"""Phase 1, and the Innovation Actions of Era II and later."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Reason, allowed, named
from ....core.play import Flow, rule
from ..state import Play, Player
from ..terms import SLOTS, age_name
from . import actions, barbarians, decks, demography, elders, options, ransack, solitaire
from .actions import Action
from .infrastructure import advance_any, why_no_advance, why_no_oil
from .instincts import ERA_I_ACTIONS
from .revolution import revolt, why_no_revolution


@rule("7.0")
def innovation_phase(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    player, seat = state.active, state.seat
    count = state.progress.actions = player.innovation_number(kit)
    told = "Phase 1: with {units:unit} on the Innovation track, {seat} has {count:action}."
    play.say(seat, told, units=player.innovation, count=count)
    if player.era == 1:
        instincts = [
            each.instinct for name, each in kit.domains.items() if name not in player.brain
        ]
        told = "In Era I each action needs an instinct. {seat} has {instincts} uncovered."
        play.cite("7.1", seat, told, instincts=tuple(dict.fromkeys(instincts)))
    else:
        told = "{seat} is in {age}, where actions need no instinct."
        play.cite("7.2", seat, told, age=age_name(player.era, player.golden))
    yield from solitaire.lose_cards(play)
    if kit.solitaire and _is_idle(play, player):
        yield from solitaire.decline(play, player)
    yield from actions.take_actions(play, MENU)
    yield from barbarians.strike_in_solitaire(play, player, state.this_turn.drawn)


def _is_idle(play: Play, player: Player) -> bool:
    if player.hand or allowed(decks.why_no_deck(play, player)):
        return False
    useful = (action for action in MENU if action.name not in ("baby boom", "revolution"))
    return not any(allowed(actions.why_not(play, player, action)) for action in useful)


@rule("7.2.1")
def _invention(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "{seat} turns to Invention.")
    era = yield from decks.choose_deck(play, player)
    return (yield from decks.draw_as_action(play, player, era))


@rule("7.2.2")
def _education(play: Play, player: Player) -> Flow[bool]:
    return (yield from ransack.ransack(play, player))


def _why_no_stimulation(play: Play, player: Player) -> Iterator[Reason]:
    if not player.rank(play.kit, "information"):
        told = "{who} has no face-up Information card, and so would get no reset."
        yield Reason("7.2.4", told, who=player.colour)
    yield from elders.why_no_reset(play, player)


@rule("7.2.4")
def _stimulation(play: Play, player: Player) -> Flow[bool]:
    rank = player.rank(play.kit, "information")
    told = "Economic Stimulation gives {seat} {rank:Elder Reset}, for Information of that rank."
    play.say(player.colour, told, rank=rank)
    yield from elders.reset(play, player, rank)
    return True


def _why_no_golden_age(play: Play, player: Player) -> list[Reason]:
    seat, stage = player.colour, player.stages["energy"]
    if player.golden or player.era == 1:
        return [Reason("7.2.5", "{who} is not in a dark age.", who=seat)]
    if stage < (needed := play.kit.golden_energy[player.era]):
        told = "Entering {age} needs Energy {needed}, and {who} is at {stage}."
        age = age_name(player.era, True)
        return [Reason("7.2.5", told, age=age, needed=needed, who=seat, stage=stage)]
    return []


@rule("7.2.5")
def _enter_golden_age(play: Play, player: Player) -> Flow[bool]:
    player.golden = True
    play.say(player.colour, "{seat} enters {age}.", age=age_name(player.era, True))
    for slot in SLOTS:
        if cards := named("card", (c for c in player.suppressed if play.kit.cards[c].type == slot)):
            prompt = "Which {slot} card does {seat} turn face-up?"
            card = yield from play.choose(
                player.colour, "restore", prompt, cards, slot=slot.title()
            )
            elders.restore(play, player, card)
    return True


def _why_no_espionage(play: Play, player: Player) -> list[Reason]:
    return options.why_no_rival(play, player, "7.2.7", partial(ransack.why_not_spy, play))


@rule("7.2.7")
def _espionage(play: Play, player: Player) -> Flow[bool]:
    prompt, why_not = "From whose hand does {seat} steal?", partial(ransack.why_not_spy, play)
    victim = yield from options.choose_rival(play, player, "spy", prompt, why_not, "hand")
    yield from ransack.spy_on(play, player, victim)
    return True


def _why_no_cold_war(play: Play, player: Player) -> Iterator[Reason]:
    if not any(rival.face_up for rival in play.state.rivals(player)):
        yield Reason("7.2.8", "No opponent has a face-up Public card.")


@rule("7.2.8")
def _cold_war(play: Play, player: Player) -> Flow[bool]:
    owners = {card: rival for rival in play.state.rivals(player) for card in rival.face_up}
    prompt = "Which Public card does {seat} suppress?"
    card = yield from play.choose(player.colour, "cold war", prompt, named("card", owners))
    told = "{seat} wages a Cold War on {other}'s {card}."
    play.say(player.colour, told, other=owners[card].colour, card=card)
    if not (yield from ransack.blocks(play, owners[card], "Cold War")):
        barbarians.suppress(play, owners[card], card)
    return True


def _driven(play: Play) -> list[str]:
    return [track for track in play.kit.tracks if track != "energy"]


def _why_no_vehicles(play: Play, player: Player) -> Iterator[Reason]:
    yield from why_no_oil(play, player)
    if not any(allowed(why_no_advance(play, player, track)) for track in _driven(play)):
        yield Reason("15.0G", "{who} is at the top of every track but Energy.", who=player.colour)


@rule("15.0G")
def _vehicles(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "With vehicles and oil, {seat} advances any track but Energy.")
    yield from advance_any(play, player, _driven(play))
    return True


@rule("7.2.3")
def _baby_boom(play: Play, player: Player) -> None:
    play.say(player.colour, "{seat} has a Baby Boom.")
    demography.increase_fecundity(play, player)


MENU = (
    *ERA_I_ACTIONS,
    Action("invention", "7.2.1", _invention, decks.why_no_deck, era=2),
    Action("education", "7.2.2", _education, ransack.why_no_ransack, era=2),
    Action("baby boom", "7.2.3", actions.at_once(_baby_boom), demography.why_no_increase, era=2),
    Action("economic stimulation", "7.2.4", _stimulation, _why_no_stimulation, era=2),
    Action("enter golden age", "7.2.5", _enter_golden_age, _why_no_golden_age, era=2),
    Action("revolution", "7.2.6", revolt, why_no_revolution, era=3, for_slaves=False),
    Action("espionage", "7.2.7", _espionage, _why_no_espionage, era=3),
    Action("cold war", "7.2.8", _cold_war, _why_no_cold_war, era=4),
    Action("vehicles", "15.0G", _vehicles, _why_no_vehicles, ability="vehicles"),
)
