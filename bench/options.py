"""What several `bench` commands take."""

from collections.abc import Sequence

import click
from click.core import ParameterSource

COUNT = click.IntRange(1, 10**9)
setup_option = click.option("--setup", default="game=treasure seats=rb", metavar="LINE", help="The set-up line.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
engine_option = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="Set an option of the engine."
)


def parse_options(options: Sequence[str]) -> dict[str, str]:
    if not all("=" in option for option in options):
        raise click.BadParameter("write it as NAME=VALUE", param_hint="--option")
    return dict(option.split("=", 1) for option in options)


def refuse_options(names: list[str], why: str) -> None:
    context = click.get_current_context()
    for parameter in context.command.params:
        if parameter.name in names and context.get_parameter_source(parameter.name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"{parameter.opts[0]} {why}")
