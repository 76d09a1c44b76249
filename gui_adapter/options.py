"""The flags that `play` and `gui` share."""

from pathlib import Path

import click

from shipadventure.display.worded_command import WordedUsageError, worded_option
from shipadventure.engine.input.text import quoted
from shipadventure.language.facts import message
from shipadventure.language.languages import best_language, language_of_the_system, languages


def _known_language(context: click.Context, parameter: click.Parameter, tag: str) -> str:
    """A tag such as it_IT will do."""
    if not tag.lower().startswith(code := best_language([tag])):
        fault = message("command-wants-choice", flag="--language", choices=languages(), typed=quoted(tag))
        raise WordedUsageError(fault)
    return code


language_option = worded_option(
    "--language",
    default=language_of_the_system,
    callback=_known_language,
    metavar="command-value-code",
    help="command-flag-language",
)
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
