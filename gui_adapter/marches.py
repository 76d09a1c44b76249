"""Where a Conquest group can go with the movement left, so that a front-end can order several steps in one gesture."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from shipadventure.engine.board import Board
from shipadventure.engine.game import Game
from shipadventure.engine.narration.types import Fight


@dataclass(frozen=True)
class March:
    route: list[str]
    events: list[str]
    ships: int
    """Of the group that arrives: none, where the crews go ashore and leave their ships."""
    crews: int
    fights: list[Fight]


def marches(game: Game, start: str, ships: int, crews: int) -> list[March]:
    """A shortest run of steps to each cell in reach. Only the rules say which steps are legal."""
    if game.decision != "orders":
        return []
    board = Board(game.board)
    others = [player for seat, player in game.state()["players"].items() if seat != game.turn]
    hostile = {cell for player in others for cell in (*player["units"], *player["points"])}
    found = {start: March([start], [], ships, crews, [])}
    frontier = deque([(game, found[start])])
    while frontier:
        position, march = frontier.popleft()
        for step, cell, group in _steps_from(position, march.route[-1]):
            afloat = 0 if board.is_land(board.index(cell)) else march.ships
            if cell in found or group != "s" * afloat + "c" * crews:
                continue
            fights = _fights(position, step) if cell in hostile else []
            found[cell] = March([*march.route, cell], [*march.events, step], afloat, crews, fights)
            onward = position.copy()
            onward.play(step)
            frontier.append((onward, found[cell]))
    return [march for march in found.values() if march.events]


def _steps_from(game: Game, start: str) -> Iterator[tuple[str, str, str]]:
    """Each legal step from a cell, with its end and its group."""
    prefix = f"{start}-"
    for event in game.legal():
        if event.startswith(prefix):
            end, group = event.removeprefix(prefix).split(":")
            yield event, end, group


def _fights(game: Game, step: str) -> list[Fight]:
    return next(option.get("fights", []) for option in game.prompt()["options"] if option["event"] == step)
