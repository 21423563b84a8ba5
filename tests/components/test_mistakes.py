"""Every mistake is reported where it is, and untidy files are no mistake."""

import datetime
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

import bios_notebook as bios
from tests.components.support import folder_of, mistakes_in

CLEAN = """name,number,epoch,eureka,culture,politics,note
totems,86,2,art,spread,prospect,"Plain, old"
café,301,I,energy 4,art / prayer,trade > maritime 2,Müller
"""


def stored(path, game="origins"):
    return bios.new_game(game, components=path).position()["components"]


def check(*arguments):
    command = [sys.executable, "-m", "bios_notebook", "check", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_check_and_loading_list_every_mistake_alike(tmp_path):
    path = folder_of(
        tmp_path,
        challenges="Mine\n\nname,epoch,event1,eureka,notes\n"
        "fatherhood,V,colling,prayr + art + encefalize\n"
        "personal names,I,catastrophe (Tobba),\n",
        hexes="name,ring,kind1\nAlaska,icce,work animal\nYukon,ice,war animl\n",
    )
    expected = [
        ("challenges.csv, row 3, column 'notes'", "'note'"),
        ("challenges.csv, row 4, column 'epoch'", "'IV'"),
        ("challenges.csv, row 4, column 'event1'", "'cooling'"),
        ("challenges.csv, row 4, column 'eureka'", "'prayer'"),
        ("challenges.csv, row 4, column 'eureka'", "'encephalize'"),
        ("challenges.csv, row 5, column 'event1'", "'Toba'"),
        ("hexes.csv, row 2, column 'ring'", "'ice'"),
        ("hexes.csv, row 3, column 'kind1'", "'war animal'"),
    ]
    found = mistakes_in("origins", path)
    assert [line.partition(": ")[0] for line in found] == [place for place, _ in expected]
    for line, (_, nearest) in zip(found, expected, strict=True):
        assert f"Did you mean {nearest}" in line
    checked = check(path)
    assert (checked.returncode, checked.stdout.splitlines()[1:]) == (1, found)


def test_check_tells_the_game_and_what_changes(tmp_path):
    checked = check(folder_of(tmp_path, mine="Name;Color\namygdala;Blue\n"))
    assert checked.returncode == 0
    assert "Bios: Megafauna" in checked.stdout and "mutations: 1 changed" in checked.stdout


@pytest.mark.parametrize(
    ("game", "sheet", "rows", "place", "words"),
    [
        ("origins", "ideas", "name,drop\ntotem,yes", "row 2, column 'name'", "'totems'"),
        ("origins", "ideas", "name,eureka\ntotem,art", "row 2, column 'epoch'", "'totems'"),
        ("origins", "ideas", "name,note\ntotems,a\nTotems,b", "row 3, column 'name'", "row 2"),
        ("origins", "ideas", "name,note\ntotems,a,b", "row 2, column '3'", "no header"),
        ("origins", "ideas", "name,note\n,a", "row 2, column 'name'", "empty"),
        ("origins", "ideas", "name,replaces\nfatherhood,totems", "row 2, column 'name'", "too"),
        ("origins", "ideas", "name,epoch,drop\n*,II,yes", "ideas.csv", "play needs 3"),
        ("origins", "ideas", 'name,note\ntotems,"a\nskin boat,b\n', "row 2, column 'note'", "quot"),
        ("origins", "hexes", "name,x,y\nAtlantis,61,2", "row 2, column 'x'", "x 61, y 0"),
        ("origins", "hexes", "name,x,y\nAtlantis,2,2", "row 2, column 'x'", "Try 3"),
        ("origins", "spots", "name,land\nSpain,no", "'White', column 'land'", "not a land Spot"),
        ("origins", "philosophy", "name,inner\nPacifist,Unity", "row 2, column 'inner'", "circle"),
        ("origins", "tables", "name,value\nplacard.lowr,art", "column 'name'", "'placard.lower'"),
        ("origins", "tables", "name,value\ntracks.energy.stages,4 3", "column 'value'", "rise"),
        ("megafauna", "cratons", "name,hex6\nSiberia,sea", "row 2, column 'start'", "weeds"),
        ("megafauna", "events", "name,drop\nChicxulub Class Comet,yes", "'comet'", "no ET card"),
        ("megafauna", "oxygen", "disks,drop\n3,yes", "row 2, column 'drop'", "not dropped"),
        ("origins2007", "straits", "from,to\nSpain,Hawaii", "row 2, column 'to'", "one step"),
        ("origins2007", "innovation", "units,number\n9,1", "column 'units'", "for 8 units"),
        ("origins2007", "tables", "name,value\nspecies.A.population,10", "row 2", "1 unit more"),
        ("origins2007", "population", "units,drop\n11,yes", "'species.A.population'", "take back"),
        ("origins2007", "hexes", "name,symbol\nAlaska,Wheat", "column 'symbol'", "name too"),
    ],
)
def test_a_mistake_is_placed_and_explained(game, sheet, rows, place, words, tmp_path):
    found = mistakes_in(game, folder_of(tmp_path, **{sheet: rows}))
    assert any(place in line.partition(": ")[0] and words in line for line in found), found


def semicolons(text):
    return text.replace(",", ";").replace('"Plain; old"', "Plain, old")


@pytest.mark.parametrize(
    "saved",
    [
        semicolons(CLEAN).encode("cp1252"),
        ("sep=;\r\n" + semicolons(CLEAN).replace("\n", ";;\r\n")).encode("utf-8-sig"),
        semicolons(CLEAN).replace(";", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", ",Remarks,#box\n").encode(),
        ("My cards, by name\n,,\n\n" + CLEAN.replace("\n", "\n\n,,,\n")).encode(),
        semicolons(CLEAN).replace(";", " ;\xa0").encode(),
        CLEAN.replace(",86,2,", ",86.0,2.0,").replace("301", '"301,0"').encode(),
        CLEAN.replace("name,number", "NAME,Number").replace("totems", "Totems").encode(),
        CLEAN.replace("é", "e\N{COMBINING ACUTE ACCENT}").encode(),
    ],
    ids=lambda _: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, tmp_path):
    (tmp_path / "Book1.CSV").write_bytes(saved)
    (tmp_path / "clean").mkdir()
    clean = stored(folder_of(tmp_path / "clean", ideas=CLEAN))
    assert stored(tmp_path / "Book1.CSV") == clean
    assert [row["note"] for row in clean["ideas"]] == ["Plain, old", "Müller"]


def workbook(path, *rows):
    book = Workbook()
    book.create_sheet("Sheet2")
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def test_a_workbook_as_excel_keeps_it(tmp_path):
    rows = (["My box"], [], [None, "Name", "Number", "Dissent"], [None, "Fatherhood", 7.0, False])
    (row,) = stored(workbook(tmp_path / "box.xlsx", *rows))["challenges"]
    assert (row["name"], row["number"], row["dissent"]) == ("fatherhood", "7", "no")


def test_dates_and_bare_formulas_are_not_guessed_at(tmp_path):
    rows = (["name", "deck", "number", "note"], ["totems", "culture", datetime.date.max, "=A1"])
    date, formula = mistakes_in("origins", workbook(tmp_path / "box.xlsx", *rows))
    assert date.startswith("box.xlsx, sheet 'Sheet', row 2, column 'number': ") and "date" in date
    assert "column 'note'" in formula and "formula" in formula


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(20_000_001))


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (bomb, "unpacks to over 20 MB"),
        (lambda path: path.write_bytes(bytes(4_000_001)), "at most 4 MB"),
        (
            lambda path: path.write_text("name,deck\n" + "a,b\n" * 2001, encoding="utf-8"),
            "over 2000 rows",
        ),
        (lambda path: path.write_text("name," * 65, encoding="utf-8"), "over 64 columns"),
        (
            lambda path: path.write_text("name,deck,note\ntotems,," + "a" * 1001, encoding="utf-8"),
            "Cut it to 1000",
        ),
        (lambda path: path.write_bytes(b"PK\x03\x04 cut short"), "damaged"),
        (lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0"), r"Save it as \.xlsx"),
        (lambda path: path.write_text("", encoding="utf-8"), "empty"),
        (lambda path: path.write_text("entry,says\nformat,2", encoding="utf-8"), "Upgrade"),
        (
            lambda path: path.write_text("entry,says\ngame,megafauna", encoding="utf-8"),
            "are for 'megafauna'",
        ),
        (lambda path: None, "Could not read"),
    ],
)
def test_a_wrong_or_oversized_file_is_refused(write, words, tmp_path):
    write(tmp_path / "box")
    with pytest.raises(bios.BiosError, match=words):
        bios.new_game(components=tmp_path / "box")
