"""Looking ahead: the search bot, users' own bots, and estimates for a person."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.intervals import wilson
from bios_notebook.core.playout import play_out
from bios_notebook.games import NAMES


def last_comet(mysticism, **more):
    """Black may claim the last Comet, and so end the game at once."""
    players = {"Black": {"mysticism": mysticism}, "Green": {"mysticism": 2}}
    position = {"seats": ["Black", "Green"], "epoch": 4, "challenges_left": 0, "players": players}
    return bios.new_game("origins", seed=1, position=position, **more)


@pytest.mark.parametrize(("mysticism", "chance"), [(5, 1.0), (0, 0.0)])
def test_advice_knows_a_certain_outcome(mysticism, chance):
    advice = last_comet(mysticism).advice(playouts=9)
    claim = next(each for each in advice if each.name == "claim the Comet")
    assert claim.chance == chance
    assert all(each.low <= each.chance <= each.high for each in advice)


def test_sharpening_adds_playouts_and_narrows_the_interval():
    chances = last_comet(5).chances(playouts=4)
    before = chances[0]
    after = chances.sharpen(playouts=12)[0]
    assert (after.name, after.playouts) == ("Black", 16)
    assert after.low > before.low
    assert "16 games" in chances.method


def test_wilsons_interval_matches_the_textbook():
    assert wilson(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)


@pytest.mark.parametrize("name", NAMES)
def test_advice_leaves_the_game_alone_and_repeats(name):
    game = bios.new_game(name, seed=2)
    before, advice = game.position(), game.advice(playouts=3)
    assert {each.name for each in advice} <= set(map(str, game.decision.options))
    assert (game.position(), list(game.advice(playouts=3))) == (before, list(advice))


def test_advice_cannot_see_a_rivals_hand_or_a_stacked_deck():
    def advice(hand, stacked):
        players = {"Red": {"species": "N"}, "Blue": {"species": "A", "hand": [hand]}}
        position = {"seats": ["Red", "Blue"], "seat": "Red", "players": players}
        position["stacked"] = [stacked]
        game = bios.new_game("origins2007", seed=1, position=position, bots={"Blue": "greedy"})
        return list(game.advice(playouts=6))

    cards = session_of(bios.new_game("origins2007", seed=1)).engine.kit.cards.values()
    one, other, *_ = (card.name for card in cards if card.era == 1 and not card.public)
    assert advice(one, other) == advice(other, one)


@pytest.mark.parametrize(("name", "turns"), [("origins", 3), ("megafauna", 1), ("origins2007", 4)])
def test_search_plays_alike_with_and_without_history(name, turns):
    game = bios.new_game(name, 2, 3, bots=["search", "greedy"], turn_cap=turns)
    game.step("game")
    session = session_of(game)
    ruleset, kit = session.engine.ruleset, session.engine.kit
    assert ruleset.describe(kit, play_out(session.engine)) == ruleset.describe(kit, session.state)


def test_an_own_bot_plays_and_its_seat_reopens_as_a_persons():
    def decisive(question):
        assert question.position["players"][question.seat]["mysticism"] == 5
        return max(
            question.options,
            key=lambda option: (question.chance(option, playouts=1), "Comet" in option),
        )

    game = last_comet(5, bots={"Black": decisive, "Green": "greedy"})
    game.step("game")
    assert game.result.winners == ["Black"]
    again = bios.resume(game.code())
    assert (again.position(), again.differs) == (game.position(), [])
    assert session_of(again).people == ["Black"]


@pytest.mark.parametrize(
    ("bot", "error"), [(lambda q: 1 / 0, ZeroDivisionError), (lambda q: "fly", bios.BiosError)]
)
def test_a_faulty_bot_leaves_the_game_as_it_was(bot, error):
    game = last_comet(5, bots=bot)
    before = game.position()
    with pytest.raises(error):
        game.step("game")
    assert game.position() == before


def test_there_is_no_advice_without_a_decision():
    game = last_comet(5, bots="greedy")
    game.step("game")
    for ask in (game.advice, game.chances):
        with pytest.raises(bios.BiosError, match="decision"):
            ask()
