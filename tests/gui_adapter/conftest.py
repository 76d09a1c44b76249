import os
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support.board_api import Api
from support.browser_board import Server, launch
from support.browser_site import Site

from shipadventure import Limit, Thinker
from shipadventure.engine.components import builtin_components
from shipadventure.gui_adapter.server.library import FolderLibrary
from shipadventure.gui_adapter.server.lobby import ServerLobby

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))  # for a busy machine: no test measures time
expect.set_options(timeout=PATIENCE_MS)

# What follows is by the start of a test's name. These are about keys, phones, engine processes or HTTP.
OF_THE_SERVER = (
    "test_the_rules_show_the_prices_of_a_components_file",
    "test_a_whole_game_by_mouse",
    "test_the_game_survives_a_reload_and_a_restart",
    "test_the_page_answers_while_a_guest_engine_thinks",
    "test_a_browser_needs_the_key_once",
    "test_the_page_says_that_an_engine_has_stalled",
)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--site"):
        return
    dropped = [item for item in items if "shared_server" in item.fixturenames or item.name.startswith(OF_THE_SERVER)]
    config.hook.pytest_deselected(items=dropped)
    items[:] = [item for item in items if item not in dropped]


@pytest.fixture
def api(tmp_path):
    library = FolderLibrary(tmp_path / "games")
    lobby = ServerLobby(library, builtin_components(), lambda tell: Thinker(Limit(nodes=30)), shares=True)
    with closing(lobby):
        yield Api(lobby)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, closing(launch(playwright)) as chromium:
        yield chromium


@pytest.fixture
def server(tmp_path, games_folder, pytestconfig):
    """The page's back end."""
    site = pytestconfig.getoption("--site")
    with closing(Site(Path(site)) if site else Server(tmp_path / "games")) as running:
        yield running


@pytest.fixture
def shared_server(server):
    server.restart("--share", "--host", "127.0.0.1")
    return server


@pytest.fixture
def visit(browser, server):
    """Opens the page. The test fails if the console shows an error that it has not cleared."""
    players = []

    def open_page(address=None, **options):
        defaults = {"viewport": {"width": 1200, "height": 800}, "reduced_motion": "reduce", "service_workers": "block"}
        players.append(server.seat(browser.new_context(**defaults | options).new_page()))
        players[-1].page.set_default_timeout(PATIENCE_MS)
        players[-1].page.goto(address or server.address)
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
        assert player.errors == []


@pytest.fixture
def player(visit):
    return visit()
