"""Origins: How We Became Human (2007), by Phil Eklund."""

from .ruleset import Origins2007

RULESET = Origins2007()
