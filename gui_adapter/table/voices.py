"""What people are called: by the name that they typed, by their colour, or "you" on a screen of their own."""

from typing import Any

from msgspec.structs import replace

from shipadventure.gui_adapter.table.players import Computer, player_at, typed_name
from shipadventure.language.voice import Voice
from shipadventure.records.format import Record


def voice_for(record: Record, language: str | Voice, you: str = "") -> Voice:
    """A voice that is given knows its reader already. A seat that the AI plays goes by its colour."""
    if isinstance(language, Voice):
        return language
    people = {seat: typed_name(name) for seat, name in record.people.items() if seat not in record.engines}
    return Voice(language, {seat: name for seat, name in people.items() if name}, you)


def sitter(record: Record, seat: str, voice: Voice) -> dict[str, Any]:
    """Who has a seat. `name` is a person's or another engine's own, if any, and `title` is never empty."""
    player, name = player_at(record, seat), record.player_name(seat) or ""
    if isinstance(player, Computer):
        is_guest, skill, character = player.command is not None, player.skill, player.character
        name = "" if name == player.name else typed_name(name)  # the engines of a match have names
        ours = "table-player-character" if character else "table-player-ai"
        title = name or voice("table-player-guest" if is_guest else ours, skill=skill, character=character or "")
    else:
        is_guest, skill, character, name = False, None, None, typed_name(name)
        title = name or voice("table-player-person")
    label = voice("who-heading", seat=seat)
    kind = {"ai": skill is not None, "guest": is_guest, "skill": skill, "character": character}
    return {"name": name, "title": title, "label": label} | kind


def with_names_to_show(record: Record, voice: Voice) -> Record:
    """A record names the AI in English, and may hold a default in place of a person's name."""
    engines = {seat: replace(each, name=sitter(record, seat, voice)["title"]) for seat, each in record.engines.items()}
    return replace(record, people={seat: typed_name(name) for seat, name in record.people.items()}, engines=engines)
