"""The facts from which a move's purpose is told."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from shipadventure.narration.types import Option
from shipadventure.narration.words import counted

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Fact(NamedTuple):
    topic: str
    """The facts of two moves are compared where their topics agree."""
    text: str
    kind: Literal["gain", "approach", "risk", "aside"] = "gain"
    """An aside is told only beside another move that does better on the same topic."""
    place: str = ""
    steps: int = 0
    """To the place."""


def spelled(count: int, noun: str) -> str:
    return (
        counted(count, noun).replace(str(count), _NUMBERS[count], 1) if count < len(_NUMBERS) else counted(count, noun)
    )


def option_facts(option: Option) -> Iterator[Fact]:
    """What any option says of itself, in either game."""
    if card := option.get("card"):
        yield Fact("card", card["effect"])
    elif option["action"] == "hold":
        yield from _holding(option)
    for fight in option.get("fights", ()):
        yield Fact(f"fight {fight['enemy']}", fight["text"], "risk" if fight["odds"] == "0/1" else "gain")


def _holding(option: Option) -> Iterator[Fact]:
    yield Fact("ball", "keeps the cannonball")
    if option.get("odds") == "0/1":
        yield Fact("defeat", "loses the fight without a shot", "risk")
    elif "you lose if the enemy fires" in option.get("details", ()):
        yield Fact("defeat", "loses the fight if the enemy fires", "risk")
