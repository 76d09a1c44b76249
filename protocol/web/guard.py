"""Who gets in: the checks of `Host`, `Origin` and key."""

import ipaddress
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def is_key(offered: str, key: str) -> bool:
    """Takes as long wherever the two differ. Nothing matches an empty key."""
    return bool(key) and secrets.compare_digest(offered.encode(errors="backslashreplace"), key.encode())


def bearer(headers: Headers) -> str:
    """The key that a request offers. A cookie would also go to whoever listens on another port of this machine."""
    return headers.get("authorization", "").removeprefix("Bearer ")


def refusal(cause: str) -> ASGIApp:
    """Answers a request or a WebSocket's handshake."""
    return PlainTextResponse(f"{cause}\n", 403)


@dataclass
class Guard:
    """Keeps other web sites away. A foreign Host is how DNS rebinding arrives; a foreign Origin is another's page."""

    app: ASGIApp
    _: KW_ONLY
    hosts: Collection[str] = ()
    """Each `name:port` by which the server may be called. With none, any will do, as behind a proxy."""
    origins: Collection[str] = ()
    """The sites that are admitted besides the server's own page."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Added to every answer, over the usual ones."""
    foreign_page: str = "this server answers only its own page"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({**_HEADERS, **self.headers})
            await send(message)

        cause = scope["type"] != "lifespan" and self._objection(Headers(scope=scope))
        await (refusal(cause) if cause else self.app)(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if self.hosts and host not in self.hosts and f"{host}:80" not in self.hosts:
            return f"this server answers only as {' or '.join(sorted(self.hosts))}"
        for origin in map(str.lower, headers.getlist("origin")):
            is_own = origin == f"http://{host}" and (self.hosts or _cannot_be_rebound(origin))
            if not is_own and origin not in self.origins:
                return self.foreign_page
        return None


def _cannot_be_rebound(origin: str) -> bool:
    """A stranger can point any name of theirs at this machine, but not a number."""
    with suppress(ValueError):
        name = urlsplit(origin).hostname or ""
        return bool(name == "localhost" or ipaddress.ip_address(name))
    return False
