"""Counts a match's games as they come. It keeps counts rather than games, so its memory stays flat."""

import hashlib
from array import array
from collections import Counter, defaultdict
from fractions import Fraction

import msgspec
import numpy as np
import psutil

from shipadventure.analysis.mean import Mean
from shipadventure.arena.referee import Played
from shipadventure.arena.schedule import Fixture, Schedule
from shipadventure.arena.settings import Match
from shipadventure.arena.statistics.correction import Correction
from shipadventure.arena.statistics.ratings import SetResult, ratings
from shipadventure.arena.statistics.sprt import LessLuckTest, SprtState, judge
from shipadventure.arena.statistics.strength import mean_of, score_interval, strength
from shipadventure.arena.summary import Cost, Length, Moment, Pairing, Standing, Stop, Summary
from shipadventure.records.format import Record

MAX_MOMENTS = 400
_MIB = 1 << 20


class Tally:
    def __init__(self, match: Match, schedule: Schedule) -> None:
        self.schedule = schedule
        self.names = [entrant.name for entrant in match.entrants]
        self.games = 0
        self.sets = 0
        self.sprt: SprtState | None = judge(match.sprt, {}) if match.sprt else None
        self.rounds: Counter[int] = Counter()
        self.warnings: list[str] = []
        self._match = match
        self._less_luck = LessLuckTest(match.sprt, len(schedule.seats)) if match.sprt and match.sprt.less_luck else None
        self._standings = [Standing(name=name) for name in self.names]
        self._open_sets: defaultdict[int, list[dict[int, Fraction]]] = defaultdict(list)
        self._open_luck: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * len(self.names))
        self._corrections = [Correction() for _ in self.names]
        self._set_results: Counter[SetResult] = Counter()
        self._scores: list[Counter[float]] = [Counter() for _ in self.names]
        self._pair_scores: defaultdict[tuple[int, ...], Counter[float]] = defaultdict(Counter)
        self._endings: Counter[str] = Counter()
        self._forfeits: Counter[str] = Counter()
        self._decisions: Counter[int] = Counter()
        self._seat_wins = dict.fromkeys(schedule.seats, Fraction())
        self._first_mover = Mean()
        self._thinking = [Mean() for _ in self.names]
        self._overhead = Mean()
        self._worker_memory = 0
        self._fingerprints = array("q")
        self._moments: list[Moment] = []
        self._sets_per_moment = 1

    def add(self, fixture: Fixture, record: Record, rounds: int) -> None:
        assert record.result is not None
        winners = record.result.winners
        points = dict.fromkeys(fixture.seating.values(), Fraction())
        for seat, entrant in fixture.seating.items():
            share = Fraction(1, len(winners)) if seat in winners else Fraction()
            points[entrant] += share
            self._open_luck[fixture.set][entrant] += record.luck.get(seat, 0.0)
            self._seat_wins[seat] += share
            standing = self._standings[entrant]
            standing.games += 1
            standing.wins += share == 1
            standing.draws += 0 < share < 1
            standing.losses += share == 0
            times = record.times.get(seat, [])
            self._thinking[entrant].add(sum(times), len(times))
        if record.state is None and record.events and len(fixture.seating) > 1:
            self._first_mover.add((record.events[0][-1] in winners) / len(winners))  # the first event is the spin
        self.games += 1
        self.rounds[rounds] += 1
        self._decisions[_decision_count(record)] += 1
        self._endings[record.result.reason] += 1
        if record.forfeit:
            self._forfeits[record.forfeit.reason] += 1
            self._standings[fixture.seating[record.forfeit.seat]].forfeits += 1
        else:
            story = msgspec.json.encode([fixture.seating, record.setup, record.state, record.events])
            self._fingerprints.frombytes(hashlib.blake2b(story, digest_size=8).digest())
        self._open_sets[fixture.set].append(points)
        if len(self._open_sets[fixture.set]) == self.schedule.set_size:
            self._close_set(fixture)

    def add_cost(self, played: Played) -> None:
        if played.overhead_ms is not None:
            self._overhead.add(played.overhead_ms, _decision_count(played.record))
        self._worker_memory = max(self._worker_memory, played.memory_bytes)

    def score(self, entrant: int) -> tuple[float, float, float] | None:
        """An entrant's score, and the ends of its interval."""
        counts = self._scores[entrant]
        return (mean_of(counts).value, *score_interval(counts)) if counts else None

    def pairings(self) -> list[Pairing]:
        seats = len(self.schedule.seats)
        return [
            Pairing(
                first=self.names[first],
                second=self.names[second],
                sets=counts.total(),
                pentanomial=[counts[quarters / 4] for quarters in range(5)] if seats == 2 else None,
                **msgspec.structs.asdict(strength(counts, seats)),
            )
            for (first, second), counts in sorted(self._pair_scores.items())
        ]

    def history(self) -> list[Moment]:
        """Evenly spaced moments of the match, up to the present one."""
        return [*self._moments, self._moment()] if self.sets % self._sets_per_moment else list(self._moments)

    def summary(self, stopped: Stop | None = None) -> Summary:
        rated = {} if self.schedule.solo else ratings(self._set_results)
        for entrant, standing in enumerate(self._standings):
            if score := self.score(entrant):
                standing.score, standing.score_interval = score[0], score[1:]
            standing.luck_corrected = self._corrections[entrant].result()
            standing.rating = rated.get(entrant)
            standing.ms_per_decision = _if_any(self._thinking[entrant])
        repeated = len(self._fingerprints) - len(np.unique(self._fingerprints))
        repeat_warning = f"{repeated} of {self.games} games repeated an earlier game, so the intervals are too narrow"
        return Summary(
            setup=str(self.schedule.setup),
            seats=self.schedule.seats,
            seed=str(self._match.seed),
            games=self.games,
            sets=self.sets,
            planned_games=self.schedule.games,
            stopped=stopped,
            engines=[msgspec.structs.replace(standing) for standing in self._standings],
            pairings=self.pairings(),
            sprt=self.sprt,
            endings=dict(self._endings.most_common()),
            forfeits=dict(self._forfeits.most_common()),
            rounds=_length(self.rounds),
            decisions=_length(self._decisions),
            wins_by_seat={seat: float(wins) for seat, wins in self._seat_wins.items()},
            first_mover_score=_if_any(self._first_mover),
            repeated_games=repeated,
            referee=Cost(
                _if_any(self._overhead), psutil.Process().memory_info().rss / _MIB, self._worker_memory / _MIB or None
            ),
            warnings=[*self.warnings, repeat_warning] if repeated else list(self.warnings),
        )

    def _close_set(self, fixture: Fixture) -> None:
        games, luck = self._open_sets.pop(fixture.set), self._open_luck.pop(fixture.set)
        table = self.schedule.table(fixture.set)
        points = [sum(game.get(entrant, Fraction()) for game in games) for entrant in table]
        held = Counter(table if self.schedule.solo else fixture.seating.values())
        seat_count = len(self.schedule.seats)
        scores = [float(won / (held[entrant] * seat_count)) for entrant, won in zip(table, points, strict=True)]
        self.sets += 1
        for entrant, score in zip(table, scores, strict=True):
            self._scores[entrant][score] += 1
            self._corrections[entrant].add(score, luck[entrant] / (held[entrant] * seat_count))
        if not self.schedule.solo:
            seats = tuple(held[entrant] for entrant in table)
            self._set_results[SetResult(table, seats, tuple(map(float, points)))] += 1
            if len(table) == 2:
                self._pair_scores[table][scores[0]] += 1
        if self._less_luck:
            self.sprt = self._less_luck.add(scores[0], luck[0] / (held[0] * seat_count))
        elif self._match.sprt:
            self.sprt = judge(self._match.sprt, self._pair_scores[table], seat_count)
        if self.sets % self._sets_per_moment == 0:
            self._moments.append(self._moment())
        if len(self._moments) == MAX_MOMENTS:
            del self._moments[::2]
            self._sets_per_moment *= 2

    def _moment(self) -> Moment:
        scores = [self.score(entrant) for entrant in range(len(self.names))]
        return Moment(self.sets * self.schedule.set_size, scores, self.sprt.llr if self.sprt else None)


def _if_any(mean: Mean) -> float | None:
    return mean.value if mean.count else None


def _decision_count(record: Record) -> int:
    return sum(map(len, record.times.values()))


def _length(counts: Counter[int]) -> Length | None:
    if not counts:
        return None
    return Length(sum(length * count for length, count in counts.items()) / counts.total(), min(counts), max(counts))
