"""The ways to play, and the pairs that cannot go together."""

from ...core.ruleset import Variant

PLAYERS = (2, 3, 4)
_ANY = (1, *PLAYERS)
# The games with a plant, each with its planet.
PLANETS = {
    "mars": "Mars",
    "solitaire-venus": "Venus",
    "solitaire-earth": "Earth",
    "venus-plant-vs-animal": "Venus",
    "venus-animals": "Venus",
}
SOLITAIRES = ("mars", "solitaire-venus", "solitaire-earth")
APOMORPHIES = ("orange-immunity", "free-growth", "black-metamorphosis")


def _alone(name: str) -> dict[str, tuple[str, str]]:
    others = {other: ("K3", "each has a setup of its own") for other in PLANETS if other != name}
    return others | {"tooth-and-claw": ("K3", "a game with a plant needs the Achterbahn rules")}


def _solitaire(name: str, title: str, summary: str) -> Variant:
    return Variant(name, title, summary, "K", (1,), needs=("long-game",), excludes=_alone(name))


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            "tooth-and-claw",
            "Tooth and claw",
            "The game to learn first: no climate, no sizes, and cratons that stand still.",
            "A8",
            PLAYERS,
        ),
        Variant(
            "long-game",
            "Long game",
            "Play on into Era III, until the Chicxulub comet strikes.",
            "A6a",
            _ANY,
        ),
        Variant(
            "apomorphies",
            "Apomorphies",
            "Each colour has a small power of its own.",
            "J8",
            _ANY,
            needs=APOMORPHIES,
        ),
        Variant(
            "orange-immunity",
            "Orange's immunity",
            "One apomorphy: Darwinian radiation spares Orange.",
            "J8a",
            _ANY,
        ),
        Variant(
            "free-growth",
            "White and Green's growth",
            "One apomorphy: White and Green get a free resize each turn.",
            "J8b",
            _ANY,
        ),
        Variant(
            "black-metamorphosis",
            "Black's metamorphosis",
            "One apomorphy: once a turn, Black may pay a fossil for a neoteny.",
            "J8c",
            _ANY,
        ),
        Variant(
            "historical-order",
            "Historical order",
            "The cratons start in their real order, west to east, and not at random.",
            "C1f",
            _ANY,
        ),
        _solitaire(
            "mars", "Mars solitaire", "Keep an animal, its plants and the seas alive on Mars."
        ),
        _solitaire("solitaire-venus", "Solitaire on Venus", "The solitaire game, on Venus."),
        _solitaire("solitaire-earth", "Solitaire on Earth", "The solitaire game, on Earth."),
        Variant(
            "plant-protagonist",
            "Plant protagonist",
            "In solitaire, win as the plant, and play the animal as its parasite.",
            "K0e",
            (1,),
            needs_one_of=SOLITAIRES,
        ),
        Variant(
            "venus-plant-vs-animal",
            "Venus: plant against animal",
            "Two rivals who need each other, on a planet that is drying out.",
            "L1",
            (2,),
            excludes=_alone("venus-plant-vs-animal"),
        ),
        Variant(
            "venus-animals",
            "Venus: animals",
            "Two or three animals graze a plant that Medea steers.",
            "L2",
            (2, 3),
            excludes=_alone("venus-animals"),
        ),
        Variant(
            "from-genesis",
            "From Bios: Genesis",
            "Say how your game of Bios: Genesis ended, and start with those creatures.",
            "C2",
            _ANY,
            excludes={
                name: ("C3a", "the campaign is played on Earth")
                for name, planet in PLANETS.items()
                if planet != "Earth"
            },
        ),
        Variant(
            "genesis-lost",
            "After losing Bios: Genesis",
            "The solo campaign's handicap: the first turn's events happen.",
            "C3b",
            (1,),
            needs=("solitaire-earth",),
            excludes={"from-genesis": ("C3b", "a lost game hands on no Macroorganism")},
        ),
        Variant(
            "ice-everywhere",
            "Ice everywhere",
            "Another reading: an arid climax covers swamps and seas too.",
            "D5b",
            _ANY,
        ),
        Variant(
            "lasting-personality",
            "Lasting Personality",
            "Another reading: a Lazarus keeps the last Species' Personality.",
            "E7",
            _ANY,
        ),
    )
}
