"""Runs `shipadventure gui` as its user would, and plays on its page by clicks alone."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import Page
from websockets.sync.client import connect

from shipadventure.gui_adapter.saves import newest_first
from shipadventure.records.format import encode_record, read_records, record_game

# The headless shell draws no window round each page, which saves much time. With None, Playwright takes its own.
CHROMIUM = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The page ignores a tap that comes too soon after a change. This lets a test seem to take its time.
UNHURRIED = """{
  const now = performance.now.bind(performance);
  let waited = 0;
  performance.now = () => now() + waited;
  addEventListener("pointerdown", () => { waited += window.isHurried ? 0 : 1000; }, true);
}"""
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)


def prepared_record(game, people, dice, names):
    named = {seat: (names or {}).get(seat, "") for seat in people or game.seats}
    return encode_record(record_game(game, dice=dice, people=named))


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
        self.port, self.key = urlsplit(self.address).port, self.address.partition("key=")[2]

    def seat(self, page):
        return Player(page)

    def restart(self, *flags):
        self.stop()
        self.flags += flags
        self.start()

    def call(self, name, as_key=None, /, **body):
        """The result, or {"error": …}."""
        with self.client(as_key) as client:
            answer = client.post(f"api/{name}", json=body).json()
        return answer.get("result", answer)

    @contextmanager
    def follow(self, offered, key="", *, is_returning=False, language="en", **options):
        with connect(f"ws://127.0.0.1:{self.port}/live", proxy=None, **options) as socket:
            socket.send(
                json.dumps({"offered": offered, "key": key, "is_returning": is_returning, "language": language})
            )
            yield socket

    def take_up(self, game, people=None, dice=None, names=None):
        """Opens a game that a test prepared, and gives the host's view. By default, people take every seat."""
        with self.client() as client:
            [listed] = client.post("api/upload", content=prepared_record(game, people, dice, names)).json()["result"]
        return self.call("view", key=listed["key"])

    def client(self, key=None):
        headers = {"Authorization": f"Bearer {self.key if key is None else key}"}
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}/", headers=headers, trust_env=False, timeout=90)

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    close = stop

    def record(self):
        """The referee's own account of the last game, secrets included."""
        return next(read_records(newest_first(self.games)[0]))


