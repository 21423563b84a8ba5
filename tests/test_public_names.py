"""Each attribute that `dir` offers with no underscore is a promise, which docs/api.md lists."""

import re

import pytest

import bios_notebook as bios
from tests.notebooks import ROOT
from tests.offered.objects import attributes, objects


def promised():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    section = page.partition("## Other objects")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| \[?([^\]|]+)\S* \| (.*`.*) \|$", section, re.MULTILINE)
    return {name: set(re.findall(r"`\.(\w+)", listed)) for name, listed in rows}


def test_the_page_has_a_row_for_each_object():
    assert promised().keys() == objects().keys()


@pytest.mark.parametrize("name", promised())
def test_an_object_has_the_attributes_listed_and_no_others(name):
    assert attributes(objects()[name]) == promised()[name]


def test_the_containers_add_nothing_of_their_own():
    game = bios.new_game("origins", 2, seed=7)
    lists = (game.log, game.decision.refusals)
    assert [attributes(each) for each in lists] == [attributes([])] * 2
    assert attributes(bios.scenarios("origins")) == attributes({})
    assert attributes(game.branches) == attributes(bios.course("origins")) == set()
