"""What one decision cost, judged only on what its seat knew: a search masks the game for the deciding seat."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from shipadventure.analysis.findings import Choice, Grade, Judgement, Mistake
from shipadventure.analysis.ideas import Run, idea_of, run_of, seen_by_decider
from shipadventure.analysis.reasons import LEAST_LOSS, reason_for
from shipadventure.analysis.turns import share_of
from shipadventure.language.facts import Fact, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher

_GRADES: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": LEAST_LOSS, "good": 0}
"""The least loss of each."""
_AS_GOOD_AS_THE_BEST = 0.005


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


def judge(searcher: Searcher, game: Game, event: str, nodes: int, stop: threading.Event | None = None) -> Verdict:
    """`nodes` find the best move, and as many again compare another with it."""
    return weigh(searcher, game, (event,), Limit(nodes=2 * nodes), stop)


def weigh(searcher: Searcher, game: Game, run: Run, limit: Limit, stop: threading.Event | None = None) -> Verdict:
    """If the search prefers another move, each of the two gets a search of its own, on the same dice and guesses.

    In one shared tree the worse move would be searched less, and look worse than it is.
    """

    def line_after(start: Run, share: float) -> Line:
        later = game.copy()
        later.play_all(start[:-1])
        searcher.new_game()  # a kept tree would favour the move that grew it
        line = searcher.search(later, replace(share_of(limit, share), searchmoves=start[-1:]), stop=stop).lines[0]
        return replace(line, pv=start[:-1] + line.pv)

    best = played = line_after((), 1 / 2)
    if best.pv[: len(run)] != run:
        best, played = line_after(run_of(game, best.pv)[: len(run)], 1 / 4), line_after(run, 1 / 4)
    return Verdict(game.event_count, game.round, game.turn or "", played, best)


def line_for(searcher: Searcher, game: Game, only: Sequence[str], nodes: int) -> Line:
    searcher.new_game()  # a kept tree would favour the move that grew it
    return searcher.search(game, Limit(nodes=nodes, searchmoves=only)).lines[0]


def judgement_of(
    searcher: Searcher, verdict: Verdict, view: Game, run: Run, stop: threading.Event | None = None
) -> Judgement:
    explainer, loss = Explainer(view), verdict.loss
    played = _choice(explainer, run, verdict.played, verdict.seat)
    grade: Grade = "best"
    told, best = {"summary": fact("grade-best")}, played
    if loss >= _AS_GOOD_AS_THE_BEST:
        ours, theirs = idea_of(view, verdict.played.pv), idea_of(view, verdict.best.pv)
        best = _choice(explainer, theirs, verdict.best, verdict.seat)
        grade = next(name for name, least in _GRADES.items() if loss >= least)
        told["summary"] = fact(f"grade-{grade}", count=round(100 * loss))
        told["reason"] = reason_for(searcher, view, ours, theirs, loss, stop)
    texts: dict[str, Any] = {"reason": ""} | ENGLISH.texts(**told)
    return Judgement(seat=verdict.seat, grade=grade, loss=loss, played=played, best=best, **texts)


def explained(
    verdict: Verdict,
    game: Game,
    played: Sequence[str],
    searcher: Searcher | None = None,
    stop: threading.Event | None = None,
) -> Mistake:
    """`played` is the decision and the events after it, which show where a run of steps went."""
    view = seen_by_decider(game)
    explainer, ours, theirs = Explainer(view), idea_of(view, verdict.played.pv), idea_of(view, verdict.best.pv)
    return Mistake(
        at=verdict.at,
        round=verdict.round,
        seat=verdict.seat,
        loss=verdict.loss,
        margin=verdict.margin,
        played=_choice(explainer, (played[0],), verdict.played, verdict.seat, explainer.purpose(played)),
        better=_choice(explainer, theirs, verdict.best, verdict.seat),
        **ENGLISH.texts(reason=reason_for(searcher or Searcher(), view, ours, theirs, verdict.loss, stop)),
    )


def _choice(explainer: Explainer, events: Run, line: Line, seat: str, purpose: Fact | None = None) -> Choice:
    return Choice(
        event=events[0],
        events=events,
        **ENGLISH.texts(label=explainer.label(*events), purpose=purpose or explainer.aim(events)),
        winprob=line.winprob[seat],
    )
