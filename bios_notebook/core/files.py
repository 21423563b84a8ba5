"""Reading and writing users' files so that nothing is lost."""

import codecs
import errno
import json
import os
import re
import secrets
import shutil
import time
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import limits
from .errors import BiosError
from .ruleset import Json

PathLike = str | os.PathLike[str]
# A spreadsheet runs a cell that starts with one of these.
FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_BYTES_A_READ = 2**16
# Seconds between tries to replace a file.
_PAUSES = (0.01, 0.05, 0.2)
# Text copied whole from a chat or a README.
_FENCED = re.compile(r"\s*+```\w*+([^`].*?)```\s*+", re.DOTALL)
# Valid JSON, but half of a character, which no file or widget can hold.
_HALF = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)
# An escape of anything from the combining accents upward.
_ESCAPED_MARK = re.compile(r"\\u(?!0[0-2])")
# What people add to JSON by hand: comments, and a comma after the last item.
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//.*|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[\]}])")


def as_path(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise BiosError(f"A file is named by text, such as 'game.json', not by {path!r}.")
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise BiosError(f"No file can be called {str(path)!a}. Type its name afresh.") from None
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises on '~draft.json')


def _move(draft: Path, target: Path) -> None:
    """Windows cannot replace a file that is open, as it briefly is to a virus scanner."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace the file in one move, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(as_path(path)))  # Path.resolve raises on a loop of links.
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        _move(draft, target)
    except OSError as error:
        fix = "Name a file in a folder that exists and that you may write to."
        if isinstance(error, PermissionError):
            fix += " If a program such as Excel has the file open, close it there."
        elif error.errno in (errno.ENOSPC, errno.EDQUOT):
            fix = "Free some space, or name a file on another disk."
        raise BiosError(f"Could not write {path}: {error.strerror}. {fix}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def make_folder(folder: Path, fix: str = "Name a folder that you may write to.") -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BiosError(f"Could not write to {folder}: {error.strerror}. {fix}") from None


def check_size(size: int, most: int, what: object) -> None:
    if size > most:
        raise BiosError(f"{what} is over {most // limits.MB} MB. Check that it is the right file.")


def read_bytes(path: PathLike) -> bytes:
    data = bytearray()
    try:
        with as_path(path).open("rb") as file:
            # A single read would set aside the whole limit, however small the file.
            while len(data) <= limits.FILE_BYTES and (more := file.read(_BYTES_A_READ)):
                data += more
    except OSError as error:
        if re.match(r"\s*bios\d+\.[A-Za-z0-9]{50}", str(path)):
            raise BiosError("That is a resume code, not a file. Use bios.resume(code).") from None
        raise BiosError(f"Could not read {path}: {error.strerror}. Check the name.") from None
    check_size(len(data), limits.FILE_BYTES, path)
    return bytes(data)


def decoded(data: bytes) -> str:
    """Text in whichever encoding an editor or spreadsheet saved it, with accents composed."""
    # Tools that each add their own mark leave two, and DOS ends a file with Ctrl-Z.
    text = _text(data).lstrip("\ufeff").rstrip("\x1a")
    return unicodedata.normalize("NFC", fenced[1] if (fenced := _FENCED.fullmatch(text)) else text)


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def too_deep(what: str) -> BiosError:
    return BiosError(
        f"{what} has lists or tables over {limits.NESTING} deep. Check that it is the right file."
    )


def too_many_digits(what: str) -> BiosError:
    return BiosError(f"{what} has a number of over {limits.DIGITS} digits. Shorten it.")


def check_limits(data: object, what: str) -> None:
    """Refuse data that would later exhaust the stack, or be too long a number to print."""
    level, largest = [data], 10**limits.DIGITS
    for _ in range(limits.NESTING + 1):
        if any(isinstance(each, int | float) and abs(each) >= largest for each in level):
            raise too_many_digits(what)
        # By identity, so that a list which holds itself twice does not double at each level.
        holders = {id(each): each for each in level if isinstance(each, dict | list | tuple)}
        if not holders:
            return
        level = [v for e in holders.values() for v in (e.values() if isinstance(e, dict) else e)]
    raise too_deep(what)


def composed(data: Any) -> Any:
    """A copy of JSON data with each accent joined to its letter, so that a name has one form."""
    if isinstance(data, str):
        return unicodedata.normalize("NFC", data)
    if isinstance(data, dict):
        return {composed(key): composed(each) for key, each in data.items()}
    return type(data)(map(composed, data)) if type(data) in (list, tuple) else data


def _json(text: str, what: str) -> object:
    def table(pairs: list[tuple[str, object]]) -> Json:
        if len(made := dict(pairs)) < len(pairs):
            ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
            raise BiosError(f"{what} gives {key!r} twice in one place. Join the two, or drop one.")
        return made

    def number(digits: str) -> float:
        return int(value) if (value := float(digits)).is_integer() else value

    def blanked(found: re.Match[str]) -> str:
        return found[1] or re.sub(".", " ", found[0])

    text = _HALF.sub(lambda found: r"\ufffd" if found[1] else found[0], text)
    if len(text) <= limits.TYPED_BYTES:
        with suppress(json.JSONDecodeError):
            return json.loads(text, object_pairs_hook=table, parse_float=number)
        text = re.sub(r"\r\n?", "\n", text)
        text = _LAST_COMMA.sub(blanked, _COMMENT.sub(blanked, text))
    return json.loads(text, object_pairs_hook=table, parse_float=number)


def _json_fix(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos : error.pos + 5]
    if rest.startswith(tuple("'\u2018\u2019\u201c\u201d\u201e")):
        return 'Retype the quotes there as straight, double ones: "'
    if rest.startswith(("True", "False", "None")):
        return "Write true, false and null, all in lower case."
    return "It may be cut short, or another kind of file; mend that line, or try another copy."


def parsed(text: str, what: str) -> Json:
    if not text.strip():
        raise BiosError(f"{what} is empty. Try another copy.")
    try:
        data = _json(text, what)
    except json.JSONDecodeError as error:
        where = f"{error.msg}, line {error.lineno}, column {error.colno}"
        raise BiosError(f"{what} is not whole JSON ({where}). {_json_fix(error)}") from None
    except RecursionError:
        raise too_deep(what) from None
    except ValueError:
        raise too_many_digits(what) from None
    if not isinstance(data, dict):
        raise BiosError(f"{what} holds JSON, but not a game's. Check that it is the right file.")
    check_limits(data, what)
    # An accent written as an escape has slipped past `decoded`.
    return composed(data) if _ESCAPED_MARK.search(text) else data


def check_version(found: object, newest: int, what: str) -> None:
    if type(found) is int and found > newest:
        raise BiosError(
            f"{what} is in format {found}, and this bios-notebook reads up to {newest}. "
            "Upgrade bios-notebook to open it."
        )
    if type(found) is not int or found < 1:
        raise BiosError(f"{what} has no valid format version. It should be the number {newest}.")
