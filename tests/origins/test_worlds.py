"""Whole games on craton maps and in campaigns: invariants, stored forms, scenes and replies."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.playout import play_out
from bios_notebook.games.origins import invariants
from bios_notebook.lab.soak import Batch, play_checked
from tests.origins import legacies
from tests.origins.legacies import ORIGINS, random_legacy


@pytest.mark.parametrize(
    ("variants", "players", "bot"),
    [
        ("cratons advanced", 3, "greedy"),
        ("random-cratons solitaire", 1, "random"),
        ("mars merfolk", 2, "random"),
        ("venus cooperative", 2, "greedy"),
        ("archipelago yrr advanced", 2, "random"),
        ("fast-setup", 2, "greedy"),
        ("chimera", 4, "random"),
        ("waterworld advanced", 2, "greedy"),
    ],
)
def test_each_world_plays_to_its_end(variants, players, bot):
    outcome = play_checked(Batch("origins", players, bot, tuple(variants.split())), seed=1)
    assert (outcome.failure, outcome.finished) == ("", True)


@pytest.mark.parametrize(
    ("variants", "players", "planet"),
    [
        ("advanced", 4, "Earth"),
        ("campaign-tiles", 2, "Earth"),
        ("campaign-earth advanced", 3, "Earth"),
        ("solitaire", 1, "Mars"),
        ("yrr advanced", 2, "Venus"),
    ],
)
def test_a_campaign_plays_to_its_end_from_any_legacy(variants, players, planet):
    legacy = random_legacy(players, players, planet, raindance=planet != "Earth")
    engine = legacies.engine(legacy, variants, bots="greedy")

    def check(section, state):
        assert invariants.faults(engine.kit, state) == []
        assert section != "A1" or invariants.unrest(engine.kit, state) == []

    assert play_out(engine, watch=check).phase == "over"


@pytest.fixture(scope="module", params=["campaign", "chimera"])
def game(request):
    """Three turns into a game, with a person at the last seat."""
    bots = ["greedy", "greedy", "greedy", None]
    if request.param == "campaign":
        game = legacies.start(random_legacy(1, 4), "advanced", bots=bots)
    else:
        game = bios.new_game("origins", 4, 1, variants=["chimera"], bots=bots)
    game.step("game")
    while game.position()["turn"] == 0:
        game.choose(game.decision.options[0])
        game.step("game")
    return game


def test_saves_codes_and_positions_hold_the_world(game, tmp_path):
    game.save(tmp_path / "world.json")
    position = game.position()
    assert position["cratons"]
    for copy in (bios.load(tmp_path / "world.json"), bios.resume(game.code())):
        assert (copy.position(), copy.log[-1].text) == (position, game.log[-1].text)
    assert bios.new_game("origins", position=position).position() == position


def test_every_moment_can_be_drawn_and_asked_about(game):
    session = session_of(game.fork())
    kit, replies = session.engine.kit, ORIGINS.tutor().replies.values()
    for cursor in [*range(1, session.cursor, 9), session.cursor]:
        session.seek(cursor)
        state, ask = session.state, session.ask
        scene = ORIGINS.scene(kit, state, ask, None)
        assert all(scene.find(o.thing) for o in (ask.options if ask else ()) if o.thing)
        assert all(reply(kit, state, ask, state.seat).lines for reply in replies)
    assert scene.find("strip:latitudes")
