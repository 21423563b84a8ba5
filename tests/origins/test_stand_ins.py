"""The stand-in set agrees with what the rulebook says of the real components."""

from collections import Counter

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games.origins import notation
from bios_notebook.games.origins.rules import routes
from bios_notebook.games.origins.terms import RESOURCES

KIT = session_of(bios.new_game("origins", 2, 1, variants=["advanced"])).engine.kit
CARDS, EARTH = KIT.cards, KIT.map
CHALLENGES = [card for card in CARDS.values() if card.deck == "challenge"]
IDEAS = [card for card in CARDS.values() if card.deck != "challenge"]


def text(parts):
    return [str(part) for part in parts]


def test_the_box_holds_83_challenges_and_119_ideas_in_twelve_piles():
    assert (len(CHALLENGES), len(IDEAS)) == (83, 119)
    assert sorted(Counter(card.pile for card in IDEAS).values()) == [9] + [10] * 11
    assert sorted(int(card.number) for card in CARDS.values()) == list(range(1, 203))


def test_every_card_is_whole():
    for card in CARDS.values():
        assert card.eureka, card.name
        assert card.note.rstrip("'\"").endswith((".", "!", "?")), card.name
        assert not card.name[-1].isdigit(), card.name
        assert len(card.events) == (2 if card.deck == "challenge" else 0), card.name
        assert any(icon.verb == "purge" for icon in card.eureka) == bool(card.dictator), card.name
    assert len({card.note for card in CARDS.values()}) == len(CARDS)


def test_no_two_cards_of_an_epoch_have_the_same_effects():
    effects = Counter(
        (
            card.epoch,
            frozenset(card.eureka),
            frozenset((d, frozenset(s)) for d, s in card.sides.items()),
        )
        for card in CARDS.values()
    )
    assert max(effects.values()) == 1


def test_every_icon_and_event_is_on_some_card():
    rows = [
        activity for card in CARDS.values() for side in card.sides.values() for activity in side
    ]
    icons = [each.action for each in rows] + [i for card in CARDS.values() for i in card.eureka]
    assert set(notation.ACTIONS) <= {icon.verb for icon in icons}
    assert set(notation.EVENTS) == {event.kind for card in CHALLENGES for event in card.events}
    for icon in icons + [each.consequent for each in rows if each.consequent]:
        if icon.verb in KIT.tracks and icon.limit is not None:
            assert icon.limit in KIT.tracks[icon.verb][1:], icon


@pytest.mark.parametrize(
    ("name", "epoch", "events", "eureka"),
    [
        ("groom & gossip", 1, ["cooling", "famine"], ["encephalize"]),
        ("personal names", 1, ["cooling", "catastrophe"], ["prayer"]),
        ("fatherhood", 1, ["forestation", "zoonotic disease"], ["prayer"]),
        ("knife", 1, [], ["encephalize"]),
        ("whittling", 1, [], ["encephalize"]),
        ("barter reciprocity", 2, ["deforestation", "zoonotic disease"], ["abstraction"]),
    ],
)
def test_cards_of_the_sample_game(name, epoch, events, eureka):
    card = CARDS[name]
    assert (card.epoch, [e.kind for e in card.events], text(card.eureka)) == (epoch, events, eureka)


def test_cards_of_the_examples():
    numbers = {"grave goods": 9, "United Nations": 67, "televangelists": 69, "Napoleon": 79}
    assert {name: int(CARDS[name].number) for name in numbers} == numbers
    assert CARDS["grave goods"].religious
    assert CARDS["earworms"].dissent
    assert text(CARDS["United Nations"].sides["culture"]) == ["abstraction", "exogamy > footprint"]
    assert text(CARDS["televangelists"].sides["culture"]) == ["spread", "war", "prayer > preach"]
    assert text(CARDS["televangelists"].eureka) == ["prayer", "purge"]
    assert text(CARDS["Napoleon"].events) == ["crisis", "rightist dictator"]
    assert CARDS["broadcasting"].number == "178"
    assert text(CARDS["broadcasting"].requirements) == ["biofuel city", "oil city"]


def test_every_catastrophe_has_its_hex_and_epoch():
    epicentres = {h.catastrophe: h.catastrophe_epoch for h in EARTH.hexes.values() if h.catastrophe}
    named = {e.name: c.epoch for c in CHALLENGES for e in c.events if e.kind == "catastrophe"}
    assert named == epicentres
    assert EARTH.hexes["Greenland"].catastrophe == "Hiawatha"


def test_starred_rings_match_the_chits():
    starred = [each for each in EARTH.hexes.values() if each.stars]
    assert Counter(each.stars for each in starred) == {4: 16, 3: 4, 2: 12}
    assert sum(each.ring in ("sea", "ice") for each in starred) == 16
    assert (EARTH.hexes["California"].ring, EARTH.hexes["California"].stars) == ("desert", 3)


@pytest.mark.parametrize(
    ("place", "name", "kind", "needs"),
    [
        ("South Arabia", "pearls", "luxury", "maritime 1"),
        ("Middle East", "oil", "oil", "metallurgy 4"),
        ("Malaysia", "tin", "metal", "metallurgy 2"),
        ("India", "ruby", "luxury", "immunology 2"),
        ("India", "elephant", "war animal", "None"),
    ],
)
def test_resources_that_the_book_places(place, name, kind, needs):
    resource = EARTH.hexes[place].resource(name)
    assert (resource.kind, str(resource.needs)) == (kind, needs)


def test_every_hex_has_one_or_two_resources():
    for each in [*EARTH.hexes.values(), *(face.hex for face in KIT.faces.values())]:
        assert len(each.resources) in (1, 2), each.name
        for resource in each.resources:
            assert resource.kind in RESOURCES
            assert bool(resource.needs) == (resource.kind in RESOURCES[4:]), each.name
    assert len({face.chit for face in KIT.faces.values()}) == 26


def test_starts_and_the_wrap():
    lands = {colour: start["land"] for colour, start in EARTH.starts.items()}
    assert lands == {"Black": "Zimbabwe", "White": "Spain", "Orange": "China", "Green": "Indonesia"}
    for start in EARTH.starts.values():
        assert EARTH.spots[start["land"]].land
        assert not EARTH.spots[start["water"]].land
        assert set(EARTH.touching[start["land"]]) & set(EARTH.touching[start["water"]])
    wrapping = {name for name, spot in EARTH.spots.items() if len(spot.points) == 2}
    assert wrapping == {"Beringia", "Musicians Seamounts", "Hawaii"}


@pytest.mark.parametrize(
    ("start", "end", "least", "most"),
    [
        ("Zimbabwe", "Egypt", 1, 6),
        ("Egypt", "Central Asia", 4, 4),
        ("Indonesia", "Manchuria", 1, 6),
        ("Manchuria", "North Siberia", 1, 3),
        ("West Siberia", "Eastern Europe", 1, 4),
    ],
)
def test_distances_of_the_sample_game(start, end, least, most):
    state = session_of(bios.new_game("origins", 2, 1)).state
    assert least <= routes.distances(state, routes.Origin(start))[end] <= most
