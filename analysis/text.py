"""An analysis or a rollout in the terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from shipadventure.analysis.dice import dice_rows
from shipadventure.analysis.findings import Analysis
from shipadventure.analysis.reasons import LEAST_LOSS
from shipadventure.analysis.rollout_report import Standings
from shipadventure.display.console import plain_console, print_table
from shipadventure.narration.words import SEAT_NAMES, capitalised

_MOST_ROWS = 16
_BAR_WIDTH = 40


def print_analysis(console: Console, analysis: Analysis) -> None:
    console.print(analysis.headline, style="bold")
    if analysis.ending:
        console.print(analysis.ending)
    sections = {
        "Chance to win": _chances(analysis),
        "Worst decisions, each judged on what its seat knew": _grid(_mistake_rows(analysis)),
        "Luck and play": _accounts(analysis),
        "Greatest strokes of luck": _grid(_swing_rows(analysis)),
        "Dice, with the expected figures in brackets": _grid(_dice_rows(analysis)),
    }
    for title, table in sections.items():
        if table.row_count:
            console.print(f"\n{title}", style="bold")
            console.print(Padding(table, (0, 0, 0, 2), expand=False))


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for title in others:
        table.add_column(title, justify="right")
    return table


def _grid(rows: Iterator[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    for row in rows:
        grid.add_row(*row)
    return grid


def _chances(analysis: Analysis) -> Table:
    *points, last = analysis.chances
    openings = list({point.round: point for point in reversed(points)}.values())[::-1]
    rows = [(str(point.round), point) for point in openings[:: len(openings) // _MOST_ROWS + 1]]
    table = _table("Round", *(capitalised(SEAT_NAMES[seat]) for seat in analysis.seats))
    table.add_column()
    for name, point in [*rows, ("end" if analysis.result else "now", last)]:
        bar, share = "", 0.0
        for seat, chance in point.winprob.items():
            share += chance
            bar = bar.ljust(round(share * _BAR_WIDTH), seat if analysis.seats.keys() - {seat} else "#")
        table.add_row(name, *(f"{chance:.0%}" for chance in point.winprob.values()), bar)
    return table


def _mistake_rows(analysis: Analysis) -> Iterator[tuple[str, str]]:
    if not analysis.mistakes:
        yield "", f"No decision was found to lose {100 * LEAST_LOSS:.0f} points of the chance to win."
    for rank, mistake in enumerate(analysis.mistakes, 1):
        where = f"{capitalised(SEAT_NAMES[mistake.seat])}, round {mistake.round} (event {mistake.at + 1})"
        measured = "" if mistake.margin is None else f" (± {100 * mistake.margin:.1f}, by rollouts)"
        yield f"{rank}.", f"{where} lost {100 * mistake.loss:.0f} points{measured}"
        for name, choice in (("played", mistake.played), ("better", mistake.better)):
            yield "", f"{name} {choice.winprob:4.0%}  {choice.label} ({' '.join(choice.events)})"
        yield "", mistake.reason
    for seat, account in analysis.seats.items():
        if account.unjudged:
            yield "", f"Not judged: {account.unjudged} of {SEAT_NAMES[seat]}'s, as the record does not tell its tokens."


def _accounts(analysis: Analysis) -> Table:
    table = _table("Seat", "Start", "+ Luck", "+ Play", "= End", "Decisions", "Lost in each")
    for seat, account in analysis.seats.items():
        table.add_row(
            capitalised(SEAT_NAMES[seat]),
            f"{account.start:.0%}",
            f"{account.luck:+.0%}",
            f"{account.play:+.0%}",
            f"{account.end:.0%}",
            str(account.decisions),
            f"{account.given_away / account.decisions:.1%}" if account.decisions else "",
        )
    return table


def _swing_rows(analysis: Analysis) -> Iterator[tuple[str, str]]:
    for swing in analysis.swings:
        seat, luck = max(swing.luck.items(), key=lambda item: (round(abs(item[1]), 3), item[1]))
        yield f"{capitalised(SEAT_NAMES[seat])} {luck:+.0%}", f"Round {swing.round} ({swing.event}): {swing.text}"


def _dice_rows(analysis: Analysis) -> Iterator[tuple[str, str]]:
    if seeds := [f"{key}={seed}" for key, seed in (("deal", analysis.deal), ("dice", analysis.dice)) if seed]:
        yield "Seeds", " ".join(seeds)
    yield from dice_rows(analysis.throws)


def print_standings(standings: Standings) -> None:
    rows = [
        (
            f"{' '.join(each.events)}\n  {each.purpose}",
            f"{each.chance:.1%} ± {100 * each.chance_margin:.1f}",
            f"{100 * each.behind:.1f} ± {100 * each.behind_margin:.1f}" if each.behind else "",
            f"{each.games:,}",
        )
        for each in standings.candidates
    ]
    print_table((f"Move for {SEAT_NAMES[standings.seat]}", "Chance to win", "Behind", "Games"), rows)
    verdict = "The best is clear." if standings.is_clear else "The best is not clear yet: more --games may settle it."
    best = " ".join(standings.candidates[0].events)  # on one line, since the table may fold it
    plain_console().print(f"Best: {best}\n{verdict} Intervals are at 95%.", soft_wrap=True)
