"""What the rulebook browser shows, as plain data. None of it holds an owner's wording."""

import re
from collections.abc import Iterable
from html import escape

from ..core.guide import Guide, Section, as_html
from ..core.ruleset import Json
from ..core.scenarios import Scenario

AID = "aid"
_TERM = "glossary:"


def _is_under(name: str, other: str) -> bool:
    """Ids nest by their beginnings: G6f is under G6 and G, and 7.1 is under 7.0 but 70.0 is not."""
    stem = other.removesuffix(".0")
    return name.startswith(stem) and not re.fullmatch(r"\d\d", name[len(stem) - 1 : len(stem) + 1])


def parents(guide: Guide) -> dict[str, str]:
    """Each section's parent, or "" for a chapter. Glossary terms are left out.

    An id such as faq:5 belongs to the chapter that it follows.
    """
    found: dict[str, str] = {}
    above: list[str] = []
    for name in guide:
        if not name.startswith(_TERM):
            while above and (len(above) > 1 if ":" in name else not _is_under(name, above[-1])):
                above.pop()
            found[name] = above[-1] if above else ""
            above.append(name)
    return found


def index(guide: Guide) -> Json:
    terms = [name for name in guide if name.startswith(_TERM)]
    return {
        "title": guide.title,
        "gists": {name: (each.title, each.summary) for name, each in guide.items()},
        "contents": list(parents(guide).items()),
        "glossary": sorted(terms, key=lambda name: guide[name].title.casefold()),
        "rulings": [
            (name, number, ruling.basis, ruling.title)
            for name, section in guide.items()
            for number, ruling in enumerate(section.rulings)
        ],
    }


def _family(guide: Guide, name: str) -> set[str]:
    """A section and its clauses. A chapter stands alone, or it would offer dozens of things."""
    tree = parents(guide)
    return {name, *(each for each, parent in tree.items() if parent == name and tree[name])}


def page(
    guide: Guide, section: Section, scenarios: Iterable[Scenario], drills: Iterable[str]
) -> Json:
    family = _family(guide, section.id)
    return {
        "id": section.id,
        "title": section.title,
        "scope": section.scope,
        "html": as_html(section.text),
        "rulings": [(each.basis, each.title, as_html(each.text)) for each in section.rulings],
        "examples": [(each.name, each.title) for each in scenarios if family & {*each.rules}],
        "drills": [each for each in drills if each in family],
        "source": section.source,
    }


_PRINT_STYLE = """
@page { margin: 11mm }
body { margin: 0; font: 9pt/1.27 "Liberation Sans", Arial, sans-serif }
main { columns: 2; column-gap: 7mm }
h1 { margin: 0 0 2mm; font: 700 15pt Georgia, serif }
h1 small { float: right; font: italic 8pt/20pt Georgia, serif }
h3 { margin: 0 0 1mm; border-bottom: 1px solid; font: 700 10.5pt Georgia, serif }
h3 { break-after: avoid }
p, ol, ul, table { margin: 0 0 2mm }
ol, ul { padding-left: 5mm }
table { width: 100%; border-collapse: collapse; font: inherit; break-inside: avoid }
td, th { padding: 0.4mm 1mm; border-bottom: 1px solid #bbb; text-align: left }
a { font-weight: 700 }
a:not([data-rule^="glossary:"])::after { content: " " attr(data-rule) }
a::after { font-size: 6.5pt; font-weight: 400 }
"""


def printable_aid(guide: Guide) -> str:
    """The player aid as a whole HTML page, with section ids in place of links."""
    title = escape(f"Player aid for {guide.title}")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_PRINT_STYLE}</style><h1>{title} <small>An unofficial summary</small></h1>"
        f"<main>{as_html(guide.aid.text)}</main></html>"
    )
