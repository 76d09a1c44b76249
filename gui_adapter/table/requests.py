"""The fields of each request to a table. None has room for a command or a path."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from shipadventure.engine.input.faults import fault_of
from shipadventure.gui_adapter.table.players import FULL_SKILL, LONGEST_NAME, Character
from shipadventure.gui_adapter.table.state import Pace, TableError
from shipadventure.language.facts import message

Text = Annotated[str, msgspec.Meta(max_length=2000)]
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
Seat = Literal["r", "b", "y", "g"]
Place = Annotated[int, msgspec.Meta(ge=0)]
Skill = Annotated[int, msgspec.Meta(ge=1, le=FULL_SKILL)]
Seconds = Annotated[int, msgspec.Meta(ge=0, le=3600)]
Units = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Request(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class At(Request, frozen=True, kw_only=True):
    """`revision` is that of the view on which the player acted. If the game has moved on, nothing is done."""

    revision: Text | None = None


class Play(At, frozen=True, kw_only=True):
    events: Annotated[list[Text], msgspec.Meta(min_length=1, max_length=1000)]
    at: Place | None = None
    """The number of events in that view, by which a move that was sent before is known."""


class Group(At, frozen=True, kw_only=True):
    cell: Text
    ships: Units
    crews: Units


class Undo(Request, frozen=True, kw_only=True):
    mark: Text
    confirmed: bool = False


class Consent(Request, frozen=True, kw_only=True):
    mark: Text
    seat: Seat
    given: bool


class Cancel(Request, frozen=True, kw_only=True):
    mark: Text


class Back(Request, frozen=True, kw_only=True):
    token: Text
    zone: int


class OwnSeat(Request, frozen=True, kw_only=True):
    seat: Seat


class Introduction(OwnSeat, frozen=True, kw_only=True):
    name: Name


class Timing(Request, frozen=True, kw_only=True):
    seconds: Seconds


class Reseating(Request, frozen=True, kw_only=True):
    """With no skill, the seat goes back to its person."""

    seat: Seat
    skill: Skill | None
    character: Character | msgspec.UnsetType | None = msgspec.UNSET
    """If it is left out, the AI keeps the one that it has, unless the skill is full."""


class Sharing(Request, frozen=True, kw_only=True):
    shared: bool


class Relinking(Request, frozen=True, kw_only=True):
    role: Seat | Literal["onlooker"]


class Naming(Request, frozen=True, kw_only=True):
    name: Name


class Pacing(Request, frozen=True, kw_only=True):
    pace: Pace


class Mending(At, frozen=True, kw_only=True):
    board: Annotated[str, msgspec.Meta(pattern=r"^\S{1,2000}\Z")]
    areas: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{0,100}\Z")] = ""
    dropping: Place = 0
    """How many events the host has agreed to lose."""


R = TypeVar("R", bound=Request)


def shaped(fields: Mapping[str, Any], shape: type[R]) -> R:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise TableError(message("error-bad-request", error=fault_of(error))) from error


class Copied(Request, frozen=True, kw_only=True):
    at: int
