"""Bios: Origins (2nd edition), by Phil Eklund."""

from .ruleset import Origins

RULESET = Origins()
