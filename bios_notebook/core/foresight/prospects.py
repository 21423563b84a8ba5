"""Each seat's chance of winning from the start of a turn, by a formula fitted to bots' games.

A seat's strength is a weighted sum of the game's `features`. Each weight slides from an early to a
late value as the game goes on. `benchmarks/fit_prospects.py` makes the weights.
"""

import json
from functools import cache
from math import exp
from pathlib import Path
from typing import Any

from ..ruleset import Ruleset

# The feature that says how far the game has got, from 0 to 1.
PROGRESS = "progress"


def weights_file(ruleset: Ruleset[Any, Any]) -> Path:
    return ruleset.folder / "data" / "prospects.json"


@cache
def _weights(path: Path) -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(path.read_text(encoding="utf-8"))
    return weights


def chances(ruleset: Ruleset[Any, Any], kit: Any, state: Any) -> dict[str, float]:
    weights, strengths = _weights(weights_file(ruleset)), {}
    for seat in kit.seats:
        features = ruleset.features(kit, state, seat)
        gone = features[PROGRESS]
        strengths[seat] = sum(
            features[name] * (early + gone * (late - early))
            for name, (early, late) in weights.items()
        )
    best = max(strengths.values())
    odds = {seat: exp(strength - best) for seat, strength in strengths.items()}
    return {seat: each / sum(odds.values()) for seat, each in odds.items()}
