"""The record of all that releases have offered. `python -m tests.offered.ledger` adds to it."""

import json
import sys
import textwrap

from tests.fuzz.samples import FROZEN
from tests.offered.today import PARTS, offered

_WIDTH = 100


def _path(part):
    return FROZEN / "offered" / f"{part}.json"


def recorded(part):
    return json.loads(_path(part).read_bytes()) if _path(part).exists() else {}


def as_recorded(today):
    """A range is recorded by its ends."""
    return json.loads(json.dumps(today, default=lambda span: [span[0], span[-1]]))


def lacking(old, new, place=""):
    """Where `new` does not have all that `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, each in old.items():
            inner = f"{place} > {key}".removeprefix(" > ")
            yield from lacking(each, new[key], inner) if key in new else [inner]
    elif isinstance(old, list) and isinstance(new, list | tuple | range):
        yield from (f"{place} > {each}" for each in old if each not in new)
    elif old != new:
        yield f"{place}: {old!r}, and not {new!r}"


def _text(data, indent=""):
    """A line for each function, target or table, so that an addition is a small diff."""
    inner, flat = indent + " ", json.dumps(data, ensure_ascii=False)
    if isinstance(data, list) and len(flat) > _WIDTH:
        # Spaces within a name are hidden from the wrapping.
        items = ", ".join(json.dumps(each, ensure_ascii=False).replace(" ", "\0") for each in data)
        lines = textwrap.wrap(items, _WIDTH, break_on_hyphens=False, break_long_words=False)
        body = "".join(f"{inner}{line}\n" for line in lines).replace("\0", " ")
        return f"[\n{body}{indent}]"
    if isinstance(data, dict) and any(isinstance(each, dict | list) for each in data.values()):
        rows = (f"{inner}{json.dumps(key)}: {_text(each, inner)}" for key, each in data.items())
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    return flat


def main():
    today = {part: offered(part) for part in PARTS}
    if lost := [f"{p}: {each}" for p in PARTS for each in lacking(recorded(p), today[p])]:
        sys.exit("\n".join(["These were offered, and must stay:", *lost]))
    for part in PARTS:
        _path(part).write_text(_text(as_recorded(today[part])) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
