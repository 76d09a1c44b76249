"""Who knows which token's back. At a real table, the referee is told only those that the AI has seen.

A person's own backs stay in the table's notes. So a zone that someone enters never meets another seat's secret, and
neither a refusal nor a second question can tell them that somebody holds it.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from shipadventure.engine.backs import possible_zones, seen_by, with_backs
from shipadventure.engine.errors import EventError, StateError
from shipadventure.gui_adapter.table.state import LOTS
from shipadventure.narration.game import Game


def tokens_of(game: Game) -> dict[str, dict[str, Any]]:
    return dict(game.state().get("tokens", {}))


def as_seen(game: Game, audience: str, entered: Mapping[str, int]) -> Game:
    """The game without its dice, and with only the backs that all of the audience know."""
    seen = seen_by(game, audience)
    known = [name for name, token in tokens_of(seen).items() if set(audience) <= set(token["known"])] if entered else []
    return told(seen, {name: entered[name] for name in known if name in entered})


def told(game: Game, zones: Mapping[str, int]) -> Game:
    """With each of these backs that the game lacks, and that is possible in it."""
    for name, zone in zones.items():
        if name in (tokens := tokens_of(game)) and tokens[name]["zone"] is None:
            with suppress(EventError, StateError):
                game = with_backs(game, {name: zone})
    return game


def knows_more(game: Game, seat: str, others: str) -> bool:
    """Whether the seat knows a back that one of the others does not."""
    tokens = tokens_of(game).values()
    return any(token["zone"] and seat in token["known"] and not set(others) <= set(token["known"]) for token in tokens)


def known_to_any(game: Game, seats: str) -> list[str]:
    return [name for name, token in tokens_of(game).items() if set(token["known"]) & set(seats)]


def untold_back(game: Game, seats: str) -> tuple[str, str] | None:
    """A token whose back one of the seats has seen and the game lacks, with that seat."""
    lacking = ((name, token["known"]) for name, token in tokens_of(game).items() if token["zone"] is None)
    return next(((name, seat) for name, known in lacking for seat in known if seat in seats), None)


def redrawn(game: Game, tokens: list[str]) -> Game:
    game = with_backs(game, dict.fromkeys(tokens))
    for token in tokens:
        game = with_backs(game, {token: LOTS.choice(possible_zones(game, token))})
    return game
