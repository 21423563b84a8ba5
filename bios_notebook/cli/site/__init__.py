"""A static JupyterLite site, which carries its own Python and asks no other host for anything."""

import hashlib
import json
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from ...core.errors import BiosError
from ...games import NAMES
from .. import notebooks
from ..lesson_names import lesson_path
from . import supplies, target, wheels

_RUNTIME = (
    "package.json",
    "pyodide-lock.json",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide.mjs",
    "python_stdlib.zip",
)
# These wheels hold the widgets' front ends too, so both halves are of one version.
_FRONT_ENDS = ("anywidget-", "ipycanvas-", "jupyterlab_widgets-")
# Only /drive outlives a notebook's kernel: it is the browser's own storage.
SETUP = """# These lines load the kit into your browser. That can take half a minute.
%pip install -q bios-notebook
__import__("os").environ["BIOS_NOTEBOOK_HOME"] = "/drive/my-progress"

"""


def with_setup(notebook: str) -> str:
    """The notebook with the kit's installation in its first code cell, so Run All is enough."""
    data = json.loads(notebook)
    for cell in [cell for cell in data["cells"] if cell["cell_type"] == "code"][:1]:
        cell["source"] = SETUP + "".join(cell["source"])
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    data["metadata"]["kernelspec"] = kernel
    return json.dumps(data, indent=1)


def _write_notebooks(folder: Path) -> None:
    notebooks.copy_to(folder)
    for path in folder.rglob("*.ipynb"):
        path.write_text(with_setup(path.read_text(encoding="utf-8")), encoding="utf-8")


def _read_runtime(archive: Path) -> dict[str, bytes]:
    try:
        with tarfile.open(archive) as packed:
            members = {name: packed.extractfile(f"package/{name}") for name in _RUNTIME}
            files = {name: member.read() for name, member in members.items() if member}
        if json.loads(files["package.json"])["version"] == supplies.PYODIDE:
            return files
    except (OSError, EOFError, KeyError, ValueError, tarfile.TarError):
        pass
    wanted = f"pyodide@{supplies.PYODIDE}"
    raise BiosError(f"{archive} is not the npm package {wanted}. Get it with: npm pack {wanted}")


def _write_runtime(folder: Path, files: dict[str, bytes], micropip: Path) -> None:
    # The lock would send the page after libraries that the npm package does not hold.
    lock, installer = json.loads(files["pyodide-lock.json"]), micropip.read_bytes()
    entry = {"file_name": micropip.name, "sha256": hashlib.sha256(installer).hexdigest()}
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | entry}
    files = files | {"pyodide-lock.json": json.dumps(lock).encode(), micropip.name: installer}
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _write_settings(source: Path, libraries: list[Path]) -> None:
    page = {
        "appName": "bios-notebook",
        "exposeAppInBrowser": True,
        # Whatever PyPI may have under the kit's name is not the kit.
        "litePluginSettings": {
            "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
        },
    }
    front_ends = [str(path) for path in libraries if path.name.startswith(_FRONT_ENDS)]
    options = {"apps": ["lab"], "no_sourcemaps": True, "federated_extensions": front_ends}
    for name, settings in {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
    }.items():
        (source / name).write_text(json.dumps(settings), encoding="utf-8")


def _open_on(notebook: str, built: Path) -> None:
    """JupyterLite reads its settings from index.html too, so that page must stay."""
    index = built / "index.html"
    start = json.dumps(f"lab/index.html?path={notebook}")
    jump = f"<head><script>if (!location.search) location.replace({start});</script>"
    index.write_text(index.read_text(encoding="utf-8").replace("<head>", jump, 1), encoding="utf-8")


def _build_in(source: Path, pyodide: Path | None, first: str) -> Path:
    runtime = _read_runtime(pyodide or supplies.pyodide())
    python = supplies.builder()
    libraries = supplies.wheels(python)
    print("Building the site.", flush=True)
    (source / "pypi").mkdir()
    for path in libraries:
        if path.name.startswith("micropip-"):
            _write_runtime(source / "static" / "pyodide", runtime, path)
        else:
            shutil.copy(path, source / "pypi")
    wheels.kit(source / "pypi")
    wheels.empty_pillow(source / "pypi")
    _write_notebooks(source / "files")
    _write_settings(source, libraries)
    fix = f"Delete {supplies.store()}, and run this command again."
    supplies.run([python, "-m", "jupyterlite_core", "build"], "build the site", fix, source)
    built = source / "_output"
    _open_on(first, built)
    # Without this, GitHub Pages drops the files whose names begin with an underscore.
    (built / ".nojekyll").touch()
    return built


def build(folder: Path, pyodide: Path | None = None, game: str = NAMES[0]) -> None:
    """Build elsewhere and then move, so that a failure leaves the last site as it was."""
    if folder.resolve().is_relative_to(notebooks.PACKAGE):
        raise BiosError(f"{folder} is inside the package, which an upgrade replaces. Name another.")
    first = lesson_path(game=game)
    try:
        target.check(folder)
        with TemporaryDirectory() as source:
            target.replace(folder, _build_in(Path(source), pyodide, first))
    except OSError as error:
        fix = "Name a folder that you may write to, on a disk with 500 MB free."
        where = error.filename or folder
        raise BiosError(f"Could not write to {where}: {error.strerror}. {fix}") from None
