"""Any server command on a free loopback port, and a page that watches what it asks for."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.browser.conftest import LAPTOP, PATIENCE_S

_FOLDERS = (
    "BIOS_NOTEBOOK_HOME",
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
)


def _wait_for(port, server, log):
    deadline = time.monotonic() + PATIENCE_S
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text(encoding='utf-8')}")


@contextmanager
def serving(command, home, cwd=None, **environment):
    """Gives the server's address. The port takes the place of PORT in the command's last word."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [*command[:-1], command[-1].replace("PORT", str(port))]
    environment = os.environ | {name: str(home / name.lower()) for name in _FOLDERS} | environment
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(command, cwd=cwd or home, env=environment, stdout=log, stderr=log)
        try:
            _wait_for(port, server, home / "log")
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()
            try:
                server.wait(30)
            except subprocess.TimeoutExpired:
                server.kill()


@contextmanager
def laptop(browser):
    context = browser.new_context(viewport=LAPTOP)
    context.set_default_timeout(PATIENCE_S * 1000)
    page = context.new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    try:
        yield page
    finally:
        context.close()
