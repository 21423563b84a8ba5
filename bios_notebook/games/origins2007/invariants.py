"""What must hold of any state: every unit and every card is somewhere, once."""

from collections import Counter
from collections.abc import Iterator

from .kit import Kit
from .rules.terrain import WATER, ground_of, why_cannot_stay
from .state import Player, State
from .terms import MIGRANT, NEUTRAL, NUMERALS


def units_in_use(state: State) -> Counter[str]:
    """By colour, the units that are neither spare nor on a Demography track."""
    counts = Counter([*state.migrants.values(), *state.metropolises.values()])
    for player in state.players.values():
        counts.update(player.producers + player.consumers)
        counts[player.colour] += len(player.stages) + len(player.brain) + (player.era > 1)
    return counts


def placed_cards(state: State) -> list[str]:
    """Every card that is not waiting in a deck or pile."""
    placed = [*state.gone, *state.burnt, *filter(None, [state.in_play])]
    for player in state.players.values():
        placed += player.hand + player.discards + player.repertoire
    return placed


def _player(kit: Kit, state: State, player: Player, in_use: int) -> Iterator[str]:
    seat = player.colour
    total = in_use + player.spare + player.innovation + player.population
    if total != kit.units or player.spare < 0:
        yield f"{seat} has {total - min(player.spare, 0)} units, not {kit.units} (3.0)."
    for name, count, slots in (
        ("Innovation", player.innovation, kit.innovation),
        ("Population", player.population, kit.population),
    ):
        if not 0 <= count < len(slots):
            most = len(slots) - 1
            yield f"{seat}'s {name} track would hold {count} units, not 0 to {most} (3.0)."
    for name, track in kit.tracks.items():
        if not track.start <= player.stages[name] <= track.top:
            yield f"{name.title()} runs from {track.start} to {track.top} (3.0F)."
    if not set(player.repertoire).issuperset(player.suppressed + player.spent):
        yield f"{seat} has a suppressed or spent card that is not in the Repertoire (10.0C)."
    if player.era > 1 and player.brain:
        yield f"{seat} has left Era I, and can have no Brain Unit (9.4A)."
    if player.master and state.players[player.master].master:
        yield f"{seat}'s master must be another player, who is free (14.2G)."
    if player.master and seat in state.metropolises.values():
        yield f"{seat} is enslaved, and can own no Metropolis (14.2E)."


def _cards(kit: Kit, state: State) -> Iterator[str]:
    cards = placed_cards(state)
    for pile in (*state.decks.values(), *state.piles.values()):
        cards += pile
    if len(cards) != len(kit.cards) or kit.cards.keys() != set(cards):
        counts = Counter(cards)
        for card in (card for card in kit.cards if counts[card] != 1):
            yield f"The card {card} is in {counts[card]} places, not one (2.0)."


def faults(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state. There is nothing, even in the middle of a rule."""
    in_use, players = units_in_use(state), state.players.values()
    found = [fault for each in players for fault in _player(kit, state, each, in_use[each.colour])]
    letters = [player.identity for player in players if player.identity]
    if len(set(letters)) < len(letters):
        found.append("Two players have the same Brain map card (5.0.2).")
    return [*found, *_cards(kit, state)]


def _misplaced(kit: Kit, state: State, player: Player) -> Iterator[str]:
    for card in player.repertoire:
        if not kit.cards[card].public:
            yield f"{card} is an Idea card, and never lies in a Repertoire (9.2)."
    for card in player.discards:
        if kit.cards[card].public:
            yield f"{card} is a Public card, and is never discarded (9.2)."
    blockading = player is state.active and state.phase in ("sieges", "starvation")
    for unit in state.units_of(player):
        at_sea = unit.kind == MIGRANT and ground_of(kit, state, unit.place) in WATER
        if not (at_sea and blockading and player.has(kit, "blockade")):
            yield from (f"{r.text} ({r.rule})" for r in why_cannot_stay(kit, state, player, unit))
    if player.oil_rights and not state.owns_oil(kit, player):
        yield f"{player.colour} has no Metropolis in an oil hex to grant rights to (14.1B)."
    if not kit.solitaire and NEUTRAL in player.producers + player.consumers:
        yield "Only the solitaire game has neutral Elders (20.0.3)."


def _out_of_time(kit: Kit, state: State, player: Player) -> Iterator[str]:
    seat = player.colour
    if player.era == 1 and (player.golden or not player.brain):
        yield f"{seat} is in Era I, and so has a Brain Unit and no golden age (9.4A)."
    if player.era not in kit.eras and not (player.era == kit.final_era and state.ended):
        yield f"Nobody takes a turn in Era {NUMERALS[player.era]} with these variants (17.0)."
    if kit.solitaire and not state.ended and not state.on_map(player):
        yield f"{seat} has no Map Unit, which ends a solitaire game (14.2)."


def unrest(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state as the start of a phase."""
    found: list[str] = []
    for player in state.players.values():
        found += [*_misplaced(kit, state, player), *_out_of_time(kit, state, player)]
    if state.in_play:
        found.append(f"{state.in_play} is still being played or auctioned.")
    if state.ended != (state.phase == "over"):
        found.append("A game has ended exactly when its phase is 'over' (17.0).")
    if state.card_loss and "solo-card-loss" not in kit.variants:
        found.append("Cards burn each turn only in the variant 'solo-card-loss' (20.0A).")
    return found
