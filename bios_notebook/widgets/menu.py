"""Where another game comes from: the form, a file, a code or a worked example."""

import re
from copy import copy
from dataclasses import asdict
from typing import Any

from ..core.campaigns import Way, sequel
from ..core.engine import Engine
from ..core.errors import BiosError, IllegalChoice, unknown
from ..core.game import session_of
from ..core.guide import as_html, plain
from ..core.house_rules import numbers_of
from ..core.refereeing import kept_cards
from ..core.ruleset import Json, Ruleset, Setup
from ..core.session import Session
from ..core.setups import new_setup
from ..core.stored import codes, saves
from ..games import CAMPAIGNS, NAMES, campaign_from, find

_DEALS_TRIED = 300


def _form_for(ruleset: Ruleset[Any, Any]) -> Json:
    """What can be chosen for a new game. The `usual` numbers of players need no variant."""
    variants = ruleset.variants.values()
    return {
        "name": ruleset.name,
        "title": ruleset.title,
        "blurb": ruleset.blurb,
        "usual": ruleset.players,
        "players": sorted({*ruleset.players, *(n for each in variants for n in each.players)}),
        "bots": list(ruleset.bot_names),
        # The search bot is stronger, but keeps a newcomer waiting.
        "rival": list(ruleset.bots)[-1],
        "colours": ruleset.seat_names,
        "kept": kept_cards.exist(ruleset),
        "numbers": [asdict(each) for each in numbers_of(ruleset).values()],
        "variants": [
            {key: getattr(each, key) for key in ("name", "title", "summary", "rule", "players")}
            for each in variants
        ],
    }


def _as_on_the_form(refusal: str, ruleset: Ruleset[Any, Any]) -> str:
    """A refusal names variants as Python does, and the form shows their titles."""
    refusal = re.sub(r"use variants=\[('[^']*')\]", r"tick \1", refusal)
    for name, variant in ruleset.variants.items():
        refusal = refusal.replace(repr(name), f'"{variant.title}"')
    return refusal


def _seated(ruleset: Ruleset[Any, Any], dealt: Setup, wanted: list[str]) -> list[str]:
    """The colours that are wanted, and where possible the rest as the game would deal them."""
    for seed in range(dealt.seed, dealt.seed + _DEALS_TRIED):
        seats = ruleset.seats(len(wanted), seed, dealt.variants)
        if all(colour in ("", seat) for colour, seat in zip(wanted, seats, strict=True)):
            return list(seats)
    spare = (c for c in dict.fromkeys([*dealt.seats, *ruleset.seat_names]) if c not in wanted)
    return [colour or next(spare) for colour in wanted]


