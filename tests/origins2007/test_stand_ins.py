"""The stand-in cards, tables and map agree with all that is known of the real ones.

The expected values are the rulebook's, by section, or a player's published count of the decks
(spotlightongames.com/summary/origins.html).
"""

from collections import Counter

import pytest

from bios_notebook.core.ruleset import Setup
from bios_notebook.games.origins2007 import odds
from bios_notebook.games.origins2007.kit import Kit
from bios_notebook.games.origins2007.notation import DOMESTICATIONS, IDENTIFIERS, TRACKS

KIT = Kit(Setup("origins2007", ("Red", "Green"), 1, ("era-iv",), {}, "seed", 1, "stand-in-1", {}))
CARDS, MAP = KIT.cards, KIT.map
BASE = (1, 2, 3)
DECREASE = "fecundity decrease"


def ideas(*eras):
    return [card for card in CARDS.values() if card.era in eras and not card.public]


def publics(*eras):
    return [card for card in CARDS.values() if card.era in eras and card.public]


def icons(card, kind):
    return [icon for icon in (*card.left, *card.right) if icon.kind == kind]


def showing(kind, *eras):
    return [card for card in ideas(*eras) if icons(card, kind)]


def words(items):
    return [str(item) for item in items]


def needs(card):
    return {each.kind: each.stage for each in card.requirements}


def catastrophes():
    return {each.name: (card.era, each) for card in CARDS.values() for each in card.catastrophes}


# The decks


def test_the_decks_have_the_reported_sizes():
    assert Counter(card.era for card in CARDS.values()) == {1: 30, 2: 35, 3: 37, 4: 55}
    kinds = ("idea", "information", "culture", "administration")
    counts = Counter((card.era, card.type) for card in CARDS.values())
    found = [[counts[era, kind] for kind in kinds] for era in BASE]
    assert found == [[26, 1, 1, 2], [21, 4, 5, 5], [18, 5, 5, 9]]


def test_climate_changes_are_as_many_as_reported():
    kinds = Counter((c.era, each.kind) for c in CARDS.values() for each in c.catastrophes)
    assert [kinds[era, "climate"] for era in BASE] == [3, 2, 1]


@pytest.mark.parametrize(
    ("kind", "counts"),
    [
        ("animal", [1, 4, 3]),
        ("crop", [2, 6, 2]),
        ("resource", [0, 6, 8]),
        ("barbarian raid", [0, 3, 1]),
    ],
)
def test_icons_are_on_as_many_cards_as_reported(kind, counts):
    assert [len(showing(kind, era)) for era in BASE] == counts


@pytest.mark.parametrize(
    ("track", "bounds"),
    [
        ("footprint", [[], [4], [4] * 3]),
        ("metallurgy", [[1] * 2, [2], [3] * 7]),
        ("maritime", [[1] * 4, [2] * 5, [3] * 2]),
        ("energy", [[], [], [2] * 3]),
        ("immunology", [[1], [3] * 5, [4] * 6]),
    ],
)
def test_arrows_have_the_reported_numbers_and_bounds(track, bounds):
    found = [[icon.bound for card in ideas(era) for icon in icons(card, track)] for era in BASE]
    assert found == bounds


def test_single_and_double_elder_gains_are_as_many_as_reported():
    found = [Counter(len(icons(c, "elder gain")) for c in showing("elder gain", e)) for e in BASE]
    assert found == [{1: 11}, {1: 11}, {1: 4, 2: 4}]


def test_fecundity_decreases_follow_21_0():
    """The book outranks the reported count, which differs for Eras II and III."""
    counts = {era: len(showing(DECREASE, era)) for era in (*BASE, 4)}
    assert [counts[1], counts[2]] == [round(0.69 * 26), round(0.82 * 21)]
    assert 0.82 < counts[3] / len(ideas(3)) < counts[4] / len(ideas(4))
    sizes = {era: Counter(len(icons(card, DECREASE)) for card in ideas(era)) for era in counts}
    assert [sizes[era][2] for era in BASE] == [0, 2, 3]
    assert [bool(sizes[era][3]) for era in sizes] == [False, False, True, True]
    left, right = (
        sum(icon.kind == DECREASE for card in CARDS.values() for icon in getattr(card, side))
        for side in ("left", "right")
    )
    assert right > 4 * left


