"""Settings for every test."""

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


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the progress and saves of whoever runs it."""
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path_factory.mktemp("home")))
