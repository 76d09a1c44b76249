"""A table as one line: its record, with the table's notes under one more key."""

import msgspec

from shipadventure.gui_adapter.table.players import plain
from shipadventure.gui_adapter.table.requests import Naming
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import ASIDE, ONLOOKER, Notes, State
from shipadventure.records.format import RESIGNED, Entry, amended

_OF_A_MATCH = ("match", "times", "luck")
_SELDOM_CHANGED = ("setup", "state", "deal", "people", "engines")


def rename(role: Role, request: Naming) -> State:
    return role.state.noting(name=plain(request.name))


def notes_of(entry: Entry) -> Notes | None:
    """Notes that cannot be read may have been a shared game's, so they leave the screen covered."""
    try:
        return msgspec.convert(entry.table, Notes | None)
    except msgspec.ValidationError:
        return Notes(is_covered=True)


def saved_line(source: Entry, state: State, home: str) -> bytes:
    """Only what has changed is written anew. All else in the source's line stays, understood or not."""
    record, line, notes = state.record, source.line, state.noting(home=home if state.notes.links else "").notes
    if changed := [key for key in _SELDOM_CHANGED if getattr(source.record, key) != getattr(record, key)]:
        kept = msgspec.json.decode(amended(line, without=changed), type=dict[str, msgspec.Raw])
        line = msgspec.json.encode(kept | {key: getattr(record, key) for key in changed})
    return amended(line, record, table=None if notes == Notes() and source.table is None else notes)


def line_of_a_copy(entry: Entry) -> bytes:
    """For a file of its own. It has no links, and is no longer a match's game, so an engine's forfeit is forgiven."""
    record, notes = entry.record, notes_of(entry)
    if record.forfeit and record.forfeit.reason != RESIGNED:
        record = msgspec.structs.replace(record, forfeit=None, result=None)
    if notes and notes.links:
        notes = msgspec.structs.replace(notes, links={}, plea=None, is_covered=True)
    return amended(entry.line, record, without=_OF_A_MATCH, table=notes)


def in_table_file(content: bytes) -> Notes | None:
    """The name and the links that release 0.2 kept in a file beside the game's. None if it holds anything else."""
    try:
        return msgspec.json.decode(content.decode("utf-8-sig"), type=Notes)
    except ValueError:
        return None


def with_table_file(entry: Entry, notes: Notes | None, home: str) -> Entry:
    if entry.table is not None:
        return entry
    notes = notes or Notes(is_covered=True)
    record = entry.record
    lent = {seat: "" for seat in notes.links if seat in record.engines and seat not in record.resigned}
    return Entry(record, amended(entry.line, table=msgspec.structs.replace(notes, lent=lent, home=home)))


def fitted(state: State, home: str) -> State:
    """Without any note that its game contradicts, as when an editor or an older release has changed the file."""
    notes, game, record = state.notes, state.game, state.record
    roles = (*game.seats, ONLOOKER, *(f"{ASIDE}{place}" for place in range(len(notes.evening.aside))))
    links = {role: key for role, key in notes.links.items() if key and role in roles}
    links = links if notes.home == home else {}
    stood_in_for = set(state.computers) - record.resigned.keys()
    return state.noting(
        links=links,
        home="",
        is_covered=notes.is_covered or links != notes.links,
        holder=notes.holder if notes.holder == game.turn and notes.holder in state.people else "",
        lent={seat: name for seat, name in notes.lent.items() if seat in stood_in_for},
        timed_out={seat: at for seat, at in notes.timed_out.items() if seat in stood_in_for and seat in notes.lent},
        away_since={seat: since for seat, since in notes.away_since.items() if 0 <= since <= game.event_count},
        copied=min(max(notes.copied, 0), game.event_count),
        last_backs={role: last for role, last in notes.last_backs.items() if 0 <= last[1] <= game.event_count},
        unchosen=[place for place in notes.unchosen if place < game.event_count],
    )
