"""The Innovation Actions of Era I, which need instincts."""

from collections.abc import Iterator

from ....core.decisions import Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player
from . import brain, decks, demography, domestication, elders, ransack
from .actions import Action, at_once

SOCIAL, LANGUAGE, NATURE = ("social",), ("language",), ("natural history",)
_SILVERBACK_INCREASES = 2


def _at_mercy(play: Play, player: Player) -> bool:
    """The optional draw for a player with no instinct at all."""
    helpless = len(player.brain) == len(play.kit.domains)
    return helpless and "mercy-draw" in play.kit.variants and not play.state.this_turn.drawn


def _why_no_novelty(play: Play, player: Player) -> Iterator[Reason]:
    if not (_at_mercy(play, player) or "novel behavior" in player.facilitated(play.kit)):
        yield from brain.why_no_instinct(play.kit, player, "7.1.1", "technical", *NATURE)
    yield from decks.why_no_draw(play, player, 1)


@rule("7.1.1")
def _novel_behavior(play: Play, player: Player) -> Flow[bool]:
    mercy = ", by the mercy draw" if _at_mercy(play, player) else ""
    play.say(player.colour, "{seat} tries Novel Behavior" + mercy + ".")
    return (yield from decks.draw_as_action(play, player, 1))


def _why_no_imitation(play: Play, player: Player) -> list[Reason]:
    deck = list(decks.why_no_draw(play, player, 1))
    piles = ransack.why_no_ransack(play, player) if deck else []
    return piles + deck if piles else []


@rule("7.1.2")
def _imitator(play: Play, player: Player) -> Flow[bool]:
    if allowed(ransack.why_no_ransack(play, player)):
        return (yield from ransack.ransack(play, player))
    play.say(player.colour, "{seat} finds no discard to imitate, and draws instead.")
    return (yield from decks.draw_as_action(play, player, 1))


def _why_no_silverback(play: Play, player: Player) -> Iterator[Reason]:
    return demography.why_no_increase(play, player, "7.1.3")


@rule("7.1.3")
def _silverback(play: Play, player: Player) -> None:
    play.state.this_turn.silverbacks += 1
    told = "A Silverback gives {seat} two fecundity increases, and +{bonus} stability this turn."
    play.say(player.colour, told, bonus=play.kit.numbers["silverback_bonus"])
    for _ in range(_SILVERBACK_INCREASES):
        demography.increase_fecundity(play, player)


def _why_no_locution(play: Play, player: Player) -> Iterator[Reason]:
    if brain.WERNICKE not in player.brain:
        yield Reason("7.1.4", "{who}'s Wernicke's area is clear already.", who=player.colour)
    yield from elders.why_no_expenditure(play, player)


@rule("7.1.4")
def _locution(play: Play, player: Player) -> Flow[bool]:
    play.say(
        player.colour, "Locution clears {seat}'s Wernicke's area, but brings Chaos in Phase 4."
    )
    if not (yield from elders.expend(play, player)):
        return False
    play.state.this_turn.locution = True
    brain.clear(play, player, brain.WERNICKE)
    return True


@rule("7.1.6")
def _storyteller(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "A Storyteller gives {seat} an Elder Reset.")
    yield from elders.reset(play, player)
    return True


def _why_no_naturalist(play: Play, player: Player) -> Iterator[Reason]:
    return domestication.why_no_attempt(play, player, domestication.NATURALIST)


@rule("7.1.7")
def _naturalist(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "{seat}'s Naturalist looks for a plant or an animal to tame.")
    return (yield from domestication.domesticate(play, player, domestication.NATURALIST))


ERA_I_ACTIONS = tuple(
    Action(name, section, perform, why_not, era_i_only=True, instincts=instincts)
    for name, section, perform, why_not, instincts in (
        ("novel behavior", "7.1.1", _novel_behavior, _why_no_novelty, ()),
        ("imitator", "7.1.2", _imitator, _why_no_imitation, (SOCIAL,)),
        ("silverback", "7.1.3", at_once(_silverback), _why_no_silverback, (SOCIAL,)),
        ("locution", "7.1.4", _locution, _why_no_locution, (SOCIAL,)),
        ("lexicalization", "7.1.5", brain.lexicalize, brain.why_no_lexicalization, (LANGUAGE,)),
        ("storyteller", "7.1.6", _storyteller, elders.why_no_reset, (LANGUAGE,)),
        ("naturalist", "7.1.7", _naturalist, _why_no_naturalist, (LANGUAGE, NATURE)),
    )
)
