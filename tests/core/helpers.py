"""Games to test the core on. They assume as little as they can about cards and bots."""

import json
from functools import cache
from random import Random

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import find

RULESET = find("origins")


def people(seed=7, players=2, **setup):
    return bios.new_game("origins", players=players, seed=seed, **setup)


def play(game, answers, seed=0):
    """Give so many answers at random, letting bots give theirs in between."""
    dice = Random(seed)
    for _ in range(answers):
        game.step("game")
        if game.is_over:
            break
        game.choose(dice.choice(game.decision.options))
    return game


@cache
def _bots_game(turns, seed, players, variants):
    game = people(seed, players, bots="random", variants=variants, turn_cap=turns)
    game.step("game")
    return game


def bots_game(turns=6, seed=7, players=2, variants=()):
    """A game that random bots have played to a turn cap, or to its end if that is None."""
    return _bots_game(turns, seed, players, variants).fork()


def seek(game, cursor):
    session_of(game).seek(cursor)
    return game


def texts(steps):
    return [(step.rule, step.seat, step.depth, step.text) for step in steps]


def moment(game):
    """All that a user can see at the cursor."""
    return texts(game.log), game.position(), game.decision, game.result


def board(game):
    return {key: value for key, value in game.position().items() if key != "within"}


def tree(game):
    """Every branch as its answers, with the comments on them."""
    session = session_of(game)
    return [
        [(node.answer, session.comments.get(node)) for node in tip.ancestry()]
        for tip in (session.line[-1], *session.other_tips)
    ]


def through_json(data):
    return json.loads(json.dumps(data))


def reloaded(game, folder):
    game.save(folder / "game.json")
    return bios.load(folder / "game.json")


def after_phase(monkeypatch, effect):
    """Change the rules: `effect(play, turn, phase)` now runs at the end of every phase."""
    phase = type(RULESET).phase

    def changed(ruleset, play):
        turn, name = play.state.turn, play.state.phase
        yield from phase(ruleset, play)
        effect(play, turn, name)

    monkeypatch.setattr(type(RULESET), "phase", changed)


def gift_in_turn(monkeypatch, wanted):
    """Change the rules of one turn, so that it ends with an extra victory chit."""

    def gift(play, turn, phase):
        if (turn, phase) == (wanted, "challenge"):
            play.state.active.chits["culture"] += 1
            play.cite("A", None, "A chit falls from the sky.")

    after_phase(monkeypatch, gift)
