"""I4 and A7: fossil awards, and the final scoring."""

from tests.megafauna.rules.support import dome, kind, mutation, table

CARDS = [
    mutation("pact", "mutualism"),
    mutation("bone", "fossil"),
    mutation("head", "anger head"),
    mutation("tail", "anger tail"),
]
HOST = {"mutations": ["pact 1"], "hosts": [{"card": "pact", "species": "White archetype"}]}


def tokens(turn):
    """The populations are 3 (one of them a host), 2, 2 and 1."""
    seats = ("Black", "White", "Orange", "Green")
    t = table(
        seats,
        mutations=CARDS,
        turn=turn,
        phase="burial",
        Black=[dome("Siberia 6", "Siberia 5", **HOST)],
        White=[dome("Gondwana 3"), kind("flyer", "Gondwana 4")],
        Orange=[dome("Laurentia 1", "Laurentia 2", endangered=["Laurentia centre"])],
    )
    return [t.player(seat)["fossil_tokens"] for seat in seats]


def test_after_an_eras_burials_each_takes_a_token_for_each_smaller_population():
    assert tokens(turn=5) == [3, 1, 1, 0]


def test_other_turns_have_no_awards():
    assert tokens(turn=4) == [0, 0, 0, 0]


def test_the_five_sources_of_victory_points():
    angry = {"mutations": ["head 1", "tail 1", "bone 1"], "personality": ["head", "tail"]}
    t = table(
        mutations=CARDS,
        turn=10,
        phase="burial",
        Black=[
            dome("Siberia 6", "Siberia 5", **HOST),
            kind("flyer", "Siberia 2", tools=["net"], **angry),
        ],
        others={"Black": {"fossil_tokens": 2, "fossils": ["claws"]}},
    )
    counts = [int(t.said(f"A7{letter}")[0].split()[0]) for letter in "abcde"]
    # The Tableau has two Genotypes, a tool, a card with the icon, and Medea.
    assert counts == [3, 3, 5, 1, 1]
    assert (t.game.result.scores, t.game.result.winners) == ({"Black": 13, "White": 2}, ["Black"])


def test_equal_scores_share_the_win():
    t = table(turn=10, phase="burial", others={"White": {"fossil_tokens": 1}})
    assert (t.game.result.scores, t.game.result.winners) == (
        {"Black": 3, "White": 3},
        ["Black", "White"],
    )
