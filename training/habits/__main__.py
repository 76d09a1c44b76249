"""A habit as an engine: python -m shipadventure.training.habits camper"""

from functools import partial

import click

from shipadventure.protocol.server.bot import run_bot
from shipadventure.training.habits.player import HABITS, play_habit


@click.command()
@click.argument("name", type=click.Choice(sorted({name for names in HABITS.values() for name in names})))
def habit(name: str) -> None:
    """Play the protocol with this habit."""
    run_bot(partial(play_habit, name), name=name)


if __name__ == "__main__":
    habit()
