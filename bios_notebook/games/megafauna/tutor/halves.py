"""A card's half-emoticons, in words."""

from ..notation import Orientation


def halves(side: Orientation) -> str:
    if side.left and side.right:
        return f"brain, {side.left} on the left and {side.right} on the right"
    return f"{side.right} head" if side.right else f"{side.left} tail" if side.left else ""
