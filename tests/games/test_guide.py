"""Each guide is complete, its links lead somewhere, and the engine cites nothing outside it."""

import ast
import csv
import re
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.core.guide import folder_of, links
from bios_notebook.games import NAMES

INDEXES = Path(__file__).parents[3] / "shared" / "games"
# The books number their sections like "D10a" or like "9.3B".
_LETTERED = r"[A-N](?:\d\d?[a-z]?)?|intro-[a-z]|glossary:[a-z-]+"
_NUMBERED = r"[1-9]\d?\.\d(?:\.\d+|[A-Z])?|faq:\d+|glossary:[a-z-]+"
every_game = pytest.mark.parametrize("game", NAMES)


def cited(source: str, pattern: str) -> set[str]:
    """Ids that stand alone in a string, or in brackets within a message."""
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    strings = [node.value for node in nodes if isinstance(node.value, str)]
    alone = {text for text in strings if re.fullmatch(pattern, text)}
    return alone.union(*(re.findall(rf"\(({pattern})\)", text) for text in strings))


def texts(game: str) -> list[tuple[str, str]]:
    """Each entry, ruling and the player aid, with the id that it is under."""
    guide = bios.rulebook(game)
    sections = (*guide.values(), guide.aid)
    return [(each.id, part.text) for each in sections for part in (each, *each.rulings)]


@every_game
@pytest.mark.skipif(not INDEXES.exists(), reason="the rulebook's index is not part of the project")
def test_every_section_of_the_rulebook_has_an_entry_of_its_kind(game):
    guide = bios.rulebook(game)
    with (INDEXES / game / "sections.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        kinds = {row["id"]: row["kind"] for row in rows}
    # Prose that states no rule may go without.
    needed = {name: kind for name, kind in kinds.items() if kind != "text" or name in guide}
    assert {name: guide[name].kind for name in kinds if name in guide} == needed
    assert {guide[name].kind for name in guide.keys() - kinds} <= {"text"}


@every_game
def test_every_heading_is_read_as_one_entry_or_ruling(game):
    guide = bios.rulebook(game)
    paths = folder_of(guide).glob("data/guide/*.md")
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert len(re.findall(r"^## ", text, re.MULTILINE)) == len(guide)
    rulings = [ruling for section in guide.values() for ruling in section.rulings]
    assert len(re.findall(r"^### ", text, re.MULTILINE)) == len(rulings)
    assert {ruling.basis for ruling in rulings} == {"text", "inference", "invention"}
    assert all(each.text for each in (*guide.values(), *rulings))


@every_game
def test_every_link_resolves(game):
    guide = bios.rulebook(game)
    assert links(guide.aid.text), "there is no player aid"
    targets = [(name, target) for name, text in texts(game) for target in links(text)]
    assert [(name, target) for name, target in targets if target not in guide] == []


@every_game
def test_the_engine_cites_only_sections_of_the_guide(game):
    guide = bios.rulebook(game)
    pattern = _NUMBERED if any(name[0].isdigit() for name in guide) else _LETTERED
    sources = (path.read_text(encoding="utf-8") for path in folder_of(guide).rglob("*.py"))
    ids = set().union(*(cited(source, pattern) for source in sources))
    assert len(ids) > len(guide) / 4
    assert ids - guide.keys() == set()


def test_citations_are_found_in_tags_and_in_messages():
    source = 'rule("G6z"); rule("9.3Z"); print("No room (D10q) (7.1.9).", "Plain words")'
    assert cited(source, _LETTERED) == {"G6z", "D10q"}
    assert cited(source, _NUMBERED) == {"9.3Z", "7.1.9"}


@every_game
def test_every_variant_is_named_in_the_guide(game):
    whole = " ".join(text for _, text in texts(game))
    assert [name for name in bios.variants(game) if f"`{name}`" not in whole] == []
