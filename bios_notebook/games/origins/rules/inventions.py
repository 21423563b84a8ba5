"""Ideas in a Tableau: what it takes to keep one, and how one is lost."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..notation import Icon, Requirement
from ..state import Play, Player, State
from ..terms import EPOCHS, TRACKS, spoken
from . import pawns

MENOPAUSE = 2


def meets(state: State, player: Player, requirement: Requirement) -> bool:
    if requirement.kind == "menopause":
        return player.emotions <= MENOPAUSE
    if requirement.kind in TRACKS:
        return player.stages[requirement.kind] >= requirement.stage
    kinds, wanted = state.city_kinds(player), requirement.kind.removesuffix(" city")
    return bool(kinds) if wanted == "any" else wanted in kinds


def _wanted(requirement: Requirement) -> str:
    kind = requirement.kind
    if kind in TRACKS:
        return f"{spoken(kind)} {requirement.stage}"
    if kind == "menopause":
        return "Menopause"
    return "a City" if kind == "any city" else f"a City of type {kind.removesuffix(' city')}"


def _shortfall(player: Player, requirement: Requirement) -> str:
    if requirement.kind == "menopause":
        return f"{player.emotions} pawns in emotions, not {MENOPAUSE} or fewer"
    if requirement.kind in TRACKS:
        return f"{spoken(requirement.kind)} {player.stages[requirement.kind]}"
    return "no such City"


def why_unqualified(play: Play, player: Player, card: str) -> Iterator[Reason]:
    needs = play.kit.cards[card].requirements
    if needs and not any(meets(play.state, player, each) for each in needs):
        yield Reason(
            "J2a" if needs[0].kind == "menopause" else "J2b",
            "The card {card} requires {needs:or}, and {who} has {has}.",
            card=card,
            needs=tuple(map(_wanted, needs)),
            who=player.colour,
            has=tuple(dict.fromkeys(_shortfall(player, each) for each in needs)),
        )


def why_not_keep(play: Play, player: Player, card: str) -> Iterator[Reason]:
    yield from why_unqualified(play, player, card)
    sides = play.kit.cards[card].sides
    if player.ruling not in sides:
        yield Reason(
            "J2c",
            "The sides of {card} are {sides}, but {who}'s Ruling Class is {ruling}.",
            card=card,
            sides=tuple(sides),
            who=player.colour,
            ruling=player.ruling,
        )


def discard(play: Play, player: Player, card: str) -> None:
    pawns.clear_card(play, card)
    player.ideas.remove(card)
    play.state.lore += (card,)
    play.cite(
        "glossary:lore-deck", player.colour, "{seat}'s {card} goes on the Lore Deck.", card=card
    )


@rule("J2")
def keep_or_discard(play: Play, player: Player, card: str) -> Flow[None]:
    state = play.state
    keep = yield from play.choose(
        player.colour,
        "keep",
        "Does {seat} keep {card} as an invention?",
        [Option("keep", True, f"card:{card}"), Option("discard", False, rule="G2d")],
        lambda keep: why_not_keep(play, player, card) if keep else (),
        card=card,
    )
    state.in_hand = ""
    if not keep:
        state.lore += (card,)
        play.cite("G2d", player.colour, "{seat} discards {card} to the Lore Deck.", card=card)
        return
    player.ideas.append(card)
    play.say(
        player.colour,
        "{seat} keeps {card} as an invention, at the top of the {ruling} column.",
        card=card,
        ruling=player.ruling,
    )
    yield from obsolescence(play, player)


@rule("J2e")
def obsolescence(play: Play, player: Player) -> Flow[None]:
    limit = player.stages["information"]
    while len(player.ideas) > limit:
        play.say(
            player.colour,
            "{seat} holds {held:Idea}, but information {limit} allows only {limit}.",
            held=len(player.ideas),
            limit=limit,
        )
        prompt = "Which Idea does {seat} give up as obsolete?"
        card = yield from play.choose(player.colour, "drop", prompt, named("card", player.ideas))
        discard(play, player, card)


def why_not_cull(play: Play, player: Player, icon: Icon) -> Iterator[Reason]:
    latest = icon.limit or 1
    if all(play.kit.cards[card].epoch > latest for card in player.ideas):
        told = "{who} has no Idea from Epoch {epoch} or before to cull."
        yield Reason("G9f", told, who=player.colour, epoch=EPOCHS[latest])


@rule("G9f")
def cull(play: Play, player: Player, icon: Icon) -> Flow[None]:
    latest = icon.limit or 1

    def too_new(card: str) -> Iterator[Reason]:
        epoch = play.kit.cards[card].epoch
        if epoch > latest:
            yield Reason("G9f", "An Idea of Epoch {its} is too new to cull.", its=EPOCHS[epoch])

    play.say(
        player.colour, "{seat} must cull an Idea of Epoch {epoch} or before.", epoch=EPOCHS[latest]
    )
    prompt = "Which Idea does {seat} cull?"
    card = yield from play.choose(
        player.colour, "drop", prompt, named("card", player.ideas), too_new
    )
    discard(play, player, card)


@rule("D3d")
def follow_the_crown(play: Play, player: Player) -> Flow[None]:
    """Move the Ideas after a change of Ruling Class, discarding those that cannot follow."""
    ruling = player.ruling
    obsolete = [card for card in player.ideas if ruling not in play.kit.cards[card].sides]
    for card in player.ideas:
        if card not in obsolete:
            told = "{seat}'s {card} turns to its {ruling} side and follows the Crown."
            play.cite("D3d", player.colour, told, card=card, ruling=ruling)
    if obsolete:
        yield from _obsolete_ideas(play, player, obsolete)


@rule("D3e")
def _obsolete_ideas(play: Play, player: Player, cards: list[str]) -> Flow[None]:
    told = "With no {ruling} side, {card} cannot follow {seat}'s Crown."
    play.say(player.colour, told, card=tuple(cards), ruling=player.ruling)
    # Only the top of the Lore Deck is ever seen, so the rest of the order is not asked.
    prompt = "Which of {seat}'s obsolete Ideas lies on top of the Lore Deck?"
    top = yield from play.choose(player.colour, "lore top", prompt, named("card", cards))
    for card in sorted(cards, key=lambda card: card == top):
        discard(play, player, card)
