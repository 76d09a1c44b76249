"""An analysis or a rollout in the terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from shipadventure.analysis.dice import dice_rows
from shipadventure.analysis.findings import Analysis
from shipadventure.analysis.reasons import LEAST_LOSS
from shipadventure.analysis.rollout_findings import Standings
from shipadventure.display.console import plain_console, print_table
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.narration.words import SEAT_NAMES
from shipadventure.records.retelling import seeds_text

_MOST_ROWS = 16
_BAR_WIDTH = 40


def print_analysis(console: Console, analysis: Analysis, voice: Voice = ENGLISH) -> None:
    """The analysis is already in the voice's words."""
    console.print(analysis.headline, style="bold")
    if analysis.ending:
        console.print(analysis.ending)
    sections = {
        voice("analyse-chances"): _chances(analysis, voice),
        voice("analyse-mistakes"): _grid(_mistake_rows(analysis, voice)),
        voice("analyse-accounts"): _accounts(analysis, voice),
        voice("analyse-swings"): _grid(_swing_rows(analysis, voice)),
        voice("analyse-dice"): _grid(_dice_rows(analysis, voice)),
    }
    for title, table in sections.items():
        if table.row_count:
            console.print(f"\n{title}", style="bold")
            console.print(Padding(table, (0, 0, 0, 2), expand=False))


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for title in others:
        table.add_column(title, justify="right", overflow="fold")
    return table


def _grid(rows: Iterator[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def _chances(analysis: Analysis, voice: Voice) -> Table:
    *points, last = analysis.chances
    openings = list({point.round: point for point in reversed(points)}.values())[::-1]
    rows = [(str(point.round), point) for point in openings[:: len(openings) // _MOST_ROWS + 1]]
    table = _table(voice("analyse-column-round"), *(voice("who-heading", seat=seat) for seat in analysis.seats))
    table.add_column()
    for name, point in [*rows, (voice("analyse-end" if analysis.result else "analyse-now"), last)]:
        bar, share = "", 0.0
        for seat, chance in point.winprob.items():
            share += chance
            bar = bar.ljust(round(share * _BAR_WIDTH), seat if analysis.seats.keys() - {seat} else "#")
        table.add_row(name, *(f"{chance:.0%}" for chance in point.winprob.values()), bar)
    return table


def _mistake_rows(analysis: Analysis, voice: Voice) -> Iterator[tuple[str, str]]:
    if not analysis.mistakes:
        yield "", voice("analyse-no-mistake", count=round(100 * LEAST_LOSS))
    for rank, mistake in enumerate(analysis.mistakes, 1):
        lost = {"seat": mistake.seat, "round": mistake.round, "number": str(mistake.at + 1)}
        kind = "analyse-mistake" if mistake.margin is None else "analyse-mistake-measured"
        yield f"{rank}.", voice(kind, count=round(100 * mistake.loss), margin=100 * (mistake.margin or 0), **lost)
        for kind, choice in (("analyse-played", mistake.played), ("analyse-better", mistake.better)):
            yield "", voice(kind, chance=choice.winprob, move=choice.label, events=" ".join(choice.events))
        if mistake.lesson:
            yield "", mistake.lesson.text
        yield "", mistake.reason
    for seat, account in analysis.seats.items():
        if account.unjudged:
            yield "", voice("analyse-unjudged", seat=seat, count=account.unjudged)


def _accounts(analysis: Analysis, voice: Voice) -> Table:
    columns = ("seat", "start", "luck", "play", "end", "decisions", "loss")
    table = _table(*(voice(f"analyse-column-{column}") for column in columns))
    for seat, account in analysis.seats.items():
        table.add_row(
            voice("who-heading", seat=seat),
            f"{account.start:.0%}",
            f"{account.luck:+z.0%}",
            f"{account.play:+z.0%}",
            f"{account.end:.0%}",
            str(account.decisions),
            voice("analyse-loss", loss=100 * account.given_away / account.decisions) if account.decisions else "",
        )
    return table


def _swing_rows(analysis: Analysis, voice: Voice) -> Iterator[tuple[str, str]]:
    for swing in analysis.swings:
        seat, luck = max(swing.luck.items(), key=lambda item: (round(abs(item[1]), 3), item[1]))
        told = voice("analyse-swing", round=swing.round, event=swing.event, text=swing.text)
        yield f"{voice('who-heading', seat=seat)} {luck:+z.0%}", told


def _dice_rows(analysis: Analysis, voice: Voice) -> Iterator[tuple[str, str]]:
    if seeds := seeds_text(analysis.deal, analysis.dice):
        yield voice("analyse-seeds"), seeds
    yield from dice_rows(analysis.throws, voice)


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
