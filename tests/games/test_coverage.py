"""Every rule of each guide is applied or refused in a passing rule test. See docs/coverage.md.

This file holds nothing else, because the recorder moves it to the end of a run.
"""

import os
import subprocess
import sys

import pytest

import bios_notebook as bios
from bios_notebook.games import NAMES
from tests.games.recorder import TESTS, seen
from tests.games.sections import sections_of


def run_the_remaining_rule_tests(game: str) -> str:
    """Those of the game, and those that span games. The recorder skips any that have passed."""
    folders = [path for path in TESTS.glob("*/rules") if path.parent.name not in {*NAMES} - {game}]
    if not folders:
        return "It has no rule tests."
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider", *folders],
        cwd=TESTS.parent,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    ).stdout


@pytest.mark.parametrize("game", NAMES)
def test_every_rule_is_applied_or_refused(game):
    sections = sections_of(game)
    assert sections.direct, "the guide has no rules"
    output = "" if seen(game).issuperset(sections.direct) else run_the_remaining_rule_tests(game)
    reached = seen(game)
    faults = {
        "Not reached": [name for name in sections.direct if name not in reached],
        "Not in the guide": sorted(reached - bios.rulebook(game).keys()),
        "Reached, so no longer an exception": sorted(reached.intersection(sections.exceptions)),
    }
    lines = [f"{what} ({len(ids)}): {' '.join(ids)}" for what, ids in faults.items() if ids]
    if lines:
        pytest.fail("\n".join([*lines, output]), pytrace=False)
