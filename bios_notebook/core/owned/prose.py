"""Where paragraphs begin, in text whose lines may have been wrapped."""

import re
from collections.abc import Container

_BULLETS = "-•◦▪*"
_SENTENCE_END = re.compile(r"""[.!?:]["'\u201d\u2019)\]]*$""")
_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
# Nobody wraps lines as long as this.
_WIDEST_WRAP = 200


class Prose:
    def __init__(self, text: str) -> None:
        lengths = sorted(len(line) for line in text.split("\n") if line) or [0]
        self._width = lengths[len(lengths) * 9 // 10]
        self._wrapped = self._width <= _WIDEST_WRAP
        # Some exports put a blank line after every line, and then blank lines say nothing.
        if self._wrapped and len(re.findall(r"[a-z,]\n\n[a-z]{2}", text)) > len(lengths) / 5:
            text = text.replace("\n\n", "\n")
        self.text = text
        self._words = set(_WORD.findall(text.casefold()))

    def opening(self, at: int) -> int:
        """The signs that a paragraph begins here: 0 for none, 1 for a hint, 2 or more if sure."""
        before = self.text[max(0, at - 2 * _WIDEST_WRAP) : at]
        earlier, newline, lead = before.rpartition("\n")
        if lead.strip(_BULLETS + " \t"):
            return int(bool(_SENTENCE_END.search(lead.rstrip()[-8:])))
        previous = earlier.rpartition("\n")[2]
        if not (newline and previous and self._wrapped):
            return 3
        word = self.text[at : at + 40].split(maxsplit=1)[0]
        # Letters differ in width on a printed page, so "would have fitted" needs a margin.
        fitted = len(previous) + len(word) < self._width * 0.8
        signs = fitted + bool(_SENTENCE_END.search(previous[-8:]))
        return signs + 1 if signs else 0

    def line_at(self, at: int) -> str:
        return self.text[at : at + _WIDEST_WRAP].partition("\n")[0]

    def passage(self, start: int, end: int, headings: Container[str]) -> str:
        """A stretch of the text, with each paragraph on a line of its own.

        One of the `headings` inside it is a running header that only a single page had.
        """
        paragraphs: list[str] = []
        at, previous = start, ""
        for line in self.text[start:end].split("\n"):
            here, at = at, at + len(line) + 1
            if paragraphs and line in headings:
                continue
            if line and (not previous or self._breaks(here, previous, line)):
                paragraphs.append(line)
            elif line:
                paragraphs[-1] = self._continued(paragraphs[-1], line)
            previous = line
        return "\n".join(paragraphs).strip().rstrip(_BULLETS + " \n")

    def _breaks(self, at: int, previous: str, line: str) -> bool:
        signs, stopped = self.opening(at), bool(_SENTENCE_END.search(previous[-8:]))
        if signs == 2 and stopped:
            # A full line that ends a sentence: only a bullet shows that the paragraph ended too.
            return line[0] in _BULLETS
        return signs == 3 or (signs == 2 and not line[0].islower())

    def _continued(self, paragraph: str, line: str) -> str:
        head, tail = re.search(r"([^\W\d]+)-$", paragraph[-40:]), _WORD.match(line)
        if not (head and tail):
            return f"{paragraph} {line}"
        # The rest of the book shows whether the hyphen is the word's or the printer's.
        whole, hyphened = (f"{head[1]}{mark}{tail[0]}".casefold() for mark in ("", "-"))
        printers = whole in self._words and hyphened not in self._words
        return (paragraph[:-1] if printers else paragraph) + line