def test_no_card_gives_energy_1_or_footprint_2():
    """4.0G and 21.0B: those come from domestication."""
    for track, stage in (("energy", 1), ("footprint", 2)):
        for card in showing(track, *BASE, 4):
            assert needs(card).get(track, 0) >= stage, card.name
            assert track not in [icon.kind for icon in card.right], card.name
    assert all(needs(card).get("energy") for card in showing("footprint", *BASE, 4))


@pytest.mark.parametrize(
    ("icon", "instinct"),
    [
        ("elder gain", "social"),
        ("crop", "natural history"),
        ("animal", "natural history"),
        ("encephalize technical", "natural history"),
        ("encephalize language", "technical"),
        ("maritime 1", "technical"),
        ("metallurgy 1", "technical"),
    ],
)
def test_instincts_unlock_what_4_0d_says(icon, instinct):
    guards = [needs(card) for card in ideas(1) if icon in words(card.left)]
    assert sum(instinct in each for each in guards) > len(guards) / 2


def test_era_i_cards_need_only_instincts_and_can_clear_any_brain():
    assert {kind for card in ideas(1) for kind in needs(card)}.isdisjoint(TRACKS)
    assert any("language" in needs(card) for card in showing("crop", 1))
    free = {icon.instinct for card in ideas(1) for icon in card.right if icon.instinct}
    assert free == {domain.instinct for domain in KIT.domains.values()}
    assert not showing("encephalize", 2, 3, 4)


def test_later_eras_ask_for_more():
    assert any(needs(card).get("energy") == 1 for card in ideas(2))
    means = [sum(sum(needs(c).values()) for c in ideas(e)) / len(ideas(e)) for e in (2, 3, 4)]
    assert means == sorted(means)


def test_some_cards_punish_their_player():
    """faq:14 names salinization and pollution."""
    assert words(CARDS["Irrigation"].right) == words(CARDS["Smog"].right) == ["elder loss"]
    assert any(words(card.icons) == ["elder loss"] for card in publics(*BASE))


def test_ranks_cover_those_in_the_books_examples():
    ranks = {(card.type, card.rank) for card in publics(*BASE)}
    assert {("information", 2), ("information", 3), ("administration", 1)} <= ranks
    assert ("administration", 3) in ranks
    culture = [card for card in CARDS.values() if card.type == "culture"]
    assert all(card.rank == card.era for card in culture)
    assert sum(card.rank for card in culture) >= 24


def test_no_identifier_is_favoured_in_ties():
    for eras in (BASE, (4,)):
        places = [sum(card.order.index(each) for card in publics(*eras)) for each in IDENTIFIERS]
        assert max(places) - min(places) <= len(publics(*eras)) / 3


def test_era_iv_has_what_the_expansion_describes():
    facilitated = Counter(action for card in publics(4) for action in card.facilitates)
    assert facilitated.keys() == {"free trade", "tourism", "elections", "terrorism"}
    assert facilitated["elections"] > 1
    assert facilitated.keys().isdisjoint(a for card in publics(*BASE) for a in card.facilitates)
    for kind in ("utopia", "discovery"):
        assert showing(kind, 4)
        assert not showing(kind, *BASE)
    arrows = {text for card in ideas(4) for text in words(card.left)}
    assert {"energy 4", "energy 5", "metallurgy 4", "maritime 5", "immunology 5"} <= arrows
    assert all(CARDS[name] in showing(DECREASE, 4) for name in ("Birth Control", "The Pill"))
    assert CARDS["Abortion"] in showing(DECREASE, 4)


def test_the_idea_cards_that_the_book_describes():
    raft, astrolabium, phalanx = (CARDS[n] for n in ("Raft", "Astrolabium", "Hoplite Phalanx"))
    neocortex, limbic = (KIT.domains[name].instinct for name in ("neocortex", "limbic"))
    assert (raft.era, needs(raft).keys()) == (1, {neocortex, limbic})
    assert words(raft.right) == [f"encephalize {neocortex}", DECREASE]
    assert words(raft.left) == ["maritime 1"]
    assert words(astrolabium.left) == ["maritime 3", "elder gain"]
    blue = {"metallurgy": 3, "maritime": 1}
    assert all(blue[track] >= stage for track, stage in needs(astrolabium).items())
    assert (needs(phalanx), words(phalanx.left)) == ({"energy": 2}, ["metallurgy 3"])
    assert "animal -1" in words(CARDS["Stirrups"].left)
    energetic = {card.name for card in showing("energy", *BASE)}
    assert energetic == {"Horse Collar", "Blast Furnace", "Levers & Pulleys"}


