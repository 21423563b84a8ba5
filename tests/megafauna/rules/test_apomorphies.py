"""J8: each colour's optional power."""

import pytest

import bios_notebook as bios
from tests.megafauna.rules.support import Table, dome, et, mutation, table

CARDS = [mutation("gut", colour="green"), mutation("fang")]


def play(seats=("Black", "White"), **position):
    return table(seats, ["apomorphies"], CARDS, **position)


def test_they_are_in_play_only_if_chosen_at_setup():
    game = bios.new_game("megafauna", players=["White", "Green"], seed=1, variants=["apomorphies"])
    t = Table(game)
    assert ("J8" in t.sections, "free resize" in t.options) == (True, True)
    assert "free resize" not in table(("White", "Green")).options


@pytest.mark.parametrize(
    ("kind", "left"), [("darwinian", {"gut", "fang"}), ("metabolism", {"gut"})]
)
def test_orange_is_immune_to_darwinian_radiation_only(kind, left):
    orange = [dome("Laurentia 2", mutations=["gut", "fang"])]
    t = play(("Orange", "White"), events=[et(f"{kind} radiation")], Orange=orange)
    assert set(t.cards("Orange archetype")) == left


def test_white_has_one_free_resize_and_its_predators_may_follow():
    t = play(("White", "Black"), Black=[dome(carnivores=["Gondwana 3"])])
    assert t.choose("free resize", "grow").asked == ("Black", "J8b")
    t.choose("grow")
    assert [t.species(f"{c} archetype")["size"] for c in ("White", "Black")] == [2, 2]
    assert t.refusal("free resize") == "J8b"
    assert t.choose("populate").asked == ("White", "A2c")


def test_black_may_pay_a_fossil_to_slip_under_a_mutagen_once_a_turn():
    t = play(
        events=[et("mutagen")],
        Black=[dome("Siberia 6", basal=["red"] * 5)],
        others={"Black": {"fossil_tokens": 2}},
    ).choose("metamorphosis", "red")
    assert (len(t.species("Black archetype")["basal"]), t.player("Black")["fossil_tokens"]) == (
        4,
        1,
    )
    assert t.refusal("metamorphosis") == "J8c"


def test_there_is_no_metamorphosis_without_a_fossil():
    assert play(Black=[dome("Siberia 6", basal=["red"])]).refusal("metamorphosis") == "J8c"
