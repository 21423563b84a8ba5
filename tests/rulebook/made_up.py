"""Rulebooks that nobody published: one for a game of our own, and one shaped like Origins'."""

import bios_notebook as bios
from bios_notebook.core.guide import Guide

FRONT = """Ferry Tales Rulebook

Contents
A. Setting Sail
B. Storms
Glossary
"""
# The cross-references and the sentence-ending terms are there to land at the start of a line.
SECTIONS = {
    "A": "A. Setting Sail\nEach skipper takes a ferry & two <b>crates</b>, and then reads B1. "
    "Nobody may leave the quay until the harbour bell has rung for the second time that day.",
    "A0a": "First Skipper. Whoever was most recently on a boat of any size begins the game.",
    "A1": "A1. Loading Cargo\nLoad before you sail, unless the weather forbids it under B. "
    "A ferry that was damaged last turn has to be mended first, as you will find in B1. "
    "Then the skipper picks one of the following:",
    "A1a": "a. Crates. Stack up to three on the fore-deck. A fourth one falls in the water, "
    "and drifts one square toward the lighthouse in every later round of the game.\n"
    "- Wet crates are worth nothing at all.\nExample: Ada stacks four, and loses one.",
    "A1b": "b. Sheep never share a deck with crates, whatever the skipper may have promised.",
    "B": "B. Storms\nRoll the weather die whenever a ferry is more than two squares from land.",
    "B1": "B1. Damage and Repairs",
    "B1a": "a. Leaks. Put a blue cube on the ferry. With three of them it sinks, see A1. "
    "The skipper then swims to the nearest quay and starts again with an empty Ferry.",
    "B1b": "b. Mending. Spend a whole turn at any quay to take off all the blue cubes.",
    "glossary:crate": "Crate (A1a). A brown cube, which is carried from quay to quay on a Ferry. "
    "It scores when it has been put ashore, dry and unbroken, at a rival's home Quay.",
    "glossary:ferry": "Ferry. The wooden boat in your colour. It ends each round at a Quay.",
    "glossary:quay": "Quay. Any square with a bollard printed on it.",
}
_BEFORE = {"glossary:crate": "Glossary\n\n", "glossary:quay": "Gull. Only decoration.\n\n"}
TEXT = FRONT + "".join(f"\n{_BEFORE.get(name, '')}{text}\n" for name, text in SECTIONS.items())
TITLES = {
    **{"A": "Setting Sail", "A0a": "First Skipper", "A1": "Cargo", "A1a": "Crates"},
    **{"A1b": "Livestock", "B": "Storms", "B1": "Damage", "B1a": "Leaks", "B1b": "Repairs"},
    **{"glossary:ferry": "Ferry", "glossary:crate": "Crate", "glossary:quay": "Quay"},
    "glossary:ours": "Ours",
}
LABELS = r"""
format = 1
glossary = 'Glossary$'
absent = ["glossary:ours"]
ends = ['Gull\.']
label = [
    { ids = 'A0a', role = "clause", starts = '<title>\.' },
    { ids = '[A-Z]\d?', role = "heading", starts = '<id>\. ' },
    { ids = '[A-Z]\d([a-z])', role = "clause", starts = '<1>\. ' },
    { ids = 'glossary:.+', role = "term", starts = '<title>(\.| \()' },
]
"""


def guide(folder, titles=TITLES, labels=LABELS):
    """A new game's guide, made of data alone."""
    (folder / "data" / "guide").mkdir(parents=True)
    entries = (f"## {name} | {title}\nkind: rule\n\nOur words.\n" for name, title in titles.items())
    (folder / "data" / "guide" / "all.md").write_text("\n".join(entries), encoding="utf-8")
    (folder / "data" / "book.toml").write_text(labels, encoding="utf-8")
    return Guide("Ferry Tales", folder)


SECRET = "Zugzwang <img src=x> costs $1 or $2"


def like_origins():
    """Our own titles under the book's labels, each followed by the same nonsense."""
    lines = []
    for name, section in bios.rulebook("origins").items():
        if not name.startswith("glossary:"):
            label = name[-1] if name[-1].islower() else name
            lines.append(f"{label}. {section.title}. {SECRET} in {name}.")
    return "\n\n".join(lines)
