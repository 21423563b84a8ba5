"""The `simulate` command."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.errors import BiosError
from ..core.files import as_path, decoded, make_folder, read_bytes, write_atomically
from ..core.stored import position_files, saves
from ..games.library import load
from .options import FirstSeed, GameName, Players, Variants, Workers, bot_names

commands = typer.Typer()


def _house_rules(texts: list[str]) -> dict[str, int]:
    rules = {}
    for text in texts:
        try:
            name, value = text.split("=")
            rules[name] = int(value)
        except ValueError:
            raise BiosError(f"Write a house rule as 'NAME=NUMBER', not as {text!r}.") from None
    return rules


def _start(game: str, path: Path) -> dict[str, Any]:
    """A save or a position names its own game."""
    if f'"{saves.KIND}"' in decoded(read_bytes(path)):
        return {"game": load(path)}
    position = position_files.read(path)
    return {"game": position.get("game", game), "position": position}


@commands.command()
def simulate(
    game: GameName = "origins",
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: FirstSeed = 1,
    players: Players = None,
    bots: Annotated[str, typer.Option(help="One for all, or one a seat: greedy,random")] = "greedy",
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots round the seats.")
    ] = False,
    variants: Variants = None,
    house_rules: Annotated[
        list[str] | None,
        typer.Option("--house-rule", metavar="NAME=NUMBER", help="May be given again."),
    ] = None,
    components: Annotated[Path | None, typer.Option(help="Your own cards, map or tables.")] = None,
    start: Annotated[
        Path | None, typer.Option("--from", help="A position or a save to play on from.")
    ] = None,
    turn_cap: Annotated[int | None, typer.Option(help="The last turn that is played.")] = None,
    count: Annotated[
        list[str] | None, typer.Option(help="Count this in each game, such as 'H1a > D2'.")
    ] = None,
    compare: Annotated[
        bool,
        typer.Option(
            "--compare", help="Also play without the variants, house rules and components given."
        ),
    ] = False,
    workers: Workers = 1,
    time_limit: Annotated[float | None, typer.Option(help="Stop after so many seconds.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the table and charts here.")
    ] = None,
) -> None:
    """Play many games between bots, and show who wins and how. Ctrl+C keeps what was played."""
    from ..lab import experiments

    names = bot_names(bots)
    changes: dict[str, Any] = {
        "variants": variants,
        "house_rules": _house_rules(house_rules or []),
        "components": components,
    }
    changes = {name: given for name, given in changes.items() if given}
    if compare and not changes:
        raise BiosError("--compare needs a --variant, --house-rule or --components to compare.")
    asked: dict[str, Any] = {
        **(_start(game, start) if start else {"game": game}),
        **({"turn_cap": turn_cap} if turn_cap is not None else {}),
        "games": games,
        "seed": seed,
        "players": players,
        "bots": names if len(names) > 1 else names[0],
        "rotate": rotate,
        "count": count,
        "workers": workers,
        "time_limit": time_limit,
        "progress": sys.stderr.isatty(),
    }
    if out:
        # Before the games, so that a long run is not lost to a mistyped folder.
        make_folder(as_path(out))
    results = (
        experiments.compare(cases={"printed": {}, "changed": changes}, **asked)
        if compare
        else experiments.simulate(**asked | changes)
    )
    print(results, flush=True)
    if out:
        results.save(out / "games.csv")
        charts: dict[str, Any] = {
            "wins": results.plot_wins,
            "tracks": results.plot_tracks,
            "map": results.plot_map,
        }
        for name, plot in charts.items():
            write_atomically(out / f"{name}.png", plot()._repr_png_())
        print(f"Wrote games.csv, wins.png, tracks.png and map.png to {out}.")
