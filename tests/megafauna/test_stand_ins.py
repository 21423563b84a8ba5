"""The stand-in set agrees with all that the rulebook, and players' reports, say of the real one."""

from collections import Counter

import pytest

from bios_notebook.core.cratons import CRATONS, HUMID_LATITUDES
from bios_notebook.core.ruleset import Setup
from bios_notebook.games.megafauna.kit import Kit
from bios_notebook.games.megafauna.terms import COLOURS, EMOTIONS, ORGANS, SHAPES
from bios_notebook.games.megafauna.world import Placed, World

KIT = Kit(Setup("megafauna", COLOURS, 0, (), {}, "seeded", 100, "stand-in-1", {}))
MUTATIONS, EVENTS = KIT.mutations, KIT.events
SIDES = {name: side for card in MUTATIONS.values() for name, side in card.orientations.items()}
ET = [EVENTS[name] for name in KIT.decks["ET"]]
BIOSPHERE = [card for card in EVENTS.values() if card not in ET]


def kinds(card):
    return [event.kind for event in card.events]


def moves(name):
    return [(each.disk, each.source, each.target) for each in EVENTS[name].events if each.disk]


# Mutations


def test_there_are_92_mutations_and_no_name_is_used_twice():
    assert [int(card.number) for card in MUTATIONS.values()] == list(range(1, 93))
    assert {card.colour for card in MUTATIONS.values()} == {"red", "yellow", "green", "blue"}
    assert len({*MUTATIONS, *SIDES, *EVENTS}) == 92 * 3 + 51
    assert all(card.note for card in (*MUTATIONS.values(), *EVENTS.values()))


def test_numbered_cards_have_their_numbers():
    numbers = {"haustorium": 56, "yolky eggs": 74, "sparring dimorphism": 92}
    numbers |= {"flood basalt traps": 7, "silicate weathering": 33, "wetlands eutrophication": 34}
    assert {name: int((MUTATIONS | EVENTS)[name].number) for name in numbers} == numbers


@pytest.mark.parametrize(
    ("card", "side", "facts"),
    [
        ("electrolocation", "infrared pit sensor", {"shape": "burrower", "recession": ""}),
        ("air sacs", "bronchoalveolar lung", {"left": "fear", "right": ""}),
        ("aggregation pheromones", "mobbing behavior", {"left": "fear", "right": "fear"}),
        ("haustorium", "parasitic plant", {"haustorium": 0}),
        ("haustorium", "parasitic fungus", {"haustorium": 5}),
        ("crop", "gizzard stones", {"left": "", "right": "happiness"}),
        ("endocrine gland", "pancreas", {"left": "happiness", "right": ""}),
        ("scutes", "carapace", {"shape": "armored"}),
        ("feelers", "tentacles", {"monster": "green"}),
        ("windpipe", "long neck", {"monster": "green"}),
        ("cerci", "whiskers", {"shape": ""}),
        (None, "cud-chewing", {"monster": "green", "organs": (), "max_size": 5}),
        (None, "alary muscle", {"shape": "flyer", "max_size": 1}),
        (None, "olfactory antenna", {"left": "", "right": "fear"}),
        (None, "horned head", {"left": "", "right": "anger"}),
        (None, "limbic system", {"left": "anger", "right": "fear"}),
        (None, "adrenal glands", {"left": "fear"}),
        (None, "fur", {"organs": ("white",)}),
    ],
)
def test_named_promotions(card, side, facts):
    found = MUTATIONS[card].orientations[side] if card else SIDES[side]
    assert {name: getattr(found, name) for name in facts} == facts


def test_what_the_examples_need_of_other_mutations():
    assert MUTATIONS["electrolocation"].organs == ("red",)
    assert MUTATIONS["yolky eggs"].organs == ("blue", "blue")
    assert SIDES["fur"].max_size >= 2
    assert SIDES["adrenal glands"].right
    from_blue = [
        s for c in MUTATIONS.values() if c.colour == "blue" for s in c.orientations.values()
    ]
    assert any(side.shape == "swimmer" and side.recession != "blue" for side in from_blue)
    assert any(side.shape == "armored" and side.max_size >= 3 for side in from_blue)


