"""A pytest plugin, with which the coverage test learns what the rule tests exercised."""

from pathlib import Path

import pytest

from tests.origins.rules.support import SEEN


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--sections-to", type=Path)


def pytest_sessionfinish(session: pytest.Session) -> None:
    session.config.getoption("--sections-to").write_text("\n".join(sorted(SEEN)), encoding="utf-8")
