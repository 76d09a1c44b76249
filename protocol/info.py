"""What a search sends back: `info` lines, and its result."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from shipadventure.protocol.text import whole_number
from shipadventure.search.report import Line, Report

MATE_CP = 32_000
"""The `cp` of a forced win."""
_COUNTS = ("depth", "seldepth", "nodes", "nps", "time", "hashfull", "multipv", "visits", "currmovenumber", "mate", "cp")
_LINES = ("pv", "refutation", "currline")
_BOUNDS = ("lowerbound", "upperbound")
_KEYS = frozenset({*_COUNTS, *_LINES, *_BOUNDS, "score", "winprob", "currmove", "tbhits", "sbhits", "cpuload", "wdl"})
_UNTOLD = Line(pv=(), winprob={}, cp=0, visits=0)
_STRING = re.compile(r"(?<!\S)string(?:\s+|$)")


@dataclass(frozen=True, kw_only=True)
class Info:
    """One `info` line, in any form that UCI allows. Whatever the engine left out, or garbled, keeps its default."""

    depth: int | None = None
    seldepth: int | None = None
    nodes: int | None = None
    nps: int | None = None
    time: int | None = None
    hashfull: int | None = None
    multipv: int = 1
    cp: int | None = None
    """The score, if it is exact. One that is only a bound stands in `lowerbound` or `upperbound`."""
    lowerbound: int | None = None
    upperbound: int | None = None
    mate: int | None = None
    """The moves to a forced win, or with 0 or less to a forced loss. The score is then `MATE_CP`, or its negative."""
    winprob: dict[str, float] = field(default_factory=dict)
    visits: int | None = None
    pv: tuple[str, ...] = ()
    currmove: str | None = None
    currmovenumber: int | None = None
    refutation: tuple[str, ...] = ()
    currline: tuple[str, ...] = ()
    string: str | None = None

    @classmethod
    def parse(cls, line: str) -> Self:
        """Keys come in any order, and each has the words up to the next. Only `string` takes the rest of the line."""
        keyed, *text = _STRING.split(line.rstrip(), maxsplit=1)
        said: dict[str, list[str]] = {}
        words: list[str] = []
        for word in keyed.lower().split():
            if word in _KEYS:
                words = said[word] = []
            else:
                words.append(word)
        first = {key: words[0] for key, words in said.items() if words}
        if whole_number(first.get("currline", "")) is not None:
            del said["currline"][0]  # the number of a processor
        fields: dict[str, Any] = {key: tuple(said[key]) for key in _LINES if key in said}
        fields |= {key: number for key in _COUNTS if (number := whole_number(first.get(key, ""))) is not None}
        if "mate" in fields:
            fields["cp"] = MATE_CP if fields["mate"] > 0 else -MATE_CP
        if bounds := said.keys() & _BOUNDS:
            fields |= dict.fromkeys(bounds, fields.pop("cp", None))
        with suppress(ValueError):
            pairs = (pair.split("=") for pair in first.get("winprob", "").split(","))
            fields["winprob"] = {seat: float(chance) for seat, chance in pairs if math.isfinite(float(chance))}
        return cls(**fields, currmove=first.get("currmove"), string=text[0] if text else None)


def info_lines(report: Report) -> list[str]:
    totals = f"depth {report.depth} nodes {report.nodes} nps {report.nps} time {report.time} hashfull {report.hashfull}"
    return [
        f"info {totals} multipv {rank} score cp {line.cp} "
        f"winprob {winprob_text(line.winprob)} visits {line.visits} pv {' '.join(line.pv)}"
        for rank, line in enumerate(report.lines, 1)
    ]


def winprob_text(winprob: dict[str, float]) -> str:
    return ",".join(f"{seat}={chance:.4f}" for seat, chance in winprob.items())


@dataclass(frozen=True, kw_only=True)
class SearchResult:
    """An engine's answer to `go`."""

    bestmove: str
    """As the engine wrote it, in lower case. It may be illegal, `none` or empty: nothing here checks it."""
    elapsed: float
    """Milliseconds from sending `go` to the arrival of `bestmove`, on our own clock."""
    output: tuple[str, ...] = field(default=(), repr=False)
    """The `info` lines as text: the last thousand, if there were more."""
    turn: tuple[str, ...] = ()
    """After `go turn`, all the events that the engine chose. They are not checked either."""

    @property
    def events(self) -> tuple[str, ...]:
        """What to play: the turn, or else `bestmove` alone."""
        return self.turn or (self.bestmove,)

    @cached_property
    def infos(self) -> list[Info]:
        return [Info.parse(line) for line in self.output]

    @cached_property
    def report(self) -> Report | None:
        """The engine's last word on each of its best moves, or None if it never sent a `pv`."""
        lines: dict[int, Line] = {}
        scored_moves: dict[int, tuple[str, ...]] = {}
        totals = dict.fromkeys(("depth", "nodes", "time", "nps", "hashfull"), 0)
        for info in self.infos:  # an engine may spread what it knows over several lines
            totals |= {key: value for key in totals if (value := getattr(info, key)) is not None}
            line = lines.get(info.multipv, _UNTOLD)
            is_scored = info.cp is not None or bool(info.winprob)
            if info.pv and scored_moves.get(info.multipv) not in ((), info.pv[:1]):
                line = _UNTOLD  # that score was another move's
            if is_scored or info.pv:
                scored_moves[info.multipv] = info.pv[:1]
            lines[info.multipv] = Line(
                pv=info.pv or line.pv,
                winprob=info.winprob if is_scored else line.winprob,
                cp=(info.cp or 0) if is_scored else line.cp,
                visits=info.visits or line.visits,
            )
        ranked = tuple(lines[rank] for rank in sorted(lines) if lines[rank].pv)
        return Report(lines=ranked, **totals) if ranked else None
