"""Solitaire (C7) and the cooperative game (C9)."""

import pytest

from tests.origins.rules.support import acting, cities, city, event, foundation, revealed, table

SOLO, COOP = {"variants": "solitaire"}, {"variants": "cooperative"}
NEAR = {"migrants": ["Spain", "Serengeti"]}
LAST = {"epoch": 4, "challenges_left": 0}
CULTURE = {"footprint": 5, "energy": 8}
POLITICS = {"metallurgy": 3, "immunology": 10}
INDUSTRY = {"maritime": 6, "information": 6}


@pytest.mark.parametrize(("mode", "section"), [(SOLO, "C7f"), (COOP, "C9b")])
def test_the_first_turn_has_no_challenge_and_later_ones_force_it(mode, section):
    first = table({"elders": ["c1"]}, turn=1, **mode)
    assert (first.now["phase"], section in first.sections) == ("activities", True)
    assert revealed({}, {"elders": []}, **mode).now["gone"] == ["prize"]


def test_only_crown_one_challenges_in_a_team():
    game = table({}, {"elders": ["c1"]}, seat="White", **COOP)
    assert game.sections[:3] == ["A1", "C9b", "A2"]


@pytest.mark.parametrize(("mode", "section"), [(SOLO, "C7h"), (COOP, "C9c")])
def test_a_comet_brings_chaos_but_no_chits_and_no_bellwether(mode, section):
    game = table({"mysticism": 1}, challenges_left=0, **mode)
    assert (game.now["epoch"], game.black["dissidents"]) == (2, ["Crown"])
    assert (game.black["bellwethers"], game.black["chits"]["culture"]) == (0, 0)
    assert section in game.sections


@pytest.mark.parametrize("option", ["artisan", "constitution", "invent", "library"])
def test_solitaire_has_no_elder_actions_but_keeps_the_placard(option):
    game = acting(option, {"elders": ["c1"]}, **SOLO)
    assert game.refusal(option) == "C7"
    assert {"invent", "library"} <= game.choose("skip").options


@pytest.mark.parametrize(("elders", "offered"), [(2, False), (3, True)])
def test_the_solitaire_price_is_epoch_plus_dissidents_with_no_bonus(elders, offered):
    black = {"elders": ["c1"] * elders, "dissidents": ["Crown"], "mysticism": 2}
    game = revealed({"epoch": "II", "religious": "yes"}, black, epoch=2, **SOLO)
    assert (game.options == {"bid 3", "pass"}) == offered
    assert game.now["gone"] == ([] if offered else ["prize"])


def test_a_solitaire_dictator_is_free():
    assert event("leftist dictator", {"elders": []}, **SOLO).asked == ("Black", "E2g")


def test_a_solitaire_chit_must_destroy_a_city_and_that_brings_chaos():
    black = {"cities": [city("Alps", "aurochs")]}
    game = event("cooling", black, climate={"sea": ["Caspian"]}, **SOLO).choose("Italy")
    assert (game.now["climate"]["ice"], game.black["cities"]) == (["Alps"], [])
    assert (game.black["migrants"], game.black["dissidents"]) == (["Zimbabwe"], ["Crown"])
    assert "C7d" in game.sections


def test_solitaire_disease_brings_chaos_even_with_no_loss():
    game = event("zoonotic disease", {"footprint": 2}, **SOLO)
    assert (game.black["immunology"], game.black["dissidents"]) == (2, ["Crown"])


def test_solitaire_famine_raises_footprint_and_charges_each_city_once():
    black = {"cities": cities(4), "foundations": {"politics": ["old"]}}
    game = event("famine", black, cards=[foundation("old", dissent="yes")], **SOLO)
    game.choose("City in Baltic", "Finland", "City in Iran", "Nejd", "Crown")
    assert (game.black["footprint"], game.black["dissidents"]) == (2, ["Crown", "old"])
    assert "D3" not in game.sections


def test_solitaire_pollution_raises_energy_and_adds_no_chaos_for_its_city():
    game = event("pollution", {"cities": cities(4)}, **SOLO).choose("City in Iran", "Nejd")
    assert (game.black["energy"], game.sections.count("D2")) == (4, 1)


@pytest.mark.parametrize(
    ("change", "space", "verdict"),
    [
        ({}, "Start", "The game is won,"),
        ({"maritime": 8}, "Start", "decisively"),
        ({"information": 5}, "Start", "lost"),
        ({"information": 5}, "Unity", "The game is won,"),
    ],
)
def test_solitaire_needs_thirteen_in_every_scorable_discipline(change, space, verdict):
    game = table(CULTURE | POLITICS | INDUSTRY | change, philosophy=space, **LAST, **SOLO)
    assert verdict in game.said("C7i")[0]
    assert game.game.result.winners == ([] if verdict == "lost" else ["Black"])


@pytest.mark.parametrize(("white", "won"), [(INDUSTRY, True), ({"maritime": 6}, False)])
def test_a_team_shares_out_the_disciplines_but_never_adds_points(white, won):
    game = table(CULTURE | POLITICS | {"information": 6}, white, **LAST, **COOP)
    assert game.game.result.winners == ["Black", "White"] * won


def test_a_team_bids_as_usual_and_nature_brings_it_no_chaos():
    game = event("zoonotic disease", {"footprint": 2}, {"elders": ["p1"]}, **COOP).choose("pass")
    assert (game.asked, game.black["dissidents"]) == (("White", "E2a"), [])


def test_xenophobia_forces_one_of_the_winning_attacks():
    game = acting("war / preach", {"metallurgy": 2, "mysticism": 1}, NEAR, **COOP)
    assert game.options == {"war", "preach"}
    assert game.refusal("skip") == game.refusal("demagogue") == "C9d"


def test_a_tied_war_is_not_forced():
    assert "skip" in acting("war", {}, NEAR, **COOP).options


def test_a_prayer_that_would_win_its_preaching_is_forced():
    game = acting("prayer > preach", {}, NEAR, **COOP)
    assert game.asked == ("Black", "G9d")


def test_a_team_can_besiege_from_spread_range():
    white = {"cities": [city("Zambezi", "cowpea")]}
    game = acting("war", {"metallurgy": 2, "migrants": ["Sudan"]}, white, **COOP)
    assert game.choose("move this Migrant").black["cities"] == white["cities"]


def test_a_migrant_cannot_move_twice_to_make_a_distant_siege():
    black = {"metallurgy": 2, "migrants": ["Egypt"], "cities": [city("Altai", "horse")]}
    white = {"migrants": ["Chile"], "cities": [city("Zambezi", "cowpea")]}
    game = acting("spread", black, white, **COOP)
    game.choose("spread", "Egypt", "move this Migrant", "Sudan", "skip")
    assert (game.black["migrants"], len(game.black["cities"])) == (["Sudan"], 2)
