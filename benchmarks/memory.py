"""The resident memory of JupyterLab's server and its kernels, after the whole course.

It starts a private server with Binder's configuration, shows each lesson's widget, and solves
every part with the table following. It exits with 1 if either way of working misses the target.
"""

import argparse
import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import requests
from websocket import create_connection

import bios_notebook as bios
from bios_notebook.teaching.course import files_of

TARGET_MB = 400
PATIENCE_S = 600
CONFIG = Path(__file__).resolve().parents[1] / "binder" / "jupyter_server_config.py"
LESSON = """import bios_notebook as bios
lesson = bios.course({!r})[{!r}]
display(lesson)
lesson.solve()
assert lesson.check().passed"""


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.2)
    return found


class Server:
    def __init__(self, process, url, token):
        self.process, self.url, self.token = psutil.Process(process.pid), url, token
        self.web = requests.Session()
        self.web.trust_env = False
        self.web.headers["Authorization"] = f"token {token}"
        self.web.get(f"{url}lab").raise_for_status()

    def open_notebook(self):
        """A kernel, and a socket that stays open as a notebook's tab does."""
        kernel = self.web.post(f"{self.url}api/kernels").json()["id"]
        address = f"ws{self.url[4:]}api/kernels/{kernel}/channels?token={self.token}"
        return create_connection(
            address, PATIENCE_S, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True
        )

    def megabytes(self):
        """The server's, and then each kernel's. Pages that they share are counted every time."""
        sizes = []
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                sizes.append(round(process.memory_info().rss / 1e6))
        return sizes


@contextmanager
def running_server():
    with TemporaryDirectory() as home:
        token = secrets.token_hex(16)
        folders = ("BIOS_NOTEBOOK_HOME", "IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")
        environment = os.environ | dict.fromkeys(folders, home) | {"JUPYTER_TOKEN": token}
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *(
                "--ip=127.0.0.1",
                "--port=0",
                "--LabApp.extension_manager=readonly",
            ),
            # A learner takes minutes over a lesson, and this takes seconds.
            *("--FewKernels.grace=0", "--FewKernels.cull_interval=1"),
        ]
        Path(home, CONFIG.name).write_bytes(CONFIG.read_bytes())
        log = Path(home, "log")
        with log.open("wb") as file:
            process = subprocess.Popen(command, cwd=home, env=environment, stderr=file)

        def address():
            if process.poll() is not None:
                sys.exit(f"JupyterLab did not start:\n{log.read_text('utf-8', 'replace')}")
            for path in Path(home).glob("jpserver-*.json"):
                with suppress(ValueError):
                    return json.loads(path.read_bytes())["url"]
            return None

        try:
            yield Server(process, wait_for(address, "JupyterLab"), token)
        finally:
            process.terminate()
            process.wait()


def take(socket, name):
    header = {"msg_id": secrets.token_hex(8), "msg_type": "execute_request", "version": "5.3"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    socket.send(json.dumps(request | {"content": {"code": LESSON.format(*name), "silent": False}}))
    while True:
        frame = socket.recv()
        # Binary frames carry the canvases' drawing.
        if isinstance(frame, str) and (message := json.loads(frame))["msg_type"] == "execute_reply":
            if message["content"]["status"] != "ok":
                sys.exit(f"{name} failed: {message['content']}")
            return


def one_notebook(server, names):
    socket = server.open_notebook()
    for name in names:
        take(socket, name)
    return server.megabytes()


def a_notebook_each(server, names):
    """No tab is ever closed. The figure is the highest that any lesson leaves behind."""
    tabs, seen = [], []
    for name in names:
        tabs.append(server.open_notebook())
        take(tabs[-1], name)
        wait_for(lambda: len(server.megabytes()) <= 3, "the server to stop an old kernel")
        seen.append(server.megabytes())
    return max(seen, key=sum)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, help="Only so many, from the first.")
    parser.add_argument("--game", default="origins", help="Whose course.")
    asked = parser.parse_args()
    names = [(asked.game, name) for name in files_of(bios.course(asked.game))][: asked.lessons]
    if not names:
        parser.error("give at least one lesson")
    print(f"{len(names)} lessons. The target is under {TARGET_MB} MB.", flush=True)
    totals = []
    for title, way in (("One notebook", one_notebook), ("A notebook for each", a_notebook_each)):
        with running_server() as server:
            own, *kernels = way(server, names)
        totals.append(own + sum(kernels))
        count = f"{len(kernels)} kernel{'s' * (len(kernels) > 1)}"
        print(f"{title}: {totals[-1]} MB (server {own}, {count} {kernels})", flush=True)
    return int(max(totals) >= TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
