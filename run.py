"""Set up bios-notebook in .venv, with nothing but Python, and then use it.

python run.py              open JupyterLab on the first notebook
python run.py test         run the tests; further arguments go to pytest
python run.py notebooks    run the notebooks again, and store their outputs
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")

NO_VENV = """This Python could not make a virtual environment with pip in it.
On Debian or Ubuntu, run:  sudo apt install python{}.{}-venv
Elsewhere, install Python from python.org. Then run this command again."""
NO_INSTALL = "pip could not install the kit. Check your connection, and run this command again."
NO_BROWSER = """The browser tests need Chromium, and it could not be downloaded.
Install it (on Debian: sudo apt install chromium), or name Chrome's program in $CHROMIUM.
To run every other test:  python run.py test --ignore=tests/browser"""
WHERE_IS_CHROMIUM = """from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)"""


def python(*arguments: str) -> int:
    return subprocess.call([str(PYTHON), *arguments], cwd=ROOT)


def make_environment() -> None:
    if PYTHON.exists() and python("-c", "import pip") == 0:
        return
    print("Making .venv. This happens once, and takes a minute or two.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(NO_VENV.format(*sys.version_info))


def install(extra: str = "") -> None:
    """Install the checkout, unless it is there already with the same requirements."""
    make_environment()
    stamp = VENV / f"installed-{extra or 'kit'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print("Installing the kit in .venv ...", flush=True)
    target = f".[{extra}]" if extra else "."
    if python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        sys.exit(NO_INSTALL)
    stamp.write_text(wanted, encoding="utf-8")


def get_browser() -> None:
    """Leave a browser on PATH or in $CHROMIUM, where the tests look. Playwright can fetch one."""
    if os.environ.get("CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    if python("-m", "playwright", "install", "chromium"):
        sys.exit(NO_BROWSER)
    os.environ["CHROMIUM"] = subprocess.check_output(
        [str(PYTHON), "-X", "utf8", "-c", WHERE_IS_CHROMIUM], encoding="utf-8"
    ).strip()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("bios-notebook needs Python {}.{} or newer: see python.org.".format(*OLDEST))
    command, *rest = arguments or [""]
    if command == "test":
        install("test")
        if "--ignore=tests/browser" not in rest:
            get_browser()
        return python("-m", "pytest", *rest)
    if command == "notebooks":
        install("test")
        return python("-m", "tests.notebooks", *rest)
    if command in ("-h", "--help") or (command and not command.startswith("-")):
        print(__doc__)
        return 0 if command.startswith("-") else 2
    install()
    # Playing changes a notebook, so it is done on a copy that git and the tests ignore.
    return python("-m", "bios_notebook", "open", str(ROOT / "my-notebooks"), *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
