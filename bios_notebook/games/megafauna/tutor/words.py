"""Words that the replies and the drills share."""

from ..notation import Orientation

# In the order of a `Tally`.
VP_SOURCES = {
    "A7a": "fossils",
    "A7b": "Creeples on the map",
    "A7c": "Tableau cards",
    "A7d": "hosts",
    "A7e": "Emotions and language",
}


def halves(side: Orientation) -> str:
    """Its half-emoticons, if it has any."""
    if side.left and side.right:
        return f"brain, {side.left} on the left and {side.right} on the right"
    return f"{side.right} head" if side.right else f"{side.left} tail" if side.left else ""
