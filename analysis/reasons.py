"""Why a move loses. A fact is told only if it can account for the loss, and trials say what follows."""

import threading

from shipadventure.analysis.forecast import forecast
from shipadventure.analysis.ideas import Run
from shipadventure.engine.errors import StateError
from shipadventure.engine.game import Game
from shipadventure.engine.narration.purpose import Explainer
from shipadventure.search.searcher import Searcher

LEAST_LOSS = 0.02
"""Below this, two searches of one position often disagree."""
_ABOUT_GOLD = ("coins", "gold")
_TELLING_SHARE = 0.5
_NOTHING_PLAIN = "Nothing plain sets the two apart yet: the search sees the difference only in later turns."


def reason_for(
    searcher: Searcher, view: Game, played: Run, better: Run, loss: float, stop: threading.Event | None = None
) -> str:
    """`played` and `better` are the two ideas that were valued."""
    gold_accounts_for_it = _worth_of_coins(searcher, view, played, better) >= _TELLING_SHARE * loss
    ignored = () if gold_accounts_for_it or loss < LEAST_LOSS else _ABOUT_GOLD
    facts = Explainer(view).difference(played, better, ignored)
    trials = forecast(searcher, view, played, better, stop) if loss >= LEAST_LOSS else ""
    return " ".join(filter(None, (facts, trials))) or _NOTHING_PLAIN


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
