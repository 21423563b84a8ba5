"""Finding the codes in whatever a class hands in: files, pasted text, or a course site's zip."""

import html
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..core import limits
from ..core.errors import BiosError
from ..core.files import PathLike, as_path, decoded
from ..core.owned.text import quiet_pypdf
from ..core.stored import saves
from ..core.stored.packing import WRAPPING

# A report holds codes too, and may well be kept beside the hand-ins.
REPORT = "class-report"
_START = re.compile(r"(?=[Bb]ios(?:lesson)?\d{1,4}\.)")
_CODE = re.compile(r"[^.]*\.[A-Za-z0-9]*(?:\.[0-9a-f]{8})?")
_HEADLESS = re.compile(r"[A-Za-z0-9]{40}\.[0-9a-f]{8}")
_MARKUP = re.compile(r"</?(?:html|body|p|div|br|span|pre|wbr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z!?][^<>]*>")
_RTF_COMMAND = re.compile(r"\\(?:'[0-9a-f]{2}|[a-z]+-?\d*)")
# Where Word, LibreOffice and Excel keep a document's text, inside what is really a zip.
_DOCUMENTS = ("word/document.xml", "content.xml", "xl/sharedStrings.xml")
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


class Found(NamedTuple):
    """A code, which may yet prove damaged, or else the problem with its `source`."""

    source: str
    code: str = ""
    problem: str = ""


def _is_clutter(name: str) -> bool:
    return (name.startswith(".") and name.strip(".") != "") or name.casefold() in _CLUTTER


def _untagged(text: str) -> str:
    return html.unescape(_TAG.sub("", text))


def codes_in(text: str, source: str) -> list[Found]:
    before, *pieces = _START.split(WRAPPING.sub("", text), limits.CODES_IN_A_FILE)
    headless = Found(source, problem="A code has lost its start. Ask for it again, whole.")
    found = [headless] * bool(_HEADLESS.search(before))
    for piece in pieces:
        code = _CODE.match(piece)
        assert code
        found += [Found(source, code[0]), *[headless] * bool(_HEADLESS.search(piece, code.end()))]
    if len(pieces) == limits.CODES_IN_A_FILE:
        found.append(Found(source, problem=f"Only {len(pieces)} codes are read. Split the file."))
    if len(found) > 1:
        return [each._replace(source=f"{source}, code {n}") for n, each in enumerate(found, 1)]
    if f'"{saves.KIND}"' in text[:200]:
        return [Found(source, problem="This is a saved game. Ask for the lesson's hand-in.")]
    what = "There is no hand-in code in this file." if text.strip() else "This file is empty."
    return found or [Found(source, problem=f"{what} Ask for the hand-in again.")]


def _text_of(data: bytes, name: str) -> str:
    if data.startswith(b"%PDF"):
        from pypdf import PdfReader

        with quiet_pypdf():
            pages = PdfReader(BytesIO(data)).pages[: limits.HAND_IN_PAGES]
            return "\n".join(page.extract_text() for page in pages)
    text = decoded(data)
    if text.startswith("{\\rtf"):
        return _RTF_COMMAND.sub("", text)
    is_page = name.lower().endswith((".html", ".htm", ".xml")) or _MARKUP.search(text)
    return _untagged(text) if is_page else text


