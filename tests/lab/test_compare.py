"""Paired comparisons, the charts and the command."""

import json

import pytest
from typer.testing import CliRunner

import bios_notebook as bios
from bios_notebook.cli import app
from bios_notebook.games import NAMES

QUICK = {"bots": "random", "progress": False}


def gentle(call):
    if not call.within("H1a"):
        return call.original()


@pytest.fixture(scope="module")
def study():
    rule = bios.house_rule("origins", "D2", gentle)
    cases = {"printed": {}, "twin": {}, "$gentle$": {"house_rules": [rule]}}
    return bios.compare("origins", cases, 5, turn_cap=40, count={"unrest": "H1a > D2c"}, **QUICK)


def words_of(chart):
    assert chart._repr_png_().startswith(b"\x89PNG")
    return " ".join(text.get_text() for text in chart.texts).replace("\n", " ")


def command(*arguments):
    return (
        CliRunner().invoke(app, ["simulate", *map(str, arguments)], catch_exceptions=False).output
    )


def test_each_case_plays_the_same_seeds(study):
    assert study.table.groupby("case")["seed"].agg(list).tolist() == [[1, 2, 3, 4, 5]] * 3
    assert study["printed"].table.equals(study["twin"].table)
    assert any(step.house_rule == "gentle" for step in study["$gentle$"].game(1).log)


def test_differences_are_taken_seed_by_seed(study):
    found, unrest = study.differences(), study["printed"].table["unrest"]
    # Unpaired, two samples that vary so much could never agree exactly.
    assert unrest.std() > 0
    assert list(found.loc["unrest", "twin"][["difference", "low", "high"]]) == [0, 0, 0]
    reach = 2.776 * unrest.std() / 5**0.5
    expected = [unrest.mean(), 0, -unrest.mean(), -unrest.mean() - reach, -unrest.mean() + reach]
    assert list(found.loc["unrest", "$gentle$"]) == pytest.approx(expected)


def test_cases_may_differ_in_players_and_bots():
    cases = {"two": {"players": 2}, "three": {"players": 3, "bots": "greedy"}}
    study = bios.compare("megafauna", cases, 1, turn_cap=1, **QUICK)
    assert "win_3" not in study.differences().index.unique("measure")
    assert '"three": Rules: basic, 3 players, turn cap 1. Bots: greedy' in study.basis
    assert "stand-in" in words_of(study.plot_differences())


def test_an_owners_components_reach_the_workers_and_the_caption(tmp_path):
    rows = "name,value\nterrain.weeds.entry.archetype,3\n"
    (tmp_path / "tables.csv").write_text(rows, encoding="utf-8")
    cases = {"ours": {}, "mine": {"components": tmp_path}}
    study = bios.compare("megafauna", cases, 3, workers=2, **QUICK)
    game = bios.new_game("megafauna", seed=2, bots="random", components=tmp_path)
    game.step("game")
    assert study["mine"].table["scores"][1] == game.result.scores
    assert not study["mine"].counts.equals(study["ours"].counts)
    assert ["your own components" in study[name].basis for name in study] == [False, True]


def test_a_comparisons_charts_say_what_they_rest_on(study):
    charts = study.plot_wins(), study.plot_tracks("energy"), study.plot_map("Migrants")
    for chart in (*charts, study.plot_differences("unrest")):
        words = words_of(chart)
        assert all(each in words for each in ("random", "stand-in", 'house rule "gentle"'))


@pytest.mark.parametrize("name", NAMES)
def test_a_heat_map_draws_every_place_and_names_the_first(name):
    run = bios.simulate(name, 2, players=3, turn_cap=6, **QUICK)
    what = "Creeples" if name == "megafauna" else "Migrants"
    chart, places = run.plot_map(what), run.places(what)
    assert len(chart.axes[0].patches) >= len(places) > 0
    assert chart.axes[0].get_xlabel().startswith(f"1. {places.index[0].partition(':')[2]}")
    assert "Bots: random in every seat. Played with the kit's stand-in" in words_of(chart)


@pytest.mark.parametrize(
    "cases", [{}, {"only": {}}, ["a", "b"], {"variants": ["advanced"], "b": {}}]
)
def test_bad_cases_are_explained(cases):
    with pytest.raises(bios.BiosError, match="two or more named cases"):
        bios.compare("origins", cases)


def test_the_command_prints_what_simulate_gives_and_writes_the_files(tmp_path):
    printed = command("megafauna", "--games", 2, "--bots", "random", "--out", tmp_path / "new")
    assert printed.startswith(str(bios.simulate("megafauna", 2, **QUICK)))
    written = sorted(path.name for path in (tmp_path / "new").iterdir())
    assert written == ["games.csv", "map.png", "tracks.png", "wins.png"]


def test_the_command_compares_a_house_rule():
    options = ("--games", 2, "--bots", "random", "--compare", "--house-rule", "creeples=9")
    assert '"changed": Rules: basic, 2 players, house rule "creeples is 9' in command(
        "megafauna", *options
    )


def test_the_command_plays_on_from_a_save_or_a_position(tmp_path):
    game = bios.new_game("megafauna", 3, seed=1, bots="random")
    game.step("turn")
    game.save(tmp_path / "save.json")
    (tmp_path / "position.json").write_text(json.dumps(game.position()), encoding="utf-8")
    saved, stated = (
        command("--games", 2, "--bots", "random", "--from", tmp_path / f"{name}.json")
        for name in ("save", "position")
    )
    assert saved == stated == f"{bios.simulate(game, 2, **QUICK)}\n"
