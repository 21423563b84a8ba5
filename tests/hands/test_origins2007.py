"""In Origins: How We Became Human, no seat can tell one hidden card from another."""

from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.steps import step_seen_by
from tests.hands import twins


def hiding_places(state, viewer):
    """Each card that `viewer` cannot see, with where it lies."""
    places = {card: "deck" for deck in state.decks.values() for card in deck}
    for seat, player in state.players.items():
        if seat != viewer:
            places |= dict.fromkeys(player.hand, f"{seat}'s hand")
            places |= dict.fromkeys(player.discards[:-1], f"{seat}'s pile")
    return places


def swapped(state, pair):
    twin, other = state.copy(), dict([pair, pair[::-1]])
    for era, deck in twin.decks.items():
        twin.decks[era] = tuple(other.get(card, card) for card in deck)
    for player in twin.players.values():
        player.hand = [other.get(card, card) for card in player.hand]
        player.discards = [other.get(card, card) for card in player.discards]
    return twin


@pytest.fixture(scope="module", params=[(3, []), (4, ["recommended"])], ids=str)
def played(request):
    players, variants = request.param
    game = bios.new_game("origins2007", players, 1, variants=variants, bots="random", turn_cap=40)
    game.step("game")
    return session_of(game)


def compare_twins(engine, state, dice, tables):
    """Swap a card that a rival holds for one of its era in the deck. Gives the moments compared."""
    viewer = dice.choice(engine.setup.seats)
    places = hiding_places(state, viewer)
    era_of = engine.kit.era_of
    pairs = [
        (held, unseen)
        for held in places
        if places[held] != "deck"
        for unseen in state.decks[era_of[held]]
    ]
    if not pairs:
        return 0
    pair = dice.choice(pairs)

    def still_hidden(state):
        now = hiding_places(state, viewer)
        return {now.get(card) for card in pair} == {places[card] for card in pair}

    games = [twins.seated(engine, each, viewer) for each in (state, swapped(state, pair))]
    return twins.compare(games, viewer, pair, still_hidden, dice, 15, tables)


def test_changing_a_hidden_card_changes_nothing_that_another_seat_sees(played):
    starts, dice = [node.start for node in played.line if node.opens_turn], Random(1)
    compared = [
        compare_twins(played.engine, state, dice, tables=index % 6 == 5)
        for index, state in enumerate(starts[4::3])
    ]
    assert sum(compared) > 25


def test_a_card_that_stays_hidden_is_named_only_for_its_catastrophe(played):
    """Twins draw the same cards, so they would miss a draw that is told to everybody."""
    viewer, before, secrets = played.engine.setup.seats[0], {}, 0
    for node in played.line:
        after = hiding_places(played.engine.state(node), viewer)
        hidden, before = {f"card:{card}" for card in after if card in before}, after
        for step in node.steps:
            secrets += bool(step.things & hidden)
            assert step.rule == "8.0" or not step_seen_by(step, viewer).things & hidden, step
    assert secrets > 5
