"""Each fault that the doctor knows is found, and comes with its remedy."""

import json
import sys
from importlib import metadata

import pytest
from jupyter_core import paths

import bios_notebook as bios
from bios_notebook.teaching import doctor
from bios_notebook.widgets.doctor import checkup_view
from tests.test_cli import invoke


def faults():
    return "\n".join(str(each) for each in bios.doctor().findings if each.faults)


def test_a_sound_installation_passes_and_names_no_version_or_path():
    done = invoke("doctor")
    assert (done.exit_code, done.output.count("ok  ")) == (0, 6)
    assert not set(repr(bios.doctor())) & set("0123456789/\\")


def test_python_and_packages(monkeypatch):
    needs = ["absent-kit>=2", "pytest<1", "unasked; extra == 'test'"]
    monkeypatch.setattr(metadata, "requires", lambda name: needs)
    monkeypatch.setattr(doctor, "OLDEST", (9, 0))
    told = faults()
    assert "python.org" in told and "unasked" not in told
    assert 'pip install "absent-kit>=2"' in told and 'pip install "pytest<1"' in told


def test_missing_extensions(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "jupyter_path", lambda name: [str(tmp_path)])
    assert f"--no-deps ipycanvas=={metadata.version('ipycanvas')}" in faults()


@pytest.mark.parametrize("listed", [{"anywidget": True, "ipycanvas": False}, ["anywidget"]])
def test_an_extension_that_is_switched_off(monkeypatch, tmp_path, listed):
    (tmp_path / "labconfig").mkdir()
    config = json.dumps({"disabledExtensions": listed})
    (tmp_path / "labconfig" / "page_config.json").write_text(config, encoding="utf-8")
    monkeypatch.setattr(paths, "jupyter_config_path", lambda: [str(tmp_path)])
    told = faults()
    assert "labextension enable anywidget" in told and "ipycanvas" not in told


def test_missing_data_and_a_broken_game_stop_no_other_check(monkeypatch):
    monkeypatch.setattr(doctor, "scenarios", lambda game: {})
    monkeypatch.setattr(doctor, "resume", lambda code: 1 / 0)
    done = invoke("doctor")
    assert (done.exit_code, done.output.count("--force-reinstall .")) == (1, 2)
    assert "examples are missing" in done.output and "ZeroDivisionError" in done.output


def test_a_home_that_cannot_be_written_is_shown_as_text(monkeypatch, tmp_path):
    (tmp_path / "R&D").touch()
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path / "R&D"))
    view = checkup_view(bios.doctor())
    view.receive({"do": "answer", "load": "cut short", "drawn": True})
    words = view.children[0].value
    assert "R&amp;D" in words and "Set BIOS_NOTEBOOK_HOME" in words
    assert "Try another network" in words and "All is well" not in words


def test_the_report_shows_even_without_widgets(monkeypatch):
    monkeypatch.setitem(sys.modules, "bios_notebook.widgets.doctor", None)
    checkup = bios.doctor()
    assert checkup._repr_mimebundle_() == {"text/plain": checkup.report()}
