"""What a site is built from, downloaded once and kept in the kit's home folder."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ...core import home
from ...core.errors import BiosError

PYODIDE = "314.0.8"
_PLATFORM = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
_HERE = Path(__file__).parent
_PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")
_RETRY = "Check your connection, and run this command again."
_NO_NPM = (
    "Building a site needs npm, to download Pyodide. Install Node.js from nodejs.org, or get "
    f"pyodide-{PYODIDE}.tgz from the npm package 'pyodide' and name it with --pyodide."
)
_NO_VENV = "On Debian or Ubuntu, run: sudo apt install python3-venv"


def run(command: Sequence[str | Path], doing: str, fix: str, where: Path | None = None) -> None:
    """Run a tool quietly. Its last words are shown only if it fails."""
    try:
        done = subprocess.run(command, cwd=where, capture_output=True, check=False)
    except OSError as error:
        raise BiosError(f"Could not {doing}: {error.strerror}. {fix}") from None
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
        raise BiosError("\n".join([f"Could not {doing}. {fix}", *said[-12:]]))


def store() -> Path:
    return home.folder().resolve() / "site-supplies"


def _kept(name: str, recipe: str, fill: Callable[[Path], None]) -> Path:
    """A folder that is filled again if its recipe has changed, or the last try broke off."""
    folder = store() / name
    stamp = folder / hashlib.sha256(recipe.encode()).hexdigest()[:16]
    if not stamp.exists():
        print(f"Downloading {name}. This happens once.", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        stamp.touch()
    return folder


def pyodide() -> Path:
    """The archive of Pyodide's npm package, which holds Python but no libraries."""

    def fill(folder: Path) -> None:
        if not (npm := shutil.which("npm")):
            raise BiosError(_NO_NPM)
        run([npm, "pack", f"pyodide@{PYODIDE}"], "download Pyodide", _RETRY, folder)

    return _kept("Pyodide", PYODIDE, fill) / f"pyodide-{PYODIDE}.tgz"


def builder() -> Path:
    """The Python of an environment that has JupyterLite."""
    python, listed = "Scripts/python.exe" if os.name == "nt" else "bin/python", _HERE / "tools.txt"

    def fill(folder: Path) -> None:
        run([sys.executable, "-m", "venv", folder], "make a virtual environment", _NO_VENV)
        install = (*_PIP, "install", "--no-compile")
        run([folder / python, *install, "-r", listed], "install JupyterLite", _RETRY)

    return _kept("JupyterLite", sys.version + listed.read_text(encoding="utf-8"), fill) / python


def wheels(python: Path) -> list[Path]:
    listed = _HERE / "wheels.txt"

    def fill(folder: Path) -> None:
        download = (*_PIP, "download", "--no-deps", "--only-binary=:all:", *_PLATFORM)
        run([python, *download, "-d", folder, "-r", listed], "download the libraries", _RETRY)

    return sorted(_kept("libraries", listed.read_text(encoding="utf-8"), fill).glob("*.whl"))
