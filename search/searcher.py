"""The facade of the search: a game and a limit in, reports out."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike

import msgspec

from shipadventure.engine._random import Generator
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import folded
from shipadventure.narration.game import Game
from shipadventure.search import _evaluation
from shipadventure.search import skill as skills
from shipadventure.search._tables import BoardTables
from shipadventure.search._workspace import Workspace
from shipadventure.search.characters import CHARACTERS, Character
from shipadventure.search.limit import Budget, Limit, budget_for, check_searchmoves
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.report import Evaluation, Line, Report, centipawns
from shipadventure.search.tables import outlook_for, tables_for, workspace_for
from shipadventure.search.threads import run_threads
from shipadventure.search.tree._tree import Tree
from shipadventure.search.tuning import TUNINGS, Tuning, retuned

KINDS = ("ismcts", "greedy", "random")
_STATIC_SAMPLES = 32
_APPRAISAL_SECONDS = 0.0008  # ranking the root's candidates looks at no clock, and can take this long
_USUAL_NPS = 100_000
_ENOUGH_TO_COMPARE = 8
_MOST_LINES = 2**16
_MOST_MB = 2**20
_SEED_MASK = 2**64 - 1
_MOST_THREADS = 1024


class NothingToSearchError(ShipAdventureError, ValueError):
    """No seat is to decide, or the one that is has not been told its own tokens."""


class _Team:
    """The tree of one search, and a workspace for each of its threads."""

    def __init__(self, hash_mb: int) -> None:
        self.tree = Tree(hash_mb << 20)
        self.workspaces: list[Workspace] = []
        self.equipped_for: tuple[object, object] | None = None


class Searcher:
    """Chooses moves in this process. The arguments are the protocol's options.

    Any thread or callback may use it: a search has its tree to itself, and one that finds none idle makes its own.
    """

    def __init__(
        self,
        *,
        threads: int = 1,
        hash_mb: int = 64,
        multipv: int = 1,
        seed: int = 1,
        skill: int = skills.FULL_SKILL,
        character: str | None = None,
        kind: str = "ismcts",
        move_overhead: float = 20,
        eval_file: str | PathLike[str] | None = None,
        patient: bool = True,
        tuning: Mapping[str, float] | None = None,
    ) -> None:
        if kind not in KINDS:
            raise ValueError(f"kind is {kind!r}; it must be one of {', '.join(KINDS)}")
        if character not in (None, *CHARACTERS):
            raise ValueError(f"character is {character!r}; it must be None or one of {', '.join(CHARACTERS)}")
        if not isinstance(eval_file, str | PathLike | None):
            raise TypeError(f"eval_file must be a path, not {type(eval_file).__name__}")
        arguments.instance("patient", patient, bool)
        arguments.instance("tuning", tuning, Mapping, optional=True)
        self._arguments = {name: value for name, value in locals().items() if name != "self"}
        self._kind, self._seed = kind, arguments.whole("seed", seed)
        self._multipv = arguments.whole("multipv", multipv, 1, _MOST_LINES)
        self._hash_mb = arguments.whole("hash_mb", hash_mb, 1, _MOST_MB)
        self._move_overhead = arguments.number("move_overhead", move_overhead, 0)
        skill = arguments.whole("skill", skill, 1, skills.FULL_SKILL)
        self._skill = skill if kind == "ismcts" else skills.FULL_SKILL
        self._character = CHARACTERS[character] if character else Character()
        self._is_full_search = kind == "ismcts" and skill == skills.FULL_SKILL
        threads = min(arguments.whole("threads", threads, 1), _MOST_THREADS)
        self._threads = threads if self._is_full_search else 1
        self._evaluators = load_evaluators(eval_file)
        self._tunings = {model: retuned(model, tuning or {}) for model in TUNINGS}
        self._is_patient = patient
        self._idle = [_Team(self._hash_mb)]
        self._present_game = object()

    def __reduce__(self) -> tuple[Callable[[], "Searcher"], tuple[()]]:
        """A copy has the same options, and no tree."""
        return partial(type(self), **self._arguments), ()

    def new_game(self) -> None:
        """Forgets earlier searches."""
        self._present_game = object()

    def prepare(self, game: Game) -> None:
        """Builds the tables for the game's board now, so that no clock pays for them."""
        self._idle.append(self._take_team(game, _board_tables(game)))

    def evaluate(self, game: Game, seat: str | None = None) -> Evaluation:
        """The evaluator's opinion without a search; with a seat, from only what that seat knows."""
        workspace = self._static_workspace(game)
        view = game.copy() if seat is None else game.view(seat)
        features = _evaluation.features(workspace, view)
        return Evaluation(winprob=self.winprob(view), terms={seat: _numbered(row) for seat, row in features.items()})

    def winprob(self, game: Game, samples: int = _STATIC_SAMPLES) -> dict[str, float]:
        """Each seat's chance by the evaluator alone, as a mean over guesses of what the game has not been told."""
        workspace = self._static_workspace(game)
        return _evaluation.static_values(workspace, game.copy(), arguments.whole("samples", samples, 1, 10**9))

    def search(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        report: Callable[[Report], None] | None = None,
        stop: threading.Event | None = None,
    ) -> Report:
        """Searches with only what the deciding seat knows. `report` hears of a long search at least every second."""
        started, board_tables = time.perf_counter(), _board_tables(game)
        arguments.instance("limit", limit, Limit, optional=True)
        arguments.function("report", report, optional=True)
        if stop is not None and not (hasattr(stop, "is_set") and hasattr(stop, "wait")):
            raise TypeError(f"stop must be a threading.Event, not {type(stop).__name__}")
        game, limit = game.copy(), limit or Limit()
        seat = deciding_seat(game)
        view = self._view(game, seat)
        check_searchmoves(limit, view)
        only = list(dict.fromkeys(map(folded, limit.searchmoves)))
        team = self._take_team(game, board_tables)
        pace = _evaluation.pace(team.workspaces[0], view)
        budget = budget_for(limit, view.seats.index(seat) + 1, self._move_overhead, pace)
        tree, considered = team.tree, None
        if self._kind == "random":
            allowed = only or view.legal()
            only = [allowed[Generator(_evaluation.draw(view, self._seed & _SEED_MASK)).below(len(allowed))]]
        elif handicap := self._handicap(game):
            budget = Budget(min(budget.nodes, handicap.nodes), budget.seconds)
            considered = self._considered(team.workspaces[0], view, only, handicap)
            if len(considered) < self._multipv:
                others = only or [*_evaluation.heuristic_scores(team.workspaces[0], view, self._multipv), *view.legal()]
                only = list(dict.fromkeys([*considered, *others]))[: self._multipv]
            else:
                only = considered
        if self._kind != "ismcts":
            budget = Budget(0, 0)
        tree.begin(
            team.workspaces,
            view,
            self._seed & _SEED_MASK,
            only,
            self._multipv,
            reuses=self._is_full_search,
            compares=self._is_full_search,
            is_patient=self._is_patient,
            simulations=_simulations_in(budget, game._rulebook.board.boxes),
            seconds=budget.seconds - (time.perf_counter() - started),
        )
        if tree.is_forced and not limit.infinite:
            counts_nodes = limit.nodes is not None or limit.depth is not None
            if not (counts_nodes or limit.searchmoves) or len(view.legal()) == 1:
                budget = Budget(0, 0)

        def report_now(nodes: int) -> Report:
            lines = [_line(tree, index, view) for index in tree.best_lines(self._multipv)]
            if considered:
                lines.sort(key=lambda line: line.pv[0] not in considered)
            elif self._is_full_search and nodes >= _ENOUGH_TO_COMPARE * len(lines):
                lines.sort(key=lambda line: -line.winprob[seat])
            seconds = time.perf_counter() - started
            return Report(
                lines=tuple(lines),
                depth=max(1, round(tree.mean_depth)),
                nodes=nodes,
                time=round(seconds * 1000),
                nps=round(nodes / max(seconds, 1e-6)),
                hashfull=round(1000 * tree.fullness),
            )

        on_progress = None if report is None else lambda nodes: report(report_now(nodes))
        stop = stop or threading.Event()
        nodes = run_threads(tree, team.workspaces, budget, started, stop, on_progress, waits=limit.infinite)
        final = report_now(nodes)
        self._idle.append(team)  # never after an exception, which may have left a thread in its tree
        return final

    def _view(self, game: Game, seat: str) -> Game:
        return game.view(seat)

    def _handicap(self, game: Game) -> skills.Handicap | None:
        return skills.HANDICAPS[game.name].get(self._skill)

    def _considered(self, workspace: Workspace, view: Game, only: list[str], handicap: skills.Handicap) -> list[str]:
        faults = skills.faults_in_turn(view, handicap, self._seed & _SEED_MASK)
        return skills.considered(outlook_for(workspace, view), only, handicap, self._character, faults)

    def _tuning(self, game: Game, model: str) -> Tuning:
        tuning, handicap = self._tunings[model], self._handicap(game)
        return skills.blunted(tuning, model, handicap) if handicap else tuning

    def _workspace(self, board_tables: BoardTables, tuning: Tuning, leader: Workspace | None = None) -> Workspace:
        return Workspace(board_tables, self._evaluators[board_tables.model], msgspec.structs.asdict(tuning), leader)

    def _static_workspace(self, game: Game) -> Workspace:
        return workspace_for(_board_tables(game), self._evaluators, plan_effort=0)

    def _take_team(self, game: Game, board_tables: BoardTables) -> _Team:
        """It keeps its tree even if other games have pushed the board's tables out of their cache."""
        try:
            team = self._idle.pop()
        except IndexError:
            team = _Team(self._hash_mb)
        if team.equipped_for != (wanted := (game._rulebook, self._present_game)):
            tuning = self._tuning(game, board_tables.model)
            leader = self._workspace(board_tables, tuning)
            helpers = [self._workspace(board_tables, tuning, leader) for _ in range(1, self._threads)]
            team.workspaces = [leader, *helpers]
            team.equipped_for = wanted
        return team


