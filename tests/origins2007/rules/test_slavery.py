"""Masters and slaves."""

from tests.origins2007.rules.support import acting, cities, pool, struck, table, tracks, using

SLAVE = {"master": "Green"}
MASTER = {"metropolises": ["Babylon"], "footprint": 3}


def test_the_killer_of_a_last_unit_is_master_even_if_the_attacker_dies():
    game = acting({"footprint": 2}, {"migrants": ["Tyre"]}, turn=1)
    game.choose("population increase", "attack Tyre")
    assert (game.green["master"], game.green["footprint"]) == ("Red", 2)
    assert game.red["migrants"] == ["Archaic Homo Sapiens"]


def test_a_catastrophe_lets_the_victim_choose_and_frees_its_own_slaves():
    game = struck("volcano in Egypt", {}, {}, {})
    assert game.options == {"Green", "Blue"}
    game = struck("volcano in Egypt", {}, {}, {"master": "Red"})
    assert (game.red["master"], game.blue["master"]) == ("Green", "")


def test_slaves_are_placed_round_the_masters_metropolis_and_never_move():
    red = SLAVE | {"era": 3, "migrants": ["Tyre"], "metallurgy": 1, "footprint": 3}
    green = MASTER | {"migrants": ["Volga"]}
    game = acting(red, green, {"migrants": ["Colchis", "Hobbit"]})
    assert (game.refusal("migration"), game.refusal("trade")) == ("faq:7", "14.2B")
    game.choose("population increase")
    assert (game.refusal("Volga"), game.refusal("Memphis")) == ("14.2G", "14.2C")
    game.choose("Colchis")
    assert (game.red["migrants"], game.blue["migrants"]) == (["Colchis", "Tyre"], ["Hobbit"])


def test_a_slave_has_one_elder_and_takes_no_metropolis():
    red = SLAVE | {"producers": 1, "repertoire": ["culture 1"]}
    assert acting(red, {"producers": 1}).refusal("acculturation") == "14.2E"
    red = SLAVE | {"migrants": ["Tyre"], "metallurgy": 4, "footprint": 2}
    game = table(red, {}, {"metropolises": ["Babylon"]}, phase="sieges")
    assert (game.blue["metropolises"], len(game.said("14.2E"))) == (["Babylon"], 1)


def test_only_the_master_acculturates_a_slave_and_a_tie_is_enough():
    assert acting({}, {"master": "Red", "producers": 1}).choose("acculturation").red["producers"]
    game = acting({"repertoire": ["culture 3"]}, {}, SLAVE | {"producers": 1})
    assert "14.2D" in game.reasons("acculturation")


def test_a_shared_disease_advances_both_twice():
    game = struck("disease 4", SLAVE)
    assert (game.red["immunology"], game.green["immunology"]) == (2, 2)


def test_a_raid_frees_the_slave_and_sends_guest_workers_home():
    game = using("barbarian raid", SLAVE, {}, {"consumers": ["Red"]}).choose("Green")
    assert (game.red["master"], pool(game.red), pool(game.blue)) == ("", (0, 1), (0, 0))
    # Free but off the map, Red starts again from home.
    game.choose("population increase", "Archaic Homo Sapiens")
    assert game.red["migrants"] == ["Archaic Homo Sapiens"]


def test_a_masters_chaos_frees_the_slaves_who_take_over_what_is_lost():
    green = {"master": "Red", "migrants": ["Texas"], "population": 9}
    game = table({"population": 8, "metropolises": cities(2)}, green, phase="stability", dice=[1])
    game.choose("Metropolis in Jalisco")
    assert (game.green["master"], game.green["metropolises"]) == ("", ["Jalisco"])
    assert (game.green["migrants"], tracks(game.green)[1]) == (["Texas"], 8)


def test_a_fallen_master_can_become_the_slave_of_its_own_slave():
    game = struck("volcano in Egypt", {}, {"master": "Red", "migrants": ["Texas"]})
    assert (game.red["master"], game.green["master"]) == ("Green", "")


def test_another_players_slave_cannot_be_chosen_as_master():
    game = struck("volcano in Egypt", {}, {}, SLAVE | {"migrants": ["Texas"]})
    assert game.red["master"] == "Green"
