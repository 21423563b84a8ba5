"""What the tests of teachers' own files share."""

import pytest

from bios_notebook.teaching import own_lessons


@pytest.fixture
def alone(tmp_path, monkeypatch):
    """An empty folder to work in, and a kernel that has opened no lesson file."""
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(own_lessons, "_opened", [])
