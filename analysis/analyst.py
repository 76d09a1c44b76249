"""Every opinion on play behind one class: hints, judgements, the analysis of a game, and rollouts."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING

from shipadventure.analysis.analyser import Progress, analyse_record
from shipadventure.analysis.coach import hints_of, judgement_of
from shipadventure.analysis.findings import MOST_GAMES, Analysis, Hint, Judgement, StoppedError, heed
from shipadventure.analysis.ideas import Run, seen_by_decider
from shipadventure.analysis.survey import USUAL_IDEAS, Survey, Surveyor
from shipadventure.analysis.turns import in_nodes_or_time
from shipadventure.engine.errors import EventError, IllegalEventError
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import quoted
from shipadventure.language.voice import Voice, voice_of
from shipadventure.narration.game import Game
from shipadventure.records.format import Record, record_game
from shipadventure.records.secrecy import as_its_people_know_it
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

if TYPE_CHECKING:
    from shipadventure.analysis.rollout_findings import Standings

_USUAL_LIMIT = Limit(nodes=20_000)
_SURVEYOR = Surveyor()


class Analyst:
    """Gives opinions in this process, at full skill. The arguments, but for `language`, are those of `Searcher`.

    A decision is weighed on what its seat knows. A hint and a judgement with the same limit rest on the same search.
    Any thread may use it.
    """

    def __init__(
        self,
        *,
        threads: int = 1,
        hash_mb: int = 64,
        seed: int = 1,
        eval_file: str | PathLike[str] | None = None,
        patient: bool = True,
        language: str | Voice = "en",
    ) -> None:
        self.voice = voice_of(language)
        self._searcher = partial(
            Searcher, threads=threads, hash_mb=hash_mb, seed=seed, eval_file=eval_file, patient=patient
        )
        self._searcher()  # a wrong argument is refused now

    def hint(
        self, game: Game, limit: Limit | None = None, *, count: int = 3, stop: threading.Event | None = None
    ) -> list[Hint]:
        """Up to `count` different ideas, the best first."""
        view, count = _view(game), arguments.whole("count", count, 1, 64)
        survey = self._survey(view, limit, count, stop)
        return self.voice.at(view.components).worded(hints_of(survey, count, stop))

    def judge(
        self,
        game: Game,
        events: str | Sequence[str],
        limit: Limit | None = None,
        *,
        stop: threading.Event | None = None,
    ) -> Judgement:
        """What a move would lose against the best, and why. It may be several events in a row, such as a march."""
        arguments.instance("limit", limit, Limit, optional=True)
        if limit and (limit.searchmoves or limit.infinite):
            raise ValueError("limit: a judgement takes neither searchmoves nor infinite")
        view = _view(game)
        run = _own_run(view, events.split() if isinstance(events, str) else events)
        survey = self._survey(view, limit, USUAL_IDEAS, stop)
        judgement = judgement_of(survey, self._searcher, run, in_nodes_or_time(limit or _USUAL_LIMIT), stop)
        return self.voice.at(view.components).worded(judgement)

    def analyse(
        self,
        game: Game | Record,
        *,
        nodes: int | None = None,
        worst: int = 3,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
    ) -> Analysis:
        """As the `analyse` command. An unfinished game is analysed as all its people, or else its seats, know it."""
        if not isinstance(game, Record):
            arguments.instance("game", game, Game)
        return analyse_record(
            as_its_people_know_it(game if isinstance(game, Record) else record_game(game)),
            nodes=None if nodes is None else arguments.whole("nodes", nodes, 16, 10**8),
            worst=arguments.whole("worst", worst, 1, 100),
            progress=_stoppable(progress, stop),
            make_searcher=self._searcher,
            stop=stop,
            voice=self.voice,
        )

    def rollout(
        self,
        game: Game,
        moves: Sequence[str] = (),
        *,
        candidates: int | None = None,
        games: int = MOST_GAMES,
        rounds: int | None = None,
        seed: int = 1,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
    ) -> "Standings":
        """As the `rollout` command. Once stopped, it gives what it has, if every candidate has been played."""
        from shipadventure.analysis.rollout import Rollout  # only rollouts need numpy
        from shipadventure.analysis.rollout_report import candidate_runs, standings_of

        if isinstance(moves, str):
            raise TypeError("moves is a list of candidates, not one str")
        view, games = _view(game), arguments.whole("games", games, 8, 10**7)
        rounds = None if rounds is None else arguments.whole("rounds", rounds, 1, 1000)
        rollout = Rollout(view, arguments.whole("seed", seed, 0, 2**64 - 1), rounds)
        count = None if candidates is None else arguments.whole("candidates", candidates, 0 if moves else 1, 100)
        runs, tell = candidate_runs(view, moves, count, stop), _stoppable(progress, stop)
        with suppress(StoppedError):
            for run in runs:  # first, since on a large board it would keep a stop waiting for seconds
                if not (stop and stop.is_set()):
                    rollout.purpose(run)
            rollout.compare(runs, games, progress=tell, stop=stop)
        if len(rollout.results) < len(runs):
            raise StoppedError("it was stopped before every candidate had been played")
        return self.voice.at(view.components).worded(standings_of(rollout))

    def _survey(self, view: Game, limit: Limit | None, ideas: int, stop: threading.Event | None) -> Survey:
        options = tuple(self._searcher.keywords.items())
        return _SURVEYOR.survey(self._searcher, options, view, limit or _USUAL_LIMIT, ideas, stop)


def _view(game: Game) -> Game:
    arguments.instance("game", game, Game)
    return seen_by_decider(game.copy())


def _own_run(view: Game, events: Sequence[str]) -> Run:
    if not events:
        raise EventError("there is no event to judge")
    later, seat = view.copy(), view.turn or ""
    for event in events:
        if later.turn == seat and later.known_backs(seat) != view.known_backs(seat):
            raise IllegalEventError(f"{quoted(event)} comes after the seat has won a token, so judge it from there")
        if later.turn != seat:
            raise IllegalEventError(f"{quoted(event)} comes after this seat's decisions, so it cannot be judged here")
        later.play(event)
    return tuple(later.events(start=view.event_count))


def _stoppable(progress: Progress | None, stop: threading.Event | None) -> Progress:
    arguments.function("progress", progress, optional=True)

    def tell(share: float) -> None:
        heed(stop)
        if progress:
            progress(share)

    return tell
