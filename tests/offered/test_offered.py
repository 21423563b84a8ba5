"""Code written against a release runs in every later one, so nothing that was offered may go."""

import pytest

from tests.offered.ledger import as_recorded, lacking, recorded
from tests.offered.today import PARTS, offered, signature_of

KEEP = """Users' code and files rely on these. For a rule's function, keep its arguments' names, and
keep its target with @rule(section, target="old_name"). Give target=None to a second function under
a section that had only one."""


@pytest.mark.parametrize("part", PARTS)
def test_what_was_offered_stays_and_what_is_new_is_recorded(part):
    old, today = recorded(part), offered(part)
    assert list(lacking(old, today)) == [], KEEP
    record = "If these are meant to last, run: python -m tests.offered.ledger"
    assert list(lacking(as_recorded(today), old)) == [], record


@pytest.mark.parametrize(
    ("later", "fits"),
    [
        (lambda game, seed=1, more=0, *, bots=None, also=0: 0, True),
        (lambda game, more=0, seed=1, *, bots=None: 0, False),
        (lambda name, seed=1, *, bots=None: 0, False),
        (lambda game, seed=2, *, bots=None: 0, False),
        (lambda game, seed=1, *, bots=None, more: 0, False),
        (lambda game, seed=1: 0, False),
    ],
)
def test_a_signature_may_only_gain_optional_arguments(later, fits):
    released = signature_of(lambda game, seed=1, *, bots=None: 0)
    assert (not list(lacking(released, signature_of(later)))) == fits


def test_a_range_may_widen_but_not_narrow():
    released = as_recorded({"migrants": range(6, 25)})
    assert list(lacking(released, {"migrants": range(1, 30)})) == []
    assert list(lacking(released, {"migrants": range(6, 24)})) == ["migrants > 24"]