class Player:
    """A person at the page. `answers` and `pushes` hold everything that the back end sent to it."""

    def __init__(self, page: Page):
        self.page = page
        self.errors = []
        self._pushes = []
        self._responses, self._answers, self._read = [], [], 0
        page.add_init_script(UNHURRIED)
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self._pushes.append(json.loads(text)))
        )
        page.on("console", self.hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("requestfinished", lambda request: self._responses.append(request.response()))

    def hear(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    @property
    def addresses(self):
        return [response.url for response in self._responses]

    @property
    def calls(self):
        return [address.partition("/api/")[2] for address in self.addresses if "/api/" in address]

    @property
    def pushes(self):
        return self._pushes

    @property
    def answers(self):
        self.keep_answers()
        return self._answers

    def keep_answers(self):
        """The browser forgets them when the page is left."""
        unread, self._read = self._responses[self._read :], len(self._responses)
        self._answers += [json.loads(response.text()) for response in unread if "/api/" in response.url]

    def forgive_lost_connections(self):
        self.errors[:] = [error for error in self.errors if "net::ERR_" not in error and "WebSocket" not in error]

    def forgive_refusals(self):
        self.errors[:] = [error for error in self.errors if "status of 400" not in error]

    def press(self, name):
        if name in ("New game", "Games", "Seats", "Rules", "Coach", "Options") and self.page.is_visible("#open-menu"):
            self.page.click("#open-menu")
        self.page.get_by_role("button", name=name).first.click()

    def start(self, game="treasure", seats=None, real=False, **fields):
        """Fills in the form, which must be open. `seats` maps each seated colour to person, ai or guest."""
        self.page.check(f"[name=game][value={game}]")
        for seat in "rbyg":
            self.page.select_option(f"[name=kind-{seat}]", (seats or {"r": "person", "b": "ai"}).get(seat, ""))
        if "boxes" in fields:
            self.page.select_option("[name=boxes]", fields.pop("boxes"))
        self.page.set_checked("[name=real]", real)
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", value)
        self.page.click("[data-message=page-set-sail]")
        self.page.wait_for_selector("#new-game", state="detached")
        return self.wait()

    def sit_at(self, game, people=None, dice=None, ticks_off=True, **fields):
        """Goes on with a game that the test prepared, by opening its record. By default, people take every seat."""
        record = record_game(game, dice=dice, people=dict.fromkeys(people or game.seats, "Person"), **fields)
        self.page.wait_for_selector(".new-game, #players article", state="attached")
        self.page.keyboard.press("Escape")
        self.press("Games")
        self.upload(encode_record(record))
        self.page.get_by_text("The games in").wait_for()
        self.press("Continue")
        self.page.wait_for_selector("#dialog", state="hidden")
        return self.wait(ticks_off)

    def upload(self, data):
        self.page.set_input_files("[type=file]", {"name": "games.jsonl", "mimeType": "text/plain", "buffer": data})

    def wait(self, ticks_off=True):
        """Waits until the page asks for something, and says what. At a real table it ticks the changes off first."""
        panel = self.page.wait_for_selector("#action[data-waiting]:not([data-waiting=busy], [data-waiting=idle])")
        waiting = panel.get_attribute("data-waiting")
        if waiting != "copying" or not ticks_off:
            return waiting
        self.page.click("[data-message=page-copied]")
        self.page.wait_for_selector("#action[data-waiting=copying]", state="detached")
        return self.wait()

    @property
    def views(self):
        results = [answer.get("result") for answer in self.answers] + [push.get("view") for push in self.pushes]
        return [result for result in results if isinstance(result, dict) and "state" in result]

    def lit(self, *looks):
        selector = ", ".join(f"[data-look={look}]" for look in looks) or "[data-look]"
        return self.page.eval_on_selector_all(selector, "all => [...new Set(all.map(one => one.dataset.cell))]")

    def spot(self, x, y):
        """Where on the screen the middle of a cell is. -1 is the rim."""
        return self.page.eval_on_selector(
            ".world",
            "(world, cell) => { const box = world.getBoundingClientRect();"
            " const size = (100 * box.width) / world.firstChild.viewBox.baseVal.width;"
            " const side = Math.round(box.width / size) - 2, origin = world.dataset.origin.split(',').map(Number);"
            " const [x, y] = cell.map((at, axis) => (origin[axis] ? (at - origin[axis] + side) % side : at));"
            " return [box.x + (x + 1.5) * size, box.y + (y + 1.5) * size]; }",
            [x, y],
        )

    def cell_size(self):
        return self.spot(1, 0)[0] - self.spot(0, 0)[0]

    def is_in_view(self, cell):
        box, (x, y) = self.page.locator(".board").bounding_box(), self.spot(*point(cell))
        return box["x"] < x < box["x"] + box["width"] and box["y"] < y < box["y"] + box["height"]

    def click_cell(self, cell):
        self.page.mouse.click(*self.spot(*point(cell)))

    def point_at(self, cell):
        self.page.mouse.move(*self.spot(*point(cell)))

    def events_on_offer(self):
        return self.page.eval_on_selector_all("#action [data-event]", "all => all.map(one => one.dataset.event)")

    def choose(self, event):
        """Confirms it too, if the page warns that the turn would end."""
        self.page.locator(f'#action [data-event="{event}"]').first.click()
        sure = self.page.locator(
            "#action:not([inert]) :is([data-message=page-end-anyway], [data-message=page-buy-and-end])"
        )
        if sure.count():
            sure.click()

    def go_to(self, cell):
        """Picks a lit cell, and the first way there if the page asks."""
        self.click_cell(cell)
        if self.page.locator("[data-message=page-somewhere-else]").count():
            self.page.locator("#action [data-event]").click()

    def follow_the_hint(self):
        self.press("Hint")
        self.press("Play it")


def point(cell):
    letters, row = re.fullmatch(r"([a-z]+)(\d+)", cell).groups()
    return 26 * (len(letters) - 1) + ord(letters[-1]) - ord("a"), int(row) - 1
