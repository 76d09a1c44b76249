"""Why a move loses. A fact is told only if it can account for the loss, and trials say what follows."""

import threading

from shipadventure.analysis.ideas import Run, differ_only_in_the_berth
from shipadventure.analysis.trials import Trials, play_on
from shipadventure.engine.errors import StateError
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Lesson, Motif, bare, difference, point_of
from shipadventure.narration.purpose import Explainer
from shipadventure.search.searcher import Searcher

LEAST_LOSS = 0.02
"""Below this, two searches of one position often disagree."""
_ABOUT_GOLD = ("coins", "gold")
_TELLING_SHARE = 0.5
_TRIFLE = 6
"""A motif that weighs less than this times the loss gives way to what the trials clearly show."""


def explain_loss(
    searcher: Searcher,
    view: Game,
    played: Run,
    better: Run,
    loss: float,
    stop: threading.Event | None = None,
    made: Run = (),
) -> tuple[Fact, Lesson]:
    """The whole reason, and its one lesson. `played` and `better` are the two ideas that were valued.

    `made` is what the player has made of `played` so far, if the rest is the search's.
    """
    explainer, made = Explainer(view), made or played
    is_about_gold = loss < LEAST_LOSS or _worth_of_coins(searcher, view, played, better) >= _TELLING_SHARE * loss
    ignored = () if is_about_gold else _ABOUT_GOLD
    trials = play_on(searcher, view, played, better, stop) if loss >= LEAST_LOSS else Trials(view)
    told = [each for each in (explainer.difference(played, better, ignored), trials.forecast()) if each]
    reason = sentences(*told or [fact("reason-nothing-plain")])
    ours, theirs = (
        [each for each in motifs if each.topic not in ignored]
        for motifs in (_of_the_played(explainer, view, played, made), explainer.motifs(better))
    )
    motif, shown = difference(ours, theirs, trials.evidence), trials.motif()
    if not motif and (berth := _better_berth(view, made[0], better[0])):
        motif = bare(theirs)._replace(theme="race", fact=berth)
    elif shown and (not motif or abs(motif.weight) * trials.evidence(motif) < _TRIFLE * loss):
        motif = shown._replace(marks=[*bare(explainer.motifs(made)).marks, *shown.marks])
    if not motif:  # an unfinished turn may never come to what the search would make of it
        motif = bare(theirs)._replace(fact=fact("lesson-subtle")) if made == played else point_of(theirs)
    return reason, motif.lesson(made if motif.weight < 0 else better)


def _better_berth(view: Game, played: str, better: str) -> Fact | None:
    if not differ_only_in_the_berth(view, played, better):
        return None
    (ship, cell), start = better.split("/"), played.partition("/")[0]
    return fact("lesson-berth-better", cell=cell, ship=ship, start=start)


def _of_the_played(explainer: Explainer, view: Game, played: Run, made: Run) -> list[Motif]:
    """A player is told only of the dangers that come of the events made, and that playing on does not mend."""
    motifs = explainer.motifs(played)
    if made == played:
        return motifs
    own = explainer.motifs((*made, "end") if view.decision == "orders" and "end" not in made else made)
    dangers = {repr(each.fact): each for each in own if each.weight < 0 and each.fact["type"] != "lesson-idle"}
    return [dangers.get(repr(each.fact), each._replace(is_told=False)) for each in motifs]


def _worth_of_coins(searcher: Searcher, view: Game, played: Run, better: Run) -> float:
    """What the evaluator would give for the coins that only the better move picks up."""
    fewer, more = (sum(effect["type"] == "coin" for effect in view.preview(run[0])) for run in (played, better))
    if more <= fewer:
        return 0
    seat, values = view.turn or "", []
    for coins in (fewer, more):
        state = view.state()
        state["players"][seat]["carried"]["gold"] += coins
        try:
            values.append(searcher.winprob(Game.from_state(state, components=view.components))[seat])
        except StateError:  # no seat may hold so much
            return 0
    return values[1] - values[0]
