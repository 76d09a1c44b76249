"""Goes through many games, and sums what each entrant's decisions lost by their kind and stage."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from shipadventure.analysis.analyser import USUAL_NODES
from shipadventure.analysis.decisions import Verdict, explained, judge
from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.match.findings import Blunder, EntrantLosses, Losses, MatchAnalysis
from shipadventure.analysis.mean import margin
from shipadventure.analysis.reasons import LEAST_LOSS
from shipadventure.narration.game import Game
from shipadventure.narration.words import SEAT_NAMES
from shipadventure.records.format import Record, RecordError, replay
from shipadventure.search.searcher import NothingToSearchError, Searcher

USUAL_MATCH_NODES = 300
STAGES = ("early", "middle", "late")
"""Thirds of each game's rounds."""
_ALL = "all"
_FIRST_SEED, _SECOND_SEED = 7919, 104_729
"""Unlikely to be an entrant's, or the judge would repeat that one's searches and find it faultless."""
_SECOND_LOOK = 4
_SUSPECTS = 3
"""For each decision that is to be listed, since a first look picks some for the luck of its own dice."""
_ACTIONS = {"dig": "dig", "buy": "buy", "store": "store", "take": "store"}


@dataclass(frozen=True, order=True)
class _Suspect:
    loss: float
    game: int
    at: int
    record: Record = field(compare=False)


@dataclass
class _Sheet:
    """One entrant in one game. The keys are the kinds, the stages and `all`."""

    seats: int = 0
    decisions: Counter[str] = field(default_factory=Counter)
    lost: defaultdict[str, float] = field(default_factory=partial(defaultdict, float))
    worst_by_round: dict[int, tuple[float, int]] = field(default_factory=dict)
    """The loss and the event's index. The steps of one wrong voyage are one mistake."""


def analyse_games(
    records: Iterable[tuple[int, Record]],
    mapper: Mapper = map,
    *,
    nodes: int = USUAL_MATCH_NODES,
    worst: int = 3,
    progress: Callable[[int], object] = lambda games: None,
) -> MatchAnalysis:
    """`records` come with their numbers in the file. Searches count nodes, so any mapper gives the same result."""
    games: list[dict[str, _Sheet]] = []
    suspects: defaultdict[str, list[_Suspect]] = defaultdict(list)
    for number, record, sheets in mapper(partial(_survey, nodes), records):
        games.append(sheets)
        for name, sheet in sheets.items():
            found = [_Suspect(loss, number, at, record) for loss, at in sheet.worst_by_round.values()]
            suspects[name] = heapq.nlargest(_SUSPECTS * worst, suspects[name] + found)
            sheet.worst_by_round.clear()
        progress(len(games))
    look_again = partial(_look_again, max(_SECOND_LOOK * nodes, USUAL_NODES))
    guilty: list[tuple[Verdict, _Suspect]] = []
    for own in suspects.values():
        verdicts = (pair for pair in zip(mapper(look_again, own), own, strict=True) if pair[0].loss >= LEAST_LOSS)
        guilty += heapq.nlargest(worst, verdicts, key=lambda pair: pair[0].loss)
    blunders = list(mapper(_blunder, sorted(guilty, key=lambda pair: -pair[0].loss)))
    entrants = [_entrant_losses(name, [game for game in games if name in game]) for name in suspects]
    return MatchAnalysis(games=len(games), nodes=nodes, entrants=entrants, worst=blunders)


def kind_of(game: Game, played: str, best: str) -> str:
    """The rules' name for the decision, unless either move digs, buys or stores: leaving that undone counts too."""
    verbs = {event.partition(":")[0] for event in (played, best)}
    return next((kind for verb, kind in _ACTIONS.items() if verb in verbs), game.decision or "")


def _name_of(record: Record, seat: str, at: int) -> str:
    return record.player_name(seat, at) or SEAT_NAMES[seat]


