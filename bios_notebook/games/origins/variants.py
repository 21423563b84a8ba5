"""The ways to play, and the pairs that the rulebook forbids."""

from ...core.ruleset import Variant

PLAYERS = (2, 3, 4)
_ALLIED = ("cooperative", "solitaire")
_ONE_DECK = ("C2g", "each chooses a different line of the challenge deck table")
# The variants that put hex chits on the map.
TILED = (
    *("custom-map", "mars", "venus", "archipelago", "fast-setup", "chimera"),
    *("campaign-tiles", "campaign-earth"),
)
_MAPS = ("custom-map", "cratons", "waterworld", "campaign")
_CRATON_WORLDS = ("mars", "venus", "archipelago", "fast-setup", "chimera")


def _rivals(name: str, among: tuple[str, ...], section: str) -> dict[str, tuple[str, str]]:
    why = "each builds the world in its own way"
    return {other: (section, why) for other in among if other != name}


def _craton_world(
    name: str, title: str, summary: str, rule: str, needs: str = "cratons"
) -> Variant:
    rivals = _rivals(name, _CRATON_WORLDS, "K4")
    return Variant(name, title, summary, rule, PLAYERS, needs=(needs,), excludes=rivals)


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
            "cratons",
            "Craton map",
            "The players join the cratons of Bios: Megafauna into continents.",
            "C5",
            PLAYERS,
            excludes=_rivals("cratons", _MAPS, "C1b"),
        ),
        Variant(
            "random-cratons",
            "Random craton map",
            "The cratons are laid for you, at random.",
            "C5",
            PLAYERS,
            needs=("cratons",),
        ),
        _craton_world(
            "mars",
            "Mars",
            "Start on the two cratons of Mars, across the sea from an America.",
            "K3e",
        ),
        _craton_world(
            "venus",
            "Venus",
            "Start on the two cratons of Venus, across the sea from an America.",
            "K3e",
        ),
        _craton_world(
            "archipelago", "Archipelago", "A craton map, with hex chits for islands.", "K4a"
        ),
        _craton_world(
            "fast-setup",
            "Fast setup",
            "Random cratons give the continents their shape, and hex chits cover them.",
            "K4b",
            needs="random-cratons",
        ),
        _craton_world(
            "chimera",
            "Chimeraworld",
            "Cratons of Earth, Mars and Venus together, with hex chits for islands.",
            "K4e",
        ),
        Variant(
            "waterworld",
            "Waterworld",
            "Merfolk in a world with no land, where maritime lengthens every journey.",
            "K4c",
            PLAYERS,
            needs=("merfolk",),
            excludes=_rivals("waterworld", _MAPS, "C1b"),
        ),
        Variant(
            "campaign",
            "Campaign",
            "Go on from a finished game of Bios: Megafauna, or from our stand-in for one.",
            "C6",
            PLAYERS,
            excludes=_rivals("campaign", _MAPS, "C1b")
            | {"merfolk": ("C6g", "in a campaign only a swimmer may stay in the sea")},
        ),
        Variant(
            "campaign-tiles",
            "Campaign on hex chits",
            "Rebuild the campaign's continents from hex chits, as the book recommends.",
            "K1",
            PLAYERS,
            needs=("campaign",),
            excludes={"campaign-earth": ("K4d", "each converts the cratons in its own way")},
        ),
        Variant(
            "campaign-earth",
            "Campaign on the real Earth",
            "Print the campaign's continents onto the classic map.",
            "K4d",
            PLAYERS,
            needs=("campaign",),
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
