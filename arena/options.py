"""The flags that `match`, `openings` and `tune` share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from shipadventure.arena.openings import read_openings
from shipadventure.arena.settings import LIMIT_KEYS, Adjudication, Control, Match, MatchError, parse_entrants
from shipadventure.engine.components import load_components
from shipadventure.engine.input.text import printable
from shipadventure.records.command import FILE

INTERRUPTED = 130
SEED = click.IntRange(min=0)
ENGINE_WORDS = (
    "name=NAME, cmd='COMMAND' (by default this engine), option.NAME=VALUE, "
    "and a limit of its own: movetime=, nodes= or tc=."
)

Command = Callable[..., Any]


class Pair(click.ParamType[tuple[float, float]]):
    name = "pair"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, float]:
        try:
            first, second = map(float, value.split(","))
        except ValueError:
            self.fail(f"{value!r} is not two numbers with a comma between them", param, ctx)
        return first, second


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


start_options = together(
    click.option(
        "--setup",
        default="game=treasure seats=rb",
        metavar="LINE",
        help='The game and its seats, such as "game=conquest seats=rby boxes=4 limit=50".',
    ),
    click.option("--fair", is_flag=True, help="Use only starts on which the engine finds the chances even."),
    click.option("--components", type=FILE, help="A components file, in place of the built-in ones."),
)
game_options = together(
    start_options,
    click.option("--openings", type=FILE, help="Start from this file's set-up lines, move lists or states, in turn."),
    click.option("--movetime", metavar="MS", help="Milliseconds for each decision."),
    click.option("--nodes", metavar="N", help="Simulations for each decision. The games are then reproducible."),
    click.option("--tc", metavar="S+INC", help="A clock: seconds for the game, and more for each decision, as 10+0.1."),
    click.option(
        "--seed",
        type=SEED,
        metavar="N",
        help="Decides the deal and the dice of every set.  [default: a fresh, secret one; with --resume, the file's]",
    ),
    click.option(
        "--adjudicate",
        type=Pair(),
        metavar="PERCENT,ROUNDS",
        help="End a game once every engine has given one seat this chance for so many rounds, as 95,2.",
    ),
    click.option(
        "--margin",
        type=click.IntRange(0, 10**9),
        metavar="MS",
        help="How late an answer may be.  [default: 500 with --movetime, 0 with --tc]",
    ),
    click.option(
        "--timeout",
        type=click.IntRange(1, 10**6),
        metavar="SECONDS",
        help="When a search under --nodes, or an isready, counts as a hang.  [default: 10, and 1 for each 1,000 nodes]",
    ),
    click.option(
        "--concurrency",
        type=click.IntRange(1, 4096),
        metavar="N",
        help="Games at a time.  [default: 1; on a cluster, one for each worker thread]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://127.0.0.1:8786."),
)


def match_from(
    engines: Sequence[str],
    setup: str,
    components: Path | None,
    openings: Path | None,
    adjudicate: tuple[float, float] | None,
    **rest: Any,
) -> Match:
    """`rest` holds the limits' flags, and fields of `Match`."""
    limits = {key: rest.pop(key) for key in LIMIT_KEYS}
    control = Control.parse({key: text for key, text in limits.items() if text is not None})
    loaded = load_components(components) if components else None
    return Match(
        entrants=parse_entrants(engines, control),
        setup=setup,
        components=loaded,
        openings=read_openings(openings, setup, loaded) if openings else (),
        adjudication=Adjudication(*adjudicate) if adjudicate else None,
        **rest,
    )


def check_file_flags(out: Path | None, *, resume: bool, overwrite: bool) -> None:
    if resume and not out:
        raise MatchError("--resume needs --out, the file of the run to finish")
    if resume and overwrite:
        raise MatchError("give --resume or --overwrite, not both")
    if resume and out and not out.exists():
        click.echo(f"{printable(out)} does not exist, so play starts from the first game.", err=True)


def how_to_go_on() -> str:
    """For a run that was cut short, which has its file in --out."""
    flags = click.get_current_context().params
    if not flags["out"]:
        return ""
    change = "" if flags["resume"] else " with --resume" + " in place of --overwrite" * flags["overwrite"]
    return f" Run the same command{change} to go on."


def check_apart(**files: Path | None) -> None:
    """An output must never replace an input, or another output."""
    flags: dict[Path, str] = {}
    for flag, path in files.items():
        if path and flags.setdefault(path.resolve(), flag) != flag:
            raise MatchError(f"--{flags[path.resolve()]} and --{flag} name the same file")
