"""Rules that are easy to get wrong. The expected outcomes are model-labelled, from the rulebook."""

import pytest

from bios_notebook.games.origins.terms import LOWER_ROW, UPPER_ROW
from tests.origins.walks import Walk, in_order


def test_chaos_drains_the_map_before_the_pool():
    walk = Walk("dissident-source")
    assert len(walk.start["Black"].free_dissents(walk.session.engine.kit)) == 3
    assert walk.steps("D2", "Black", "2 Chaos")
    counts = [
        (len(moment.migrants("Black")), moment["Black"].pool, len(moment["Black"].dissidents))
        for moment in (walk.start, walk.end)
    ]
    assert counts == [(2, 10, 0), (1, 9, 2)]
    assert walk.first("D2b", text="leaves") < walk.first("D4a")


def test_quells_take_cities_before_migrants_and_spare_the_last():
    walk = Walk("quell-order")
    quells = walk.steps("D3a", text="quells")
    free = walk.steps("D4a", "Black", "free")
    city = walk.first("D3a", text="is destroyed")
    migrant = walk.first("D3a", text="Migrant on Egypt returns")
    assert (len(quells), len(free)) == (4, 2)
    assert in_order(quells[0], city, quells[1], migrant, quells[2], free[0], quells[3], free[1])
    assert walk.asked("Egypt") == ["Egypt", "Zimbabwe"]
    assert (walk.end.cities("Black"), walk.end.migrants("Black")) == ([], ["Zimbabwe"])
    # With a second City there is a choice, so the Migrant can be tried.
    cities = [{"hex": "South Africa", "resource": "gold"}, {"hex": "Iran", "resource": "wheat"}]
    richer = Walk("quell-order", ["claim the Comet"], Black={"cities": cities})
    assert richer.refusal("Egypt") == "D3a"


def test_a_revolution_ends_activities_but_not_the_consequent_or_upkeep():
    walk = Walk("revolution-mid-turn")
    assert in_order(*(walk.first(rule) for rule in ("J3c", "D3", "F0d", "F0e", "H1a", "H2")))
    assert [moment.stage("Black", "metallurgy") for moment in (walk.start, walk.end)] == [1, 2]
    assert walk.end["Black"].ideas == ["spear throwers", "raft"]
    assert not walk.steps("F", text="raft")
    assert walk.taken("Black")[-1] == ("spear throwers", "war > metallurgy 2")
    assert (walk.end.state.seat, len(walk.after("A3").state.market_cards)) == ("Green", 8)
    assert len(walk.end.state.market_cards) == 9


def test_halving_is_separate_and_spares_emissaries():
    walk = Walk("halving")
    for moment, cities in ((walk.start, 5), (walk.end, 3)):
        assert len(moment.cities("Black")) == cities
        assert (len(moment.elders("Black")), len(moment.emissaries("Black"))) == (1, 3)
        assert (moment.stage("Black", "footprint"), moment.stage("Black", "immunology")) == (4, 3)
    assert walk.first("E1h", "Black", "strikes") < walk.first("E1a", "Black", "spares")


def test_mysticism_adds_only_to_a_bid_of_pawns():
    walk = Walk("bid-needs-a-pawn")
    start, end = walk.start, walk.end
    assert (start["White"].mysticism, start["White"].free_will) == (4, 2)
    answered = [node.answer.seat for node in walk.session.line if node.answer]
    assert answered == ["Black", "Black", "Green"]
    bids = [walk.log[index] for index in walk.steps("E2a", text="for a total")]
    assert [(bid.seat, bid.facts["total"]) for bid in bids] == [("Black", 2), ("Green", 3)]
    assert walk.steps("E2d", "Green")
    assert len(end.elders("Black")) == 3
    assert (len(start.emissaries("Green")), end.emissaries("Green")) == (1, [])
    assert (end["Green"].mysticism, end["Green"].free_will) == (2, start["Green"].free_will + 1)


def test_dictators_are_imposed_and_purge_one_column():
    walk = Walk("dictator-imposed")
    start, green = walk.start, walk.end["Green"]
    assert [len(player.dissidents) for player in start.state.players.values()] == [2, 0, 2]
    assert walk.first("A1a", "White") < walk.first("E1j", "Green")
    assert green.columns == {"culture": [], "politics": ["mob rule"], "industry": ["earworms"]}
    assert len(walk.steps("D3a", text="quells")) == 1
    assert len(walk.end.elders("Green")) == len(start.elders("Green")) - 1
    assert green.dissidents == ["Crown"]


