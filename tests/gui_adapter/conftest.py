import os
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from support.board_api import Api
from support.browser_board import Player, Server, launch

from shipadventure import Limit, Thinker
from shipadventure.engine.components import builtin_components
from shipadventure.gui_adapter.server.library import FolderLibrary
from shipadventure.gui_adapter.server.lobby import ServerLobby

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 90_000))  # for a busy machine: no test measures time
expect.set_options(timeout=PATIENCE_MS)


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
def server(tmp_path, games_folder):
    running = Server(tmp_path / "games")
    yield running
    running.stop()


@pytest.fixture
def shared_server(server):
    server.restart("--share", "--host", "127.0.0.1")
    return server


@pytest.fixture
def visit(browser, server):
    """Opens the page. The test fails if the console shows an error that it has not cleared."""
    players = []

    def open_page(address=None, **options):
        defaults = {"viewport": {"width": 1200, "height": 800}, "reduced_motion": "reduce"}
        players.append(Player(browser.new_page(**defaults | options)))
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
