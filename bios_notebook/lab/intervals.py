"""Intervals that hold the true figure 95 times in 100."""

from math import nan, sqrt

_Z = 1.959964
# Student's t, where the degrees of freedom are too few for the series below.
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def of_share(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0% and 100%."""
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(max(hits * (trials - hits), 0) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def _student(freedom: int) -> float:
    terms = (_Z, (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, 2.556)
    return _T.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))


def of_mean(total: float, squares: float, count: int) -> tuple[float, float]:
    """Student's interval, from the sum of some figures and the sum of their squares."""
    if count < 2:
        return nan, nan
    variance = max(squares - total**2 / count, 0) / (count - 1)
    reach = _student(count - 1) * sqrt(variance / count)
    return total / count - reach, total / count + reach
