"""The browser's side in the kernel, driven by the messages that its page sends."""

import json

import pytest
from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances

import bios_notebook as bios
from bios_notebook.core.guide import links
from bios_notebook.teaching import drills
from bios_notebook.widgets import rulebook_pages
from bios_notebook.widgets.rulebook import Browser, Reader, browser_for
from tests.rulebook import made_up

BOOK = bios.rulebook("origins")


class User:
    def __init__(self):
        self.browser, self.replies = Browser(BOOK), []
        self.reader, self.stage = self.browser.children
        self.reader.send = self.replies.append

    def __call__(self, verb, value=None, *buffers):
        self.browser.receive({"do": verb, "value": value, "ticket": "t"}, buffers)
        return self.replies[-1]

    @property
    def page(self):
        return json.loads(self.reader.page)

    def upload(self, data, offset=0, **more):
        about = {"upload": 1, "name": "mine.txt", "size": len(data), "offset": offset}
        return self("upload", about | more, memoryview(data))


@pytest.fixture
def user():
    return User()


def test_the_guide_shows_one_browser_with_a_stable_text():
    first, second = (BOOK._repr_mimebundle_() for _ in range(2))
    assert first == second
    assert first["text/plain"] == f"<Guide to Bios: Origins: {len(BOOK)} sections>"
    browser_for(BOOK).close()
    assert BOOK._repr_mimebundle_() != first


def test_both_of_the_tables_palettes_are_found():
    assert Reader()._css.count("--bios-ink:") == 2


def test_the_aids_links_resolve():
    assert len(links(BOOK.aid.text)) > 20
    assert [name for name in links(BOOK.aid.text) if name not in BOOK] == []


def test_ids_nest_in_either_numbering(tmp_path):
    tree = rulebook_pages.parents(BOOK)
    assert [tree[name] for name in ("G", "G6", "G6f", "F0a")] == ["", "G", "G6", "F"]
    wanted = {"1.0": "", "1.0A": "1.0", "1.1": "1.0", "1.1.1": "1.1", "10.0": ""}
    wanted |= {"faq:1": "10.0", "faq:10": "10.0", "11.0": ""}
    other = made_up.guide(tmp_path, dict.fromkeys(wanted, "Title"))
    assert rulebook_pages.parents(other) == wanted


def test_back_and_forward_follow_the_trail(user):
    for name in ("D2", "D2", "D3"):
        user("read", name)
    user("retrace", -1)
    assert (user.page["id"], user.page["back"], user.page["forward"]) == ("D2", True, True)
    user("read", "G1")
    assert not user.page["forward"]
    for _ in range(5):
        user("retrace", -1)
    assert (user.page["id"], user.page["back"]) == ("aid", False)


def test_every_example_and_drill_is_offered_somewhere(user):
    examples, offered = set(), set()
    for name in BOOK:
        assert "error" not in user("read", name)
        examples |= {each for each, _ in user.page["examples"]}
        offered |= set(user.page["drills"])
    assert examples == set(bios.scenarios("origins"))
    assert offered == set(drills.sections("origins"))
    user("read", "D3")
    assert "def " in user.page["source"]


def test_mistakes_and_faults_go_to_the_page(user, monkeypatch):
    assert "no section" in user("read", "Z9")["error"]
    assert "no scenario" in user("example", "nothing")["error"]
    assert user.page["id"] == "aid"
    monkeypatch.setattr(rulebook_pages, "page", lambda *given: 1 / 0)
    assert "ZeroDivisionError" in user("read", "D2")["details"]


def test_examples_and_drills_add_no_models_after_the_first(user):
    names, counts = list(bios.scenarios("origins")), []
    for name in names[:3]:
        assert "error" not in user("example", name)
        assert user.stage.children[0].game.log == bios.scenarios("origins")[name].game().log
        assert "error" not in user("drill", drills.sections("origins")[0])
        counts.append(len(_instances))
    assert len(set(counts)) == 1
    user("close")
    assert user.stage.children == ()


def test_an_upload_comes_in_pieces_and_can_be_detached(user):
    data = made_up.like_origins().encode()
    user.upload(data[:500], size=len(data))
    assert BOOK.attachment is None
    user.upload(data[500:], 500, size=len(data))
    assert json.loads(user.reader.shelf)["report"].startswith("Found ")
    assert user("original", "G6f")["value"].endswith(f"{made_up.SECRET} in G6f.")
    user("detach")
    assert user("original", "G6f")["value"] is None


def test_a_bad_upload_says_why(user):
    assert "is over 64 MB" in user.upload(b"A", size=10**9)["error"]
    assert "interrupted" in user.upload(b"A", 7, size=8)["error"]
    assert "is empty" in user.upload(b"")["error"]
    assert "not look like" in user.upload(made_up.TEXT.encode())["error"]


def test_the_original_is_in_no_saved_state_output_save_or_code(user, tmp_path):
    game = bios.new_game("origins", seed=1)
    table, code = bios.table(game), game.code()
    user.upload(made_up.like_origins().encode())
    user("read", "D2")
    table._open_section("D2")
    game.save(tmp_path / "game.json")
    kept = [Widget.get_manager_state(), table._repr_mimebundle_(), BOOK._repr_mimebundle_()]
    assert "Zugzwang" in BOOK["D2"].original
    assert "Zugzwang" not in f"{kept}{(tmp_path / 'game.json').read_text(encoding='utf-8')}"
    assert game.code() == code
