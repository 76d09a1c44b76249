"""The bodies of the page's requests. None has room for a command or a path."""

from typing import Annotated, Literal

import msgspec

from shipadventure.gui_adapter.table import FULL_SKILL
from shipadventure.gui_adapter.web.errors import RequestError

Text = Annotated[str, msgspec.Meta(max_length=2000)]
Units = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Body(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Chair(Body, frozen=True):
    kind: Literal["person", "ai", "guest"]
    skill: Annotated[int, msgspec.Meta(ge=1, le=FULL_SKILL)] = FULL_SKILL


class NewGame(Body, frozen=True):
    """Numbers come as typed, since JavaScript would round a large deal. Empty text takes the default."""

    game: Literal["treasure", "conquest"]
    seats: dict[Literal["r", "b", "y", "g"], Chair]
    boxes: Text = ""
    deal: Text = ""
    limit: Text = ""
    board: Text = ""
    areas: Text = ""
    real: bool = False

    def setup_line(self) -> str:
        if not self.seats:
            raise RequestError("seat at least one player")
        words = [f"game={self.game}", f"seats={''.join(self.seats)}"]
        for key in ("boxes", "deal", "limit", "board", "areas"):
            value = getattr(self, key).split()
            if len(value) > 1:
                raise RequestError(f"{key} must not hold spaces")
            words += [f"{key}={word}" for word in value]
        return " ".join(words)


class At(Body, frozen=True):
    """`revision` is that of the view on which the player acted. If the game has moved on, nothing is done."""

    revision: Text


class Play(At, frozen=True):
    events: Annotated[list[Text], msgspec.Meta(min_length=1, max_length=100)]


class Undo(At, frozen=True):
    yeses: int = 0


class Back(At, frozen=True):
    zone: int


class Group(At, frozen=True):
    cell: Text
    ships: Units
    crews: Units


class Admission(Body, frozen=True):
    offered: Text


class Saved(Body, frozen=True):
    key: Text


class Frame(Saved, frozen=True):
    at: Annotated[int, msgspec.Meta(ge=0)]
