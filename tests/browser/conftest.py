"""A private JupyterLab on loopback, and a real Chromium that can reach nothing else."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

LAPTOP = {"width": 1366, "height": 768}
PATIENCE_S = 120
_SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
_KERNEL_IS_IDLE = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === "connected" && kernel.status === "idle";
}"""

expect.set_options(timeout=PATIENCE_S * 1000)


@dataclass
class Lab:
    url: str
    token: str
    root: Path

    def open(self, page: Page, *cells: str) -> None:
        """Write a notebook of these cells, open it and Run All."""
        name = secrets.token_hex(4)
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.root / f"game-{name}.ipynb")
        page.goto(f"{self.url}lab/workspaces/{name}/tree/game-{name}.ipynb?token={self.token}")
        page.wait_for_function(_KERNEL_IS_IDLE)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")


def _address(server: subprocess.Popen[bytes], home: Path) -> str:
    """The server picks its own port, and writes it down once it listens."""
    deadline = time.monotonic() + PATIENCE_S
    while server.poll() is None and time.monotonic() < deadline:
        for path in (home / "runtime").glob("jpserver-*.json"):
            with suppress(json.JSONDecodeError):
                return str(json.loads(path.read_text(encoding="utf-8"))["url"])
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text(encoding='utf-8')}")


@contextmanager
def running_lab(home: Path) -> Iterator[Lab]:
    root, token = home / "notebooks", secrets.token_hex(16)
    root.mkdir()
    for plugin, values in _SETTINGS.items():
        path = home / "settings" / f"{plugin.replace(':', '/')}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    folders = {
        "BIOS_NOTEBOOK_HOME": "bios",
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    environment = {name: str(home / folder) for name, folder in folders.items()}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"),
    ]
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(
            command,
            cwd=root,
            env={**os.environ, **environment, "JUPYTER_TOKEN": token},
            stdout=log,
            stderr=log,
        )
        try:
            yield Lab(_address(server, home), token, root)
        finally:
            server.terminate()
            try:
                server.wait(30)
            except subprocess.TimeoutExpired:
                server.kill()


@contextmanager
def running_chromium() -> Iterator[Browser]:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.fail("These tests need Chromium. Put it on PATH, or name it in $CHROMIUM.")
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*offline, "--disable-gpu"])


@pytest.fixture(scope="package")
def lab(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Lab]:
    with running_lab(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="package")
def chromium() -> Iterator[Browser]:
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def notebook(lab: Lab, chromium: Browser) -> Iterator[Callable[..., Page]]:
    """Runs cells in a laptop's window. Any uncaught error in the page fails the test."""
    context = chromium.new_context(viewport=LAPTOP, has_touch=True)
    context.set_default_timeout(PATIENCE_S * 1000)
    page = context.new_page()
    errors: list[str] = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("dialog", lambda dialog: dialog.accept())

    def run(*cells: str) -> Page:
        lab.open(page, *cells)
        return page

    yield run
    context.close()
    assert not errors
