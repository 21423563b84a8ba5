"""What an experiment plays: one checked setup, dealt afresh for each seed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from inspect import signature
from os import PathLike
from typing import Any

from ..core.components.contents import is_owners
from ..core.engine import Engine
from ..core.errors import BiosError, unknown
from ..core.game import Game, session_of
from ..core.ruleset import Json, Ruleset, Setup
from ..core.sentences import counted, listed
from ..core.session import Session
from ..core.stored import position_files, positions
from ..games import find
from ..games.library import new_game
from .counting import Pattern, pattern

# The seeds come from the experiment, and nobody is there to dictate a draw.
_OPTIONS = [
    name for name in signature(new_game).parameters if name not in ("game", "seed", "chance")
]


@dataclass(frozen=True)
class Plan:
    """It holds all that a worker needs, even one on a machine without the user's files."""

    setup: Setup
    position: Json | None
    # Whether each seed picks its own colours, and whether it moves the bots round one seat.
    deals_seats: bool
    rotate: bool
    # By column of the table, what is counted in each game.
    counted: Mapping[str, Pattern]

    @property
    def ruleset(self) -> Ruleset[Any, Any]:
        return find(self.setup.game)

    def setup_for(self, seed: int) -> Setup:
        setup, count = self.setup, len(self.setup.seats)
        seats = self.ruleset.seats(count, seed, setup.variants) if self.deals_seats else setup.seats
        bots, shift = [setup.bots[seat] for seat in setup.seats], seed * self.rotate
        seated = {seat: bots[(index + shift) % count] for index, seat in enumerate(seats)}
        return replace(setup, seed=seed, seats=seats, bots=seated)

    def session(self, seed: int) -> Session:
        """The seed's game at its start, with a history."""
        engine = Engine(self.ruleset, self.setup_for(seed))
        if self.position is not None:
            return positions.start_from(engine, self.position)
        return Session.begun(engine)

    @property
    def answers(self) -> list[str] | None:
        """Those that led to a position inside a phase, or None if play starts with a phase."""
        position = self.position or {}
        if "within" in position:
            return [name for *_, name in position["within"]["answers"]]
        return [str(name) for name in position.get("since", ())] or None

    @property
    def rules(self) -> str:
        setup = self.setup
        parts = [" + ".join(setup.variants) or "basic", counted(len(setup.seats), "player")]
        if self.position is not None:
            parts.append("from a position")
        if setup.turn_cap != self.ruleset.turn_cap:
            parts.append(f"turn cap {setup.turn_cap}")
        if setup.house_rules:
            parts.append("house rule " + listed([f'"{each.name}"' for each in setup.house_rules]))
        return ", ".join(parts)

    @property
    def bots(self) -> str:
        names = [self.setup.bots[seat] for seat in self.setup.seats]
        if len(set(names)) == 1:
            return f"{names[0]} in every seat"
        return listed(names) + (", moving round the seats" if self.rotate else ", in turn order")

    @property
    def data(self) -> str:
        own = is_owners(self.setup.components)
        shipped = f"the kit's stand-in cards and map ({self.setup.component_set})"
        return f"your own components where given, and otherwise {shipped}" if own else shipped

    @property
    def basis(self) -> list[str]:
        return [f"Rules: {self.rules}.", f"Bots: {self.bots}.", f"Played with {self.data}."]


def _options_of(game: Game) -> Json:
    session = session_of(game)
    if session.is_over:
        raise BiosError("This game is over. Use game.back('turn') to reach a moment to play from.")
    setup = session.engine.setup
    return {
        "position": game.position(),
        "bots": {seat: setup.own_bots.get(name, name) for seat, name in setup.bots.items()},
        "turn_cap": setup.turn_cap,
        "house_rules": setup.house_rules,
    }


def _patterns(ruleset: Ruleset[Any, Any], count: object) -> dict[str, Pattern]:
    texts = [count] if isinstance(count, str) else count or ()
    if isinstance(texts, list | tuple):
        return {str(text): pattern(ruleset, text) for text in texts}
    if isinstance(texts, Mapping):
        return {str(name): pattern(ruleset, text) for name, text in texts.items()}
    raise BiosError(f"count is a list such as ['H1a > D2'], or {{column: text}}, not {count!r}.")


def plan(game: str | Game | None, seed: int, options: Mapping[str, Any]) -> Plan:
    """`options` are those of `new_game`, with `rotate` and `count`."""
    options = dict(options)
    rotate, count = bool(options.pop("rotate", False)), options.pop("count", None)
    for name in options:
        if name not in _OPTIONS:
            raise unknown("option", name, [*_OPTIONS, "rotate", "count"])
    if isinstance(game, Game):
        options = _options_of(game) | options
        game = session_of(game).engine.setup.game
    if isinstance(options.get("position"), str | PathLike):
        options["position"] = position_files.read(options["position"])
    bots = options.get("bots")
    if isinstance(bots, list | tuple) and options.get("position") is None:
        options["players"] = options.get("players") or len(bots)
    setup = session_of(new_game(game, seed=seed, **options)).engine.setup
    ruleset = find(setup.game)
    seated = {seat: setup.bots.get(seat, ruleset.best_bot) for seat in setup.seats}
    position = None if options.get("position") is None else dict(options["position"])
    named = isinstance(options.get("players"), list | tuple) or isinstance(bots, Mapping)
    deals_seats = position is None and not named
    return Plan(
        replace(setup, bots=seated), position, deals_seats, rotate, _patterns(ruleset, count)
    )
