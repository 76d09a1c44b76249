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
from support.browser_board import CHROMIUM, PHONE, QUIET_CHROMIUM, Player
from support.browser_site import first_move
from support.engine_worker import EngineWorker

from shipadventure.search.benchmark import run_benchmark
from tools.site.serve import serving

BITS_PER_SECOND = 20e6
SLOWDOWN = 4
RUNNING_SECONDS = 0.004
PARTS = ("size", "speed", "start", "memory")
COUNT_IN_A_WORKER = """() => new Promise((resolve) => {
  const code = "let n = 0; for (const end = performance.now() + 1000; performance.now() < end; ) n++; postMessage(n)";
  new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
})"""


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


@contextmanager
def phone(playwright, profile):
    """A profile on disk, as a person's browser has. Gives the first page, and the browser's process."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=QUIET_CHROMIUM, **PHONE
    )
    with closing(context):
        context.set_default_timeout(180_000)
        ours = psutil.Process().children(recursive=True)
        yield context.pages[0], next(each for each in ours if has_argument(each, f"--user-data-dir={profile}"))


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


def slowed(browser):
    assert os.getpgid(browser.pid) == browser.pid, "the browser was expected to lead a process group of its own"

    def run_and_rest():
        began = time.monotonic()
        time.sleep(RUNNING_SECONDS)
        os.killpg(browser.pid, signal.SIGSTOP)
        time.sleep((SLOWDOWN - 1) * (time.monotonic() - began))
        os.killpg(browser.pid, signal.SIGCONT)

    return repeating(run_and_rest)


def renderers(browser):
    return [each for each in browser.children(recursive=True) if has_argument(each, "--type=renderer")]


def measure_size(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    packed = sum(min(len(each), len(gzip.compress(each))) for each in files)
    yield f"Size: {packed / 1e6:.2f} MB compressed, and {sum(map(len, files)) / 1e6:.2f} MB as it lies"


def measure_speed(playwright, site, runs):
    with serving(site) as address, tempfile.TemporaryDirectory() as profile, phone(playwright, profile) as (page, _):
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


def measure_start(playwright, site, runs):
    """The later visit is in a browser that was closed and started again, and goes on with the same game."""
    waits, line, slowdowns = {"first": [], "later": []}, Line(), []
    with serving(site, copy=line.copy) as address:
        for _ in range(runs):
            with tempfile.TemporaryDirectory() as profile:
                for found in waits.values():
                    with phone(playwright, profile) as (page, browser):
                        page.goto(f"{address}licences.txt?warm-up")
                        free = page.evaluate(COUNT_IN_A_WORKER)
                        with slowed(browser):
                            slowdowns.append(free / page.evaluate(COUNT_IN_A_WORKER))
                            began, sent = time.monotonic(), line.sent
                            first_move(page, address)
                            found.append((time.monotonic() - began, (line.sent - sent) / 1e6))
                        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    yield f"A worker was slowed {median(slowdowns):.1f} times, at {BITS_PER_SECOND / 1e6:.0f} Mbit/s"
    for visit, found in waits.items():
        seconds, megabytes = zip(*found, strict=True)
        spread = f"{min(seconds):.1f} to {max(seconds):.1f}"
        yield f"First move of a {visit} visit: {median(seconds):.1f} s ({spread}), {median(megabytes):.1f} MB sent"


def measure_memory(playwright, site, game):
    """The tab's process with both its workers, while a person follows hints against three AIs."""
    resident, private = [0], [0]

    def sample():
        with suppress(psutil.Error, ValueError):
            memory = max((each.memory_info() for each in renderers(browser)), key=lambda each: each.rss)
            resident.append(memory.rss)
            private.append(memory.rss - getattr(memory, "shared", 0))
        time.sleep(0.1)

    with (
        serving(site) as address,
        tempfile.TemporaryDirectory() as profile,
        phone(playwright, profile) as (page, browser),
        repeating(sample),
    ):
        play_some_turns(page, address, game)
    own, whole = max(private) / 1e6, max(resident) / 1e6
    return f"Most memory of the tab in {game}: {own:.0f} MB of its own, {whole:.0f} MB with what it shares"


def play_some_turns(page, address, game, turns=5):
    player = Player(page)
    page.set_default_timeout(180_000)
    page.goto(address)
    player.start(game, seats={"r": "person", "b": "ai", "y": "ai", "g": "ai"})
    for _ in range(turns):
        player.wait()
        player.follow_the_hint()
    player.wait()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--site", type=click.Path(exists=True, file_okay=False, path_type=Path), default="build/site")
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
def main(parts, site, runs):
    with sync_playwright() as playwright:
        measures = {
            "size": measure_size(site),
            "speed": measure_speed(playwright, site, runs),
            "start": measure_start(playwright, site, runs),
            "memory": (measure_memory(playwright, site, game) for game in ("treasure", "conquest")),
        }
        for part in parts or PARTS:
            for line in measures[part]:
                click.echo(line)


if __name__ == "__main__":
    main()
