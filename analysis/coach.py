"""Hints and judgements, both from one survey of the position."""

import threading
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import msgspec

from shipadventure.analysis.decisions import Verdict, choice_of, line_after
from shipadventure.analysis.findings import Grade, Hint, Judgement
from shipadventure.analysis.ideas import OF_MANY_EVENTS, Run, idea_of, legs_of
from shipadventure.analysis.reasons import LEAST_LOSS, explain_loss
from shipadventure.analysis.survey import USUAL_IDEAS, Survey
from shipadventure.analysis.turns import share_of
from shipadventure.language.catalogue import hundredths
from shipadventure.language.facts import Fact, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Lesson, Motif, point_of, risk_of
from shipadventure.narration.purpose import Explainer
from shipadventure.search.limit import Limit
from shipadventure.search.report import Line
from shipadventure.search.searcher import Searcher

_GRADES: dict[Grade, int] = {"blunder": 15, "mistake": 6, "inaccuracy": 2, "good": 1, "best": 0}
"""The least loss of each, in whole points as the chances are shown: what looks equal is then graded alike."""
_WARNED = ("mistake", "blunder")
_DECIDED = 0.02
"""A game is called decided when the mover's chance is this near to 0 or 1."""
_SECOND_LOOKS = {9: 1 / 2}
"""By boxes, where a person would wait too long: the share of the limit for all that follows the survey."""
_HINTS_AFTER_A_STOP = 3
"""On a large board, each takes a twentieth of a second to explain."""


def hints_of(survey: Survey, count: int, stop: threading.Event | None) -> list[Hint]:
    explainer, seat, hints = Explainer(survey.view), survey.view.turn or "", list[Hint]()
    for line in survey.ideas()[:count]:
        if stop and stop.is_set() and len(hints) >= _HINTS_AFTER_A_STOP:
            break
        idea, chance = line.pv, line.winprob[seat]
        motif = point_of(explainer.motifs(idea))
        told = {"label": explainer.label(*idea), "purpose": explainer.aim(idea)}
        as_good = [each.pv[0] for each in survey.lines if abs(each.winprob[seat] - chance) < LEAST_LOSS / 2]
        told["objective"] = explainer.objective(motif, as_good)
        if risk := risk_of(explainer.motifs(idea), motif):
            told["warning"] = fact("hint-risk", about=risk.fact)
            motif = motif._replace(marks=[*motif.marks, *(mark for mark in risk.marks if mark.kind == "threat")])
        texts = ENGLISH.texts(**told)
        hints.append(
            Hint(event=idea[0], events=idea, chance=chance, winprob=line.winprob, lesson=motif.lesson(idea), **texts)
        )
    return hints


def judgement_of(
    survey: Survey, make_searcher: Callable[..., Searcher], run: Run, limit: Limit, stop: threading.Event | None
) -> Judgement:
    view, best, seat = survey.view, survey.lines[0], survey.view.turn or ""
    limit = share_of(limit, _SECOND_LOOKS.get(view._rulebook.board.boxes, 1))
    played = survey.line_of(run) or _beside_the_best(survey, make_searcher, run, limit, stop)
    verdict = Verdict(view.event_count, view.round, seat, played, best)
    explainer, loss = Explainer(view), verdict.loss
    grade = next(name for name, least in _GRADES.items() if _points(best, played, seat) >= least)
    judgement = Judgement(
        seat=seat,
        grade=grade,
        loss=loss,
        played=(choice := choice_of(explainer, run, played, seat)),
        best=choice,
        reason="",
        **ENGLISH.texts(summary=_summary(survey, verdict, grade, explainer.motifs(run))),
    )
    if grade == "best":
        return judgement
    searcher, ours = make_searcher(), played.pv if len(played.pv) >= len(run) else run
    lead_in, judgement.fault, ours, theirs = _where_it_is_lost(searcher, view, run, (ours, best.pv), loss, limit, stop)
    if run[: len(better := lead_in + theirs)] == better:  # with nothing better to show, the loss is only noise
        noise = {"grade": "best", "loss": 0.0, "fault": (), **ENGLISH.texts(summary=fact("grade-equal"))}
        return msgspec.structs.replace(judgement, **noise)
    judgement.best = choice_of(explainer, lead_in + theirs if lead_in[:1] == best.pv else best.pv, best, seat)
    there = view.copy()
    there.play_all(lead_in)
    made = _first_decision(there, run[len(lead_in) :])
    judgement.facts["reason"], lesson = explain_loss(searcher, there, ours, theirs, loss, stop, made)
    judgement.lesson = msgspec.structs.replace(lesson, events=lead_in + lesson.events)
    if grade in _WARNED:
        judgement.facts["warning"] = _warning(lesson, is_of_the_played=lesson.events == made)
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
    plan = idea_of(view, line.pv, keeping=len(run))
    if (same := survey.line_of(plan)) and same.winprob[seat] > chance:  # another way to the same end
        chance = same.winprob[seat]
    return replace(line, pv=plan, winprob=line.winprob | {seat: chance})


