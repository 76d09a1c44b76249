"""`shipadventure bench peers --match`: our search against OpenSpiel's, on our games."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from shipadventure.arena.options import together
from shipadventure.display.console import with_progress
from shipadventure.engine.setup_line import MAX_LIMIT, MAX_SEED
from shipadventure.search.limit import Limit

if TYPE_CHECKING:
    from shipadventure.bench.peers.bots import Contestant

PAIRINGS = ("treasure-ismcts", "treasure-mcts", "conquest-mcts")
EQUALITIES = ("time", "simulations")
NOTE = (
    "OpenSpiel's bots call into Python for the rules, which slows them: read this as proof that the two work "
    "together, not as a ranking of the algorithms. Its C++ MCTS sees the hidden backs of tokens."
)


def _even(context: click.Context, option: click.Parameter, games: int) -> int:
    if games % 2:
        raise click.BadParameter(f"{games} is odd, but each deal is played from both seats")
    return games


match_options = together(
    click.option("--games", type=click.IntRange(2), default=100, metavar="N", callback=_even,
                 help="Games in each match."),
    click.option("--movetime", type=click.IntRange(1), default=20, metavar="MS",
                 help="Milliseconds a decision, at equal time."),
    click.option("--nodes", type=click.IntRange(2, 10**9), default=100, metavar="N",
                 help="Simulations a decision, at equal simulations."),
    click.option("--limit", type=click.IntRange(1, MAX_LIMIT), default=100, metavar="N", help="The round limit."),
    click.option("--pairing", "pairings", type=click.Choice(PAIRINGS), multiple=True, default=PAIRINGS,
                 help="Which game and bot; may be repeated."),
    click.option("--equal", type=click.Choice(EQUALITIES), multiple=True, default=EQUALITIES,
                 help="What both sides get as much of; may be repeated."),
    click.option("--seed", type=click.IntRange(0, MAX_SEED), default=1, metavar="N",
                 help="Decides deals and dice."),
)  # fmt: skip
"""The arguments of `run_peer_match`, as flags."""


def play_match(
    pairing: str, title: str, limit: Limit, *, rounds: int, games: int, seed: int
) -> "tuple[Contestant, Contestant]":
    """Prints the result. Gives our side and theirs, which have counted their work."""
    from shipadventure.arena.sets import set_score
    from shipadventure.arena.statistics.strength import strength
    from shipadventure.bench.peers.bots import CppMcts, Ismcts, OurSearch

    game, bot = pairing.split("-")
    sides = OurSearch(limit, seed), (Ismcts if bot == "ismcts" else CppMcts)(limit, seed)
    numbers = with_progress(range(1, games // 2 + 1), title)
    result = strength(Counter(set_score(*sides, f"game={game} limit={rounds}", seed, number) for number in numbers))
    low, high = result.score_interval
    click.echo(f"{title}: we score {result.score:.1%} in {games} games (95% interval {low:.1%} to {high:.1%})")
    for name, side in zip(("ours", "OpenSpiel"), sides, strict=True):
        click.echo(
            f"  {name:<9} {side.simulations / side.seconds:>9,.0f} simulations/s; a decision took "
            f"{side.simulations / side.decisions:,.0f} simulations and {1000 * side.seconds / side.decisions:,.1f} ms"
        )
    return sides


def run_peer_match(
    *, games: int, movetime: int, nodes: int, limit: int, pairings: Sequence[str], equal: Sequence[str], seed: int
) -> None:
    """Plays each match on one core, and prints it as it ends."""
    limits = {"time": Limit(movetime=movetime), "simulations": Limit(nodes=nodes)}
    for equality in dict.fromkeys(equal):
        for pairing in dict.fromkeys(pairings):
            play_match(pairing, f"{pairing}, equal {equality}", limits[equality], rounds=limit, games=games, seed=seed)
    click.echo(NOTE)
