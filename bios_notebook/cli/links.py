"""The link that starts a class on Binder."""

import re
from urllib.parse import quote, urlencode

from ..core.errors import BiosError
from ..games import NAMES, find
from . import app_pages
from .lesson_names import lesson_named, lesson_path

BINDER = "https://mybinder.org"
# Where binder/postBuild writes the app view's pages.
APP_FOLDER = "app"
_GITHUB = re.compile(
    r"(?:(?:https://)?(?:www\.)?github\.com/|git@github\.com:)?"
    r"([A-Za-z0-9][A-Za-z0-9-]*/(?!\.+/?$)[\w.-]+?)(?:\.git)?/?",
    re.ASCII,
)
_GIT = re.compile(r"https://(?!(?:www\.)?github\.com/)[\w.-]+(?::\d+)?(?:/[\w.~-]+)+/?", re.ASCII)
_HUB = re.compile(r"https://[\w.-]+(?::\d+)?(?:/[\w.~-]+)*/?", re.ASCII)


def _repository(name: str) -> str:
    if found := _GITHUB.fullmatch(name):
        return f"gh/{found[1]}"
    if _GIT.fullmatch(name):
        return f"git/{quote(name, safe='')}"
    raise BiosError(
        f"{name!r} names no repository. Give OWNER/NAME on GitHub, or the https address of a "
        "public repository elsewhere, without a password."
    )


def class_link(
    repository: str,
    release: str,
    lesson: str | None = None,
    app: bool = False,
    hub: str = BINDER,
    game: str = NAMES[0],
) -> str:
    if not re.fullmatch(r"[^\s~^:?*\[\\]+", release) or ".." in release or release == ".":
        raise BiosError(f"{release!r} names no release. Give a tag or a commit, such as v1.")
    if not _HUB.fullmatch(hub):
        raise BiosError(f"{hub!r} is no BinderHub's address. Give one such as {BINDER}.")
    if app:
        page = lesson_named(lesson, game) if lesson else app_pages.FRONT
        path = f"voila/render/{APP_FOLDER}/{find(game).name}/{page}.ipynb"
    else:
        path = f"lab/tree/{lesson_path(lesson, game)}"
    source = f"{_repository(repository.strip())}/{quote(release, safe='')}"
    return f"{hub.rstrip('/')}/v2/{source}?{urlencode({'urlpath': path})}"


def badge(link: str, hub: str = BINDER) -> str:
    return f"[![Open the course on Binder]({hub.rstrip('/')}/badge_logo.svg)]({link})"
