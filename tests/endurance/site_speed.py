"""Measures a built site in Chromium: its signature and speed, its size, the wait for a first move, and its memory.

    PYTHONPATH=tests:. python -m endurance.site_speed

Chromium's own throttling does not reach workers. So all of the browser's processes are stopped for three quarters of
the time, which needs Linux or macOS, and a loop in a worker shows how much slower that makes it.
"""

import gzip
import os
import signal
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median

import click
import psutil
from playwright.sync_api import sync_playwright
from support.bare_tab import BareTab
from support.browser_board import launch
from support.browser_site import AUTOPLAY, STORED_GAMES
from support.engine_worker import EngineWorker

from shipadventure.search.benchmark import run_benchmark
from tools.site.serve import serving

BITS_PER_SECOND = 20e6
SLOWDOWN = 4
RUNNING_SECONDS = 0.004
PARTS = ("size", "speed", "start", "memory")
COUNT_IN_A_WORKER = """return new Promise((resolve) => {
  const code = "let n = 0; for (const end = performance.now() + 1000; performance.now() < end; ) n++; postMessage(n)";
  new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
})"""
# Until the move is stored. It is made by the keyboard, in the game that the form offers or in the one played last.
FIRST_MOVE = f"""{AUTOPLAY}; localStorage.removeItem("pace"); localStorage.removeItem("movetime");
  if ((await autoplay.found("#new-game, #players article")).id === "new-game") await autoplay.begin("treasure", "");
  const stored = async () => JSON.parse((await {STORED_GAMES})[0]).events.length;
  await autoplay.found("#action:is([data-waiting=board], [data-waiting=dialog])");
  const before = await stored();
  for (const key of document.querySelector("#action [data-event]") ? [] : ["n", "Enter"])
    document.querySelector(".board").dispatchEvent(new KeyboardEvent("keydown", {{ key }}));
  if (document.querySelector("#action:not([inert]) [data-event]")) await autoplay.press("#action [data-event]");
  while ((await stored()) === before) await new Promise((resolve) => setTimeout(resolve, 40));"""
FOUR_SEATS = """const form = await autoplay.found("#new-game");
  for (const seat of "yg") form[`kind-${seat}`].value = "ai";"""


class Line:
    """One slow connection, which all downloads share."""

    def __init__(self):
        self.sent, self._free_at, self._lock = 0, 0.0, threading.Lock()

    def copy(self, source, target):
        while chunk := source.read(2**15):
            with self._lock:
                self.sent += len(chunk)
                arrival = self._free_at = (
                    max(self._free_at, time.monotonic() - 0.002) + 8 * len(chunk) / BITS_PER_SECOND
                )
            time.sleep(max(arrival - time.monotonic(), 0))
            target.write(chunk)


def has_argument(process, argument):
    with suppress(psutil.Error):
        return argument in " ".join(process.cmdline())
    return False


@contextmanager
def repeating(step):
    done = threading.Event()

    def repeat():
        while not done.is_set():
            step()

    (thread := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def slowed(browser, times):
    assert os.getpgid(browser.pid) == browser.pid, "the browser was expected to lead a process group of its own"

    def run_and_rest():
        began = time.monotonic()
        time.sleep(RUNNING_SECONDS)
        os.killpg(browser.pid, signal.SIGSTOP)
        time.sleep((times - 1) * (time.monotonic() - began))
        os.killpg(browser.pid, signal.SIGCONT)

    return repeating(run_and_rest)


def renderers(browser):
    return [each for each in browser.children(recursive=True) if has_argument(each, "--type=renderer")]


def measure_size(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    packed = sum(min(len(each), len(gzip.compress(each))) for each in files)
    yield f"Size: {packed / 1e6:.2f} MB compressed, and {sum(map(len, files)) / 1e6:.2f} MB as it lies"


def measure_speed(site, runs):
    with serving(site) as address, sync_playwright() as playwright, closing(launch(playwright)) as browser:
        page = browser.new_page()
        worker, found = EngineWorker(page, address), {"native": [], "browser": []}
        worker.ask("isready")
        for _ in range(runs):
            found["native"].append(list(run_benchmark()))
            found["browser"].append(worker.ask("bench", until=r"^\d+ nodes"))
    speeds = {}
    for name, outputs in found.items():
        each = [int(lines[-1].split()[-2]) for lines in outputs]
        speeds[name] = median(each)
        signatures = ", ".join({lines[-2] for lines in outputs})
        yield f"Bench, {name}: {signatures}; {speeds[name]:,.0f} simulations a second ({min(each):,} to {max(each):,})"
    yield f"Speed against native: {speeds['browser'] / speeds['native']:.2f}"


def measure_start(site, runs):
    """The later visit is in a browser that was closed and started again, and goes on with the same game."""
    waits, line, slowdowns = {"first": [], "later": []}, Line(), []
    with serving(site, copy=line.copy) as address:
        for _ in range(runs):
            with tempfile.TemporaryDirectory() as profile:
                for found in waits.values():
                    with closing(BareTab(profile)) as tab:
                        tab.visit(f"{address}licences.txt?warm-up")
                        free = tab.run(COUNT_IN_A_WORKER)
                        with slowed(tab.browser, SLOWDOWN):  # stopping and waking cost time of their own
                            excess = free / tab.run(COUNT_IN_A_WORKER) / SLOWDOWN
                        with slowed(tab.browser, SLOWDOWN / excess):
                            slowdowns.append(free / tab.run(COUNT_IN_A_WORKER))
                            began, sent = time.monotonic(), line.sent
                            tab.visit(address)
                            tab.run(FIRST_MOVE)
                            found.append((time.monotonic() - began, (line.sent - sent) / 1e6))
                        tab.run("await navigator.serviceWorker.ready")
    yield f"A worker was slowed {median(slowdowns):.1f} times, at {BITS_PER_SECOND / 1e6:.0f} Mbit/s"
    for visit, found in waits.items():
        seconds, megabytes = zip(*found, strict=True)
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        yield f"First move of a {visit} visit: {median(seconds):.1f} s ({spread}), {median(megabytes):.1f} MB sent"


def measure_memory(site, game):
    """The tab's process with both its workers, while a person follows hints against three AIs."""
    resident, private = [0], [0]

    def sample():
        with suppress(psutil.Error, ValueError):
            memory = max((each.memory_info() for each in renderers(tab.browser)), key=lambda each: each.rss)
            resident.append(memory.rss)
            private.append(memory.rss - getattr(memory, "shared", 0))
        time.sleep(0.1)

    with (
        serving(site) as address,
        tempfile.TemporaryDirectory() as profile,
        closing(BareTab(profile)) as tab,
        repeating(sample),
    ):
        tab.visit(address)
        tab.run(f"{AUTOPLAY}; {FOUR_SEATS}; await autoplay.begin({game!r}, ''); await autoplay.play(8)")
    own, whole = max(private) / 1e6, max(resident) / 1e6
    return f"Most memory of the tab in {game}: {own:.0f} MB of its own, {whole:.0f} MB with what it shares"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--site", type=click.Path(exists=True, file_okay=False, path_type=Path), default="build/site")
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
def main(parts, site, runs):
    measures = {
        "size": measure_size(site),
        "speed": measure_speed(site, runs),
        "start": measure_start(site, runs),
        "memory": (measure_memory(site, game) for game in ("treasure", "conquest")),
    }
    for part in parts or PARTS:
        for line in measures[part]:
            click.echo(line)


if __name__ == "__main__":
    main()
