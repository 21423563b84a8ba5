"""Setting up."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player, State
from ..terms import NUMERALS, age_name
from ..variants import VARIANTS
from . import descent
from .catastrophes import change_climate
from .revolution import identities


class Start(NamedTuple):
    """Where a species' units begin, apart from those on tracks."""

    brain: list[str]
    migrants: list[str]
    metropolises: list[str]
    elders: int


def start_of(kit: Kit, letter: str) -> Start:
    home = kit.map.homes[letter]
    if not kit.age_of_faith:
        return Start(sorted(kit.species[letter].covered), [home], [], 0)
    side = kit.tables["age_of_faith"]["sides"][letter]
    hexes = [kit.map.hex_of[symbol] for symbol in side["metropolises"]]
    return Start([], [home] * side["at_home"] + side["migrants"], hexes, side["elders"])


def unseen(kit: Kit, placed: set[str], in_piles: bool) -> dict[int, tuple[str, ...]]:
    """The era decks, or solitaire's piles of Public cards, without the cards that are placed."""
    cards = [c for c in sorted(kit.cards) if c not in placed and kit.waits_in_pile(c) == in_piles]
    eras = kit.eras if kit.solitaire or not in_piles else ()
    return {era: tuple(card for card in cards if kit.era_of[card] == era) for era in eras}


def unboxed(kit: Kit) -> State:
    """The markers on their tracks, every other unit spare, and nothing dealt."""
    stages = {name: track.start for name, track in kit.tracks.items()}
    players = {seat: Player(seat, dict(stages), kit.units - len(stages)) for seat in kit.seats}
    climate = tuple(card.faces[0] for card in kit.climate.values())
    return State(
        players, kit.seats[0], unseen(kit, set(), False), unseen(kit, set(), True), climate
    )


@rule("5.0")
def setup_phase(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    play.say(None, "Setup for {count:player}: {seats}.", count=len(kit.seats), seats=kit.seats)
    for variant in (each for name, each in VARIANTS.items() if name in kit.variants):
        told = "{title} is in use. {summary}"
        play.cite(variant.rule, None, told, title=variant.title, summary=variant.summary)
    if kit.legacy:
        play.cite("N", None, "This game goes on from the end of Bios: Megafauna.")
        descent.set_greenhouse(play, kit.legacy)
    play.cite("5.0.1", None, "The world starts as {faces}.", faces=state.climate)
    if kit.legacy:
        yield from descent.choose_brain_maps(play, kit.legacy)
    for player in (each for each in state.players.values() if not each.species):
        yield from _deal_species(play, player)
    play.cite("5.0.3", None, "Each player has {count} units of one colour.", count=kit.units)
    stages = tuple(f"{name.title()} {track.start}" for name, track in kit.tracks.items())
    play.cite("5.0.4", None, "Five of them mark the Infrastructure: {stages}.", stages=stages)
    for player in state.players.values():
        (_found_civilization if kit.age_of_faith else _place_species)(play, player)
        _fill_tracks(play, player)
        if kit.legacy:
            yield from descent.encephalize(play, player, kit.legacy)
    if kit.solitaire:
        play.cite("20.0.1", None, "Each era's Public cards are set apart in a pile of their own.")
    decks = tuple(f"{len(cards)} for Era {NUMERALS[era]}" for era, cards in state.decks.items())
    play.cite("5.0.8", None, "The cards are shuffled into decks: {decks}.", decks=decks)
    if kit.age_of_faith:
        play.cite("19.2", None, "The climate changes once before play begins.")
        yield from change_climate(play)
    first = min(state.players.values(), key=lambda player: player.identity)
    state.seat = first.colour
    told = "{seat} goes first, as {letter} comes first in the alphabet."
    play.cite("5.0.9", state.seat, told, letter=first.identity)
    play.cite("6.0", None, "A turn has seven phases, always in the same order.")


def _advised(kit: Kit, taken: list[str]) -> list[str]:
    """The letters that the book advises for the next seat."""
    count, deal = str(len(kit.seats)), kit.tables["deal"]
    if kit.age_of_faith:
        return [each for each in kit.tables["age_of_faith"]["deal"][count] if each not in taken]
    pair = deal["not_both_of_four"]
    barred = pair if count == "4" and set(pair) & set(taken) else ""
    return [each for each in deal[count][len(taken)] if each not in taken and each not in barred]


@rule("5.0.2")
def _deal_species(play: Play, player: Player) -> Flow[None]:
    kit, seat = play.kit, player.colour
    taken = [each.species for each in play.state.players.values() if each.species]

    def why_not(letter: str) -> Iterator[Reason]:
        if letter in taken:
            yield Reason("5.0.2", "Another player has that Brain map.")

    if "choose-species" in kit.variants:
        prompt, choices = "Which species does {seat} play?", identities(kit, kit.species)
        letter = yield from play.choose(seat, "species", prompt, choices, why_not)
    else:
        # The book only advises which maps to deal, and a real table may have dealt any.
        free = {each: f"{s.name} ({each})" for each, s in kit.species.items() if each not in taken}
        prompt, advised = f"Which Brain map does {seat} get?", _advised(kit, taken)
        letter = yield from play.draw_as(free, "brain maps", prompt, advised or list(free))
    player.species = player.identity = letter
    species = kit.species[letter]
    told = "{seat} plays {name} ({identity}), which scores for {scores}."
    scores = tuple(each.title() for each in species.scores)
    play.say(seat, told, name=species.name, identity=letter, scores=scores)


def _place_species(play: Play, player: Player) -> None:
    kit, seat = play.kit, player.colour
    brain, (spot,), *_ = start_of(kit, player.species)
    play.state.migrants[spot] = seat
    player.spare -= 1
    play.cite("5.0.5", seat, "{seat}'s first Migrant goes on the spot {spot}.", spot=spot)
    play.cite(
        "3.0H", seat, "From that corner it occupies {hex}.", hex=tuple(kit.map.touching[spot])
    )
    player.brain = brain
    player.spare -= len(brain)
    titles = tuple(kit.domains[domain].title for domain in brain)
    play.cite("5.0.6", seat, "Brain Units cover {seat}'s {titles}.", titles=titles)


@rule("19.2")
def _found_civilization(play: Play, player: Player) -> None:
    state, seat, table = play.state, player.colour, play.kit.tables["age_of_faith"]
    start = start_of(play.kit, player.species)
    player.era, player.stages = table["era"], player.stages | table["stages"]
    player.producers = [seat] * start.elders
    state.migrants |= dict.fromkeys(start.migrants, seat)
    state.metropolises |= dict.fromkeys(start.metropolises, seat)
    player.spare -= 1 + start.elders + len(start.migrants) + len(start.metropolises)
    play.say(
        seat,
        "{seat} starts as {name} in {age}, with {stages}.",
        name=table["sides"][player.species]["name"],
        age=age_name(player.era, False),
        stages=tuple(f"{track.title()} {stage}" for track, stage in player.stages.items()),
    )
    play.say(
        seat,
        "{seat} has {units}, and {count:producer}.",
        units=tuple(f"a {unit}" for unit in state.units_of(player)),
        count=start.elders,
        hex=tuple(start.metropolises),
        spot=tuple(start.migrants),
    )


def _fill_tracks(play: Play, player: Player) -> None:
    species = play.kit.species[player.species]
    player.innovation, player.population = species.innovation, species.population
    player.spare -= species.innovation + species.population
    told = "{seat}'s other units fill the tracks: {one} on Innovation and {other} on Population."
    play.cite("5.0.7", player.colour, told, one=player.innovation, other=player.population)
