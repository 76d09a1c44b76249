"""What a page sends the back end itself, such as the form for a new game. No field has room for a command or a path."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

import msgspec

from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.table.my_level import at_my_level
from shipadventure.gui_adapter.table.players import FULL_SKILL, NEWCOMER_SKILL, Character, Computer, Person, Player
from shipadventure.gui_adapter.table.requests import Name, Place, Request, Seat, Seconds, Skill, Text
from shipadventure.language.facts import message
from shipadventure.records.format import Record

Word = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,40}\Z")]


class Hello(Request, frozen=True, kw_only=True):
    """What a page says as it begins to follow a game."""

    key: Text = ""
    language: Text = ""
    is_returning: bool = False
    """The page has been showing this game, and only lost its connection."""
    offered: Text = ""
    """The key to a server. A page cannot give a WebSocket's opening request a header."""


class Chair(Request, frozen=True, kw_only=True):
    kind: Literal["person", "ai", "guest"]
    skill: Skill | Literal["auto"] = FULL_SKILL
    """With "auto", it follows the results of the people who sit down."""
    character: Character | None = None
    name: Name = ""
    gold: Annotated[int, msgspec.Meta(ge=0, le=100)] = 0
    cards: Annotated[list[Word], msgspec.Meta(max_length=20)] = msgspec.field(default_factory=list)


class NewGame(Request, frozen=True, kw_only=True):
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
    timer: Seconds = 0
    after: Text = ""
    """The key of the game whose evening it continues."""

    def setup_line(self) -> str:
        if not self.seats:
            raise RequestError(message("server-nobody-seated"))
        words = [f"game={self.game}", f"seats={''.join(self.seats)}"]
        for key in ("boxes", "deal", "limit", "board", "areas"):
            value = getattr(self, key).split()
            if len(value) > 1:
                raise RequestError(message("server-spaces-in-field", field=key))
            words += [f"{key}={word}" for word in value]
        handicaps = {
            "gold": [f"{seat}:{chair.gold}" for seat, chair in self.seats.items() if chair.gold],
            "cards": [f"{seat}:{card}" for seat, chair in self.seats.items() for card in chair.cards],
        }
        return " ".join([*words, *(f"{key}={','.join(gifts)}" for key, gifts in handicaps.items() if gifts)])


class Frame(Request, frozen=True, kw_only=True):
    """A position in a game."""

    at: Place


class Branch(Frame, frozen=True, kw_only=True):
    seats: dict[Seat, Chair]
    patient: bool = False


def fields_in(body: bytes | str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RequestError(f"bad request: {error}") from error


def players_of(
    chairs: Mapping[Seat, Chair], game: str, records: Iterable[Record], guest: str | None, *, patient: bool = False
) -> dict[str, Player]:
    """`records` are read only if a chair asks for "my level"."""
    if guest is None and any(chair.kind == "guest" for chair in chairs.values()):
        raise RequestError(message("server-no-guest-engine"))
    players: dict[str, Player] = {seat: _player(chair, guest, patient) for seat, chair in chairs.items()}
    return at_my_level(players, "".join(seat for seat in chairs if chairs[seat].skill == "auto"), records, game)


def _player(chair: Chair, guest: str | None, patient: bool) -> Player:
    if chair.kind == "person":
        return Person(chair.name)
    skill = NEWCOMER_SKILL if chair.skill == "auto" else chair.skill
    return Computer(skill, guest, patient) if chair.kind == "guest" else Computer(skill, None, patient, chair.character)
