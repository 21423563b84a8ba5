"""The ways to play, and the pairs that the rulebook forbids."""

from ...core.ruleset import Variant

PLAYERS = (2, 3, 4)
_ALLIED = ("cooperative", "solitaire")
_ONE_DECK = ("C2g", "each chooses a different line of the challenge deck table")

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            "advanced",
            "Advanced game",
            "Keep Ideas as inventions, and trade with, preach to or fight your neighbours.",
            "C1a",
            PLAYERS,
        ),
        Variant(
            "first-dispersal",
            "First dispersal",
            "A longer advanced game, which starts with a smaller brain two million years ago.",
            "C1d",
            PLAYERS,
            needs=("advanced",),
        ),
        Variant(
            "merfolk",
            "Merfolk",
            "Everyone lives on water Spots and builds Cities under the sea.",
            "C3",
            PLAYERS,
        ),
        Variant(
            "yrr",
            "Yrr",
            "Landfolk and merfolk compete for the coasts of a world whose climate never changes.",
            "C4",
            PLAYERS,
            excludes={
                "merfolk": ("C1c", "merfolk puts everyone in the sea, and Yrr needs both realms"),
                "solitaire": ("C7a", "a lone species lives in one realm, and Yrr needs both"),
            },
        ),
        Variant(
            "custom-map",
            "Custom map",
            "The players build a world by laying 26 hex chits on an ocean.",
            "C1b",
            PLAYERS,
        ),
        Variant(
            "random-map",
            "Random custom map",
            "The 26 hex chits are laid for you, at random.",
            "C1b",
            PLAYERS,
            needs=("custom-map",),
        ),
        Variant(
            "solitaire",
            "Solitaire",
            "Play alone against the events, and reach 13 points in every Discipline.",
            "C7",
            (1,),
            needs=("advanced",),
            excludes={"cooperative": ("C9", "the cooperative game needs two or more players")},
        ),
        Variant(
            "cooperative",
            "Cooperative",
            "Reach 13 points in every Discipline between you, despite attacks you cannot refuse.",
            "C9",
            PLAYERS,
            needs=("advanced",),
        ),
        Variant(
            "short-deck",
            "Short deck",
            "For solitaire or cooperative play: the fewest Challenge Cards in Epoch I.",
            "C2g",
            (1, *PLAYERS),
            needs_one_of=_ALLIED,
            excludes={"medium-deck": _ONE_DECK, "first-dispersal": _ONE_DECK},
        ),
        Variant(
            "medium-deck",
            "Medium deck",
            "For solitaire or cooperative play: a middling Epoch I, and the standard brain.",
            "C2g",
            (1, *PLAYERS),
            needs_one_of=_ALLIED,
            excludes={"first-dispersal": _ONE_DECK},
        ),
        Variant(
            "crown-stays",
            "The Crown stays",
            "Another reading: with no Foundation to revolt, the Ruling Class does not change.",
            "D3b",
            PLAYERS,
        ),
        Variant(
            "diaspora-immunity",
            "Diaspora immunity",
            "Another reading: each diaspora also raises immunology, as the book prints it.",
            "D4a",
            PLAYERS,
        ),
        Variant(
            "consecutive-stages",
            "Consecutive Stages",
            "Another reading: maritime and immunology skip no number on their way to the top.",
            "D1c",
            PLAYERS,
        ),
    )
}
