"""Links for a friend: to a deal, or to a finished game, which the link itself holds."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from typing import Annotated
from urllib.parse import urlencode

import msgspec

from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.backend.calls import Caller, Fields
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.table.requests import Request, shaped
from shipadventure.language.facts import message
from shipadventure.records.format import EngineInfo, Record, decode_record, encode_record, replay

LONGEST_LINK = 60_000
LONGEST_UNPACKED = 512 << 10


class Packed(Request, frozen=True, kw_only=True):
    packed: Annotated[str, msgspec.Meta(min_length=1)]


def links_to(who: Caller, fields: Fields) -> dict[str, str | None]:
    """What follows the site's address in each link that this game has."""
    record = who.lobby.library.entry(who.key).record
    return {"deal": _deal_link(record), "game": _game_link(record) if record.result else None}


def open_link(who: Caller, fields: Fields) -> str:
    """The key under which the game can be reviewed."""
    packed, unpacker = shaped(fields, Packed).packed, zlib.decompressobj()
    if len(packed) > LONGEST_LINK:
        raise RequestError(message("site-link-too-long"))
    try:
        line = unpacker.decompress(b64decode(f"{packed}==", b"-_"), LONGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise RequestError(message("site-link-damaged")) from None
    if not unpacker.eof or len(line) > LONGEST_UNPACKED:
        raise RequestError(message("site-link-too-long" if len(line) > LONGEST_UNPACKED else "site-link-damaged"))
    if (record := decode_record(line)).result is None:
        raise RequestError(message("site-link-unfinished"))
    replay(record)
    return str(who.lobby.library.upload(encode_record(record), who.voice)[0]["key"])


def _deal_link(record: Record) -> str | None:
    """With other tiles, the same number deals another board."""
    if record.deal is None or record.components is not None:
        return None
    setup = parse_setup(record.setup)
    fields = {"deal": record.deal, "play": setup.game, "seats": setup.seats, "boxes": setup.box_count}
    return f"?{urlencode(fields | {'limit': setup.limit or ''})}"


def _game_link(record: Record) -> str | None:
    """Without what a match adds, which is long, and may name the files of somebody's machine."""
    engines = {
        seat: EngineInfo(name=engine.name, cmd=engine.cmd and engine.name, options=_skill_of(engine))
        for seat, engine in record.engines.items()
    }
    forfeit = record.forfeit and msgspec.structs.replace(record.forfeit, detail="", last_lines=[])
    line = encode_record(
        msgspec.structs.replace(record, engines=engines, forfeit=forfeit, times={}, luck={}, match=None, thoughts=[])
    )
    packed = urlsafe_b64encode(zlib.compress(line, 9)).decode().rstrip("=")
    return f"#game={packed}" if len(packed) <= LONGEST_LINK and len(line) <= LONGEST_UNPACKED else None


def _skill_of(engine: EngineInfo) -> dict[str, str]:
    return {name: value for name, value in engine.options.items() if name in ("Skill", "Character")}
