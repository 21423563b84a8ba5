"""The manual: its Python samples run, its links lead somewhere, and its lists are whole."""

import json
import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

import bios_notebook as bios
from bios_notebook.cli import app
from bios_notebook.games import NAMES
from tests.notebooks import ROOT
from tests.rulebook import forms, made_up

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
START = ROOT / "tutorials" / "00-start-here.ipynb"
EXAMPLES = sorted(ROOT.glob("examples/*.ipynb"))


def text_of(page):
    text = page.read_text(encoding="utf-8")
    if page.suffix != ".ipynb":
        return text
    cells = json.loads(text)["cells"]
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(text_of(page))


def samples_of(page):
    """Each sample is padded to its own line, so that a traceback points into the page."""
    fences = (token for token in tokens_of(page) if token.info == "python")
    return ["\n" * (token.map[0] + 1) + token.content for token in fences]


def links_of(page):
    inner = (child for token in tokens_of(page) for child in token.children or ())
    links = (each.attrs.get("href") or each.attrs.get("src") for each in inner)
    return [unquote(link) for link in links if link and ":" not in link]


def anchors_of(page):
    """The headings, as GitHub spells them in a link."""
    tokens = tokens_of(page)
    titles = (tokens[n + 1].content for n, each in enumerate(tokens) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def write_rulebook(path):
    path.write_bytes(forms.pdf(made_up.like_origins()))


def write_hand_ins(path):
    with ZipFile(path, "w") as archive:
        archive.writestr("table 4.txt", bios.course("origins")[1].code(alias="table 4"))


# The files that a sample expects its reader to have.
READERS_FILES = {"rules.pdf": write_rulebook, "submissions.zip": write_hand_ins}


@pytest.mark.parametrize("page", list(filter(samples_of, PAGES)), ids=lambda page: page.name)
def test_a_pages_samples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    samples = samples_of(page)
    for name, write in READERS_FILES.items():
        if any(name in sample for sample in samples):
            write(tmp_path / name)
    names = {"__name__": "__main__"}
    for sample in samples:
        exec(compile(sample, page, "exec"), names)


@pytest.mark.parametrize("page", [*PAGES, START, *EXAMPLES], ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    def is_sound(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors_of(target))

    assert [link for link in links_of(page) if not is_sound(link)] == []


@pytest.mark.parametrize(
    ("front", "files"),
    [(README, "docs/*.md"), (START, "examples/*.ipynb")],
    ids=["pages", "examples"],
)
def test_none_is_left_unlinked(front, files):
    linked = {(front.parent / link).resolve() for link in links_of(front)}
    assert set(ROOT.glob(files)) - linked == set()


def test_the_api_page_has_every_public_name():
    names = [f"bios.{name}" for name in bios.__all__]
    names += [f"game.{name}" for name in dir(bios.new_game()) if not name.startswith("_")]
    page = text_of(ROOT / "docs" / "api.md")
    assert [name for name in names if name not in page] == []


def test_the_manual_lists_every_command_and_names_no_other():
    def named(*pages):
        text = "\n".join(map(text_of, pages))
        return set(re.findall(r"(?:`|^ *)bios-notebook ([a-z][a-z-]*)", text, re.MULTILINE))

    assert named(ROOT / "docs" / "commands.md") == named(*PAGES) == set(get_command(app).commands)


@pytest.mark.parametrize("game", NAMES)
def test_the_manual_has_every_variant(game):
    pages = (ROOT / "docs" / f"{name}.md" for name in ("variants", "rulings", "campaign"))
    text = "".join(map(text_of, pages))
    assert [name for name in bios.variants(game) if f"`{name}`" not in text] == []
