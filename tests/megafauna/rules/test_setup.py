"""Part C1, and what tooth and claw leaves out of it."""

import bios_notebook as bios
from tests.megafauna.rules.support import BLACK, BLOOMS, CRATONS, WHITE, Table

EVERYONE = ["White", "Black", "Orange", "Green"]


def start(seats=EVERYONE, variants=(), seed=1) -> Table:
    return Table(bios.new_game("megafauna", players=seats, seed=seed, variants=list(variants)))


def test_the_disks_of_the_full_game():
    now = start().now
    assert {colour: set(biomes) for colour, biomes in now["disks"].items()} == {
        "black": set(BLACK),
        "white": set(WHITE),
        "green": set(BLOOMS),
    }
    assert [now[each] for each in ("oxygen", "clouds", "carbon", "vapour")] == [14, 6, 3, 3]


def test_the_tracks_read_7_percent_albedo_04_and_eden():
    t = start()
    assert "7%" in t.said("C1k")[0]
    assert "0.4" in t.said("C1k")[0]
    assert "Eden" in t.said("C1j")[0]


def test_each_colour_starts_with_one_size_1_dome_on_its_own_craton():
    t = start()
    for colour, craton in zip(("Orange", "Green", "Black", "White"), CRATONS, strict=True):
        [species] = t.player(colour)["species"]
        [biome] = species["herbivores"]
        assert (species["shape"], species["size"], species["basal"]) == ("archetype", 1, [])
        assert biome.startswith(craton)


def test_the_lowest_skeletal_number_takes_medea():
    assert start().now["medea"] == "Green"
    assert start(["White", "Black"]).now["medea"] == "Black"


def test_the_full_game_has_four_cratons_at_latitude_4_however_few_play():
    t = start(["White", "Black"], ["historical-order"])
    assert t.map == [{craton: 4} for craton in CRATONS]


def test_the_order_of_the_cratons_is_otherwise_random():
    orders = {tuple(craton for each in start(seed=n).map for craton in each) for n in range(4)}
    assert len(orders) > 1
    assert all(sorted(order) == sorted(CRATONS) for order in orders)


def test_the_display_is_two_rows_of_five():
    display = start().now["display"]
    assert [len(set(filter(None, display[row]))) for row in ("metabolic", "Darwin")] == [5, 5]


def test_the_first_card_gives_only_the_player_order():
    t = start()
    assert (t.now["turn"], t.now["phase"], t.now["biosphere"]) == (1, "actions", "")
    assert t.now["drawn"] == [t.now["event"]]
    assert "C1p" in t.sections
    assert "A1e" not in t.sections


def test_tooth_and_claw_uses_only_the_players_cratons_and_no_disk_or_medea():
    t = start(["White", "Black"], ["tooth-and-claw", "historical-order"])
    assert t.map == [{"Siberia": 4}, {"Gondwana": 4}]
    assert not any(t.now["disks"].values())
    assert [t.now[each] for each in ("oxygen", "clouds", "carbon", "medea")] == [0, 0, 0, ""]
    assert {"A8", "A8e", "A8f"} <= set(t.sections)
