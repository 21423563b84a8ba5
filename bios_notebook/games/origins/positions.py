"""States as plain JSON, and back. Pools, cuboids and unseen piles follow from the rest."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...core.cratons import CRATONS, HUMID_LATITUDES
from ...core.errors import checked, impossible
from ...core.ruleset import Json
from ...core.stored.differences import merged
from .board import Board, Laid, Tile
from .cards import CHALLENGE, pile
from .cratons import places
from .kit import Kit
from .rules import campaign, pawns
from .state import GAP, City, Player, State
from .terms import CROWN, DISCIPLINES, DOMAINS, MARKET_ROWS, OTHER_FACE, TRACKS

if TYPE_CHECKING:
    from .position_schema import CratonEntry, PlayerEntry, Position

_COUNTERS = ("turn", "phase", "seat", "epoch", "challenges_left", "countdown", "philosophy")
_CARD_LISTS = ("lore", "gone", "glimpsed", "stacked")
_PLAYER_FIELDS = ("crown", "ruling", "merfolk", "shape", *DOMAINS, "mysticism")


def _describe_player(state: State, player: Player) -> Json:
    return {
        **{name: getattr(player, name) for name in _PLAYER_FIELDS},
        **player.stages,
        "migrants": state.migrants_of(player),
        "cities": [
            {"hex": h, "resource": state.cities[h].resource} for h in state.cities_of(player)
        ],
        "elders": state.elders_of(player),
        "emissaries": state.emissaries_of(player),
        "foundations": {name: list(cards) for name, cards in player.columns.items()},
        "ideas": list(player.ideas),
        "dissidents": sorted(player.dissidents),
        "chits": dict(player.chits),
        "bellwethers": player.bellwethers,
    }


def describe(state: State) -> Json:
    return {
        **{name: getattr(state, name) for name in _COUNTERS},
        "players": {c: _describe_player(state, player) for c, player in state.players.items()},
        "market": {name: list(column) for name, column in state.market.items()},
        "climate": {f: sorted(h for h, on in state.climate.items() if on == f) for f in OTHER_FACE},
        "tiles": [tile._asdict() for tile in state.board.tiles],
        "cratons": [c._asdict() | {"swamps": list(c.swamps)} for c in state.board.cratons],
        "strip": state.strip,
        "in_hand": state.in_hand,
        **{name: list(getattr(state, name)) for name in _CARD_LISTS},
    }


def _craton(kit: Kit, entry: "CratonEntry") -> Laid:
    checked("craton", [entry.craton], CRATONS)
    checked("Hex", [entry.on], kit.map.hexes)
    *outer, centre = CRATONS[entry.craton].terrain
    animals = [name for name in (entry.war, entry.work) if name]
    checked(f"Hex of {entry.craton} called", entry.swamps, (*outer, centre))
    checked(f"outer Hex of {entry.craton} called", animals, outer)
    if len(set(animals)) < len(animals):
        raise impossible(f"Both animals of {entry.craton} are in one Hex (C5e).")
    return Laid(entry.craton, entry.on, tuple(entry.swamps), entry.luxury, entry.war, entry.work)


def _cratons(kit: Kit, position: "Position") -> list[Laid]:
    cratons = [_craton(kit, entry) for entry in position.cratons]
    points = [at for laid in cratons for at in places(kit.map, laid).values()]
    if len({laid.craton for laid in cratons}) < len(cratons):
        raise impossible("A craton is laid twice (C5).")
    if len(kit.map.hex_at.keys() & points) < len(points):
        raise impossible("A craton overlaps another, or the edge of the map (C5).")
    return cratons


def _board(kit: Kit, position: "Position") -> Board:
    checked("hex chit", (tile.face for tile in position.tiles), kit.faces)
    checked("Hex", (tile.on for tile in position.tiles), kit.map.hexes)
    if len({kit.faces[tile.face].chit for tile in position.tiles}) < len(position.tiles):
        raise impossible("A hex chit is laid twice (C1b).")
    if len({tile.on for tile in position.tiles}) < len(position.tiles):
        raise impossible("Two hex chits lie on one Hex (C1b).")
    tiles = [Tile(tile.face, tile.on, tile.turn) for tile in position.tiles]
    return kit.board(_cratons(kit, position), tiles)


def _seat_player(kit: Kit, state: State, colour: str, entry: "PlayerEntry") -> None:
    board = state.board
    player = state.players[colour] = Player(
        colour,
        {track: getattr(entry, track) for track in TRACKS},
        pool=kit.supply.migrants - len(entry.migrants) - len(entry.dissidents),
        cuboids=kit.supply.cities - len(entry.cities),
        ideas=checked("card", entry.ideas, kit.cards),
        dissidents=checked("Dissent", entry.dissidents, (CROWN, *kit.cards)),
        bellwethers=entry.bellwethers,
        **{name: getattr(entry, name) for name in _PLAYER_FIELDS},
    )
    for discipline, cards in entry.foundations.items():
        player.columns[discipline] = checked("card", cards, kit.cards)
    player.chits.update(entry.chits.items())
    for spot in checked("Spot", entry.migrants, board.spots):
        if spot in state.migrants:
            raise impossible(f"Two Migrants are on {spot}, and a Spot holds one (B3b).")
        state.migrants[spot] = colour
    for city in entry.cities:
        checked("Hex", [city.hex], board.hexes)
        resources = [resource.name for resource in board.hexes[city.hex].resources]
        checked(f"Resource in {city.hex} called", [city.resource], resources)
        if city.hex in state.cities:
            raise impossible(f"Two Cities are in {city.hex}, and a Hex holds one (B3a).")
        state.cities[city.hex] = City(colour, city.resource)
    for cards, placed in ((entry.elders, state.elders), (entry.emissaries, state.emissaries)):
        for card in checked("card", cards, kit.cards):
            pawns.add(placed, card, player)


def _deal(kit: Kit, state: State, position: "Position", stated_columns: Iterable[str]) -> None:
    """Lay out the cards. A column that was not stated gives up any card stated elsewhere."""
    for name in _CARD_LISTS:
        setattr(state, name, tuple(checked("card", getattr(position, name), kit.cards)))
    state.in_hand = checked("card", [position.in_hand], (GAP, *kit.cards))[0]
    for discipline, cards in position.market.items():
        column = checked("card", cards, (GAP, *kit.cards))
        state.market[discipline] = column + [GAP] * (MARKET_ROWS - len(column))
    seen = {*state.lore, *state.gone, *state.glimpsed, state.in_hand}
    seen.update(
        c for player in state.players.values() for c in (*player.ideas, *player.foundations)
    )
    seen.update(card for discipline in stated_columns for card in state.market[discipline])
    for unstated in sorted(set(DISCIPLINES).difference(stated_columns)):
        column = state.market[unstated]
        for row, card in enumerate(column):
            if card and (card in seen or card in state.stacked):
                taken = {*seen, *state.stacked, *state.market_cards}
                spare = (c for c in kit.piles[kit.cards[card].pile] if c not in taken)
                column[row] = next(spare, GAP)
    seen.update(state.market_cards)
    state.piles = {n: tuple(c for c in cards if c not in seen) for n, cards in kit.piles.items()}
    if state.challenges_left > len(state.piles[pile(CHALLENGE, state.epoch)]):
        raise impossible("More Challenge Cards are left than this Epoch has unseen (C2g).")


def _implied(kit: Kit, stated: Json, whole: Json) -> None:
    """Fill in what a partial position leaves to follow from the rest."""
    if "challenges_left" not in stated and whole["epoch"] in range(1, len(kit.challenges) + 1):
        whole["challenges_left"] = kit.challenges[int(whole["epoch"]) - 1]


def _balance_brain(kit: Kit, state: State, player: Player, stated: Json) -> None:
    """Take the pawns that a position adds from the domains that it leaves unsaid."""
    brain = player.emotions + player.vocabulary + player.free_will + player.mysticism
    extra = brain + state.pawns_out(player) - kit.supply.pawns
    unsaid = [d for d in ("free_will", "vocabulary", "emotions") if d not in stated]
    # Spare pawns go to vocabulary, since nothing ever returns to emotions.
    for domain in unsaid if extra > 0 else sorted(unsaid, key=lambda d: d != "vocabulary"):
        taken = min(extra, getattr(player, domain))
        setattr(player, domain, getattr(player, domain) - taken)
        extra -= taken


def draft(kit: Kit, stated: Json, base: State) -> State:
    """The state as stated, even if play could not start from it."""
    from ...core.stored.schemas import validated
    from .position_schema import Position

    if isinstance(stated.get("players"), dict):
        checked("seat", stated["players"], kit.seats)
    whole = merged(describe(base), stated)
    _implied(kit, stated, whole)
    position = validated(Position, whole, "The position")
    checked("seat", [position.seat], kit.seats)
    checked("Philosophy space", [position.philosophy], kit.philosophy)
    counters = {name: getattr(position, name) for name in _COUNTERS}
    state = State(_board(kit, position), players={}, piles={}, **counters)
    state.strip = checked("latitude strip", [position.strip], ("", *HUMID_LATITUDES))[0]
    for colour in kit.seats:
        _seat_player(kit, state, colour, position.players[colour])
    if kit.legacy:
        campaign.mix_realms(state)
    for player in state.players.values():
        _balance_brain(kit, state, player, stated.get("players", {}).get(player.colour, {}))
    for face, names in position.climate.items():
        for name in checked("Hex", names, state.board.hexes):
            if name in state.climate:
                raise impossible(f"Two climate chits are on {name}, and a Hex holds one (B3a).")
            state.climate[name] = face
    _deal(kit, state, position, stated.get("market", ()))
    return state
