"""The samples of every format open whole, today and after a rule and a card have changed.

The samples never change. Rules, cards and bots may, so nothing here asks that a turn replays alike.
"""

import json
import shutil
from dataclasses import replace

import openpyxl
import pytest

import bios_notebook as bios
from bios_notebook.core import home
from bios_notebook.core.components.contents import combined, shipped_rows
from bios_notebook.core.decisions import named
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import Guide
from bios_notebook.core.refereeing.substitutes import cards_of
from bios_notebook.core.setups import describe_setup
from bios_notebook.core.stored.differences import agrees, merged
from bios_notebook.core.stored.packing import unpack
from bios_notebook.core.stored.positions import pieces_of
from bios_notebook.games import NAMES, find
from bios_notebook.widgets import autosaves
from tests.fuzz.samples import FROZEN, use
from tests.rulebook import made_up

# For each game, a column that is typed over on every card of a sheet.
CARD_CHANGES = {
    "origins": ("ideas", "eureka", "energy"),
    "megafauna": ("events", "events", "windy"),
    "origins2007": ("ideas", "right", "elder reset"),
}


def samples(*patterns):
    paths = sorted(path for pattern in patterns for path in FROZEN.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def change_cards_and_a_rule(monkeypatch, name):
    """Turn 1 now ends each phase with a question that no stored game has answered."""
    ruleset, (sheet, column, cell) = type(find(name)), CARD_CHANGES[name]
    make_kit, phase = ruleset.kit, ruleset.phase

    def kit(self, setup):
        ours = shipped_rows(self.catalogue.sheets[sheet], self.folder / "data").values()
        rows = [{**row, column: cell} for row in ours]
        return make_kit(self, replace(setup, components=combined({sheet: rows}, setup.components)))

    def longer_phase(self, play):
        turn = play.state.turn
        yield from phase(self, play)
        if turn == 1:
            yield from play.choose(play.kit.seats[0], "omen", "Which?", named("omen", "ab"))

    monkeypatch.setattr(ruleset, "kit", kit)
    monkeypatch.setattr(ruleset, "phase", longer_phase)


@pytest.fixture(params=["today", "changed"])
def changed(request, monkeypatch):
    for name in NAMES if request.param == "changed" else ():
        change_cards_and_a_rule(monkeypatch, name)
    return request.param == "changed"


def nodes_of(game):
    session = session_of(game)
    return {node for tip in (session.line[-1], *session.other_tips) for node in tip.ancestry()}


def box_of(game):
    return cards_of(session_of(game).engine.kit.contents)


def starts_a_turn_from(game, position):
    engine = session_of(game).engine
    starts = (node.start for node in nodes_of(game) if node.opens_turn)
    return any(agrees(position, engine.ruleset.describe(engine.kit, each)) for each in starts)


def assert_whole(game, saved):
    session, turns = session_of(game), saved["turns"]
    assert agrees(saved["setup"], describe_setup(session.engine.setup))
    given = {answer for node in nodes_of(game) for answer in node.given}
    assert given >= {tuple(answer) for turn in turns for answer in turn["answers"]}
    comments = {text for turn in turns for text in turn.get("comments", {}).values()}
    assert set(session.comments.values()) == comments
    assert len(game.branches) == sum("end" in turn for turn in turns)
    starts = []
    for turn in turns:
        starts.append(
            merged({} if turn["after"] is None else starts[turn["after"]], turn["position"])
        )
        assert starts_a_turn_from(game, starts[-1])


@samples("save-*.json")
def test_a_save_opens_whole(path, changed, tmp_path):
    saved = json.loads(path.read_bytes())
    rule = bios.house_rule("origins", "D2", lambda call: call.original(), name="as printed")
    game = bios.load(path, house_rules=[rule])
    assert_whole(game, saved)
    assert 1 in game.differs or not changed
    if "earlier" in saved:
        assert_whole(game.earlier, saved["earlier"])
    game.save(tmp_path / "again.json")
    assert_whole(bios.load(tmp_path / "again.json", house_rules=[rule]), saved)
    use(game)


@samples("code-*.txt")
def test_a_code_keeps_its_setup_and_its_latest_turn(path, changed):
    code = path.read_text(encoding="utf-8")
    game, stored = bios.resume(code), unpack("bios", 1, code)
    assert agrees(stored["setup"], describe_setup(session_of(game).engine.setup))
    assert starts_a_turn_from(game, stored["latest"])
    assert 1 in game.differs or not changed
    use(game)


@samples("position-1*.json", "position-file-1-*.json")
def test_a_position_opens_as_stated(path):
    """A position file is the short form of the whole position that has the same name."""
    stated = json.loads((FROZEN / path.name.replace("-file", "")).read_bytes())
    game = bios.new_game(seed=1, position=path)
    assert game.seats == stated["seats"]
    assert starts_a_turn_from(game, pieces_of(stated))
    use(game)


def test_the_workbook_adds_its_card():
    (card,) = bios.new_game(components=FROZEN / "components-1.xlsx").position()["components"][
        "ideas"
    ]
    assert (card["name"], card["industry"]) == ("caf\u00e9 society", "spread")


@pytest.mark.parametrize("name", NAMES)
def test_a_whole_exported_workbook_opens_with_all_its_cards(name):
    path = FROZEN / f"components-1-whole-{name}.xlsx"
    book, game = openpyxl.load_workbook(path, read_only=True), bios.new_game(name, components=path)
    pages = (book[sheet.name] for sheet in find(name).catalogue.cards)
    cards = {row[0] for page in pages for row in page.iter_rows(2, values_only=True)}
    book.close()
    assert cards and cards <= box_of(game).keys()
    use(game)


def test_a_drills_code_gives_a_drill_on_its_section():
    """Its seed may deal another position under later rules, and it then starts afresh."""
    drill = bios.resume((FROZEN / "drill-code-1.txt").read_text(encoding="utf-8"))
    assert drill.rules == ["H1a"]
    assert drill.check().passed or "starts afresh" in drill.differs[0]


def test_the_hand_in_is_marked_by_its_lesson():
    (row,) = bios.class_report(FROZEN / "handin-1.txt", FROZEN / "lesson-1.toml").itertuples()
    assert (row.alias, row.lesson, row.parts) == ("Zo\u00eb", "lesson-1", 1)
    assert (row.first_answers_right, row.questions, row.hints, row.attempts) == (2, 2, 1, 2)


def test_the_autosave_holds_a_save_and_a_code(tmp_path):
    kept = autosaves.read(FROZEN / "autosave-1.json")
    (tmp_path / "game.json").write_text(kept.text, encoding="utf-8")
    assert_whole(bios.load(tmp_path / "game.json"), json.loads(kept.text))
    assert bios.resume(kept.code).seats == json.loads(kept.text)["setup"]["seats"]


@pytest.fixture
def old_home():
    """The kit's folder as the first release left it."""
    shutil.copytree(FROZEN / "home-1", home.folder(), dirs_exist_ok=True)


@pytest.mark.parametrize("name", NAMES)
def test_kept_cards_join_a_refereed_game(old_home, name):
    assert "Ear Trumpet" in box_of(bios.new_game(name, chance="ask"))


def test_progress_is_found(old_home):
    progress = bios.progress("megafauna")
    assert (progress.met, progress.missed) == (["G2", "E1"], ["G2"])


def test_unfinished_work_is_found(old_home):
    (game,), (lesson,) = map(autosaves.newest_first, ["megafauna", "origins 06-cities"])
    assert bios.resume(game.code).seats == json.loads(game.text)["setup"]["seats"]
    assert bios.resume(lesson.code).title == bios.course("origins")["cities"].title


def test_a_remembered_rulebook_is_found(old_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.txt").write_text(made_up.like_origins(), encoding="utf-8")
    ruleset = find("origins")
    assert Guide(ruleset.title, ruleset.folder).attachment.name == "rules.txt"
