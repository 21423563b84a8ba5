"""Every rule of the guide is applied or refused by the rule tests, as docs/coverage.md says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import bios_notebook as bios
from bios_notebook.core.guide import links
from bios_notebook.games.origins.rules.definitions import RELIED_ON_BY

ROOT = Path(__file__).parents[2]
GUIDE = bios.rulebook("origins")
RULES = [name for name, entry in GUIDE.items() if entry.kind in ("rule", "setup", "variant")]
EXCEPTIONS = [name for name in RULES if re.fullmatch(r"C1f|C[568][a-z]?|K\w*", name)]
DIRECT = [name for name in RULES if name not in EXCEPTIONS and name not in RELIED_ON_BY]


def test_every_rule_is_applied_or_refused(tmp_path):
    # A process of its own sees all the rule tests, however this run selects or shares them out.
    report = tmp_path / "sections.txt"
    options = ["-p", "tests.origins.rules.recorder", "-p", "no:cacheprovider"]
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            *options,
            f"--sections-to={report}",
            "tests/origins/rules",
        ],
        cwd=ROOT,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    seen = set(report.read_text(encoding="utf-8").split())
    assert [name for name in DIRECT if name not in seen] == []
    assert seen - GUIDE.keys() == set()
    assert seen.isdisjoint([*RELIED_ON_BY, *EXCEPTIONS]), "these are now covered directly"


def test_a_definition_is_linked_from_the_step_that_relies_on_it():
    for definition, step in RELIED_ON_BY.items():
        assert definition in RULES
        assert step in DIRECT
        assert definition in links(GUIDE[step].text), f"{step} does not link to {definition}"


def _rows(heading: str) -> list[list[str]]:
    """The cells of the table under a heading of the page."""
    page = (ROOT / "docs" / "coverage.md").read_text(encoding="utf-8")
    lines = page.split(f"## {heading}\n")[1].split("\n## ")[0].splitlines()
    rows = [line.strip("|").split("|") for line in lines if line.startswith("|")]
    return [[cell.strip() for cell in row] for row in rows[2:]]


def test_the_page_gives_the_true_totals():
    counts = [len(each) for each in (DIRECT, RELIED_ON_BY, EXCEPTIONS, RULES)]
    assert [int(row[1]) for row in _rows("Totals")] == counts


def test_the_page_lists_every_section_where_it_belongs():
    assert [name for row in _rows("Applied or refused") for name in row[1].split(", ")] == DIRECT
    assert {row[0]: row[1] for row in _rows("Definitions")} == RELIED_ON_BY
    exceptions = _rows("Exceptions")
    assert sorted(name for row in exceptions for name in row[0].split(", ")) == sorted(EXCEPTIONS)
    assert all(row[1] for row in exceptions)
