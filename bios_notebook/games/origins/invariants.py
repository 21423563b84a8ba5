"""What must hold of any state: every piece is somewhere, once."""

from collections import Counter
from collections.abc import Iterator

from .cards import CHALLENGE
from .kit import Kit
from .rules.routes import is_home
from .rules.urbanize import why_uninhabitable
from .state import Player, State
from .terms import CROWN, LAST_EPOCH, OTHER_FACE


def _pieces(kit: Kit, state: State, player: Player) -> Iterator[str]:
    brain = (player.emotions, player.vocabulary, player.free_will, player.mysticism)
    migrants = len(state.migrants_of(player))
    for section, name, counts, supply in (
        ("B4", "pawns", (*brain, state.pawns_out(player)), kit.supply.pawns),
        ("B5", "figures", (player.pool, migrants, len(player.dissidents)), kit.supply.migrants),
        ("B6", "cuboids", (player.cuboids, state.urbanization(player)), kit.supply.cities),
    ):
        if min(counts) < 0 or sum(counts) != supply:
            total = sum(max(count, 0) for count in counts)
            yield f"{player.colour} has {total} {name}, where the game has {supply} ({section})."
    for track, stage in player.stages.items():
        if stage not in kit.tracks[track]:
            yield f"The {track} track has no Stage {stage}, only {kit.tracks[track]} (D1c)."
    dissents = [CROWN, *(c for c in player.columns[player.ruling] if kit.cards[c].dissent)]
    for dissent, count in Counter(player.dissidents).items():
        if count > (dissent in dissents):
            yield f"{player.colour}'s Ruling Class has no Dissent free on {dissent} (D2c)."


def _cards(kit: Kit, state: State) -> Iterator[str]:
    ideas = [card for player in state.players.values() for card in player.ideas]
    foundations = [card for player in state.players.values() for card in player.foundations]
    placed = [*ideas, *foundations, *state.market_cards, *state.lore, *state.gone, *state.glimpsed]
    placed += [card for pile in state.piles.values() for card in pile]
    placed += [state.in_hand] if state.in_hand else []
    if len(placed) != len(kit.cards) or kit.cards.keys() != set(placed):
        counts = Counter(placed)
        for card in kit.cards:
            if counts[card] != 1:
                yield f"The card {card} is in {counts[card]} places, not one (B2)."
    for card in state.elders.keys() - state.market_cards:
        yield f"An Elder is on {card}, which is not in the Market (B4b)."
    for card, colours in state.emissaries.items():
        hosts = [player.colour for player in state.players.values() if card in player.ideas]
        if not hosts or len({*hosts, *colours}) <= len(colours):
            yield f"An Emissary on {card} must be one player's only one, on a rival's Idea (J5a)."


def _climate(kit: Kit, state: State) -> Iterator[str]:
    for name, face in state.climate.items():
        each = state.board.hexes[name]
        # Latitudes place chits by their own rules, and so does a campaign on the classic map.
        ringless = each.craton or state.strip or (kit.legacy and kit.classic)
        if each.ocean or not (ringless or each.ring == face):
            yield f"{name} has no {face} ring for its chit (B3d)."
    counts = Counter(state.climate.values())
    for face in ("sea", "desert"):
        if counts[face] + counts[OTHER_FACE[face]] > kit.supply.climate_chits_of_a_pair:
            yield f"The map has more {face} and {OTHER_FACE[face]} chits than the box (B8a)."


def faults(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state. There is nothing, even in the middle of a rule."""
    pieces = (fault for player in state.players.values() for fault in _pieces(kit, state, player))
    return [*pieces, *_cards(kit, state), *_climate(kit, state)]


def _tableau(kit: Kit, player: Player) -> Iterator[str]:
    for discipline, column in player.columns.items():
        for card in column:
            if kit.cards[card].deck != CHALLENGE or discipline not in kit.cards[card].sides:
                yield f"{card} is not a Challenge Card with a side in {discipline} (E2g)."
    for card in player.ideas:
        if kit.cards[card].deck == CHALLENGE or player.ruling not in kit.cards[card].sides:
            yield f"{card} is not an Idea with a side in {player.ruling} (J2c)."
    if player.ideas and not kit.advanced:
        yield f"{player.colour} has an invention, which the basic game lacks (C1a)."
    if len(player.ideas) > player.stages["information"]:
        yield f"{player.colour} has more Ideas than information allows (J2e)."


def _out_of_place(kit: Kit, state: State) -> Iterator[str]:
    """What belongs to another variant, or to another moment of the game."""
    for player in state.players.values():
        if kit.legacy:
            if player.merfolk and player.shape != "swimmer":
                yield f"{player.colour} is merfolk, which only a swimmer may be (C6g)."
        elif not kit.yrr and player.merfolk != ("merfolk" in kit.variants):
            yield f"{player.colour} is in the wrong realm: only Yrr mixes the two (C1c)."
        if bool(player.shape) != bool(kit.legacy and state.phase != "setup"):
            yield f"{player.colour} needs a Shape after a campaign's setup, and only then (C6g)."
        if kit.allied and player.bellwethers:
            yield f"{player.colour} has a Bellwether, which this variant lacks (C7h)."
    if kit.yrr and state.climate:
        yield "The Yrr world has no climate chits (C4a)."
    if state.board.tiles and not kit.lays_hex_chits:
        yield "This game's variants lay no hex chits (C1b)."
    if state.board.cratons and (kit.map.name != "Hexfield" or state.phase == "setup"):
        yield "Cratons lie only on a craton map, once it is set up (C5)."
    if bool(state.strip) != bool(state.board.cratons and not kit.yrr):
        yield "A latitude strip goes with cratons whose climate can change, and only then (C5a)."
    last_comet = state.epoch == LAST_EPOCH and not state.challenges_left
    if (state.countdown or state.phase == "last events") and not last_comet:
        yield "The closing countdown runs only while Comet IV tops the deck (I0c)."
    if state.phase == "setup" and (state.migrants or state.cities):
        yield "Setup begins with no token on the map (C2c)."


def unrest(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state as the start of a phase."""
    found = [fault for player in state.players.values() for fault in _tableau(kit, player)]
    found += _out_of_place(kit, state)
    for player in state.players.values():
        if state.phase != "setup" and not state.tokens(player):
            found.append(f"{player.colour} has no token on the map (D4).")
    for spot, colour in state.migrants.items():
        if not is_home(state, state.players[colour], spot):
            found.append(f"{colour}'s Migrant cannot live on {spot} (B3b).")
    for name, city in state.cities.items():
        owner = state.players[city.owner]
        # Where the realms mix, a City may have been taken from the other one.
        builders = state.players.values() if owner.amphibious else [owner]
        if all(any(why_uninhabitable(kit, state, each, name)) for each in builders):
            reasons = why_uninhabitable(kit, state, owner, name)
            found += [f"{reason.text} ({reason.rule})" for reason in reasons]
    for card in (*state.market_cards, *state.lore):
        if kit.cards[card].deck == CHALLENGE:
            found.append(f"{card} is a Challenge Card, not an Idea (D1a).")
    if state.in_hand:
        found.append(f"{state.in_hand} is still being auctioned or invented.")
    return found
