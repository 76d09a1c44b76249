"""`shipadventure components`."""

from pathlib import Path

import click

from shipadventure.engine.components import builtin_text, load_components
from shipadventure.engine.input.text import escaped


@click.command()
@click.option("--check", "path", type=click.Path(path_type=Path), metavar="FILE", help="Check this file instead.")
def components(path: Path | None) -> None:
    """Print the built-in components file, or check one of your own.

    Your file may be partial: it overrides only what it names. `play`, `gui` and `match` take it as --components.
    """
    if path is None:
        click.echo(builtin_text(), nl=False)
    else:
        load_components(path)
        click.echo(f"{escaped(str(path))} is a valid components file.")
