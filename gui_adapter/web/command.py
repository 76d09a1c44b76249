"""The `gui` command."""

from pathlib import Path

import click

from shipadventure.gui_adapter.options import components_option, movetime_option
from shipadventure.gui_adapter.saves import games_folder
from shipadventure.toolkit import escaped, needs_extra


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
        from shipadventure.gui_adapter.web import server
    import threading
    import webbrowser
    from contextlib import ExitStack

    from shipadventure import Limit, load_components
    from shipadventure.gui_adapter.opponent import try_engine
    from shipadventure.gui_adapter.web.addresses import LOOPBACK, shared_address
    from shipadventure.gui_adapter.web.keys import Keys, key_file, lasting_key
    from shipadventure.gui_adapter.web.library import Library
    from shipadventure.gui_adapter.web.lobby import Lobby
    from shipadventure.toolkit import builtin_components

    shared = shared_address(host) if share else None
    parts = load_components(components) if components else builtin_components()
    if engine is not None:
        try_engine(engine, click.echo)
    keys = Keys(lasting_key(key_file()))
    with ExitStack() as stack:
        listeners = server.listen(port, shared, stack)
        port = listeners[0].getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/?key="
        lobby = Lobby(Library(games), parts, Limit(movetime=movetime), engine, shares=share)
        click.echo(f"The board is at {address}{keys.key}")
        if shared:
            click.echo(f"Phones on this network join at {shared}:{port}, by the codes that the board shows.")
        click.echo(f"Games are saved in {escaped(str(games))}\nPress Ctrl+C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(f"{address}{keys.ticket}",), daemon=True).start()
        server.serve(lobby, listeners, keys, shared)
