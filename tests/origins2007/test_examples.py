"""The rulebook's worked examples. Expected values are the book's."""

import pytest

from tests.origins2007.walks import Walk


def test_innovation_number():
    walk = Walk("innovation-number")
    assert walk.start["Red"].innovation == 1
    assert (len(walk.end["Red"].hand), walk.end.state.phase) == (4, "cards")


def test_lexicalization():
    walk = Walk("lexicalization")
    before, after = set(walk.start["Red"].brain), set(walk.end["Red"].brain)
    assert (before - after, after - before) == ({"broca"}, {"neocortex"})


def test_lexicalization_is_barred_to_the_brain_that_the_book_pictures():
    walk = Walk("lexicalization", [], players={"Red": {"brain": ["broca", "wernicke"]}})
    assert walk.refusal("lexicalization") == "7.1.5"


def test_economic_stimulation():
    walk = Walk("economic-stimulation")
    assert walk.start.pool("Blue") == (0, 3)
    assert walk.after("9.3F", "Blue").pool("Blue") == (2, 1)
    assert (walk.end.pool("Blue"), walk.end.pool("Green")) == ((3, 0), (1, 0))


def test_immunity():
    walk = Walk("immunity")
    assert walk.steps("8.0", text="malaria")
    assert walk.end["Red"] == walk.start["Red"]
    drawn = {"drawn": ["Ziggurats"]}
    weaker = Walk("immunity", [], this_turn=drawn, players={"Red": {"immunology": 2}}).end
    assert (weaker.stages("Red", "immunology"), weaker.pool("Red")) == ((3,), (0, 0))


def test_tied_auction():
    walk = Walk("tied-auction")
    assert (walk.start["Red"].identity, walk.start["Green"].identity) == ("N", "C")
    assert walk.after("9.3E").pool("Red") == (0, 1)
    assert walk.end["Red"].repertoire == ["Pharaoh"]
    assert (walk.end.pool("Red"), walk.end.pool("Green")) == ((0, 0), (1, 0))


def test_black_square():
    end = Walk("black-square").end
    assert (end["Red"].identity, end["Red"].repertoire, end.state.gone) == ("P", [], ("Pharaoh",))
    assert end.pool("Red") == (0, 1)


def test_information_card():
    end = Walk("information-card").end
    assert (end.pool("Red"), len(end["Red"].hand), end.state.phase) == ((3, 0), 4, "population")
    five = {"Red": {"hand": [*end["Red"].hand, "Verbs"]}}
    assert Walk("information-card", ["done"], players=five).refusal("done") == "9.0"


def test_culture_card():
    walk = Walk("culture-card")
    assert walk.asked("Green") == ["Green", "Blue"]
    assert walk.refusal("Black", instead_of="Green") == "11.0.1"
    assert (walk.end["Red"].producers, walk.end.pool("Green")) == (["Green"], (0, 0))


def test_administration_card():
    walk = Walk("administration-card")
    assert walk.facts("10.0", "die", "total", text="shows") == (2, 3)
    assert not walk.steps("10.0A")


def test_facilitated_action():
    walk = Walk("facilitated-action")
    assert (walk.start["Red"].era, walk.start.tracks("Red")) == (3, (5, 9))
    assert walk.end.tracks("Red") == (7, 7)
    face_down = Walk("facilitated-action", [], players={"Red": {"suppressed": ["Pharaoh"]}})
    assert face_down.refusal("silverback") == "7.2"


@pytest.mark.parametrize(("name", "before", "after"), [("requirements", 1, 2), ("bound", 3, 3)])
def test_astrolabium(name, before, after):
    walk = Walk(name)
    assert walk.start.stages("Blue", "metallurgy", "maritime") == (3, before)
    assert (walk.end.stages("Blue", "maritime"), walk.end.pool("Blue")) == ((after,), (1, 0))


def test_elder_limit():
    walk = Walk("elder-limit")
    assert (len(walk.start.metropolises("Red")), walk.start.pool("Red")) == (1, (0, 0))
    assert (walk.end.pool("Red"), walk.passed_over("elder gain")) == ((2, 0), ["9.3G"])
    end = Walk("elder-limit-falls").end
    assert (end.metropolises("Red"), end.pool("Red")) == (set(), (2, 0))


