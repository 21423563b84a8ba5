"""The rulebook's worked examples, in its order. Expected values are the book's."""

import pytest

import bios_notebook as bios
from bios_notebook.games.origins.rules.routes import Origin, distances
from bios_notebook.games.origins.terms import LOWER_ROW, UPPER_ROW
from tests.origins.walks import Walk, in_order

SCENARIOS = bios.scenarios("origins")
NEW = "create a new Migrant"


def test_resource_requirement():
    short = Walk("resource-requirement")
    assert short.start.stage("Black", "metallurgy") == 3
    assert short.passed_over("oil in Middle East") == ["B3f"]
    met = Walk("resource-requirement-met").end
    assert met.stage("Black", "metallurgy") == 4
    assert met.state.cities["Middle East"] == ("Black", "oil")


def test_empty_pool():
    won, tied = Walk("empty-pool"), Walk("empty-pool-tie")
    for walk in (won, tied):
        assert walk.start["Black"].pool == 0
        assert walk.start.state.migrants["Natal"] == "Green"
        assert "Natal" not in walk.end.state.migrants
        assert len(walk.end["Green"].dissidents) == 1
    assert not won.end["Black"].dissidents
    assert won.end.migrants("Black") == won.start.migrants("Black")
    assert len(tied.end["Black"].dissidents) == 1
    assert len(tied.end.migrants("Black")) == 11


@pytest.mark.parametrize(
    ("name", "energy", "spots"), [("campaign-reach", 3, 1), ("campaign-reach-energy", 4, 4)]
)
def test_campaign_reach(name, energy, spots):
    walk = Walk(name)
    away = distances(walk.start.state, Origin(*walk.start.migrants("Black")))
    asked = next(n.ask for n in walk.session.line if n.ask and n.ask.topic == "destination")
    assert walk.start.stage("Black", "energy") == energy
    assert max(away[option.name] for option in asked.options) == spots
    assert away[walk.end.migrants("Black")[0]] == spots


def test_campaign_setup():
    end = Walk("campaign-setup").end
    assert (end.brain("Black"), end.brain("White")) == ((4, 2, 1), (5, 1, 1))
    assert (end.stage("Black", "immunology"), end.stage("Black", "information")) == (2, 2)
    assert (end["White"].merfolk, end.state.turn) == (True, 1)


@pytest.mark.parametrize(
    ("name", "players", "chit"),
    [
        ("climate-stars-two", 2, "desert"),
        ("climate-stars", 3, "desert"),
        ("climate-stars-four", 4, None),
    ],
)
def test_climate_stars(name, players, chit):
    state = Walk(name).end.state
    california = state.board.hexes["California"]
    assert (california.ring, california.stars) == ("desert", 3)
    assert (len(state.players), state.climate.get("California")) == (players, chit)


@pytest.mark.parametrize(
    ("name", "batches"), [("challenge-deck", "3333"), ("challenge-deck-advanced", "6333")]
)
def test_challenge_deck(name, batches):
    game = Walk(name).game
    eager = ("claim the Comet", "challenge the gods", "pass", "specialize", "skip")
    while not game.is_over:
        options = [str(option) for option in game.decision.options]
        game.choose(next((name for name in eager if name in options), options[0]))
    drawn = ((step.rule, "card" in step.facts) for step in game.log)
    deck = [rule for rule, named in drawn if rule == "E3" or (rule == "A1a" and named)]
    assert len(game.seats) == 3
    assert deck == [rule for cards in batches for rule in ["A1a"] * int(cards) + ["E3"]]


def test_xenophobia():
    walk = Walk("xenophobia")
    assert walk.asked("prayer > preach") == ["war", "prayer > preach"]
    assert walk.refusal("skip", "prayer > preach") == "C9d"
    assert walk.refusal("spread", "prayer > preach") == "C9d"
    assert walk.log[walk.first("G6a")].facts["count"] == 2
    assert walk.start.state.cities["Anatolia"].owner == "Green"
    assert walk.end.state.cities["Anatolia"].owner == "Black"
    assert not walk.steps("D2")
    # A lead in Urbanization is not what preaching needs.
    devout = Walk("xenophobia", [], Green={"mysticism": 1, "emotions": 3})
    assert devout.passed_over("prayer > preach") == ["C9d"]


