"""From the bytes of a text file or PDF to one tidy string, without running headers."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from .. import limits
from ..errors import BiosError
from ..files import decoded

# How many lines at each end of a page may be a header, a footer or a page number.
_MARGIN = 3
_LEAST_LETTERS_A_PAGE = 100
_SCAN_FIX = "Run it through text recognition (OCR) first, or use the publisher's PDF."
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")
_MARKED_UP = re.compile(r"\s*(\{\\rtf|<!doctype html|<html|<\?xml)", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_INVISIBLE = re.compile(r"\xad\n?|[\u200b-\u200d\u2060\ufeff]|\*\*|^#+ ", re.MULTILINE)
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")


def readings(data: bytes, name: str) -> Iterator[str]:
    """The file's text in its own order, and then as two columns set side by side."""
    if b"%PDF-" in data[:1024]:
        yield _joined(_pdf_pages(data, name, "plain"), name)
        try:
            spread = _pdf_pages(data, name, "layout")
        except BiosError:
            # pypdf lays out fewer files than it reads, and the first reading still stands.
            return
    else:
        spread = _text_pages(data, name)
        yield _joined(spread, name)
    pages = _without_margins([_lines(page) for page in spread])
    yield _tidied([_columns_in_turn(page) for page in pages])


def _too_long(name: str) -> BiosError:
    return BiosError(f"{name} is far longer than a rulebook. Check that it is the right file.")


def _text_pages(data: bytes, name: str) -> list[str]:
    if data.startswith(_PICTURES):
        raise BiosError(f"{name} is a picture, with no text in it. {_SCAN_FIX}")
    text = decoded(data)
    if not text.strip():
        raise BiosError(f"{name} is empty. Try another copy.")
    if len(text) > limits.RULEBOOK_CHARACTERS or text.count("\f") > limits.RULEBOOK_PAGES:
        raise _too_long(name)
    sample = text[:4000]
    if _MARKED_UP.match(sample) or len(_CONTROLS.findall(sample)) > len(sample) / 50:
        raise BiosError(f"{name} is neither plain text nor a PDF. Save it as one of those.")
    return text.split("\f")


@contextmanager
def quiet_pypdf() -> Iterator[None]:
    """pypdf logs each flaw that it works around, which would fill the notebook."""
    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _pdf_pages(data: bytes, name: str, mode: Literal["plain", "layout"]) -> list[str]:
    try:
        from pypdf import PdfReader, errors
    except ImportError:
        raise BiosError("Reading a PDF needs pypdf. Run %pip install pypdf first.") from None
    try:
        with quiet_pypdf():
            # This also tries the empty password, which opens a PDF that only forbids editing.
            reader = PdfReader(BytesIO(data))
            if len(reader.pages) > limits.RULEBOOK_PAGES:
                raise _too_long(name)
            pages = [
                page.extract_text(extraction_mode=mode) if "/Contents" in page else ""
                for page in reader.pages
            ]
    except BiosError:
        raise
    except (errors.FileNotDecryptedError, errors.DependencyError):
        fix = "Open it in a PDF viewer, save a copy without the password, and attach that."
        raise BiosError(f"{name} is encrypted. {fix}") from None
    except Exception:
        # A broken PDF can raise nearly anything from inside pypdf.
        raise BiosError(f"{name} is a damaged PDF, perhaps cut short. Try another copy.") from None
    # A scan may still carry a stamp or a page number as text.
    letters = sum(len(re.findall(r"[^\W\d]", page)) for page in pages)
    if letters <= _LEAST_LETTERS_A_PAGE * len(pages):
        raise BiosError(f"{name} has no text to read, so it may be a scan. {_SCAN_FIX}")
    return pages


def _joined(pages: list[str], name: str) -> str:
    if sum(map(len, pages)) > limits.RULEBOOK_CHARACTERS:
        raise _too_long(name)
    return _tidied(_without_margins([_lines(page) for page in pages]))


def _lines(page: str) -> list[str]:
    return [line.rstrip() for line in page.splitlines()]


def _shape(line: str) -> str:
    """What a running header keeps from page to page, wherever its number stands."""
    return re.sub(r"\b\d+\b|\s", "", line)


def _margins(page: list[str]) -> dict[str, list[int]]:
    filled = [index for index, line in enumerate(page) if line]
    found: dict[str, list[int]] = {}
    for index in dict.fromkeys(filled[:_MARGIN] + filled[: -_MARGIN - 1 : -1]):
        found.setdefault(_shape(page[index]), []).append(index)
    return found


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Drop the lines at a page's ends that a page nearby repeats.

    Looking two pages away covers headers that alternate, or that name the chapter.
    """
    margins = [_margins(page) for page in pages]
    kept = []
    for number, page in enumerate(pages):
        nearby = margins[max(0, number - 2) : number] + margins[number + 1 : number + 3]
        # Only the outermost goes: a chapter's real heading may stand just under its header.
        running = {
            indices[0]
            for shape, indices in margins[number].items()
            if any(shape in other for other in nearby)
        }
        kept.append([line for index, line in enumerate(page) if index not in running])
    return kept


def _columns_in_turn(page: list[str]) -> list[str]:
    """Split each line at the wide gap that ends nearest the middle of the page."""
    width = max(map(len, page), default=0)
    left, right = [], []
    for line in page:
        gaps = [gap.end() for gap in re.finditer(r" {2,}", line) if gap.end() > width * 0.3]
        cut = min(gaps, key=lambda end: abs(end - width / 2), default=len(line))
        left.append(line[:cut])
        right.append(line[cut:])
    return [line for line in left + right if line.strip()]


def _tidied(pages: list[list[str]]) -> str:
    # A paragraph runs on over the end of a page, so no blank line is left there.
    text = "\n".join(filter(None, ("\n".join(page).strip() for page in pages)))
    text = _CONTROLS.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    lines = (re.sub(r"[^\S\t]+", " ", line).strip() for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
