"""The commands that only look at the position. Each takes the game and its words, and gives the lines to print."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from shipadventure.engine.input.text import printable
from shipadventure.language.facts import fact
from shipadventure.language.voice import Voice
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.arguments import count_of, seat_of

if TYPE_CHECKING:
    from shipadventure.engine.state_object import Result
    from shipadventure.narration.game import Game

RESPONSES_WITHOUT_POSITION = {"turn": "none", "p1turn": "false", "gameover": "true", "result": "none"}


def legal(game: Game, *, conceded: Result | None = None) -> list[str]:
    return [" ".join(["legal", *([] if conceded else game.legal())])]


def chances(game: Game, *, conceded: Result | None = None) -> list[str]:
    odds = {} if conceded else game.chances()
    pairs = (f"{event} {chance.numerator}/{chance.denominator}" for event, chance in sorted(odds.items()))
    return [" ".join(["chances", *pairs])]


def state(game: Game, seat: str) -> list[str]:
    return [f"state {as_json(game.state(seat_of(seat, game)))}"]


def history(game: Game, seat: str) -> list[str]:
    return [f"history {game.history(seat_of(seat, game))}"]


def prompt(game: Game, *, conceded: Result | None = None, language: str) -> list[str]:
    if not conceded:
        return [f"prompt {as_json(game.prompt(language=language))}"]
    from shipadventure.narration.prompt import closing_prompt

    winners = conceded["winners"]
    result = fact("result-conceded", seat=game.seats.replace(winners, ""), winners=list(winners))
    return [f"prompt {as_json(Voice(language).worded(closing_prompt(result)))}"]


def refusal(game: Game, event: str, *, language: str) -> list[str]:
    return [f"refusal {as_json(game.refusal(event, language=language))}"]


def marches(game: Game, cell: str, ships: str, crews: str, *, language: str) -> list[str]:
    group = (count_of(ships, "marches"), count_of(crews or "0", "marches")) if ships else ()
    try:
        return [f"marches {as_json(game.marches(cell, *group, language=language))}"]
    except ValueError as error:
        raise CommandError(f"marches: {error}") from error


def standings(game: Game) -> list[str]:
    return [f"standings {as_json(game.standings())}"]


def rules(game: Game, *, language: str) -> list[str]:
    return [f"rules {as_json(game.rules(language=language))}"]


def components(game: Game) -> list[str]:
    return [f"components {as_json(game.components)}"]


def schema() -> list[str]:
    from shipadventure.protocol.schema import schema

    return [f"schema {as_json(schema())}"]


def log(game: Game, seat: str, first: str, *, language: str) -> list[str]:
    seat_of(seat, game)
    return [f"log {as_json(game.log(seat, count_of(first or '0', 'log'), language=language))}"]


def recap(game: Game, seat: str, first: str, *, language: str) -> list[str]:
    start = count_of(first, "recap") if first else None
    return [f"recap {as_json(game.recap(seat_of(seat, game), start, language=language))}"]


def threats(game: Game, seat: str, *, language: str) -> list[str]:
    seat_of(seat, game)
    return [f"threats {as_json(game.threats(seat, language=language))}"]


def alarms(game: Game, seat: str, *, conceded: Result | None = None, language: str) -> list[str]:
    reader = seat_of(seat, game)
    return [f"alarms {as_json([] if conceded else game.alarms(reader, language=language))}"]


def epilogue(game: Game, *, conceded: Result | None = None, language: str) -> list[str]:
    from shipadventure.narration.news.epilogue import epilogue

    voice = Voice(language, components=game.components)
    return [f"epilogue {as_json(epilogue(game, voice, conceded['winners'] if conceded else None))}"]


def diagram(game: Game, seat: str, *, language: str) -> list[str]:
    return game.diagram(seat_of(seat, game), language=language).splitlines()


def query(game: Game, subject: str, *, conceded: Result | None = None) -> list[str]:
    turn, result = (None, conceded) if conceded else (game.turn, game.result)
    match subject:
        case "turn":
            response = turn or "none"
        case "p1turn":
            response = as_json(turn == game.seats[0])
        case "gameover":
            response = as_json(result is not None)
        case "result":
            response = _result(game, result)
        case _:
            raise CommandError(f"query takes turn, p1turn, gameover or result, not '{printable(subject)}'")
    return [f"response {response}"]


def _result(game: Game, result: Result | None) -> str:
    if result is None:
        return "none"
    winners = result["winners"]
    if len(winners) == 1:
        return f"p{game.seats.index(winners) + 1}win"
    return "draw" if winners else "loss"


def as_json(value: object) -> str:
    """In ASCII, so that no reader finds a line's end in it."""
    import msgspec

    return json.dumps(value, separators=(",", ":"), default=msgspec.to_builtins)