def test_tableau():
    start = Walk("tableau").start
    black = start["Black"]
    assert (black.ruling, len(black.rows), len(black.ideas)) == ("politics", 5, 1)
    assert start.emissaries("White") == black.ideas
    assert "Crown" in black.dissidents
    assert (len(black.dissidents), black.diversity) == (2, 2)


def test_chaos_overflow():
    walk = Walk("chaos-overflow")
    assert len(walk.start["Black"].dissidents) == 4
    assert walk.steps("D2a") and walk.steps("D2", text="2 Chaos")
    assert len(walk.steps("D2c")) == 1
    assert "earworms" in walk.after("D2c")["Black"].dissidents
    assert len(walk.steps("D3a", text="quells")) == 5
    assert in_order(*(walk.first(rule) for rule in ("D3a", "D3b", "D3c", "D3d", "D3e")))
    black = walk.end["Black"]
    assert (black.ruling, black.dissidents, black.ideas) == ("industry", [], ["knife"])
    assert walk.end.state.lore == ("whittling",)


def test_quell_losses():
    walk = Walk("quell-losses")
    start, end = walk.start, walk.end
    assert len(start["Black"].dissidents) == 4
    assert walk.steps("D2", "Black", "2 Chaos") and not walk.steps("D2c")
    assert (len(start.elders("Black")), len(start.cities("Black"))) == (2, 1)
    assert in_order(
        *walk.steps("glossary:expend", "Black"),
        walk.first("D3a", text="City in South Africa is destroyed"),
        walk.first("D3a", text="Migrant on Zimbabwe returns"),
    )
    assert (end.elders("Black"), end.cities("Black"), end.migrants("Black")) == ([], [], ["Egypt"])
    assert end["Black"].ruling != start["Black"].ruling
    assert sorted(end.state.lore) == start["Black"].ideas
    assert not end.emissaries("Green")
    assert end["Green"].free_will == start["Green"].free_will + 1
    alone = Walk("quell-losses-last-migrant")
    assert alone.end.migrants("Black") == ["Zimbabwe"]
    assert len(alone.steps("D4a")) == 1


def test_diaspora():
    walk = Walk("diaspora")
    assert (walk.start.cities("White"), walk.start.migrants("White")) == (["France"], [])
    assert walk.start.stage("White", "maritime") == 0
    assert walk.asked("Canary Islands") == ["Canary Islands", "Iceland"]
    assert walk.game.decision.seat == "White"
    assert walk.end.state.cities["France"].owner == "Green"
    assert walk.end.migrants("White") == ["Canary Islands"]
    assert walk.end["White"].stages == walk.start["White"].stages


def test_disease_rounding():
    walk = Walk("disease-rounding")
    assert walk.steps("E1a", "Black", "strikes")
    for moment, immunology in ((walk.start, 1), (walk.end, 2)):
        assert (len(moment.elders("Black")), len(moment.cities("Black"))) == (1, 1)
        assert moment.stage("Black", "immunology") == immunology


def test_dictator():
    walk = Walk("dictator")
    assert [player.mysticism for player in walk.start.state.players.values()] == [1, 1, 0]
    assert walk.first("E1i") < walk.first("E1j", "Black")
    assert not walk.steps("E2a")
    assert walk.end.elders("Black") == walk.start.elders("Black")
    assert len(walk.start["Black"].columns["culture"]) == 2
    assert walk.end["Black"].foundations == ["Napoleon", "fatherhood"]
    assert walk.end["Black"].columns["culture"] == ["Napoleon"]


@pytest.mark.parametrize(
    ("name", "total", "bonuses"),
    [("religious-bid", 3, {"E2b"}), ("both-bid-bonuses", 4, {"E2b", "E2c"})],
)
def test_bid_bonuses(name, total, bonuses):
    walk = Walk(name)
    assert walk.after("E2a", "Black").state.progress.bid == total
    assert {rule for rule in ("E2b", "E2c") if walk.steps(rule)} == bonuses
    assert walk.asked("pass") == [f"bid {total + 1}", "pass"]
    assert walk.refusal(f"bid {total}", "pass") == "E2a"


def test_same_ruling_class():
    walk = Walk("same-ruling-class")
    black = walk.end["Black"]
    assert black.dissidents == walk.start["Black"].dissidents == ["Crown"]
    assert black.rows[:2] == ["fatherhood", "earworms"]
    assert walk.first("E2h") < walk.first("A2", "Black")


