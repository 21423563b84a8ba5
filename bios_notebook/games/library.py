"""Starting and reopening any game by name."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core import house_rules as house
from ..core.campaigns import sequel
from ..core.components.contents import Contents, combined
from ..core.engine import Engine
from ..core.errors import BiosError, ByName
from ..core.files import PathLike, check_limits, composed, decoded, read_bytes
from ..core.game import Game, session_of
from ..core.guide import Guide, guide_of
from ..core.ruleset import Json, Variant
from ..core.session import Session
from ..core.setups import Bots, Players, new_setup
from ..core.stored import codes, position_files, positions, saves
from . import campaign_from, find

if TYPE_CHECKING:
    from ..core.scenarios import Scenarios

HouseRules = house.HouseRule | Sequence[house.HouseRule] | Mapping[str, Any] | None
Components = PathLike | Json | None


def new_game(
    game: str | None = None,
    players: Players = None,
    seed: int | None = None,
    *,
    variants: Iterable[str] | None = None,
    bots: Bots = None,
    chance: str = "seed",
    position: Mapping[str, Any] | PathLike | None = None,
    turn_cap: int | None = None,
    components: Components = None,
    house_rules: HouseRules = None,
) -> Game:
    """Set up a game and run it to its first decision.

    `players` is a count, or the seats' names in turn order. `bots` is one bot's name for
    every seat, `{seat: name}`, or a list in turn order with None for a person. With
    `chance="ask"` you name each card drawn. A `position`, which is a dict or a file, brings
    its own game, seats and variants. The game is otherwise "origins" by default.
    `house_rules` is a list of what `house_rule` makes, or `{named number: value}`.
    `components` is your own cards, map and tables: a workbook, a CSV file or a folder of them.
    A refereed game also has the cards kept by `enter_card`, unless `components` is `{}`.
    """
    if isinstance(position, str | os.PathLike):
        position = position_files.read(position)
    if game is None:
        game = position.get("game", "origins") if isinstance(position, Mapping) else "origins"
    ruleset = find(game)
    stated = {} if position is None else positions.setup_of(ruleset, position)
    if players is not None and not _counts(players, stated.get("players")):
        stated["players"] = players
    if variants is not None:
        stated["variants"] = variants
    if components is not None:
        stated["components"] = combined(stated.get("components"), own_components(game, components))
    if chance == "ask" and position is None and components != {}:
        from ..core.refereeing import kept_cards

        stated["components"] = kept_cards.added_to(ruleset, stated.get("components"))
    if house_rules is not None:
        stated["house_rules"] = house_rules
    setup = new_setup(ruleset, seed=seed, bots=bots, chance=chance, turn_cap=turn_cap, **stated)
    engine = Engine(ruleset, setup)
    if position is not None:
        return Game(positions.start_from(engine, position))
    return Game(Session.begun(engine))


def _counts(players: Players, seats: object) -> bool:
    return isinstance(seats, list) and players == len(seats)


def own_components(game: str, components: Components) -> Json:
    """An owner's files as a setup holds them. What is already in that form is copied."""
    if components is None or isinstance(components, dict):
        check_limits(components, "The set of components")
        return dict(composed(components or {}))
    from ..core.components.grids import files_at
    from ..core.components.reading import read

    return read(files_at(components), find(game))[1]


def shipped_contents(game: str, components: Json | None = None) -> Contents:
    ruleset = find(game)
    return Contents(ruleset.catalogue, ruleset.folder / "data", components or {}).checked()


def export_components(game: str | Game, path: PathLike) -> Path:
    """Write a game's cards, map and tables to a new .xlsx workbook, or as CSV files to a folder.

    Type your own over them, and pass the path to `new_game` as `components`. Given a game in
    place of a name, it writes the set that the game is played with.
    """
    from ..core.components.writing import export

    if not isinstance(game, Game):
        return export(game, shipped_contents(game), path)
    engine = session_of(game).engine
    return export(engine.setup.game, engine.kit.contents, path)


def load(path: PathLike, *, house_rules: HouseRules = None) -> Game:
    """Open a file that `game.save` wrote. Give again any house rule that is a function."""
    return Game(saves.loads(decoded(read_bytes(path)), find, str(path), house_rules))


def resume(code: str, *, house_rules: HouseRules = None) -> Game:
    """Open a code that `game.code` gave. Line breaks and quoting in it do no harm."""
    return Game(codes.decode(code, find, house_rules))


def carry_over(
    game: Game,
    to: str = "origins",
    bots: Bots = None,
    *,
    variants: Iterable[str] | None = None,
    seed: int | None = None,
    components: Components = None,
    house_rules: HouseRules = None,
) -> Game:
    """Start "origins" or "origins2007" from a finished game of Bios: Megafauna.

    The new game's setup explains each rule, and asks wherever the book gives a choice. By
    default it keeps the seed and the bots; `bots={}` seats people instead.
    """
    if not isinstance(game, Game):
        raise BiosError("carry_over takes a finished game, such as bios.load(path) gives.")
    earlier = session_of(game)
    own = None if components is None else own_components(to, components)
    engine = campaign_from(earlier.engine.ruleset).next_engine(
        earlier,
        to,
        bots=bots,
        variants=variants,
        seed=seed,
        house_rules=house_rules,
        components=own,
    )
    return Game(sequel(earlier, engine))


def variants(game: str = "origins") -> dict[str, Variant]:
    """A game's variants by name."""
    return ByName("variant", find(game).variants.items())


def numbers(game: str = "origins") -> dict[str, house.Number]:
    """The numbers that a house rule may change, by name."""
    return ByName("named number", house.numbers_of(find(game)).items())


def house_rule(
    game: str, target: str, change: int | house.Replacement, *, name: str | None = None
) -> house.HouseRule:
    """A new value for one of `numbers(game)`, or a function in place of a section's.

    The function is given a call, with `.original()`, `.apply()`, `.say()`, `.choose()` and more.
    """
    return house.house_rule(find(game), target, change, name)


def scenarios(game: str = "origins") -> "Scenarios":
    """A game's worked examples by name. Each opens on the table, ready to step through."""
    from ..core.scenarios import Scenarios

    return Scenarios((each.name, each) for each in find(game).scenarios())


def gallery(game: str = "origins") -> "Scenarios":
    """Positions to play on from, by name: some hard choices, and then the worked examples."""
    from ..core.scenarios import Scenarios

    ruleset = find(game)
    return Scenarios((each.name, each) for each in (*ruleset.dilemmas(), *ruleset.scenarios()))


def rulebook(game: str = "origins") -> Guide:
    """The guide to a game's rules, by section id or glossary term."""
    return guide_of(find(game))
