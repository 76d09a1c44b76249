"""Who can sit at a table, and how a record names them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from shipadventure import Game, Record, record_game
from shipadventure.toolkit import EngineInfo, without_key

SKILLS = range(1, 11)
FULL_SKILL = SKILLS[-1]
NEWCOMER_SKILL = 2


@dataclass(frozen=True)
class Person:
    name: str = "Person"


@dataclass(frozen=True)
class Computer:
    skill: int = FULL_SKILL
    command: str | None = None
    """Anyone's engine, in place of this one."""
    patient: bool = False

    @property
    def name(self) -> str:
        return f"AI, skill {self.skill}" if self.command is None else "Guest engine"


Player = Person | Computer


def new_record(game: Game, players: Mapping[str, Player], **fields: Any) -> Record:
    return record_game(game, started=datetime.now(UTC).isoformat(timespec="seconds"), **seat_fields(players), **fields)


def seat_fields(players: Mapping[str, Player]) -> dict[str, Any]:
    """The fields of a record that say who sits where."""
    return {
        "engines": {seat: engine_info(player) for seat, player in players.items() if isinstance(player, Computer)},
        "people": {seat: player.name for seat, player in players.items() if isinstance(player, Person)},
    }


def engine_info(player: Computer) -> EngineInfo:
    options = {"Skill": str(player.skill)} | ({"Patient": "true"} if player.patient else {})
    return EngineInfo(name=player.name, cmd=player.command and without_key(player.command), options=options)