def _where_it_is_lost(
    searcher: Searcher,
    view: Game,
    run: Run,
    plans: tuple[Run, Run],
    loss: float,
    limit: Limit,
    stop: threading.Event | None,
) -> tuple[Run, Run, Run, Run]:
    """The events before the decision that loses most; its worst part; and the best plans with it and without.

    A turn's orders, or a visit to a city, are one decision: only together do they show what is taken and left.
    """
    legs, seat = legs_of(run), view.turn or ""
    if len(legs) == 1 or loss < LEAST_LOSS:
        return (), run, *plans
    starts = [tuple(event for leg in legs[:place] for event in leg) for place in range(len(legs) + 1)]
    glance = share_of(limit, 1 / 2 / len(starts))
    lines = [line_after(searcher, view, start, glance, stop) for start in starts]
    drops = [before.winprob[seat] - after.winprob[seat] for before, after in pairwise(lines)]
    decisions = _by_decision(view, legs)
    if len(decisions) > 1 and starts[decisions[1][0]] == plans[1]:  # the first was answered with the best move
        del decisions[0]
    places = max(decisions, key=lambda places: sum(drops[place] for place in places))
    fault, lead_in = legs[max(places, key=drops.__getitem__)], starts[places[0]]
    there, made = view.copy(), starts[places[-1] + 1][len(lead_in) :]
    there.play_all(lead_in)
    theirs = lines[places[0]].pv[len(lead_in) :]
    if not lead_in or not theirs or theirs[: len(made)] == made:
        return (), fault, *plans
    ours = idea_of(there, lines[places[-1] + 1].pv[len(lead_in) :], keeping=len(made))
    return lead_in, fault, ours, idea_of(there, theirs)


def _first_decision(view: Game, run: Run) -> Run:
    legs = legs_of(run)
    return tuple(event for place in _by_decision(view, legs)[0] for event in legs[place])


def _by_decision(view: Game, legs: list[Run]) -> list[list[int]]:
    """The places of the legs that answer each question in turn."""
    later, groups, last = view.copy(), list[list[int]](), None
    for place, leg in enumerate(legs):
        if later.decision != last or last not in OF_MANY_EVENTS:
            groups.append([])
        groups[-1].append(place)
        last = later.decision
        later.play_all(leg)
    return groups


def _points(best: Line, other: Line, seat: str) -> int:
    return max(0, hundredths(best.winprob[seat]) - hundredths(other.winprob[seat]))


def _summary(survey: Survey, verdict: Verdict, grade: Grade, motifs: list[Motif]) -> Fact:
    seat, chance = verdict.seat, verdict.best.winprob[verdict.seat]
    least = min(line.winprob[seat] for line in (verdict.played, *survey.ideas()[:USUAL_IDEAS]))
    wins = any(motif.is_told and motif.fact["type"] == "lesson-win" for motif in motifs)
    if grade in ("best", "good") and (chance < _DECIDED or (least > 1 - _DECIDED and not wins)):
        return fact("grade-decided", reason="won" if chance > _DECIDED else "lost")
    if grade == "best":
        leads = [_points(verdict.best, line, seat) for line in survey.ideas()[1:]]
        if not wins and (verdict.played is not verdict.best or 0 in leads):
            return fact("grade-equal")
        if _is_a_pass(survey.view, motifs):  # the search's slight liking for it is nothing to praise
            return fact("grade-equal" if min(leads, default=0) < _GRADES["inaccuracy"] else "grade-good")
    return fact(f"grade-{grade}", count=_points(verdict.best, verdict.played, seat))


def _is_a_pass(view: Game, motifs: list[Motif]) -> bool:
    """It leaves a site undug, or a whole turn's movement unused."""
    idle = fact("lesson-idle", steps=view.components.conquest.movement)
    return any(motif.fact == idle or motif.fact["type"] == "lesson-undug" for motif in motifs)


def _warning(lesson: Lesson, *, is_of_the_played: bool) -> Fact:
    """A danger is told as it is. Of a missed chance it tells only the kind, so as not to give the move away."""
    told = lesson.facts["text"]
    missed = "berth" if told["type"].startswith("lesson-berth") else lesson.theme
    return fact("warning", about=told if is_of_the_played else fact(f"missed-{missed}"))
