"""`shipadventure bench peers --match`: our search against OpenSpiel's, on our games."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import click

from shipadventure.display.console import with_progress
from shipadventure.engine.setup_line import MAX_LIMIT, MAX_SEED
from shipadventure.search.limit import Limit

Command = TypeVar("Command", bound=Callable[..., object])

PAIRINGS = ("treasure-ismcts", "treasure-mcts", "conquest-mcts")
EQUALITIES = ("time", "simulations")
NOTE = (
    "OpenSpiel's bots call into Python for the rules, which slows them: read this as proof that the two work "
    "together, not as a ranking of the algorithms. Its C++ MCTS sees the hidden backs of tokens."
)


class Side(NamedTuple):
    simulations_per_second: float
    simulations_per_decision: float
    milliseconds_per_decision: float


class Outcome(NamedTuple):
    pairing: str
    equal: str
    games: int
    score: float
    score_interval: tuple[float, float]
    ours: Side
    theirs: Side


def _even(context: click.Context, option: click.Parameter, games: int) -> int:
    if games % 2:
        raise click.BadParameter(f"{games} is odd, but each deal is played from both seats")
    return games


def match_options(command: Command) -> Command:
    """Adds the arguments of `run_peer_match` to a command, as flags."""
    options = [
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
    ]  # fmt: skip
    for option in reversed(options):
        command = option(command)
    return command


def play_match(pairing: str, equal: str, limit: Limit, *, rounds: int, games: int, seed: int) -> Outcome:
    from shipadventure.arena.sets import set_score
    from shipadventure.arena.statistics.strength import strength
    from shipadventure.bench.peers.bots import CppMcts, Ismcts, OurSearch

    game, bot = pairing.split("-")
    sides = OurSearch(limit, seed), (Ismcts if bot == "ismcts" else CppMcts)(limit, seed)
    numbers = with_progress(range(1, games // 2 + 1), f"{pairing}, equal {equal}")
    result = strength(Counter(set_score(*sides, f"game={game} limit={rounds}", seed, number) for number in numbers))
    ours, theirs = (
        Side(side.simulations / side.seconds, side.simulations / side.decisions, 1000 * side.seconds / side.decisions)
        for side in sides
    )
    return Outcome(pairing, equal, games, result.score, result.score_interval, ours, theirs)


def describe(outcome: Outcome) -> Iterator[str]:
    low, high = outcome.score_interval
    yield (
        f"{outcome.pairing}, equal {outcome.equal}: we score {outcome.score:.1%} in {outcome.games} games "
        f"(95% interval {low:.1%} to {high:.1%})"
    )
    for name, side in (("ours", outcome.ours), ("OpenSpiel", outcome.theirs)):
        yield (
            f"  {name:<9} {side.simulations_per_second:>9,.0f} simulations/s; a decision took "
            f"{side.simulations_per_decision:,.0f} simulations and {side.milliseconds_per_decision:,.1f} ms"
        )


def run_peer_match(
    *, games: int, movetime: int, nodes: int, limit: int, pairings: Sequence[str], equal: Sequence[str], seed: int
) -> list[Outcome]:
    """Plays each match on one core, and prints it as it ends."""
    limits, outcomes = {"time": Limit(movetime=movetime), "simulations": Limit(nodes=nodes)}, []
    for equality in dict.fromkeys(equal):
        for pairing in dict.fromkeys(pairings):
            outcome = play_match(pairing, equality, limits[equality], rounds=limit, games=games, seed=seed)
            click.echo("\n".join(describe(outcome)))
            outcomes.append(outcome)
    click.echo(NOTE)
    return outcomes