class _Reader:
    """Counts what it unpacks, so that no zip can expand without end."""

    def __init__(self) -> None:
        self._bytes, self._files = limits.UNZIPPED_BYTES, limits.UNZIPPED_FILES

    def _unzipped(self, archive: ZipFile, entry: ZipInfo) -> bytes:
        if entry.flag_bits & 1:
            raise BiosError("It is locked with a password. Unzip it, and report on the folder.")
        if entry.file_size > min(limits.HAND_IN_BYTES, self._bytes):
            raise BiosError("It unpacks to far more than hand-ins do, so it was not read.")
        self._bytes -= entry.file_size
        # Other methods unpack whole blocks at once, whatever size the entry claims.
        if entry.compress_type not in (0, 8):
            raise BiosError("It is packed in an unusual way. Unzip it, and report on the folder.")
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)

    def _zip(self, file: Path | BytesIO, source: str, depth: int) -> Iterator[Found]:
        with ZipFile(file) as archive:
            if inner := next((each for each in _DOCUMENTS if each in archive.namelist()), None):
                data = self._unzipped(archive, archive.getinfo(inner))
                yield from codes_in(_untagged(decoded(data)), source)
                return
            if depth >= limits.ZIP_NESTING:
                raise BiosError("It is a zip within zips within zips. Unzip it first.")
            entries = [
                entry
                for entry in sorted(archive.infolist(), key=lambda entry: entry.filename)
                if not entry.is_dir()
                and not any(map(_is_clutter, re.split(r"[/\\]", entry.filename)))
            ]
            if not entries:
                raise BiosError("This zip is empty. Download it again.")
            for entry in entries:
                self._files -= 1
                if self._files < 0:
                    most = limits.UNZIPPED_FILES
                    raise BiosError(f"Only {most} files are unzipped. Report in batches.")
                yield from self.read((archive, entry), f"{source}/{entry.filename}", depth + 1)

    def _mail(self, data: bytes, source: str, depth: int) -> Iterator[Found]:
        for part in message_from_bytes(data).walk():
            if not isinstance(body := part.get_payload(decode=True), bytes):
                continue
            if body.startswith(b"PK\3\4"):
                # An attachment that cannot be opened must not hide a code in the message.
                with suppress(BiosError, BadZipFile):
                    yield from self._zip(BytesIO(body), source, depth)
            else:
                yield from codes_in(_text_of(body, ""), source)

    def _contents(self, data: bytes, source: str, depth: int) -> Iterator[Found]:
        if data.startswith((b"PK\3\4", b"PK\5\6")):
            yield from self._zip(BytesIO(data), source, depth)
        elif source.lower().endswith(".eml"):
            # A message holds its text twice, plain and as HTML.
            found = {each.code: each for each in self._mail(data, source, depth)}
            yield from [each for each in found.values() if each.code] or codes_in("-", source)
        else:
            yield from codes_in(_text_of(data, source), source)

    def _file(self, path: Path, source: str) -> Iterator[Found]:
        if not path.is_file():
            raise BiosError("It is a link or a device, not a file. Put the file itself here.")
        with path.open("rb") as file:
            data = file.read(limits.HAND_IN_BYTES + 1)
        if data.startswith(b"PK\3\4"):
            yield from self._zip(path, source, 0)
        elif len(data) > limits.HAND_IN_BYTES:
            raise BiosError("It is far larger than a hand-in, so it was not read.")
        else:
            yield from self._contents(data, source, 0)

    def read(
        self, what: Path | tuple[ZipFile, ZipInfo], source: str, depth: int = 0
    ) -> Iterator[Found]:
        try:
            if isinstance(what, Path):
                yield from self._file(what, source)
            else:
                yield from self._contents(self._unzipped(*what), source, depth)
        except BiosError as error:
            yield Found(source, problem=str(error))
        # The readers of zips, PDFs and mail each fail in many ways, and none may stop the rest.
        except Exception as error:
            why = error.strerror if isinstance(error, OSError) else error
            yield Found(source, problem=f"It cannot be read ({why}). Ask for it again.")


def _walk(folder: Path) -> Iterator[Path]:
    """Every file, and any folder that cannot be entered."""
    closed: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(f for f in folders if not (_is_clutter(f) or f.startswith(REPORT)))
        wanted = (f for f in sorted(files) if not (_is_clutter(f) or f.startswith(REPORT)))
        yield from (Path(parent, name) for name in wanted)
        yield from (path for name in folders if (path := Path(parent, name)).is_symlink())
    yield from (Path(error.filename) for error in closed)


def collect(where: PathLike) -> list[Found]:
    """Everything in a folder, a zip, one file, or the pasted text itself."""
    if isinstance(where, str) and re.search(r"bioslesson\d+\.[A-Za-z0-9\s>]{40}", where):
        return codes_in(where, "pasted")
    path, reader = as_path(where), _Reader()
    if not os.path.exists(path):  # noqa: PTH110 (pathlib raises on a very long name)
        raise BiosError(f"There is nothing at {where}. Name the hand-ins' folder, zip or file.")
    if not path.is_dir():
        return list(reader.read(path, path.name))
    named = ((file, file.relative_to(path).as_posix()) for file in _walk(path))
    found = [each for file, source in named for each in reader.read(file, source)]
    if not found:
        raise BiosError(f"There are no files in {where}. Put the hand-ins there, or name a zip.")
    return found
