"""Files as people type and paste them, files past the limits, and what fuzzing has found."""

import logging
import zipfile

import openpyxl
import pytest

import bios_notebook as bios
from bios_notebook.core import limits
from bios_notebook.core.stored.packing import pack, unpack
from bios_notebook.teaching import inbox, lesson_files, proofing
from tests.core.helpers import people, play
from tests.fuzz.samples import FROZEN
from tests.rulebook import forms
from tests.teaching.learners import HUNGER, write_lesson

POSITION = """{
  "game": "origins", "seats": ["Black", "Green"], "variants": ["advanced"], "phase": "activities",
  "players": {"Black": {"energy": 5, "ruling": "culture", "migrants": ["Upper Nile", "Congo"]}}
}"""


def opened(folder, text, encoding="utf-8"):
    (folder / "position.json").write_bytes(text.encode(encoding))
    return bios.new_game(seed=1, position=folder / "position.json").position()


@pytest.mark.parametrize(
    ("retype", "encoding"),
    [
        (str, "utf-32"),
        (lambda text: f"\ufeff{text}\x1a", "utf-8-sig"),
        (lambda text: f"```json\r\n{text}\r\n```\r\n", "utf-8"),
        (lambda text: text.replace("\n", ' // a "note\r').replace("5", "/* was\n4, */ 5"), "utf-8"),
        (lambda text: text.replace("]", ", ]").replace("}", ",}"), "utf-8"),
        (lambda text: text.replace("5", "5.0"), "utf-8"),
        (lambda text: text.replace("Upper Nile", " upper  nile "), "utf-8"),
        (lambda text: text.replace("origins", "Origins").replace("adv", "Adv"), "utf-8"),
        (lambda text: text.replace("energy", "Energy").replace("culture", "CULTURE"), "utf-8"),
        (str.lower, "utf-8"),
    ],
)
def test_a_position_opens_as_people_type_it(tmp_path, retype, encoding):
    position = opened(tmp_path, retype(POSITION), encoding)
    black = position["players"]["Black"]
    assert (black["energy"], set(black["migrants"])) == (5, {"Upper Nile", "Congo"})
    assert position == opened(tmp_path, POSITION)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"energy": 5', '"energy": 5, "energy": 4', "'energy' twice"),
        ('"Congo"', "\u201cCongo\u201d", "line 3.*straight"),
        ('"Congo"', "'Congo'", "line 3.*double"),
        ('"energy": 5', '"merfolk": False', "lower case"),
        ('"Congo"', '"Con//go,]"', "no Spot 'Con//go,]'"),
        ('"Congo"', f'"{"x" * 10_000}"', r"no Spot 'x{,200}\.\.\."),
        ('"energy": 5', '"energy": 5.5', "energy.*integer"),
        ('"energy": 5', f'"energy": {"9" * 101}', "100 digits"),
        ('"energy": 5', f'"energy": {"9" * 5000}', "100 digits"),
        ('"phase"', '"turn": 100001, "phase"', "turn.*100000"),
        ('"Congo"', "[" * 40 + "]" * 40, "32 deep"),
        ('"Congo"', "[" * 9000 + "]" * 9000, "32 deep"),
    ],
    ids=lambda text: text[:20],
)
def test_a_slip_in_a_position_is_named(tmp_path, old, new, told):
    with pytest.raises(bios.BiosError, match=told):
        opened(tmp_path, POSITION.replace(old, new))


def test_one_spelling_of_two_things_is_refused_and_not_guessed():
    position = {"seat": "green", "disks": {"green": []}, "order": ["green"], "medea": "green"}
    position["borrowed"] = ["green"]
    with pytest.raises(bios.BiosError, match=r"'green'. Did you mean 'Green'"):
        bios.new_game("megafauna", ["Green", "Black"], 1, position=position)


@pytest.mark.parametrize("argument", ["position", "components"])
def test_data_that_holds_itself_is_refused(argument):
    rows = []
    rows += [rows, rows]
    with pytest.raises(bios.BiosError, match="32 deep"):
        bios.new_game(**{argument: {"ideas": rows}})


