"""The board's calls, made in this process."""

import asyncio

import httpx
from support.matches import wait_until

from shipadventure import record_game, replay
from shipadventure.gui_adapter.server.access import Keys
from shipadventure.gui_adapter.server.app import create_app
from shipadventure.gui_adapter.server.sharing import Sharing
from shipadventure.records.format import encode_record

ORIGIN = "http://127.0.0.1:8642"


class Api:
    """One screen. It keeps the last view, as the page does."""

    def __init__(self, lobby, key="key", app=None):
        self.lobby, self.key, self.view = lobby, key, None
        self._app = app or create_app(lobby, 8642, Keys("key"), Sharing("127.0.0.1", []))
        self._client = httpx.AsyncClient(
            transport=httpx.ASGITransport(self._app),
            base_url=f"{ORIGIN}/api/",
            headers={"Authorization": f"Bearer {key}"},
        )

    @property
    def table(self):
        return self.lobby.room(self.view["key"]).table

    @property
    def game(self):
        """The referee's."""
        return replay(self.table.record)

    def speak(self, language):
        self._client.headers["Accept-Language"] = language

    def guests(self):
        """A screen for each link of the game on show, which is shared if it was not."""
        self.call("share", key=self.view["key"], shared=True)
        links = self.call("links", key=self.view["key"])
        guests = {each["role"]: Api(self.lobby, each["link"].partition("#")[2], self._app) for each in links}
        for guest in guests.values():
            guest.look()
        return guests

    def post(self, name, /, **body):
        return asyncio.run(self._client.post(name, json=body))

    def upload(self, data):
        return asyncio.run(self._client.post("upload", content=data))

    def call(self, name, /, **body):
        response = self.post(name, **body)
        assert response.status_code == 200, response.text
        result = response.json()["result"]
        if isinstance(result, dict) and "revision" in result:
            self.view = result
        return result

    def look(self):
        return self.call("view", key=self.view["key"] if self.view else "")

    def after_the_ai(self):
        wait_until(lambda: self.look()["waiting"] != "ai")
        return self.view

    def tell(self, name, /, **body):
        return self.call(name, key=self.view["key"], **body)

    def act(self, name, **body):
        return self.tell(name, revision=self.view["revision"], **body)

    def advance(self):
        """One move of an AI that is being watched."""
        before = self.view["revision"]
        self.tell("pace", pace="stepping")
        self.act("advance")
        wait_until(lambda: self.look()["revision"] != before)
        return self.view

    def undo(self):
        offer = self.view["undo"]
        return self.tell("undo", mark=offer["mark"], confirmed=True)

    def refusal(self, name, /, **body):
        response = self.post(name, key=self.view["key"], **body)
        assert 400 <= response.status_code < 500
        return response.json()["error"]

    def refused_play(self, *events):
        return self.refusal("play", revision=self.view["revision"], events=events)

    def start(self, game="treasure", seats=None, **fields):
        chairs = {seat: {"kind": kind} for seat, kind in (seats or {"r": "person", "b": "ai"}).items()}
        return self.call("new", game=game, seats=chairs, **{"deal": "7"} | fields)

    def sit_down(self, game, people, dice=None):
        record = record_game(game, dice=dice, people=dict.fromkeys(people, "Person"))
        [entry] = self.upload(encode_record(record)).json()["result"]
        return self.call("view", key=entry["key"])