def _survey(nodes: int, numbered: tuple[int, Record]) -> tuple[int, Record, dict[str, _Sheet]]:
    number, record = numbered
    try:
        game = replay(record)
    except RecordError as error:
        raise RecordError(f"game {number}: {error}") from None
    sheets = defaultdict[str, _Sheet](_Sheet)
    for seat in game.seats:
        for name in dict.fromkeys(_name_of(record, seat, at) for at in (0, game.event_count)):  # two, if it resigned
            sheets[name].seats += 1
    searcher, first = Searcher(hash_mb=16, seed=_FIRST_SEED), _first_own_event(record, game)
    position, first_round = game.at(first), game.at(first).round
    for event in game.events(start=first):
        if position.turn and position.turn != "chance" and len(position.legal()) > 1:
            stage = STAGES[len(STAGES) * (position.round - first_round) // (game.round - first_round + 1)]
            sheet = sheets[_name_of(record, position.turn, position.event_count)]
            _note(sheet, searcher, position, event, nodes, stage)
        position.play(event)
    return number, record, dict(sheets)


def _first_own_event(record: Record, game: Game) -> int:
    """A match times each decision of its engines. Those before were its opening's, and are nobody's fault."""
    if record.match is None:
        return 0
    decisions = [at for at, decider in enumerate(game.deciders()) if decider != "chance"]
    given = len(decisions) - sum(map(len, record.times.values()))
    return [*decisions, game.event_count][given] if given > 0 else 0


def _note(sheet: _Sheet, searcher: Searcher, position: Game, event: str, nodes: int, stage: str) -> None:
    try:
        verdict = judge(searcher, position, event, nodes)
    except NothingToSearchError:
        return
    # Not held above zero, or the judge's noise would add up to a loss for whichever kind of decision is commonest.
    loss = verdict.best.winprob[verdict.seat] - verdict.played.winprob[verdict.seat]
    for key in (_ALL, stage, kind_of(position, event, verdict.best.pv[0])):
        sheet.decisions[key] += 1
        sheet.lost[key] += loss
    if loss > sheet.worst_by_round.get(position.round, (0, 0))[0]:
        sheet.worst_by_round[position.round] = loss, verdict.at


def _look_again(nodes: int, suspect: _Suspect) -> Verdict:
    return judge(
        Searcher(seed=_SECOND_SEED), replay(suspect.record).at(suspect.at), suspect.record.events[suspect.at], nodes
    )


def _blunder(judged: tuple[Verdict, _Suspect]) -> Blunder:
    verdict, suspect = judged
    position, played = replay(suspect.record).at(suspect.at), suspect.record.events[suspect.at :]
    return Blunder(
        game=suspect.game,
        entrant=_name_of(suspect.record, verdict.seat, verdict.at),
        kind=kind_of(position, played[0], verdict.best.pv[0]),
        position=f"position {position.history(verdict.seat)}",
        mistake=explained(verdict, position, played),
    )


def _entrant_losses(name: str, games: list[dict[str, _Sheet]]) -> EntrantLosses:
    keys = {key for game in games for key in game[name].decisions}
    kinds = [_losses(key, name, games) for key in sorted(keys - {_ALL, *STAGES})]
    return EntrantLosses(
        name=name,
        games=len(games),
        overall=_losses(_ALL, name, games),
        kinds=sorted(kinds, key=lambda kind: -(kind.per_game if kind.excess is None else kind.excess)),
        stages=[_losses(stage, name, games) for stage in STAGES],
    )


def _losses(key: str, name: str, games: list[dict[str, _Sheet]]) -> Losses:
    def per_seat(sheets: list[_Sheet]) -> float:
        return sum(sheet.lost[key] for sheet in sheets) / sum(sheet.seats for sheet in sheets)

    own = [per_seat([game[name]]) for game in games]
    excess = [
        lost - per_seat([sheet for other, sheet in game.items() if other != name])
        for lost, game in zip(own, games, strict=True)
        if len(game) > 1
    ]
    decisions = sum(game[name].decisions[key] for game in games)
    return Losses(
        name=key,
        decisions=decisions,
        per_decision=sum(game[name].lost[key] for game in games) / max(decisions, 1),
        per_game=fmean(own),
        margin=margin(own),
        excess=fmean(excess) if excess else None,
        excess_margin=margin(excess),
    )
