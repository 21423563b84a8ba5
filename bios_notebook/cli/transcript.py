"""A game between bots, told as text while it is played."""

from collections.abc import Iterator

from ..core.game import Game, session_of
from ..core.sentences import listed
from ..core.steps import outlined
from ..core.views import players_view


def transcript(game: Game) -> Iterator[str]:
    """Lines of text: each step under its cause, beside its section."""
    session = session_of(game)
    ruleset, setup = session.engine.ruleset, session.engine.setup
    seats = listed([f"{seat} ({setup.bots[seat]})" for seat in setup.seats])
    rules = listed(setup.variants) if setup.variants else "basic game"
    yield f"{ruleset.title}, {rules}, seed {setup.seed}: {seats}."
    if setup.house_rules:
        yield f"House rules: {'; '.join(each.name for each in setup.house_rules)}."
    yield "Brackets give the rulebook section. An indented step follows from the one above it."
    view, shown = players_view(session), 0
    if ruleset.has_secrets and view.whole:
        yield "Every hidden card is shown, though each bot sees only its own."
    while shown < len(session.line) or not game.is_over:
        game.step("phase")
        for node in session.line[shown:]:
            if node.start and node.opens_turn:
                yield ""
                yield f"== Turn {node.turn}: {node.start.seat} ==" if node.turn else "== Setup =="
            yield from (outlined(view.step(step)) for step in node.steps)
        shown = len(session.line)
    yield ""
    yield repr(game.result)
