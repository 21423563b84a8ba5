"""Copying the shipped notebooks to a user's folder, and opening JupyterLab there."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..core.errors import BiosError

FOLDERS = ("tutorials", "examples")
START = "tutorials/00-start-here.ipynb"
PACKAGE = Path(__file__).resolve().parents[1]


def shipped() -> dict[str, Path]:
    """Each file by its relative name: from the wheel, or the checkout of an editable install."""
    root = PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
    paths = (path for folder in FOLDERS for path in sorted((root / folder).rglob("*")))
    names = {path.relative_to(root): path for path in paths if path.is_file()}
    return {
        name.as_posix(): path
        for name, path in names.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


@dataclass
class Copied:
    written: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def copy_to(folder: Path) -> Copied:
    """Write the files that are missing. One that exists is never touched."""
    if folder.resolve().is_relative_to(PACKAGE):
        raise BiosError(f"{folder} is inside the package, which an upgrade replaces. Name another.")
    copied = Copied()
    try:
        for name, source in shipped().items():
            target = folder / name
            if not os.path.lexists(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
                copied.written.append(name)
            elif target.is_file() and target.read_bytes() == source.read_bytes():
                copied.same.append(name)
            else:
                copied.kept.append(name)
    except OSError as error:
        fix = "Name a folder that you may write to."
        raise BiosError(f"Could not write to {folder}: {error.strerror}. {fix}") from None
    return copied


def lab_command(folder: Path, options: Sequence[str]) -> list[str]:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        # Naming the file as an argument would leave it out of the address that is printed.
        f"--LabApp.default_url=/lab/tree/{START}",
        *(["--allow-root"] if as_root else []),
        *options,
    ]


def open_lab(folder: Path, options: Sequence[str]) -> int:
    """Run JupyterLab until it is shut down, and return its exit status."""
    lab = subprocess.Popen(lab_command(folder.resolve(), options), cwd=folder)
    while True:
        try:
            return lab.wait()
        except KeyboardInterrupt:
            # JupyterLab gets the same Ctrl+C, and asks before it stops.
            continue
