"""Joining static files into the one module and one stylesheet that an anywidget loads."""

import re
from pathlib import Path

_STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\.\.?/[\w-]+\.js";\n', re.MULTILINE)
_PALETTE = re.compile(r"^.*\.bios-table\.bios-table.* \{\n\s*--bios-[^}]*\}", re.MULTILINE)


def joined(*patterns: str) -> str:
    paths = (path for pattern in patterns for path in sorted(_STATIC.glob(pattern)))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def script(*patterns: str) -> str:
    """The files as one module, without their imports of each other."""
    return _IMPORT.sub("", joined(*patterns))


def program(entry: str) -> str:
    """A file and all that it imports as one module, each file after those that it needs."""
    texts: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in texts:
            text = path.read_text(encoding="utf-8")
            for statement in _IMPORT.findall(text):
                add((path.parent / statement.split('"')[1]).resolve())
            texts[path] = _IMPORT.sub("", text)

    add(_STATIC / entry)
    return "\n".join(texts.values())


def palette(selector: str) -> str:
    """The table's light and dark colours for another widget, so that they are written once."""
    return "\n".join(_PALETTE.findall(joined("*.css"))).replace(".bios-table", selector)