def test_only_metabolic_cards_have_the_horror_plant_icon():
    assert {card.colour for card in MUTATIONS.values() if card.horror} == {"red", "yellow"}


def test_nothing_outgrows_the_largest_real_example():
    largest = Counter()
    for side in SIDES.values():
        kind = "venom" if side.venom else side.shape
        largest[kind] = max(largest[kind], side.max_size)
    assert largest == {"": 6, "swimmer": 6, "armored": 5, "burrower": 4, "venom": 4, "flyer": 3}


def test_every_trait_can_be_had():
    sides = SIDES.values()
    assert {side.shape for side in sides} == {"", *SHAPES[1:]}
    assert {side.monster for side in sides} == {"", *ORGANS}
    assert {side.right for side in sides if not side.left} == {"", *EMOTIONS}
    assert {side.left for side in sides if not side.right} == {"", *EMOTIONS}
    assert any(side.mutualism for side in sides)
    assert any(side.recession for side in sides)
    assert sum(side.haustorium is not None for side in sides) == 2


# Events


def test_the_event_decks():
    sizes = {deck: len(names) for deck, names in KIT.decks.items()}
    assert sizes == {"ET": 15, "too hot": 12, "goldilocks": 12, "too cold": 12}
    assert {kind for card in BIOSPHERE for kind in kinds(card)} == {"reservoir", "mutagen", "windy"}
    assert {kind for card in ET for kind in kinds(card)} == {
        *("drift", "crater", "collision", "rift", "climax", "deluge", "mutagen", "reservoir"),
        *("metabolism radiation", "darwinian radiation", "crowd disease"),
    }
    assert KIT.comet in KIT.decks["ET"]


def test_a_stable_card_needs_no_craton_from_the_biosphere_card():
    stable = {kind for card in ET if card.stable for kind in kinds(card)}
    assert stable
    assert stable.isdisjoint({"crater", "drift"})


def test_no_colour_is_favoured_in_the_player_order():
    firsts = Counter(card.order[0] for card in ET)
    assert max(firsts.values()) - min(firsts[colour] for colour in COLOURS) <= 1


def test_the_cards_of_the_example_turn():
    traps, weathering = EVENTS["flood basalt traps"], EVENTS["silicate weathering"]
    assert not traps.stable
    assert traps.order.index("Green") < traps.order.index("Black")
    assert kinds(traps) == ["crater", "collision", "climax", "reservoir"]
    assert (traps.events[1].craton, traps.events[1].direction) == ("Gondwana", "west")
    assert moves(traps.name) == [("black", "continent", "atmosphere")]
    assert (weathering.deck, weathering.craton) == ("goldilocks", "Siberia")
    assert moves(weathering.name) == [
        ("black", "continent", "offshore"),
        ("green", "oxygen", "offshore"),
    ]


def test_the_other_named_events():
    camp = EVENTS["C.A.M.P."].events[0]
    assert (camp.kind, camp.craton, camp.direction) == ("collision", "Laurentia", "east")
    assert "metabolism radiation" in kinds(EVENTS["hypercapnia"])
    first, second, *_ = EVENTS["wetlands eutrophication"].events
    assert "microbe" in first.modifiers
    assert (second.disk, second.source) == ("green", "oxygen")
    assert [e.modifiers for e in EVENTS["megamonsoon"].events] == [("precipitation",)] * 3
    desert = EVENTS["CO₂ desert"]
    assert (desert.deck, desert.events[0].modifiers) == ("too cold", ("rain-shadow",))
    assert any(card.events[-1].numbers == (1, 6) for card in ET)


def test_guns_liberate_green_and_white_disks():
    events = [event for card in EVENTS.values() for event in card.events]
    guns = {(each.disk, each.source, each.target) for each in events if "gun" in each.modifiers}
    assert guns >= {("green", "continent", "oxygen"), ("white", "continent", "sky")}


# Tables and cratons


def test_the_oxygen_track():
    by_percent = {row.percent: row for row in KIT.oxygen}
    assert (KIT.oxygen[14].percent, KIT.oxygen[18].percent) == (7, 3)
    actions = {5: 1, 7: 2, 12: 3, 18: 3, 30: 4}
    assert {percent: by_percent[percent].actions for percent in actions} == actions
    assert (by_percent[4].dark_heart, by_percent[12].dark_heart) == (2, 6)
    assert all(row.microbe == (row.percent <= 14) for row in KIT.oxygen)
    assert KIT.oxygen[0].conflagration
    assert not KIT.oxygen[-1].conflagration


