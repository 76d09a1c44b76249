"""The conversations in the protocol's manual really happen."""

import re
from pathlib import Path

import pytest
from support.wire import run_script

MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL), ids=lambda text: text[2:40])
def test_an_example(example):
    sent, shown = (re.findall(rf"^{mark} (.*)", example, re.MULTILINE) for mark in "><")
    pattern = "".join("(.*\n)*" if line == "…" else re.escape(line).replace("…", ".*") + "\n" for line in shown)
    pattern = pattern.replace(r"info\ ", r"(info depth .*\n)*info\ ")  # a slow machine reports more often
    output = "".join(f"{line}\n" for line in run_script("\n".join(sent)))
    assert re.fullmatch(pattern, output), output
