"""Referees one game: throws the dice, tells each engine what its seat knows, checks moves and keeps the clocks."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

import psutil

from shipadventure.analysis.luck import game_luck
from shipadventure.arena.conversation import Conversation
from shipadventure.arena.opinions import Adjudicator, fitting_a_record, thought_of
from shipadventure.arena.players import Build, Player, idle_players
from shipadventure.arena.schedule import Fixture
from shipadventure.arena.sets import play_game
from shipadventure.arena.settings import Match, MatchError
from shipadventure.engine.errors import EventError
from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.protocol.errors import (
    CommandError,
    EngineError,
    EngineFloodError,
    EngineStartError,
    EngineTimeoutError,
)
from shipadventure.records.format import EngineInfo, Forfeit, Record, Thought, record_game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.workers.executor import task_abandoned

MOVETIME_MARGIN_MS = 500
"""An engine uses all of a `movetime`, so its answer is always a little late. A clock has no margin."""
HANG_SECONDS = 10.0
HANG_SECONDS_PER_NODE = 0.001
_REASONS = {EngineTimeoutError: "hang", EngineFloodError: "flood", CommandError: "refusal"}


@dataclass(frozen=True)
class Job:
    match: Match
    builds: list[Build]
    """Of each entrant, as found before the first game."""
    run_id: str
    """Keeps one match's engines from another's, on a worker that serves both."""
    fixture: Fixture
    keeps_log: bool = False


@dataclass(frozen=True)
class Played:
    record: Record
    rounds: int
    overhead_ms: float | None
    """None after a forfeit, whose wait is the engine's doing."""
    memory_bytes: int
    log: str = ""


class _Minutes:
    """What the seats of one game have said."""

    def __init__(self, job: Job) -> None:
        names = ", ".join(f"{seat} {job.match.entrants[index].name}" for seat, index in job.fixture.seating.items())
        self.conversation = Conversation(f"game {job.fixture.game}: {names}") if job.keeps_log else None
        self.adjudicator = Adjudicator(job.match.adjudication)
        self.thoughts: list[Thought] = []

    def note(self, game: Game, thought: Thought | None) -> None:
        self.adjudicator.hear(game, thought)
        if thought:
            self.thoughts.append(thought)


class _Fault(Exception):
    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit


def referee_game(job: Job) -> Played:
    """Runs in a worker process."""
    with idle_players.playing(job.run_id):
        return _referee(job)


def _referee(job: Job) -> Played:
    started = datetime.now(UTC).isoformat(timespec="seconds")
    setup = job.fixture.setup
    game, minutes = job.fixture.start(job.match.components), _Minutes(job)
    given_events = game.event_count if job.fixture.opening else 0
    # An engine that lived on could meet this opening from another seat, and remember the backs that it saw here.
    has_secrets = any(game.state(seat) != game.state() for seat in game.seats) if job.fixture.opening else False
    seats: dict[str, _Seat] = {}
    seats |= {seat: _Seat(job, seat, game, seats, minutes) for seat in game.seats}
    forfeit, finished = None, False
    try:
        try:
            play_game(game, seats, asks_always=True, is_decided=lambda: minutes.adjudicator.winner is not None)
        except _Fault as fault:
            forfeit = fault.forfeit
        luck = _luck_after(given_events, game)  # after the game, so on no engine's clock
        elapsed_ms = 1000 * (time.perf_counter() - max(seat.seated_at for seat in seats.values()))
        finished = True
    finally:
        for colour, seat in seats.items():
            seat.leave(keep_engine=finished and not has_secrets and not (forfeit and forfeit.seat == colour))
    record = record_game(
        game,
        deal=setup.deal,
        dice=setup.dice,
        engines={colour: seat.info() for colour, seat in seats.items()},
        times={colour: [round(ms, 1) for ms in seat.times] for colour, seat in seats.items()},
        luck={colour: round(amount, 5) for colour, amount in luck.items()},
        started=started,
        forfeit=forfeit,
        adjudicated=None if game.result else minutes.adjudicator.winner,
        thoughts=fitting_a_record(minutes.thoughts),
    )
    overhead_ms = None if forfeit else elapsed_ms - sum(sum(seat.times) for seat in seats.values())
    log = minutes.conversation.text() if minutes.conversation else ""
    return Played(record, game.round, overhead_ms, psutil.Process().memory_info().rss, log)


def _luck_after(given_events: int, game: Game) -> dict[str, float]:
    """An opening's throws were chosen, so their luck has no mean of zero."""
    value = Searcher(hash_mb=1).winprob
    given = game_luck(game.at(given_events), value)
    return {seat: luck - given[seat] for seat, luck in game_luck(game, value).items()}


