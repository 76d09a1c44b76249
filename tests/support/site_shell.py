"""The site's two workers in this process, with a dict for the browser's database. It does what back-end.js does."""

import json
import threading
from itertools import count

from shipadventure.gui_adapter.site.shell import Shell
from shipadventure.gui_adapter.site.thinking import Desk


class Tab:
    """It thinks only when it is told to. While `is_full`, nothing can be stored."""

    def __init__(self, rows=None):
        self.rows = {} if rows is None else rows
        self.options = {"language": "en", "movetime": 5}
        self.is_full = False
        self.job, self.wait, self.replies, self.pushes = None, None, {}, []
        self._shell, self._desk, self._numbers = Shell(), Desk(), count(1)

    @property
    def view(self):
        return self.pushes[-1]["view"]

    def step(self, kind, file=None, fault=None, **action):
        step = self.options | {"action": {"kind": kind, **action}, "rows": self.rows, "fault": fault}
        outcome = json.loads(self._shell.step(json.dumps(step), file))
        if outcome["changes"] and self.is_full:
            return self.step("look", fault="full")
        for key, row in outcome["changes"].items():
            self.rows.update({key: row}) if row else self.rows.pop(key)
        self.job, self.wait = outcome["job"], outcome["wait"]
        self.replies |= {int(number): reply for number, reply in outcome["replies"].items()}
        self.pushes += outcome["pushes"].values()
        return None

    def ask(self, name, file=None, /, **body):
        """Gives the number under which the reply comes."""
        self.step("call", file, number=(number := next(self._numbers)), name=name, body=json.dumps(body))
        return number

    def call(self, name, file=None, /, **body):
        """The result, or {"error": …}."""
        number = self.ask(name, file, **body)
        while number not in self.replies:
            self.think()
        return self.replies[number].get("result", self.replies[number])

    def think(self, stop=None):
        number = self.job["number"]
        found = self._desk.work(self.job["work"], stop or threading.Event(), lambda progress: None)
        if not stop:
            self.step("found", number=number, found=found)

    def follow(self, key):
        self.step("follow", number=next(self._numbers), hello={"key": key, "language": self.options["language"]})
        return self.view

    def start(self, game="conquest", **seats):
        chairs = {seat: {"kind": kind} for seat, kind in (seats or {"r": "person", "b": "person"}).items()}
        return self.follow(self.call("new", game=game, seats=chairs, deal="7", limit="2")["key"])

    def act(self, name, **body):
        return self.ask(name, key=self.view["key"], revision=self.view["revision"], **body)

    def until_a_person(self):
        while self.view["waiting"] == "ai":
            self.think()
        return self.view