def test_a_seed_that_no_save_could_hold_is_refused():
    with pytest.raises(bios.BiosError, match=r"seed.*100 digits"):
        people(10**100)
    assert bios.resume(people(10**100 - 1).code()).differs == []


def test_a_code_unpacks_only_so_far():
    with pytest.raises(bios.BiosError, match="unpacks to over 4 MB"):
        bios.resume(pack("bios", 1, {"past": "a" * limits.UNPACKED_CODE_BYTES}))


def test_a_code_cannot_claim_endless_lost_turns():
    data = unpack("bios", 1, play(people(), 12).code())
    data["latest"]["turn"] = 10**12
    with pytest.raises(bios.BiosError, match=r"turn.*100000"):
        bios.resume(pack("bios", 1, data))


def test_half_a_character_in_a_comment_is_replaced(tmp_path):
    game = play(people(), 2)
    game.comment = "\U0001f9a3 \\ud83e HALF"
    game.save(path := tmp_path / "game.json")
    path.write_bytes(path.read_bytes().replace(b"HALF", rb"\ud83e"))
    assert bios.load(path).comment == "\U0001f9a3 \\ud83e \ufffd"


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: f"```toml\n{text}```",
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: text.replace('"origins"', '"Origins"'),
    ],
)
def test_a_lesson_opens_as_it_is_pasted(tmp_path, retype):
    (tmp_path / "pasted.toml").write_text(retype(HUNGER), encoding="utf-8")
    assert lesson_files.read(tmp_path / "pasted.toml") == lesson_files.parse(HUNGER, "")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("a." * 500_000 + "a = 1", "32 deep"),
        ("a = {" + "a." * 500_000 + "a = 1}", "32 deep"),
        ("a = " + "[" * 9000, "32 deep"),
        ("a = " + "9" * 5000, "100 digits"),
        ("a = 0x" + "f" * 5000, "100 digits"),
        ("#" * limits.TYPED_BYTES, "over 2 MB"),
    ],
    ids=lambda text: text[:10],
)
def test_a_lesson_past_a_limit_is_refused(line, told):
    with pytest.raises(bios.BiosError, match=told):
        lesson_files.parse(f"{line}\n{HUNGER}", "lesson.toml")


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        (
            '[["spread", "create a new Migrant", "Serengeti", "Serengeti"]]',
            '["spread"]',
            "solution",
        ),
        ('title = "Try"', 'title = "Try"\ncoach = ["gredy", 1, 2]', "coach"),
    ],
)
def test_an_unknown_bot_in_a_lesson_is_named(tmp_path, old, new, where):
    file = lesson_files.read(write_lesson(tmp_path, (old, new)))
    (fault,) = proofing.faults(file, "hunger.toml", thorough=False)
    assert where in fault and "There is no bot" in fault


def test_a_craton_far_off_the_map_is_refused_before_it_is_drawn():
    position = {"landmasses": [{"craton": "Siberia", "latitude": 10**12}]}
    with pytest.raises(bios.BiosError, match=r"latitude.*40"):
        bios.new_game("megafauna", position=position)


def test_a_tab_of_notes_is_passed_over_and_any_other_is_named(tmp_path):
    book, path = openpyxl.load_workbook(FROZEN / "components-1.xlsx"), tmp_path / "mine.xlsx"
    book.create_sheet("Read me", 0).append(["Typed in from my box."])
    book.save(path)
    assert len(bios.new_game(components=path).position()["components"]["ideas"]) == 1
    book["Read me"].title = "Shopping"
    book.save(path)
    with pytest.raises(bios.BiosError, match=r"Shopping.*call it Notes"):
        bios.new_game(components=path)


def test_a_workbook_packed_to_unpack_all_at_once_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "mine.xlsx", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("[Content_Types].xml", "")
    with pytest.raises(bios.BiosError, match="packed as no spreadsheet"):
        bios.new_game(components=tmp_path / "mine.xlsx")


def test_a_flawed_pdf_in_the_hand_ins_prints_nothing(tmp_path, caplog):
    (tmp_path / "a.pdf").write_bytes(forms.pdf("No code.").replace(b"xref\n0", b"xref\n1"))
    with caplog.at_level(logging.WARNING):
        assert inbox.collect(tmp_path / "a.pdf")[0].problem
    assert not caplog.records
