"""The `gui` command."""

from pathlib import Path

import click

from shipadventure.engine.errors import needs_extra
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.options import components_option, movetime_option
from shipadventure.gui_adapter.saves import games_folder


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8642, metavar="N", help="0 takes a free one.")
@click.option("--share", is_flag=True, help="Also listen on the local network, so that phones can join.")
@click.option(
    "--host", metavar="ADDRESS", show_default="its private IPv4 address", help="This machine's address for --share."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--engine", metavar="CMD", help="Offer this engine as an opponent, beside the built-in AI.")
@components_option
@movetime_option
@click.option(
    "--games",
    type=click.Path(file_okay=False, path_type=Path),
    default=games_folder,
    metavar="FOLDER",
    show_default="in your user data folder",
    help="The folder where games are saved.",
)
def gui(
    port: int,
    share: bool,
    host: str | None,
    no_browser: bool,
    engine: str | None,
    components: Path | None,
    movetime: int,
    games: Path,
) -> None:
    """Play, watch and review games on a board in your browser."""
    if host is not None and not share:
        raise click.UsageError("--host needs --share, without which the board listens only on 127.0.0.1")
    with needs_extra("gui", "The browser board"):
        from shipadventure.gui_adapter.server.app import create_app
    import threading
    import webbrowser
    from contextlib import closing
    from functools import partial

    from shipadventure.engine.components import builtin_components, load_components
    from shipadventure.gui_adapter.server.access import Keys, key_file, lasting_key
    from shipadventure.gui_adapter.server.library import Library
    from shipadventure.gui_adapter.server.limits import REQUEST_BYTES
    from shipadventure.gui_adapter.server.lobby import Lobby
    from shipadventure.gui_adapter.server.sharing import sharing_at
    from shipadventure.gui_adapter.thinkers.engines import EngineThinker
    from shipadventure.gui_adapter.thinkers.process import try_engine
    from shipadventure.language.voice import ENGLISH
    from shipadventure.protocol.web.hosting import LOOPBACK, listening, run
    from shipadventure.search.limit import Limit

    sharing = sharing_at(host) if share else None
    parts = load_components(components) if components else builtin_components()
    if engine is not None:
        try_engine(engine, lambda notice: click.echo(ENGLISH.say(notice)))
    keys, new_thinker = Keys(lasting_key(key_file())), partial(EngineThinker, Limit(movetime=movetime), guest=engine)
    with (
        listening(port, LOOPBACK, sharing.address if sharing else LOOPBACK) as listeners,
        closing(Lobby(Library(games), parts, new_thinker, engine, shares=share)) as lobby,
    ):
        port = listeners[0].getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/?key="
        click.echo(f"The board is at {address}{keys.key}")
        if sharing:
            click.echo(f"Phones on this network join at {sharing.address}:{port}, by the codes that the board shows.")
        if sharing and sharing.others:
            click.echo(f"If they cannot, start again with --host and one of: {', '.join(sharing.others)}")
        click.echo(f"Games are saved in {escaped(str(games))}\nPress Ctrl+C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(f"{address}{keys.ticket}",), daemon=True).start()
        run(create_app(lobby, port, keys, sharing), listeners, REQUEST_BYTES)
