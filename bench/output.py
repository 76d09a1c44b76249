"""What the measuring commands share in the terminal: tables, progress and JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import click
import msgspec
from rich import box
from rich.progress import track
from rich.table import Table

from shipadventure.arena.display import plain_console
from shipadventure.arena.workers import open_workers

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def show(result: _Result, print_text: Callable[[_Result], None], as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.encode(result))
    else:
        print_text(result)


def print_table(titles: Sequence[str], rows: Iterable[Sequence[str]], *, text_columns: int = 1) -> None:
    """The first columns hold text, and the rest figures."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for number, title in enumerate(titles):
        table.add_column(title, justify="left" if number < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    plain_console().print(table)


def with_progress(items: Iterable[_Task], description: str, total: int | None = None) -> Iterable[_Task]:
    """Shows a bar on standard error, if that is a terminal."""
    console = plain_console(stderr=True)
    return track(items, description, total, console=console, transient=True, disable=not console.is_terminal)


def in_processes(
    work: Callable[[_Task], _Result], tasks: Iterable[_Task], concurrency: int, description: str, total: int | None
) -> Iterator[_Result]:
    """The results in the order of the tasks, with a progress bar."""
    if concurrency == 1:
        yield from with_progress(map(work, tasks), description, total)
        return
    with open_workers(concurrency) as workers:
        yield from with_progress((result for _, result in workers.in_order(work, tasks)), description, total)
