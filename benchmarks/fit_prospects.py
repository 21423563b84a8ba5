"""Refit the formula that `search` and the advice use: `python benchmarks/fit_prospects.py GAME N`.

It plays N seeded games between greedy bots that sometimes choose at random, and fits a multinomial
logit of the winner on each turn's features. A fifth of the games are held out to check it.
"""

import json
import sys

import numpy as np

from bios_notebook.core.engine import Engine
from bios_notebook.core.foresight import prospects
from bios_notebook.core.play import Play
from bios_notebook.core.playout import phases
from bios_notebook.core.setups import new_setup
from bios_notebook.games import find

# Without some blunders, the fit never sees what a bad move costs.
BLUNDERS = 0.08
RIDGE = 3.0


def played(ruleset, seed):
    """For each turn, every seat's features, and then the winners' shares."""
    players = 2 if seed % 4 else 3

    def wobbly(question):
        blunder = question.random.random() < BLUNDERS
        return question.random.choice(question.options) if blunder else question.advice()

    setup = new_setup(ruleset, players, seed, bots=wobbly)
    engine = Engine(ruleset, setup)
    kit, state, turns = engine.kit, ruleset.unboxed(engine.kit), []
    for _ in phases(engine, Play(state, kit, record=False)):
        if state.turn > len(turns):
            turns.append([ruleset.features(kit, state, seat) for seat in kit.seats])
    result = ruleset.result(kit, state)
    shares = [(seat in result.winners) / max(len(result.winners), 1) for seat in kit.seats]
    return turns if result.finished else [], shares


def arrays(games, names):
    """Padded to three seats. Each feature has an early and a late column."""
    rows = [(seats, wins) for turns, wins in games for seats in turns]
    x, y = np.zeros((len(rows), 3, 2 * len(names))), np.zeros((len(rows), 3))
    absent = np.full((len(rows), 3), -1e9)
    for row, (seats, wins) in enumerate(rows):
        for seat, features in enumerate(seats):
            values, gone = np.array([features[n] for n in names]), features[prospects.PROGRESS]
            x[row, seat] = np.concatenate([values * (1 - gone), values * gone])
            y[row, seat], absent[row, seat] = wins[seat], 0
    return x, y, absent


def predicted(x, absent, weights):
    strength = x @ weights + absent
    odds = np.exp(strength - strength.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def fitted(x, y, absent, turns_a_game):
    """Newton's method. A game's turns share one outcome, so the ridge counts once for each."""
    weights, ridge = np.zeros(x.shape[2]), RIDGE * turns_a_game
    for _ in range(12):
        p = predicted(x, absent, weights)
        centred = (x - np.einsum("rs,rsf->rf", p, x)[:, None]).reshape(-1, len(weights))
        slope = centred.T @ (p - y).ravel() + ridge * weights
        curve = centred.T @ (centred * p.reshape(-1, 1)) + ridge * np.eye(len(weights))
        weights -= np.linalg.solve(curve, slope)
    return weights


def main(game, count):
    ruleset = find(game)
    # Far from the seeds on which the bots are measured.
    games = [each for seed in range(count) if (each := played(ruleset, 1_000_000 + seed))[0]]
    names = [name for name in games[0][0][0][0] if name != prospects.PROGRESS]
    training = arrays(games[len(games) // 5 :], names)
    weights = fitted(*training, len(training[0]) / len(games))
    x, y, absent = arrays(games[: len(games) // 5], names)
    right = y[np.arange(len(y)), predicted(x, absent, weights).argmax(axis=1)].mean()
    print(f"{game}: the favourite won from {right:.1%} of {len(y)} held-out turns")
    pairs = zip(names, weights.round(4).reshape(2, -1).T.tolist(), strict=True)
    lines = ",\n".join(f"  {json.dumps(name)}: {pair}" for name, pair in pairs)
    prospects.weights_file(ruleset).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
