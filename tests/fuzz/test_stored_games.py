"""Any save, code or position gives a game that plays, or a BiosError."""

import json
from base64 import b64encode
from functools import cache

import pytest
from hypothesis import note

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.stored import position_files, saves
from bios_notebook.core.stored.packing import pack, unpack
from tests.fuzz.damage import damaged_bytes, damaged_data, damaged_text, fuzzed, refusal_allowed
from tests.fuzz.samples import GAMES, sample, use
from tests.widgets.test_table import View

EVERY = [*GAMES, "campaign origins", "campaign origins2007"]


@cache
def saved(name):
    return saves.dumps(session_of(sample(name)))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "game.json"


def load(path, data):
    note(repr(data))
    path.write_bytes(data)
    with refusal_allowed():
        use(bios.load(path))


@pytest.mark.parametrize("name", EVERY)
@fuzzed
def test_a_saves_data(path, name, roll):
    load(path, json.dumps(damaged_data(json.loads(saved(name)), roll)).encode())


@fuzzed
def test_a_saves_text_and_bytes(path, roll):
    text = saved("origins")
    load(path, damaged_text(text, roll).encode())
    load(path, damaged_bytes(text.encode(roll.choice(["utf-8", "utf-16", "utf-32"])), roll))


@pytest.mark.parametrize("name", EVERY)
@fuzzed
def test_a_codes_data(name, roll):
    data = damaged_data(unpack("bios", 1, sample(name).code()), roll)
    note(repr(data))
    with refusal_allowed():
        use(bios.resume(pack("bios", 1, data)))


@fuzzed
def test_a_codes_text_gives_the_same_game_or_none(roll):
    code = sample("origins").code()
    pasted = damaged_bytes(damaged_text(code, roll).encode(), roll).decode("latin-1")
    note(pasted)
    with refusal_allowed():
        assert bios.resume(pasted).position() == sample("origins").position()


@pytest.mark.parametrize("name", EVERY)
@fuzzed
def test_a_position(name, roll):
    whole = sample(name).position()
    # Without it, the position is built as stated and not checked against its answers.
    if roll.random() < 0.8:
        whole.pop("within", None)
    position = damaged_data(whole, roll)
    note(repr(position))
    with refusal_allowed():
        use(bios.new_game(whole["game"], seed=1, position=position))


@cache
def position_file(name):
    return position_files.dumps(session_of(sample(name)))


@cache
def table():
    return View(bios.table(bios.new_game(seed=1)))


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_a_position_file(path, name, roll):
    text = json.dumps(damaged_data(json.loads(position_file(name)), roll))
    text = damaged_text(text, roll) if roll.random() < 0.25 else text
    note(text)
    path.write_text(text, encoding="utf-8")
    with refusal_allowed():
        use(bios.new_game(seed=1, position=path))
    # The table goes further: it draws even an impossible position, in the editor.
    reply = table().request("load", {"name": "a.json", "base64": b64encode(text.encode())})
    assert "inside the kit" not in reply.get("error", "")
    assert not (table().notice or {}).get("details")
