"""Plain English for the tools of engine authors, which are not translated. A player's words are in `language/`."""

from collections.abc import Iterable

from shipadventure.language.voice import ENGLISH

SEAT_NAMES = {"r": "red", "b": "blue", "y": "yellow", "g": "green"}


def sentence(phrase: str) -> str:
    return f"{capitalised(phrase)}."


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(phrases: Iterable[object], last: str = "and") -> str:
    *others, final = [str(phrase) for phrase in phrases] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def group_text(ships: int, crews: int) -> str:
    return ENGLISH("group", ships=ships, crews=crews) if ships or crews else ""
