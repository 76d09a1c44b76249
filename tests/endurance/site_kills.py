"""Kills the site's tab, or all of Chromium, at random moments, and checks that no move which it had shown is lost."""

import json
import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import click
import psutil
from playwright.sync_api import Error, sync_playwright
from support.browser_board import CHROMIUM, QUIET_CHROMIUM
from support.browser_site import AUTOPLAY, Site, stored_records

from shipadventure.records.format import replay

# A second follower is sent each view at the moment that the page is. It returns after so many moves, and plays on.
PLAY_AND_REPORT = """async ([game, moves]) => {
  const { connect } = await import(new URL("transport.js", document.baseURI));
  await autoplay.found("#new-game, #players article");
  if (document.querySelector("#new-game")) await autoplay.begin(game, "8");
  const key = new URLSearchParams(location.search).get("game");
  const counts = new Set();
  await new Promise((resolve) => {
    const report = ({ view }) => {
      console.info(JSON.stringify({ deal: view.deal, events: view.event_count }));
      if (counts.add(view.event_count).size > moves || view.waiting === "nobody") resolve();
    };
    connect({ key, language: "en", is_returning: true }, report, () => {});
    autoplay.play(Infinity);
  });
}"""


def kill(profile, *, whole_browser):
    """Only this script's own Chromium, or its tabs."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            line = " ".join(process.cmdline())
            if profile in line and (whole_browser or "--type=renderer" in line):
                process.kill()


class Witness:
    """What the page has shown, and what was found in the database after each kill."""

    def __init__(self):
        self.shown, self.stored = {}, {}

    def hear(self, message):
        if message.type == "info":
            view = json.loads(message.text)
            self.shown[view["deal"]] = view["events"]

    def check(self, records):
        found = {record.deal: replay(record).events() for record in records}
        for deal, count in self.shown.items():
            assert len(found[deal]) >= count, f"deal {deal}: {count} events were shown, and {len(found[deal])} kept"
        for deal, events in self.stored.items():
            assert found[deal][: len(events)] == events, f"deal {deal} has changed its past"
        self.stored = found


@click.command()
@click.option("--site", "folder", type=click.Path(exists=True, path_type=Path), default="build/site")
@click.option("--kills", default=100, help="Every fifth ends the whole browser.")
@click.option("--seed", default=1)
def main(folder, kills, seed):
    lots, witness, browser = random.Random(seed), Witness(), None
    with sync_playwright() as playwright, closing(Site(folder)) as site, tempfile.TemporaryDirectory() as profile:
        for number in range(kills + 1):
            browser = browser or playwright.chromium.launch_persistent_context(
                profile, executable_path=CHROMIUM, args=QUIET_CHROMIUM, viewport={"width": 390, "height": 664}
            )
            page = browser.new_page()
            page.add_init_script(AUTOPLAY)
            page.on("console", witness.hear)
            page.goto(site.address, timeout=120_000)
            page.wait_for_selector("#new-game, #players article", state="attached", timeout=120_000)
            witness.check(stored_records(page))
            if number == kills:
                break
            page.evaluate(PLAY_AND_REPORT, [lots.choice(["treasure", "conquest"]), lots.randint(0, 3)])
            page.wait_for_timeout(lots.uniform(0, 400))
            kill(profile, whole_browser=number % 5 == 4)
            with suppress(Error):
                (browser if number % 5 == 4 else page).close()
            browser = None if number % 5 == 4 else browser
        browser.close()
    print(f"{kills} kills, {len(witness.stored)} games, {sum(witness.shown.values())} events shown, none lost")


if __name__ == "__main__":
    main()
