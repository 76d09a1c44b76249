"""The `bench coaching` command: whether `analyse` finds blunders, how fair and how useful luck is, and its speed."""

import statistics
import time
from collections.abc import Iterator

import click

from shipadventure.bench.ladder import SETUPS

_TIMED_SETUP = "game=treasure seats=rb"
_PLAYERS_NODES = 3000
_LUCK_NODES = (200, 100)
_GAMES_FOR_A_BLUNDER = 10


@click.command()
@click.option(
    "--setup", "setups", multiple=True, default=SETUPS, metavar="LINE", help="A set-up line. Repeat it for more."
)
@click.option(
    "--blunders", type=click.IntRange(0, 10**6), default=20, metavar="N", help="Games with a planted blunder."
)
@click.option("--sets", type=click.IntRange(0, 10**6), default=500, metavar="N", help="Sets of games for the luck.")
@click.option("--timed", type=click.IntRange(0, 10**6), default=5, metavar="N", help="Treasure Map games to time.")
@click.option("--nodes", type=click.IntRange(16, 10**8), metavar="N", help="As for analyse, and for the players too.")
@click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Decides every deal and all dice.")
def coaching(setups: tuple[str, ...], blunders: int, sets: int, timed: int, nodes: int | None, seed: int) -> None:
    """Measure the analysis: planted blunders, mean luck, the luck-corrected interval, and seconds for a game.

    A count of 0 leaves that part out. Intervals are at 95%.
    """
    for setup in setups if blunders or sets else ():
        click.echo(setup)
        if blunders:
            click.echo(f"  {_blunders(setup, blunders, nodes, seed)}")
        for line in _luck(setup, sets, seed) if sets else ():
            click.echo(f"  {line}")
    if timed:
        click.echo(_seconds(timed, nodes, seed))


def _blunders(setup: str, wanted: int, nodes: int | None, seed: int) -> str:
    from scipy.stats import binomtest

    from shipadventure.arena.analysis.analyser import analyse_record
    from shipadventure.arena.display import share_done
    from shipadventure.bench.blunders import planted_game

    found = games = 0
    with share_done("planted blunders") as progress:
        for number in range(1, _GAMES_FOR_A_BLUNDER * wanted + 1):
            if planted := planted_game(setup, seed, number, nodes or _PLAYERS_NODES):
                mistakes = analyse_record(planted.record, nodes=nodes).mistakes
                found += bool(mistakes) and mistakes[0].at == planted.at
                games += 1
                progress(games / wanted)
            if games == wanted:
                break
    if not games:
        return "no game offered a blunder to plant"
    low, high = binomtest(found, games).proportion_ci()
    return f"planted blunder ranked worst in {found} of {games} games ({low:.0%} to {high:.0%})"


def _luck(setup: str, sets: int, seed: int) -> Iterator[str]:
    from shipadventure.arena.analysis.luck import game_luck
    from shipadventure.arena.correction import Correction
    from shipadventure.arena.display import corrected_text, share_done
    from shipadventure.arena.strength import Z95
    from shipadventure.bench.duel import SearchPlayer, fresh_game, play_game, share
    from shipadventure.engine.setup_line import parse_setup
    from shipadventure.search.limit import Limit
    from shipadventure.search.searcher import Searcher

    player, rival = (SearchPlayer(Searcher(seed=nodes), Limit(nodes=nodes)) for nodes in _LUCK_NODES)
    seats, evaluator = parse_setup(setup).seats, Searcher()
    correction, scores, lucks = Correction(), [], []
    with share_done("luck") as progress:
        for number in range(1, sets + 1):
            games = {
                own: play_game(fresh_game(setup, seed, number), dict.fromkeys(seats, rival) | {own: player})
                for own in seats
            }
            scores.append(statistics.fmean(share(game, own) for own, game in games.items()))
            lucks.append(statistics.fmean(game_luck(game, evaluator.winprob)[own] for own, game in games.items()))
            correction.add(scores[-1], lucks[-1])
            progress(number / sets)
    luck_error, score_error = (Z95 * statistics.pstdev(values) / sets**0.5 for values in (lucks, scores))
    yield f"mean luck over {sets * len(seats)} games: {statistics.fmean(lucks):+.2%} ± {luck_error:.2%}"
    yield "{} nodes against {}: ".format(*_LUCK_NODES) + f"score {statistics.fmean(scores):.1%} ± {score_error:.1%}"
    if corrected := correction.result():
        yield f"luck-corrected: {corrected_text(corrected)}"


def _seconds(games: int, nodes: int | None, seed: int) -> str:
    from shipadventure.arena.analysis.analyser import analyse_record
    from shipadventure.arena.display import share_done
    from shipadventure.arena.records import record_game
    from shipadventure.bench.duel import fresh_game, play_game
    from shipadventure.bench.ladder import player

    seconds = []
    with share_done("timing") as progress:
        for number in range(1, games + 1):
            # Weak players give the analysis the most work: long games, and many moves to compare.
            players = {"r": player(2, _PLAYERS_NODES), "b": player(5, _PLAYERS_NODES)}
            record = record_game(play_game(fresh_game(_TIMED_SETUP, seed, number), players))
            started = time.perf_counter()
            analyse_record(record, nodes=nodes)
            seconds.append(time.perf_counter() - started)
            progress(number / games)
    mean = statistics.fmean(seconds)
    return f"{_TIMED_SETUP}: analysed in {mean:.1f} s, and at most {max(seconds):.1f} s, over {games} games"
