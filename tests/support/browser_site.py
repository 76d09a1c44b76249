"""A built site on loopback, which stands where `browser_board.Server` does, and a person at its page."""

import json
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from support.browser_board import UNHURRIED, Player, prepared_record

from shipadventure.records.format import decode_record
from tools.site.serve import serving

QUICK_AI = "try { localStorage.movetime ??= 10 } catch {}"
# What passes between the page and the table's worker, as the network's traffic does with a server.
EAVESDROP = """{
  window.traffic = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order) {
    const hear = ({ data }) => data.result && traffic.push([order.step, data.result]);
    if (order.step) this.addEventListener("message", hear, { once: true });
    return post.call(this, order);
  };
}"""
AUTOPLAY = f"{UNHURRIED};\n{Path(__file__).with_name('site_autoplay.js').read_text()}"
TAKE_UP = """async (line) => {
  const { call } = await import("./api.js");
  const [{ key }] = await call("upload", new Blob([line]));
  return call("view", { key });
}"""
STORED_GAMES = """new Promise((resolve, reject) => {
  const opening = indexedDB.open("shipadventure");
  opening.onerror = () => reject(opening.error);
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onsuccess = () => {
    const reading = opening.result.transaction("games").objectStore("games").getAll();
    const games = () => reading.result.filter((row) => row.played).sort((a, b) => b.played - a.played);
    reading.onsuccess = () => resolve(games().map((row) => row.line));
    opening.result.close();
  };
})"""


class Site:
    def __init__(self, folder):
        self.folder, self._running, self._page = folder, ExitStack(), None
        self.address = self._running.enter_context(serving(folder))
        self.port = urlsplit(self.address).port

    def close(self):
        self._running.close()

    def seat(self, page):
        self._page = page
        return SitePlayer(page)

    def take_up(self, game, people=None, dice=None, names=None):
        """As the server's, in the last page that was opened."""
        return self._page.evaluate(TAKE_UP, prepared_record(game, people, dice, names).decode())

    def record(self):
        """The last game in the database of the last page that was opened."""
        return stored_records(self._page)[0]


class SitePlayer(Player):
    def __init__(self, page):
        super().__init__(page)
        self._calls = []
        page.add_init_script(QUICK_AI)
        page.add_init_script(EAVESDROP)

    def hear(self, message):
        # A search is stopped by making the address of a blob void, which Chromium reports.
        if not message.location["url"].startswith("blob:"):
            super().hear(message)

    @property
    def calls(self):
        self.keep_answers()
        return self._calls

    @property
    def pushes(self):
        self.keep_answers()
        return self._pushes

    def keep_answers(self):
        for step, outcome in (map(json.loads, each) for each in self.page.evaluate("traffic.splice(0)")):
            self._calls += [step["action"]["name"]] if step["action"]["kind"] == "call" else []
            self._answers += outcome["replies"].values()
            self._pushes += outcome["pushes"].values()


def stored_records(page):
    return [decode_record(line.encode()) for line in page.evaluate(STORED_GAMES)]
