"""Position files: short JSON that states only what differs from setup."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..editing.edits import editing_of
from ..engine import Engine, phase_so_far
from ..errors import BiosError
from ..files import PathLike, decoded, parsed, read_bytes
from ..playout import play_out
from ..ruleset import Json
from ..session import Session
from . import positions
from .differences import difference, merged
from .replay import answers_in

_SETUPS_TRIED = 20
_WIDTH = 100


def _setups(engine: Engine) -> Iterator[Any]:
    """Many ways that setup can go. A file states all that varies, so it needs no seed."""
    bots = list(engine.ruleset.bots)
    for seed in range(_SETUPS_TRIED):
        seated = dict.fromkeys(engine.setup.seats, bots[seed % len(bots)])
        setup = replace(engine.setup, seed=seed, bots=seated, turn_cap=0)
        yield play_out(Engine(engine.ruleset, setup, engine.kit))


def _in_order_of(whole: Json, part: Json) -> Json:
    return {
        key: _in_order_of(value, part[key]) if isinstance(value, dict) else value
        for key, value in whole.items()
        if key in part
    }


def _least(engine: Engine, state: Any) -> Json:
    ruleset, kit, editing = engine.ruleset, engine.kit, editing_of(engine.ruleset)
    whole, bases = ruleset.describe(kit, state), list(_setups(engine))
    stated: Json = {key: whole[key] for key in ("phase", "seat")}
    for base in bases:
        stated = merged(stated, difference(ruleset.describe(kit, base), whole))
    # What is unstated may follow from the rest rather than from setup, and must then be said.
    while True:
        grown = stated
        for base in bases:
            try:
                built = ruleset.draft(kit, grown, base)
            except BiosError:
                return whole
            grown = merged(grown, difference(ruleset.describe(kit, built), whole))
        if grown == stated:
            return editing.shortened(kit, _in_order_of(whole, stated))
        stated = grown


def _laid_out(value: object, indent: str = "", lead: int = 0) -> str:
    """JSON with each object or list on one line wherever it fits."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or (indent and len(indent + flat) + lead < _WIDTH):
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        keys = (f"{json.dumps(key, ensure_ascii=False)}: " for key in value)
        lines = [k + _laid_out(v, inner, len(k)) for k, v in zip(keys, value.values(), strict=True)]
    else:
        lines = [_laid_out(each, inner) for each in value]
    body = ",\n".join(inner + line for line in lines)
    return f"{flat[0]}\n{body}\n{indent}{flat[-1]}"


def text_of(engine: Engine, state: Any, since: Sequence[str] = ()) -> str:
    """The file for the start of a phase, and the answers given `since`."""
    header = {key: value for key, value in positions.header(engine.setup).items() if value}
    stated = _least(engine, state) if state.turn else {"turn": 0, "phase": state.phase}
    return _laid_out(header | stated | ({"since": list(since)} if since else {})) + "\n"


def dumps(session: Session) -> str:
    """The file for the moment at the cursor. Between decisions, it opens at the next."""
    phase = phase_so_far(session.node)
    since = [answer.name for answer in answers_in(phase) if not phase[0].kept]
    return text_of(session.engine, phase[0].start, since)


def is_position(data: Json) -> bool:
    return "turns" not in data and not data.keys().isdisjoint(("game", "players", "phase"))


def read(path: PathLike) -> Json:
    data = parsed(decoded(read_bytes(path)), str(path))
    if "turns" in data:
        raise BiosError(f"{path} is a saved game, not a position. Open it with bios.load(path).")
    return data
