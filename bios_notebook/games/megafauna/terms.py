"""The rulebook's fixed vocabulary."""

GREEN = "Green"
ANIMALS = ("Orange", "Black", "White")
COLOURS = (GREEN, *ANIMALS)
SHAPES = ("archetype", "armored", "burrower", "flyer", "swimmer")
ORGANS = ("red", "yellow", "green", "blue", "white")
DISKS = ("black", "white", "green")
# Each Emotion, with the colour of its emoticon.
EMOTIONS = {
    "anger": "red",
    "fear": "yellow",
    "happiness": "green",
    "jealousy": "blue",
    "curiosity": "purple",
}
PLANT, HERBIVORE, CARNIVORE = "plant", "herbivore", "carnivore"

# Each row of the Display, with the colours of its cards.
ROWS = {"metabolic": ("red", "yellow"), "Darwin": ("green", "blue")}
SLOTS = 5
ET = "ET"
TOO_HOT, GOLDILOCKS, TOO_COLD = "too hot", "goldilocks", "too cold"
EVENT_DECKS = (ET, TOO_HOT, GOLDILOCKS, TOO_COLD)
ERAS = {1: "I", 2: "II", 3: "III"}
TURNS_IN_AN_ERA = 5
LARGEST = 6

# These stand beside card names, as Genotypes and as fossils.
ARCHETYPE = "Archetype"
MARINE_ARCHETYPE = "marine Archetype"
MACROORGANISM = "Macroorganism"
