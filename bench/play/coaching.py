"""Whether `analyse` finds blunders, how fair and how useful luck is, and the analysis's speed."""

import statistics
import time
from collections.abc import Iterator
from itertools import islice

from scipy.stats import binomtest

from shipadventure.analysis.analyser import analyse_record
from shipadventure.analysis.decisions import line_for
from shipadventure.analysis.mean import Z95, Mean
from shipadventure.arena.display import corrected_text
from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game, play_set, score_and_luck
from shipadventure.arena.statistics.correction import Correction
from shipadventure.bench.play.ladder import player
from shipadventure.display.console import with_progress
from shipadventure.engine._random import Generator
from shipadventure.narration.game import Game
from shipadventure.records.format import Record, record_game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

_TIMED_SETUP = "game=treasure seats=rb"
_PLAYERS_NODES = 3000
_LUCK_NODES = (200, 100)
_GAMES_FOR_A_BLUNDER = 10
LEAST_COST = 0.2
"""What a move must lose of its seat's chance to win to be a blunder, by a search with other dice than the analysis."""
_PLAYERS_SEED, _WITNESS_SEED = 11, 12
_TRIES_AT_A_DECISION = 3
_GLANCE_NODES = 200


def planted_game(setup: str, seed: int, number: int, nodes: int) -> tuple[Record, int] | None:
    """From a round drawn by lot, random moves are tried until one is a blunder.

    Gives the game and the blunder's place in it, or None if the game ends first.
    """
    game, lots = fresh_game(setup, seed, number), Generator(number)
    good = SearchPlayer(Searcher(seed=_PLAYERS_SEED), Limit(nodes=nodes))
    witness, first_round = Searcher(seed=_WITNESS_SEED), 1 + lots.below(6)
    while game.turn is not None:
        move, legal = good(game), game.legal()
        for _ in range(_TRIES_AT_A_DECISION if game.round >= first_round and len(legal) > 1 else 0):
            other = legal[lots.below(len(legal))]
            if all(_cost(witness, game, move, other, each) >= LEAST_COST for each in (_GLANCE_NODES, nodes)):
                at = game.event_count
                game.play(other)
                return record_game(play_game(game, dict.fromkeys(game.seats, good))), at
        game.play(move)
    return None


def _cost(witness: Searcher, game: Game, move: str, other: str, nodes: int) -> float:
    good, bad = (line_for(witness, game, [event], nodes).winprob[game.turn or ""] for event in (move, other))
    return good - bad


def blunders_found(setup: str, wanted: int, nodes: int | None, seed: int) -> str:
    numbers = range(1, _GAMES_FOR_A_BLUNDER * wanted + 1)
    planted = islice(filter(None, (planted_game(setup, seed, n, nodes or _PLAYERS_NODES) for n in numbers)), wanted)
    found = [
        [mistake.at for mistake in analyse_record(record, nodes=nodes).mistakes[:1]] == [at]
        for record, at in with_progress(planted, "planted blunders", wanted)
    ]
    if not found:
        return "no game offered a blunder to plant"
    low, high = binomtest(sum(found), len(found)).proportion_ci()
    return f"planted blunder ranked worst in {sum(found)} of {len(found)} games ({low:.0%} to {high:.0%})"


def luck_lines(setup: str, sets: int, seed: int) -> Iterator[str]:
    players = [SearchPlayer(Searcher(seed=nodes), Limit(nodes=nodes)) for nodes in _LUCK_NODES]
    correction, lucks = Correction(), Mean()
    for number in with_progress(range(1, sets + 1), "luck"):
        games = play_set(players, setup, seed, number)
        score, luck = score_and_luck(games)
        lucks.add(luck)
        correction.add(score, luck)
    yield f"mean luck over {sets * len(games)} games: {lucks.value:+.2%} ± {Z95 * lucks.error:.2%}"
    scores, corrected = correction.raw, correction.result()
    yield "{} nodes against {}: ".format(*_LUCK_NODES) + f"score {scores.value:.1%} ± {Z95 * scores.error:.1%}"
    yield f"luck-corrected: {corrected_text(corrected) if corrected else 'none, since every set had the same score'}"


def analysis_seconds(games: int, nodes: int | None, seed: int) -> str:
    seconds = []
    for number in with_progress(range(1, games + 1), "timing"):
        # Weak players give the analysis the most work: long games, and many moves to compare.
        players = {"r": player(2, _PLAYERS_NODES), "b": player(5, _PLAYERS_NODES)}
        record = record_game(play_game(fresh_game(_TIMED_SETUP, seed, number), players))
        started = time.perf_counter()
        analyse_record(record, nodes=nodes)
        seconds.append(time.perf_counter() - started)
    mean = statistics.fmean(seconds)
    return f"{_TIMED_SETUP}: analysed in {mean:.1f} s, and at most {max(seconds):.1f} s, over {games} games"
