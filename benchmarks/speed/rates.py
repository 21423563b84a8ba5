"""Random play, in decisions a CPU second, beside two well-known engines written in Python."""

import random
from functools import partial
from itertools import count, islice
from statistics import median

from figures import PLAYERS, Figure, timed

import bios_notebook as bios
from bios_notebook.core.game import session_of

ROUNDS = 7
# Enough games for about half a second.
GAMES = {"origins": 20, "megafauna": 50, "origins2007": 3}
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


def with_history(name, seeds):
    return sum(decisions_in(recorded(name, seed)) for seed in seeds)


def history_rate(name, seeds):
    return rate_of(with_history, name, seeds)


def simulate(name, seeds):
    bios.simulate(name, len(seeds), seed=seeds[0], players=PLAYERS, bots="random", progress=False)


def simulate_rate(name, seeds):
    """`simulate` plays a seed move for move as a game does, so its decisions are counted there."""
    seconds, _ = timed(simulate, name, seeds)
    return with_history(name, seeds) / seconds


def rate_of(play, *arguments):
    seconds, decisions = timed(play, *arguments)
    return decisions / seconds


def on_new_seeds(rate, name, seeds):
    """No game is timed twice, since the rules' caches would flatter its second playing."""
    return rate(name, list(islice(seeds, GAMES[name])))


def measure():
    try:
        catan(), chess()
    except ModuleNotFoundError as error:
        raise SystemExit(f'{error.name} is missing. Run: pip install -e ".[benchmark]"') from None
    plays = {"catanatron": partial(rate_of, catan), "python-chess": partial(rate_of, chess)}
    for name in GAMES:
        simulate(name, [0])
        seeds = count(1)
        plays[name, 1] = partial(on_new_seeds, history_rate, name, seeds)
        plays[name, SIMULATE_TIMES] = partial(on_new_seeds, simulate_rate, name, seeds)
    # The engines take turns, so that a change in the machine's speed touches them all.
    rates = {key: [] for key in plays}
    for _ in range(ROUNDS):
        for key, play in plays.items():
            rates[key].append(play())
    rate = {key: median(each) for key, each in rates.items()}
    for peer in ("catanatron", "python-chess"):
        yield Figure(f"Random play, {peer}", f"{rate[peer]:,.0f} decisions/s")
    for wanted, how in ((1, "with history"), (SIMULATE_TIMES, "in `simulate`")):
        for name in GAMES:
            times = rate[name, wanted] / rate["catanatron"]
            measured = f"{rate[name, wanted]:,.0f} decisions/s, {times:.2f} times catanatron"
            yield Figure(f"Random play {how}, `{name}`", measured, f"{wanted}.00", times >= wanted)
