"""The commands that give an opinion. Each takes the rest of its line, and gives what follows its name in the answer."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.arguments import seat_of
from shipadventure.protocol.server.position import Position
from shipadventure.protocol.server.stdio import say
from shipadventure.protocol.text import whole_number
from shipadventure.search.limit import Limit

if TYPE_CHECKING:
    from shipadventure.analysis.analyst import Analyst

_MOST_WORDS = 4096
_LIMITS = {"movetime": range(10**12), "nodes": range(10**12), "depth": range(31)}
_RECORD_WORD = re.compile(r"(?<!\S)record(?!\S)", re.IGNORECASE)
_SECONDS_BETWEEN_LINES = 0.5


@dataclass(frozen=True)
class Request:
    analyst: Analyst
    position: Position
    arguments: str
    stop: threading.Event


def hint(request: Request) -> object:
    numbers, others = _read("hint", request.arguments, _LIMITS | {"count": range(1, 65)})
    _refuse("hint", others, "count, movetime, nodes and depth")
    count = numbers.pop("count", 3)
    return request.analyst.hint(
        request.position.in_play("nothing-to-search"), _limit(numbers), count=count, stop=request.stop
    )


def judge(request: Request) -> object:
    numbers, events = _read("judge", request.arguments, _LIMITS)
    if not events:
        raise CommandError("EVENT is missing; write `judge EVENT…`")
    return request.analyst.judge(
        request.position.in_play("nothing-to-search"), events, _limit(numbers), stop=request.stop
    )


def analyse(request: Request) -> object:
    from shipadventure.records.format import decode_record

    arguments, *given = _RECORD_WORD.split(request.arguments, maxsplit=1)
    numbers, others = _read("analyse", arguments, {"nodes": range(16, 10**8 + 1), "worst": range(1, 101)})
    _refuse("analyse", others[0 if given else 1 :], "a seat, nodes, worst and record")
    if given:
        record = decode_record(given[0].encode())
    else:
        record = request.position.record(seat_of("".join(others), request.position.game))
        if others and not record.result:
            record.people = {others[0]: ""}  # so that the seat's own backs are kept
    return request.analyst.analyse(
        record, nodes=numbers.get("nodes"), worst=numbers.get("worst", 3), progress=progress_lines(), stop=request.stop
    )


def rollout(request: Request) -> object:
    bounds = {"candidates": range(101), "games": range(8, 10**7 + 1), "rounds": range(1, 1001), "seed": range(2**64)}
    numbers, others = _read("rollout", request.arguments, bounds)
    stray, *moves = (part.strip() for part in re.split(r"(?<!\S)move(?!\S)", " ".join(others)))
    _refuse("rollout", stray.split(), "candidates, games, rounds, seed and move")
    if numbers.get("candidates") == 0 and not moves:
        raise CommandError("rollout candidates 0 needs a move")
    game = request.position.in_play("nothing-to-search")
    return request.analyst.rollout(game, moves, **numbers, progress=progress_lines(), stop=request.stop)


def fairdeal(request: Request) -> object:
    from shipadventure.analysis.fair_start import fair_deal

    return fair_deal(request.arguments, components=request.position.components, stop=request.stop)


def _read(command: str, arguments: str, bounds: dict[str, range]) -> tuple[dict[str, int], list[str]]:
    """The number after each word of `bounds`, and the other words."""
    given = arguments.lower().split(maxsplit=_MOST_WORDS)
    if len(given) > _MOST_WORDS:
        raise CommandError(f"{command} takes at most {_MOST_WORDS:,} words")
    numbers, others = {}, []
    words: Iterator[str] = iter(given)
    for word in words:
        if (allowed := bounds.get(word)) is None:
            others.append(word)
        elif (number := whole_number(value := next(words, ""))) is not None and number in allowed:
            numbers[word] = number
        else:
            wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
            raise CommandError(f"{command} {word} needs {wanted}, not '{printable(value)}'")
    return numbers, others


def _refuse(command: str, words: list[str], takes: str) -> None:
    if words:
        raise CommandError(f"{command} does not take '{printable(words[0])}'; it takes {takes}")


def _limit(numbers: dict[str, int]) -> Limit | None:
    if not numbers:
        return None
    return Limit(movetime=numbers.get("movetime"), nodes=numbers.get("nodes"), depth=numbers.get("depth"))


def progress_lines() -> Callable[[float], None]:
    due = 0.0

    def tell(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            say(f"info progress {share:.3f}")

    return tell
