"""The subcommands `engine`, `connect`, `check-engine` and `schema`."""

import json
import sys
import threading
from contextlib import suppress
from dataclasses import asdict

import click

from shipadventure.engine.input.text import printable
from shipadventure.protocol.web.address import is_address
from shipadventure.search.tuning import TUNINGS


@click.command()
@click.option(
    "--tuning",
    "model",
    type=click.Choice(list(TUNINGS)),
    help="Offer the search's constants as options, set as they are for this network.",
)
def engine(model: str | None) -> None:
    """Speak the text protocol on standard input and output.

    Once it runs, `help` lists its commands.
    """
    from shipadventure.protocol.server.constants import constant_options
    from shipadventure.protocol.server.search_player import serve

    serve(constant_options(model) if model else ())


@click.command()
@click.argument("address")
def connect(address: str) -> None:
    """Speak to a served engine on standard input and output, as if it ran here.

    ADDRESS is what `serve` printed, in quotes. SHIPADVENTURE_KEY may give the key in its place.
    """
    from shipadventure.protocol.client.served_engine import ServedEngine
    from shipadventure.protocol.server.stdio import say

    def send_input() -> None:
        # Not sys.stdin, whose lock a thread that is still reading would hold as Python exits.
        with suppress(OSError), open(0, "rb", closefd=False) as lines:
            for line in lines:
                served.write(line)
        served.close_input()

    if not is_address(address):
        raise click.UsageError("ADDRESS starts with ws:// or wss://")
    try:
        served = ServedEngine(address)
    except ConnectionError as error:
        raise click.ClickException(printable(str(error), 400)) from error
    threading.Thread(target=send_input, daemon=True).start()
    for line in served.output():
        say(line.decode().removesuffix("\n"))
    if cause := b"".join(served.complaints()):
        raise click.ClickException(printable(cause.decode(), 400))


@click.command("check-engine")
@click.argument("command", nargs=-1, required=True)
@click.option(
    "--setup", default="game=treasure seats=rb", metavar="LINE", help="The set-up line of the game to try it on."
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=10.0,
    metavar="SECONDS",
    help="The time allowed for each answer.",
)
@click.option("--strict", is_flag=True, help="Count failed optional checks too.")
@click.option("--json", "as_json", is_flag=True, help="Print the results for scripts.")
def check_engine(command: tuple[str, ...], setup: str, timeout: float, strict: bool, as_json: bool) -> None:
    """Try an engine against the protocol, and list what passes and what fails.

    \b
    COMMAND starts the engine. Put it in quotes if it has flags of its own:
    shipadventure check-engine "python my_bot.py --fast"

    The exit code is 1 if a required check fails. Those are what `match` and `gui` rely on.
    """
    from shipadventure.protocol.checker.runner import run_checks, summary

    outcomes = []
    for outcome in run_checks(command[0] if len(command) == 1 else command, setup, timeout):
        outcomes.append(outcome)
        if not as_json:
            colour = "green" if outcome.passed else "red" if outcome.required else "yellow"
            verdict = click.style("pass" if outcome.passed else "FAIL", fg=colour)
            click.echo(
                f"{verdict}  {'required' if outcome.required else 'optional'}  {outcome.name:<14}{outcome.claim}"
            )
            details = [outcome.problem, *outcome.last_lines] if outcome.required else [outcome.problem]
            for line in filter(None, details):
                click.echo(f"{'':<16}{line}")
    passed = all(outcome.passed for outcome in outcomes if outcome.required or strict)
    if as_json:
        click.echo(json.dumps({"version": 1, "passed": passed, "checks": [asdict(outcome) for outcome in outcomes]}))
    else:
        click.echo(f"\n{summary(outcomes)}")
    sys.exit(0 if passed else 1)


@click.command()
def schema() -> None:
    """Print the JSON Schema of the protocol's JSON answers."""
    from shipadventure.protocol.schema import schema

    click.echo(json.dumps(schema(), indent=2))
