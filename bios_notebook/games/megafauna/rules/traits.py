"""What a promotion can bring: a host, a Personality, tools and language."""

from collections.abc import Iterator

from ....core.decisions import Option
from ....core.play import Flow, rule
from ....core.sentences import listed
from ..kit import Kit
from ..notation import Orientation
from ..species import Host, Mutation, Species, Tool
from ..state import Play, State, decider
from . import ecology

LANGUAGE_EMOTIONS, LANGUAGE_COLOURS = 3, 2
Chain = tuple[Mutation, ...]


def _partners(kit: Kit, state: State, species: Species) -> list[Species]:
    """Rivals' Species that it eats, or that eat it."""
    places = [(c.biome, c.level) for c in state.creeples_of(species) if not c.endangered]
    near = [
        find(kit, state, *at) for at in places for find in (ecology.prey_at, ecology.predator_at)
    ]
    return [each for each in state.in_player_order() if each in near]


def _enthralled(kit: Kit, species: Species) -> bool:
    return any(not m.side and kit.mutations[m.card].horror for m in species.mutations)


def possible_hosts(kit: Kit, state: State, species: Species) -> list[Species]:
    near, mushroom = _partners(kit, state, species), kit.is_horror_plant(species.colour)
    return [
        each
        for each in state.in_player_order()
        if each.colour != species.colour
        and (each.unborn or each.newborn)
        and (each in near or (mushroom and _enthralled(kit, each)))
    ]


@rule("J2")
def take_host(play: Play, species: Species, card: str) -> Flow[None]:
    kit, state = play.kit, play.state
    options = [
        Option(f"{pool} {each.name}", (each, pool == "Newborn"), f"species:{each.name}")
        for each in possible_hosts(kit, state, species)
        for pool, count in (("Unborn", each.unborn), ("Newborn", each.newborn))
        if count
    ]
    if not options:
        text = "No rival that it eats, or is eaten by, has a Creeple to spare. It gets no host."
        play.cite("J2a", species.colour, text)
        return
    host, newborn = yield from play.choose(
        decider(kit, state, species.colour),
        "host",
        "{seat}: which Creeple becomes the {species}'s host?",
        options,
        species=species.name,
    )
    host.newborn -= newborn
    host.unborn -= not newborn
    species.hosts += (Host(card, host.name),)
    text = "The {species} takes one {pool} of the {species_host} as its Host Creeple."
    pool = "Newborn" if newborn else "Unborn"
    play.say(species.colour, text, species=species.name, species_host=host.name, pool=pool)
    if host not in _partners(kit, state, species):
        text = "They share no Biome, but an unpromoted Horror-plant card lets Green reach it."
        play.cite("J2c", species.colour, text)
    play.cite("J2b", species.colour, "The host counts as 1 population, and as 1 VP, for {seat}.")


def _extended(chain: Chain, cards: list[Mutation]) -> Iterator[Chain]:
    yield chain
    open_end = chain[-1].side.right if chain[-1].side else ""
    for card in cards:
        if open_end and card not in chain and card.side and card.side.left == open_end:
            yield from _extended((*chain, card), cards)


def _emotions(chain: Chain) -> tuple[str, ...]:
    return tuple(card.side.right for card in chain[:-1] if card.side)


def personalities(species: Species) -> list[Chain]:
    """Each new row that keeps every present member. Reordering alone is free, so is left out."""
    cards = [
        each for each in species.mutations if each.side and (each.side.left or each.side.right)
    ]
    members = frozenset(species.personality)
    found: dict[tuple[frozenset[str], tuple[str, ...]], Chain] = {}
    for first in cards:
        for chain in _extended((first,), cards):
            names = frozenset(card.card for card in chain)
            if len(chain) > 1 and names >= members:
                found.setdefault((names, tuple(sorted(_emotions(chain)))), chain)
    found.pop((members, tuple(sorted(species.emotions))), None)
    return sorted(found.values(), key=len, reverse=True)


