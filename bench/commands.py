"""The `bench` command group. Each subcommand imports what is heavy only when it runs."""

import click


@click.group(invoke_without_command=True)
@click.pass_context
def bench(context: click.Context) -> None:
    """Measure speed and strength. With no command, search the fixed benchmark."""
    if context.invoked_subcommand is None:
        from shipadventure.search.benchmark import run_benchmark

        for line in run_benchmark():
            click.echo(line)
