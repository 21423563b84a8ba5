"""Where the kit keeps what it remembers between notebooks."""

import os
from pathlib import Path

from .errors import BiosError
from .files import write_atomically


def folder() -> Path:
    """`$BIOS_NOTEBOOK_HOME`, or `.bios-notebook` in the user's home. It may not exist yet."""
    return Path(os.environ.get("BIOS_NOTEBOOK_HOME") or Path.home() / ".bios-notebook")


def keep(path: Path, text: str) -> None:
    """Write a file under `folder()`, with any folders that it needs."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fix = "Set BIOS_NOTEBOOK_HOME to a folder that you may write to."
        raise BiosError(f"Could not write to {path.parent}: {error.strerror}. {fix}") from None
    write_atomically(path, text)
