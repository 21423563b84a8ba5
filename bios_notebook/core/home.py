"""Where the kit keeps what it remembers between notebooks."""

import os
from pathlib import Path

from .files import make_folder, write_atomically


def folder() -> Path:
    """`$BIOS_NOTEBOOK_HOME`, or `.bios-notebook` in the user's home. It may not exist yet."""
    return Path(os.environ.get("BIOS_NOTEBOOK_HOME") or Path.home() / ".bios-notebook")


def keep(path: Path, text: str) -> None:
    """Write a file under `folder()`, with any folders that it needs."""
    make_folder(path.parent, "Set BIOS_NOTEBOOK_HOME to a folder that you may write to.")
    write_atomically(path, text)
