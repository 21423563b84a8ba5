"""Phase 4: the Stability Roll, and Chaos."""

from ....core.decisions import Option, allowed
from ....core.play import Flow, rule
from .. import odds
from ..state import Play, Player
from ..terms import MIGRANT, NUMERALS, Unit
from . import options
from .demography import lose_chosen_unit
from .dice import roll
from .slavery import after_losses, emancipate
from .solitaire import set_card_loss
from .terrain import why_cannot_stay


@rule("10.0")
def stability_phase(play: Play) -> Flow[bool]:
    """Whether Chaos has ended the turn."""
    player = play.state.active
    if (yield from _is_stable(play, player)):
        return False
    yield from _chaos(play, player)
    return True


def _is_stable(play: Play, player: Player) -> Flow[bool]:
    state, kit, seat = play.state, play.kit, player.colour
    if state.this_turn.locution:
        play.say(seat, "Phase 4: after Locution, {seat} goes into Chaos without a roll.")
        return False
    chances = odds.stability(kit, state, player)
    if not chances:
        play.say(seat, "Phase 4: {seat}'s Population track shows a smiley, so there is no roll.")
        return True
    told = "Phase 4: {seat} needs a total of {threshold} to avoid Chaos."
    play.say(seat, told, threshold=player.threshold(kit))
    if player.era == 1:
        play.cite("faq:3", seat, "Era I has Stability Rolls like any other.")
    for each in chances.modifiers:
        play.cite(each.rule, seat, "The roll is at {modifier}.", modifier=str(each))
    if 0 < chances.good < len(chances.faces):
        return (yield from roll(play, seat, chances)).good
    told = "Even a 1 is enough" if chances.good else "Even a 6 falls short"
    play.say(seat, told + ", so the die is not rolled.")
    return bool(chances.good)


@rule("10.0")
def _chaos(play: Play, player: Player) -> Flow[None]:
    state, seat = play.state, player.colour
    play.say(seat, "{seat} falls into Chaos.")
    if player.era > 1 and not player.golden:
        play.cite("faq:12", seat, "A dark age is no shelter from Chaos.")
        play.cite("faq:13", seat, "Only Chaos in a golden age leads on, so {seat}'s era stays.")
    # Under 18.4 the last dark age must be chosen before any damage is done.
    early = "no-final-chaos" in play.kit.variants and player.era + 1 == play.kit.final_era
    if early:
        yield from _enter_dark_age(play, player)
    if state.ended:
        play.cite("18.4", seat, "The game ends at once, and spares {seat} the rest of this Chaos.")
        return
    freed = state.slaves_of(player)
    for slave in freed:
        emancipate(play, slave, f"{seat} is in Chaos")
    yield from _depopulate(play, player, freed)
    yield from _enter_dark_age(play, player)
    count, player.suppressed = len(player.face_up), sorted(player.repertoire)
    told = "{seat} turns {count:Public card} face-down."
    play.cite("10.0C", seat, told if count else "{seat} has no card to suppress.", count=count)
    play.cite("10.0D", seat, "{seat}'s turn ends here, without Phases 5, 6 and 7.")


@rule("10.0A")
def _depopulate(play: Play, player: Player, freed: list[Player]) -> Flow[None]:
    state = play.state
    units = len(state.units_of(player))
    told = "{seat} loses half of {units:Map Unit}, rounded down: {count}."
    play.say(player.colour, told, units=units, count=units // 2)
    for left in range(units // 2, 0, -1):
        prompt, standing = (
            "Which Map Unit does {seat} lose? {left} must go.",
            state.units_of(player),
        )
        unit = yield from lose_chosen_unit(play, player, "depopulate", prompt, standing, left=left)
        yield from _replace(play, player, unit, freed)
    if units > 1:
        yield from after_losses(play, {player.colour: ""})


@rule("14.2G")
def _replace(play: Play, master: Player, unit: Unit, freed: list[Player]) -> Flow[None]:
    state = play.state
    able = [p for p in freed if p.population and allowed(why_cannot_stay(play.kit, state, p, unit))]
    if able:
        prompt = "Which former slave takes over the {unit}?"
        heirs = options.seats(able)
        seat = yield from play.choose(master.colour, "replace", prompt, heirs, **unit.facts)
        state.players[seat].population -= 1
        (state.migrants if unit.kind == MIGRANT else state.metropolises)[unit.place] = seat
        play.say(seat, "A unit from {seat}'s Population track becomes the {unit}.", **unit.facts)


@rule("10.0B")
def _enter_dark_age(play: Play, player: Player) -> Flow[None]:
    if not player.golden:
        return
    seat, before = player.colour, player.era
    ages = [Option(f"Era {NUMERALS[e]} Dark Age", e, f"age:{e}") for e in (before + 1, before)]
    ends = " Going forward ends the game." if before + 1 == play.kit.final_era else ""
    prompt = "Into which dark age does {seat} go?" + ends
    player.era = yield from play.choose(seat, "dark age", prompt, ages)
    player.golden = False
    play.say(seat, "{seat} enters the Era {era} Dark Age.", era=NUMERALS[player.era])
    if player.era > before:
        play.cite("10.0E", seat, "Chaos has carried {seat} into a new era, as nothing else can.")
        set_card_loss(play, player)
    play.state.ended = player.era == play.kit.final_era
