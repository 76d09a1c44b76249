"""The commands that only look at the position. Each takes the game and its words, and gives the lines to print."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.arguments import count_of, seat_of

if TYPE_CHECKING:
    from shipadventure.engine.game import Game

RESPONSES_WITHOUT_POSITION = {"turn": "none", "p1turn": "false", "gameover": "true", "result": "none"}


def legal(game: Game) -> list[str]:
    return [" ".join(["legal", *game.legal()])]


def chances(game: Game) -> list[str]:
    pairs = (f"{event} {chance.numerator}/{chance.denominator}" for event, chance in sorted(game.chances().items()))
    return [" ".join(["chances", *pairs])]


def state(game: Game, seat: str) -> list[str]:
    return [f"state {_json(game.state(seat_of(seat, game)))}"]


def history(game: Game, seat: str) -> list[str]:
    return [f"history {game.history(seat_of(seat, game))}"]


def prompt(game: Game) -> list[str]:
    return [f"prompt {_json(game.prompt())}"]


def log(game: Game, seat: str, first: str) -> list[str]:
    seat_of(seat, game)
    return [f"log {_json(game.log(seat, count_of(first or '0', 'log')))}"]


def diagram(game: Game, seat: str) -> list[str]:
    return game.diagram(seat_of(seat, game)).splitlines()


def query(game: Game, subject: str) -> list[str]:
    match subject:
        case "turn":
            response = game.turn or "none"
        case "p1turn":
            response = _json(game.turn == game.seats[0])
        case "gameover":
            response = _json(game.result is not None)
        case "result":
            response = _result(game)
        case _:
            raise CommandError(f"query takes turn, p1turn, gameover or result, not '{printable(subject)}'")
    return [f"response {response}"]


def _result(game: Game) -> str:
    if game.result is None:
        return "none"
    winners = game.result["winners"]
    if len(winners) == 1:
        return f"p{game.seats.index(winners) + 1}win"
    return "draw" if winners else "loss"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