def test_quiet_revolution():
    walk = Walk("quiet-revolution")
    assert len(walk.after("D3a").elders("Black")) == 1
    black = walk.end["Black"]
    assert (walk.end.elders("Black"), black.dissidents) == ([], [])
    assert walk.end.migrants("Black") == walk.start.migrants("Black")
    assert (black.ruling, black.columns["politics"]) == ("politics", ["fatherhood"])
    assert walk.first("D3c") < walk.first("A2", "Black", "politics")


def test_market_renovation():
    walk = Walk("market-renovation")
    assert [walk.log[i].seat for i in walk.steps("D2", text="1 Chaos")] == ["Black", "Green"]
    assert walk.first("D3c", "Green") < walk.first("E3b")
    before, state = walk.start.state, walk.end.state
    assert set(state.gone) == set(before.market_cards) - {"pit fired oven"}
    assert (len(state.gone), state.lore) == (8, ())
    assert (before.market_row("pit fired oven"), state.market_row("pit fired oven")) == (3, 1)
    assert walk.end.elders("Black") == ["pit fired oven"] * 2
    cards = walk.session.engine.kit.cards
    assert sorted(cards[card].epoch for card in state.market_cards) == [1] + [2] * 8


def test_comet_chits():
    end = Walk("comet-chits").end
    assert end["White"].chits == {"culture": 2, "politics": 0, "industry": 0}
    assert end["Black"].chits["culture"] == end["Green"].chits["culture"] == 0


def test_claiming_a_comet():
    walk = Walk("claiming-a-comet")
    end, seats = walk.end, ("White", "Green", "Black")
    assert end["White"].dissidents == ["fatherhood"]
    assert (walk.start["Green"].ruling, end["Green"].ruling) == ("culture", "industry")
    assert end["Green"].columns["industry"] == ["earworms"]
    assert set(end.state.market_cards).isdisjoint(walk.start.state.market_cards)
    assert [end[seat].mysticism for seat in seats] == [1, 3, 0]
    assert [end[seat].chits["culture"] for seat in seats] == [1, 2, 0]
    assert [end[seat].bellwethers for seat in seats] == [1, 0, 0]


def test_row_order():
    walk = Walk("row-order")
    assert walk.start["Black"].rows == Walk("tableau").start["Black"].rows
    assert walk.taken("Black") == [
        ("grave goods", "art"),
        (LOWER_ROW, "invent"),
        (UPPER_ROW, "spread"),
        ("whittling", "energy 4"),
    ]
    assert in_order(walk.first("G9c"), walk.first("F0b", text="fatherhood"), walk.first("G2"))
    assert (walk.start.stage("Black", "energy"), walk.end.stage("Black", "energy")) == (3, 4)
    assert len(walk.steps("glossary:negotiation", "White", "has a Negotiation")) == 1


def test_options_and_consequents():
    exogamy, other = Walk("options-and-consequents"), Walk("options-and-consequents-other")
    assert exogamy.asked("exogamy > footprint") == ["abstraction", "exogamy > footprint", "skip"]
    assert exogamy.end.emissaries("Black") == ["whittling"]
    assert (exogamy.end.stage("Black", "footprint"), exogamy.end["Black"].vocabulary) == (2, 2)
    assert (other.end.stage("Black", "footprint"), other.end["Black"].vocabulary) == (1, 1)
    high = Walk("options-and-consequents", ["exogamy > footprint"], Black={"footprint": 5})
    assert high.end.stage("Black", "footprint") == 6


def test_specialize():
    walk = Walk("specialize")
    assert (walk.start.stage("Black", "information"), walk.start["Black"].free_will) == (3, 2)
    state = walk.end.state
    assert state.elders == dict.fromkeys(state.market["culture"][:2], ("Black",))
    assert walk.asked()[0] == "spread"


def test_compound_eureka():
    walk = Walk("compound-eureka")
    assert walk.end["Black"].mysticism == walk.start["Black"].mysticism + 1
    assert walk.end["Black"].foundations == ["televangelists"]
    assert walk.end.state.gone == ("groom & gossip",)


def test_cull():
    walk = Walk("cull")
    assert walk.asked("whittling") == ["whittling", "acrophony"]
    assert walk.refusal("abacus", "whittling") == "G9f"
    assert walk.end.state.lore == ("whittling",)
    assert walk.end["Black"].ideas == ["acrophony", "abacus", "codex"]
    nothing = Walk("cull-nothing").end
    assert (nothing.state.lore, nothing["Black"].ideas) == ((), ["abacus", "codex"])


