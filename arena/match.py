"""Runs a match from its first game to its summary."""

import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, groupby

import msgspec

from shipadventure.arena.conversation import LogFile
from shipadventure.arena.match_file import OPENING_ORDER, MatchFile, match_settings
from shipadventure.arena.players import Build, close_idle_players, offering_constants, try_out
from shipadventure.arena.referee import Job, referee_game
from shipadventure.arena.schedule import Fixture, Schedule, fair_opening, fixes_board
from shipadventure.arena.settings import Entrant, Match, MatchError
from shipadventure.arena.summary import Stop, Summary
from shipadventure.arena.tally import Tally
from shipadventure.engine.components import Components
from shipadventure.engine.setup_line import Setup
from shipadventure.records.format import MatchPlace, Record, RecordError, replay
from shipadventure.workers.executor import Workers
from shipadventure.workers.pool import open_workers

FORFEITS_IN_A_ROW = 5

Watcher = Callable[[Tally, Record | None], None]
"""Called before the first game, with None, and after each game, with its record."""


def run_match(
    match: Match,
    *,
    concurrency: int | None = None,
    scheduler: str | None = None,
    file: MatchFile | None = None,
    log: LogFile | None = None,
    watch: Watcher = lambda tally, record: None,
) -> Summary:
    """Games are counted and saved in the order of the schedule, so that neither a sequential test's end nor the
    file depends on which worker was quicker, or on which games were short."""
    schedule = Schedule(match, file.sets_in_file_order() if file and match.openings else 0)
    first = schedule.fixture(1).start(match.components)  # a bad board is refused before any engine starts
    entrants = [offering_constants(each, first) if _sets_constants(each) else each for each in match.entrants]
    match = replace(match, entrants=entrants)
    tally = Tally(match, schedule)
    with open_workers(concurrency, scheduler, close_idle_players) as workers:
        trials = [workers.submit(try_out, entrant, match.components, match.timeout) for entrant in match.entrants]
        builds = [trial.result() for trial in trials]
        tally.warnings += _warnings(match, schedule, builds)
        settings = match_settings(match, schedule, builds) | ({OPENING_ORDER: "by table"} if match.openings else {})
        done = _count_earlier_games(file, settings, tally) if file else {}
        watch(tally, None)
        if _decided(tally):
            return tally.summary("sprt")
        run_id = uuid.uuid4().hex
        numbers = (number for number in range(1, schedule.games + 1) if number not in done)
        deals = {schedule.fixture(number).set: deal for number, deal in done.items() if deal is not None}
        job_for = partial(Job, replace(match, openings=()), builds, run_id, keeps_log=log is not None)
        jobs = map(job_for, fixtures(workers, match, schedule, numbers, deals))
        streaks = ForfeitStreaks()
        stopped: Stop | None = None
        for job, played in workers.in_order(referee_game, jobs):
            record, fixture = played.record, job.fixture
            record.match = MatchPlace(game=fixture.game, set=fixture.set, settings=settings)
            if log:
                log.add(played.log)
            if file:
                file.add(record)
            tally.add(fixture, record, played.rounds)
            tally.add_cost(played)
            watch(tally, record)
            stopped = "forfeits" if streaks.too_long(fixture, record) else "sprt" if _decided(tally) else None
            if stopped:
                break
        return tally.summary(stopped)


def _sets_constants(entrant: Entrant) -> bool:
    return any(name.lower().startswith("tune_") for name in entrant.options)


def fixtures(
    workers: Workers, match: Match, schedule: Schedule, numbers: Iterable[int], deals: Mapping[int, int] | None = None
) -> Iterator[Fixture]:
    """The games with these numbers. The workers find each set's fair deal, unless `deals` has an earlier run's."""
    planned = map(schedule.fixture, numbers)
    if not match.fair:
        yield from planned
        return
    sets = (list(games) for _, games in groupby(planned, lambda fixture: fixture.set))
    for games, deal in workers.in_order(partial(_fair_deal, schedule.setup, match.seed, match.components), sets):
        setup = msgspec.structs.replace(games[0].setup, deal=(deals or {}).get(games[0].set, deal))
        yield from (replace(fixture, setup=setup) for fixture in games)


def _fair_deal(setup: Setup, seed: int, components: Components | None, games: list[Fixture]) -> int | None:
    return fair_opening(setup, seed, games[0].set, components).deal


class ForfeitStreaks:
    """Forfeits in a row: among all games, and among each entrant's own."""

    def __init__(self) -> None:
        self._games = 0
        self._by_entrant: Counter[int] = Counter()

    def too_long(self, fixture: Fixture, record: Record) -> bool:
        offender = fixture.seating[record.forfeit.seat] if record.forfeit else None
        self._games = self._games + 1 if record.forfeit else 0
        for entrant in set(fixture.seating.values()):
            self._by_entrant[entrant] = self._by_entrant[entrant] + 1 if entrant == offender else 0
        return max(self._games, *self._by_entrant.values()) >= FORFEITS_IN_A_ROW


def _decided(tally: Tally) -> bool:
    return tally.sprt is not None and tally.sprt.verdict != "undecided"


def _count_earlier_games(file: MatchFile, settings: dict[str, str], tally: Tally) -> dict[int, int | None]:
    """Gives their numbers, each with its deal."""
    done: dict[int, int | None] = {}
    for record in file.earlier_games(settings):
        assert record.match is not None
        number = record.match.game
        if number in done:
            raise MatchError(f"cannot resume: the file holds game {number} twice")
        if number > tally.schedule.games:
            raise MatchError(f"cannot resume: the file holds game {number}, but --games is {tally.schedule.games}")
        fixture = tally.schedule.fixture(number)
        try:
            game = replay(record)
        except RecordError as error:
            raise MatchError(f"cannot resume: game {number}: {error}") from error
        given = fixture.opening.setup if fixture.opening else fixture.setup  # 0.2.0 played with public dice too
        if game.seats != fixture.setup.seats or record.dice not in (str(fixture.setup.dice), str(given.dice)):
            raise MatchError(f"cannot resume: game {number} does not have the seats and dice of its place in the match")
        done[number] = None if record.deal is None else int(record.deal)
        tally.add(fixture, record, game.round)
    return done


def _warnings(match: Match, schedule: Schedule, builds: Sequence[Build]) -> list[str]:
    warnings = [
        f"{first.name} and {second.name} are identical: the same build, options and limit"
        for (first, first_build), (second, second_build) in combinations(zip(match.entrants, builds, strict=True), 2)
        if first_build.behaviour == second_build.behaviour
    ]
    if schedule.games != match.games:
        warnings.append(f"playing {schedule.games} games, not {match.games}, to make whole sets of {schedule.set_size}")
    sets, tables = schedule.games // schedule.set_size, len(schedule.tables)
    if sets % tables:
        whole = tables * schedule.set_size
        warnings.append(f"the engines will not all meet equally often: make --games a multiple of {whole}")
    if fixes_board(schedule.setup) and schedule.setup.dice is not None and sets > tables:
        warnings.append("the set-up fixes both the board and the dice, so games may repeat")
    if any(each.has_public_dice for each in match.openings):
        warnings.append("an engine could work out the openings' dice, so each game gets others from its first decision")
    return warnings
