"""Picking games out of a file by who played, how they did and how the game ended."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

from shipadventure.engine.input.text import folded, quoted
from shipadventure.records.format import Record, RecordError

RESULTS = ("won", "lost", "shared")


@dataclass
class Selection:
    """It notes what it has seen, to say why it picked nothing."""

    entrant: str | None = None
    result: str | None = None
    ending: str | None = None

    def __post_init__(self) -> None:
        self._names: dict[str, None] = {}
        self._endings: dict[str, None] = {}

    def __bool__(self) -> bool:
        return self.entrant is not None or self.ending is not None

    def picks(self, record: Record) -> bool:
        names = {seat: record.player_name(seat) or "" for seat in (*record.engines, *record.people)}
        left = {seat: each.name or "" for seat, each in record.resigned.items()}
        endings = [record.result.reason if record.result else "unfinished"]
        endings += [record.forfeit.reason] if record.forfeit else []
        self._names |= dict.fromkeys([*names.values(), *left.values()])
        self._endings |= dict.fromkeys(endings)
        wanted = folded(self.entrant or "")
        seats = {seat for seat, name in names.items() if folded(name) == wanted}
        return (
            (self.entrant is None or bool(seats) or wanted in map(folded, left.values()))
            and (self.result is None or self.result == _result_of(seats, record))
            and (self.ending is None or folded(self.ending) in map(folded, endings))
        )

    def nothing_found(self, file: object) -> RecordError:
        names, endings = (", ".join(map(quoted, list(seen)[:32])) or "none" for seen in (self._names, self._endings))
        return RecordError(f"no game of {file} is such a one. Its entrants are {names}; its endings, {endings}")


def _result_of(seats: set[str], record: Record) -> str | None:
    """An entrant with several seats has won if all the winners are its own."""
    if record.result is None:
        return None
    winners = set(record.result.winners)
    return "lost" if not winners & seats else "won" if winners <= seats else "shared"


def selection_from(entrant: str | None, result: str | None, ending: str | None, wanted_game: int | None) -> Selection:
    selection = Selection(entrant, result, ending)
    if selection.result and selection.entrant is None:
        raise click.UsageError("--result needs --entrant, whose result it is")
    if selection and wanted_game:
        raise click.UsageError("give --game, or pick games by --entrant, --result and --ending, not both")
    return selection


def selection_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--ending", metavar="REASON", help="Only games that ended so, such as limit, forfeit or crash."),
        click.option(
            "--result", type=click.Choice(RESULTS, case_sensitive=False), help="Only games with this result for it."
        ),
        click.option("--entrant", metavar="NAME", help="Only the games of this engine or person."),
    ):
        command = option(command)
    return command
