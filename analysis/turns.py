"""All of a seat's decisions until something is thrown or shown, or another seat decides, within one limit."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from shipadventure.analysis.ideas import Run, run_of, seen_by_decider
from shipadventure.engine.input import arguments
from shipadventure.narration.game import Game
from shipadventure.search.limit import DEFAULT_MS, Limit, nodes_for_depth
from shipadventure.search.report import Report
from shipadventure.search.searcher import Searcher

_SHARE = 0.8
"""Of what is left, for each search. The rest is for a decision that may follow, such as a shot."""
_LAST_RESORT = Limit(nodes=32)
"""For a decision that is still open when the limit is spent. It takes a fraction of a millisecond."""


@dataclass(frozen=True)
class TurnReport:
    events: Run
    report: Report
    """Of the search that chose the first event."""


def search_turn(
    searcher: Searcher,
    game: Game,
    limit: Limit | None = None,
    *,
    report: Callable[[Report], None] | None = None,
    stop: threading.Event | None = None,
) -> TurnReport:
    """As `Searcher.search`, but it goes on while the same seat decides and learns nothing. `limit` covers it all."""
    arguments.instance("searcher", searcher, Searcher)
    arguments.instance("game", game, Game)
    arguments.instance("limit", limit, Limit, optional=True)
    limit, started = in_nodes_or_time(limit or Limit()), time.perf_counter()
    first = searcher.search(game, share_of(limit, _SHARE), report=report, stop=stop)
    view, latest, nodes = seen_by_decider(game), first, first.nodes
    seat, start = view.turn or "", view.event_count
    backs = view.known_backs(seat)

    def goes_on() -> bool:
        """A token that was just won is still face down in the view, so not even the legal events are known."""
        return view.turn == seat and view.known_backs(seat) == backs

    while True:
        # Below full skill a lapse is drawn for each order, so the line is no plan.
        view.play_all(run_of(view, latest.lines[0].pv) if searcher._is_full_search else [latest.bestmove])
        while goes_on() and len(legal := view.legal()) == 1:
            view.play(legal[0])
        if not goes_on():
            return TurnReport(tuple(view.events(start=start)), first)
        left = _left_of(limit, nodes, 1000 * (time.perf_counter() - started))
        if left is None or (stop and stop.is_set()):
            latest = searcher.search(view, _LAST_RESORT)
        else:
            latest = searcher.search(view, share_of(left, _SHARE), stop=stop)
        nodes += latest.nodes


def in_nodes_or_time(limit: Limit) -> Limit:
    """The same limit without `depth`, and with the time that a bare one stands for, so that it can be shared out."""
    if limit.depth is not None:
        nodes = nodes_for_depth(limit.depth)
        return replace(limit, depth=None, nodes=nodes if limit.nodes is None else min(nodes, limit.nodes))
    is_bare = limit.nodes is None and limit.movetime is None and not (limit.clocks or limit.infinite)
    return replace(limit, movetime=DEFAULT_MS) if is_bare else limit


def share_of(limit: Limit, share: float) -> Limit:
    return replace(
        limit,
        movetime=None if limit.movetime is None else limit.movetime * share,
        nodes=limit.nodes and min(limit.nodes, max(int(limit.nodes * share), 1)),
    )


def _left_of(limit: Limit, nodes: int, milliseconds: float) -> Limit | None:
    left = Limit(
        movetime=None if limit.movetime is None else limit.movetime - milliseconds,
        nodes=None if limit.nodes is None else limit.nodes - nodes,
        clocks={player: clock - milliseconds for player, clock in limit.clocks.items()},
    )
    is_spent = any(amount is not None and amount <= 1 for amount in (left.movetime, left.nodes))
    return None if is_spent or limit.infinite else left
