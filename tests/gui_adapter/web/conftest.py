import asyncio
import shutil
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser_board import Player, Server

from shipadventure.engine.components import builtin_components
from shipadventure.gui_adapter.web.keys import Keys
from shipadventure.gui_adapter.web.library import Library
from shipadventure.gui_adapter.web.server import create_app
from shipadventure.gui_adapter.web.session import Session
from shipadventure.search.limit import Limit

PATIENCE_MS = 90_000  # for a busy machine: no test measures time
expect.set_options(timeout=PATIENCE_MS)

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Api:
    """The server's calls, made in this process. It keeps the last view, as the page does."""

    def __init__(self, session):
        self.session = session
        transport = httpx.ASGITransport(create_app(session, 8642, Keys("key")))
        self._client = httpx.AsyncClient(
            transport=transport, base_url="http://127.0.0.1:8642/api/", headers={"Authorization": "Bearer key"}
        )
        self.view = None

    def post(self, name, **body):
        return asyncio.run(self._client.post(name, json=body))

    def upload(self, data):
        return asyncio.run(self._client.post("upload", content=data))

    def download(self, key):
        return self.post("record", key=key)

    def call(self, name, **body):
        response = self.post(name, **body)
        assert response.status_code == 200, response.text
        result = response.json()["result"]
        if isinstance(result, dict) and "revision" in result:
            self.view = result
        return result

    def act(self, name, **body):
        return self.call(name, revision=self.view["revision"], **body)

    def refusal(self, name, **body):
        response = self.post(name, revision=self.view["revision"], **body)
        assert response.status_code == 400
        return response.json()["error"]

    def start(self, game="treasure", seats=None, **fields):
        chairs = {seat: {"kind": kind} for seat, kind in (seats or {"r": "person", "b": "ai"}).items()}
        return self.call("new", game=game, seats=chairs, **fields)


@pytest.fixture
def api(tmp_path):
    with closing(Session(Library(tmp_path / "games"), builtin_components(), Limit(nodes=30))) as session:
        yield Api(session)


@pytest.fixture(scope="module")
def browser():
    """The Chromium on PATH, or else the one that `playwright install chromium` fetched."""
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        with closing(playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)) as chromium:
            yield chromium


@pytest.fixture
def server(tmp_path, games_folder):
    running = Server(tmp_path / "games")
    yield running
    running.stop()


@pytest.fixture
def visit(browser, server):
    """Opens the page. The test fails if the console shows an error that it has not cleared."""
    players = []

    def open_page(**options):
        defaults = {"viewport": {"width": 1200, "height": 800}, "reduced_motion": "reduce"}
        players.append(Player(browser.new_page(**defaults | options)))
        players[-1].page.set_default_timeout(PATIENCE_MS)
        players[-1].page.goto(server.address)
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
        assert player.errors == []


@pytest.fixture
def player(visit):
    return visit()
