"""Goes through a record: a first look at every event, then a longer one at the decisions that looked worst."""

import heapq
import threading
from collections import Counter
from collections.abc import Callable, Iterator

from shipadventure.analysis.decisions import Verdict, explained, judge
from shipadventure.analysis.dice import count_throws
from shipadventure.analysis.findings import Account, Analysis, Mapper, Point, Swing
from shipadventure.analysis.luck import event_luck
from shipadventure.analysis.reasons import LEAST_LOSS
from shipadventure.language.facts import sentences
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.narration.game import Game
from shipadventure.records.format import Record, replay
from shipadventure.records.retelling import ending_fact, headline_fact
from shipadventure.search.searcher import NothingToSearchError, Searcher

Progress = Callable[[float], object]
"""Hears the share of the work that is done, from 0 to 1. It may raise to end the analysis."""

USUAL_NODES = 3000
_LEAST_NODES = 64
_NODES_FOR_A_GAME = 450_000
_SECOND_LOOK = 4
"""Times the nodes of the first, or of a usual first look if the game's length cut that short."""
_ROLLOUT_LOOK = 20
"""About how many second looks a rollout costs."""
_SPARE_SUSPECTS = 2
_SWINGS = 3


def analyse_record(
    record: Record,
    *,
    nodes: int | None = None,
    worst: int = 3,
    progress: Progress = lambda share: None,
    rollouts: Mapper | None = None,
    make_searcher: Callable[..., Searcher] = Searcher,
    stop: threading.Event | None = None,
    voice: Voice = ENGLISH,
) -> Analysis:
    """Lists up to `worst` mistakes for each seat. Searches count nodes, so the same record gives the same result.

    Without `nodes`, a long game gets a shorter first look at each decision. With `rollouts` to play them, they have
    the last word on the worst decisions. `stop` cuts searches short, and `progress` must then raise.
    """
    game = replay(record)
    decisions = game.event_count - game.deciders().count("chance")
    first_nodes = nodes or max(_LEAST_NODES, min(USUAL_NODES, _NODES_FOR_A_GAME // max(decisions, 1)))
    second_nodes = _SECOND_LOOK * (nodes or USUAL_NODES)
    suspects_each = worst + _SPARE_SUSPECTS
    first_work, second_work = first_nodes * decisions, second_nodes * suspects_each * len(game.seats)
    first_share = first_work / (first_work + second_work * (_ROLLOUT_LOOK if rollouts else 1))

    survey = _Survey(game, first_nodes, make_searcher(seed=1), stop)
    for done, event in enumerate(game.events()):
        progress(first_share * done / game.event_count)
        survey.step(event)
    suspects = [verdict for seat in game.seats for verdict in survey.worst(seat, suspects_each)]
    # Other dice, since the first look picked these partly for the luck of its own.
    searcher, events, second_looks = make_searcher(seed=2), game.events(), []
    for done, suspect in enumerate(suspects):
        progress(first_share + (1 - first_share) * done / len(suspects))
        verdict = judge(searcher, game.at(suspect.at), events[suspect.at], second_nodes, stop)
        if rollouts and verdict.best.pv[0] != events[suspect.at]:
            from shipadventure.analysis.rollout_report import rolled_out  # only rollouts need numpy

            verdict = rolled_out(verdict, game.at(suspect.at), events[suspect.at :], rollouts)
        second_looks.append(verdict)
    survey.verdicts |= {verdict.at: verdict for verdict in second_looks}

    chances = [*survey.chances, _last_point(game, survey.searcher)]
    end = ending_fact(record, game)
    analysis = Analysis(
        game=game.name,
        **ENGLISH.texts(headline=headline_fact(record, game), **({"ending": end} if end else {})),
        result=record.result,
        deal=record.deal,
        dice=record.dice,
        nodes=first_nodes,
        seats={seat: survey.account(seat, record.player_name(seat, at=0), chances) for seat in game.seats},
        chances=chances,
        mistakes=[
            explained(verdict, game.at(verdict.at), events[verdict.at :], searcher, stop)
            for verdict in _mistakes(second_looks, worst)
        ],
        unjudged=list(survey.unjudged),
        swings=[_swing(game, at, survey.luck[at]) for at in survey.greatest_swings()],
        throws=count_throws(game),
    )
    progress(1.0)
    return voice.at(game.components).worded(analysis)


class _Survey:
    """The first look. Its position holds no later event and no dice, so nothing can be judged with hindsight."""

    def __init__(self, game: Game, nodes: int, searcher: Searcher, stop: threading.Event | None) -> None:
        self.searcher = searcher
        self._stop = stop
        self.chances: list[Point] = []
        self.verdicts: dict[int, Verdict] = {}
        self.luck: dict[int, dict[str, float]] = {}
        self._position = game.at(0)
        self._nodes = nodes
        self.unjudged: dict[int, str] = {}
        self._last_turn: tuple[int, str] | None = None

    def step(self, event: str) -> None:
        position, at, turn = self._position, self._position.event_count, self._position.turn or ""
        if not at or (turn != "chance" and (position.round, turn) != self._last_turn):
            self._last_turn = position.round, turn
            self.chances.append(Point(at=at, round=position.round, winprob=self.searcher.winprob(position)))
        if turn == "chance":
            self.luck[at] = event_luck(position, event, self.searcher.winprob)
        elif len(position.legal()) > 1:
            try:
                self.verdicts[at] = judge(self.searcher, position, event, self._nodes, self._stop)
            except NothingToSearchError:
                self.unjudged[at] = turn
        position.play(event)

    def worst(self, seat: str, count: int) -> list[Verdict]:
        """One from each round at most: the steps of one wrong voyage are one mistake."""
        losing = (verdict for verdict in self.verdicts.values() if verdict.seat == seat and verdict.loss)
        by_round = {verdict.round: verdict for verdict in sorted(losing, key=lambda verdict: verdict.loss)}
        return heapq.nlargest(count, by_round.values(), key=lambda verdict: verdict.loss)

    def greatest_swings(self) -> list[int]:
        sizes = {at: max(map(abs, luck.values())) for at, luck in self.luck.items()}
        return [at for at in heapq.nlargest(_SWINGS, sizes, key=sizes.__getitem__) if sizes[at] >= LEAST_LOSS]

    def account(self, seat: str, name: str | None, chances: list[Point]) -> Account:
        start, end = chances[0].winprob[seat], chances[-1].winprob[seat]
        luck = sum(each[seat] for each in self.luck.values())
        losses = [verdict.loss for verdict in self.verdicts.values() if verdict.seat == seat]
        return Account(
            name=name,
            start=start,
            luck=luck,
            play=end - start - luck,
            end=end,
            decisions=len(losses),
            unjudged=list(self.unjudged.values()).count(seat),
            given_away=sum(losses),
        )


def _last_point(game: Game, searcher: Searcher) -> Point:
    """A resignation, forfeit or adjudication is neither luck nor play, so such a game ends at the chances it had."""
    if game.result is None:
        return Point(at=game.event_count, round=game.round, winprob=searcher.winprob(game))
    winners = game.result["winners"]
    shares = {seat: 1 / len(winners) if seat in winners else 0.0 for seat in game.seats}
    return Point(at=game.event_count, round=game.round, winprob=shares)


def _mistakes(verdicts: list[Verdict], worst: int) -> Iterator[Verdict]:
    listed = Counter[str]()
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.loss):
        if verdict.loss >= LEAST_LOSS and listed[verdict.seat] < worst:
            listed[verdict.seat] += 1
            yield verdict


def _swing(game: Game, at: int, luck: dict[str, float]) -> Swing:
    [entry] = game.at(at + 1).log(game.seats[0], at)
    told = sentences(*(each["facts"]["text"] for each in entry["records"] if each["type"] not in ("turn", "round")))
    return Swing(at=at, round=game.at(at).round, event=game.events(start=at)[0], luck=luck, **ENGLISH.texts(text=told))
