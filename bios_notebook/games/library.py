"""Starting and reopening any game by name."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ..core import codes, positions, saves
from ..core.engine import Engine
from ..core.files import PathLike, decoded, read_bytes
from ..core.game import Game
from ..core.guide import Guide, guide_to
from ..core.ruleset import Variant
from ..core.session import Session
from ..core.setups import Bots, Players, new_setup
from . import find

if TYPE_CHECKING:
    from ..core.scenarios import Scenarios


def new_game(
    game: str = "origins",
    players: Players = None,
    seed: int | None = None,
    *,
    variants: Iterable[str] | None = None,
    bots: Bots = None,
    chance: str = "seed",
    position: Mapping[str, Any] | None = None,
    turn_cap: int | None = None,
) -> Game:
    """Set up a game and run it to its first decision.

    `players` is a count, or the seats' names in turn order. `bots` is one bot's name for
    every seat, `{seat: name}`, or a list in turn order with None for a person. With
    `chance="ask"` you name each card drawn. A `position` brings its own seats and variants.
    """
    ruleset = find(game)
    stated = {} if position is None else positions.setup_of(ruleset, position)
    if players is not None and not _counts(players, stated.get("players")):
        stated["players"] = players
    if variants is not None:
        stated["variants"] = variants
    setup = new_setup(ruleset, seed=seed, bots=bots, chance=chance, turn_cap=turn_cap, **stated)
    engine = Engine(ruleset, setup)
    if position is not None:
        return Game(positions.start_from(engine, position))
    return Game(Session(engine, engine.begin(None, ruleset.unboxed(engine.kit))))


def _counts(players: Players, seats: object) -> bool:
    return isinstance(seats, list) and players == len(seats)


def load(path: PathLike) -> Game:
    """Open a file that `game.save` wrote."""
    return Game(saves.loads(decoded(read_bytes(path)), find, str(path)))


def resume(code: str) -> Game:
    """Open a code that `game.code` gave. Line breaks and quoting in it do no harm."""
    return Game(codes.decode(code, find))


def variants(game: str = "origins") -> dict[str, Variant]:
    """A game's variants by name."""
    return dict(find(game).variants)


def scenarios(game: str = "origins") -> "Scenarios":
    """A game's worked examples by name. Each opens on the table, ready to step through."""
    from ..core.scenarios import Scenarios

    return Scenarios((each.name, each) for each in find(game).scenarios())


def rulebook(game: str = "origins") -> Guide:
    """The guide to a game's rules, by section id or glossary term."""
    ruleset = find(game)
    return guide_to(ruleset.title, ruleset.folder)
