"""Refereeing a real table: drawing for it, and taking in a card that the set lacks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from .. import chance
from ..card_files import YOURS, Cells, Fault, Sheet, folded, tidied
from ..components.contents import Contents
from ..decisions import Ask
from ..engine import Engine
from ..errors import BiosError, suggest
from ..sentences import listed
from ..session import Session
from ..stored.replay import Replayer
from . import kept_cards
from .substitutes import Substitution, cards_of, spares
from .transplants import is_stated, transplanted


def _waiting_draw(session: Session) -> Ask:
    ask = session.ask
    if session.engine.setup.chance != "ask":
        raise BiosError('This game draws by itself. To name the draws, start it with chance="ask".')
    if not ask or ask.seat:
        now = f"The question now is: {ask.prompt}" if ask else "Nobody is asked here."
        raise BiosError(f"Nothing is being drawn or rolled. {now}")
    return ask


def draw_for_me(session: Session) -> str:
    drawn = chance.outcome(session.engine.setup.seed, _waiting_draw(session))
    session.choose(drawn)
    return drawn.name


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


class Deck:
    """The deck whose top card a refereed game is waiting to be told."""

    def __init__(self, session: Session) -> None:
        self._session, self._ask = session, _waiting_draw(session)
        if not self._ask.from_deck:
            raise BiosError(f"No card is coming off a deck. The question is: {self._ask.prompt}")
        self._contents: Contents = session.engine.kit.contents
        self._cards = cards_of(self._contents)
        self._left = [option.name for option in self._ask.options]
        # The last few cards may all be of one kind or colour, where the whole deck is not.
        asks = (node.ask for node in session.node.ancestry() if node.ask)
        draws = [ask for ask in asks if ask.from_deck and ask.topic == self._ask.topic]
        self._whole = [self._cards[n] for n in {o.name for ask in draws for o in ask.options}]

    @property
    def sheets(self) -> list[Sheet[Any]]:
        """The kinds of card in it."""
        held = {sheet for sheet, _ in self._whole}
        return [sheet for sheet in self._contents.catalogue.cards if sheet in held]

    def marks(self, sheet: Sheet[Any]) -> dict[str, list[str]]:
        """For each column that tells decks apart, what the cards of this one have there."""
        columns = (c for c in self._session.engine.ruleset.deck_columns if c in sheet.by_name)
        return {c: sorted({row[c] for _, row in self._whole if c in row}) for c in columns}

    def _spelled(self, name: object) -> str:
        typed = tidied(name)
        return next((each for each in self._cards if folded(each) == folded(typed)), typed)

    def version_of(self, name: object) -> tuple[Sheet[Any], Cells] | None:
        """The card of that name, if it is among those left."""
        return self._cards[own] if (own := self._spelled(name)) in self._left else None

    def presets(self, sheet: Sheet[Any], name: object) -> dict[str, str]:
        """What is known before the card is typed in: its deck, or all of our version of it."""
        known = {column: each[0] for column, each in self.marks(sheet).items() if len(each) == 1}
        if (ours := self.version_of(name)) and ours[0] is sheet:
            known = {column: text for column, text in ours[1].items() if column in sheet.by_name}
        return known | {"name": self._spelled(name)}

    def sheet_for(self, name: object, cells: Mapping[str, object]) -> Sheet[Any]:
        """The kind of card that has the most of these columns."""
        ours = (self.version_of(name) or (None,))[0]
        return max(self.sheets, key=lambda s: (len(s.by_name.keys() & cells), s is ours))

    @cached_property
    def _seen(self) -> set[str]:
        """Whatever this line of play has named, which must therefore stay as it is."""
        nodes, describe = (
            list(self._session.node.ancestry()),
            Replayer(self._session.engine).describe,
        )
        stated = [describe(node.start) for node in nodes if node.start and is_stated(node)]
        drawn = (answer.name for node in nodes for answer in node.given if not answer.seat)
        return {*_texts(stated), *drawn}

    def _substitution(self, sheet: Sheet[Any], cells: Mapping[str, object]) -> Substitution:
        row = sheet.tidy(cells) | {"name": self._spelled(cells.get("name")), "source": YOURS}
        tips = (self._session.line[-1], *self._session.other_tips)
        tried = {node.answer.name for tip in tips for node in tip.ancestry() if node.answer}
        # Some cards are known to the rules by name.
        needed = {*self._seen, *_texts(self._contents.tables)}
        unseen = spares(self._contents, (n for n in self._left if n not in needed), sheet)
        return Substitution(sheet, row, self._left, sorted(unseen, key=tried.__contains__))

    def faults(self, sheet: Sheet[Any], cells: Mapping[str, object]) -> list[Fault]:
        """Everything that keeps this card out of the game."""
        found = [
            Fault(column, f"There is no such column. {suggest(column, sheet.by_name)}")
            for column in cells
            if column not in sheet.by_name
        ]
        found += sheet.check(cells)
        change = self._substitution(sheet, cells)
        if change.name in self._cards and change.name in self._seen:
            fix = "To correct it, undo back to where it was first drawn."
            found.append(Fault("name", f"{change.name!r} has already been in this game. {fix}"))
        for column, allowed in self.marks(sheet).items():
            said = change.row.get(column, "")
            if folded(said) not in map(folded, allowed) and column not in dict(found):
                told = f"A card from this deck has {listed(allowed, 'or')} here."
                found.append(Fault(column, told))
        if found:
            return found
        contents, components = self._contents, self._session.engine.setup.components
        after = Contents(contents.catalogue, contents.folder, change.applied(contents, components))
        return [
            Fault(each.column, each.text) if each.name == change.name else Fault("", str(each))
            for each in after.mistakes()
        ]

    def enter(
        self, sheet: Sheet[Any], cells: Mapping[str, object], keep: bool, discreet: bool = False
    ) -> str:
        """Play on with this card as the one drawn. Unless `discreet`, say what became of it."""
        session, contents = self._session, self._contents
        if faults := self.faults(sheet, cells):
            lines = [f"{column}: {text}" if column else text for column, text in faults]
            raise BiosError("\n".join([f"This {sheet.noun} cannot be entered.", *lines]))
        old, change = session.engine, self._substitution(sheet, cells)
        setup = replace(old.setup, components=change.applied(contents, old.setup.components))
        leaver = change.leaver(contents)
        moved = transplanted(session, Engine(old.ruleset, setup), {change.name, leaver})
        if not (moved and moved.ask and moved.ask.from_deck and moved.ask.find(change.name)):
            raise BiosError(
                f"With {change.name!r} in this deck, the game so far would have gone differently. "
                "Check its name, or undo back to where a wrong card was named."
            )
        moved.choose(change.name)
        session.become(moved)
        told = f'Your card "{change.name}" takes the place of our stand-in "{leaver}".'
        if discreet:
            told = "Your card is in the game."
        elif leaver == change.name:
            told = f'Your card "{change.name}" replaces the version that was in the deck.'
        elif not leaver:
            told = f'Your card "{change.name}" makes the deck one larger, as no stand-in was left.'
        return f"{told} {self._kept(change)}" if keep else told

    def _kept(self, change: Substitution) -> str:
        try:
            kept_cards.keep(self._session.engine.ruleset, self._contents, change)
        except BiosError as error:
            return f"It is in this game and its saves, but could not be kept for others. {error}"
        return "It is kept for next time."
