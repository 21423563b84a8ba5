"""Class links, the app view's pages, and the parts of a site that need no download."""

import json
import re
import sys
import tarfile
import tomllib
from zipfile import ZipFile

import nbformat
import pytest
from packaging.requirements import Requirement

import bios_notebook as bios
from bios_notebook import games
from bios_notebook.cli import app_pages, notebooks, site
from bios_notebook.cli.lesson_names import lesson_path
from bios_notebook.cli.site import supplies, target, wheels
from bios_notebook.teaching.course import files_of
from tests.notebooks import ROOT
from tests.test_cli import invoke

NAMES = list(files_of(bios.course("origins")))
FOLDER = "urlpath=lab%2Ftree%2Ftutorials%2Forigins%2F"
APP = "urlpath=voila%2Frender%2Fapp%2Forigins%2F"


@pytest.mark.parametrize(
    ("arguments", "link"),
    [
        (["ann/class", "v1"], f"gh/ann/class/v1?{FOLDER}{NAMES[0]}"),
        (["git@github.com:ann/a.b.git", "v1", "--lesson=2"], f"gh/ann/a.b/v1?{FOLDER}{NAMES[1]}"),
        (
            ["https://github.com/ann/class/", "term/(1)#<b>", "--app"],
            f"gh/ann/class/term%2F%281%29%23%3Cb%3E?{APP}index",
        ),
        (
            ["https://git.example/a/b", "v1", "--app", "--lesson", NAMES[2]],
            f"git/https%3A%2F%2Fgit.example%2Fa%2Fb/v1?{APP}{NAMES[2]}",
        ),
    ],
)
def test_the_link_and_badge_name_the_teachers_release(arguments, link):
    link = f"https://mybinder.org/v2/{link}.ipynb"
    first, second = invoke("link", *arguments).output.splitlines()
    assert first.split() == ["Link:", link]
    assert second.endswith(f"(https://mybinder.org/badge_logo.svg)]({link})")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["class", "v1"], "OWNER/NAME"),
        (["https://github.com/ann/class/tree/main", "v1"], "OWNER/NAME"),
        (["https://ann:secret@git.example/a", "v1"], "without a password"),
        (["ann/class", "my release"], "tag or a commit"),
        (["ann/class", "v1", "--lesson=0"], "no lesson '0'"),
        (["ann/class", "v1", f"--lesson={NAMES[1][:-1]}"], f"Did you mean '{NAMES[1]}'"),
        (["ann/class", "v1", "--game=origin"], "Did you mean 'origins'"),
        (["ann/class", "v1", "--game=origin", "--app"], "Did you mean 'origins'"),
        (["ann/class", "v1", "--hub=binder"], "BinderHub"),
    ],
)
def test_a_bad_link_is_refused(arguments, told):
    with pytest.raises(bios.BiosError, match=told):
        invoke("link", *arguments)


def test_binder_is_pinned_and_opens_on_the_first_lesson():
    listed = (ROOT / "binder" / "environment.yml").read_text(encoding="utf-8")
    assert re.findall(r"^  - ([^=\n]+|.*[<>].*)$", listed, re.MULTILINE) == ["conda-forge", "pip"]
    config = (ROOT / "binder" / "jupyter_server_config.py").read_text(encoding="utf-8")
    assert lesson_path() in config and lesson_path() in notebooks.shipped()


def test_the_apps_pages_link_to_each_other_and_never_mention_code(tmp_path):
    invoke("app", "--write", tmp_path)
    pages = {path: nbformat.read(path, as_version=4) for path in tmp_path.rglob("*.ipynb")}
    linked = set()
    for path, page in pages.items():
        nbformat.validate(page)
        words = "\n".join(cell.source for cell in page.cells if cell.cell_type == "markdown")
        assert not re.search(r"Run All|Python|\bcell\b|bios\.", words)
        linked |= {(path.parent / to).resolve() for to in re.findall(r"\]\((.*?)\)", words)}
    assert linked == set(pages)
    for game in games.NAMES:
        names = ["index", "play", "rules", *files_of(bios.course(game))]
        assert linked > {tmp_path / game / f"{name}.ipynb" for name in names}
    with pytest.raises(bios.BiosError, match="holds files already"):
        app_pages.write(tmp_path)


def test_the_app_says_what_it_lacks(monkeypatch):
    with pytest.raises(bios.BiosError, match="'lessons' is no option"):
        invoke("app", "lessons")
    monkeypatch.setitem(sys.modules, "voila.app", None)
    with pytest.raises(bios.BiosError, match="pip install voila"):
        invoke("app")


def test_a_site_says_what_it_lacks_and_leaves_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(bios.BiosError, match=r"Install Node\.js"):
        invoke("site", tmp_path / "site")
    tarfile.open(tmp_path / "other.tgz", "w:gz").close()
    for name in ("other.tgz", "absent.tgz"):
        with pytest.raises(bios.BiosError, match="npm pack pyodide@"):
            invoke("site", tmp_path / "site", "--pyodide", tmp_path / name)
    assert not (tmp_path / "site").exists()


def test_a_failing_tool_is_quoted():
    with pytest.raises(bios.BiosError, match=r"Could not fetch\. Retry\.\nno route"):
        supplies.run([sys.executable, "-c", "exit('no route')"], "fetch", "Retry.")


def test_a_site_refuses_what_is_not_its_own(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    for path, told in [
        (tmp_path, "not a site that this command built"),
        (tmp_path / "index.html", "not a folder"),
        (notebooks.PACKAGE / "out", "inside the package"),
    ]:
        with pytest.raises(bios.BiosError, match=told):
            invoke("site", path)
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "mine"


def test_building_again_replaces_only_the_last_build(tmp_path):
    folder = tmp_path / "site"

    def build(*names):
        for name in names:
            (tmp_path / "built" / name).mkdir(parents=True)
        target.replace(folder, tmp_path / "built")
        return {path.name for path in folder.iterdir()} - {target.MANIFEST}

    build("lab", "old")
    (folder / "CNAME").touch()
    assert build("lab", "new") == {"lab", "new", "CNAME"}
    with pytest.raises(bios.BiosError, match=r"overwrite your .*CNAME"):
        build("CNAME")
    assert (folder / "new").is_dir()


def test_a_sites_notebook_installs_the_kit_once_and_first():
    text = notebooks.shipped()[notebooks.START].read_text(encoding="utf-8")
    cells = json.loads(site.with_setup(text))["cells"]
    first, *rest = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    assert first.startswith(site.SETUP) and "%pip" not in "".join(rest)


def test_the_sites_wheels_meet_the_kits_requirements(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {
        each.name: each.specifier
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate({"sys_platform": "emscripten"})
    }
    assert not {"jupyterlab", "voila"} & set(needed)
    listed = (notebooks.PACKAGE / "cli" / "site" / "wheels.txt").read_text(encoding="utf-8")
    pinned = dict(re.findall(r"^(\S+)==(\S+)", listed, re.MULTILINE))
    assert all(pinned[name] in needed[name] for name in wheels.NEEDS)
    with ZipFile(wheels.kit(tmp_path)) as wheel:
        assert f"bios_notebook/games/origins/data/lessons/{NAMES[0]}.toml" in wheel.namelist()
        assert not [name for name in wheel.namelist() if name.endswith(".pyc")]