def test_the_public_cards_that_the_book_describes():
    pharaoh = CARDS["Pharaoh"]
    assert (pharaoh.era, pharaoh.facilitates, pharaoh.black) == (2, ("silverback",), ("P",))
    assert pharaoh.order.index("N") < pharaoh.order.index("C")
    assert words(pharaoh.icons) == ["elder loss"]
    named = catastrophes()
    era, yellowstone = named["Yellowstone"]
    assert (era, continents(yellowstone.hex)) == (1, {"North America"})
    assert named["malaria"][1].bound <= 3
    assert 4 in {each.bound for _, each in named.values()}
    assert {each.hex for _, each in named.values() if each.hex} <= MAP.hexes.keys()


def test_the_solo_logs_hints():
    assert CARDS["Exogamy"].eye
    assert CARDS["Coliseum"].eye
    hints = {
        **{"Fire-Bearers": "elder gain", "Verbs": "encephalize", "Nouns": "encephalize"},
        **{"Human Sacrifice": "elder loss", "Ard Plough": "crop", "Unetice Smiths": "resource"},
        **{"Sea Peoples": "barbarian raid", "Hallstatt Celts": "resource", "Generators": "energy"},
    }
    assert [name for name, kind in hints.items() if not icons(CARDS[name], kind)] == []
    diseases = {"smallpox": 2, "measles": 3, "influenza": 4, "HIV": 4}
    assert {name: catastrophes()[name][0] for name in diseases} == diseases


# The mats and tables


def test_the_demography_reads_as_in_the_examples():
    assert [KIT.innovation[units].number for units in (0, 1, 5)] == [5, 4, 2]
    a = KIT.species["A"]
    assert KIT.innovation[a.innovation].number == 1
    for units in (a.population, a.population + 1):
        assert (KIT.population[units].number, KIT.population[units].threshold) == (1, 0)
    readings = [(slot.number, slot.threshold) for slot in KIT.population]
    assert readings == sorted(readings, reverse=True)
    assert (2, 2) in readings
    silverback = KIT.population[a.population - 2]
    assert silverback.number == 3
    assert silverback.threshold <= 1 + 2
    best = max(card.rank for card in CARDS.values() if card.type == "administration")
    assert KIT.population[0].threshold > 1 + best


@pytest.mark.parametrize("letter", IDENTIFIERS)
def test_each_species_places_all_24_units_in_either_setup(letter):
    species, side = KIT.species[letter], KIT.tables["age_of_faith"]["sides"][letter]
    stored = len(TRACKS) + species.innovation + species.population
    assert stored + 1 + len(species.covered) == KIT.units == 24
    on_map = len(side["metropolises"]) + len(side["migrants"]) + side["at_home"]
    assert stored + 1 + on_map + side["elders"] == 24
    assert ("neocortex" in species.covered) == (letter in "AP")


def test_the_brain_maps_match_the_examples():
    assert KIT.domains.keys() - KIT.species["A"].covered == {"limbic", "hindbrain"}
    assert {"broca", "wernicke"} <= set(KIT.species["N"].covered)
    assert frozenset({"broca", "neocortex"}) in KIT.adjacent_domains


def test_identities_score_as_in_17_0():
    assert {letter: set(each.scores) for letter, each in KIT.species.items()} == {
        "A": {"administration", "information"},
        "C": {"culture", "information"},
        "H": {"administration", "culture"},
        "N": {"elders", "culture"},
        "P": {"elders", "information"},
    }


def test_abilities_ages_and_climate_are_as_printed():
    printed = {
        "metallurgy": {"bronze": 2, "siege artillery": 4},
        "maritime": {"colonial power": 2, "blockade": 3, "air force": 4, "missiles": 5},
        "energy": {"railroad": 3, "vehicles": 4, "A-bomb": 5},
        "immunology": {"hay": 2, "germs": 3, "pesticide": 5},
    }
    for track, stages in printed.items():
        assert {name: KIT.abilities[name][:2] for name in stages} == {
            name: (track, stage) for name, stage in stages.items()
        }
    assert (KIT.tracks["footprint"].start, KIT.tracks["metallurgy"].start) == (1, 0)
    assert KIT.golden_energy == {2: 1, 3: 2, 4: 3}
    assert [card[:2] for card in KIT.climate.values()] == [
        ([1, 2, 3], ["Savanna", "Desert"]),
        ([4, 5], ["Parkland", "Jungle"]),
        ([6], ["Ice Age", "Tropical Age"]),
    ]


