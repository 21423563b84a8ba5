"""Binder's recipe and environment. No image is built: .ci/build-binder follows the same steps."""

import os
import re
import secrets
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bios_notebook.cli.links import class_link
from tests.browser.servers import serving
from tests.browser.ways_in import FIRST, LESSON, play_a_move, run_all
from tests.notebooks import ROOT

pytestmark = pytest.mark.hosted
TOKEN = secrets.token_hex(16)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """.ci/run builds it ahead of time."""
    folder = Path(os.environ.get("BIOS_BUILT_BINDER") or tmp_path_factory.mktemp("binder") / "out")
    if not folder.exists():
        subprocess.run([ROOT / ".ci" / "build-binder", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def server(built, tmp_path_factory):
    command = [
        *(built / "env/bin/jupyter-lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--expose-app-in-browser", "--LabApp.extension_manager=readonly"),
        "--port=PORT",
    ]
    environment = {
        "PATH": f"{built / 'env/bin'}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_CONFIG_DIR": str(built / "config"),
        "JUPYTER_TOKEN": TOKEN,
    }
    home = tmp_path_factory.mktemp("server")
    environment["JUPYTERLAB_WORKSPACES_DIR"] = str(home / "workspaces")
    with serving(command, home, built / "repository", **environment) as address:
        yield address


def follow(page, server, link):
    """Go where Binder sends a browser once its server is up."""
    page.goto(f"{server}{parse_qs(urlsplit(link).query)['urlpath'][0]}?token={TOKEN}")


def test_repo2docker_finds_the_environment_and_the_build_script(built):
    recipe = (built / "Dockerfile").read_text(encoding="utf-8")
    assert "binder/environment.yml" in recipe and "binder/postBuild" in recipe


def test_it_opens_on_the_course_and_the_class_link_on_a_lesson(server, page):
    assert FIRST in page.request.get(f"{server}?token={TOKEN}", max_redirects=0).headers["location"]
    follow(page, server, class_link("teacher/class", "v1", LESSON))
    run_all(page, LESSON)
    play_a_move(page)


def test_the_app_link_opens_on_a_board(server, page):
    follow(page, server, class_link("teacher/class", "v1", LESSON, app=True))
    play_a_move(page)
    page.get_by_role("link", name="All lessons").first.click()
    expect(page.get_by_role("link", name="Start with lesson 1")).to_be_visible()


def test_lessons_left_open_give_up_their_kernels(built):
    command = [built / "env/bin/python", ROOT / "benchmarks" / "memory.py", "--lessons=3"]
    told = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert told.returncode == 0, told.stdout + told.stderr
    assert re.search(r"A notebook for each.* 2 kernels", told.stdout)
