"""Runs `shipadventure gui` as its user would, and plays on its page by clicks alone."""

import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import Page

from shipadventure.gui_adapter.saves import newest_first
from shipadventure.records.format import encode_record, read_records, record_game


class Server:
    def __init__(self, games, *flags):
        self.games = games
        self.flags = ["--no-browser", "--games", str(games), "--movetime", "10", *flags]
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "shipadventure", "gui", "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.port, self.key = urlsplit(self.address).port, self.address.partition("?key=")[2]

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {self.key if key is None else key}"}
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}/", headers=headers, trust_env=False, timeout=90)

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def record(self):
        """The referee's own account of the last game, secrets included."""
        return next(read_records(newest_first(self.games)[0]))


class Player:
    """A person at the page. `answers` holds everything that the server's calls sent to it."""

    def __init__(self, page: Page):
        self.page = page
        self.errors = []
        self._responses = []
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("requestfinished", lambda request: self._responses.append(request.response()))

    @property
    def addresses(self):
        return [response.url for response in self._responses]

    @property
    def answers(self):
        return [
            json.loads(response.text())
            for response in self._responses
            if "/api/" in response.url and "notices" not in response.url
        ]

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def start(self, game="treasure", seats=None, real=False, **fields):
        """Fills in the form, which must be open. `seats` maps each seated colour to person, ai or guest."""
        self.page.check(f"[name=game][value={game}]")
        for seat in "rbyg":
            self.page.select_option(f"[name=kind-{seat}]", (seats or {"r": "person", "b": "ai"}).get(seat, ""))
        if "boxes" in fields:
            self.page.select_option("[name=boxes]", fields.pop("boxes"))
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", value)
        self.page.set_checked("[name=real]", real)
        self.press("Set sail")
        self.page.wait_for_selector("#dialog", state="hidden")
        return self.wait()

    def sit_at(self, game, people=None, dice=None):
        """Goes on with a game that the test prepared, by opening its record. By default, people take every seat."""
        record = record_game(game, dice=dice, people=dict.fromkeys(people or game.seats, "Person"))
        self.page.wait_for_selector(".new-game, #players article")
        self.page.keyboard.press("Escape")
        self.press("Games")
        self.upload(encode_record(record))
        self.page.get_by_text("The games in").wait_for()
        self.press("Continue")
        self.page.wait_for_selector("#dialog", state="hidden")
        return self.wait()

    def upload(self, data):
        self.page.set_input_files("[type=file]", {"name": "games.jsonl", "mimeType": "text/plain", "buffer": data})

    def wait(self):
        """Waits until the page asks for something, and says what."""
        panel = self.page.wait_for_selector("#action[data-waiting]:not([data-waiting=busy], [data-waiting=idle])")
        return panel.get_attribute("data-waiting")

    def lit(self, look=None):
        selector = f"[data-look={look}]" if look else "[data-look]"
        return self.page.eval_on_selector_all(selector, "all => [...new Set(all.map(one => one.dataset.cell))]")

    def spot(self, x, y):
        """Where on the screen the middle of a cell is. -1 is the rim."""
        return self.page.eval_on_selector(
            ".board",
            "(board, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(board.getScreenCTM());"
            " return [at.x, at.y]; }",
            [x * 100 + 50, y * 100 + 50],
        )

    def click_cell(self, cell):
        self.page.locator(".board").scroll_into_view_if_needed()
        self.page.mouse.click(*self.spot(*point(cell)))

    def point_at(self, cell):
        self.page.mouse.move(*self.spot(*point(cell)))

    def events_on_offer(self):
        return self.page.eval_on_selector_all("#action [data-event]", "all => all.map(one => one.dataset.event)")

    def choose(self, event):
        self.page.locator(f'#action [data-event="{event}"]').first.click()

    def go_to(self, cell):
        """Picks a lit cell, and the first way there if the page asks."""
        self.click_cell(cell)
        if self.page.get_by_role("button", name="Somewhere else").count():
            self.page.locator("#action .choice").first.click()


def point(cell):
    letters, row = re.fullmatch(r"([a-z]+)(\d+)", cell).groups()
    return 26 * (len(letters) - 1) + ord(letters[-1]) - ord("a"), int(row) - 1
