"""What Windows and macOS do differently, as far as it can be tried on any system."""

import errno
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.cli import app
from tests.notebooks import ROOT

_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\]|[ .](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)')
# Of Windows' 260 characters, the rest are for the way to site-packages.
LONGEST_NAME = 100
SPAWNING = """import multiprocessing
from bios_notebook.cli import main
multiprocessing.set_start_method("spawn")
main()"""


def test_every_shipped_file_has_a_name_that_any_system_can_hold():
    folders = ("bios_notebook", "examples", "tests", "tutorials")
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    names = [p.relative_to(ROOT).as_posix().lower() for p in paths if "__pycache__" not in p.parts]
    assert len(set(names)) == len(names), "two names differ only in case"
    assert [name for name in names if _NOT_ON_WINDOWS.search(name) or not name.isascii()] == []
    assert [name for name in names if len(name) > LONGEST_NAME] == []


def held_open(monkeypatch, tries):
    """Refuse to replace a file so many times, as Windows does while a program has it open."""
    replace, left = Path.replace, iter(range(tries))

    def refusing(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)


def test_a_save_waits_for_a_file_that_is_briefly_open(monkeypatch, tmp_path):
    game, path = bios.new_game(seed=1), tmp_path / "game.json"
    path.write_bytes(b"old")
    held_open(monkeypatch, 2)
    game.save(path)
    assert bios.load(path).position() == game.position()


def test_a_file_that_stays_open_is_kept_and_the_error_says_to_close_it(monkeypatch, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    held_open(monkeypatch, 100)
    with pytest.raises(bios.BiosError, match="has the file open, close it"):
        bios.new_game(seed=1).save(path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_full_disk_leaves_no_half_of_an_export(monkeypatch, tmp_path):
    room = iter(range(2))

    def filling(_descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", filling)
    with pytest.raises(bios.BiosError, match="Free some space"):
        bios.export_components("origins", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    app(["simulate", "--games=1", "--turn-cap=1", "--out=~/results"], standalone_mode=False)
    assert (tmp_path / "results" / "wins.png").read_bytes().startswith(b"\x89PNG")
    assert not (tmp_path / "~").exists()


@pytest.mark.parametrize("command", ["soak --players=2 --bots=random", "long-soak"])
def test_the_soaks_play_in_spawned_workers(command):
    arguments = [*command.split(), "--games=2", "--workers=2"]
    printed = subprocess.check_output([sys.executable, "-c", SPAWNING, *arguments])
    assert b" 0 failed." in printed
