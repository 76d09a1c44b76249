"""The remarks from which a move's purpose is told."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from shipadventure.language.facts import Fact, fact
from shipadventure.narration.types import BareOption


class Remark(NamedTuple):
    topic: str
    """The remarks on two moves are compared where their topics agree."""
    fact: Fact
    kind: Literal["gain", "approach", "risk", "aside"] = "gain"
    """An aside is told only beside another move that does better on the same topic."""
    place: Fact | None = None
    steps: int = 0
    """To the place."""


def option_remarks(option: BareOption) -> Iterator[Remark]:
    """What any option says of itself, in either game."""
    if card := option.get("card"):
        yield Remark("card", card["facts"]["effect"])
    elif option["action"] == "hold":
        yield from _holding(option)
    for fight in option.get("fights", ()):
        yield Remark(f"fight {fight['enemy']}", fight["facts"]["text"], "risk" if fight["odds"] == "0/1" else "gain")


def _holding(option: BareOption) -> Iterator[Remark]:
    yield Remark("ball", fact("purpose-keeps-ball"))
    if option.get("odds") == "0/1":
        yield Remark("defeat", fact("purpose-loses-unarmed"), "risk")
    elif any(detail["type"] == "detail-beaten-if-fired-at" for detail in option["facts"].get("details", ())):
        yield Remark("defeat", fact("purpose-loses-if-fired-at"), "risk")
