"""Each test starts and ends with nothing attached, and remembers nothing outside its folder."""

import pytest

import bios_notebook as bios


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path / "home"))
    bios.rulebook("origins").detach()
    yield tmp_path / "home"
    bios.rulebook("origins").detach()