def symbol(name):
    return MAP.hexes[MAP.hex_of[name]].symbol


def row(name, total):
    return odds.row_for(KIT, symbol(name), total)


def test_the_animal_table_has_the_known_rows():
    cavalry = row("Mastodon", 0)
    assert cavalry == row("Mastodon", 1)
    assert (cavalry.needs, cavalry.advances) == ({"energy": 1}, {"footprint": 2, "metallurgy": 2})
    assert [total for total in range(9) if row("Horse", total).ferocious] == [2, 3]
    assert [total for total in range(9) if row("Horse", total).disease] == [6, 7, 8]
    for total in range(4, 9):
        work = row("Auroch Cow", total)
        assert (work.needs, work.advances["energy"]) == ({}, 1)


def test_the_crop_table_has_the_known_rows():
    assert (row("Banana", 0).needs, row("Banana", 0).advances) == ({}, {"footprint": 2})
    assert (row("Coconut Palm", 3).name, row("Coconut Palm", 3).needs) == ("nuts", {"energy": 2})
    assert (row("Rice", 5).needs, row("Rice", 5).advances) == ({"energy": 1}, {"footprint": 3})


def test_the_resource_tables_have_the_known_rows():
    assert row("Rand Gold", 6).elder
    assert (row("Jojoba", 4).fails, row("Jojoba", 5).advances) == (True, {"energy": 2})
    for name in ("Arabian Oil", "Alaskan Uranium"):
        assert row(name, 6).advances == {"energy": 3}
        assert row(name, 6).needs["metallurgy"] == 4
    for table, rows in KIT.domestication.items():
        assert all("maritime" not in each.advances for each in rows)
        if table not in DOMESTICATIONS:
            assert all(each.fails or each.needs["energy"] == 1 for each in rows)


# The map

START = ("land", "yellow", "green", "shelf")
HOME = MAP.homes


def steps(start, through=START, rafts=False):
    """The fewest steps to each spot that can be reached over these colours."""
    found, edge = {start: 0}, [start]
    for spot in edge:
        for to, strait in MAP.hexsides[spot]:
            if to not in found and MAP.spots[to].terrain in through and (rafts or not strait):
                found[to] = found[spot] + 1
                edge.append(to)
    return found


def continents(name):
    return {MAP.spots[spot].continent for spot in MAP.corners[name]} - {None}


def symbols_at(spots):
    hexes = (MAP.hexes[name] for spot in spots for name in MAP.touching[spot])
    return {each.symbol for each in hexes if each.symbol}


def test_symbols_have_the_known_modifiers():
    exact = {"Horse": -2, "Zebra": -2, "Mastodon": -1, "Coconut Palm": 2}
    assert {name: symbol(name).modifier for name in exact} == exact
    assert min(symbol(name).modifier for name in ("Auroch Cow", "Glyptodont")) >= 2
    assert symbol("Banana").modifier < 0
    assert all(MAP.hexes[MAP.hex_of[name]].site != "land" for name in ("Horse", "Zebra"))
    assert all(each.site for each in MAP.hexes.values() if each.symbol)


def test_resources_lie_where_the_book_says():
    found = {}
    for name, each in MAP.hexes.items():
        if each.symbol and each.symbol.resource:
            found.setdefault(each.symbol.resource, {})[name] = each.symbol.modifier
    assert found.keys() == {"gold", "silver", "tin", "biofuel", "oil", "uranium"}
    assert found["biofuel"] == {"Spain": -1, "Mexico": 0, "Chile": 0, "Hawaii": 0}
    assert "Arabia" in found["oil"]
    assert "East Alaska" in found["uranium"]
    assert MAP.hexes["East Alaska"].site == "white"
    assert any(MAP.spots[spot].terrain in START for spot in MAP.corners["East Alaska"])
    assert "gold" in {each.resource for each in symbols_at(steps(HOME["A"]))}


