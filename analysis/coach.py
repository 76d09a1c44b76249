"""Hints and judgements, both from one survey of the position."""

import threading
from collections.abc import Callable
from dataclasses import replace

import msgspec

from shipadventure.analysis.decisions import Verdict, choice_of, line_after
from shipadventure.analysis.findings import Grade, Hint, Judgement
from shipadventure.analysis.ideas import Run, idea_of, legs_of
from shipadventure.analysis.reasons import LEAST_LOSS, explain_loss
from shipadventure.analysis.survey import Survey
from shipadventure.analysis.turns import share_of
from shipadventure.language.facts import Fact, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Lesson, point_of
from shipadventure.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher

_GRADES: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": LEAST_LOSS, "good": 0.005, "best": 0}
"""The least loss of each."""
_WARNED = ("mistake", "blunder")
_DECIDED = 0.02
"""A game is called decided when the mover's chance is this near to 0 or 1."""
_HINTS_AFTER_A_STOP = 3
"""On a large board, each takes a twentieth of a second to explain."""


def hints_of(survey: Survey, count: int, stop: threading.Event | None) -> list[Hint]:
    explainer, seat, hints = Explainer(survey.view), survey.view.turn or "", list[Hint]()
    for line in survey.ideas()[:count]:
        if stop and stop.is_set() and len(hints) >= _HINTS_AFTER_A_STOP:
            break
        idea, chance = line.pv, line.winprob[seat]
        motif = point_of(explainer.motifs(idea))
        texts = ENGLISH.texts(
            label=explainer.label(*idea), purpose=explainer.aim(idea), objective=explainer.objective(motif)
        )
        hints.append(
            Hint(event=idea[0], events=idea, chance=chance, winprob=line.winprob, lesson=motif.lesson(idea), **texts)
        )
    return hints


def judgement_of(
    survey: Survey, make_searcher: Callable[..., Searcher], run: Run, limit: Limit, stop: threading.Event | None
) -> Judgement:
    view, best, seat = survey.view, survey.lines[0], survey.view.turn or ""
    played = survey.line_of(run) or _beside_the_best(survey, make_searcher, run, limit, stop)
    verdict = Verdict(view.event_count, view.round, seat, played, best)
    explainer, loss = Explainer(view), verdict.loss
    grade = next(name for name, least in _GRADES.items() if loss >= least)
    judgement = Judgement(
        seat=seat,
        grade=grade,
        loss=loss,
        played=(choice := choice_of(explainer, run, played, seat)),
        best=choice,
        reason="",
        **ENGLISH.texts(summary=_summary(survey, verdict, grade)),
    )
    if grade == "best":
        return judgement
    searcher, ours = make_searcher(), played.pv if len(played.pv) >= len(run) else run
    judgement.best = choice_of(explainer, best.pv, best, seat)
    lead_in, judgement.fault, ours, theirs = _where_it_is_lost(searcher, view, run, (ours, best.pv), loss, limit, stop)
    there = view.copy()
    there.play_all(lead_in)
    judgement.facts["reason"], lesson = explain_loss(searcher, there, ours, theirs, loss, stop)
    judgement.lesson = msgspec.structs.replace(lesson, events=lead_in + lesson.events)
    if grade in _WARNED:
        judgement.facts["warning"] = _warning(lesson, is_of_the_played=lesson.events == ours)
    return ENGLISH.worded(judgement)


def _beside_the_best(
    survey: Survey, make_searcher: Callable[..., Searcher], run: Run, limit: Limit, stop: threading.Event | None
) -> Line:
    """A move that the survey passed over and the best one each get a search of their own, on the same dice.

    In one shared tree the worse move would be searched less, and look worse than it is. A fault must show twice, on
    different dice, and the smaller loss counts. The chances are then told on the survey's scale.
    """
    view, best, seat = survey.view, survey.lines[0], survey.view.turn or ""
    looks = []
    for searcher in (make_searcher(), make_searcher(seed=0)):
        ours, theirs = (
            line_after(searcher, view, each, share_of(limit, 1 / 4), stop) for each in (run, best.pv[: len(run)])
        )
        looks.append((max(0.0, theirs.winprob[seat] - ours.winprob[seat]), ours))
        if looks[-1][0] < LEAST_LOSS:
            break
    loss, line = min(looks, key=lambda look: look[0])
    chance = max(0.0, best.winprob[seat] - loss)
    return replace(line, pv=idea_of(view, line.pv, keeping=len(run)), winprob=line.winprob | {seat: chance})


def _where_it_is_lost(
    searcher: Searcher,
    view: Game,
    run: Run,
    plans: tuple[Run, Run],
    loss: float,
    limit: Limit,
    stop: threading.Event | None,
) -> tuple[Run, Run, Run, Run]:
    """What comes before the part of a run that loses most; that part; and the best plans with it and without."""
    legs, seat = legs_of(run), view.turn or ""
    if len(legs) == 1 or loss < LEAST_LOSS:
        return (), run, *plans
    starts = [tuple(event for leg in legs[:place] for event in leg) for place in range(len(legs) + 1)]
    glance = share_of(limit, 1 / 2 / len(starts))
    lines = [line_after(searcher, view, start, glance, stop) for start in starts]
    place = max(range(len(legs)), key=lambda at: lines[at].winprob[seat] - lines[at + 1].winprob[seat])
    there, done = view.copy(), len(starts[place])
    there.play_all(starts[place])
    ours, theirs = idea_of(there, lines[place + 1].pv[done:], keeping=len(legs[place])), lines[place].pv[done:]
    if not place or not theirs:
        return (), legs[place], *plans
    return starts[place], legs[place], ours, idea_of(there, theirs)


def _summary(survey: Survey, verdict: Verdict, grade: Grade) -> Fact:
    seat, chance = verdict.seat, verdict.best.winprob[verdict.seat]
    if grade in ("best", "good"):
        if chance < _DECIDED or verdict.played.winprob[seat] > 1 - _DECIDED:
            return fact("grade-decided", reason="won" if chance > _DECIDED else "lost")
        has_equal = any(chance - line.winprob[seat] < _GRADES["good"] for line in survey.ideas()[1:])
        if grade == "best" and (has_equal or verdict.played is not verdict.best):
            return fact("grade-equal")
    return fact(f"grade-{grade}", count=round(100 * verdict.loss))


def _warning(lesson: Lesson, *, is_of_the_played: bool) -> Fact:
    """A danger is told as it is. Of a missed chance it tells only the kind, so as not to give the move away."""
    told = lesson.facts["text"] if is_of_the_played else fact(f"missed-{lesson.theme}")
    return fact("warning", about=told)
