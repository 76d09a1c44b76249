"""Runs `engine`, `play`, `gui` and `match` as installed beside this Python. It needs only the standard library."""

import json
import re
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

COMMAND = Path(sysconfig.get_path("scripts"), "shipadventure")


def run(folder, *arguments, typed=""):
    return subprocess.check_output([COMMAND, *arguments], input=typed, cwd=folder, encoding="utf-8", timeout=200)


def check_gui(folder):
    command = [COMMAND, "gui", "--port", "0", "--no-browser", "--games", "games"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            for path in ("", "main.js", "art.svg", "board/board.js", "styles/page.css"):
                with build_opener(ProxyHandler({})).open(address + path, timeout=60) as answer:
                    assert answer.read(), path
        finally:
            server.terminate()


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        assert "\nbestmove " in run(folder, "engine", typed="ugi\nposition startpos\ngo nodes 100\n")
        run(folder, "play", "--people", "none", "--setup", "limit=2", "--movetime", "1", "--save", "play.jsonl")
        assert json.loads(Path(folder, "play.jsonl").read_bytes())["result"]["reason"] == "limit"
        engines = ["--engine", "name=one", "--engine", "name=other"]
        run(folder, "match", *engines, "--games", "2", "--nodes", "10", "--setup", "limit=3", "--out", "match.jsonl")
        games = Path(folder, "match.jsonl").read_bytes().splitlines()
        assert [json.loads(game)["result"]["reason"] for game in games] == ["limit", "limit"]
        check_gui(folder)


if __name__ == "__main__":
    main()
