"""The speeds of Stockfish and GNU Backgammon, which also judge positions with a small network."""

import os
import re
import shutil
import subprocess
from typing import NamedTuple

from shipadventure.bench.positions import BenchError
from shipadventure.engine.input.text import printable

_DEBIANS_FOLDER = "/usr/games"  # which not every PATH has
_MOST_SECONDS = 120


class Peer(NamedTuple):
    program: str
    label: str
    arguments: tuple[str, ...]
    commands: str
    pattern: str
    """Of its speed, in what it prints."""


PEERS = (
    Peer(
        "stockfish",
        "Stockfish: nodes/s",
        ("bench", "16", "1", "13", "default", "depth", "NNUE"),
        "",
        r"Nodes/second\s*: (\d+)",
    ),
    Peer(
        "gnubg",
        "GNU Backgammon: evaluations/s",
        ("--tty", "--quiet", "--no-rc"),
        "set threads 1\ncalibrate 100\n",
        r"Calibration result: (\d+) static evaluations/second",
    ),
)


def speed_of(peer: Peer) -> float | None:
    """By its own benchmark, on one thread. None if it is not installed."""
    if not (program := shutil.which(peer.program) or shutil.which(peer.program, path=_DEBIANS_FOLDER)):
        return None
    try:
        printed = subprocess.run(
            [program, *peer.arguments],
            input=peer.commands,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"LC_ALL": "C"},
            encoding="utf-8",
            errors="replace",
            timeout=_MOST_SECONDS,
            check=False,
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as fault:
        raise BenchError(f"cannot run {program}: {fault}") from None
    if not (found := re.search(peer.pattern, printed)) or not int(found[1]):
        last_line = printed.strip().rpartition("\n")[2]
        raise BenchError(f"{program} printed no speed. Its last line was: {printable(last_line, 300)}")
    return float(found[1])
