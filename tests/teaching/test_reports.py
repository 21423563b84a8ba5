"""Class reports, on thirty made-up hand-ins as a class and its course site would deliver them."""

import csv
import html
import subprocess
import sys
import textwrap
from email.message import EmailMessage

import openpyxl
import pandas as pd
import pytest

import bios_notebook as bios
from bios_notebook.core.stored.packing import pack, unpack
from bios_notebook.teaching import chart, handins, inbox, marking
from bios_notebook.teaching.lessons import study_of
from bios_notebook.teaching.reports import marks_of
from tests.fuzz.samples import zipped
from tests.teaching.learners import SOLUTION, worked, write_lesson

pytestmark = pytest.mark.usefixtures("alone")

NASTY = ['=HYPERLINK("x","y")', "+1", "@SUM(A1)", "-2", "<script>alert(1)</script>", "$x^$", "#N/A"]
ALIASES = [*NASTY, "Zoë", "李", *(f"table {number}" for number in range(21))]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def habits(number):
    first = "Both" if number % 3 == 0 else "One"
    return {"first": first, "mistakes": number % 4, "hints": number % 2, "finish": number % 5 > 0}


def forged(code, **part):
    data = unpack("bioslesson", 1, code)
    data["parts"][-1] |= part
    return pack("bioslesson", 1, data)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return write_lesson(tmp_path_factory.mktemp("teacher"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory, path):
    studies = [study_of(worked(path, **habits(number))) for number in range(30)]
    texts = [handins.file_text(*pair) for pair in zip(studies, ALIASES, strict=True)]
    codes = [handins.encode(*pair) for pair in zip(studies, ALIASES, strict=True)]
    files = {f"{n}.txt": texts[n].encode(ENCODINGS[n % 5], "replace") for n in range(12)}
    quoted = ("\r\n> ".join(["Ann wrote:", *textwrap.wrap(c, 40)]) for c in codes[12:17])
    files["pasted.txt"] = "\r\n\r\n".join([codes[0][:90], *quoted]).encode()
    lines = html.escape(texts[17]).splitlines()
    files["moodle.zip"] = zipped(
        {
            "Ann_1_assignsubmission_onlinetext/onlinetext.html": "&nbsp;<br>".join(lines),
            **{f"Bo_{n}_assignsubmission_file/handin.txt": texts[n] for n in range(18, 23)},
            "__MACOSX/Bo_18_assignsubmission_file/._handin.txt": b"\0\5\x16\7",
            "Cy_2_assignsubmission_file/work.zip": zipped({"deep/handin.txt": texts[23]}),
        }
    )
    broken = "<wbr>".join(textwrap.wrap(codes[24], 20))
    files["submissions.zip"] = zipped(
        {"dee_7_text.html": f"<html><p><span>{broken}</span></p>", "eve_LATE_8_9_h.txt": texts[25]}
    )
    document = "".join(f"<w:p><w:t>{line}</w:t></w:p>" for line in texts[26].splitlines())
    files["Classroom.zip"] = zipped(
        {"Week 1/Fay.docx": zipped({"word/document.xml": document}), "Week 1/g (1).txt": texts[27]}
    )
    mail = EmailMessage()
    mail.set_content(f"Voilà: {codes[28]}", cte="quoted-printable")
    mail.add_alternative(f"<p>{codes[28]}</p>", subtype="html", cte="base64")
    files |= {
        "mail.eml": mail.as_bytes(),
        "late/form.csv": f'when,code\n9:50,"{codes[29]}"'.encode(),
    }
    files |= {
        ".DS_Store": b"\0",
        "x-again.txt": files["3.txt"],
        "x-mistyped.txt": (codes[1][:50] + codes[1][51:]).encode(),
        "x-headless.txt": codes[1][30:].encode(),
        "x-newer.txt": codes[1].replace("bioslesson1", "bioslesson9").encode(),
        "x-game.txt": bios.new_game(seed=1).code().encode(),
        "x-empty.txt": b"",
        "x-photo.png": bytes(range(256)) * 40,
        "x-cut.zip": files["moodle.zip"][:300],
        "x-bomb.zip": zipped({"zeros.txt": bytes(30_000_000)}),
        "x-shape.txt": pack("bioslesson", 1, {"game": "origins", "parts": 3}).encode(),
        "x-unknown.txt": pack("bioslesson", 1, {"game": "origins", "lesson": "../x"}).encode(),
    }
    folder = tmp_path_factory.mktemp("class")
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(scope="module")
def report(folder, path):
    return bios.class_report(folder, lessons=path)


def test_all_thirty_are_marked_as_they_worked(report):
    assert isinstance(report, pd.DataFrame)
    rows = report[report.passed.notna()].set_index("alias")
    assert sorted(rows.index) == sorted(ALIASES)
    for number, alias in enumerate(ALIASES):
        did, row = habits(number), rows.loc[alias]
        assert (row.lesson, row.passed, row.problem) == ("hunger", did["finish"], "")
        assert (row.attempts, row.hints) == (did["mistakes"] + did["finish"], did["hints"])
        assert row.first_answers_right == (did["first"] == "One") + did["finish"]
    assert len(report[report.passed]) == 24
    assert [(m.section, m.wrong, m.answered) for m in marking.most_missed(marks_of(report))] == [
        ("H1b", 10, 30)
    ]


def test_two_games_sections_and_lessons_of_the_same_name_are_kept_apart():
    wrong = marking.FirstTry("Part", "Why?", "D2", "Chaos", "a", "b", False)
    marks = [
        marking.Mark("file", "code", "Ann", game, "01-winning", first_tries=[wrong])
        for game in ("origins", "megafauna")
    ]
    marking._note_namesakes(marks)
    assert [mark.problem for mark in marks] == ["", ""]
    labels = [chart.label(row, marking.spans_games(marks)) for row in marking.most_missed(marks)]
    assert labels == ["Chaos (megafauna D2)", "Chaos (origins D2)"]


def test_each_bad_one_is_listed_with_its_cause(report):
    told = dict(report[report.passed.isna()][["source", "problem"]].itertuples(index=False))
    causes = {
        "pasted.txt, code 1": "cut short",
        "x-again.txt": "duplicate of 3.txt",
        "x-mistyped.txt": "mistyped",
        "x-headless.txt": "lost its start",
        "x-newer.txt": "Upgrade",
        "x-game.txt": "game's code",
        "x-empty.txt": "empty",
        "x-photo.png": "no hand-in code",
        "x-cut.zip": "cannot be read",
        "x-bomb.zip/zeros.txt": "far more",
        "x-shape.txt": "not valid",
        "x-unknown.txt": "no lesson",
    }
    assert told.keys() == causes.keys()
    assert {source: told[source] for source, why in causes.items() if why not in told[source]} == {}


def test_the_command_writes_sheets_in_which_aliases_stay_text(folder, path, tmp_path):
    command = [sys.executable, "-m", "bios_notebook", "report", folder, "--lessons", path]
    printed = subprocess.check_output(command, text=True, encoding="utf-8")
    assert "Marked 30 hand-ins: 24 passed." in printed
    with (tmp_path / "class-report.csv").open(encoding="utf-8-sig", newline="") as file:
        aliases = [row["alias"] for row in csv.DictReader(file)]
    assert {"'+1", "'@SUM(A1)", "Zoë", "李"} <= set(aliases)
    assert not any(alias.startswith(tuple("=+-@")) for alias in aliases)
    book = openpyxl.load_workbook(tmp_path / "class-report.xlsx")
    kinds = {cell.data_type for sheet in book for row in sheet for cell in row}
    assert kinds.isdisjoint("fe")
    assert set(NASTY) <= {cell.value for cell in book["Hand-ins"]["A"]}
    firsts = [row[6:9] for row in book["First answers"].values if row[0] == "+1"]
    assert firsts == [
        ("One", "One", True),
        ("You have one Migrant.", "met", False),
        ("Nothing", "Nothing", True),
    ]
    assert (tmp_path / "class-report.png").read_bytes().startswith(b"\x89PNG")


def test_a_second_report_keeps_the_first_and_does_not_read_it(path, tmp_path):
    from bios_notebook.teaching import sheets

    (tmp_path / "a.txt").write_text(worked(path).code("a"), encoding="utf-8")
    marks = marks_of(bios.class_report(tmp_path, path))
    assert set(sheets.write(marks, tmp_path)).isdisjoint(sheets.write(marks, tmp_path))
    assert len(bios.class_report(tmp_path, path)) == 1


def test_the_notebook_escapes_aliases_and_opens_any_position(report, path, tmp_path):
    from bios_notebook.widgets.report import ReportView

    bios.lesson(path)
    view = ReportView(report)
    assert "<script>" not in view.children[0].value + report._repr_html_()
    assert "&lt;script&gt;" in view.children[0].value
    assert "cut short" in view.children[0].value
    for place in (1, 2):
        view.chooser.index = place
        code = report.code[place - 1]
        assert view.table._lesson.code() == bios.resume(code).code() == code
    assert not list(tmp_path.glob("home/progress*"))


def test_no_claim_is_believed(path):
    unfinished = worked(path, mistakes=1, finish=False).code("a")
    answers = unpack("bioslesson", 1, worked(path).code())["parts"][-1]["answers"]
    row = bios.class_report(forged(unfinished, passed=True, answers=answers), path).iloc[0]
    assert not row.passed
    assert "does not pass when replayed" in row.problem


def test_moving_for_the_rival_does_not_pass(tmp_path):
    path = write_lesson(tmp_path, ('title = "Try"', 'title = "Try"\nturns = 2'))
    lesson = worked(path, finish=False)
    for move in SOLUTION:
        lesson.game.choose(move)
    lesson.game.choose(lesson.game.decision.options[0])
    lesson.check()
    lesson.answer("Nothing")
    assert lesson.check().passed
    row = bios.class_report(lesson.code("a"), path).iloc[0]
    assert not row.passed
    assert "chosen by hand" in row.problem


def test_what_the_solution_did_earns_nothing(path):
    lesson = worked(path, mistakes=1, finish=False)
    lesson.solve()
    row = bios.class_report(lesson.code("a"), path).iloc[0]
    assert (row.solution_shown, row.first_answers_right, row.attempts) == (True, 1, 1)


def test_only_the_teachers_file_marks(path, tmp_path):
    easier = write_lesson(tmp_path, ("equals = 2", "at_least = 0"))
    lesson = worked(easier, finish=False)
    lesson.game.choose("skip")
    lesson.answer("Nothing")
    (tmp_path / "a.txt").write_text(lesson.code("a"), encoding="utf-8")
    assert "--lessons" in bios.class_report(tmp_path).set_index("source").problem["a.txt"]
    assert list(bios.class_report(tmp_path, path.parent).passed.dropna()) == [False]


def test_course_lessons_and_namesakes_need_no_file():
    lesson = bios.course()[0]
    early = lesson.code("a")
    lesson.solve()
    report = bios.class_report(f"{early} and later {lesson.code()}")
    assert list(report.passed) == [False, True]
    assert all("2 different hand-ins" in problem for problem in report.problem)


def test_zips_expand_only_so_far(tmp_path, monkeypatch):
    data = b"end"
    for _ in range(10):
        data = zipped({"again.zip": data})
    (tmp_path / "deep.zip").write_bytes(data)
    (tmp_path / "wide.zip").write_bytes(zipped(dict.fromkeys(map(str, range(50)), "x")))
    monkeypatch.setattr("bios_notebook.core.limits.UNZIPPED_FILES", 20)
    assert "zip within zips" in inbox.collect("deep.zip")[0].problem
    assert len(inbox.collect("wide.zip")) == 21


@pytest.mark.parametrize("where", ["absent", ".", 7, "x" * 5000])
def test_nothing_to_mark_is_an_error(where):
    with pytest.raises(bios.BiosError):
        bios.class_report(where)


def test_marking_loads_no_widget(folder, path):
    script = (
        "import sys, bios_notebook as bios; bios.class_report(*sys.argv[1:]);"
        "assert 'ipywidgets' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, folder, path], check=True)


def test_codes_are_found_in_a_pdf_and_a_workbook(path, tmp_path):
    from reportlab.pdfgen.canvas import Canvas

    study, page, book = study_of(worked(path)), Canvas("a.pdf"), openpyxl.Workbook()
    for place, line in enumerate(handins.file_text(study, "a").splitlines()):
        page.drawString(20, 800 - 14 * place, line)
    page.save()
    for alias in "bc":
        book.active.append([alias, handins.encode(study, alias)])
    book.save("form.xlsx")
    report = bios.class_report(tmp_path, path)
    assert list(report.alias[report.passed]) == ["a", "b", "c"]


def test_a_code_is_found_in_wordpad_and_in_a_mails_attachment(tmp_path):
    code = bios.course("origins")[0].code(alias="table 4")
    lines = "\\par\r\n".join(textwrap.wrap(code, 30))
    (tmp_path / "a.rtf").write_bytes(f"{{\\rtf1\\ansi\\fs22 Zo\\'eb\\par {lines}}}".encode())
    mail = EmailMessage()
    mail.set_content("Here is mine.")
    for attached in (b"PK\3\4cut", zipped({"word/document.xml": f"<w:t>{code}</w:t>"})):
        mail.add_attachment(attached, "application", "octet-stream")
    (tmp_path / "b.eml").write_bytes(mail.as_bytes())
    assert [found.code for found in inbox.collect(tmp_path)] == [code, code]
