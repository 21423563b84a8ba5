"""How sure a share or a mean is."""

from math import nan, sqrt

Z95 = 1.96
# Student's t, where the degrees of freedom are too few for its series.
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """A 95% interval that stays honest for few trials, and for shares near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    share, pull = successes / trials, Z95**2 / trials
    margin = sqrt(pull * max(share * (1 - share), 0.0) + pull**2 / 4)
    low, high = ((share + pull / 2 + each) / (1 + pull) for each in (-margin, margin))
    return max(low, 0.0), min(high, 1.0)


def _quantile(freedom: int) -> float:
    terms = (Z95, (Z95**3 + Z95) / 4, (5 * Z95**5 + 16 * Z95**3 + 3 * Z95) / 96, 2.556)
    return _T.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))


def student(total: float, squares: float, count: int) -> tuple[float, float]:
    """A 95% interval for the mean of some figures, from their sum and the sum of their squares."""
    if count < 2:
        return nan, nan
    variance = max(squares - total**2 / count, 0) / (count - 1)
    reach = _quantile(count - 1) * sqrt(variance / count)
    return total / count - reach, total / count + reach
