"""The `bios-notebook` command."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

import bios_notebook as bios
from bios_notebook.cli import app, notebooks
from bios_notebook.games import find
from bios_notebook.lab.soak import batches, soak

COMMAND = [sys.executable, "-m", "bios_notebook"]


def invoke(*arguments):
    return CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


def run(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, env=os.environ | environment, check=False
    )


def test_version():
    assert invoke("--version").output == f"bios-notebook {version('bios-notebook')}\n"


def test_copy_writes_every_notebook_and_keeps_a_changed_one(tmp_path):
    folder, shipped = tmp_path / "my class", notebooks.shipped()
    assert invoke("copy", folder).exit_code == 0
    assert all((folder / name).read_bytes() == path.read_bytes() for name, path in shipped.items())
    assert "Kept" not in invoke("copy", folder).output

    (folder / notebooks.START).write_text("my work", encoding="utf-8")
    assert f"Kept your {notebooks.START}" in invoke("copy", folder).output
    assert (folder / notebooks.START).read_text(encoding="utf-8") == "my work"

    (folder / notebooks.START).unlink()
    assert "Wrote 1 file " in invoke("copy", folder).output


def test_a_wheels_notebooks_are_found_without_checkpoints(monkeypatch, tmp_path):
    for name in ("examples/deep/a.ipynb", "examples/.ipynb_checkpoints/a.ipynb"):
        (tmp_path / "notebooks" / name).parent.mkdir(parents=True)
        (tmp_path / "notebooks" / name).touch()
    monkeypatch.setattr(notebooks, "PACKAGE", tmp_path)
    assert list(notebooks.shipped()) == ["examples/deep/a.ipynb"]


def test_copy_refuses_the_package_and_a_file(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(bios.BiosError, match="inside the package"):
        invoke("copy", notebooks.PACKAGE / "mine")
    with pytest.raises(bios.BiosError, match="Could not write"):
        invoke("copy", tmp_path / "file")


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ([], "bios-notebooks", []),
        (["open", "--no-browser"], "bios-notebooks", ["--no-browser"]),
        (["open", "~/class", "--port", "8890"], "class", ["--port", "8890"]),
    ],
)
def test_lab_opens_on_the_users_own_copy(monkeypatch, tmp_path, arguments, folder, options):
    opened = []
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr(notebooks, "open_lab", lambda *given: opened.append(given) or 0)
    assert invoke(*arguments).exit_code == 0
    assert opened == [(tmp_path / folder, options)]
    assert (tmp_path / folder / notebooks.START).is_file()


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_is_allowed_as_root(monkeypatch, tmp_path, user):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--allow-root" in notebooks.lab_command(tmp_path, [])) == (user == 0)


def test_play_prints_every_step_in_utf8_whatever_the_locale():
    done = run("play", "origins", "--seed", "7", LC_ALL="C", PYTHONIOENCODING="ascii")
    game = bios.new_game("origins", seed=7, bots="greedy")
    game.step("game")
    lines = done.stdout.decode("utf-8").splitlines()
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line for line in lines if line.lstrip().startswith("[")] == repr(game.log).splitlines()
    assert f"== Turn 1: {game.seats[0]} ==" in lines
    assert lines[-1] == repr(game.result)


def test_play_takes_variants_and_a_bot_for_each_seat():
    told = invoke("play", "--seed", 1, "--variant", "advanced", "--bots", "random, random,random")
    assert "advanced, seed 1" in told.output
    assert told.output.splitlines()[0].count("(random)") == 3


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["play", "orgins"], "Did you mean 'origins'"),
        (["play", "--seed", "seven"], "--seed"),
        (["check", "x" * 300], "xxx"),
        (["soak", "--players", "9"], "2, 3 or 4 players"),
        (["soak", "--variant", "advansed"], "Did you mean 'advanced'"),
    ],
)
def test_bad_input_gets_a_message_and_no_traceback(arguments, told):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert told in done.stderr.decode() and b"Traceback" not in done.stderr


def test_a_closed_pipe_is_no_error_worth_printing():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--seed", "7", "--players", "4"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_sample_of_the_soak_holds_the_invariants():
    reports = list(soak(batches("origins"), [1, 2]))
    played = {(report.batch.players, report.batch.bot) for report in reports}
    assert played >= {(players, bot) for players in (2, 3, 4) for bot in ("random", "greedy")}
    assert [report.failures for report in reports] == [[]] * len(reports)
    assert all(report.finished == 1 for report in reports if report.batch.bot == "greedy")


def test_every_variant_soaks_at_a_count_that_it_allows():
    names = list(bios.variants("origins"))
    plan = batches("origins", [[name] for name in names], ["random"], [1, 2])
    assert {batch.variants[0] for batch in plan} == set(names)
    assert [str(report) for report in soak(plan, [1]) if report.failures] == []


def test_soak_takes_bots_as_the_other_commands_do():
    done = invoke("soak", "megafauna", "--games", 1, "--players", 2, "--bots", "random, greedy")
    assert "2 games in all, 0 failed" in done.output


def test_workers_give_the_same_report():
    arguments = ("soak", "--games", 2, "--players", 2, "--bots", "random")
    alone, shared = invoke(*arguments), invoke(*arguments, "--workers", 2)
    assert (shared.exit_code, shared.output) == (0, alone.output)
    assert "basic, 2 players, random: 2 games" in alone.output


@pytest.mark.parametrize(
    ("faults", "told"),
    [
        (lambda *given: ["A pawn is lost."] * (given[-1].turn == 2), "turn 2, after A1: A pawn is"),
        (lambda *given: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_soak_names_the_seed_of_a_failure_and_exits_1(monkeypatch, faults, told):
    monkeypatch.setattr(type(find("origins")), "faults", faults)
    done = invoke("soak", "--games", 1, "--seed", 41, "--players", 2, "--all-variants")
    assert done.exit_code == 1
    assert f"seed 41: {told}" in done.output
    assert "merfolk, 2 players, greedy: 1 game, 0.0% finished, 1 failed" in done.output
