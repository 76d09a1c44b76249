"""The `shipadventure` command. A subcommand's folder is imported only when it runs."""

import pkgutil
from pathlib import Path
from typing import Any

import click

from shipadventure._version import __version__
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.command_line import refusal_for
from shipadventure.engine.input.text import escaped
from shipadventure.protocol.text import allow_any_output

SUBCOMMANDS = {
    "gui": "gui_adapter.server.command:gui",
    "play": "gui_adapter.terminal.command:play",
    "practice": "gui_adapter.terminal.practice_commands:practice",
    "progress": "gui_adapter.terminal.practice_commands:progress",
    "engine": "protocol.commands:engine",
    "serve": "protocol.web.command:serve",
    "connect": "protocol.commands:connect",
    "match": "arena.commands:match",
    "openings": "arena.commands:openings",
    "tune": "arena.tuning.command:tune",
    "replay": "records.command:replay",
    "analyse": "analysis.command:analyse",
    "rollout": "analysis.rollout_command:rollout",
    "bench": "bench.commands:bench",
    "train": "training.command:train",
    "check-engine": "protocol.commands:check_engine",
    "schema": "protocol.commands:schema",
    "components": "_cli:components",
    "languages": "language.check:languages",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = pkgutil.resolve_name(f"shipadventure.{SUBCOMMANDS[cmd_name]}")
        command.short_help = command.get_short_help_str(limit=200)  # else click cuts the sentence to fit one line
        return command

    def invoke(self, ctx: click.Context) -> Any:
        allow_any_output()
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on this one
        except (ShipAdventureError, OSError) as error:
            raise refusal_for(error) from error


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="shipadventure")
def cli() -> None:
    """Play Ship Adventure against the AI, run engine matches and profile the search."""


@click.command()
@click.option("--check", "path", type=click.Path(path_type=Path), metavar="FILE", help="Check this file instead.")
def components(path: Path | None) -> None:
    """Print the built-in components file, or check one of your own.

    Your file may be partial: it overrides only what it names. `play`, `gui` and `match` take it as --components.
    """
    from shipadventure.engine.components import builtin_text, load_components

    if path is None:
        click.echo(builtin_text(), nl=False)
    else:
        load_components(path)
        click.echo(f"{escaped(str(path))} is a valid components file.")
