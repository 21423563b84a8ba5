"""The commands that get the kit in front of a class."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.files import as_path
from . import app_pages, links
from .options import CourseName

commands = typer.Typer()


@commands.command(context_settings={"ignore_unknown_options": True})
def app(
    options: Annotated[list[str] | None, typer.Argument(metavar="[VOILA OPTIONS]")] = None,
    write: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Only write the pages, for another server.")
    ] = None,
) -> None:
    """Serve the lessons and the table with no code in sight.

    Options such as --no-browser and --port=8866 go to Voilà.
    """
    from .app_server import serve

    if write:
        app_pages.write(as_path(write))
        print(f"Wrote the pages to {write}. The front one is {app_pages.FRONT}.ipynb.")
    else:
        serve(options or ())


@commands.command()
def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    pyodide: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Pyodide's npm archive, if you lack npm.")
    ] = None,
    game: CourseName = "origins",
) -> None:
    """Build a static site in DIR that runs the courses in the browser, and opens on one."""
    from .site import build

    build(as_path(folder), pyodide and as_path(pyodide), game)
    print(f"The site is in {folder}. Upload that folder to any web host.")
    print("To try it, run this there and open http://127.0.0.1:8000/")
    print("    python -m http.server --bind 127.0.0.1")


@commands.command()
def link(
    repository: Annotated[str, typer.Argument(help="Your public copy: OWNER/NAME, or an address.")],
    release: Annotated[str, typer.Argument(help="A tag or commit, so that all get the same.")],
    game: CourseName = "origins",
    lesson: Annotated[str | None, typer.Option(help="Its name or number.")] = None,
    app_view: Annotated[bool, typer.Option("--app", help="Open with no code in sight.")] = False,
    hub: Annotated[str, typer.Option(help="Another BinderHub.")] = links.BINDER,
) -> None:
    """Print the Binder link and badge for your class."""
    address = links.class_link(repository, release, lesson, app_view, hub, game)
    print(f"Link:  {address}\nBadge: {links.badge(address, hub)}")


@commands.command()
def doctor() -> None:
    """Check the installation, and say how to mend each fault."""
    from ..teaching.doctor import examine

    checkup = examine()
    print(checkup.report())
    print("To check a browser and its network too, run bios.doctor() in a notebook there.")
    raise typer.Exit(0 if checkup.passed else 1)
