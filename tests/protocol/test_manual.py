"""The conversations in the protocol's manual really happen."""

import json
import re
from pathlib import Path

import pytest
from support.wire import ENGINE, Wire, run_script

MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
CONVERSATIONS = MANUAL + Path(__file__).with_name("conversations.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```text\n(.*?)```", CONVERSATIONS, re.DOTALL), ids=lambda text: text[2:40]
)
def test_an_example(example):
    sent, shown = (re.findall(rf"^{mark} (.*)", example, re.MULTILINE) for mark in "><")
    pattern = "".join("(.*\n)*" if line == "…" else re.escape(line).replace("…", ".*") + "\n" for line in shown)
    pattern = pattern.replace(r"info\ ", r"(info depth .*\n)*info\ ")  # a slow machine reports more often
    pattern = pattern.replace(r"(info depth .*\n)*info\ progress\ .*" + "\n", r"(info progress .*\n)+")
    output = "".join(f"{line}\n" for line in run_script("\n".join(sent)))
    assert re.fullmatch(pattern, output), output


def test_the_settings_for_a_runner_play_a_game():
    """The same commands, in the same order, as cutegames sends in its generic mode."""
    settings = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])
    assert settings["protocol"]["askturn"]
    assert settings["adjudication"]["timeoutbuffer"] > 0
    first, second = ([*ENGINE[:-1], entry["parameters"]] for entry in settings["engines"])
    with Wire(first) as one, Wire(second) as two:
        for engine, entry in zip((one, two), settings["engines"], strict=True):
            options = (f"setoption name {name} value {value}" for name, value in entry.get("options", {}).items())
            assert engine.ask("ugi", *options, "uginewgame")[-1] == "ugiok"
        position = "position fen seats=rb deal=3 dice=3 limit=2 moves"
        while one.one(position, "query gameover") == "false":
            mover = one if one.one("query p1turn") == "true" else two
            position += " " + mover.search(position, f"go movetime {settings['timecontrol']['time']}")[-1].split()[1]
        assert one.one("query result") == two.one(position, "query result") == "draw"
