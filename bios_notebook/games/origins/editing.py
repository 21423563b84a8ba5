"""The tools with which a position is edited."""

from collections.abc import Iterator

from ...core.drawing.scene import Icon
from ...core.editing.edits import (
    YES_NO,
    Box,
    Brush,
    Dial,
    Editing,
    Path,
    Pick,
    Pile,
    Sheet,
    Switch,
    Tool,
    named,
    slots,
)
from ...core.ruleset import Json
from ...core.sentences import capital
from ...core.stored.differences import difference
from .cards import CHALLENGE
from .kit import Kit
from .rules.routes import is_home
from .scene.style import PAINT, piece
from .state import GAP, Player, State
from .terms import CROWN, DISCIPLINES, DOMAINS, EPOCHS, MARKET_ROWS, OTHER_FACE, TRACKS, spoken

_MOST_CHITS = 40
_MOST_BELLWETHERS = 3


def _card_places(kit: Kit) -> tuple[Path, ...]:
    """But for the Market, which gives up a card and refills by itself."""
    return (
        *((name,) for name in ("lore", "gone", "glimpsed", "stacked")),
        *(("players", seat, "ideas") for seat in kit.seats),
        *(("players", seat, "foundations", name) for seat in kit.seats for name in DISCIPLINES),
    )


def _cards(kit: Kit, challenges: bool | None = None, side: str = "") -> dict[str, str]:
    fitting = (
        card
        for card in kit.cards.values()
        if challenges in (None, card.deck == CHALLENGE) and (not side or side in card.sides)
    )
    ordered = sorted(fitting, key=lambda card: card.name.casefold())
    return {f"{card.name} ({EPOCHS[card.epoch]})": card.name for card in ordered}


def _tokens(kit: Kit, state: State, seat: str) -> Box:
    player = state.players[seat]
    homes = [s for s in state.board.spots if s in state.migrants or is_home(state, player, s)]
    sites = {
        f"hex:{name}": [{"hex": name, "resource": resource.name} for resource in each.resources]
        for name, each in state.board.hexes.items()
        if each.resources
    }
    tools: list[Tool] = [
        Brush(
            noun,
            ("players", seat, key),
            places,
            rule,
            leaves=tuple(("players", each, key) for each in kit.seats),
            piece=piece(noun.lower(), seat, noun, rule),
        )
        for noun, key, places, rule in (
            ("Migrant", "migrants", slots("spot", homes), "B3b"),
            ("City", "cities", sites, "B3a"),
        )
    ]
    return Box("On the map", tools, "A second click moves a City to its Hex's next Resource.")


def _tableau(kit: Kit, player: Player) -> Iterator[Tool]:
    own, leaves = ("players", player.colour), _card_places(kit)
    yield Pick("Ruling Class", (*own, "ruling"), named(DISCIPLINES))
    crowns = tuple(("players", seat, "crown") for seat in kit.seats)
    yield Pick("Crown", (*own, "crown"), named(range(1, len(kit.crowns) + 1)), leaves=crowns)
    if kit.yrr or kit.legacy:
        yield Switch("Merfolk", (*own, "merfolk"), YES_NO, "C1c")
    for name in DISCIPLINES:
        path, cards = (*own, "foundations", name), _cards(kit, True, name)
        yield Pile(f"{capital(name)} Foundations", path, cards, "E2g", leaves=leaves)
    if kit.advanced:
        yield Pile("Ideas", (*own, "ideas"), _cards(kit, False, player.ruling), "J2", leaves=leaves)
    dissents = [CROWN, *(card for card in player.columns[player.ruling] if kit.cards[card].dissent)]
    yield Pile("Dissidents", (*own, "dissidents"), named(dissents), "D2c")


