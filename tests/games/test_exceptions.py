"""Each exception to the coverage test has its reason, and docs/coverage.md counts them truly."""

import pytest

import bios_notebook as bios
from bios_notebook.core.guide import links
from bios_notebook.games import NAMES
from tests.games.recorder import TESTS
from tests.games.sections import sections_of

pytestmark = pytest.mark.parametrize("game", NAMES)


def test_an_exception_is_a_rule_listed_once_with_a_reason(game):
    sections = sections_of(game)
    assert sorted(sections.exceptions) == sorted({*sections.exceptions} & {*sections.rules})
    assert all(sections.unplayed.values())


def test_a_definition_is_linked_from_the_step_that_relies_on_it(game):
    sections, guide = sections_of(game), bios.rulebook(game)
    direct = sections.direct
    unsupported = {
        definition: step
        for definition, step in sections.definitions.items()
        if step not in direct or definition not in links(guide[step].text)
    }
    assert unsupported == {}


def test_the_page_gives_the_true_totals(game):
    sections = sections_of(game)
    groups = (sections.direct, sections.definitions, sections.unplayed, sections.rules)
    row = f"| `{game}` | {' | '.join(str(len(group)) for group in groups)} |"
    page = (TESTS.parent / "docs" / "coverage.md").read_text(encoding="utf-8")
    assert row in page.splitlines(), f"docs/coverage.md needs the row {row}"
