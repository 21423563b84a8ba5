"""Ways to damage a good file, since random bytes never get far into a parser."""

import json
import re
from collections import defaultdict
from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

import bios_notebook as bios

ODD_TEXTS = ["", " ", "x", "{0}{x}{", "<b>&", "=1+1", "\0", "\u00b2", "\u0663", "-1", "x" * 300]
ODD_NUMBERS = [-1, 0, 1, 2, 3, 5, 7, 24, 99, 10**5, 10**12, 1.5, 2.0, float("nan"), True, False]
JUNK = [None, [], [[]], [None], ["x"], [1], {}, {"x": 1}, [{}], *ODD_TEXTS, *ODD_NUMBERS]
MARKS = [*"\"'{}[](),;:=+->/#.\\ \t\n\r\f\0\ufeff\u201c", '"""', "9" * 5000, "[" * 2000]


def fuzzed(test):
    """Run the test with many `roll`s of seeded dice. Each case plays a game, so they are fewer."""
    cases = settings(max_examples=settings.default.max_examples // 2)
    return cases(given(roll=st.randoms(use_true_random=True))(test))


def copied(data):
    return json.loads(json.dumps(data))


def _slots(data, path=()):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        here = (*path, key if isinstance(key, str) else "")
        yield here, data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key], here)


def _edit(data, roll):
    # By their last keys, so that a rare field is hit as often as one that every turn has.
    kinds = defaultdict(list)
    for path, holder, key in _slots(data):
        kinds[path[-2:]].append((holder, key))
    alike = roll.choice(list(kinds.values()))
    holder, key = roll.choice(alike)
    value, how = holder[key], roll.random()
    others = [h[k] for each in kinds.values() for h, k in each if type(h[k]) is type(value)]
    if how < 0.1:
        del holder[key]
    elif how < 0.2 and isinstance(holder, list):
        holder.append(copied(value))
    elif how < 0.2:
        holder[roll.choice([*ODD_TEXTS, *(path[-1] for path in kinds)])] = holder.pop(key)
    elif how < 0.45:
        holder[key] = copied(roll.choice(JUNK))
    elif isinstance(value, int):
        holder[key] = roll.choice(ODD_NUMBERS)
    else:
        # A value that is right elsewhere passes the schema, and so reaches the rules.
        holder[key] = copied(roll.choice([h[k] for h, k in alike] if how < 0.6 else others))


def damaged_data(data, roll):
    """JSON data with a value or two replaced, moved, repeated or dropped."""
    data = copied(data)
    for _ in range(roll.choice([1, 1, 2])):
        if data:
            _edit(data, roll)
    return data


def damaged_text(text, roll):
    """Text with a few words or marks replaced, repeated or dropped, or its end cut off."""
    pieces = re.findall(r"\w+|\W", text) or [""]
    for _ in range(roll.randint(1, 3)):
        at, span = roll.randrange(len(pieces) + 1), roll.choice([0, 1, 1, 1, 3, 20, len(pieces)])
        source = roll.choice([[""], MARKS, ODD_TEXTS, ["0", "9", "99"], pieces, pieces])
        pieces[at : at + span] = [roll.choice(source)]
    return "".join(pieces)


def damaged_bytes(data, roll):
    """Bytes with a few stretches overwritten or lost, as by a bad disk or a broken download."""
    data = bytearray(data)
    for _ in range(roll.randint(1, 3)):
        at, span = roll.randrange(len(data) + 1), roll.choice([1, 1, 4])
        data[at : at + roll.choice([span, span, span, 0, len(data)])] = roll.randbytes(span)
    return bytes(data)


@contextmanager
def refusal_allowed():
    """The only error is a BiosError, in whole sentences and with no Python showing through."""
    try:
        yield
    except bios.BiosError as error:
        assert len(str(error).split()) > 3
        assert not re.search(r"Traceback|[a-z]Error\b|object at 0x", str(error))
