"""The WebSocket on which a screen is sent its view, each time that the game changes."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.access import Caller, Door
from shipadventure.gui_adapter.server.devices import Device
from shipadventure.gui_adapter.server.errors import RequestError, refusal_for
from shipadventure.gui_adapter.server.forms import Hello, fields_in
from shipadventure.gui_adapter.server.lobby import Lobby
from shipadventure.gui_adapter.server.room import Room
from shipadventure.gui_adapter.table.requests import shaped
from shipadventure.gui_adapter.table.state import HOST, ONLOOKER, TableError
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
        peer, role = Peer(socket), ONLOOKER
        with suppress(PeerGoneError, TimeoutError):
            try:
                if self._unnamed < limits.UNNAMED_CONNECTIONS:
                    hello = await self._hello(peer)
                    caller = (await run_in_threadpool(self._door.identify, hello.offered, peer.address)).at(hello.key)
                    role = caller.role
                    room = await run_in_threadpool(caller.room)
                    if role == HOST and not hello.is_returning:  # nobody knows who has opened this page
                        with suppress(RequestError):  # it has just been closed, which `_attend` allows for
                            await run_in_threadpool(room.request, HOST, "cover")
                    await self._attend(peer, room, caller)
            except (PeerGoneError, TimeoutError):
                raise
            except (ShipAdventureError, OSError) as error:
                await _send(peer, {"farewell": refusal_for(error, role)})
        await peer.close()

    async def _hello(self, peer: Peer) -> Hello:
        self._unnamed += 1
        try:
            await peer.accept()
            return shaped(fields_in(await asyncio.wait_for(peer.receive(), HELLO_SECONDS)), Hello)
        finally:
            self._unnamed -= 1

    async def _attend(self, peer: Peer, room: Room, caller: Caller) -> None:
        changed = asyncio.Event()
        device = Device(caller.role, partial(_wake, asyncio.get_running_loop(), changed))
        room.devices.add(device)
        parting = asyncio.create_task(_parting_code(peer))
        parting.add_done_callback(lambda _: changed.set())
        try:
            if room.is_closed:  # as this page arrived; it will connect again, and so open it again
                return
            self._door.still(caller)
            await run_in_threadpool(room.refresh)
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
                is_news, view = changed.is_set(), None
                changed.clear()
                with suppress(TableError):  # its link is gone, as the farewell will say
                    view = await run_in_threadpool(room.view, caller.role) if is_news and not parting.done() else None
                if parting.done():
                    break
                if device.farewell:
                    raise RequestError(device.farewell)
                notices = [device.notices.popleft() for _ in range(len(device.notices))]
                await _send(peer, {"view": view, "notices": notices})
        finally:
            parting.cancel()
            room.devices.remove(device)
            await run_in_threadpool(room.refresh)
        if parting.result() == LEFT_ON_PURPOSE:
            await run_in_threadpool(self._lobby.leave, room)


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
