"""The tools with which a position is edited."""

from collections.abc import Iterator
from dataclasses import asdict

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
from .board import ANIMAL, SEA
from .kit import Kit
from .scene.style import PAINT, piece
from .state import Player, State, ThisTurn
from .terms import FACES, METROPOLIS, MIGRANT, NEUTRAL, NUMERALS, TURN

_HOLDINGS = ("hand", "discards", "repertoire")


def _card_places(kit: Kit) -> tuple[Path, ...]:
    held = (("players", seat, name) for seat in kit.seats for name in _HOLDINGS)
    return (("gone",), ("burnt",), ("stacked",), *held)


def _cards(kit: Kit, public: bool | None = None) -> dict[str, str]:
    fitting = (card for card in kit.cards.values() if public in (None, card.public))
    ordered = sorted(fitting, key=lambda card: card.name.casefold())
    return {f"{card.name} ({NUMERALS[card.era]})": card.name for card in ordered}


def _units(kit: Kit, state: State, seat: str) -> list[Tool]:
    afloat = state.players[seat].has(kit, "blockade")
    spots = [
        name
        for name, each in kit.map.spots.items()
        if each.terrain != SEA or afloat or name in state.migrants
    ]
    sites = slots("hex", (name for name, each in kit.map.hexes.items() if each.site))
    return [
        Brush(
            noun,
            ("players", seat, key),
            places,
            leaves=tuple(("players", each, key) for each in kit.seats),
            piece=piece(glyph, seat, noun, "3.0"),
        )
        for noun, glyph, key, places in (
            (MIGRANT, "migrant", "migrants", slots("spot", spots)),
            (METROPOLIS, "city", "metropolises", sites),
        )
    ]


def _demography(kit: Kit, seat: str) -> Iterator[Tool]:
    own = ("players", seat)
    for name, track in (("innovation", kit.innovation), ("population", kit.population)):
        yield Dial(f"{capital(name)} units", (*own, name), named(range(len(track))))
    colours = named([*kit.seats, *[NEUTRAL] * kit.solitaire])
    for half in ("producers", "consumers"):
        yield Pile(capital(half), (*own, half), colours, "9.3G", repeats=True)


def _standing(kit: Kit, seat: str) -> Iterator[Tool]:
    own, rivals = ("players", seat), [each for each in kit.seats if each != seat]
    yield Dial("Era", (*own, "era"), {NUMERALS[era]: era for era in kit.eras})
    yield Switch("Golden age", (*own, "golden"), YES_NO)
    letters = {f"{letter}: {each.name}": letter for letter, each in kit.species.items()}
    others = tuple(("players", each, "identity") for each in rivals)
    yield Pick("Brain map", (*own, "identity"), letters, "5.0.2", leaves=others)
    domains = {each.title: name for name, each in kit.domains.items()}
    yield Pile("Covered domains", (*own, "brain"), domains, "9.4A")
    if rivals:
        yield Pick("Enslaved by", (*own, "master"), named(["", *rivals], "nobody"), "14.2")
        if kit.era_iv:
            yield Pile("Grants oil to", (*own, "oil_rights"), named(rivals), "14.1B")


def _holdings(kit: Kit, player: Player) -> Iterator[Tool]:
    own, leaves = ("players", player.colour), _card_places(kit)
    for name, public in zip(_HOLDINGS, (None, False, True), strict=True):
        yield Pile(capital(name), (*own, name), _cards(kit, public), leaves=leaves)
    yield Pile("Suppressed", (*own, "suppressed"), named(player.repertoire), "10.0C")
    if kit.solitaire:
        yield Pile("Spent", (*own, "spent"), named(player.repertoire))


def _player(kit: Kit, state: State, player: Player) -> Sheet:
    seat = player.colour
    tracks: list[Tool] = [
        Dial(capital(name), ("players", seat, name), named(range(track.start, track.top + 1)))
        for name, track in kit.tracks.items()
    ]
    fixed = f"A colour has {kit.units} units, so these two tracks make up for any change."
    boxes = [
        Box("On the map", _units(kit, state, seat)),
        Box("Infrastructure", tracks),
        Box("Demography", list(_demography(kit, seat)), fixed),
        Box("Cards", list(_holdings(kit, player)), "The last discard is the top of its pile."),
        Box("Advancement", list(_standing(kit, seat))),
    ]
    return Sheet(seat, boxes, f"mat:{seat}", PAINT[seat].colour)


def _world(kit: Kit) -> Sheet:
    turn: list[Tool] = [
        Pick("Seat", ("seat",), named(kit.seats)),
        Pick("Phase", ("phase",), named(TURN)),
    ]
    climate: list[Tool] = [
        Pick(" or ".join(card.faces), ("climate", index), named(card.faces))
        for index, card in enumerate(kit.climate.values())
    ]
    animals = (n for n, each in kit.map.hexes.items() if each.symbol and each.symbol.kind == ANIMAL)
    extinct = Brush("Extinct animal", ("extinct",), slots("hex", animals), piece=Icon(glyph="no"))
    places = _card_places(kit)
    chance: list[Tool] = [
        Pile("Drawn next", ("stacked",), _cards(kit), leaves=places),
        Pile("Next rolls", ("dice",), named(FACES), repeats=True),
        Pile("Out of the game", ("gone",), _cards(kit), leaves=places),
    ]
    boxes = [Box("The turn", turn), Box("Climate", climate), Box("On the map", [extinct])]
    note = "A card that is drawn next waits on top of its own era's deck."
    return Sheet("Turn and world", [*boxes, Box("Decks and dice", chance, note)], "decks")


def _sheets(kit: Kit, state: State) -> list[Sheet]:
    return [*(_player(kit, state, player) for player in state.players.values()), _world(kit)]


def _stated(kit: Kit, before: Json, after: Json) -> Json:
    """Marks on a card go when it moves, and Migrants come from the Population track."""
    for player in after["players"].values():
        for key in ("suppressed", "spent"):
            player[key] = [card for card in player[key] if card in player["repertoire"]]
    if after["seat"] != before["seat"]:
        after["this_turn"] = asdict(ThisTurn())
    hand = after["players"][after["seat"]]["hand"]
    after["this_turn"]["drawn"] = [card for card in after["this_turn"]["drawn"] if card in hand]
    stated = difference(before, after) | {"seat": after["seat"]}
    for seat, player in after["players"].items():
        changes = stated.setdefault("players", {}).setdefault(seat, {})
        # Otherwise a new Brain map would deal the seats their species afresh.
        changes["species"] = player["species"]
        placed = len(player["migrants"]) - len(before["players"][seat]["migrants"])
        if placed and player["population"] - placed in range(len(kit.population)):
            changes["innovation"] = player["innovation"]
    return stated


EDITING = Editing(_sheets, _stated)
