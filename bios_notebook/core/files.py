"""Reading and writing users' files so that nothing is lost."""

import codecs
import json
import os
import re
import secrets
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

from .errors import BiosError
from .ruleset import Json

PathLike = str | os.PathLike[str]
MAX_BYTES = 64_000_000


def as_path(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise BiosError(f"A file is named by text, such as 'game.json', not by {path!r}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises on '~draft.json')


def write_atomically(path: PathLike, text: str) -> None:
    """Replace the file in one move, so that a failure leaves the old one whole."""
    target = as_path(path).resolve()
    draft = target.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        fix = "Name a file in a folder that exists and that you may write to."
        raise BiosError(f"Could not write {path}: {error.strerror}. {fix}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def read_bytes(path: PathLike) -> bytes:
    try:
        with as_path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        if re.match(r"\s*bios\d+\.[A-Za-z0-9]{50}", str(path)):
            raise BiosError("That is a resume code, not a file. Use bios.resume(code).") from None
        raise BiosError(f"Could not read {path}: {error.strerror}. Check the name.") from None
    if len(data) > MAX_BYTES:
        raise BiosError(f"{path} is over {MAX_BYTES // 10**6} MB. Check that it is the right file.")
    return data


def decoded(data: bytes) -> str:
    """Text in whichever encoding an editor or spreadsheet saved it, with accents composed."""
    return unicodedata.normalize("NFC", _text(data))


def _text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parsed(text: str, what: str) -> Json:
    if not text.strip():
        raise BiosError(f"{what} is empty. Try another copy.")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BiosError(
            f"{what} is not whole JSON ({error.msg}, {where}). It may be cut short, "
            "or another kind of file; try another copy."
        ) from None
    except (RecursionError, ValueError):
        raise BiosError(f"{what} holds data far larger than any game's.") from None
    if not isinstance(data, dict):
        raise BiosError(f"{what} holds JSON, but not a game's. Check that it is the right file.")
    return data


def check_version(found: object, newest: int, what: str) -> None:
    if type(found) is int and found > newest:
        raise BiosError(
            f"{what} is in format {found}, and this bios-notebook reads up to {newest}. "
            "Upgrade bios-notebook to open it."
        )
    if type(found) is not int or found < 1:
        raise BiosError(f"{what} has no valid format version. It should say {newest}.")
