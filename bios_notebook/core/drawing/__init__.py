"""Scenes, and what the games draw theirs with."""
