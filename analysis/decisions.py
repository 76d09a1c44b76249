"""What one decision cost, judged only on what its seat knew: a search masks the game for the deciding seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from shipadventure.analysis.findings import Choice, Mistake
from shipadventure.analysis.rollout import Mapper, Rollout, run_of, seen_by_decider
from shipadventure.analysis.rollout_report import standing_of
from shipadventure.engine.game import Game
from shipadventure.engine.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher

_ROLLOUT_GAMES = 1024


@dataclass(frozen=True)
class Verdict:
    at: int
    round: int
    seat: str
    played: Line
    best: Line
    margin: float | None = None
    """Of the loss, if rollouts measured it."""

    @property
    def loss(self) -> float:
        return max(0.0, self.best.winprob[self.seat] - self.played.winprob[self.seat])


def judge(searcher: Searcher, game: Game, event: str, nodes: int) -> Verdict:
    """If the search prefers another move, each of the two gets a search of its own, on the same dice and guesses.

    In one shared tree the worse move would be searched less, and look worse than it is.
    """
    best = played = line_for(searcher, game, (), nodes)
    if best.pv[0] != event:
        best, played = (line_for(searcher, game, [each], max(nodes // 2, 1)) for each in (best.pv[0], event))
    return Verdict(game.event_count, game.round, game.turn or "", played, best)


def rolled_out(verdict: Verdict, game: Game, played: Sequence[str], mapper: Mapper) -> Verdict:
    """The same two moves, by rollouts. `played` is the decision and the events after it."""
    view = seen_by_decider(game)
    runs = run_of(view, played), run_of(view, verdict.best.pv)
    rollout = Rollout(view)
    rollout.compare(list(dict.fromkeys(runs)), _ROLLOUT_GAMES, mapper)
    ours, theirs = (standing_of(rollout, run) for run in runs)
    return replace(
        verdict,
        played=replace(verdict.played, winprob={verdict.seat: ours.chance}),
        best=replace(verdict.best, winprob={verdict.seat: theirs.chance}),
        margin=max(ours.behind_margin, theirs.behind_margin),
    )


def line_for(searcher: Searcher, game: Game, only: Sequence[str], nodes: int) -> Line:
    searcher.new_game()  # a kept tree would favour the move that grew it
    return searcher.search(game, Limit(nodes=nodes, searchmoves=only)).lines[0]


def explained(verdict: Verdict, game: Game, played: Sequence[str]) -> Mistake:
    """`played` is the decision and the events after it, which show where a run of steps went."""
    explainer = Explainer(game)

    def choice(events: Sequence[str], line: Line) -> Choice:
        return Choice(
            event=events[0],
            label=explainer.label(events[0]),
            purpose=explainer.purpose(events),
            winprob=line.winprob[verdict.seat],
        )

    return Mistake(
        at=verdict.at,
        round=verdict.round,
        seat=verdict.seat,
        loss=verdict.loss,
        margin=verdict.margin,
        played=choice(played, verdict.played),
        better=choice(verdict.best.pv, verdict.best),
        reason=explainer.contrast(played, verdict.best.pv),
    )
