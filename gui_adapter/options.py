"""The flags that `play` and `gui` share."""

from pathlib import Path

import click

from shipadventure.language.languages import language_of_the_system, languages


def _known_language(context: click.Context, parameter: click.Parameter, tag: str) -> str:
    if (code := tag.lower()) not in (known := languages()):
        raise click.BadParameter(f"{tag!r} is not one of {', '.join(known)}.")
    return code


language_option = click.option(
    "--language",
    default=language_of_the_system,
    callback=_known_language,
    is_eager=True,
    metavar="CODE",
    show_default="the system's",
    help="The language to speak, such as en or it.",
)
movetime_option = click.option(
    "--movetime",
    type=click.IntRange(1, 600_000),
    default=500,
    metavar="MS",
    help="Milliseconds for each turn of the AI, and for a hint.",
)
components_option = click.option(
    "--components",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A TOML file laid over the built-in components, for a new game.",
)
patient_option = click.option(
    "--patient", is_flag=True, help="Let the AI wait in port in Treasure Map, when that is its best chance."
)