def test_invent():
    basic, advanced = Walk("invent"), Walk("invent-advanced")
    for walk in (basic, advanced):
        assert walk.start.state.market["culture"][1] == "shell beads"
        assert not walk.end.state.elders
        for seat in ("White", "Orange"):
            assert (walk.start.brain(seat), walk.end.brain(seat)) == ((4, 2, 0), (4, 1, 2))
    assert basic.steps("G2d") and not basic.end["White"].ideas
    white = advanced.end["White"]
    assert (white.ruling, white.rows[-2:]) == ("politics", ["whittling", "shell beads"])


def test_library():
    walk = Walk("library")
    start, end = walk.start, walk.end
    assert (len(start.elders("Black")), start.stage("Black", "information")) == (5, 3)
    assert (len(end.elders("Black")), end.stage("Black", "information")) == (2, 4)
    assert end["Black"].free_will == start["Black"].free_will + 3


def test_elect():
    walk = Walk("elect")
    start, end = walk.start, walk.end
    assert (len(start.elders("Black")), len(start["Black"].dissidents)) == (1, 3)
    assert (end.elders("Black"), end["Black"].dissidents) == ([], [])
    assert end["Black"].ruling == start["Black"].ruling
    assert len(end.cities("Black")) == len(start.cities("Black")) - 3
    assert len(end.migrants("Black")) == len(start.migrants("Black")) + 3
    assert end["Black"].diversity == start["Black"].diversity + 3


def test_blitzkrieg():
    walk = Walk("blitzkrieg")
    assert not walk.start.cities("Black")
    assert walk.end.state.cities["India"] == ("Black", "elephant")
    assert walk.steps("G5a", text="from India to Siam")
    assert Walk("blitzkrieg-work-animal").passed_over("City in Himalaya") == ["G6c"]


def test_climate_barriers():
    walk = Walk("climate-barriers")
    assert walk.refusal("New Guinea", "Kimberley") == "G6f"
    assert "Kimberley" in walk.end.migrants("Green")
    lower = Walk("climate-barriers", ["skip", "spread", NEW], Green={"footprint": 2})
    assert lower.refusal("Kimberley") == "G6f"
    assert "New Guinea" in Walk("climate-barriers-coast").end.migrants("Green")


def test_prospect():
    first, again = Walk("prospect"), Walk("prospect-again")
    for walk in (first, again):
        assert walk.end.state.cities == {"South Africa": ("Black", "gold")}
        assert [m.stage("Black", "metallurgy") for m in (walk.start, walk.end)] == [2, 3]
    assert (first.start.migrants("Black"), first.end.migrants("Black")) == (["Zimbabwe"], [])
    assert again.end.migrants("Black") == again.start.migrants("Black")
    answers = ["skip", "skip", "prospect metal > metallurgy 3"]
    capped = Walk("prospect-again", answers, Black={"metallurgy": 3})
    assert capped.end.stage("Black", "metallurgy") == 3


def test_two_cities():
    walk = Walk("two-cities")
    start, end = walk.start, walk.end
    assert (start.stage("Black", "energy"), start.stage("Black", "maritime")) == (3, 1)
    assert end.state.cities == {"Himalaya": ("Black", "camel"), "South Arabia": ("Black", "pearls")}
    assert len(walk.steps("G5a")) == 2
    assert end.migrants("Black") == start.migrants("Black")
    assert end.stage("Black", "energy") == 4


def test_bonus_urbanize():
    walk = Walk("bonus-urbanize")
    assert walk.start["Black"].environment == walk.end["Black"].environment == 5
    assert walk.refusal("cultivate", "skip") == "G8b"
    assert walk.end["Black"].ruling == "culture"
    assert walk.taken("Black")[-1] == (UPPER_ROW, "domesticate")
    assert walk.end.cities("Black") == ["South Africa"]


@pytest.mark.parametrize(
    ("name", "stages"), [("technology-cap", [2, 3]), ("technology-cap-reached", [4, 4])]
)
def test_technology_cap(name, stages):
    walk = Walk(name)
    assert walk.steps("G2b", text="footprint 4")
    assert [moment.stage("Black", "footprint") for moment in (walk.start, walk.end)] == stages


