"""Keeps other web sites away from the server, and foreign content out of the page."""

from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """A foreign Host is how DNS rebinding arrives; a foreign Origin is a form or script on another site.

    The key comes in a header. A cookie would also go to whoever listens on another port of this machine.
    """

    def __init__(self, app: ASGIApp, port: int, names: Iterable[str]) -> None:
        self._app = app
        self._hosts = {name if port == 80 else f"{name}:{port}" for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        answer = self._app
        if scope["type"] == "websocket" and (scope["path"] != "/live" or self._refusal(Headers(scope=scope))):
            answer = WebSocketClose()
        elif scope["type"] == "http" and (refusal := self._refusal(Headers(scope=scope))):
            answer = JSONResponse({"error": refusal}, 403)
        await answer(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return f"this server answers only as {' or '.join(sorted(self._hosts))}"
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "this server answers only its own page"
        return None
