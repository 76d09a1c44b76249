"""The flags that `play` and `gui` share."""

from pathlib import Path

import click

from shipadventure.engine.input.command_line import worded_option

movetime_option = worded_option(
    "--movetime",
    type=click.IntRange(1, 600_000),
    default=500,
    metavar="command-value-milliseconds",
    help="command-flag-movetime",
)
components_option = worded_option(
    "--components",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="command-value-file",
    help="command-flag-components",
)
patient_option = worded_option("--patient", is_flag=True, help="command-flag-patient")
