"""The ways to play: the optional rules, the expansion, and the readings that have a switch."""

from ...core.ruleset import Variant

PLAYERS = (2, 3, 4, 5)
_ANY = (1, *PLAYERS)

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            "recommended",
            "Recommended options",
            "The four options that the book advises, and domestication in uninhabitable hexes.",
            "18.0",
            _ANY,
            needs=(
                "voluntary-public-cards",
                "livestock-raid",
                "mining",
                "counterespionage",
                "no-final-chaos",
                "uninhabitable-domestication",
            ),
        ),
        Variant(
            "voluntary-public-cards",
            "Voluntary Public cards",
            "Hold a Public card until you want it auctioned. With no bid, it leaves the game.",
            "18.1",
            _ANY,
        ),
        Variant(
            "livestock-raid",
            "Livestock Raid",
            "From Era II, copy Energy 1 or Footprint 2 from a Neighbor you attack or besiege.",
            "18.2A",
            _ANY,
        ),
        Variant(
            "peaceful-livestock-raid",
            "Peaceful Livestock Raid",
            "The earlier form of the Livestock Raid, which needs no attack or siege.",
            "18.2A",
            _ANY,
            needs=("livestock-raid",),
        ),
        Variant(
            "mining",
            "Mining",
            "From Era III, an action and an Elder roll for a Metropolis's resource at +1.",
            "18.2B",
            _ANY,
        ),
        Variant(
            "counterespionage",
            "Counterespionage",
            "Expend an Elder to stop Espionage or a Cold War against you.",
            "18.3",
            _ANY,
        ),
        Variant(
            "no-final-chaos",
            "No Final Chaos",
            "Whoever ends the game is spared the damage of that last Chaos.",
            "18.4",
            _ANY,
        ),
        Variant(
            "swine-flu",
            "Swine Flu",
            "A disease caught from animals has your era as its Bound.",
            "18.5",
            _ANY,
        ),
        Variant(
            "toba",
            "The Toba Event",
            "Toba erupts in place of Yellowstone, clearing two Asian hexes and shifting climate.",
            "18.6",
            _ANY,
        ),
        Variant(
            "uninhabitable-domestication",
            "Domestication in uninhabitable hexes",
            "Try a hex whose site you cannot live on. Success there founds no Metropolis.",
            "18.7",
            _ANY,
        ),
        Variant(
            "era-iv",
            "Era IV: the Age of Reason",
            "Add the expansion's 55 cards, and play on to the dark age after Era IV.",
            "19.1",
            _ANY,
        ),
        Variant(
            "age-of-faith",
            "Age of Faith",
            "A short game of Eras III and IV, which starts with Metropolises on the map.",
            "19.2",
            _ANY,
            needs=("era-iv",),
        ),
        Variant(
            "solitaire",
            "Solitaire",
            "Play alone for a score, against barbarians and decks that run out.",
            "20.0",
            (1,),
        ),
        Variant(
            "solo-card-loss",
            "Solitaire with card loss",
            "The better your score on reaching Era IV, the faster its deck burns away.",
            "20.0A",
            (1,),
            needs=("solitaire", "era-iv"),
        ),
        Variant(
            "choose-species",
            "Choose species",
            "Each player picks a Brain map at setup, instead of being dealt one.",
            "5.0.2",
            _ANY,
        ),
        Variant(
            "no-extinction",
            "No extinction",
            "Another reading: a ferocious animal can be tried again, at any player count.",
            "9.5B",
            _ANY,
            excludes={"always-extinction": ("9.5B", "they are opposite readings of one rule")},
        ),
        Variant(
            "always-extinction",
            "Extinction with five players",
            "Another reading: a ferocious animal dies out even with no spare colour to mark it.",
            "9.5B",
            _ANY,
        ),
        Variant(
            "mercy-draw",
            "Mercy draw",
            "A player with every instinct covered may still draw one Era I card a turn.",
            "7.1",
            _ANY,
        ),
    )
}
