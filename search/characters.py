"""Opponents with a habit. A habit narrows the choice at every decision, and the level chooses among what is left."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from shipadventure.search.outlook import Idea, Outlook, Overlooked

_WORTH_A_BRAWL = Fraction(1, 6)
_SAFE_ENOUGH = Fraction(9, 10)


def _any_idea(outlook: Outlook, ideas: list[Idea]) -> list[Idea]:
    return ideas


def _attacks(outlook: Outlook, ideas: list[Idea]) -> list[Idea]:
    return outlook.preferring(
        ideas, lambda idea: (fight := outlook.fight(idea)) and fight.is_with_rival and fight.chance >= _WORTH_A_BRAWL
    )


def _safe_ideas(outlook: Outlook, ideas: list[Idea]) -> list[Idea]:
    return outlook.preferring(ideas, lambda idea: not (fight := outlook.fight(idea)) or fight.chance >= _SAFE_ENOUGH)


class Character(NamedTuple):
    overlooked: Overlooked = Overlooked()
    habit: Callable[[Outlook, list[Idea]], list[Idea]] = _any_idea
    is_watchful: bool = False
    """It never loses sight of its rivals, whatever its level."""


CHARACTERS = {
    "hoarder": Character(Overlooked(weapons=True)),
    "brawler": Character(habit=_attacks, is_watchful=True),
    "timid": Character(habit=_safe_ideas),
}