class Menu:
    """Puts another game behind a session, so that code and every view follow it.

    The game that was left is kept, and a look at any number of examples does not displace it.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._left: Session | None = None
        self._example: Json | None = None
        self._converted: object = None

    @property
    def _ruleset(self) -> Ruleset[Any, Any]:
        return self._session.engine.ruleset

    def offers(self) -> Json:
        return {
            "game": _form_for(self._ruleset),
            "scenarios": [
                {"name": s.name, "title": s.title, "rules": s.rules, "text": plain(s.text)}
                for s in self._ruleset.scenarios()
            ],
        }

    def _named(self, game: str | None) -> Ruleset[Any, Any]:
        return self._ruleset if game in (None, self._ruleset.name) else find(game)

    def games(self) -> list[Json]:
        """Every game's form. This loads them all, so it waits until somebody asks."""
        return [_form_for(self._named(n)) for n in dict.fromkeys([*NAMES, self._ruleset.name])]

    def status(self) -> Json:
        earlier = self._session.earlier
        return {
            "example": self._example,
            "restorable": self._left is not None,
            "sequel": self._ruleset.name in CAMPAIGNS and self._session.is_over,
            "converting": self._session.line[-1] is self._converted,
            "earlier": earlier and earlier.engine.ruleset.title,
        }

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
        ruleset, typed = self._named(form.get("game")), str(form["seed"]).strip()
        try:
            seed = int(typed) if typed else None
        except ValueError:
            fix = "Leave it empty for any seed."
            raise BiosError(f"The seed must be a whole number, not {typed!r}. {fix}") from None
        try:
            bots, own = form["bots"], form.get("components")
            own = kept_cards.added_to(ruleset, own) if form.get("kept") else own
            rest = (form["variants"], bots, form.get("chance", "seed"))
            more: Json = {"components": own, "house_rules": form.get("numbers")}
            dealt = new_setup(ruleset, len(bots), seed, *rest, **more)
            if not any(wanted := form.get("colours", ())):
                return dealt
            return new_setup(ruleset, _seated(ruleset, dealt, wanted), dealt.seed, *rest, **more)
        except IllegalChoice as error:
            raise IllegalChoice(_as_on_the_form(str(error), ruleset), error.rule) from None

    def start(self, form: Json) -> str:
        ruleset = self._named(form.get("game"))
        engine = Engine(ruleset, self.setup(form))
        self._replace(Session.begun(engine))
        if engine.setup.chance == "ask":
            return "Set up your box as the kit asks, and tell it each card, roll and move."
        return f"A new game, with seed {engine.setup.seed}."

    def _open(self, other: Session) -> str:
        self._replace(other)
        older = " Some of its turns were played under older rules, and are read-only."
        return "The game is loaded." + (older if other.differs else "")

    @property
    def _house_rules(self) -> object:
        """A stored game can borrow the functions of the one on the table."""
        return self._session.engine.setup.house_rules

    def load(self, file: tuple[str, str]) -> str:
        name, text = file
        return self._open(saves.loads(text, find, name, self._house_rules))

    def resume(self, code: str) -> str:
        return self._open(codes.decode(code, find, self._house_rules))

    def _next_engine(self, way: Way) -> Engine:
        campaign = campaign_from(self._ruleset)
        return campaign.next_engine(self._session, way.to, variants=way.variants)

    def ways(self) -> list[Json]:
        """The ways to go on from a finished game, each with any refusal."""
        found = []
        for way in campaign_from(self._ruleset).ways:
            found.append({"title": way.title, "summary": way.summary, "refusal": ""})
            try:
                self._next_engine(way)
            except IllegalChoice as refusal:
                found[-1]["refusal"] = _as_on_the_form(str(refusal), self._ruleset)
        return found

    def carry(self, way: int) -> str:
        later = sequel(self._session, self._next_engine(campaign_from(self._ruleset).ways[way]))
        later.seek(1)
        self._converted = later.line[-1]
        before, after = self._session.engine.setup.seats, later.engine.setup.seats
        gone, new = [s for s in before if s not in after], [s for s in after if s not in before]
        changes = "".join(f" {a} plays {b} in this game." for a, b in zip(gone, new, strict=False))
        self._replace(later)
        return f"The planet is carried over.{changes} Step on to watch each rule of the new setup."

    def earlier(self, _value: object = None) -> str:
        if not (earlier := self._session.earlier):
            raise BiosError("This game goes on from no other.")
        about = "<p>The game that your campaign goes on from.</p>"
        self._replace(earlier.copy(), {"heading": earlier.engine.ruleset.title, "html": about})
        return ""

    def example(self, name: str) -> str:
        ruleset = self._ruleset
        scenarios = {each.name: each for each in (*ruleset.dilemmas(), *ruleset.scenarios())}
        if name not in scenarios:
            raise unknown("example", name, scenarios)
        scenario = scenarios[name]
        erratum = f"\n\n**The book's slip.** {scenario.erratum}" if scenario.erratum else ""
        about = {"title": scenario.title, "html": as_html(scenario.text + erratum)}
        self._replace(session_of(scenario.game()), about)
        return ""

    def position(self, other: Session, news: str, again: bool) -> str:
        """One that is tried `again` takes the place of the last, which is not kept."""
        if again and self._left:
            self._session.become(other)
        else:
            self._replace(other)
        return news

    def restore(self, _value: object = None) -> str:
        if not self._left:
            raise BiosError("No other game has been on this table.")
        left, self._left = self._left, None
        if not self._example:
            self._left = copy(self._session)
        self._example = None
        self._session.become(left)
        return "This is the game that you left."
