"""Advancements of the brain and of technology, and the Eurekas made of them."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Icon
from ..state import Play, Player
from ..terms import DOMAINS, TRACKS, spoken
from .inventions import MENOPAUSE, cull, why_not_cull
from .philosophy import demagogue

# Where each advancement takes a pawn from, and where it puts it.
PAWN_MOVES = {
    "encephalize": ("emotions", "vocabulary"),
    "abstraction": ("vocabulary", "free_will"),
    "art": ("mysticism", "free_will"),
}
_PLACES = {"free_will": "Free Will", "mysticism": "Mysticism"}


def next_stage(kit: Kit, player: Player, track: str) -> int | None:
    return next((stage for stage in kit.tracks[track] if stage > player.stages[track]), None)


def why_not_advance(play: Play, player: Player, icon: Icon) -> Iterator[Reason]:
    who = player.colour
    if icon.verb in PAWN_MOVES:
        source = PAWN_MOVES[icon.verb][0]
        if not getattr(player, source):
            told = "{who} has no pawn in {place} for {verb} to move."
            yield Reason(
                icon.rule, told, who=who, place=_PLACES.get(source, source), verb=icon.verb
            )
    elif icon.verb == "prayer":
        if not (player.emotions or player.vocabulary or player.free_will):
            yield Reason("G9d", "{who} has no pawn on the Brain Placard to pray with.", who=who)
    elif icon.verb in TRACKS:
        ahead, now = next_stage(play.kit, player, icon.verb), player.stages[icon.verb]
        track = spoken(icon.verb)
        if ahead is None:
            told = "{who}'s {track} is already {now}, the top of the track."
            yield Reason("G9e", told, who=who, track=track, now=now)
        elif icon.limit is not None and ahead > icon.limit:
            told = "{who}'s {track} is already {now}, and this icon goes no higher than {limit}."
            if now < icon.limit:
                told = "{who}'s next {track} box is {ahead}, past this icon's limit of {limit}."
            yield Reason("G9e", told, who=who, track=track, now=now, ahead=ahead, limit=icon.limit)
    elif icon.verb == "cull":
        yield from why_not_cull(play, player, icon)


def move_pawn(play: Play, player: Player, section: str, source: str, target: str) -> None:
    setattr(player, source, getattr(player, source) - 1)
    setattr(player, target, getattr(player, target) + 1)
    play.cite(
        section,
        player.colour,
        "{seat} moves a pawn from {source} to {target}, which now holds {count}.",
        source=_PLACES.get(source, source),
        target=_PLACES.get(target, target),
        count=getattr(player, target),
        domain=(f"{player.colour}:{source}", f"{player.colour}:{target}"),
    )
    if play.kit.advanced and source == "emotions" and player.emotions == MENOPAUSE:
        told = "With {count} pawns left in emotions, {seat} reaches Menopause."
        play.cite("glossary:menopause", player.colour, told, count=MENOPAUSE)


@rule("G9d")
def prayer(play: Play, player: Player) -> Flow[None]:
    held = [domain for domain in DOMAINS if getattr(player, domain)]
    source = yield from play.choose(
        player.colour,
        "prayer",
        "From which domain does {seat} move a pawn to Mysticism?",
        [Option(spoken(domain), domain, f"domain:{player.colour}:{domain}") for domain in held],
    )
    move_pawn(play, player, "G9d", source, "mysticism")


@rule("G9e")
def technology(play: Play, player: Player, track: str) -> Flow[None]:
    before, stage = player.stages[track], next_stage(play.kit, player, track)
    assert stage is not None
    player.stages[track] = stage
    told = "{seat}'s {track} rises from {before} to {stage}."
    play.say(player.colour, told, track=spoken(track), before=before, stage=stage)
    if opened := tuple(t for t, key in play.kit.opened_by.items() if key == (track, stage)):
        told = "From now on, {terrain} Hexes no longer block {seat}'s Migrants."
        play.cite("glossary:habitable", player.colour, told, terrain=opened)
    if stage in play.kit.bonus_at[track]:
        yield from _bonus_step(play, player, track)


def _bonus_step(play: Play, player: Player, earned_by: str) -> Flow[None]:
    def why_not(track: str) -> Iterator[Reason]:
        return why_not_advance(play, player, Icon(track))

    others = [Option(spoken(t), t, f"track:{t}") for t in TRACKS if t != earned_by]
    if any(allowed(why_not(option.value)) for option in others):
        told = "Reaching {track} {stage} gives {seat} a free step on another track."
        play.say(player.colour, told, track=earned_by, stage=player.stages[earned_by])
        prompt = "On which track does {seat} take the free step?"
        track = yield from play.choose(player.colour, "track", prompt, others, why_not)
        yield from technology(play, player, track)


def advance(play: Play, player: Player, icon: Icon) -> Flow[None]:
    """Make an advancement, or say why it changes nothing."""
    if reason := next(why_not_advance(play, player, icon), None):
        play.cite(reason.rule, player.colour, "Nothing changes: {why}", why=reason.text)
    elif icon.verb in PAWN_MOVES:
        move_pawn(play, player, icon.rule, *PAWN_MOVES[icon.verb])
    elif icon.verb in TRACKS:
        yield from technology(play, player, icon.verb)
    elif icon.verb == "prayer":
        yield from prayer(play, player)
    elif icon.verb == "cull":
        yield from cull(play, player, icon)
    else:
        yield from demagogue(play, player)


def eureka_icons(kit: Kit, card: str) -> list[Icon]:
    """A card's Eureka in this game, but for a purge, which waits until the card is placed."""
    return [icon for icon in kit.cards[card].eureka if kit.uses(icon) and icon.verb != "purge"]


def eureka(play: Play, player: Player, card: str, told: str) -> Flow[None]:
    """Give a card's Eureka under the caller's section, announced by the template `told`."""
    icons = eureka_icons(play.kit, card)
    if not icons:
        told = "The Eureka of {card} gives {seat} no advancement to take now."
    play.say(player.colour, told, card=card, eureka=tuple(map(str, icons)))
    for icon in icons:
        yield from advance(play, player, icon)
