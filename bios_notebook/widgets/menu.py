"""Where another game comes from: the form, a file, a code or a worked example."""

from base64 import b64decode
from typing import Any

from ..core import codes, saves
from ..core.engine import Engine
from ..core.errors import BiosError, unknown
from ..core.files import decoded
from ..core.game import session_of
from ..core.ruleset import Json, Ruleset, Setup
from ..core.session import Session
from ..core.setups import new_setup
from ..games import find


def _scenarios(ruleset: Ruleset[Any, Any]) -> list[Any]:
    return list(getattr(ruleset, "scenarios", list)())


def offers(ruleset: Ruleset[Any, Any]) -> Json:
    variants = ruleset.variants.values()
    return {
        "players": sorted({*ruleset.players, *(n for each in variants for n in each.players)}),
        "bots": list(ruleset.bots),
        "variants": [
            {"name": each.name, "title": each.title, "summary": each.summary, "rule": each.rule}
            for each in variants
        ],
        "scenarios": [
            {"name": each.name, "title": each.title, "rules": list(each.rules), "text": each.text}
            for each in _scenarios(ruleset)
        ],
    }


def form_setup(ruleset: Ruleset[Any, Any], form: Json) -> Setup:
    typed = str(form["seed"]).strip()
    try:
        seed = int(typed) if typed else None
    except ValueError:
        message = f"The seed must be a whole number, such as 7, not {typed!r}. Or leave it empty."
        raise BiosError(message) from None
    return new_setup(ruleset, len(form["bots"]), seed, form["variants"], form["bots"])


def from_form(ruleset: Ruleset[Any, Any], form: Json) -> Session:
    engine = Engine(ruleset, form_setup(ruleset, form))
    return Session(engine, engine.begin(None, ruleset.unboxed(engine.kit)))


def from_file(name: str, base64: str) -> Session:
    return saves.loads(decoded(b64decode(base64)), find, name)


def from_code(code: str) -> Session:
    return codes.decode(code, find)


def from_scenario(ruleset: Ruleset[Any, Any], name: str) -> tuple[Session, str]:
    """The example's game, and what to tell its reader."""
    scenarios = {each.name: each for each in _scenarios(ruleset)}
    if name not in scenarios:
        raise unknown("example", name, scenarios)
    return session_of(scenarios[name].game()), f"{scenarios[name].title}. {scenarios[name].text}"
