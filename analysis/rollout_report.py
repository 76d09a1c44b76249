"""A rollout as its user sees it. `rollout --json` prints `Standings`. Chances run from 0 to 1."""

import click
import msgspec

from shipadventure.analysis.rollout import Rollout, Run, margin, run_of
from shipadventure.display.console import print_table
from shipadventure.engine.errors import IllegalEventError
from shipadventure.engine.game import Game
from shipadventure.engine.input.text import quoted
from shipadventure.engine.narration.purpose import Explainer
from shipadventure.engine.narration.words import SEAT_NAMES


class Standing(msgspec.Struct, kw_only=True):
    events: Run
    purpose: str
    games: int
    chance: float
    chance_margin: float
    """Half the width of the 95% interval."""
    behind: float
    """The best one, on the same games."""
    behind_margin: float


class Standings(msgspec.Struct, kw_only=True):
    version: int = 1
    seat: str
    is_clear: bool
    """Whether each candidate is surely behind the best, or within a tenth of a point of it."""
    candidates: list[Standing]


def checked_run(view: Game, text: str) -> Run:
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
        purpose=Explainer(rollout.view).purpose(run),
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


def print_standings(standings: Standings) -> None:
    rows = [
        (
            f"{' '.join(each.events)}\n  {each.purpose}",
            f"{each.chance:.1%} ± {100 * each.chance_margin:.1f}",
            f"{100 * each.behind:.1f} ± {100 * each.behind_margin:.1f}" if each.behind else "",
            f"{each.games:,}",
        )
        for each in standings.candidates
    ]
    print_table((f"Move for {SEAT_NAMES[standings.seat]}", "Chance to win", "Behind", "Games"), rows)
    verdict = "The best is clear." if standings.is_clear else "The best is not clear yet: more --games may settle it."
    click.echo(f"{verdict} Intervals are at 95%.")
