"""The WebSocket on which a screen is sent its view, each time that the game changes."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.backend.calls import Caller
from shipadventure.gui_adapter.backend.devices import MOVED_ON, Device
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.forms import Hello, fields_in
from shipadventure.gui_adapter.backend.lobby import Lobby
from shipadventure.gui_adapter.backend.room import Room
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.access import Door
from shipadventure.gui_adapter.table.requests import shaped
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER
from shipadventure.language.languages import SOURCE_LANGUAGE, best_language
from shipadventure.protocol.web.peer import Peer, PeerGoneError

HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 10
"""A page cannot see pings, so it is sent an empty message, and knows by their absence that it is cut off."""
LEFT_ON_PURPOSE = 4000


class Live:
    def __init__(self, lobby: Lobby, door: Door) -> None:
        self._lobby = lobby
        self._door = door
        self._unnamed = 0

    async def follow(self, socket: WebSocket) -> None:
        peer, caller = Peer(socket), Caller(self._lobby, ONLOOKER, SOURCE_LANGUAGE)
        with suppress(PeerGoneError, TimeoutError):
            try:
                if self._unnamed < limits.UNNAMED_CONNECTIONS:
                    hello = await self._hello(peer)
                    caller = replace(caller, language=best_language([hello.language]))
                    known = await run_in_threadpool(self._door.identify, hello.offered, peer.address, caller.language)
                    caller = known.at(hello.key)
                    await self._accompany(peer, caller, hello)
            except (PeerGoneError, TimeoutError):
                raise
            except (ShipAdventureError, OSError) as error:
                await _send(peer, {"farewell": caller.refusal(error)})
        await peer.close()

    async def _hello(self, peer: Peer) -> Hello:
        self._unnamed += 1
        try:
            await peer.accept()
            return shaped(fields_in(await asyncio.wait_for(peer.receive(), HELLO_SECONDS)), Hello)
        finally:
            self._unnamed -= 1

    async def _accompany(self, peer: Peer, caller: Caller, hello: Hello) -> None:
        """A guest's screen goes with its link, from one game of an evening to the next."""
        parting = asyncio.create_task(_parting_code(peer))
        try:
            while True:
                room = await run_in_threadpool(caller.room)
                await run_in_threadpool(room.greet, caller.role, is_returning=hello.is_returning)
                if not await self._attend(peer, room, caller, parting):
                    break
                caller = await run_in_threadpool(self._door.still, caller)
        finally:
            parting.cancel()
        if caller.role == HOST and parting.done() and parting.result() == LEFT_ON_PURPOSE:
            await run_in_threadpool(self._lobby.leave, room)

    async def _attend(self, peer: Peer, room: Room, caller: Caller, parting: asyncio.Task[int | None]) -> bool:
        """Says whether the link has gone on to another game."""
        changed = asyncio.Event()
        device = Device(caller.role, partial(_wake, asyncio.get_running_loop(), changed), caller.language)
        room.devices.add(device)
        parting.add_done_callback(lambda _: changed.set())
        try:
            if room.is_closed:  # as this page arrived; it will connect again, and so open it again
                return False
            if await run_in_threadpool(self._door.still, caller) != caller:
                return True
            await run_in_threadpool(room.refresh)
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
                has_changed = changed.is_set()
                changed.clear()
                if parting.done():
                    return False
                await _send(peer, await run_in_threadpool(room.news_for, device, has_changed=has_changed))
        except RequestError:
            if device.farewell is MOVED_ON:
                return True
            raise
        finally:
            room.devices.remove(device)
            await run_in_threadpool(room.refresh)


async def _parting_code(peer: Peer) -> int | None:
    """A page says nothing more, so whatever comes is the end."""
    try:
        await peer.receive()
    except PeerGoneError as gone:
        return gone.code
    return None


def _wake(loop: asyncio.AbstractEventLoop, changed: asyncio.Event) -> None:
    with suppress(RuntimeError):  # the server is stopping, and its loop has closed
        loop.call_soon_threadsafe(changed.set)


async def _send(peer: Peer, message: object) -> None:
    await peer.send(msgspec.json.encode(message).decode())
