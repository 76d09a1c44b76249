"""The `gui` command."""

from pathlib import Path

import click

from shipadventure.engine.errors import needs_extra
from shipadventure.engine.input.command_line import (
    WordedCommand,
    WordedUsageError,
    language_option,
    was_language_given,
    worded_option,
)
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.options import components_option, movetime_option
from shipadventure.gui_adapter.saves import games_folder
from shipadventure.language.facts import message
from shipadventure.language.voice import Voice


@click.command(cls=WordedCommand, about="command-about-gui")
@worded_option(
    "--port", type=click.IntRange(0, 65535), default=8642, metavar="command-value-number", help="command-flag-port"
)
@worded_option("--share", is_flag=True, help="command-flag-share")
@worded_option("--host", metavar="command-value-address", help="command-flag-host")
@worded_option("--no-browser", is_flag=True, help="command-flag-no-browser")
@worded_option("--engine", metavar="command-value-command", help="command-flag-engine")
@language_option
@components_option
@movetime_option
@worded_option(
    "--games",
    type=click.Path(file_okay=False, path_type=Path),
    default=games_folder,
    metavar="command-value-folder",
    help="command-flag-games",
)
def gui(
    port: int,
    share: bool,
    host: str | None,
    no_browser: bool,
    engine: str | None,
    language: str,
    components: Path | None,
    movetime: int,
    games: Path,
) -> None:
    """Play, watch and review games on a board in your browser."""
    voice = Voice(language)
    if host is not None and not share:
        raise WordedUsageError(message("server-host-needs-share"))
    with needs_extra("gui", "The browser board"):
        from shipadventure.gui_adapter.server.app import create_app
    import threading
    import webbrowser
    from contextlib import closing
    from functools import partial

    from shipadventure.engine.components import builtin_components, load_components
    from shipadventure.gui_adapter.backend.errors import worded
    from shipadventure.gui_adapter.server.access import Keys, key_file, lasting_key
    from shipadventure.gui_adapter.server.library import FolderLibrary
    from shipadventure.gui_adapter.server.limits import REQUEST_BYTES
    from shipadventure.gui_adapter.server.lobby import ServerLobby
    from shipadventure.gui_adapter.server.sharing import sharing_at
    from shipadventure.gui_adapter.thinkers.engines import EngineThinker
    from shipadventure.gui_adapter.thinkers.process import try_engine
    from shipadventure.protocol.web.hosting import LOOPBACK, listening, run
    from shipadventure.search.limit import Limit

    sharing = sharing_at(host) if share else None
    parts = load_components(components) if components else builtin_components()
    if engine is not None:
        try_engine(engine, lambda notice: click.echo(worded(notice, voice)))
    keys = Keys(lasting_key(key_file()))
    new_thinker = partial(EngineThinker, Limit(movetime=movetime), guest=engine)
    with (
        listening(port, LOOPBACK, sharing.address if sharing else LOOPBACK) as listeners,
        closing(ServerLobby(FolderLibrary(games), parts, new_thinker, engine, shares=share)) as lobby,
    ):
        port = listeners[0].getsockname()[1]
        asked = f"language={language}&" if was_language_given() else ""  # else the page keeps its own choice
        address = f"http://{LOOPBACK}:{port}/?{asked}key="
        click.echo(voice("server-board-at", address=f"{address}{keys.key}"))
        if sharing:
            click.echo(voice("server-phones-join-at", address=f"{sharing.address}:{port}"))
        if sharing and sharing.others:
            click.echo(voice("server-other-addresses", addresses=sharing.others))
        click.echo(voice("server-saved-in", folder=escaped(str(games))))
        click.echo(voice("server-how-to-stop"))
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(f"{address}{keys.ticket}",), daemon=True).start()
        run(create_app(lobby, port, keys, sharing), listeners, REQUEST_BYTES)
