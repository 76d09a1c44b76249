"""Kills `play`, `gui` and `match` at random moments, and checks that nothing which they had finished is lost."""

import os
import random
import signal
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import click
import httpx
from support.browser_board import Server
from support.matches import GREEDY, RANDOM, games_in, lines_in, match_command, wait_until
from support.record_files import write_records
from support.sittings import Sitting

from shipadventure import Game
from shipadventure.records.format import read_records, record_game, replay


class People:
    """Two people play Conquest. A move is finished once the program has answered it."""

    def __init__(self, folder, lots):
        self.path, self.lots = folder / "game.jsonl", lots
        self.finished = 0
        self.deal()

    def deal(self):
        self.game = Game("game=conquest deal=7 dice=1 limit=1000")
        write_records(self.path, [record_game(self.game, dice=1, people=dict.fromkeys("rb", "Person"))])

    def next_move(self):
        return self.lots.choice([event for event in self.game.legal() if "-" not in event or self.game.round % 2])

    def was_answered(self, move):
        self.game.play(move)
        while len(self.game.legal()) == 1:
            self.game.play(self.game.legal()[0])
        self.finished += 1

    def check(self):
        [record] = read_records(self.path)
        assert record.events[: self.game.event_count] == self.game.events(), "a finished move was lost"
        self.game = replay(record, resume=True)
        if self.game.turn is None or self.game.event_count > 1500:
            self.deal()


class Terminal(People):
    def run(self, mishap):
        with Sitting("--resume", self.path) as sitting, suppress(BrokenPipeError):
            sitting.until()
            with mishap(sitting.process.kill):
                while self.game.turn and sitting.type(move := self.next_move(), "> ", "quit. ").endswith("> "):
                    self.was_answered(move)


class Browser(People):
    def run(self, mishap):
        server = Server(self.path.parent)
        with server.client() as client, suppress(httpx.TransportError):
            answer = client.post("api/view", json={"key": self.path.stem}).json()
            with mishap(server.process.kill):
                while self.game.turn:
                    view, move = answer["result"], self.next_move()
                    body = {"key": view["key"], "revision": view["revision"], "events": [move]}
                    if "error" in (answer := client.post("api/play", json=body).json()):
                        assert "cannot write" in answer["error"], answer
                        break
                    self.was_answered(move)
        server.stop()


class Match:
    """A game is finished once it has been seen in the file."""

    def __init__(self, folder, lots):
        self.path, self.seen = folder / "games.jsonl", b""
        self.command = match_command(
            [GREEDY, RANDOM], "--nodes", 1, "--setup", "limit=3", "--out", self.path, "--resume"
        )

    @property
    def finished(self):
        return lines_in(self.path)

    def run(self, mishap):
        command = [*self.command, "--games", "1000000", "--concurrency", "2"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as match:

            def kill():
                self.seen = self.path.read_bytes().rpartition(b"\n")[0]
                with suppress(ProcessLookupError):
                    os.killpg(match.pid, signal.SIGKILL)

            before = self.finished
            wait_until(lambda: self.finished > before)
            with mishap(kill):
                match.wait()

    def check(self):
        assert self.path.read_bytes().startswith(self.seen), "a finished game was lost"
        assert all(replay(record).result for record in read_records(self.path))
        assert [game[0] for game in games_in(self.path)] == list(range(1, self.finished + 1))


def killing(lots):
    @contextmanager
    def mishap(kill):
        timer = threading.Timer(lots.uniform(0, 0.25), kill)
        timer.start()
        try:
            yield
        finally:
            timer.join()

    return mishap


def filling(folder):
    @contextmanager
    def mishap(kill):
        with (folder / "ballast").open("wb", buffering=0) as ballast, suppress(OSError):
            while True:
                ballast.write(bytes(4096))
        try:
            yield
        finally:
            kill()
            (folder / "ballast").unlink()

    return mishap


@click.command()
@click.option("--kills", default=200, help="In all.")
@click.option("--seed", default=1)
@click.option("--small-disk", type=Path, help="A folder on a file system of a few MiB, which is filled to the brim.")
def main(kills, seed, small_disk):
    lots, kinds = random.Random(seed), {"play": Terminal, "gui": Browser, "match": Match}
    for place, (name, kind) in enumerate(kinds.items()):
        with tempfile.TemporaryDirectory(dir=small_disk) as folder, tempfile.TemporaryDirectory() as home:
            os.environ["XDG_DATA_HOME"] = home
            subject, count = kind(Path(folder), lots), len(range(place, kills, len(kinds)))
            mishaps = [killing(lots)] * count + [filling(Path(folder)), killing(lots)] * bool(small_disk)
            for mishap in mishaps:
                subject.run(mishap)
                subject.check()
            leftovers = [path.suffix for path in Path(folder).iterdir() if path != subject.path]
            assert set(leftovers) <= {".lock", ".draft"} and len(leftovers) <= 2, "earlier kills left files behind"
            full = " and a full disk" if small_disk else ""
            print(f"{name}: {count} kills{full}, {subject.finished} finished, none lost")


if __name__ == "__main__":
    main()
