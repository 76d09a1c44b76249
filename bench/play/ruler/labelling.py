"""Making labels. Each is seeded by its kind and its number, so a file can grow at any time, on any machine."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.ideas import Run, distinct, gist, run_of, seen_by_decider
from shipadventure.analysis.rollout import Rollout
from shipadventure.arena.sets import SearchPlayer, play_game
from shipadventure.bench.play.ruler.labels import POINTS, Kind, Label, LabelError, Sibling, packed, read_labels
from shipadventure.narration.game import Game
from shipadventure.records.files import OwnedFile
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher, deciding_seat

Watcher = Callable[[Iterable[Any], str, int], Iterable[Any]]
"""Shows the progress through so many items."""

DEALS = range(2**39, 2**40)
"""Below training's, and far above those that people type."""
_ROLLOUTS = {"treasure": 32, "conquest": 16}
"""With these, a label's noise is about as large as a good player's error. More positions then tell more than more
rollouts do."""
_LIMITS = {"treasure": 60, "conquest": 30}
_UNDECIDED = 0.1
_STYLES: list[dict[str, Any]] = [{}, {}, {}, {}, {}, {"skill": 7}]
_PLAYERS_LIMIT = Limit(nodes=16)
_NODES = (5000, 200, 1)
_IDEAS = 3
_IDEAS_LINES = 8
_IDEAS_LIMIT = Limit(nodes=1500)
_HOPELESS = 0.15
"""So far behind the best, a move is one that no good player chooses."""
_SAVED_TOGETHER = 100


def draw_position(kind: Kind, number: int) -> Game:
    """The start of a turn in a game that is still open. Each has a board of its own, so labels are independent."""
    lots, judge = random.Random(f"{kind.game} {kind.seats} {kind.boxes} {number}"), Searcher(hash_mb=1)
    while True:
        seats = "".join(lots.sample("rbyg", kind.seats))
        seeds = f"deal={lots.choice(DEALS)} dice={lots.getrandbits(60)}"
        game = Game(f"game={kind.game} seats={seats} boxes={kind.boxes} {seeds} limit={_LIMITS[kind.game]}")
        players = {seat: SearchPlayer(Searcher(hash_mb=1, **lots.choice(_STYLES)), _PLAYERS_LIMIT) for seat in seats}
        deciders = play_game(game, players).deciders()
        for at in lots.sample(range(game.event_count), game.event_count):
            if deciders[at] != "chance" and _opens_turn(game, at):
                view = seen_by_decider(game.at(at))
                if len(view.legal()) > 1 and _UNDECIDED < judge.winprob(view)[deciders[at]] < 1 - _UNDECIDED:
                    return view


def _opens_turn(game: Game, at: int) -> bool:
    decision = game.at(at).decision
    if decision == "orders":
        return game.at(at - 1).decision != "orders" or game.events()[at - 1] == "end"
    return decision == "move"


def sibling_runs(view: Game) -> list[Run]:
    """What a long search plays, what hastier ones do, and the best few ideas."""
    played = [run_of(view, Searcher(hash_mb=8).search(view, Limit(nodes=nodes)).lines[0].pv) for nodes in _NODES]
    lines, seat = Searcher(hash_mb=8, multipv=_IDEAS_LINES).search(view, _IDEAS_LIMIT).lines, deciding_seat(view)
    ideas: dict[object, Run] = {}
    for line in lines:
        if line.winprob[seat] > lines[0].winprob[seat] - _HOPELESS:
            ideas.setdefault(gist(view, run := run_of(view, line.pv)), run)
    return distinct(view, [*played, *list(ideas.values())[:_IDEAS]])


def rolled_out(view: Game, number: int, run: Run, rollouts: int) -> Sibling:
    """To the end of the game. Rollouts that stop early are quieter, but share the network's blind spots."""
    rollout = Rollout(view, number)
    rollout.play({run: rollouts})
    return Sibling(run, [round(POINTS * result) for result in rollout.results[run].tolist()])


def make_label(kind: Kind, number: int) -> Label:
    view = draw_position(kind, number)
    siblings = [rolled_out(view, number, run, _ROLLOUTS[kind.game]) for run in sibling_runs(view)]
    return Label(number=number, position=view.history(view.turn), siblings=siblings)


def unwatched(items: Iterable[Any], what: str, total: int) -> Iterable[Any]:
    return items


def extend(path: Path, kind: Kind, total: int, mapper: Mapper = map, watched: Watcher = unwatched) -> int:
    """Appends labels until the file has `total`, and returns how many it has. A stop leaves the file whole."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise LabelError(f"cannot make the folder {path.parent}: {fault.strerror}") from None
    with OwnedFile(path) as file:
        done, content = (len(read_labels(path)), path.read_bytes()) if path.exists() else (0, b"")
        numbers, unsaved = range(done, total), []
        try:
            for label in watched(mapper(partial(make_label, kind), numbers), "positions", len(numbers)):
                unsaved.append(label)
                if len(unsaved) == _SAVED_TOGETHER:
                    content, unsaved = content + packed(unsaved), []
                    file.replace(content)
        finally:
            if unsaved:
                file.replace(content + packed(unsaved))
    return max(done, total)
