"""Differences between JSON objects that have fixed keys. Lists are replaced whole."""

from ..ruleset import Json


def difference(old: Json, new: Json) -> Json:
    changed: Json = {}
    for key, value in new.items():
        if value != old.get(key):
            nested = isinstance(value, dict) and isinstance(old.get(key), dict)
            changed[key] = difference(old[key], value) if nested else value
    return changed


def merged(old: Json, changes: Json) -> Json:
    new = dict(old)
    for key, value in changes.items():
        nested = isinstance(value, dict) and isinstance(old.get(key), dict)
        new[key] = merged(old[key], value) if nested else value
    return new


def agrees(stored: Json, actual: Json) -> bool:
    """Whether every stored field is as it is now. Fields added since do not count."""
    return merged(actual, stored) == actual
