"""Where the kit keeps what it remembers between notebooks."""

import os
from pathlib import Path


def folder() -> Path:
    """`$BIOS_NOTEBOOK_HOME`, or `.bios-notebook` in the user's home. It may not exist yet."""
    return Path(os.environ.get("BIOS_NOTEBOOK_HOME") or Path.home() / ".bios-notebook")