def test_the_homes_are_placed_as_described():
    homes = {letter: MAP.spots[spot] for letter, spot in HOME.items()}
    assert {letter: each.name for letter, each in KIT.species.items()} == HOME
    assert [homes[letter].continent for letter in "AC"] == ["Africa", "Africa"]
    assert {spot.terrain for spot in homes.values()} == {"land"}
    shared = Counter(name for spot in HOME.values() for name in MAP.touching[spot])
    assert set(shared.values()) == {1}
    from_a = steps(HOME["A"])
    assert max(from_a[HOME["C"]], from_a[HOME["N"]]) <= 5
    camel = MAP.below(MAP.hex_of["Bactrian Camel"])
    assert (from_a[camel], MAP.spots[camel].terrain) == (5, "land")
    assert shared.keys().isdisjoint(MAP.touching[camel])
    assert MAP.hexes[MAP.hex_of["Auroch Cow"]].at[0] > homes["A"].points[0][0]
    near_h = (spot for spot, distance in steps(HOME["H"]).items() if distance <= 5)
    assert symbol("Water Buffalo") in symbols_at(near_h)


def test_climate_can_shut_in_the_cro_magnon_and_the_hobbit():
    """faq:5, and a player's report of a Hobbit with no move."""
    in_desert = steps(HOME["C"], ("land", "green", "shelf"), rafts=True)
    assert {MAP.spots[spot].continent for spot in in_desert} == {"Africa"}
    assert {"Madagascar", "Coconut Palm Island"} <= in_desert.keys()
    assert steps(HOME["H"], ("land", "yellow", "white")).keys() == {HOME["H"]}


def test_rafts_open_alaska_australia_madagascar_and_spain():
    on_foot, afloat = steps(HOME["A"]), steps(HOME["A"], rafts=True)
    for name in ("Kangaroo", "Musk Ox", "Coconut Palm"):
        assert symbol(name) in symbols_at(afloat) - symbols_at(on_foot), name
    assert {"Madagascar", "Spain"} <= afloat.keys() - on_foot.keys()


def test_a_thaw_opens_the_american_biofuels_to_rafts():
    thawed = steps(HOME["P"], (*START, "white"), rafts=True)
    frozen = steps(HOME["P"], rafts=True)
    assert {symbol("Jojoba"), symbol("Wine Palm")} <= symbols_at(thawed) - symbols_at(frozen)


def test_maritime_2_reaches_every_biofuel():
    def landings(spot, left):
        for to, _ in MAP.hexsides[spot]:
            terrain = MAP.spots[to].terrain
            if terrain == "sea" and left > 2:
                yield from landings(to, left - 2)
            elif terrain in START:
                yield to

    reached = [HOME["A"]]
    for spot in reached:
        reached += set(landings(spot, 5)).difference(reached)
    fuels = {each.name for each in symbols_at(reached) if each.resource == "biofuel"}
    assert fuels == {"Olive Oil", "Jojoba", "Wine Palm", "Whale Oil"}


def test_the_age_of_faith_starts_where_19_2_says():
    assert MAP.below(MAP.hex_of["Maize, Beans"]) == "Guadalajara"
    assert MAP.below(MAP.hex_of["Auroch Cow"]) == "India"
    for side in KIT.tables["age_of_faith"]["sides"].values():
        # No opening climate roll can remove them.
        assert {MAP.hexes[MAP.hex_of[name]].site for name in side["metropolises"]} == {"land"}
        assert all(MAP.spots[spot].terrain == "land" for spot in side["migrants"])


def test_alexanders_campaign_fits_the_map():
    assert steps("Scythia", rafts=True)["Maracanda"] == 3
    assert "Maracanda" not in steps("Scythia")
    goals = ("Memphis", "Tyre", "Persepolis", "Ust-Urt Island")
    assert max(steps("Pella", rafts=True)[spot] for spot in goals) <= 5
    assert "Ust-Urt Island" not in steps("Pella")
    assert {"Ust-Urt Island", "Tyre", "Persepolis"} <= set(MAP.corners["Babylon"])
    assert {"Memphis", "Tyre", "Persepolis"} <= set(MAP.corners["Arabia"])
    assert {"Maracanda", "Persepolis"} <= set(MAP.corners["Afghanistan"])
    assert set(MAP.touching["Nicaea"]) == {"India", "Tibet", "Afghanistan"}
