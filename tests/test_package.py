"""The package as a whole: its imports, notebooks and launcher."""

import re
import subprocess
import sys
import tomllib

import nbformat
import pytest

import bios_notebook as bios
import run
from tests import notebooks
from tests.notebooks import ROOT


def test_importing_loads_only_the_errors():
    script = "import sys, bios_notebook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    own = {name for name in loaded if name.startswith("bios_notebook.")}
    assert own == {"bios_notebook.core", "bios_notebook.core.errors"}


def test_every_public_name_loads_and_no_other_does():
    assert [getattr(bios, name).__name__ for name in bios.__all__] == bios.__all__
    assert dir(bios) == bios.__all__
    with pytest.raises(AttributeError, match="new_gam"):
        _ = bios.new_gam


def test_importing_and_playing_load_nothing_heavy():
    script = (
        "import sys, bios_notebook as bios;"
        "game = bios.new_game('origins', seed=1, bots='greedy'); game.step('turn'); game.code();"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split())
    heavy = {
        "ipywidgets",
        "anywidget",
        "ipycanvas",
        "IPython",
        "numpy",
        "pandas",
        "pydantic",
        "PIL",
    }
    assert loaded & {*heavy, "typer", "bios_notebook.widgets"} == set()


@pytest.mark.parametrize("path", notebooks.committed(), ids=lambda path: path.name)
def test_a_committed_notebook_has_run_and_is_stripped(path):
    notebook, stripped = (nbformat.read(path, as_version=4) for _ in range(2))
    notebooks.strip(stripped)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook == stripped, "Run: python run.py notebooks"
    assert counts == list(range(1, len(counts) + 1)), "Run: python run.py notebooks"


def test_binder_lists_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    environment = (ROOT / "binder" / "environment.yml").read_text(encoding="utf-8")
    needed = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    assert needed <= set(re.findall(r"- ([\w-]+?)(?:-base)?[=<>]", environment))


def test_the_launcher_says_how_to_get_venv(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "PYTHON", tmp_path / "absent")
    monkeypatch.setattr(subprocess, "call", lambda *given, **more: 1)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        run.main([])


def test_the_launcher_says_how_to_get_a_browser(monkeypatch):
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr(run, "BROWSERS", ())
    monkeypatch.setattr(run, "python", lambda *given: 1)
    with pytest.raises(SystemExit, match="apt install chromium"):
        run.get_browser()
