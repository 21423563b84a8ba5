"""A pytest plugin that notes which sections each passing rule test applied or refused.

The notes go to a folder that all processes of a run share, so the coverage test need not play
again what another worker has played.
"""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
_FOLDER = "BIOS_TEST_NOTES"
_seen: set[tuple[str, str]] = set()


def saw(game: str, sections: Iterable[str]) -> None:
    """Credit these sections of a game's guide to the test that is running."""
    _seen.update((game, section) for section in sections)


def _notes() -> list[dict]:
    paths = Path(os.environ[_FOLDER]).iterdir()
    # Another worker may be halfway through its last line.
    lines = (line for path in paths for line in path.read_text("utf-8").split("\n")[:-1])
    return [json.loads(line) for line in lines]


def seen(game: str) -> set[str]:
    """What the rule tests that have passed so far reached in this game."""
    return {section for note in _notes() for name, section in note["seen"] if name == game}


def pytest_configure(config):
    if _FOLDER not in os.environ:
        os.environ[_FOLDER] = tempfile.mkdtemp(prefix="bios-sections-")
        config.add_cleanup(lambda: shutil.rmtree(os.environ.pop(_FOLDER), ignore_errors=True))


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: item.path == TESTS / "games" / "test_coverage.py")
    # Only a run that the coverage test started finds notes here. Workers must all collect alike.
    if not hasattr(config, "workerinput"):
        done = {note["test"] for note in _notes()}
        items[:] = [item for item in items if item.nodeid not in done]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.when == "call" and report.passed and item.path.parent in TESTS.glob("*/rules"):
        with Path(os.environ[_FOLDER], str(os.getpid())).open("a", encoding="utf-8") as file:
            print(json.dumps({"test": item.nodeid, "seen": sorted(_seen)}), file=file)
    if call.when == "teardown":
        _seen.clear()
    return report