def test_starvation():
    north = ["Novaya Zemlya", "Taymyr"]
    walk = Walk("starvation")
    assert walk.start.state.population("Altai") == 2
    assert (walk.end.migrants("Orange"), walk.end["Orange"].dissidents) == (north, ["Crown"])
    assert walk.end.state.cities["Altai"] == ("Green", "horse")
    for name in ("starvation-moved", "starvation-fed"):
        end = Walk(name).end
        assert (end.state.turn, len(end.migrants("Orange")), end["Orange"].dissidents) == (2, 3, [])
    assert Walk("starvation-fed").end.stage("Orange", "footprint") == 2
    preached = Walk("starvation-preached")
    assert preached.first("J3b") < preached.first("H1b")
    assert preached.end.migrants("Orange") == north


def test_final_score():
    walk = Walk("final-score")
    end, black = walk.end, walk.end["Black"]
    assert (black.chits["politics"], len(end.cities("Black")), black.welfare) == (0, 5, 7)
    assert black.economy == 5
    assert end.scores("Black")[1:] == (12, 12)
    assert walk.game.result.scores == {"Black": 12, "Green": 12}
    assert sum(end.scores("Green")) > sum(end.scores("Black"))
    assert walk.game.result.winners == ["Green"]


def test_icehouse():
    walk = Walk("icehouse")
    before, after = (list(moment.state.climate.values()) for moment in (walk.start, walk.end))
    assert before.count("sea") > 1
    assert after.count("sea") == 0
    assert after.count("ice") == before.count("ice") + before.count("sea")


def test_menopause():
    walk = Walk("menopause")
    assert (walk.start["Black"].emotions, walk.end["Black"].emotions) == (3, 2)
    assert walk.end["Black"].ideas == ["whittling"]
    short = Walk("menopause", ["invent"], Black={"emotions": 4, "vocabulary": 2})
    assert short.passed_over("keep") == ["J2a"]


def test_city_requirement():
    for name, kind in (("city-requirement", "biofuel"), ("city-requirement-oil", "oil")):
        end = Walk(name).end
        assert end.state.city_kinds(end["Black"]) == {kind}
        assert end["Black"].ideas == ["broadcasting"]
    wheat = {"cities": [{"hex": "Iran", "resource": "wheat"}]}
    neither = Walk("city-requirement", ["invent", "emotions", "Start"], Black=wheat)
    assert neither.passed_over("keep") == ["J2b"]


def test_trade():
    walk = Walk("trade")
    start, end = walk.start, walk.end
    assert walk.steps("J3", text="from Iran to the Green City")
    assert (start["Black"].dissidents, end["Black"].dissidents) == (["Crown"], [])
    assert (start.stage("Green", "footprint"), end.stage("Green", "footprint")) == (1, 2)
    assert (start.stage("Black", "maritime"), end.stage("Black", "maritime")) == (1, 2)
    assert not end.migrants("Black")
    assert end["Black"].pool == 12
    assert in_order(
        walk.first("J3a", text="pool"),
        walk.first("glossary:negotiation", "Black"),
        walk.first("glossary:negotiation", "Green"),
        walk.first("F0d"),
    )


def test_war_siege():
    walk = Walk("war-siege")
    assert "Orange Migrant on Natal" in walk.asked("Orange City in Zambezi")
    start, end = walk.start, walk.end
    assert [m.state.cities["Zambezi"].owner for m in (start, end)] == ["Orange", "Green"]
    assert [m.stage("Green", "metallurgy") for m in (start, end)] == [2, 3]
    assert walk.steps("D2b", "Orange", "Refugee")
    assert end["Orange"].dissidents == ["Crown"]
    assert end.migrants("Orange") == start.migrants("Orange")


def test_preach_siege():
    walk = Walk("preach-siege")
    start, end = walk.start, walk.end
    assert (start["Black"].mysticism, start["Green"].mysticism, end["Black"].mysticism) == (1, 1, 2)
    assert (end.cities("Black"), end.cities("Green")) == (["Altai", "Kazakhstan"], [])
    assert not end.migrants("Black")
    assert end.migrants("Green") == ["Indonesia", "Khorasan"]
    assert not walk.steps("D2")
    prayerless = Walk("preach-siege", ["skip", "spread", "Aral", "skip"])
    assert prayerless.passed_over("preach") == ["J3b"]


def test_map_scale():
    walk = Walk("map-scale")
    people = [10 ** (moment.stage("Black", "footprint") + 1) for moment in (walk.start, walk.end)]
    assert people == [10_000, 100_000]
    assert all(f"{count:,} " in SCENARIOS["map-scale"].text for count in people)
    assert walk.end.state.population("Iran") == 1
