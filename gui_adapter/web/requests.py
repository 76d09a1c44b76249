"""The bodies of the page's requests. None has room for a command or a path."""

from typing import Annotated, Literal, TypeVar

import msgspec

from shipadventure.gui_adapter.players import FULL_SKILL
from shipadventure.gui_adapter.web.errors import RequestError

Text = Annotated[str, msgspec.Meta(max_length=2000)]
Name = Annotated[str, msgspec.Meta(max_length=40)]
Word = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,40}\Z")]
Seat = Literal["r", "b", "y", "g"]
Place = Annotated[int, msgspec.Meta(ge=0)]
Skill = Annotated[int, msgspec.Meta(ge=1, le=FULL_SKILL)]
Units = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Body(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Chair(Body, frozen=True, kw_only=True):
    kind: Literal["person", "ai", "guest"]
    skill: Skill = FULL_SKILL
    name: Name = ""
    gold: Annotated[int, msgspec.Meta(ge=0, le=100)] = 0
    cards: Annotated[list[Word], msgspec.Meta(max_length=20)] = []


class NewGame(Body, frozen=True, kw_only=True):
    """Numbers come as typed, since JavaScript would round a large deal. Empty text takes the default."""

    game: Literal["treasure", "conquest"]
    seats: dict[Seat, Chair]
    boxes: Text = ""
    deal: Text = ""
    limit: Text = ""
    board: Text = ""
    areas: Text = ""
    real: bool = False
    shared: bool = False
    patient: bool = False

    def setup_line(self) -> str:
        if not self.seats:
            raise RequestError("seat at least one player")
        words = [f"game={self.game}", f"seats={''.join(self.seats)}"]
        for key in ("boxes", "deal", "limit", "board", "areas"):
            value = getattr(self, key).split()
            if len(value) > 1:
                raise RequestError(f"{key} must not hold spaces")
            words += [f"{key}={word}" for word in value]
        handicaps = {
            "gold": [f"{seat}:{chair.gold}" for seat, chair in self.seats.items() if chair.gold],
            "cards": [f"{seat}:{card}" for seat, chair in self.seats.items() for card in chair.cards],
        }
        return " ".join([*words, *(f"{key}={','.join(gifts)}" for key, gifts in handicaps.items() if gifts)])


class Admission(Body, frozen=True, kw_only=True):
    offered: Text


class Saved(Body, frozen=True, kw_only=True):
    """`key` names a game. A guest's link already does, and theirs is ignored."""

    key: Text = ""


class Hello(Saved, frozen=True, kw_only=True):
    """The first message on a WebSocket, whose opening request a page cannot give a header."""

    offered: Text


class At(Saved, frozen=True, kw_only=True):
    """`revision` is that of the view on which the player acted. If the game has moved on, nothing is done."""

    revision: Text


class Play(At, frozen=True, kw_only=True):
    events: Annotated[list[Text], msgspec.Meta(min_length=1, max_length=100)]
    at: Place | None = None
    """The number of events in that view, by which a move that was sent before is known."""


class Undo(Saved, frozen=True, kw_only=True):
    mark: Text
    yeses: int = 0


class Consent(Saved, frozen=True, kw_only=True):
    mark: Text
    given: bool


class Back(Saved, frozen=True, kw_only=True):
    token: Text
    zone: int


class Group(At, frozen=True, kw_only=True):
    cell: Text
    ships: Units
    crews: Units


class Resignation(Saved, frozen=True, kw_only=True):
    seat: Seat


class Reseating(Saved, frozen=True, kw_only=True):
    """With no skill, the seat goes back to its person."""

    seat: Seat
    skill: Skill | None


class Sharing(Saved, frozen=True, kw_only=True):
    shared: bool


class Relinking(Saved, frozen=True, kw_only=True):
    role: Seat | Literal["onlooker"]


class Mending(At, frozen=True, kw_only=True):
    board: Annotated[str, msgspec.Meta(pattern=r"^\S{1,2000}\Z")]
    areas: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{0,100}\Z")] = ""
    dropping: Place = 0
    """How many events the host has agreed to lose."""


class Naming(Saved, frozen=True, kw_only=True):
    name: Name


class Frame(Saved, frozen=True, kw_only=True):
    at: Place


class Branch(Frame, frozen=True, kw_only=True):
    seats: dict[Seat, Chair]


B = TypeVar("B", bound=Body)


def decoded(data: bytes, shape: type[B]) -> B:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RequestError(f"bad request: {error}") from error
