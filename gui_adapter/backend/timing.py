"""When a person's time begins to run: once they have come, and their screen has shown what went before."""

from collections import Counter
from collections.abc import Container
from itertools import groupby, takewhile

from shipadventure.gui_adapter.table.table import Table

WATCHING_SECONDS = 6
"""The page acts out a turn of the AI in about this time at most, and so a round's compass and dice."""


def is_yet_to_come(table: Table, arrivals: Container[str]) -> bool:
    """Whether the person to move may still be scanning their code."""
    return bool(table.links) and (game := table.seen()).round <= 1 and game.turn not in arrivals


def seconds_to_watch(table: Table) -> int:
    """What the AI and chance have done since a person last decided. A game's opening is not acted out."""
    deciders, people = table.seen().deciders(), tuple(table.people)
    if set(deciders) <= {"chance"}:
        return 0
    unwatched = list(takewhile(lambda seat: seat not in people, reversed(deciders)))
    runs = Counter(seat for seat, _ in groupby(unwatched))
    # Dice and return fire break a turn into many runs, but a seat plays at most twice before a person does.
    return WATCHING_SECONDS * sum(min(count, 1 if seat == "chance" else 2) for seat, count in runs.items())
