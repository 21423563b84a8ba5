"""K8: the semi-automated plant. On Mars it starts with one action."""

from tests.megafauna.rules.support import dome, et, kind, mars, mutation, plants

CARDS = [
    mutation("plain", horror="no"),
    mutation("trap", horror="yes"),
    mutation("snare", horror="yes"),
    mutation("sting", "green", "venom", colour="green"),
    mutation("wing", "flyer", "flyer", colour="blue"),
    mutation("small", "max 1", colour="blue"),
]
NO_HORROR = {"metabolic": ["plain"]}


def swamp(*cards, **fields):
    return plants("archetype", "Tharsis 2", "Tharsis 5", mutations=list(cards), **fields)


def act(*flora, display=NO_HORROR, **position):
    start = {"seat": "Green", "order": ["Green", "Black"], "Black": [dome("Tharsis 2")]}
    return mars(mutations=CARDS, display=display, Green=list(flora), **start | position)


def test_it_loses_horror_plant_cards_last():
    t = act(swamp("trap", "plain"), events=[et("metabolism radiation")], display={"metabolic": []})
    assert list(t.cards("Green archetype")) == ["trap"]


def test_it_must_take_the_cheapest_horror_plant_card_first():
    t = act(swamp("sting"), display={"metabolic": ["plain", "snare", "trap"]})
    assert t.cards("Green archetype") == {"sting": ["green"], "snare": ["red"]}


def test_it_must_promote_to_venom():
    [card] = act(swamp("sting")).species("Green archetype")["mutations"]
    assert card["promoted"] == "sting 2"


def test_it_may_not_pass_while_it_can_grow_and_never_shrinks():
    t = act(swamp(size=2))
    assert (t.asked, t.refusal("pass")) == (("Black", "A2c"), "K8b")
    assert t.choose("resize").species("Green archetype")["size"] == 3


def test_it_may_pass_at_the_size_that_its_mutations_allow():
    assert "pass" in act(swamp("small 1")).options


def test_it_has_no_flyers():
    assert act(swamp("wing")).refusal("speciate") == "K3d"


def test_it_never_resurrects_and_nobody_claims_medea():
    t = act(swamp(), seat="Black")
    assert t.refusal("claim Medea") == "K6a"
    t = mars(("Green",), ["plant-protagonist"], others={"Black": {"has_lived": True}})
    assert (t.asked, t.now["seat"]) == (("Green", "A2c"), "Green")
    assert "for ever" in t.said("K8c")[0]


def test_a_newborn_must_oust_your_animal_as_a_herbivore_if_it_can():
    tuber = plants("burrower", "Tharsis centre", "Arabia 2", basal=["red"], newborn=1)
    t = act(
        swamp(newborn=1),
        tuber,
        phase="dispersal",
        Black=[dome("Tharsis 2", "Tharsis 5")],
    )
    # The tuber's Newborn goes first, and swamp plants cannot eat tubers.
    assert ("Green archetype" in t.said("K1c")[0], t.options) == (True, {"Tharsis 2", "Tharsis 5"})
    assert {t.refusal("return to Unborn"), t.refusal("Arabia centre")} == {"K8d"}
    assert t.choose("Tharsis 2").at("Tharsis 2")["herbivore"] == "Green burrower"


def test_a_newborn_with_nothing_to_graze_is_free_to_be_a_plant():
    t = act(
        swamp(),
        kind("burrower", plants=["Arabia 2"], newborn=1),
        phase="dispersal",
    )
    assert t.choose("Arabia centre").at("Arabia centre") == {"plant": "Green burrower"}