class _Seat:
    """Each seat has its own process, even where one entrant holds several, so that none learns another's secrets."""

    def __init__(self, job: Job, colour: str, game: Game, seats: "dict[str, _Seat]", minutes: _Minutes) -> None:
        index = job.fixture.seating[colour]
        self._game, self._seats, self._minutes = game, seats, minutes
        self._listener = partial(minutes.conversation.add, colour) if minutes.conversation else None
        self.seated_at = 0.0
        self._colour = colour
        self._match = job.match
        self._entrant = job.match.entrants[index]
        self._build = job.builds[index]
        self._key = job.run_id, index
        self._player: Player | None = None
        self._set = job.fixture.set
        self.control = self._entrant.control
        self.clock = float(self.control.clock or 0)
        self.times: list[float] = []

    def new_game(self) -> None:
        try:
            self._player = idle_players.take(*self._key, self._set) or self._start()
            self._player.last_set = self._set
            self._player.listen(self._listener)
            self._player.become(self._entrant)
            self._player.engine.new_game()
            self._player.engine.show(self._game, self._colour)
            self.seated_at = time.perf_counter()
        except EngineStartError as error:  # the machine's fault, not the engine's
            raise MatchError(f"engine {self._entrant.name!r}: {error}") from None
        except EngineError as error:
            raise self._fault(error) from error

    def __call__(self, game: Game) -> str:
        if task_abandoned.get()():
            raise CancelledError
        assert self._player is not None
        engine = self._player.engine
        allowed_ms = self._allowed_ms()
        try:
            engine.show(game, self._colour)  # it ends with `readyok`, so no clock pays for it
            try:
                answer = engine.go(self._limit(), timeout=allowed_ms / 1000)
            except EngineTimeoutError as error:
                reason = "hang" if self.control.nodes else "time"
                detail = f"no bestmove within {allowed_ms:.0f} ms ({self.control})"
                raise self._forfeit(reason, detail) from error
        except EngineError as error:
            raise self._fault(error) from error
        try:
            game.preview(answer.bestmove)
        except EventError as error:
            detail = f"bestmove {printable(answer.bestmove, 40)}: {printable(str(error), 300)}"
            raise self._forfeit("illegal", detail) from error
        self._minutes.note(game, thought_of(answer, game))
        self.times.append(answer.elapsed)
        self.clock = max(0.0, self.clock - answer.elapsed) + self.control.increment
        return answer.bestmove

    def leave(self, *, keep_engine: bool) -> None:
        if self._player and keep_engine:
            self._player.listen(None)
            idle_players.put(*self._key, self._player)
        elif self._player:
            self._player.close()

    def info(self) -> EngineInfo:
        build = self._player.build if self._player else self._build
        return EngineInfo(
            name=self._entrant.name,
            id=build.id,
            build=build.digest,
            cmd=self._entrant.shown_cmd,
            options=dict(self._entrant.options),
            limit=str(self.control),
        )

    def _start(self) -> Player:
        player = Player(self._entrant, self._match.components, self._match.timeout, self._listener)
        player.engine.timeout = self._match.timeout or HANG_SECONDS
        if not player.build.agrees_with(self._build):
            player.close()
            raise MatchError(
                f"engine {self._entrant.name!r} on {player.build.host} is not the build that began the match: "
                f"{player.build.id} ({player.build.digest}), not {self._build.id} ({self._build.digest})"
            )
        return player

    def _allowed_ms(self) -> float:
        margin = self._match.margin
        if self.control.nodes:
            return 1000 * (self._match.timeout or HANG_SECONDS + HANG_SECONDS_PER_NODE * self.control.nodes)
        if self.control.movetime:
            return self.control.movetime + (MOVETIME_MARGIN_MS if margin is None else margin)
        return self.clock + (margin or 0)

    def _limit(self) -> Limit:
        if not self.control.clock:
            return Limit(movetime=self.control.movetime, nodes=self.control.nodes)
        timed = {number: seat for number, seat in enumerate(self._seats.values(), 1) if seat.control.clock}
        return Limit(
            clocks={number: math.floor(seat.clock) for number, seat in timed.items()},
            increments={number: seat.control.increment for number, seat in timed.items()},
        )

    def _fault(self, error: EngineError) -> _Fault:
        return self._forfeit(_REASONS.get(type(error), "crash"), str(error), error.last_lines)

    def _forfeit(self, reason: str, detail: str, last_lines: Sequence[str] = ()) -> _Fault:
        """`last_lines` serves an engine that failed to start, and so cannot be asked for them."""
        if self._player:
            self._player.engine.close()  # only then is its standard error sure to have been read
            last_lines = self._player.engine.last_lines
        return _Fault(Forfeit(seat=self._colour, reason=reason, detail=detail, last_lines=list(last_lines)))
