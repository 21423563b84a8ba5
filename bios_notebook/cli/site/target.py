"""Putting a built site in the user's folder, without touching what is theirs."""

import os
import shutil
from pathlib import Path

from ...core.errors import BiosError

# Lists what the last build put in the folder, one name a line.
MANIFEST = ".bios-notebook-site"
_FIX = "Name a new or empty folder."


def _ours(folder: Path) -> list[Path]:
    manifest = folder / MANIFEST
    if not manifest.is_file():
        return []
    names = manifest.read_text(encoding="utf-8", errors="replace").splitlines()
    return [path for path in folder.iterdir() if path.name in names]


def check(folder: Path) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise BiosError(f"{folder} is not a folder. {_FIX}")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / MANIFEST).is_file():
        raise BiosError(f"{folder} holds files, and is not a site that this command built. {_FIX}")


def replace(folder: Path, built: Path) -> None:
    """Swap the last build for this one. What was added beside it, such as .git, stays."""
    check(folder)
    old, names = _ours(folder), sorted(path.name for path in built.iterdir())
    for path in (folder / name for name in names):
        if os.path.lexists(path) and path not in old:
            raise BiosError(f"The site would overwrite your {path}. Move that away.")
    folder.mkdir(parents=True, exist_ok=True)
    for path in old:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    # Written first, so that a copy which breaks off can be replaced by the next.
    (folder / MANIFEST).write_text("\n".join(names) + "\n", encoding="utf-8")
    for name in names:
        shutil.move(built / name, folder / name)
