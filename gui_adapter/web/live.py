"""The WebSocket on which a screen is sent its view, each time that the game changes."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from shipadventure import ShipAdventureError
from shipadventure.gui_adapter.web import limits
from shipadventure.gui_adapter.web.callers import Callers
from shipadventure.gui_adapter.web.devices import Device
from shipadventure.gui_adapter.web.errors import RequestError, refusal_for
from shipadventure.gui_adapter.web.labels import ONLOOKER
from shipadventure.gui_adapter.web.lobby import Lobby
from shipadventure.gui_adapter.web.requests import Hello, decoded
from shipadventure.gui_adapter.web.room import Room

HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 10
"""A page cannot see pings, so it is sent an empty message, and knows by their absence that it is cut off."""
LEFT_ON_PURPOSE = 4000


class Live:
    def __init__(self, lobby: Lobby, callers: Callers) -> None:
        self._lobby = lobby
        self._callers = callers
        self._unnamed = 0

    async def follow(self, socket: WebSocket) -> None:
        if self._unnamed >= limits.UNNAMED_CONNECTIONS:
            return await socket.close()
        role, address = ONLOOKER, socket.client.host if socket.client else ""
        with suppress(WebSocketDisconnect, TimeoutError):
            try:
                hello = await self._hello(socket)
                caller = self._callers.identify(hello.offered, address)
                role = caller.role
                room = await run_in_threadpool(self._lobby.room, caller.game_key(hello.key))
                self._callers.identify(hello.offered, address)  # the link may have been replaced meanwhile
                await self._attend(socket, room, role)
            except (ShipAdventureError, OSError) as error:
                await _send(socket, {"farewell": refusal_for(error, role)})
                await socket.close()
        return None

    async def _hello(self, socket: WebSocket) -> Hello:
        self._unnamed += 1
        try:
            await socket.accept()
            message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        finally:
            self._unnamed -= 1
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return decoded((message.get("text") or "").encode(), Hello)

    async def _attend(self, socket: WebSocket, room: Room, role: str) -> None:
        changed = asyncio.Event()
        device = Device(role, partial(_wake, asyncio.get_running_loop(), changed))
        room.devices.add(device)
        parting = asyncio.create_task(socket.receive())  # a page says nothing more, so whatever comes is the end
        parting.add_done_callback(lambda _: changed.set())
        try:
            if room.is_closed:  # as this page arrived; it will connect again, and so open it again
                return await socket.close()
            await run_in_threadpool(room.refresh)
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
                is_news = changed.is_set()
                changed.clear()
                view = await run_in_threadpool(room.view, role) if is_news and not parting.done() else None
                if parting.done():
                    break
                if device.farewell:
                    raise RequestError(device.farewell)
                notices = [device.notices.popleft() for _ in range(len(device.notices))]
                await _send(socket, {"view": view, "notices": notices})
        finally:
            parting.cancel()
            room.devices.remove(device)
            await run_in_threadpool(room.refresh)
        if parting.result().get("code") == LEFT_ON_PURPOSE:
            await run_in_threadpool(self._lobby.leave, room)
        return None


def _wake(loop: asyncio.AbstractEventLoop, changed: asyncio.Event) -> None:
    with suppress(RuntimeError):  # the server is stopping, and its loop has closed
        loop.call_soon_threadsafe(changed.set)


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(msgspec.json.encode(message).decode())
