"""The two wheels that no registry has: the kit as installed here, and a stand-in for Pillow."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ..notebooks import PACKAGE

# The rest of the kit's requirements serve its commands, still pictures and reports.
NEEDS = ("anywidget", "ipycanvas", "ipywidgets", "markdown-it-py", "pydantic", "pypdf")
_LEFT_OUT = ("cli", "notebooks")
_WHEEL = "Wheel-Version: 1.0\nGenerator: bios-notebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _write(
    folder: Path, name: str, release: str, files: Mapping[str, bytes], needs: Sequence[str] = ()
) -> Path:
    stem = f"{name.replace('-', '_')}-{release}"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {release}"]
    fields += [f"Requires-Dist: {each}" for each in needs]
    path = folder / f"{stem}-py3-none-any.whl"
    with ZipFile(path, "w", ZIP_DEFLATED) as wheel:
        for member, content in files.items():
            wheel.writestr(member, content)
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(fields) + "\n")
        wheel.writestr(f"{stem}.dist-info/WHEEL", _WHEEL)
        record = [*wheel.namelist(), f"{stem}.dist-info/RECORD"]
        wheel.writestr(record[-1], "".join(f"{member},,\n" for member in record))
    return path


def kit(folder: Path) -> Path:
    """Packed from the installed files, since an installation has no sources to build from."""
    names = (path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*")) if path.is_file())
    files = {
        f"{PACKAGE.name}/{name.as_posix()}": (PACKAGE / name).read_bytes()
        for name in names
        if name.parts[0] not in _LEFT_OUT
        and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }
    return _write(folder, "bios-notebook", version("bios-notebook"), files, NEEDS)


def empty_pillow(folder: Path) -> Path:
    """ipycanvas imports Pillow, which PyPI lacks for Pyodide, but the map never calls it."""
    return _write(folder, "pillow", "10.1", {"PIL/__init__.py": b"", "PIL/Image.py": b""})
