"""What a mistyped name is told."""

import pytest

from bios_notebook.core.errors import suggest


@pytest.mark.parametrize(
    ("typed", "valid", "told"),
    [
        ("ise", ["sea", "ice", "desert"], "Did you mean 'ice' or 'sea'?"),
        (" ISE ", ["Ice", "Sea"], "Did you mean 'Ice' or 'Sea'?"),
        ("abc", ["xab", "yab", "zab", "abd"], "Did you mean 'abd' or 'zab' or 'yab'?"),
        ("jungle", ["sea", "ice"], "Choose from 'sea', 'ice'."),
        ("jungle", [], "There is none to choose from."),
    ],
)
def test_the_nearest_spelling_comes_first(typed, valid, told):
    assert suggest(typed, valid) == told
