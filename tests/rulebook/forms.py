"""One text in each of the forms in which an owner may have it."""

import re
import textwrap
from io import BytesIO

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

_FONT = ("Helvetica", 9)
_COLUMNS = (40, 310)
_CHAPTER = re.compile(r"[A-Z]\. ")


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def refilled(text):
    """As `fmt` leaves it: clauses with no blank line between them run together."""
    return "\n\n".join(textwrap.fill(block, 75) for block in text.split("\n\n"))


def pdf(text, *, rows=62, across=False, chapters=False, encrypt=None):
    """Two columns, with running headers that alternate and page numbers.

    `across` draws each row of both columns in turn. `chapters` names the chapter in the header.
    """
    lines = [line for each in text.split("\n") for line in simpleSplit(each, *_FONT, 245) or [""]]
    file = BytesIO()
    canvas = Canvas(file, pagesize=A4, encrypt=encrypt)
    chapter = "Contents"
    for number, first in enumerate(range(0, len(lines), 2 * rows), 1):
        page = lines[first : first + 2 * rows]
        canvas.setFont(*_FONT)
        running = chapter if chapters else "Living rules, third printing"
        canvas.drawString(40, 805, running if number % 2 else "The Running Header Press")
        places = [(index % rows, index // rows, line) for index, line in enumerate(page)]
        for row, column, line in sorted(places) if across else places:
            canvas.drawString(_COLUMNS[column], 780 - row * 11.5, line)
        canvas.drawCentredString(297, 30, f"Page {number}")
        canvas.showPage()
        chapter = next(filter(_CHAPTER.match, reversed(page)), chapter)
    canvas.save()
    return file.getvalue()


def scan():
    file = BytesIO()
    canvas = Canvas(file, pagesize=A4)
    for number in range(3):
        canvas.rect(40, 40, 500, 700, fill=True)
        canvas.drawString(40, 20, f"Scanned page {number}")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


FORMS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "wrapped-40": lambda text: wrapped(text, 40).encode(),
    "wrapped-72": lambda text: wrapped(text, 72).encode(),
    "wrapped-tight": lambda text: wrapped(text.replace("\n\n", "\n"), 80).encode(),
    "double-spaced": lambda text: wrapped(text, 60).replace("\n", "\n\n").encode(),
    "refilled": lambda text: refilled(text).encode(),
    "pdf": pdf,
    "pdf-across": lambda text: pdf(text, across=True),
    "pdf-chapters": lambda text: pdf(text, chapters=True),
}


def letters(text):
    """What every form keeps. The PDF's font has no other letters."""
    return re.sub(r"[^A-Za-z0-9]", "", text or "")
