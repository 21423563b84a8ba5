"""Good games for the fuzzers to damage."""

from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.widgets.text import text_board

FROZEN = Path(__file__).parents[1] / "frozen"
GAMES = ("origins", "megafauna", "origins2007")
_VARIANTS = {"origins": ["advanced"], "megafauna": ["tooth-and-claw"]}


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def played(game, answers):
    roll = Random(1)
    for _ in range(answers):
        if not game.decision:
            game.step("game")
        if game.decision:
            game.choose(roll.choice(game.decision.options))
    return game


def with_a_branch(game):
    game.comment = "Caf\u00e9 or cave?"
    game.undo()
    game.choose(game.decision.options[-1])
    return played(game, 1)


def ended_megafauna():
    """A short finished game, which either game of Origins can go on from."""
    position = {"turn": 15, "phase": "burial"}
    game = bios.new_game("megafauna", 2, 1, variants=["long-game"], position=position)
    return played(game, 20)


@cache
def sample(name):
    """A game of that name with a house rule, or with "campaign " before it, a campaign."""
    if name.startswith("campaign "):
        return played(bios.carry_over(ended_megafauna(), name.split()[1]), 8)
    number = next(iter(bios.numbers(name).values()))
    rules = {number.name: number.most}
    game = bios.new_game(name, 2, 7, variants=_VARIANTS.get(name), house_rules=rules)
    return with_a_branch(played(game, 24))


def use(game):
    """What opens must also show, play on and be stored."""
    text_board(session_of(game))
    played(game, 4)
    repr(game.log), game.differs, game.position(), game.code()
