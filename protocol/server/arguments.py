"""Reading the short argument lists of commands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.text import whole_number

if TYPE_CHECKING:
    from shipadventure.narration.game import Game


def each_word(text: str) -> Iterator[str]:
    """One at a time, since a list of the longest line's words would take hundreds of MiB."""
    return (match[0] for match in re.finditer(r"\S+", text))


def words_of(arguments: str, usage: str) -> list[str]:
    """One lower-case word for each that follows the command in `usage`, such as `log SEAT [FROM]`; "" if left out."""
    slots = usage.split()[1:]
    words = arguments.lower().split(maxsplit=len(slots))
    if len(words) > len(slots):
        raise CommandError(f"unexpected '{printable(words[-1])}'; write `{usage}`")
    if len(words) < sum(not slot.startswith("[") for slot in slots):
        raise CommandError(f"{slots[len(words)]} is missing; write `{usage}`")
    return words + [""] * (len(slots) - len(words))


def seat_of(word: str, game: Game) -> str | None:
    if word and word not in list(game.seats):
        raise CommandError(f"'{printable(word)}' is not a seat in this game, which has {', '.join(game.seats)}")
    return word or None


def count_of(word: str, command: str) -> int:
    number = whole_number(word)
    if number is None or not 0 <= number < 10**9:
        raise CommandError(f"{command} needs a whole number from 0 to 999999999, not '{printable(word)}'")
    return number
