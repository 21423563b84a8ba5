"""Any lesson, hand-in, progress file or rulebook gives a result, or a BiosError."""

import json
import re
import tomllib
from functools import cache

import pytest
from hypothesis import note

import bios_notebook as bios
from bios_notebook.core.guide import shelf_of
from bios_notebook.core.stored.packing import pack, unpack
from bios_notebook.teaching import handins, inbox, lesson_files, marking, proofing
from bios_notebook.teaching.course import files_of
from bios_notebook.teaching.lessons import study_of
from bios_notebook.teaching.progress import Ledger
from bios_notebook.widgets import lesson_card
from tests.fuzz.damage import damaged_bytes, damaged_data, damaged_text, fuzzed, refusal_allowed
from tests.fuzz.samples import FROZEN, GAMES, zipped
from tests.rulebook import forms, made_up
from tests.teaching.learners import HUNGER, struggle


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return "2001-02-03" if value is None else json.dumps(value).replace("NaN", "nan")


def try_lesson(folder, text):
    note(text)
    path = folder / "lesson.toml"
    path.write_text(text, encoding="utf-8")
    with refusal_allowed():
        proofing.faults(lesson_files.read(path), path.name)
        study = study_of(bios.lesson(path))
        for index in range(len(study.parts)):
            study.go_to(index)
            lesson_card.describe(study, None, study.hint())
            study.solve_part()
        handins.encode(study)


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_a_lessons_data(folder, name, roll):
    paths = list(bios.course(name)._paths.values())
    data = tomllib.loads(roll.choice(paths[:8]).read_text(encoding="utf-8"))
    data["part"] = [roll.choice(data["part"])]
    lines = (f"{json.dumps(k)} = {toml(v)}" for k, v in damaged_data(data, roll).items())
    try_lesson(folder, "\n".join(lines))


@fuzzed
def test_a_lessons_text(folder, roll):
    try_lesson(folder, damaged_text(HUNGER, roll))


@cache
def handed_in(game):
    course = bios.course(game)
    study = study_of(course[2])
    struggle(study, files_of(course)[study.name], rounds=1)
    return handins.encode(study, "table 4")


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_a_hand_ins_data(name, roll):
    data = unpack("bioslesson", 1, handed_in(name))
    data["parts"] = [roll.choice(data["parts"])]
    code = pack("bioslesson", 1, data := damaged_data(data, roll))
    note(repr(data))
    with refusal_allowed():
        study = handins.decode(code)
        lesson_card.describe(study, None, "")
        handins.encode(study)
    (mark,) = marking.marked([inbox.Found("pasted", code)], [])
    assert "The kit failed" not in mark.problem


@cache
def envelopes():
    code = handed_in("origins")
    return {
        "a.txt": code.encode("utf-16"),
        "a.html": f"<html><p>{code}</p>".encode(),
        "a.eml": f"Subject: mine\nContent-Type: text/plain\n\n{code}".encode(),
        "a.docx": zipped({"word/document.xml": f"<w:t>{code}</w:t>"}),
        "a.zip": zipped({"inner.zip": zipped({"a.txt": code})}),
        "a.pdf": forms.pdf("\n".join(re.findall(".{1,60}", code))),
    }


@fuzzed
def test_a_handed_in_file_is_never_passed_over(folder, roll):
    for name, data in envelopes().items():
        (folder / name).write_bytes(damaged_bytes(data, roll))
        found = inbox.collect(folder / name)
        assert found and all(each.code or each.problem for each in found)


@fuzzed
def test_a_progress_file(roll):
    path = Ledger("origins").path
    path.parent.mkdir(exist_ok=True)
    data = damaged_data(json.loads((FROZEN / "progress-1.json").read_bytes()), roll)
    path.write_text(json.dumps(data), encoding="utf-8")
    with refusal_allowed():
        Ledger("origins").mark(["G5a"], right=True)
        assert "G5a" in bios.progress("origins").met


@cache
def ferry_tales(folder):
    return made_up.guide(folder / "ferry"), forms.pdf(made_up.TEXT)


@fuzzed
def test_a_rulebook(folder, roll):
    guide, pdf = ferry_tales(folder)
    text = roll.choice([made_up.TEXT, forms.wrapped(made_up.TEXT, roll.randint(10, 90))])
    texts = [damaged_text(text, roll).encode(), damaged_bytes(text.encode("utf-16"), roll)]
    for data in (*texts, damaged_bytes(pdf, roll)):
        note(repr(data))
        with refusal_allowed():
            found = shelf_of(guide).attach_upload(data, "book").found
            assert found == sum(section.original is not None for section in guide.values())
