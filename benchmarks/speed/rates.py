"""Random play, in decisions a CPU second, beside two well-known engines written in Python."""

import random
from functools import partial
from statistics import median

from figures import PLAYERS, Figure, timed

import bios_notebook as bios
from bios_notebook.core.game import session_of

ROUNDS = 5
# Enough games for about half a second.
GAMES = {"origins": 12, "megafauna": 30, "origins2007": 2}
SIMULATE_TIMES = 3


def catan():
    from catanatron import Color, Game, Player

    decisions = 0

    class Counting(Player):
        def decide(self, game, playable_actions):
            nonlocal decisions
            decisions += len(playable_actions) > 1
            return random.choice(playable_actions)

    for seed in range(1, 11):
        Game([Counting(colour) for colour in Color], seed=seed).play()
    return decisions


def chess():
    from chess import Board

    decisions, dice = 0, random.Random(1)
    for _ in range(15):
        board = Board()
        while not board.is_game_over():
            moves = list(board.legal_moves)
            decisions += len(moves) > 1
            board.push(dice.choice(moves))
    return decisions


def recorded(name, seed):
    game = bios.new_game(name, PLAYERS, seed, bots="random")
    game.step("game")
    return game


def decisions_in(game):
    asks = (node.ask for node in session_of(game).line)
    return sum(1 for ask in asks if ask and ask.seat and len(ask.options) > 1)


def with_history(name):
    return sum(decisions_in(recorded(name, seed)) for seed in range(1, GAMES[name] + 1))


def simulated(name, decisions):
    """`simulate` plays the same seeds move for move, so it makes as many decisions."""
    bios.simulate(name, GAMES[name], players=PLAYERS, bots="random", progress=False)
    return decisions


def measure():
    plays = {"catanatron": catan, "python-chess": chess}
    try:
        catan(), chess()
    except ModuleNotFoundError as error:
        raise SystemExit(f'{error.name} is missing. Run: pip install -e ".[benchmark]"') from None
    for name in GAMES:
        plays[name, 1] = partial(with_history, name)
        plays[name, SIMULATE_TIMES] = partial(simulated, name, with_history(name))
    simulated("origins", 0)
    # The engines take turns, so that a change in the machine's speed touches them all.
    rates = {key: [] for key in plays}
    for _ in range(ROUNDS):
        for key, play in plays.items():
            seconds, decisions = timed(play)
            rates[key].append(decisions / seconds)
    rate = {key: median(each) for key, each in rates.items()}
    for peer in ("catanatron", "python-chess"):
        yield Figure(f"Random play, {peer}", f"{rate[peer]:,.0f} decisions/s")
    for wanted, how in ((1, "with history"), (SIMULATE_TIMES, "in `simulate`")):
        for name in GAMES:
            times = rate[name, wanted] / rate["catanatron"]
            measured = f"{rate[name, wanted]:,.0f} decisions/s, {times:.2f} times catanatron"
            yield Figure(f"Random play {how}, `{name}`", measured, f"{wanted}.00", times >= wanted)
