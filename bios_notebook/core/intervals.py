"""How sure a share is."""

from math import sqrt

Z95 = 1.96


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """A 95% interval that stays honest for few trials, and for shares near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    share, pull = successes / trials, Z95**2 / trials
    margin = sqrt(pull * max(share * (1 - share), 0.0) + pull**2 / 4)
    low, high = ((share + pull / 2 + each) / (1 + pull) for each in (-margin, margin))
    return max(low, 0.0), min(high, 1.0)
