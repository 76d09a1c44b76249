"""All that a table knows: the game's record, and the table's own notes. A state never changes."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import SystemRandom
from typing import Any, Literal, Self, TypeVar

import msgspec

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.table.players import Person, Player, player_at
from shipadventure.language.facts import Message, message
from shipadventure.narration.game import Game
from shipadventure.records.format import Record
from shipadventure.records.secrecy import Company

HOST = "host"
ONLOOKER = "onlooker"
"""A role is one of these two, or a seat."""
ASIDE = "aside-"
"""With their place in `Evening.aside`, it names the link of someone who sits this game out, and so looks on."""
STALE = message("error-stale")
OVER = message("error-game-over")
LOTS = SystemRandom()
"""Draws the dice seeds, fresh backs and the keys of links."""

Pace = Literal["playing", "paused", "stepping"]
Value = TypeVar("Value")


class TableError(ShipAdventureError, ValueError):
    """The table cannot do that now. The message tells no secret."""


class Plea(msgspec.Struct, frozen=True):
    """A request to take a move back. The game waits until it is allowed, refused or cancelled."""

    mark: str
    asker: str
    """A role."""
    unanswered: str


class Member(msgspec.Struct, frozen=True):
    name: str
    wins: int


class Evening(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The games before this one. Its own result is added as the score is shown, so the two cannot disagree."""

    games: int = 0
    wins: dict[str, int] = msgspec.field(default_factory=dict)
    """Of each person, by their seat in this game."""
    ai_wins: int = 0
    aside: list[Member] = msgspec.field(default_factory=list)
    """Those who sit this game out."""


class Notes(Company, frozen=True, kw_only=True):
    """What a record has no place for. It is saved in the record's line, and left out of every copy."""

    name: str = ""
    home: str = ""
    """Where the shell keeps the table. Its links hold only there, or a copy would keep a revoked one alive."""
    holder: str = ""
    """The person who has the host's screen to themselves, until their turn ends."""
    unchosen: list[int] = msgspec.field(default_factory=list)
    """The places of a person's events that were no choice of theirs: later steps of a march, or a stand-in's moves."""
    plea: Plea | None = None
    epoch: int = 0
    """Counts the times that the table went back to an earlier situation, so that a request from then is stale."""
    pace: Pace = "playing"
    """Of a game that no person plays."""
    backs: dict[str, int] = msgspec.field(default_factory=dict)
    """At a real table, the zones that people entered on their own screens, by token. The referee is not told."""
    copied: int = 0
    """At a real table, the number of events that the cardboard is known to show."""
    last_backs: dict[str, tuple[str, int]] = msgspec.field(default_factory=dict)
    """At a real table, by role: the token whose back it last entered, and the number of events then."""
    announced: dict[str, str] = msgspec.field(default_factory=dict)
    """At a real table, the AI's moves that an undo took with it, by the situation in which each was made."""
    evening: Evening = Evening()
    timer: int = 0
    """The seconds that a person has for each decision, if there is a limit."""
    timed_out: dict[str, int] = msgspec.field(default_factory=dict)
    """The seats that are lent only until their next turn, each with the round whose turn the AI plays."""
    away_since: dict[str, int] = msgspec.field(default_factory=dict)
    """By seat, the number of events when it was lent. It stays until that person has moved again."""


@dataclass(frozen=True)
class State:
    record: Record
    game: Game
    """The referee's. Play only on a copy."""
    notes: Notes
    has_phones: bool = True
    """Whether the shell can reach any screen but the host's. It is a fact of the shell, and so is not saved."""
    notices: tuple[Message, ...] = ()
    """What everybody should be told of the step that led here."""

    def noting(self, **changes: Any) -> Self:
        return replace(self, notes=msgspec.structs.replace(self.notes, **changes))

    def recording(self, **changes: Any) -> Self:
        return replace(self, record=msgspec.structs.replace(self.record, **changes))

    def telling(self, notice: Message) -> Self:
        return replace(self, notices=(*self.notices, notice))

    def in_a_new_epoch(self) -> Self:
        return self.noting(epoch=self.notes.epoch + 1, plea=None)

    @cached_property
    def players(self) -> dict[str, Player]:
        return {seat: player_at(self.record, seat) for seat in self.game.seats}

    @cached_property
    def people(self) -> str:
        return "".join(seat for seat, player in self.players.items() if isinstance(player, Person))

    @property
    def computers(self) -> str:
        return "".join(seat for seat in self.game.seats if seat not in self.people)

    @property
    def owners(self) -> str:
        return self.notes.owners(self.game.seats, self.people)

    @property
    def is_over(self) -> bool:
        return self.record.result is not None

    @property
    def is_real(self) -> bool:
        """The game is on cardboard, and people enter what chance gives."""
        return self.record.dice is None

    @property
    def is_shared(self) -> bool:
        """Each person has a screen of their own, and the host's is the public board."""
        return self.has_phones and bool(self.notes.links)

    @property
    def links(self) -> dict[str, str]:
        """The key of each role, while the game is shared."""
        return {role: key for role, key in self.notes.links.items() if self.has_phones and not role.startswith(ASIDE)}

    @property
    def bystanders(self) -> str:
        """The seats that may be looking at the host's screen, unless one person has been handed it."""
        return self.notes.bystanders(self.game.seats, self.people)

    @cached_property
    def revision(self) -> str:
        """Names a situation, the same way after a restart. A hash of hidden backs could be searched, so it has none."""
        game, notes = self.game, self.notes
        position = {key: value for key, value in game.state().items() if key != "tokens"}
        table = [self.people, self.is_over, self.is_shared, notes.holder, notes.epoch, self.record.started]
        return digest([position, game.event_count, table])


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def without(by_seat: Mapping[str, Value], seat: str) -> dict[str, Value]:
    return {other: value for other, value in by_seat.items() if other != seat}


def fresh_dice() -> int:
    return LOTS.getrandbits(63)
