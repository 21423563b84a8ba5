"""What the page needs to ask a real table for a draw, and for a card that the set lacks."""

import re
from typing import Any

from ..core.card_files import Cells, Column, Row, Sheet
from ..core.drawing.scene import Scene
from ..core.errors import BiosError
from ..core.refereeing import kept_cards
from ..core.refereeing.referee import Deck
from ..core.refereeing.substitutes import cards_of
from ..core.ruleset import Json
from ..core.session import Session
from ..core.views import View
from .moments import busiest_panel

_FACES = frozenset("123456")
# What an outcome that is no card may stand for on the map.
_PLACES = ("hex", "spot")
_TITLES = ("name", "number", "note")
# A column with more different words than this holds titles, and not a notation.
_MOST_WORDS = 60


def _says(sheet: Sheet[Any], row: Cells, deck_columns: tuple[str, ...]) -> str:
    """Enough of a card to compare with the one in hand."""
    columns = (c for c in sheet.by_name if c not in (*_TITLES, *deck_columns))
    facts = ((column, row[column]) for column in columns if row.get(column, "no") != "no")
    return " · ".join(column if text == "yes" else f"{column}: {text}" for column, text in facts)


def _is_secret(view: View) -> bool:
    return bool(view.ask and view.ask.knowers is not None and not view.whole)


def dressed(moment: Json, view: View, scene: Scene) -> Json:
    """The moment, with how to ask for the draw if one is waiting."""
    ask, question, engine = view.ask, moment["question"], view.session.engine
    if not (ask and question) or ask.seat:
        return moment
    cards = cards_of(engine.kit.contents) if engine.ruleset.deck_columns else {}
    die = _FACES.issuperset(option.name for option in ask.options)
    secret = _is_secret(view)

    def more(name: str) -> Json:
        if ask.from_deck and name in cards:
            sheet, row = cards[name]
            says = _says(sheet, row, engine.ruleset.deck_columns)
            # A number that we made up would match the wrong real card.
            real = "number" in Row(sheet, row).sources
            return {"number": row.get("number") if real else None, "says": says}
        places = () if die or secret else scene.found(f"{kind}:{name}" for kind in _PLACES)
        return {"thing": next(iter(places), "")}

    options = [option | more(option["name"]) for option in question["options"]]
    if ask.from_deck:
        options.sort(key=lambda option: option["name"].casefold())
        # While cards are dealt, the place where the last one went stays in view.
        moment["focus"] = busiest_panel(scene, scene.found(view.last_step.things)) or scene.focus
    question |= {"options": options, "draw": {"die": die, "deck": ask.from_deck, "secret": secret}}
    if secret and question["before"]:
        question["before"] = "a secret card"
    return moment


def _field(session: Session, deck: Deck, sheet: Sheet[Any], column: Column) -> Json:
    """A column, with the words of the notation that other cards use in it."""
    # Numbered columns, such as two events, are written alike.
    alike = [name for name in sheet.by_name if name.rstrip("12") == column.name.rstrip("12")]
    rows = session.engine.kit.contents.rows(sheet).values()
    cells = (re.sub(r"\(.*?\)", "", row.get(name, "")) for row in rows for name in alike)
    pieces = (piece.strip() for cell in cells for piece in re.split(r" \+ |[/;]", cell))
    words = {re.sub(r"\d+", "N", piece): piece for piece in pieces if piece}
    choices = deck.marks(sheet).get(column.name) or column.choices
    listed = not choices and column.name not in _TITLES and 1 < len(words) <= _MOST_WORDS
    return {**vars(column), "choices": choices, "words": sorted(words.values()) if listed else []}


def card_form(session: Session, name: str) -> Json:
    """A form for each kind of card in the deck, with the likeliest first."""
    deck = Deck(session)
    likeliest = deck.sheet_for(name, {})
    return {
        "known": deck.version_of(name) is not None,
        "folder": str(kept_cards.folder(session.engine.ruleset)),
        "sheets": [
            {
                "name": sheet.name,
                "noun": sheet.noun,
                "columns": [_field(session, deck, sheet, column) for column in sheet.columns],
                "cells": deck.presets(sheet, name),
            }
            for sheet in sorted(deck.sheets, key=lambda each: each is not likeliest)
        ],
    }


def _filled(session: Session, form: Json, stamp: int) -> tuple[Deck, Sheet[Any]]:
    if form["stamp"] != stamp:
        raise BiosError("The game has moved since this form was opened. Close it, and look again.")
    return Deck(session), session.engine.ruleset.catalogue.sheets[form["sheet"]]


def vet(session: Session, form: Json, stamp: int) -> list[Json]:
    deck, sheet = _filled(session, form, stamp)
    return [fault._asdict() for fault in deck.faults(sheet, form["cells"])]


def enter(view: View, form: Json, stamp: int) -> str:
    deck, sheet = _filled(view.session, form, stamp)
    return deck.enter(sheet, form["cells"], form["keep"], discreet=_is_secret(view))
