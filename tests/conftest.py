"""Settings for every test."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

from tests.games import recorder

pytest.register_assert_rewrite("tests.games.tables")

# The same examples on every run, and no deadline to miss on a busy machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
# Chosen with --hypothesis-profile=long.
settings.register_profile(
    "long", settings.get_profile("seeded"), derandomize=False, max_examples=2000
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.pluginmanager.register(recorder)


def _turn(item):
    """Slow files first, so that parallel workers end together.

    The browser tests stay together to share a server. The rule tests must all have passed by the
    time of the coverage test, or it runs them again.
    """
    folder = item.path.parent.name
    return (
        folder != "browser",
        folder != "examples",
        item.path.suffix != ".ipynb",
        folder != "rules",
    )


def pytest_collection_modifyitems(items):
    items.sort(key=_turn)
    # Our own code is held to it here. In a kernel, the libraries' warnings would become output.
    os.environ.pop("PYTHONWARNDEFAULTENCODING", None)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Fixtures do not reach a notebook's cells. Its kernel starts just before the first."""
    if item.path.suffix == ".ipynb" and item.cell_num == 0:
        home = tempfile.TemporaryDirectory(prefix="bios-home-", ignore_cleanup_errors=True)
        item.config.add_cleanup(home.cleanup)
        os.environ["BIOS_NOTEBOOK_HOME"] = home.name


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the progress and saves of whoever runs it."""
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path_factory.mktemp("home")))
