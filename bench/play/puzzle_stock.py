"""Mines the stock of puzzles from games between middling players: python -m shipadventure.bench.play.puzzle_stock

A position is kept where the player went wrong, and the coach and a far longer search agree on the better move. Each
is appended at once, so a run goes on from the stock that there is.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import click
import msgspec

from shipadventure.analysis.analyst import Analyst
from shipadventure.analysis.ideas import Run, idea_of
from shipadventure.analysis.practice.puzzles import STOCK_FILE, Puzzle, puzzle_at, stock_puzzles
from shipadventure.analysis.turns import search_turn
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

_GLANCE, _COACH, _LONG = Limit(nodes=300), Limit(nodes=12_000), Limit(nodes=240_000)
_CLEAR_LOSS, _AS_GOOD = 0.10, 0.01
_OPEN_GAME = 0.25
"""The least chance that the right move must leave."""
_FIRST_DEAL = 9_000_000
_EACH_FROM_A_GAME = 2


def _slips(deal: int) -> Iterator[tuple[Game, Run]]:
    """Positions where a glance says that the player lost much."""
    game = Game(f"game={('treasure', 'conquest', 'treasure')[deal % 3]} deal={deal} dice={deal} limit=40")
    player, glancing = Searcher(skill=4, patient=False), Searcher(patient=False)
    while seat := game.turn:
        view, events = game.view(seat), search_turn(player, game, _GLANCE).events
        if len(view.legal()) > 1:
            played = idea_of(view, events, keeping=1)
            best = glancing.search(view, _GLANCE).lines[0].winprob[seat]
            after = view.copy()
            after.play_all(played)
            if best > _OPEN_GAME and best - glancing.winprob(after, 4)[seat] > _CLEAR_LOSS:
                yield view, played
        game.play_all(events)


def _confirmed(view: Game, played: Run, themes: Counter[str], quota: int) -> Puzzle | None:
    analyst = Analyst(patient=False)
    judgement = analyst.judge(view, played, _COACH)
    if judgement.loss < _CLEAR_LOSS or not (lesson := judgement.lesson) or lesson.theme == "quiet":
        return None
    if themes[lesson.theme] >= quota or lesson.facts["text"]["type"] == "lesson-trials":
        return None
    answer = judgement.best.events
    if analyst.judge(view, answer, _LONG).loss > _AS_GOOD or analyst.judge(view, played, _LONG).loss < _CLEAR_LOSS:
        return None
    return puzzle_at(view, lesson.theme, answer, played)


@click.command()
@click.option("--each", default=5, help="The puzzles wanted of each theme.")
@click.option("--games", default=200, help="The games to look through.")
@click.option("--first", default=_FIRST_DEAL, help="The deal of the first game.")
def mine(each: int, games: int, first: int) -> None:
    themes, known = Counter[str](puzzle.theme for puzzle in stock_puzzles()), {puzzle.id for puzzle in stock_puzzles()}
    for deal in range(first, first + games):
        found = (puzzle for view, played in _slips(deal) if (puzzle := _confirmed(view, played, themes, each)))
        for puzzle in islice((puzzle for puzzle in found if puzzle.id not in known), _EACH_FROM_A_GAME):
            themes[puzzle.theme] += 1
            with STOCK_FILE.open("ab") as stock:
                stock.write(msgspec.json.encode(puzzle) + b"\n")
            click.echo(f"deal {deal}: {dict(themes)}")


if __name__ == "__main__":
    mine()
