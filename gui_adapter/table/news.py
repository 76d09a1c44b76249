"""The news on a screen. It is for whoever is to move there, or else for the one person whose screen it is."""

from typing import Any

from shipadventure.gui_adapter.table.absence import missed
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.language.voice import Voice
from shipadventure.narration.news.alarms import alarms
from shipadventure.narration.news.epilogue import epilogue
from shipadventure.narration.news.recap import recap
from shipadventure.narration.news.types import Recap, Threat


def news_view(role: Role, voice: Voice) -> dict[str, Any]:
    if result := role.state.record.result:
        return {"reader": None, "recap": None, "alarms": [], "epilogue": epilogue(role.seen, voice, result.winners)}
    seat = _reader(role)
    return {"reader": seat, "recap": _recap(role, voice), "alarms": alarms(role.seen, seat, voice), "epilogue": None}


def threats_to(role: Role, voice: Voice) -> list[Threat]:
    seat = _reader(role)
    return role.seen.threats(seat, language=voice) if seat and not role.state.is_over else []


def replay(role: Role, voice: Voice) -> dict[str, Any]:
    """All that the recap sums up: the state from which it starts, and its log."""
    told = _recap(role, voice)
    log = role.seen.at(told["until"]).log(None, told["since"], language=voice)
    return {"state": role.seen.at(told["since"]).state(), "log": log}


def _reader(role: Role) -> str | None:
    if (turn := role.state.game.turn) in tuple(role.seats):
        return turn
    own = [seat for seat in role.state.owners if role.speaks_for(seat)]
    return own[0] if len(own) == 1 else None


def _recap(role: Role, voice: Voice) -> Recap:
    away = missed(role)
    return recap(role.seen, _reader(role), voice, away["since"] if away else None)
