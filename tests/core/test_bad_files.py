"""Saves and codes as they arrive: re-encoded, wrapped, cut or mistaken."""

import json
import textwrap
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bios_notebook as bios
from bios_notebook.core.stored.packing import pack, unpack
from tests.core.helpers import moment, people, play
from tests.fuzz.samples import FROZEN


@pytest.fixture(scope="module")
def game():
    return play(people(), 12)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("bad") / "game.json"


@pytest.fixture(scope="module")
def saved(game, path):
    game.save(path)
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_save_survives_an_editor(game, saved, path, encoding):
    tidied = json.dumps(json.loads(saved), indent=2, ensure_ascii=False, sort_keys=True)
    tidied = tidied if encoding == "cp1252" else unicodedata.normalize("NFD", tidied)
    path.write_text(tidied, encoding=encoding, newline="\r\n")
    twin = bios.load(str(path))
    assert (moment(twin), twin.differs) == (moment(game), [])


def test_a_save_with_escaped_and_decomposed_accents_opens_whole(path):
    game = bios.new_game("origins", seed=1, components=FROZEN / "components-1.xlsx")
    game = bios.new_game(seed=1, position=game.position() | {"stacked": ["caf\u00e9 society"]})
    game.save(path)
    saved = path.read_text(encoding="utf-8")
    assert saved.count("\\u00e9") > 1
    for count in (1, -1):
        path.write_text(saved.replace("\\u00e9", "e\\u0301", count), encoding="utf-8")
        twin = bios.load(path)
        assert (twin.position(), twin.differs) == (game.position(), [])


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: "", "is empty. Try another copy"),
        (lambda text: text[: len(text) // 2], "cut short.*another copy"),
        (lambda text: "PK\x03\x04\x00\x00", "another kind of file"),
        (lambda text: "[1, 2]", "not a game's"),
        (lambda text: "[" * 200_000, "over 32 deep|cut short"),
        (lambda text: '{"cells": [], "nbformat": 4}', "not a saved game"),
        (lambda text: people().code(), r"bios\.resume"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "format 2.*Upgrade"),
        (lambda text: text.replace('"format": 1', '"format": "1"'), "no valid format"),
        (lambda text: text.replace('"game": "origins"', '"game": "go"'), "no game 'go'"),
        (lambda text: text.replace('"after": 0', '"after": 5'), "damaged.*out of order"),
        (lambda text: text.replace('"after": 0', '"after": "x"'), "turns > 1 > after"),
        (lambda text: text.replace('"epoch": 1', '"epoch": 9'), "damaged.*epoch.*another copy"),
    ],
)
def test_a_bad_save_names_the_cause(saved, path, spoil, told):
    path.write_text(spoil(saved), encoding="utf-8")
    with pytest.raises(bios.BiosError, match=told):
        bios.load(path)


def test_a_wrong_name_is_reported(game, tmp_path):
    (tmp_path / "file").touch()
    for name in (tmp_path / "no" / "game.json", tmp_path / "file" / "x", tmp_path, None, "a\0b"):
        for act in (game.save, bios.load):
            with pytest.raises(bios.BiosError, match=r"Could not|named by text"):
                act(name)
    with pytest.raises(bios.BiosError, match=r"Use bios\.resume"):
        bios.load(game.code())


def wrapped(code, start="", end=""):
    return "\r\n".join(start + line + end for line in textwrap.wrap(code, 71))


@pytest.mark.parametrize(
    "paste",
    [
        wrapped,
        lambda code: wrapped(code, "> > "),
        lambda code: wrapped(code, '    "', '"'),
        lambda code: wrapped(code, "# ", "="),
        lambda code: repr(wrapped(code)),
        lambda code: f"```\n{code}\n```",
        lambda code: f"\u201c{code}\u201d.",
        lambda code: "\u200b\u00ad".join(textwrap.wrap(code, 30)),
        lambda code: f"From bios-notebook 0.1.0, my bios code {code} and thanks",
        lambda code: "B" + code[1:],
    ],
)
def test_a_code_survives_pasting(game, paste):
    assert moment(bios.resume(paste(game.code()))) == moment(game)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda code: code[:200], "cut short"),
        (lambda code: code[:-1], "cut short"),
        (lambda code: code[:100] + code[101:], "piece missing"),
        (lambda code: code.lower(), "mistyped"),
        (lambda code: code[20:], "starts with 'bios1.'"),
        (lambda code: None, "starts with 'bios1.'"),
        (lambda code: "bios2" + code[5:], "format 2.*Upgrade"),
        (lambda code: pack("biosother", 1, {}), "not the code wanted"),
        (lambda code: pack("bios", 1, {}), "not valid"),
    ],
)
def test_a_bad_code_names_the_cause(game, spoil, told):
    with pytest.raises(bios.BiosError, match=told):
        bios.resume(spoil(game.code()))


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


@pytest.mark.parametrize("kind", ["save", "code", "position"])
@settings(max_examples=60)
@given(
    dice=st.randoms(use_true_random=False), junk=st.sampled_from([None, -1, 99, "x", [], [[]], {}])
)
def test_any_one_wrong_value_gives_a_game_or_a_bios_error(game, saved, path, kind, dice, junk):
    stored = {"save": json.loads(saved), "code": unpack("bios", 1, game.code())}
    data = stored.get(kind) or game.position()
    holder, key = dice.choice(list(slots(data)))
    holder[key] = junk
    path.write_text(json.dumps(data), encoding="utf-8")
    openers = {
        "save": lambda: bios.load(path),
        "code": lambda: bios.resume(pack("bios", 1, data)),
        "position": lambda: bios.new_game("origins", seed=1, position=data),
    }
    with suppress(bios.BiosError):
        twin = openers[kind]()
        twin.step("game")
        assert twin.decision or twin.is_over
