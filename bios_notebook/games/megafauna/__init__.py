"""Bios: Megafauna (2nd edition), by Phil Eklund, Jon Manker and Andrew Doull."""

from .ruleset import Megafauna

RULESET = Megafauna()
