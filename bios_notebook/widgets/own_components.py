"""The New game form's requests about an owner's own cards, map and tables."""

import base64

from ..core.components.contents import LEGACY, is_owners
from ..core.engine import Engine
from ..core.ruleset import Json
from ..games import find
from ..games.library import shipped_contents


def _offer(game: str, components: Json) -> Json:
    from ..core.components.reading import summary

    return {"components": components, "summary": summary(find(game), components)}


def in_play(engine: Engine) -> Json | None:
    """An owner's components in the game on the table, which the next game may keep."""
    if not is_owners(engine.setup.components):
        return None
    kept = {kind: rows for kind, rows in engine.setup.components.items() if kind != LEGACY}
    return _offer(engine.setup.game, kept)


def upload(form: Json) -> Json:
    from ..core.components.grids import File
    from ..core.components.reading import read

    files = [File(each["name"], base64.b64decode(each["base64"])) for each in form["files"]]
    return _offer(form["game"], read(files, find(form["game"]))[1])


def download(form: Json) -> str:
    """A workbook of the set that the form has chosen."""
    from ..core.components.writing import workbook

    contents = shipped_contents(form["game"], form.get("components"))
    return base64.b64encode(workbook(form["game"], contents)).decode()
