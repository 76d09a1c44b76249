"""Tables, JSON and progress in the terminal."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from typing import Self, TypeVar

import click
import msgspec
from rich import box, progress
from rich.console import Console
from rich.table import Table

_Item = TypeVar("_Item")
_SECONDS_BETWEEN_DRAWINGS = 0.25
_SECONDS_BETWEEN_LINES = 10
"""Where standard error is a log, not a terminal."""


def plain_console(*, stderr: bool = False) -> Console:
    """Names come from users and engines, so nothing in them is read as markup."""
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200
    return console


def show(result: _Item, print_text: Callable[[_Item], None], as_json: bool) -> None:
    if as_json:
        click.echo(msgspec.json.encode(result))
    else:
        print_text(result)


def print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column holds text, and the rest figures."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, title in enumerate(titles):
        table.add_column(title, justify="right" if number else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    plain_console().print(table)


class Progress:
    """How far a piece of work is, on standard error. It draws only when told, so no thread disturbs a timing."""

    def __init__(self, what: str, total: float | None = 1) -> None:
        self.console = plain_console(stderr=True)
        columns = progress.BarColumn(12), progress.TaskProgressColumn(), progress.TimeRemainingColumn(compact=True)
        self._bar = progress.Progress(
            *columns,
            progress.TextColumn("{task.description}", markup=False),
            console=self.console,
            transient=True,
            auto_refresh=False,
            redirect_stdout=self.console.is_terminal and plain_console().is_terminal,
        )
        self._task = self._bar.add_task(what, total=total)
        self._shown_at = time.monotonic()

    def __enter__(self) -> Self:
        if self.console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self.console.is_terminal:
            self._bar.stop()

    def __call__(self, done: float, total: float | None = None, what: str | None = None) -> None:
        self._bar.update(self._task, completed=done, total=total, description=what)
        pause = _SECONDS_BETWEEN_DRAWINGS if self.console.is_terminal else _SECONDS_BETWEEN_LINES
        if time.monotonic() - self._shown_at < pause:
            return
        self._shown_at, [task] = time.monotonic(), self._bar.tasks
        if self.console.is_terminal:
            self._bar.refresh()
        else:
            self.console.print(f"{task.description}: " + (f"{done / task.total:.0%}" if task.total else f"{done:,}"))


def with_progress(items: Iterable[_Item], what: str, total: int | None = None) -> Iterator[_Item]:
    with Progress(what, len(items) if isinstance(items, Sized) else total) as tell:
        for done, item in enumerate(items, 1):
            yield item
            tell(done)
