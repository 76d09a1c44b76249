"""A rollout as its user sees it. `rollout --json` prints `Standings`. Chances run from 0 to 1."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from shipadventure.analysis.decisions import Verdict
from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.ideas import Run, distinct, run_of, seen_by_decider
from shipadventure.analysis.rollout import Rollout, margin, searched_runs
from shipadventure.analysis.rollout_findings import Standing, Standings
from shipadventure.engine.errors import IllegalEventError
from shipadventure.engine.input.text import quoted
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game

_GAMES_FOR_A_VERDICT = 1024


def candidate_runs(
    view: Game, moves: Sequence[str], count: int | None, stop: threading.Event | None = None
) -> list[Run]:
    """The user's own moves, and `count` of the search's best."""
    runs = [_checked_run(view, move) for move in moves]
    if count is None:
        count = 1 if moves else 6
    return distinct(view, runs + (searched_runs(view, count, stop) if count else []))


def _checked_run(view: Game, text: str) -> Run:
    after = view.copy()
    after.play_all(text.split())
    events = tuple(after.events(start=view.event_count))
    if not events or run_of(view, events) != events:
        raise IllegalEventError(f"a candidate is one event, or orders of one turn; not {quoted(text)}")
    return events


def standing_of(rollout: Rollout, run: Run) -> Standing:
    """A run's chance is the best one's less the gap, since the best has more games to average luck over."""
    best, gaps = rollout.results[rollout.best], rollout.gaps(run)
    own_margin = margin(rollout.results[run])
    return Standing(
        events=run,
        **ENGLISH.texts(purpose=rollout.purpose(run)),
        games=len(gaps),
        chance=min(max(float(best.mean() - gaps.mean()), 0), 1),
        chance_margin=own_margin if len(gaps) == len(best) else (margin(best) ** 2 + margin(gaps) ** 2) ** 0.5,
        behind=float(gaps.mean()),
        behind_margin=margin(gaps),
    )


def standings_of(rollout: Rollout) -> Standings:
    return Standings(
        seat=rollout.view.turn or "",
        is_clear=all(map(rollout.is_settled, rollout.results)),
        candidates=sorted((standing_of(rollout, run) for run in rollout.results), key=lambda each: each.behind),
    )


def rolled_out(verdict: Verdict, game: Game, played: Sequence[str], mapper: Mapper) -> Verdict:
    """The same two moves, by rollouts. `played` is the decision and the events after it."""
    view = seen_by_decider(game)
    runs = run_of(view, played), run_of(view, verdict.best.pv)
    rollout = Rollout(view)
    rollout.compare(list(dict.fromkeys(runs)), _GAMES_FOR_A_VERDICT, mapper)
    ours, theirs = (standing_of(rollout, run) for run in runs)
    return replace(
        verdict,
        played=replace(verdict.played, winprob={verdict.seat: ours.chance}),
        best=replace(verdict.best, winprob={verdict.seat: theirs.chance}),
        margin=max(ours.behind_margin, theirs.behind_margin),
    )
