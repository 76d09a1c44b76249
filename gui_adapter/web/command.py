"""The `gui` command."""

from pathlib import Path

import click

from shipadventure.engine.errors import needs_extra
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.options import components_option, movetime_option
from shipadventure.gui_adapter.saves import games_folder


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, metavar="N", help="On 127.0.0.1; 0 takes a free one."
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
def gui(port: int, no_browser: bool, engine: str | None, components: Path | None, movetime: int, games: Path) -> None:
    """Play, watch and review games on a board in your browser."""
    with needs_extra("gui", "The browser board"):
        from shipadventure.gui_adapter.web import server
    import threading
    import webbrowser

    from shipadventure.engine.components import builtin_components, load_components
    from shipadventure.gui_adapter.opponent import try_engine
    from shipadventure.gui_adapter.web.keys import Keys, key_file, lasting_key
    from shipadventure.gui_adapter.web.library import Library
    from shipadventure.gui_adapter.web.session import Session
    from shipadventure.search.limit import Limit

    parts = load_components(components) if components else builtin_components()
    if engine is not None:
        try_engine(engine, click.echo)
    keys = Keys(lasting_key(key_file()))
    with server.listen(port) as listener:
        address = f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/?key="
        session = Session(Library(games), parts, Limit(movetime=movetime), engine)
        click.echo(f"The board is at {address}{keys.key}")
        click.echo(f"Games are saved in {escaped(str(games))}\nPress Ctrl+C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(f"{address}{keys.ticket}",), daemon=True).start()
        server.serve(session, listener, keys)