def test_cultural_diffusion():
    red = Walk("cultural-diffusion").end["Red"]
    assert (red.era, red.hand, red.repertoire) == (2, ["Horse Collar"], ["Zero"])
    blind = Walk("cultural-diffusion", [], players={"Red": {"discards": ["Burial"]}})
    assert blind.refusal("education") == "7.1.2"


def test_raid_and_reprisal():
    walk = Walk("raid-and-reprisal")
    assert (walk.end["Red"].hand, walk.end["Green"].hand) == (["Raft"], ["Twine"])
    assert walk.end.metropolises("Green") == walk.start.metropolises("Green")


def test_encephalization():
    walk = Walk("encephalization")
    assert walk.asked("Broca's area") == ["Broca's area", "Wernicke's area"]
    assert (walk.end["Red"].brain, walk.end["Red"].era) == (["wernicke"], 1)


def test_cavalry():
    walk = Walk("cavalry")
    assert walk.facts("9.5", "die", "total", text="shows") == (2, 0)
    assert walk.start.stages("Red", "footprint", "metallurgy") == (1, 0)
    assert walk.end.stages("Red", "footprint", "metallurgy") == (2, 1)
    assert (walk.end.metropolises("Red"), walk.end.migrants("Red")) == ({"Appalachia"}, set())


def test_nuts():
    walk = Walk("nuts")
    assert walk.facts("9.5", "die", "total", text="shows") == (1, 3)
    assert walk.facts("9.5C", "row", "lacking") == ("nuts", ("Energy 2",))
    assert (walk.end.metropolises("Green"), walk.end.pool("Green")) == (set(), (0, 1))


def test_gold():
    walk = Walk("gold")
    assert walk.facts("9.5", "total", text="shows") == (6,)
    assert walk.end["Blue"].elders == walk.start["Blue"].elders + 1
    assert walk.end.metropolises("Blue") == walk.start.metropolises("Blue")


def test_chaos():
    walk = Walk("chaos")
    assert walk.facts("10.0", "threshold") == (2,)
    assert (walk.start.units("Red"), walk.end.units("Red")) == (3, 2)
    assert walk.asked("Era IV Dark Age") == ["Era IV Dark Age", "Era III Dark Age"]
    red = walk.end["Red"]
    assert (red.era, red.golden, red.face_up, len(red.repertoire)) == (4, False, [], 4)
    assert (walk.end.state.seat, walk.steps("11.0")) == ("Green", [])


def test_chaos_as_printed_cannot_happen():
    end = Walk("chaos-averted").end
    assert (end["Red"].golden, end.units("Red"), end.state.phase) == (True, 3, "population")


def test_trade():
    walk = Walk("trade")
    assert [walk.end.stages(seat, "footprint") for seat in ("Red", "Green")] == [(3,), (4,)]
    assert walk.end["Green"].innovation == walk.start["Green"].innovation - 1
    assert walk.end.pool("Green") == (1, 0)


def test_siege():
    walk = Walk("siege")
    assert [each[0] for each in walk.facts("12.0A", "mine", "theirs")] == ["4", "3"]
    assert (walk.end["Green"].producers, walk.end.pool("Red")) == (["Red"], (0, 0))
    assert len(walk.steps("3.0G", "Green")) == 2
    assert walk.end.state.metropolises == {"Babylon": "Green"}
    assert walk.end.state.migrants == {"Maracanda": "Red"}


def test_starvation():
    walk = Walk("starvation")
    crowds = ("3 in Afghanistan", "3 in India", "3 in Tibet")
    assert walk.facts("13.0A", "crowds") == (crowds,)
    assert walk.start.migrants("Black") - walk.end.migrants("Black") == {"Nicaea"}
    assert walk.end.state.seat == "Green"


@pytest.mark.parametrize("seat", ["Red", "Green"])
def test_shared_disease(seat):
    walk = Walk("shared-disease")
    assert walk.after("14.2F").stages(seat, "immunology") == (1,)
    assert walk.end.stages(seat, "immunology") == (2,)
    assert walk.end[seat].elders == walk.start[seat].elders - 1


def test_railroad():
    walk = Walk("railroad")
    assert walk.start.stages("Red", "energy", "footprint") == (2, 3)
    assert walk.end.stages("Red", "energy", "footprint") == (3, 4)


def test_scoring():
    walk = Walk("scoring")
    points = [walk.log[index].facts["points"] for index in walk.steps("17.0A", "Red")]
    assert points == [10, 2, 1 + 3, 2, 2]


