"""Serves a built site on this machine, as a plain web host would: no compression, and no special header.

The address holds a random folder. It is the key, and shows that the site works under any path.
"""

import secrets
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import click

from tools.site.cache import ROOT


@contextmanager
def serving(
    folder: Path, port: int = 0, key: str | None = None, *, copy: Callable[[Any, Any], object] = shutil.copyfileobj
) -> Iterator[str]:
    """Gives the site's address. `copy` sends a file's content, and may stand for a slow network."""
    prefix = f"/{key or secrets.token_urlsafe(16)}/"

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments: Any) -> None:
            with suppress(ConnectionError):  # a browser may leave in the middle of a file
                super().__init__(*arguments, directory=str(folder))

        def send_head(self) -> Any:
            if secrets.compare_digest(self.path[: len(prefix)].encode(), prefix.encode()):
                return super().send_head()
            return self.send_error(HTTPStatus.NOT_FOUND, "Open the whole address that was printed")

        def translate_path(self, path: str) -> str:
            return super().translate_path(path[len(prefix) - 1 :])

        def copyfile(self, source: Any, outputfile: Any) -> None:
            copy(source, outputfile)

        def log_message(self, *_: Any, **__: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()


def _lasting_key(file: Path) -> str:
    """A browser keeps games and the app by their address, so the next run must have the same one."""
    with suppress(FileExistsError):
        file.parent.mkdir(exist_ok=True)
        file.touch(0o600, exist_ok=False)
    if not file.read_text():
        file.write_text(secrets.token_urlsafe(16))
    return file.read_text().strip()


@click.command()
@click.argument(
    "folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=ROOT / "build" / "site"
)
@click.option("--port", type=click.IntRange(0, 65535), default=8770, show_default=True, help="0 takes any free one.")
def main(folder: Path, port: int) -> None:
    """Serve FOLDER, by default build/site, to this machine alone."""
    try:
        with serving(folder, port, _lasting_key(ROOT / "build" / "site-key")) as address, suppress(KeyboardInterrupt):
            click.echo(f"The site is at {address}\nCtrl-C ends it.")
            threading.Event().wait()
    except OSError as error:
        raise click.ClickException(f"cannot serve on port {port}: {error.strerror}. Try another --port.") from error


if __name__ == "__main__":
    main()