def test_the_market_stands_still_during_activities():
    walk = Walk("market-stands-still")
    assert walk.taken("Black") == [("tinkering", "invent")]
    assert walk.refusal("invent", "skip") == "G2a"
    assert walk.after("A3").state.market_row("raft") == 2
    assert (walk.end.state.market_row("raft"), walk.end.elders("Black")) == (1, ["raft"])


def test_an_election_resumes_at_the_new_placard():
    walk = Walk("elect-new-class")
    start, end = walk.start, walk.end
    assert end["Black"].free_will == start["Black"].free_will + 3
    assert (len(start.cities("Black")), len(end.cities("Black"))) == (2, 1)
    assert end["Black"].rows[0] == "fatherhood"
    assert walk.taken("Black") == [(LOWER_ROW, "elect")]
    assert end.state.progress.row == LOWER_ROW
    assert walk.asked() == ["specialize", "skip"]
    assert walk.refusal("elect") == "G4b"


def test_jungle_beside_ice_closes_an_edge():
    walk = Walk("jungle-and-ice")
    assert (walk.start.stage("Black", "immunology"), walk.start.stage("Black", "energy")) == (3, 4)
    assert "Kashmir" not in walk.asked()
    assert walk.refusal("Kashmir") == "G6f"


@pytest.mark.parametrize("name", ["jungle-and-ice-immunology", "jungle-and-ice-energy"])
def test_terrain_unlocks_cover_movement_only(name):
    # The map's only neighbouring jungle and ice have animals and no plants, hence domesticate.
    walk = Walk(name)
    assert walk.log[walk.first("G6a")].facts["way"] == "Kashmir"
    assert walk.passed_over("elephant in India") == ["glossary:habitable"]
    assert walk.passed_over("camel in Himalaya") == ["glossary:habitable"]


def test_fresh_tokens_cannot_launch_without_blitzkrieg():
    slow = Walk("siege-needs-blitzkrieg")
    assert slow.start.state.city_kinds(slow.start["Black"]) == {"work animal"}
    assert "Natal" in slow.end.state.board.corners["Zambezi"]
    assert slow.passed_over("enslave") == ["G6c"]
    assert Walk("siege-needs-blitzkrieg-oil").end.state.cities["Zambezi"].owner == "Black"
    answers = ["skip", "spread", "City in South Africa", "Namaqualand"]
    outside = Walk("siege-needs-blitzkrieg-oil", answers)
    assert outside.steps("J3d", text="already on a corner")
    assert outside.taken("Black") == [(UPPER_ROW, "spread")]


def test_supply_limits_bite_differently():
    walk = Walk("supply-limits")
    start, end = walk.start, walk.end
    assert (start["Black"].pool, len(start.cities("Black"))) == (0, 10)
    assert walk.refusal("Green City in Zambezi", "Green Migrant on Natal") == "B9c"
    assert walk.passed_over("create a new Migrant", "Black") == ["B9"]
    assert walk.steps("J3", text="from South Africa")
    assert "Natal" not in end.state.migrants
    assert set(start.cities("Black")) - set(end.cities("Black")) == {"France"}
    assert len(end.cities("Black")) == 10


def test_everyone_negotiates_before_the_trader_advances():
    walk = Walk("negotiation-order")
    seats = ("Black", "White", "Green")
    talks = [walk.first("glossary:negotiation", seat) for seat in seats]
    assert in_order(*talks, walk.first("glossary:negotiation", text="no loss"), walk.first("F0d"))
    for answer, nth in (
        ("free a pawn from emotions", 0),
        ("free a pawn from emotions", 1),
        ("clear the Dissident on the Crown", 0),
    ):
        assert walk.refusal("learn maritime", answer, nth) == "glossary:negotiation"
    assert (walk.end["Green"].dissidents, walk.end.elders("Green")) == ([], ["skin boat"])
    assert [walk.end.stage(seat, "maritime") for seat in seats] == [2, 1, 1]


def test_comet_iv_only_scores_and_the_tiebreaker_ignores_philosophy():
    walk = Walk("last-comet")
    assert walk.start["Green"].free_dissents(walk.session.engine.kit)
    assert not walk.steps("D2") and not walk.steps("E3d")
    for moment in (walk.start, walk.end):
        assert (moment.scores("Black"), moment.scores("Green")) == ((17, 11, 9), (8, 10, 11))
    assert walk.game.result.scores == {"Black": 11, "Green": 11}
    assert walk.game.result.winners == ["Black"]
    assert "37" in walk.game.result.text
