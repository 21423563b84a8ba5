"""Editing a position."""