def _line(tree: Tree, index: int, view: Game) -> Line:
    """Taking luck out can carry a value a little beyond 0 or 1."""
    values = [min(max(value, 0), 1) for value in tree.values(index)]
    total = math.fsum(values) if len(values) > 1 else 1
    winprob = {seat: value / total for seat, value in zip(view.seats, values, strict=True)}
    cp = centipawns(winprob[view.turn or ""], len(values))
    return Line(pv=tuple(tree.pv(index)), winprob=winprob, cp=cp, visits=tree.simulations(index))


def _board_tables(game: Game) -> BoardTables:
    arguments.instance("game", game, Game)
    return tables_for(game._rulebook)


def deciding_seat(game: Game) -> str:
    if game.turn is None:
        raise NothingToSearchError("the game is over")
    if game.turn == "chance":
        raise NothingToSearchError(f"chance is next ({game.decision}), not a decision")
    if not _evaluation.is_told(game):  # a seat's own backs are in its view exactly when they are in the game
        raise NothingToSearchError(f"{game.turn} is to decide, but has not been told the backs of its own tokens")
    return game.turn


def _simulations_in(budget: Budget, boxes: int) -> float:
    return min(budget.nodes, budget.seconds * _USUAL_NPS / boxes) if budget.seconds > _APPRAISAL_SECONDS else 0


def _numbered(features: list[tuple[str, float]]) -> dict[str, float]:
    """Features that repeat, as those of each area do, get a number."""
    counts, seen = Counter(name for name, _ in features), Counter[str]()
    terms = {}
    for name, value in features:
        seen[name] += 1
        terms[f"{name}_{seen[name]}" if counts[name] > 1 else name] = value
    return terms
