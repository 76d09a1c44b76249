"""`--version`, and the `--help` of every command."""

import click
import pytest
from click.testing import CliRunner

from shipadventure import __version__
from shipadventure._cli import cli


def commands(command=cli, path=()):
    yield pytest.param(command, path, id=" ".join(path) or "shipadventure")
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), (*path, name))


def test_version():
    assert CliRunner().invoke(cli, ["--version"]).stdout == f"shipadventure, version {__version__}\n"


def test_the_list_of_commands_cuts_no_sentence_short():
    assert "..." not in CliRunner().invoke(cli, ["--help"]).stdout.partition("Commands:")[2]


@pytest.mark.parametrize(("command", "path"), list(commands()))
def test_help_explains_the_command_and_each_option(command, path):
    shown = CliRunner().invoke(cli, [*path, "--help"])
    assert shown.exit_code == 0
    assert command.help.split()[0] in shown.stdout
    assert [option.name for option in command.params if isinstance(option, click.Option) and not option.help] == []
