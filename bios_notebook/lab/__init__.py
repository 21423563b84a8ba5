"""Experiments on many games at once."""
