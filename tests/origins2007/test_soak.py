"""Careless play breaks no invariant, from setup or from the crowded positions of a late game."""

from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.engine import Engine
from bios_notebook.core.game import session_of
from bios_notebook.core.playout import play_out
from bios_notebook.core.setups import new_setup
from bios_notebook.games.origins2007 import RULESET
from bios_notebook.games.origins2007.notation import TRACKS
from bios_notebook.games.origins2007.terms import COLOURS
from bios_notebook.lab.soak import batches

EVERY_OPTION = ["recommended", "era-iv", "toba", "swine-flu"]
# The Near East, where all of these touch.
SPOTS = ["Tyre", "Memphis", "Colchis", "Pella", "Volga", "Persepolis", "Maracanda", "Nicaea"]
SPOTS += ["Danube", "Neanderthal", "Crete", "Nejd", "Gedrosia", "Darfur", "Cyrenaica"]
HEXES = ["Babylon", "Arabia", "Anatolia", "Egypt", "Greece", "Afghanistan", "Scythia", "Sahara"]
HEXES += ["Tibet", "Carpathia"]


def late_position(seed):
    dice = Random(seed)
    seats = COLOURS[: 1 + seed % len(COLOURS)]
    variants = EVERY_OPTION + ["solo-card-loss"] * (len(seats) == 1)
    cards = RULESET.kit(new_setup(RULESET, len(seats), variants=variants)).cards
    public = [name for name, card in cards.items() if card.public]
    ideas = [name for name, card in cards.items() if not card.public]
    spots, hexes = list(SPOTS), list(HEXES)

    def some(names, least, most):
        return [names.pop(dice.randrange(len(names))) for _ in range(dice.randint(least, most))]

    players = {
        seat: {
            **{track: dice.randint(1, 5) for track in TRACKS},
            "era": dice.randint(2, 4),
            "migrants": some(spots, 1, 3),
            "metropolises": some(hexes, 0, 2),
            "producers": dice.randint(1, 3),
            "repertoire": some(public, 2, 8),
            "hand": some(ideas, 1, 4),
        }
        for seat in seats
    }
    return {"seats": list(seats), "variants": variants, "players": players}


def play_checked(engine, state=None):
    def check(section, state):
        assert RULESET.faults(engine.kit, state) == [], section

    return play_out(engine, state, check)


@pytest.mark.parametrize("variant", ["", *RULESET.variants])
def test_every_variant_plays_at_every_count(variant):
    for batch in batches(RULESET.name, [variant.split()], ["random"]):
        setup = new_setup(RULESET, batch.players, 1, batch.variants, "random", turn_cap=8)
        end = play_checked(Engine(RULESET, setup))
        assert RULESET.is_over(end) or end.turn == 9


@pytest.mark.parametrize("seed", range(10))
def test_a_late_game_keeps_its_invariants_its_words_and_its_positions(seed):
    position = late_position(seed)
    game = bios.new_game(RULESET.name, seed=seed, position=position, bots="random", turn_cap=12)
    game.step("game")
    session, guide = session_of(game), bios.rulebook(RULESET.name)
    engine, kit = session.engine, session.engine.kit
    end = play_checked(engine, session.line[0].start)
    assert RULESET.describe(kit, end) == RULESET.describe(kit, session.line[-1].after)
    for step in game.log:
        assert step.rule in guide
        assert step.text.endswith(".")
    for state in (node.after for node in session.line if node.after):
        assert RULESET.build(kit, RULESET.describe(kit, state), RULESET.unboxed(kit)) == state
