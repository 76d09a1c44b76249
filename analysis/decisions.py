"""What one decision cost, judged only on what its seat knew: a search masks the game for the deciding seat."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from shipadventure.analysis.findings import Choice, Mistake
from shipadventure.analysis.ideas import Run, idea_of, seen_by_decider
from shipadventure.analysis.reasons import explain_loss
from shipadventure.language.facts import Fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher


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
    """`nodes` find the best move. If that is another, each of the two gets half as many, on the same dice and guesses.

    In one shared tree the worse move would be searched less, and look worse than it is.
    """
    best = played = line_after(searcher, game, (), Limit(nodes=nodes), stop)
    if best.pv[0] != event:
        half = Limit(nodes=max(1, nodes // 2))
        best, played = (line_after(searcher, game, (each,), half, stop) for each in (best.pv[0], event))
    return Verdict(game.event_count, game.round, game.turn or "", played, best)


def line_after(searcher: Searcher, game: Game, start: Run, limit: Limit, stop: threading.Event | None) -> Line:
    """The best line that begins with these events."""
    later = game.copy()
    later.play_all(start[:-1])
    searcher.new_game()  # a kept tree would favour the move that grew it
    line = searcher.search(later, replace(limit, searchmoves=start[-1:]), stop=stop).lines[0]
    return replace(line, pv=start[:-1] + line.pv)


def line_for(searcher: Searcher, game: Game, only: Sequence[str], nodes: int) -> Line:
    searcher.new_game()  # a kept tree would favour the move that grew it
    return searcher.search(game, Limit(nodes=nodes, searchmoves=only)).lines[0]


def explained(
    verdict: Verdict,
    game: Game,
    played: Sequence[str],
    searcher: Searcher | None = None,
    stop: threading.Event | None = None,
) -> Mistake:
    """`played` is the decision and the events after it, which show where a run of steps went."""
    view = seen_by_decider(game)
    explainer, ours, theirs = (
        Explainer(view),
        idea_of(view, verdict.played.pv, keeping=1),
        idea_of(view, verdict.best.pv),
    )
    reason, lesson = explain_loss(searcher or Searcher(), view, ours, theirs, verdict.loss, stop, ours[:1])
    return Mistake(
        at=verdict.at,
        round=verdict.round,
        seat=verdict.seat,
        loss=verdict.loss,
        margin=verdict.margin,
        played=choice_of(explainer, (played[0],), verdict.played, verdict.seat, explainer.purpose(played)),
        better=choice_of(explainer, theirs, verdict.best, verdict.seat),
        lesson=lesson,
        **ENGLISH.texts(reason=reason),
    )


def choice_of(explainer: Explainer, events: Run, line: Line, seat: str, purpose: Fact | None = None) -> Choice:
    return Choice(
        event=events[0],
        events=events,
        **ENGLISH.texts(label=explainer.label(*events), purpose=purpose or explainer.aim(events)),
        winprob=line.winprob[seat],
    )
