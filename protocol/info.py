"""What a search sends back: `info` lines, and its result."""

import math
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from shipadventure.protocol.text import whole_number
from shipadventure.search.report import Line, Report

_NUMBERS = frozenset({"depth", "nodes", "nps", "time", "hashfull", "multipv", "cp", "visits"})


@dataclass(frozen=True, kw_only=True)
class Info:
    """One `info` line. Whatever the engine left out, or garbled, keeps its default."""

    depth: int | None = None
    nodes: int | None = None
    nps: int | None = None
    time: int | None = None
    hashfull: int | None = None
    multipv: int = 1
    cp: int | None = None
    winprob: dict[str, float] = field(default_factory=dict)
    visits: int | None = None
    pv: tuple[str, ...] = ()
    string: str | None = None

    @classmethod
    def parse(cls, line: str) -> Self:
        fields: dict[str, Any] = {}
        words = iter(line.split())
        for word in words:
            if word in _NUMBERS:
                if (number := whole_number(next(words, ""))) is not None:
                    fields[word] = number
            elif word == "winprob":
                with suppress(ValueError):
                    pairs = (pair.split("=") for pair in next(words, "").split(","))
                    fields[word] = {seat: float(chance) for seat, chance in pairs if math.isfinite(float(chance))}
            elif word == "pv":
                fields[word] = tuple(words)
            elif word == "string":
                fields[word] = " ".join(words)
        return cls(**fields)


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
        latest = {info.multipv: info for info in self.infos if info.pv}
        ranked = [latest[rank] for rank in sorted(latest)]
        if not ranked:
            return None
        best = ranked[0]
        return Report(
            lines=tuple(Line(pv=i.pv, winprob=i.winprob, cp=i.cp or 0, visits=i.visits or 0) for i in ranked),
            depth=best.depth or 0,
            nodes=best.nodes or 0,
            time=best.time or 0,
            nps=best.nps or 0,
            hashfull=best.hashfull or 0,
        )
