"""One of each kind of object that users are handed, under its name in docs/api.md."""

from collections.abc import Mapping, Sequence
from functools import cache

import bios_notebook as bios
from bios_notebook.core.owned.shelf import Attachment
from bios_notebook.teaching.doctor import Checkup, Finding


def attributes(thing):
    """Without those that any container of its kind has."""
    kinds = [kind for kind in (Mapping, Sequence) if isinstance(thing, kind)]
    names = set(dir(thing)).difference(*map(dir, kinds))
    return {name for name in names if not name.startswith("_")}


def playing():
    questions, calls = [], []

    def bot(question):
        questions.append(question)
        return question.advice()

    def noting(call):
        calls.append(call)
        return call.original()

    rule = bios.house_rule("origins", "D2 chaos", noting)
    ended = bios.new_game("origins", 2, seed=7, bots=bot, house_rules=[rule], turn_cap=12)
    ended.step("game")
    game = bios.new_game("origins", 2, seed=7)
    refusal = game.decision.refusals[0]
    yield "Decision", game.decision
    yield "Option", game.decision.options[0]
    yield "Refusal", refusal
    yield "Reason", refusal.reasons[0]
    yield "Step", game.log[0]
    yield "Result", ended.result
    yield "Viewpoint", game.seen_by(None)
    yield "Variant", bios.variants("origins")["advanced"]
    yield "A bot's question", questions[0]
    yield "House rule", rule
    yield "A house rule's call", calls[0]


def exploring():
    game = bios.new_game("origins", 2, seed=7)
    advice = game.advice(playouts=1)
    game.choose("specialize")
    for option in game.decision.options[:2]:
        game.choose(option)
        game.undo()
    compared = game.branches[0].compare(game.branches[1], ends=True)
    cases = {"short": {"turn_cap": 1}, "long": {"turn_cap": 2}}
    study = bios.compare("origins", cases, games=1, workers=1, progress=False)
    yield "Estimates", advice
    yield "Estimate", advice[0]
    yield "Branch", game.branches[0]
    yield "Two branches compared", compared
    yield "Difference", compared.differences[0]
    yield "Named number", bios.numbers("origins")["migrants"]
    yield "Simulation", study["short"]
    yield "Comparison", study


def learning():
    book, drill = bios.rulebook("origins"), bios.drill("origins", "H1a", seed=1)
    yield "Guide", book
    yield "Section", book["D2"]
    yield "Ruling", next(ruling for section in book.values() for ruling in section.rulings)
    yield "Search hit", book.search("chaos")[0]
    yield "Attachment", Attachment("rules.pdf", 1, 1, ())
    yield "Scenario", next(iter(bios.scenarios("origins").values()))
    yield "Lesson or drill", drill
    yield "A lesson's question", drill.question
    yield "Verdict", drill.check()
    yield "Progress", bios.progress("origins")
    yield "Installation check", Checkup(())
    yield "Finding", Finding("Python")


@cache
def objects():
    return dict([*playing(), *exploring(), *learning()])