def test_the_clouds_track():
    assert KIT.clouds[1][:2] == ("0.1", 2)
    assert KIT.clouds[6].albedo == "0.4"
    assert {row[1:3] for row in KIT.clouds if row.albedo == "0.2"} == {(3, False)}
    hearts = [row.green_heart for row in KIT.clouds]
    assert hearts[0] < max(hearts) > hearts[-1]
    assert KIT.clouds[-1].cloud_covered


def test_the_atmosphere_track_and_its_strips():
    levels = {row.strip: row for row in KIT.atmosphere}
    assert [(name, row.deck) for name, row in levels.items()] == [
        *(("Icehouse", "too cold"), ("Ice Age", "too cold")),
        *(("Cool", "goldilocks"), ("Eden", "goldilocks")),
        *(("Warm", "too hot"), ("Hothouse", "too hot")),
    ]
    assert (levels["Eden"].green_actions, levels["Warm"].green_actions) == (2, 4)
    assert len(KIT.atmosphere) - 1 + len(KIT.clouds) - 1 == 24
    assert list(HUMID_LATITUDES) == list(levels)
    assert 1 in HUMID_LATITUDES["Warm"]
    assert len(HUMID_LATITUDES["Ice Age"]) < len(HUMID_LATITUDES["Hothouse"])
    assert KIT.wind == {1: "east", 3: "west", 4: "west", 6: "east"}


def test_prices_and_habitats():
    assert KIT.costs[0][:4] == [0, 2, 4, 6]
    assert KIT.costs[1:] == [[cost // 2 for cost in KIT.costs[0]], [0, 1, 1, 1, 1]]
    terrain = KIT.terrain
    assert terrain["forest"].entry["swimmer"] + terrain["sea"].entry["swimmer"] == 3
    assert terrain["bloom"].entry == {"swimmer": 1}
    assert set(terrain["sea"].habitable) == {"swimmer", "flyer"}
    assert "swimmer" in terrain["swamp"].habitable
    assert "swimmer" not in terrain["forest"].habitable
    assert not terrain["mountain"].habitable + terrain["ice"].habitable
    arrows = {"forest": "red", "swamp": "red", "weeds": "yellow", "sea": "yellow"}
    assert {name: terrain[name].roadrunner for name in arrows} == arrows
    assert (len(KIT.tools), KIT.hunts["diving bell"]) == (4, "swimmer")


def test_earths_cratons():
    homes = {"Laurentia": "Orange", "Baltica": "Green", "Siberia": "Black", "Gondwana": "White"}
    assert [(name, craton.home) for name, craton in KIT.cratons.items()] == list(homes.items())
    assert len(KIT.printed) == 28
    seas = [list(craton.terrain.values()).count("sea") for craton in KIT.cratons.values()]
    assert seas.count(2) == 2
    siberia = [KIT.printed[f"Siberia {face}"] for face in (6, 1, 5, 2, 4, 3)]
    assert siberia == ["weeds", "swamp", "weeds", "weeds", "sea", "sea"]
    assert KIT.printed["Baltica 4"] == KIT.printed["Baltica 5"] == "weeds"


@pytest.mark.parametrize("craton", KIT.cratons.values(), ids=KIT.cratons)
def test_a_dome_can_live_on_its_start_and_on_a_hex_beside_it(craton):
    near = World(((Placed(craton.name, 4),),)).neighbours[craton.start]
    dry = {name for name, kind in craton.terrain.items() if kind != "sea" and "centre" not in name}
    assert craton.start in dry
    assert dry.intersection(near)


def test_the_alien_cratons():
    icons = {name: each.icon for name, each in CRATONS.items() if each.planet != "Earth"}
    assert icons == {
        "Tharsis": "Gondwana",
        "Arabia": "Baltica",
        "Aphrodite": "Laurentia",
        "Ishtar": "Siberia",
    }
    mars = Counter(kind for n in ("Tharsis", "Arabia") for kind in CRATONS[n].terrain.values())
    assert mars == {"basin": 4, "highland": 10}