def test_frozen_uranium():
    walk = Walk("frozen-uranium")
    assert "Ice Age" in walk.start.state.climate
    assert walk.end["Red"].stages["energy"] == walk.start["Red"].stages["energy"] + 1
    assert (walk.end.metropolises("Red"), walk.end.migrants("Red")) == (set(), {"East Alaska"})


@pytest.mark.parametrize(
    ("name", "place", "least"), [("biofuel", "Mexico", 5), ("biofuel-spain", "Spain", 6)]
)
def test_biofuel(name, place, least):
    assert Walk(name).end.stages("Red", "energy") == (2 if least == 5 else 1,)
    for die, energy in ((least - 1, 1), (least, 2)):
        walk = Walk(name, ["Pottery", "left side", "resource", place], dice=[die])
        assert walk.end.stages("Red", "energy") == (energy,)


def test_solo_culture():
    assert Walk("solo-culture").end["Red"].producers == ["neutral"] * 2
    again = Walk("solo-culture", ["acculturation", "expend an Elder"])
    assert again.refusal("acculturation") == "20.0.3"


def test_the_solitaire_log_leaves_africa_by_exogamy():
    walk = Walk("solo-exogamy")
    assert (walk.facts("20.0.4", "continent"), walk.end.units("Red")) == (("Asia",), 2)
    blind = Walk(
        "solo-exogamy", ["population increase", "Nicaea"], players={"Red": {"discards": []}}
    )
    assert blind.end.units("Red") == 1


def test_the_solitaire_log_loses_india_and_the_ice_age_to_toba():
    walk = Walk("solo-toba")
    assert walk.after("18.6").metropolises("Red") == {"India"}
    assert (walk.end.metropolises("Red"), walk.end.stages("Red", "energy")) == (set(), (1,))
    assert "Tropical Age" in walk.end.state.climate


def test_the_solitaire_log_tames_rice_and_zebras():
    rice, zebra = Walk("solo-rice"), Walk("solo-zebra")
    assert (rice.end["Red"].era, rice.end["Red"].golden) == (2, True)
    assert (rice.facts("9.5C", "row"), rice.end.metropolises("Red")) == (
        ("low-protein crop",),
        {"China"},
    )
    assert zebra.facts("9.5A", "row") == ("work animal",)


def test_the_solitaire_log_loses_five_units_to_chaos():
    walk = Walk("solo-chaos")
    assert (walk.start.units("Red") - walk.end.units("Red"), walk.end["Red"].era) == (5, 3)


def test_the_solitaire_log_has_a_purchase_spoilt_by_measles():
    walk = Walk("solo-measles")
    assert walk.facts("20.0.2", "cost", text="turns up") == (walk.start["Red"].elders,)
    assert (walk.passed_over("buy"), walk.end["Red"].repertoire) == (["20.0.2"], [])


def test_the_solitaire_log_ends_on_48():
    walk = Walk("solo-score")
    total, elders, again, *rest = (s.facts["points"] for s in walk.log if "points" in s.facts)
    assert (total, elders + again, rest) == (48, 16, [24, 5, 3])


@pytest.mark.parametrize(
    ("name", "victim"), [("first-turn-slavery", "C"), ("first-turn-slavery-neanderthal", "N")]
)
def test_first_turn_slavery(name, victim):
    walk = Walk(name)
    assert (walk.start.state.turn, walk.end["Green"].species) == (1, victim)
    assert (walk.end["Green"].master, walk.end.units("Red")) == ("Red", 1)
    assert walk.end["Red"].innovation == walk.start["Red"].innovation + 1


def test_strait():
    walk = Walk("strait")
    assert walk.start.migrants("Red") - walk.end.migrants("Red") == {"Natal"}
    assert walk.end.state.migrants["Comoros"] == "Green"


def test_silverback_rush():
    walk = Walk("silverback-rush")
    assert walk.facts("11.0", "count") == (3,)
    assert walk.steps("10.0", text="Even a 1 is enough")
    assert "India" not in walk.after("3.0G", "Red").state.migrants
    assert (walk.start.state.migrants["India"], walk.end.state.migrants["India"]) == (
        "Green",
        "Red",
    )


def test_chained_growth():
    walk = Walk("chained-growth")
    assert walk.ways() == [5, 5, 5]
    assert walk.end.migrants("Red") == {"Archaic Homo Sapiens", "Nicaea", "Burma", "Okhotsk"}
