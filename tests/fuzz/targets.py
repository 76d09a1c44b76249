"""One function for each parser. It takes any bytes, and may fail only by the error that the parser documents."""

import tempfile
import zlib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from fuzz.exercise import exercise

from shipadventure.engine.components import components_text, parse_components
from shipadventure.engine.errors import ComponentsError, EventError, SetupError, StateError
from shipadventure.narration.game import Game
from shipadventure.protocol.server import perft, search_player, session, stdio
from shipadventure.protocol.server.allowance import Allowance
from shipadventure.records.format import RecordError, parse_entries, replay, sound
from shipadventure.search.limit import Limit
from shipadventure.search.network.weights import WeightsError, decode_weights

EVENT_SETUPS = ["seats=rbyg deal=6", "seats=g deal=1 dice=5", "game=conquest seats=rby deal=4", "game=conquest dice=2"]
WEIGHTS_MAGIC = b"SHIPNET\n"


def _text(data):
    return data.decode(errors="surrogateescape")


def setups(data):
    try:
        game = Game(_text(data))
    except SetupError:
        return
    exercise(game, zlib.crc32(data))


def events(data):
    """The first byte picks the game. A refused event must change nothing, and the rest of the list goes on."""
    game = Game(EVENT_SETUPS[sum(data[:1]) % len(EVENT_SETUPS)])
    refusals = 0
    for event in _text(data[1:]).split(" "):
        before = game.event_count, game.turn
        try:
            game.play_all([event])
        except EventError:
            assert (game.event_count, game.turn) == before
            if (refusals := refusals + 1) == 8:
                break
    exercise(game, zlib.crc32(data), events=4)


def states(data):
    try:
        game = Game.from_state(_text(data))
    except StateError:
        return
    exercise(game, zlib.crc32(data))


def components(data):
    try:
        parsed = parse_components(_text(data))
    except ComponentsError:
        return
    assert parse_components(components_text(parsed)) == parsed
    for setup in ("seats=rbg dice=1", "game=conquest dice=1"):
        exercise(Game(setup, components=parsed), zlib.crc32(data), events=20)


def records(data):
    try:
        games = [replay(sound(entry).record, resume=True) for entry in parse_entries(data)]
    except RecordError:
        return
    for game in games:
        exercise(game, zlib.crc32(data), events=4)


def weights(data):
    """The bytes are a file's body, and get the right checksum so that they reach what lies behind it."""
    content = WEIGHTS_MAGIC + zlib.crc32(data).to_bytes(4, "big") + data
    try:
        decode_weights(content)
    except WeightsError:
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzzed.weights")
        path.write_bytes(content)
        for setup in ("seats=rbg dice=1", "game=conquest dice=1"):
            exercise(Game(setup), zlib.crc32(data), events=1, eval_file=path)


class _ModestPlayer(search_player.SearchPlayer):
    """It spends little time or memory whatever it is asked, and opens no file."""

    def set_option(self, name, value):
        if name != "EvalFile":
            super().set_option(name, {"Hash": "1", "Threads": "2"}.get(name, value))

    def decide(self, game, limit, stop, *, whole_turn):
        modest = Limit(nodes=min(limit.nodes or 24, 24), searchmoves=limit.searchmoves)
        return super().decide(game, modest, stop, whole_turn=whole_turn)

    def bench(self):
        return []


def commands(data):
    """A whole session. It must end, and answer every fault with one of the protocol's own errors."""
    unread, written = [b"", data], bytearray()
    pipes = SimpleNamespace(read=lambda *_: unread.pop(), write=lambda _, line: written.extend(line) or len(line))
    with (
        patch.object(stdio, "os", pipes),
        patch.object(perft, "MAX_SEQUENCES", 10**4),
        patch.object(search_player, "build_hash", str),
        patch("shipadventure.engine.components.load_components", parse_components),
        patch.object(session, "threading", SimpleNamespace(Thread=_Inline)),
    ):
        session.Session(_ModestPlayer(), Allowance(1, 2, 0.2)).run()
    assert b": the command failed with " not in written or b"the command failed" in data


class _Inline:
    """Reads all commands before the first one runs, so that an input always does the same."""

    def __init__(self, target, daemon):
        self.start = target


TARGETS = {target.__name__: target for target in (commands, setups, events, states, components, records, weights)}
