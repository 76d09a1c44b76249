"""At a real table: the changes that are still to be copied onto the cardboard, and ticking them off."""

from typing import Any

from shipadventure.gui_adapter.table.requests import Copied
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import HOST, State
from shipadventure.language.facts import cells_in
from shipadventure.language.voice import Voice
from shipadventure.narration.cardboard import changes


def to_copy(role: Role, voice: Voice) -> list[dict[str, Any]]:
    """For the host's screen, once the AI has no more to add."""
    state = role.state
    if not state.is_real or role.name != HOST or state.is_over or role.waiting == "ai":
        return []
    found = changes(role.seen, state.notes.copied, state.people)
    return [{"cells": sorted(cells_in(told)), **voice.texts(text=told)} for told in found]


def tick_off(role: Role, request: Copied) -> State:
    """Up to the event that the screen showed, so that nothing played since then is ticked off unseen."""
    state = role.state
    copied = min(request.at, state.game.event_count)
    return state.noting(copied=copied) if state.is_real and copied > state.notes.copied else state
