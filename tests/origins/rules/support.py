"""Small positions with made-up cards, so that no rule test depends on the shipped ones."""

from typing import Any

import bios_notebook as bios
from bios_notebook.core.game import session_of
from tests.games import tables

Json = dict[str, Any]

SEATS = ("Black", "White", "Orange", "Green")
MARKET = {
    "culture": ["c1", "c2", "c3"],
    "politics": ["p1", "p2", "p3"],
    "industry": ["i1", "i2", "i3"],
}
# Hexes with no climate ring, well away from Black's start in Zimbabwe.
_SITES = (
    ("Pechora", "larch"),
    ("Baltic", "oak"),
    ("Anatolia", "barley"),
    ("Iran", "wheat"),
    ("Senegal", "pearl millet"),
    ("Appalachia", "hickory"),
    ("Pampas", "guanaco"),
    ("Middle East", "sheep"),
    ("Manchuria", "soybean"),
    ("Malaysia", "banana"),
)


def city(name: str, resource: str) -> Json:
    return {"hex": name, "resource": resource}


def cities(count: int) -> list[Json]:
    return [city(*site) for site in _SITES[:count]]


def idea(name: str, row: str = "demagogue", sides: str = "politics culture", **cells: str) -> Json:
    """A card with the same row on both sides. Politics rules unless a test says otherwise."""
    return {"name": name, "epoch": "I", **dict.fromkeys(sides.split(), row), **cells}


def foundation(name: str, *args: str, **cells: str) -> Json:
    return idea(name, *args, **{"deck": "challenge", **cells})


class Table(tables.Table):
    @property
    def black(self) -> Json:
        return self.now["players"]["Black"]

    @property
    def white(self) -> Json:
        return self.now["players"]["White"]

    @property
    def orange(self) -> Json:
        return self.now["players"]["Orange"]


def hexes(player: Json) -> set[str]:
    return {each["hex"] for each in player["cities"]}


def brain(player: Json) -> tuple[int, ...]:
    return tuple(player[name] for name in ("emotions", "vocabulary", "free_will", "mysticism"))


def new(players: Any = None, variants: str = "") -> Table:
    return Table(bios.new_game("origins", players, seed=1, variants=variants.split()))


def table(
    black: Json | None = None,
    white: Json | None = None,
    orange: Json | None = None,
    *,
    variants: str = "advanced",
    cards: tuple[Json, ...] | list[Json] = (),
    climate: Json | None = None,
    legacy: Json | None = None,
    **position: Any,
) -> Table:
    """Black's turn, in a world with no climate chits but those given. Orange plays if given."""
    stated = [black] if "solitaire" in variants else [black, white]
    stated += [] if orange is None else [orange]
    rows = [idea(name, eureka="encephalize") for column in MARKET.values() for name in column]
    by_name = {row["name"]: row for row in (*rows, *cards)}
    challenges = [row for row in by_name.values() if row.get("deck") == "challenge"]
    whole = {
        "seats": list(SEATS[: len(stated)]),
        "variants": variants.split(),
        "components": {
            "challenges": challenges,
            "ideas": [row for row in by_name.values() if row not in challenges],
            **({"legacy": legacy} if legacy else {}),
        },
        "players": {
            seat: {"ruling": "politics", **(entry or {})}
            for seat, entry in zip(SEATS, stated, strict=False)
        },
        "market": MARKET,
        "climate": {"sea": [], "ice": [], "desert": [], "jungle": [], **(climate or {})},
        "turn": 5,
        **position,
    }
    return Table(bios.new_game("origins", seed=1, position=whole))


def acting(row: str, black: Json | None = None, *others: Json, **more: Any) -> Table:
    """Black's activities, waiting at the Foundation "deed", which offers the row.

    A demagogue stands beside it, so that the game asks even when the row is refused.
    """
    black = dict(black or {})
    columns = black.get("foundations", {})
    black["foundations"] = {**columns, "politics": [*columns.get("politics", ()), "deed"]}
    cards = [foundation("deed", f"{row} / demagogue"), *more.pop("cards", ())]
    return table(black, *others, phase="activities", cards=cards, **more)


def revealed(prize: Json, black: Json | None = None, *others: Json, **more: Any) -> Table:
    """Black, who has one Elder unless stated, has just turned over the card "prize"."""
    cards = [foundation("prize", **prize), *more.pop("cards", ())]
    stacked = ["prize", *more.pop("stacked", ())]
    game = table({"elders": ["c1"], **(black or {})}, *others, cards=cards, stacked=stacked, **more)
    # An allied game has forced the challenge already.
    return game if "A1a" in game.sections else game.choose("challenge the gods")


def event(name: str, *players: Json, **more: Any) -> Table:
    return revealed({"event1": name}, *players, **more)


def board(game):
    return session_of(game.game).state.board


def chits(game):
    """The face of the climate chit on each Hex that has one."""
    return {name: face for face, names in game.now["climate"].items() for name in names}
