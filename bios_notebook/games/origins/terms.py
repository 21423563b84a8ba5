"""The rulebook's fixed vocabulary."""

COLOURS = ("Black", "White", "Orange", "Green")
DISCIPLINES = ("culture", "politics", "industry")
TRACKS = ("footprint", "energy", "metallurgy", "immunology", "maritime", "information")
DOMAINS = ("emotions", "vocabulary", "free_will")
EPOCHS = {1: "I", 2: "II", 3: "III", 4: "IV"}
LAST_EPOCH = 4
MARKET_ROWS = 3

# A climate chit's two faces.
OTHER_FACE = {"sea": "ice", "ice": "sea", "desert": "jungle", "jungle": "desert"}

PLANTS = ("horticulture", "biofuel")
ANIMALS = ("work animal", "war animal")
MINERALS = ("metal", "oil", "uranium")
RESOURCES = (*PLANTS, *ANIMALS, "luxury", *MINERALS)

# These stand beside card names, among Dissents and among rows.
CROWN = "Crown"
LOWER_ROW = "lower placard row"
UPPER_ROW = "upper placard row"


def spoken(term: str) -> str:
    """A track or domain as the rulebook writes it."""
    return {"footprint": "Footprint", "free_will": "Free Will"}.get(term, term)
