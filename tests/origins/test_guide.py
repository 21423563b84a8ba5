"""The guide is complete, its links lead somewhere, and the engine cites nothing outside it."""

import ast
import csv
import re
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.core.guide import links

ROOT = Path(__file__).parents[2]
PACKAGE = Path(bios.__file__).parent / "games" / "origins"
INDEX = ROOT.parent / "shared" / "games" / "origins" / "sections.tsv"
GUIDE = bios.rulebook("origins")
_ID = r"[A-N](?:\d[a-z]?)?|glossary:[a-z-]+"


def cited(source: str) -> set[str]:
    """Ids that stand alone in a string, or in brackets within a message."""
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    strings = [node.value for node in nodes if isinstance(node.value, str)]
    alone = {text for text in strings if re.fullmatch(_ID, text)}
    return alone.union(*(re.findall(rf"\(({_ID})\)", text) for text in strings))


@pytest.mark.skipif(not INDEX.exists(), reason="the rulebook's index is not part of the project")
def test_every_section_of_the_rulebook_has_an_entry_of_its_kind():
    with INDEX.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        kinds = {row["id"]: row["kind"] for row in rows}
    assert {name: GUIDE[name].kind for name in kinds if name in GUIDE} == kinds
    assert {GUIDE[name].kind for name in GUIDE.keys() - kinds} <= {"text"}


def test_every_heading_is_read_as_one_entry_or_ruling():
    text = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.glob("data/guide/*.md"))
    assert len(re.findall(r"^## ", text, re.MULTILINE)) == len(GUIDE)
    rulings = [ruling for section in GUIDE.values() for ruling in section.rulings]
    assert len(re.findall(r"^### ", text, re.MULTILINE)) == len(rulings)
    assert {ruling.basis for ruling in rulings} == {"text", "inference", "invention"}
    assert all(each.text for each in (*GUIDE.values(), *rulings))


def test_every_link_resolves():
    broken = [
        (section.id, target)
        for section in GUIDE.values()
        for part in (section, *section.rulings)
        for target in links(part.text)
        if target not in GUIDE
    ]
    assert broken == []


def test_the_engine_cites_only_sections_of_the_guide():
    ids = set().union(*(cited(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")))
    assert "G6f" in ids
    assert ids - GUIDE.keys() == set()


def test_citations_are_found_in_tags_and_in_messages():
    assert cited('rule("G6z"); print("No room (B3q).", "Plain words")') == {"G6z", "B3q"}


def test_every_variant_is_named_in_the_guide():
    parts = (part for section in GUIDE.values() for part in (section, *section.rulings))
    text = " ".join(part.text for part in parts)
    assert [name for name in bios.variants("origins") if f"`{name}`" not in text] == []