def _player(kit: Kit, state: State, player: Player) -> Sheet:
    seat = player.colour
    own, counts = ("players", seat), named(range(kit.supply.pawns + 1))
    pawns: list[Tool] = [
        *(Dial(capital(spoken(name)), (*own, name), counts) for name in (*DOMAINS, "mysticism")),
        Pile("Elders", (*own, "elders"), named(state.market_cards), "B4b", repeats=True),
    ]
    if kit.advanced:
        ideas = named(card for rival in state.rivals(player) for card in rival.ideas)
        pawns.append(Pile("Emissaries", (*own, "emissaries"), ideas, "J5a"))
    tracks: list[Tool] = [Dial(capital(t), (*own, t), named(kit.tracks[t])) for t in TRACKS]
    chits = named(range(_MOST_CHITS + 1))
    scores: list[Tool] = [
        *(Dial(f"{capital(name)} chits", (*own, "chits", name), chits) for name in DISCIPLINES),
        Dial("Bellwethers", (*own, "bellwethers"), named(range(_MOST_BELLWETHERS + 1))),
    ]
    boxes = [
        _tokens(kit, state, seat),
        Box("Tracks", tracks),
        Box("Pawns", pawns, "A pawn that you add comes from elsewhere in the brain."),
        Box("Tableau", list(_tableau(kit, player))),
        Box("Scoring", scores),
    ]
    return Sheet(seat, boxes, f"tableau:{seat}", PAINT[seat].colour)


def _world(kit: Kit, state: State) -> Sheet:
    ringless = state.strip or (kit.legacy and kit.classic)
    chits: list[Tool] = [
        Brush(
            capital(face),
            ("climate", face),
            slots(
                "hex",
                (
                    name
                    for name, each in state.board.hexes.items()
                    if not each.ocean and (ringless or each.craton or each.ring == face)
                ),
            ),
            "B3d",
            leaves=tuple(("climate", each) for each in OTHER_FACE),
            piece=Icon(glyph=face),
        )
        for face in OTHER_FACE
    ]
    phases = ["challenge", "activities", "footprint"]
    turn: list[Tool] = [
        Pick("Seat", ("seat",), named(kit.seats)),
        Pick("Phase", ("phase",), named(phases), "A1"),
        Dial("Epoch", ("epoch",), {numeral: epoch for epoch, numeral in EPOCHS.items()}),
        Dial("Cards before the Comet", ("challenges_left",), named(range(max(kit.challenges) + 1))),
        Pick("Philosophy", ("philosophy",), named(kit.philosophy)),
    ]
    if state.countdown:
        turn.append(Dial("Last turns", ("countdown",), named(range(state.countdown + 2)), "I0c"))
    return Sheet("Turn and world", [Box("The turn", turn), Box("Climate chits", chits)], "decks")


def _decks(kit: Kit) -> Sheet:
    places, ideas = _card_places(kit), _cards(kit, False)
    market: list[Path] = [("market", d, row) for d in DISCIPLINES for row in range(MARKET_ROWS)]
    boxes = [
        Box(
            f"{capital(name)} column",
            [
                Pick(
                    f"Row {row + 1}",
                    ("market", name, row),
                    {"empty": GAP} | {k: c for k, c in ideas.items() if kit.cards[c].deck == name},
                    leaves=(*places, *market),
                )
                for row in reversed(range(MARKET_ROWS))
            ],
        )
        for name in DISCIPLINES
    ]
    piles: list[Tool] = [
        Pile("Drawn next", ("stacked",), _cards(kit), leaves=places),
        Pile("Lore Deck", ("lore",), ideas, leaves=places),
        Pile("Out of the game", ("gone",), _cards(kit), leaves=places),
    ]
    note = "A card that is drawn next waits on top of its own Epoch's deck."
    return Sheet("Cards", [*boxes, Box("Decks", piles, note)], "market")


def _sheets(kit: Kit, state: State) -> list[Sheet]:
    players = (_player(kit, state, player) for player in state.players.values())
    return [*players, _world(kit, state), _decks(kit)]


def _stated(_kit: Kit, before: Json, after: Json) -> Json:
    """Pieces on a card that has moved go back to their owner."""
    players = after["players"].values()
    ideas = {card for player in players for card in player["ideas"]}
    market = {card for column in after["market"].values() for card in column}
    market -= {*ideas, *after["lore"], *after["gone"], *after["stacked"]}
    for player in players:
        dissents = {CROWN, *player["foundations"][player["ruling"]]}
        for key, cards in (("elders", market), ("emissaries", ideas), ("dissidents", dissents)):
            player[key] = [card for card in player[key] if card in cards]
    stated = difference(before, after)
    return stated if "epoch" in stated else stated | {"challenges_left": after["challenges_left"]}


EDITING = Editing(_sheets, _stated)
