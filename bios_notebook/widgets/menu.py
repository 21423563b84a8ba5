"""Where another game comes from: the form, a file, a code or a worked example."""

import re
from copy import copy
from typing import Any

from ..core import codes, saves
from ..core.engine import Engine
from ..core.errors import BiosError, IllegalChoice, unknown
from ..core.game import session_of
from ..core.guide import as_html, plain
from ..core.ruleset import Json, Ruleset, Setup
from ..core.session import Session
from ..core.setups import new_setup
from ..games import find


class Menu:
    """Puts another game behind a session, so that code and every view follow it.

    The game that was left is kept, and a look at any number of examples does not displace it.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._left: Session | None = None
        self._example: Json | None = None

    @property
    def _ruleset(self) -> Ruleset[Any, Any]:
        return self._session.engine.ruleset

    def offers(self) -> Json:
        ruleset = self._ruleset
        variants = ruleset.variants.values()
        return {
            "players": sorted({*ruleset.players, *(n for each in variants for n in each.players)}),
            "bots": list(ruleset.bots),
            "variants": [
                {key: getattr(each, key) for key in ("name", "title", "summary", "rule", "players")}
                for each in variants
            ],
            "scenarios": [
                {"name": s.name, "title": s.title, "rules": s.rules, "text": plain(s.text)}
                for s in ruleset.scenarios()
            ],
        }

    def status(self) -> Json:
        return {"example": self._example, "restorable": self._left is not None}

    @property
    def own_game(self) -> Session:
        """The player's game, even while an example is on the table."""
        return self._left if self._example and self._left else self._session

    def _replace(self, other: Session, example: Json | None = None) -> None:
        if not (self._example and self._left):
            self._left = copy(self._session)
        self._example = example
        self._session.become(other)

    def setup(self, form: Json) -> Setup:
        typed = str(form["seed"]).strip()
        try:
            seed = int(typed) if typed else None
        except ValueError:
            fix = "Leave it empty for any seed."
            raise BiosError(f"The seed must be a whole number, not {typed!r}. {fix}") from None
        try:
            return new_setup(self._ruleset, len(form["bots"]), seed, form["variants"], form["bots"])
        except IllegalChoice as error:
            raise IllegalChoice(self._as_on_the_form(str(error)), error.rule) from None

    def _as_on_the_form(self, refusal: str) -> str:
        """A refusal names variants as Python does, and the form shows their titles."""
        refusal = re.sub(r"use variants=\[('[^']*')\]", r"tick \1", refusal)
        for name, variant in self._ruleset.variants.items():
            refusal = refusal.replace(repr(name), f'"{variant.title}"')
        return refusal

    def start(self, form: Json) -> str:
        engine = Engine(self._ruleset, self.setup(form))
        self._replace(Session(engine, engine.begin(None, self._ruleset.unboxed(engine.kit))))
        return f"A new game, with seed {engine.setup.seed}."

    def _open(self, other: Session) -> str:
        self._replace(other)
        older = " Some of its turns were played under older rules, and are read-only."
        return "The game is loaded." + (older if other.differs else "")

    def load(self, file: tuple[str, str]) -> str:
        name, text = file
        return self._open(saves.loads(text, find, name))

    def resume(self, code: str) -> str:
        return self._open(codes.decode(code, find))

    def example(self, name: str) -> str:
        scenarios = {each.name: each for each in self._ruleset.scenarios()}
        if name not in scenarios:
            raise unknown("example", name, scenarios)
        scenario = scenarios[name]
        erratum = f"\n\n**The book's slip.** {scenario.erratum}" if scenario.erratum else ""
        about = {"title": scenario.title, "html": as_html(scenario.text + erratum)}
        self._replace(session_of(scenario.game()), about)
        return ""

    def restore(self, _value: object = None) -> str:
        if not self._left:
            raise BiosError("No other game has been on this table.")
        left, self._left = self._left, None
        if not self._example:
            self._left = copy(self._session)
        self._example = None
        self._session.become(left)
        return "This is the game that you left."
