"""Two games that differ in a hidden card, played side by side before one seat's eyes."""

from dataclasses import replace

import bios_notebook as bios
from bios_notebook.core.engine import Engine
from bios_notebook.core.game import Game, session_of
from bios_notebook.core.session import Session
from bios_notebook.core.steps import outlined
from bios_notebook.core.views import seats_view
from bios_notebook.widgets.overlay import SHELVES
from bios_notebook.widgets.table import Table
from tests.widgets.test_table import View as Page

TRAITS = ("box", "ground", "moment", "story", "section", "notice", "lesson", "resume", *SHELVES)
MOST_PREVIEWED = 12


def seated(engine, state, viewer):
    """A game from `state`, in which `viewer` is the only person."""
    bots = {seat: "random" for seat in engine.setup.seats if seat != viewer}
    own = Engine(engine.ruleset, replace(engine.setup, bots=bots), engine.kit)
    return Game(Session(own, own.begin(None, state)))


def from_python(game, viewer):
    session, decision = session_of(game), game.decision
    seen = {
        "state": seats_view(session_of(game), viewer).state,
        "log": [(outlined(step), step.seat, dict(step.facts), step.things) for step in game.log],
        "repr": repr(game),
        "decision": repr(decision),
        "refusals": decision and [repr(each) for each in decision.refusals],
    }
    if decision and decision.seat == viewer:
        seen["previews"] = [repr(game.preview(o)) for o in decision.options[:MOST_PREVIEWED]]
        seen["bots"] = [session.advice(session.node, bot) for bot in session.engine.ruleset.bots]
    return seen


def synced(page):
    state = page.table._overlay.get_state()
    return {trait: state[trait] for trait in TRAITS}


def on_the_page(page):
    """The widget's state, what it answers when asked, and what a notebook keeps of it."""
    replies = {question: page.request("ask", question) for question in page.box["questions"]}
    assert not [reply for reply in replies.values() if "error" in reply]
    return {**synced(page), **replies, "text": page.request("text"), "repr": repr(page.table)}


def compare(games, viewer, swapped, still_hidden, dice, moves, tables=False):
    """Give both games the same random answers, and require that `viewer` sees no difference.

    `swapped` are the two cards that changed places. This stops once play has moved either, which
    `still_hidden` tells from a whole state. It returns the number of moments compared.
    """
    sessions = [session_of(game) for game in games]
    pages = [Page(Table(game, menu=False)) for game in games] if tables else []
    compared = 0
    while compared < moves and all(still_hidden(each.state) for each in sessions):
        for seen, others in (
            [from_python(game, viewer) for game in games],
            [on_the_page(page) for page in pages] or ({}, {}),
        ):
            for name in seen:
                assert seen[name] == others[name], f"{name} tells {viewer} about {swapped}"
        compared += 1
        if not sessions[0].ask:
            break
        common = [o.name for o in sessions[0].ask.options if o in sessions[1].ask.options]
        if not common:
            break
        answer = dice.choice(common)
        for session in sessions:
            session.choose(answer)
    for page in pages:
        page.table.close()
    return compared


def page_of(game, **more):
    return Page(bios.table(game, **more))
