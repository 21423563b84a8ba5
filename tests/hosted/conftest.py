"""These need registries, npm and micromamba. Run them with: python run.py test -m hosted"""

import pytest

from tests.browser.conftest import running_chromium
from tests.browser.servers import laptop


@pytest.fixture
def page():
    with running_chromium() as browser, laptop(browser) as opened:
        yield opened
