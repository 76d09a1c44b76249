"""Draws a flame graph of the search with py-spy. `make flamegraph` runs it on an optimised build with symbols."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from pathlib import Path

import click
from benchmarks.flames import Stack, draw_flames, search_stacks

from shipadventure.bench.positions import benchmark_games
from shipadventure.bench.speed.scaling import GAME_TITLES, simulations_per_second
from shipadventure.display.plot_file import claim_plot
from shipadventure.records.files import OwnedFile, WriteError


def _py_spy() -> str:
    found = shutil.which("py-spy", path=sysconfig.get_path("scripts")) or shutil.which("py-spy")
    if found is None:
        raise click.ClickException("a flame graph needs py-spy: pip install py-spy")
    return found


def _record(workload: list[str]) -> Counter[Stack]:
    with tempfile.TemporaryDirectory() as folder:
        raw = Path(folder, "stacks.txt")
        spy = [_py_spy(), "record", "--native", "--nolineno", "--format", "raw", "--output", str(raw)]
        python = [sys.executable, "-P", "-m", "benchmarks.flamegraph", *workload]
        # py-spy may report an error after a good recording, as its child ends, so the samples themselves are the test.
        run = subprocess.run([*spy, "--", *python], capture_output=True, text=True, check=False)
        stacks = search_stacks(raw.read_text(encoding="utf-8") if raw.exists() else "")
    if not stacks:
        raise click.ClickException(
            "py-spy saw none of the search's functions. It needs Linux or Windows, the right to trace its child, "
            f"and a build with symbols (SHIPADVENTURE_BUILD=profile). It said:\n{run.stdout}{run.stderr}"
        )
    return stacks


@click.command(context_settings={"show_default": True})
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="build/flamegraph.svg",
    help="The .png, .svg or .pdf file to draw, replacing it.",
)
@click.option(
    "--game",
    "names",
    type=click.Choice(list(GAME_TITLES)),
    multiple=True,
    default=list(GAME_TITLES),
    help="Which game to search; may be repeated.",
)
@click.option("--seconds", type=click.IntRange(1, 3600), default=5, metavar="S", help="Of search in each game.")
@click.option("--threads", type=click.IntRange(1, 64), default=2, metavar="N", help="Search threads.")
@click.option("--workload", is_flag=True, hidden=True, help="Be the process that py-spy watches.")
def flamegraph(out: Path, names: tuple[str, ...], seconds: int, threads: int, workload: bool) -> None:
    """Draw a flame graph of searches of the benchmark's positions."""
    if workload:
        for name in names:
            simulations_per_second(benchmark_games(name), seconds, threads)
        return
    folded = out.with_suffix(".folded")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with claim_plot(out, None, may_replace=True) as picture, OwnedFile(folded) as text:
            stacks = _record(
                ["--workload", f"--seconds={seconds}", f"--threads={threads}", *(f"--game={n}" for n in names)]
            )
            text.replace("".join(f"{';'.join(stack)} {count}\n" for stack, count in stacks.items()).encode())
            draw_flames(picture, stacks, f"Searching {' and '.join(GAME_TITLES[name] for name in names)}")
    except (OSError, WriteError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {out}, and its stacks in {folded}")


if __name__ == "__main__":
    flamegraph()
