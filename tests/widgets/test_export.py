"""What an exported page holds, and what it must not."""

import gzip
import json
import re
from base64 import b64decode

import pytest
from typer.testing import CliRunner

import bios_notebook as bios
from bios_notebook.cli import app
from bios_notebook.core.game import session_of
from bios_notebook.core.owned.shelf import Shelf
from bios_notebook.games import NAMES
from bios_notebook.widgets import bundles

MARKUP = "</script><img src=x onerror=alert(1)>"


def opened(path):
    page = path.read_text(encoding="utf-8")
    return page, gzip.decompress(b64decode(re.search(r'id="game">([^<]*)<', page)[1])).decode()


@pytest.mark.parametrize("name", NAMES)
def test_a_page_holds_every_step_and_comment_and_no_rulebook(name, tmp_path, monkeypatch):
    monkeypatch.setattr(Shelf, "passage", lambda *_: "the owner's own wording")
    game = bios.new_game(name, 2, seed=918273)
    game.laid_open = True
    game.choose(game.decision.options[0])
    game.comment = MARKUP
    log = [step.text for step in game.log]
    game.undo()
    game.choose(game.decision.options[1])
    game.export(tmp_path / "game.html")
    page, data = opened(tmp_path / "game.html")
    record = json.loads(data)
    first, second = record["rows"]
    assert [step["told"][2] for step in first["steps"]] == log
    assert second["start"] + len(second["steps"]) == len(game.log)
    assert [text for _, text in first["comments"]] == [MARKUP]
    assert all(record["sections"][step.rule]["html"] for step in game.log)
    assert "onerror=alert" not in page and "unofficial" in page and len(page) < 600_000
    assert "own wording" not in page + data and "918273" not in page + data


def test_a_page_shows_only_the_hands_asked_for(tmp_path):
    game = bios.new_game("origins2007", 2, seed=3)
    session = session_of(game)
    while not (drawn := [s for s in session.log() if s._secret and "card" in s.facts]):
        game.choose(session.advice(session.node, "greedy"))
    card, (holder,) = drawn[0].facts["card"], drawn[0]._secret.knowers
    (rival,) = set(game.seats) - {holder}
    for hands, shown, words in [
        (None, False, "nobody's hidden"),
        (rival, False, f"{rival}'s hidden"),
        (holder, True, f"{holder}'s hidden"),
        ("all", True, "every player's"),
    ]:
        assert words in game.export(tmp_path / "game.html", hands=hands)
        record = json.loads(opened(tmp_path / "game.html")[1])
        told = [step["told"][2] for step in record["rows"][0]["steps"]]
        assert (drawn[0].text in told) == (card in json.dumps(record["pool"])) == shown


def test_the_command_exports_a_save_and_marks_its_house_rules(tmp_path):

    rule = bios.house_rule("origins", "migrants", 10, name="<i>Ours</i>")
    bios.new_game("origins", 2, seed=1, house_rules=[rule]).save(save := tmp_path / "night.json")
    assert "no seed" in CliRunner().invoke(app, ["export", str(save)]).output
    page, data = opened(tmp_path / "night.html")
    assert "House rules: &lt;i&gt;Ours&lt;/i&gt;." in page
    assert json.loads(data)["sections"][rule.rules[0]]["house"] == "<i>Ours</i>"
    assert "would replace the save" in str(
        CliRunner().invoke(app, ["export", *[str(save)] * 2]).exception
    )


def test_the_page_s_script_can_stand_inside_its_element():
    script = bundles.program("export/viewer.js")
    names = re.findall(r"^(?:export )?(?:async )?(?:function|const|let) (\w+)", script, re.M)
    assert len(names) == len(set(names))
    assert not re.search(r"^import |</script|<!--", script, re.M)
