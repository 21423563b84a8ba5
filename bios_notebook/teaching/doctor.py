"""Checking an installation, and saying how to mend each fault."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from ..core import home
from ..core.showing import shown
from ..games import NAMES, find
from ..games.library import new_game, resume, rulebook, scenarios
from .course import course, files_of

OLDEST = (3, 11)
# Each front-end extension, and the package that brings it.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "anywidget": "anywidget",
    "ipycanvas": "ipycanvas",
}
_REINSTALL = "In the kit's folder, run: python -m pip install --force-reinstall ."
_NO_PAGE = (
    "This page is not checked yet. Run the cell. If these words stay, Jupyter cannot show widgets: "
    "restart it from the environment that has the kit, and reload the page."
)

# What is wrong, and how to mend it.
Fault = tuple[str, str]


@dataclass(frozen=True)
class Finding:
    subject: str
    faults: tuple[Fault, ...] = ()

    def __str__(self) -> str:
        lines = [f"{'FAULT' if self.faults else 'ok':<6}{self.subject}"]
        lines += [f"      {problem}\n      To mend it: {fix}" for problem, fix in self.faults]
        return "\n".join(lines)


@dataclass(frozen=True)
class Checkup:
    """A sound installation always reads the same: it names no version and no path."""

    findings: tuple[Finding, ...]

    @property
    def passed(self) -> bool:
        return not any(each.faults for each in self.findings)

    def report(self) -> str:
        return "\n".join(map(str, self.findings))

    def __repr__(self) -> str:
        return f"{self.report()}\n{_NO_PAGE}"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        try:
            return shown("doctor", "checkup_view", self, **kwargs)
        except ImportError:
            # The report matters most when the widgets' packages are what is broken.
            return {"text/plain": self.report()}


def _in_browser() -> bool:
    return sys.platform == "emscripten"


def _python() -> Iterator[Fault]:
    if sys.version_info < OLDEST:
        needed = "{}.{}".format(*OLDEST)
        yield f"This Python is older than {needed}.", "Install a newer one from python.org."


def _packages() -> Iterator[Fault]:
    # A site's versions were fixed when it was built, and it does not carry `packaging`.
    if _in_browser():
        return
    from packaging.requirements import Requirement

    for needed in map(Requirement, metadata.requires("bios-notebook") or ()):
        if needed.marker and not needed.marker.evaluate({"extra": ""}):
            continue
        fix = f'Run: python -m pip install "{needed.name}{needed.specifier}"'
        try:
            found = metadata.version(needed.name)
        except metadata.PackageNotFoundError:
            yield f"{needed.name} is not installed.", fix
            continue
        if not needed.specifier.contains(found, prereleases=True):
            yield f"{needed.name} is at {found}, but the kit needs {needed.specifier}.", fix


def _switched_off(folders: list[str]) -> set[str]:
    """The first folder has the last word, as in JupyterLab."""
    settings: dict[str, bool] = {}
    for folder in reversed(folders):
        with suppress(OSError, ValueError, AttributeError):
            config = json.loads(Path(folder, "labconfig", "page_config.json").read_bytes())
            listed = config.get("disabledExtensions", {})
            settings |= listed if isinstance(listed, dict) else dict.fromkeys(listed, True)
    return {name for name, off in settings.items() if off}


def _extensions() -> Iterator[Fault]:
    # A site has no server to ask. The page's own check covers it.
    if _in_browser():
        return
    from jupyter_core.paths import jupyter_config_path, jupyter_path

    off, folders = _switched_off(jupyter_config_path()), jupyter_path("labextensions")
    for name, package in EXTENSIONS.items():
        if not any(Path(folder, name, "package.json").is_file() for folder in folders):
            fix = f"python -m pip install --force-reinstall --no-deps {package}"
            with suppress(metadata.PackageNotFoundError):
                fix += f"=={metadata.version(package)}"
            yield f"Jupyter cannot find the extension {name}.", f"Restart Jupyter after: {fix}"
        elif name in off:
            fix = f"Restart Jupyter after: jupyter labextension enable {name}"
            yield f"The extension {name} is switched off.", fix


def _data() -> Iterator[Fault]:
    for game in NAMES:
        if not len(rulebook(game)):
            yield f"The rules of {game} are missing.", _REINSTALL
    # Every file is read, but a game can be played without examples or lessons of its own.
    if not sum(len(scenarios(game)) for game in NAMES):
        yield "The examples are missing.", _REINSTALL
    if not sum(len(files_of(course(game))) for game in NAMES):
        yield "The lessons are missing.", _REINSTALL


def _game() -> Iterator[Fault]:
    for name in NAMES:
        game = new_game(name, seed=1, bots=find(name).best_bot)
        for _ in game.seats:
            game.step("turn")
        if resume(game.code()).position() != game.position():
            yield f"A game of {name} does not come back from its code.", _REINSTALL


def _home() -> Iterator[Fault]:
    folder = home.folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        trial = folder / "doctor.txt"
        trial.write_bytes(b"bios")
        trial.unlink(missing_ok=True)
    except OSError as error:
        fix = "Set BIOS_NOTEBOOK_HOME to a folder that you may write to, and restart Jupyter."
        yield f"Progress cannot be kept in {folder}: {error.strerror}.", fix


_CHECKS: dict[str, Callable[[], Iterator[Fault]]] = {
    "Python's version": _python,
    "The packages' versions": _packages,
    "The widgets' extensions": _extensions,
    "Rules, examples and lessons": _data,
    "Playing a game": _game,
    "A folder for your progress": _home,
}


def _finding(subject: str, check: Callable[[], Iterator[Fault]]) -> Finding:
    try:
        return Finding(subject, tuple(check()))
    except Exception as error:
        # A broken installation can fail in any way, and the other checks still have news.
        return Finding(subject, ((f"{type(error).__name__}: {error}", _REINSTALL),))


def examine() -> Checkup:
    return Checkup(tuple(_finding(subject, check) for subject, check in _CHECKS.items()))
