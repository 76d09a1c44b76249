"""Runs SPSA: plays a batch of sets round the present values, moves them, saves, and goes on."""

import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from shipadventure.arena.match import FORFEITS_IN_A_ROW, ForfeitStreaks, fixtures
from shipadventure.arena.match_file import match_settings
from shipadventure.arena.players import close_idle_players, offering_constants, try_out
from shipadventure.arena.referee import Job, Played, referee_game
from shipadventure.arena.schedule import Fixture, Schedule
from shipadventure.arena.settings import Match, MatchError
from shipadventure.arena.tuning.course import Course, CourseFile, Point
from shipadventure.arena.tuning.parameters import parse_parameters
from shipadventure.arena.tuning.spsa import Spsa, usual_rate
from shipadventure.workers.pool import open_workers


@dataclass(frozen=True, kw_only=True)
class Tuning:
    match: Match
    """Its one entrant is the engine to tune."""
    parameters: Sequence[str]
    batch: int
    """The sets between two moves. They are played side by side, and so the run is the same at any concurrency."""
    rate: float | None = None

    def duel(self, first: dict[str, str] | None = None, second: dict[str, str] | None = None) -> Match:
        [engine] = self.match.entrants
        sides = {"first": first or {}, "second": second or {}}
        entrants = [replace(engine, name=name, options={**engine.options, **own}) for name, own in sides.items()]
        return replace(self.match, entrants=entrants)


def run_tuning(
    tuning: Tuning,
    *,
    concurrency: int | None = None,
    scheduler: str | None = None,
    file: CourseFile | None = None,
    watch: Callable[[Course], None] = lambda course: None,
) -> Course:
    """`watch` is called before the first game, and after each batch."""
    schedule, match = Schedule(tuning.duel()), tuning.match
    engine = offering_constants(match.entrants[0], schedule.fixture(1).start(match.components))
    match = replace(match, entrants=[engine])
    with open_workers(concurrency, scheduler, close_idle_players) as workers:
        build = workers.submit(try_out, engine, match.components, match.timeout).result()
        parameters = parse_parameters(tuning.parameters, build.options, engine.options)
        settings = match_settings(match, schedule, [build]) | {"batch": str(tuning.batch), "rate": str(tuning.rate)}
        settings["options"] = " ".join(map(str, parameters))
        start = Point(0, [each.start for each in parameters])
        course = Course(settings=settings, parameters=parameters, planned_games=schedule.games, points=[start])
        course = file.resumed(course) if file else course
        watch(course)

        sets = schedule.games // schedule.set_size
        spsa = Spsa(parameters, sets, tuning.rate or usual_rate(sets), match.seed)
        tuning, run_id, streaks = replace(tuning, match=replace(match, openings=())), uuid.uuid4().hex, ForfeitStreaks()
        to_play = fixtures(workers, match, schedule, range(course.games + 1, schedule.games + 1))
        while batch := list(islice(to_play, tuning.batch * schedule.set_size)):
            values = course.points[-1].values
            jobs = [Job(tuning.duel(*spsa.sides(values, each.set)), [build, build], run_id, each) for each in batch]
            leads: defaultdict[int, float] = defaultdict(float)
            for job, played in workers.in_order(referee_game, jobs):
                _heed_forfeit(job, played, streaks, course)
                leads[job.fixture.set] += _lead(job.fixture, played) / len(schedule.seats)
            for number, lead in leads.items():
                values = spsa.moved(values, number, lead)
            course.add(Point(batch[-1].game, values))
            if file:
                file.save(course)
            watch(course)
    return course


def _lead(fixture: Fixture, played: Played) -> float:
    """The first side's points for each seat that it holds, less the second's, with the luck of the dice taken out."""
    record, seats_held = played.record, Counter(fixture.seating.values())
    winners = record.result.winners if record.result else ""
    shares = {seat: 1 / len(winners) for seat in winners}
    return sum(
        (-1 if side else 1) * (shares.get(seat, 0) - record.luck[seat]) / seats_held[side]
        for seat, side in fixture.seating.items()
    )


def _heed_forfeit(job: Job, played: Played, streaks: ForfeitStreaks, course: Course) -> None:
    """A forfeit counts as a loss, since a value may well cause one."""
    forfeit = played.record.forfeit
    course.forfeits += forfeit is not None
    if streaks.too_long(job.fixture, played.record) and forfeit:
        given = " ".join(f"{name}={value}" for name, value in played.record.engines[forfeit.seat].options.items())
        raise MatchError(f"stopped by {FORFEITS_IN_A_ROW} forfeits in a row; the last, with {given}: {forfeit.detail}")
