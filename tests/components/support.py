"""Writing an owner's files, and looking into the games that they start."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of


def folder_of(place, **sheets):
    for name, text in sheets.items():
        (place / f"{name.replace('_', '-')}.csv").write_text(text, encoding="utf-8")
    return place


def kit_of(game):
    return session_of(game).engine.kit


def mistakes_in(game, path):
    with pytest.raises(bios.BiosError) as error:
        bios.new_game(game, components=path)
    return str(error.value).splitlines()[1:]


def tips_of(game):
    """The source of everything on the table, by name."""
    session = session_of(game)
    engine, found = session.engine, {}

    def visit(thing):
        if isinstance(thing, list | tuple):
            for each in thing:
                visit(each)
        elif hasattr(thing, "__dataclass_fields__"):
            if getattr(thing, "source", ""):
                found[getattr(thing, "id", "") or thing.name] = thing.source
            visit([getattr(thing, name) for name in thing.__dataclass_fields__])

    visit(engine.ruleset.scene(engine.kit, session.state, None, None))
    return found
