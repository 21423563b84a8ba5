"""Voilà, serving the app view's pages and opening on the front one."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..core.errors import BiosError
from . import app_pages

# A closed page stops its own kernel. This is for the laptop that was just shut.
_CULLING = "--MappingKernelManager.cull_idle_timeout=3600"


def serve(options: Sequence[str]) -> None:
    """Serve until Ctrl+C. The pages are made afresh, so they always match the installed course."""
    try:
        from tornado.web import RedirectHandler
        from voila.app import Voila
    except ImportError:
        raise BiosError("The app view needs Voilà. Run: python -m pip install voila") from None

    class App(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[Any]:
            """The front page takes the place of Voilà's list of files."""
            front = {"url": f"{self.base_url}voila/render/{app_pages.FRONT}.ipynb"}
            lists = f"{self.server_url}(?:voila/tree.*)?"
            redirect = (lists, RedirectHandler, {**front, "permanent": False})
            return [redirect, *super().init_handlers()]

    if stray := [each for each in options[:1] if not each.startswith("-")]:
        raise BiosError(
            f"{stray[0]!r} is no option. The app takes only Voilà's, such as --port=8866."
        )
    with TemporaryDirectory(prefix="bios-app-") as folder:
        app_pages.write(Path(folder))
        App.launch_instance([folder, _CULLING, *options])
