"""The subcommand `serve`."""

import os
import re
import secrets
from pathlib import Path

import click

from shipadventure.protocol.web.address import KEY_VARIABLE, MAX_MESSAGE_BYTES

_KEY = re.compile(r"[A-Za-z0-9_-]{16,200}")
_ORIGIN = re.compile(r"null|[a-z][a-z0-9+.-]*://[^/\s]+")
_MAX_PAGE_BYTES = 16 * 2**20


@click.command()
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Where to listen.")
@click.option("--port", type=click.IntRange(0, 65535), default=8643, metavar="N", help="0 takes a free one.")
@click.option(
    "--origin", "origins", multiple=True, help="Admit the pages of this site too, such as http://localhost:5173."
)
@click.option("--page", type=click.Path(dir_okay=False, path_type=Path), help="Also serve this one HTML file.")
@click.option(
    "--components", type=click.Path(dir_okay=False, path_type=Path), help="A components file for every connection."
)
@click.option("--connections", type=click.IntRange(1, 1024), default=32, metavar="N", help="The most at once.")
@click.option("--hash", "hash_mb", type=click.IntRange(1, 32768), default=64, metavar="MIB", help="The most for Hash.")
@click.option("--threads", type=click.IntRange(1, 64), default=1, metavar="N", help="The most for Threads.")
@click.option(
    "--search-time", type=click.IntRange(1, 86400), default=60, metavar="SECONDS", help="The most for one command."
)
@click.option(
    "--idle", type=click.IntRange(1, 86400), default=600, metavar="SECONDS", help="Close a connection silent so long."
)
def serve(
    host: str,
    port: int,
    origins: tuple[str, ...],
    page: Path | None,
    components: Path | None,
    connections: int,
    hash_mb: int,
    threads: int,
    search_time: int,
    idle: int,
) -> None:
    """Speak the text protocol over a WebSocket, with an engine for each connection.

    A client needs the key, which is printed in the address. It is new each time, unless SHIPADVENTURE_KEY gives it.
    """
    import ipaddress

    from shipadventure.engine.components import components_text, load_components
    from shipadventure.engine.errors import ShipAdventureError
    from shipadventure.engine.input.files import read_text
    from shipadventure.protocol.server.allowance import Allowance
    from shipadventure.protocol.web import hosting
    from shipadventure.protocol.web.server import Door

    key = os.environ.get(KEY_VARIABLE) or secrets.token_hex(24)
    if not _KEY.fullmatch(key):
        raise click.UsageError(f"{KEY_VARIABLE} must be 16 to 200 letters, digits, '-' or '_'")
    admitted = {origin.lower().rstrip("/") for origin in origins}
    if not all(map(_ORIGIN.fullmatch, admitted)):
        raise click.UsageError("--origin takes a scheme and a host, such as https://example.org, or null for a file")
    door = Door(
        key=key,
        origins=admitted,
        page=read_text(page, _MAX_PAGE_BYTES, ShipAdventureError) if page else None,
        connections=connections,
        idle_seconds=idle,
        allowance=Allowance(
            hash_mb, threads, search_time, components_text(load_components(components)) if components else None
        ),
    )
    with hosting.listening(port, host) as [listener]:
        place, bound = hosting.place_of(listener), ipaddress.ip_address(listener.getsockname()[0])
        click.echo(f"The engine is at ws://{place}/?key={key}")
        if page:
            click.echo(f"The page is at http://{place}/#key={key}")
        click.echo(f'In a shell, quote the address: shipadventure connect "ws://{place}/?key={key}"')
        if not bound.is_loopback:
            way = " by this machine's address on their network" if bound.is_unspecified else ""
            click.echo(f"Other machines can connect{way}. Nothing is encrypted, so an eavesdropper sees the key.")
        click.echo("Press Ctrl+C to stop.")
        hosting.run(door.app(), [listener], MAX_MESSAGE_BYTES)