def free_tools(kit: Kit, state: State) -> list[Tool]:
    taken = {tool.card for species in state.species.values() for tool in species.tools}
    taken.update(card for player in state.players.values() for card in player.fossils)
    cards = [card for card in kit.tools if card not in taken]
    return [Tool(card, face, kit.hunts[face]) for card in cards for face in kit.tools[card]]


@rule("J7")
def _take_tool(play: Play, species: Species) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(species.colour, "Curiosity lets the {species} take a tool.", species=species.name)
    tools: list[Option[Tool | None]] = [
        Option(f"{tool.face}, from {tool.card}", tool, f"card:{tool.card}")
        for tool in free_tools(kit, state)
    ]
    tool = yield from play.choose(
        decider(kit, state, species.colour),
        "tool",
        "{seat}: which tool, and which side of its card?",
        [*tools, Option("no tool", None)],
    )
    if not tool:
        play.say(species.colour, "It takes none." if tools else "All four tool cards are taken.")
        return
    species.tools += (tool,)
    text = "It takes the {face}, and so can hunt any {shape}."
    play.say(species.colour, text, face=tool.face, shape=tool.hunts, card=tool.card)
    text = "As prey, it is safe from any {shape} that has no tool for it in return."
    play.cite("J7c", species.colour, text, shape=tool.hunts)
    play.cite("J7d", species.colour, "Like every tool, it also protects a hunter from venom.")


def speaks(species: Species) -> bool:
    emotions = species.emotions
    return len(emotions) >= LANGUAGE_EMOTIONS and len(set(emotions)) >= LANGUAGE_COLOURS


def _part(side: Orientation) -> str:
    return "brain" if side.left and side.right else "head" if side.right else "tail"


def explain_halves(play: Play, species: Species, card: str) -> None:
    """Say why a card just promoted completes no Emotion, if it has a half and does not."""
    mutation = species.mutation(card)
    side = mutation.side
    if not (side and (side.left or side.right)):
        return
    if any(mutation in chain for chain in personalities(species)):
        return
    members = (species.mutation(each).side for each in species.personality)
    if not (side.left and side.right) and any(m and _part(m) == _part(side) for m in members):
        text = "{card} is a {part}, and the one Personality that a Species may have has its {part}."
        play.cite("J6c", species.colour, text, card=side.name, part=_part(side))
        return
    halves = tuple(dict.fromkeys(filter(None, (side.left, side.right))))
    text = "{card} is a {part}, with half of {halves}. No other card can complete that yet."
    play.cite("J6a", species.colour, text, card=side.name, part=_part(side), halves=halves)


@rule("J6b")
def form_personality(play: Play, species: Species) -> Flow[None]:
    kit, state, colour = play.kit, play.state, species.colour
    rows: list[Option[tuple[str, ...] | None]] = [
        Option(
            f"{' + '.join(card.title for card in chain)} ({listed(_emotions(chain))})",
            tuple(card.card for card in chain),
        )
        for chain in personalities(species)
    ]
    if not rows:
        return
    play.cite("E2h", colour, "Half-emoticons of the {species} match.", species=species.name)
    cards = yield from play.choose(
        decider(kit, state, colour),
        "personality",
        "{seat}: how does the {species} arrange its Personality?",
        [*rows, Option("leave it as it is", None)],
        species=species.name,
    )
    if not cards:
        play.say(colour, "{seat} leaves its cards as they are.")
        return
    had_one, species.personality = bool(species.personality), cards
    text = "The {species}'s Personality is {card}, so it feels {emotions}."
    titles = tuple(species.mutation(card).title for card in cards)
    play.say(colour, text, species=species.name, card=titles, emotions=species.emotions)
    if had_one:
        play.cite("J6d", colour, "Every card that was in the Personality has stayed in it.")
    else:
        text = "An Emotion is worth 1 VP, and from next turn any cards of its colour cost less."
        play.cite("J6", colour, text)
    while species.curious < species.emotions.count("curiosity"):
        species.curious += 1
        yield from _take_tool(play, species)
    if speaks(species) and not state.players[colour].language:
        state.players[colour].language = species.shape
        state.ending = state.ending or "language"
        text = (
            "Three Emotions, in more than one colour, give {seat} language. This turn is the last."
        )
        play.cite("J6f", colour, text)
