"""Who may be looking at an unfinished game, and so what may be shown of it."""

from typing import Any

import msgspec

from shipadventure.engine.backs import seen_by
from shipadventure.records.format import Record, replay


class Company(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The part of a table's private state that tells of people whom its record does not name."""

    links: dict[str, str] = {}
    """The key of each role, while the game is shared."""
    is_covered: bool = False
    """The host's screen has been the public board, or may have been, so no one person is taken to be alone at it."""
    lent: dict[str, str] = {}
    """By seat, the name of each person for whom the AI is standing in."""

    def owners(self, seats: str, people: str) -> str:
        """The seats that are a person's, even if the AI is standing in."""
        return "".join(seat for seat in seats if seat in people or seat in self.lent)

    def bystanders(self, seats: str, people: str) -> str:
        """The seats that may be looking at the host's screen."""
        return seats if self.links or self.is_covered else self.owners(seats, people) or seats


def as_its_people_know_it(record: Record, table: Any = None) -> Record:
    """An unfinished game without its dice, and with only the backs that all the bystanders of its `table` know."""
    if record.result:
        return record
    try:
        company = msgspec.convert(table, Company | None) or Company()
    except msgspec.ValidationError:
        company = Company(is_covered=True)
    game = replay(record)
    seen = seen_by(game, company.bystanders(game.seats, "".join(record.people)))
    return msgspec.structs.replace(record, events=seen.events(), state=record.state and seen.at(0).state(), dice=None)
