"""These tests need the built site: `make test-site`."""

from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from support.browser_board import launch

from tools.site.serve import serving


@pytest.fixture(scope="session")
def site(pytestconfig):
    folder = Path(pytestconfig.getoption("site") or pytestconfig.rootpath / "build" / "site")
    assert (folder / "engine.js").exists(), "build the site first, with `make site`"
    return folder


@pytest.fixture(scope="module")
def address(site):
    with serving(site) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, closing(launch(playwright)) as chromium:
        yield chromium
