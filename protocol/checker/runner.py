"""Runs every check on an engine."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.protocol.checker import optional, required
from shipadventure.protocol.checker.probe import CheckFailedError, Probe
from shipadventure.protocol.client.process_tree import CommandLine
from shipadventure.protocol.errors import EngineError, EngineStartError

Check = Callable[[Probe], None]
_LINES_SHOWN = 6


@dataclass(frozen=True)
class Outcome:
    name: str
    claim: str
    required: bool
    passed: bool
    problem: str
    last_lines: list[str]


def run_checks(command: CommandLine, setup: str, timeout: float) -> Iterator[Outcome]:
    """The optional checks are tried only on an engine that passes the required ones."""
    Game(setup)  # a bad set-up line is the user's fault, not the engine's
    sound = True
    for check in required.CHECKS:
        outcome = run_check(check, command, setup, timeout)
        yield outcome
        sound &= outcome.passed
        if not sound and check is required.handshake:
            return
    if sound:
        yield from _optional_outcomes(command, setup, timeout)


def _optional_outcomes(command: CommandLine, setup: str, timeout: float) -> Iterator[Outcome]:
    """They share a process while they pass, which is much quicker. Only a fresh process can fail one."""
    waiting = deque(optional.CHECKS)
    while waiting:
        is_fresh = True
        with _probe(command, setup, timeout) as engine:
            while waiting and (outcome := _outcome(waiting[0], engine)).passed:
                waiting.popleft()
                is_fresh = False
                yield outcome
        if is_fresh:
            waiting.popleft()
            yield outcome


def run_check(check: Check, command: CommandLine, setup: str, timeout: float) -> Outcome:
    """In a process of its own, so that one fault does not fail the next."""
    with _probe(command, setup, timeout) as engine:
        return _outcome(check, engine)


def _probe(command: CommandLine, setup: str, timeout: float) -> AbstractContextManager[Probe | EngineError]:
    try:
        return Probe(command, setup, timeout)
    except EngineStartError:
        raise
    except EngineError as error:
        return nullcontext(error)


def _outcome(check: Check, engine: Probe | EngineError) -> Outcome:
    problem, last_lines = "", []
    if isinstance(engine, EngineError):
        problem, last_lines = str(engine), engine.last_lines
    else:
        try:
            check(engine)
        except (CheckFailedError, ShipAdventureError) as error:
            problem, last_lines = printable(str(error), 400), engine.last_lines
    return Outcome(
        name=check.__name__.replace("_", "-"),
        claim=check.__doc__ or "",
        required=check in required.CHECKS,
        passed=not problem,
        problem=problem,
        last_lines=[printable(line, 100) for line in last_lines[-_LINES_SHOWN:]],
    )


def summary(outcomes: Sequence[Outcome]) -> str:
    passed_required = sum(outcome.passed for outcome in outcomes if outcome.required)
    passed_optional = sum(outcome.passed for outcome in outcomes if not outcome.required)
    tally = f"Passed {passed_required} of {len(required.CHECKS)} required checks"
    if passed_required < len(required.CHECKS):
        return f"{tally}, so the optional ones were not tried. This engine cannot play matches yet."
    return f"{tally} and {passed_optional} of {len(optional.CHECKS)} optional ones. This engine can play matches."
