"""Whether a new network replaces the best one so far."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import msgspec

from shipadventure.analysis.mean import Estimate, mean_over_games
from shipadventure.analysis.rollout_command import open_mapper
from shipadventure.arena.match import run_match
from shipadventure.arena.settings import Control, Entrant, Match, Sprt
from shipadventure.arena.summary import Summary
from shipadventure.bench.play.candidate import open_candidate
from shipadventure.bench.play.ruler.labels import Kind, labels_for
from shipadventure.bench.play.ruler.scoring import examine
from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.search.limit import Limit
from shipadventure.training.conduct import FAULTS, Conduct, Deals, examine_conduct
from shipadventure.training.curriculum import COURSES

_GAINS = Sprt(elo0=0, elo1=20, less_luck=True)
_HOLDS = Sprt(elo0=-30, elo1=0, less_luck=True)
_CONDUCT_GAMES = 200
_FEWEST_SETS = 12
"""Fewer may agree by chance, and their narrow interval would throw a generation away."""

# Hears how much of a stage is done, how much there is, and its name.
Progress = Callable[[int, int, str], None]


class TrainingError(ShipAdventureError):
    """A training run cannot start or go on."""


class Trial(msgspec.Struct, frozen=True):
    """A match of the new network, in one seat, against the old one in the others."""

    seats: int
    games: int
    score: float
    """Less luck, as the sequential test sees it."""
    interval: tuple[float, float] | None
    verdict: str
    """The sequential test's: better, worse or undecided."""

    @classmethod
    def of(cls, summary: Summary) -> Self:
        new = next(standing for standing in summary.engines if standing.name == "new")
        fair = new.luck_corrected
        score, interval = (fair.score, fair.interval) if fair else (new.score or 0.0, new.score_interval)
        verdict = summary.sprt.verdict if summary.sprt else "undecided"
        return cls(len(summary.seats), summary.games, score, interval, verdict)

    @property
    def is_behind(self) -> bool:
        has_enough = self.games >= _FEWEST_SETS * self.seats
        return has_enough and self.interval is not None and self.interval[1] < 1 / self.seats

    @property
    def is_ahead(self) -> bool:
        return self.interval is not None and self.interval[0] > 1 / self.seats


class Errors(msgspec.Struct, frozen=True):
    lost: Estimate
    """By the new network, for each decision of the ruler's tuning part."""
    more: Estimate
    """Than by the old one, on the same decisions."""


class Findings(msgspec.Struct, frozen=True, omit_defaults=True):
    two_seats: Trial
    four_seats: Trial
    errors: Errors | None
    conduct: tuple[Conduct, ...] = ()

    @property
    def is_worse(self) -> bool:
        errs_more = self.errors is not None and self.errors.more.mean > (self.errors.more.error or 1)
        is_weaker = self.two_seats.is_behind or self.four_seats.is_behind or self.four_seats.verdict == "worse"
        return errs_more or is_weaker or any(each.is_worse for each in self.conduct)

    @property
    def is_better(self) -> bool:
        """A test that runs out of games is judged by its interval."""
        verdict = self.two_seats.verdict
        return (verdict == "better" or (verdict == "undecided" and self.two_seats.is_ahead)) and not self.is_worse


@dataclass(frozen=True, kw_only=True)
class Gate:
    games: int
    """The most for each match."""
    movetime: int | None
    nodes: int | None
    decisions: int
    components: Components | None = None
    concurrency: int | None = None
    scheduler: str | None = None

    def examine(self, model: str, candidate: Path, champion: Path | None, seed: int, progress: Progress) -> Findings:
        """With no champion, the rival is `greedy`."""
        options = {
            "new": {"EvalFile": str(candidate.resolve())},
            "old": {"EvalFile": str(champion.resolve())} if champion else {"Searcher": "greedy"},
        }
        control = Control(movetime=self.movetime, nodes=self.nodes)
        entrants = [Entrant(name=name, control=control, options=options[name]) for name in options]
        match = partial(Match, entrants=entrants, games=self.games, seed=seed, components=self.components)
        two, four = [
            self._play(match(setup=setup, sprt=test), progress)
            for seats, test in (("rb", _GAINS), ("rbyg", _HOLDS))
            for setup in [f"{COURSES[model].test_setup} seats={seats}"]
        ]
        # The ruler's labels hold only for the built-in components.
        has_labels = self.decisions and self.components is None and Kind(model).path().exists()
        errors = self._errors(model, options, progress) if has_labels else None
        conduct, deals = [], Deals(min(self.games, _CONDUCT_GAMES), seed, self.components)
        if champion and model == "treasure":
            for done, name in enumerate(FAULTS):
                progress(done, len(FAULTS), "conduct")
                conduct.append(examine_conduct(name, candidate, champion, deals))
        return Findings(two, four, errors, tuple(conduct))

    def _play(self, match: Match, progress: Progress) -> Trial:
        played = iter(range(self.games + 1))
        summary = run_match(
            match,
            concurrency=self.concurrency,
            scheduler=self.scheduler,
            watch=lambda *_: progress(next(played, self.games), self.games, f"test match, {match.setup}"),
        )
        if summary.stopped == "interrupted":
            raise KeyboardInterrupt
        if any(summary.forfeits.values()):
            raise TrainingError(f"an engine forfeited in the test match of {match.setup}")
        return Trial.of(summary)

    def _errors(self, model: str, options: dict[str, dict[str, str]], progress: Progress) -> Errors:
        labels = labels_for([model], "tuning")[Kind(model)][: self.decisions]
        lost = {}
        with open_mapper(self.concurrency or (None if self.scheduler else 1), self.scheduler) as mapper:
            for done, name in enumerate(options):
                progress(done, len(options), "errors")
                with open_candidate(None, Limit(movetime=self.movetime, nodes=self.nodes), options[name]) as player:
                    lost[name] = [reading.lost for reading in examine(player, labels, mapper)]
        more = ([new - old] for new, old in zip(lost["new"], lost["old"], strict=True))
        return Errors(mean_over_games([each] for each in lost["new"]), mean_over_games(more))
