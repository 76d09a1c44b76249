"""What `serve` and the browser board share: listeners, the guard, and peers that vanish."""

import asyncio
import logging
import queue
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest
from starlette.responses import PlainTextResponse
from starlette.routing import Router, WebSocketRoute
from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from shipadventure import ShipAdventureError
from shipadventure.protocol.web import hosting
from shipadventure.protocol.web.guard import Guard, is_key
from shipadventure.protocol.web.peer import Peer, PeerGoneError


@pytest.mark.parametrize(
    ("bound", "place"),
    [("0.0.0.0", "127.0.0.1:80"), ("::", "[::1]:80"), ("::1", "[::1]:80"), ("192.168.1.9", "192.168.1.9:80")],
)
def test_a_printed_place_is_one_to_connect_to(bound, place):
    assert hosting.place_of(SimpleNamespace(getsockname=lambda: (bound, 80))) == place


def test_loopback_is_the_default_and_a_busy_port_is_named():
    with hosting.listening(0) as [listener]:
        host, port = listener.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(ShipAdventureError, match=f"port {port}; choose another"), hosting.listening(port):
            pass


@pytest.mark.parametrize(
    ("hosts", "host", "origin", "status"),
    [
        (["board:1"], "board:1", "http://board:1", 200),
        (["board:80"], "board", None, 200),
        (["board:1"], "rebound:1", None, 403),
        (["board:1"], "board:1", "http://board:2", 403),
        ([], "proxied.example", None, 200),
        ([], "[::1]:1", "http://[::1]:1", 200),
        ([], "rebound:1", "http://rebound:1", 403),
    ],
)
def test_the_guard_admits_only_the_servers_own_names_and_page(hosts, host, origin, status):
    client = httpx.AsyncClient(transport=httpx.ASGITransport(Guard(PlainTextResponse("in"), hosts=hosts)))
    answer = asyncio.run(client.get(f"http://{host}/", headers={"origin": origin} if origin else {}))
    assert (answer.status_code, answer.headers["x-content-type-options"]) == (status, "nosniff")


def test_only_the_key_is_the_key():
    assert [is_key(offered, "k") for offered in ("k", "", "kk", "é", "\ud800")] == [True, False, False, False, False]
    assert not is_key("", "")


@contextmanager
def hosted(attend):
    """Gives the listener's address, and a queue that hears of each peer that is gone."""
    gone = queue.Queue()

    async def endpoint(websocket):
        peer = Peer(websocket)
        try:
            await peer.accept()
            await attend(peer)
        except PeerGoneError:
            await peer.close()
            gone.put(peer)

    server = hosting.server_for(Router([WebSocketRoute("/", endpoint)]), 1024)
    logging.getLogger("uvicorn").propagate = True  # to caplog
    with hosting.listening(0) as listeners:
        thread = threading.Thread(target=server.run, args=(listeners,))
        thread.start()
        try:
            yield listeners[0].getsockname(), gone
        finally:
            server.should_exit = True
            thread.join()


async def talk(peer):
    while True:
        await peer.send("x" * 2**16)
        await asyncio.sleep(0)


async def chat_slowly(peer):
    while True:
        await peer.send("x")
        await asyncio.sleep(0.01)


async def listen_behind_a_full_buffer(peer):
    await peer.send("x" * 2**24)
    await peer.receive()


@pytest.mark.parametrize("attend", [Peer.receive, talk, chat_slowly, listen_behind_a_full_buffer])
def test_a_peer_that_goes_silent_is_gone_without_a_traceback(attend, monkeypatch, caplog):
    monkeypatch.setattr(hosting, "PING_SECONDS", 0.1)
    monkeypatch.setattr(hosting, "PONG_SECONDS", 0.2)
    with hosted(attend) as (place, gone), socket.create_connection(place) as silent:
        silent.sendall(ClientProtocol(parse_uri("ws://{}:{}/".format(*place))).connect().serialize())
        assert gone.get(timeout=60).address == "127.0.0.1"
    assert caplog.records == []


def test_text_that_is_not_utf8_ends_the_connection_without_a_traceback(caplog):
    with hosted(Peer.receive) as (place, gone), connect("ws://{}:{}/".format(*place), proxy=None) as client:
        client.send(b"\xff", text=True)
        assert gone.get(timeout=60)
    assert [record for record in caplog.records if record.name.startswith("uvicorn")] == []
