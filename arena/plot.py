"""A match as one picture."""

from collections import Counter
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from shipadventure.arena.display import elo_text
from shipadventure.arena.statistics.sprt import SprtState
from shipadventure.arena.summary import Moment, Summary
from shipadventure.display.figures import NEUTRAL, SEAT_COLOURS, drawing
from shipadventure.engine.input.text import printable
from shipadventure.narration.words import SEAT_NAMES
from shipadventure.records.files import OwnedFile

_MAX_BARS = 30
_NAME_LENGTH = 24


def save_plot(file: OwnedFile, summary: Summary, history: Sequence[Moment], rounds: Counter[int]) -> None:
    names = [printable(engine.name, _NAME_LENGTH) for engine in summary.engines]
    with drawing(file, names) as (figure, legible):
        names = list(map(legible, names))
        (scores, verdict), (lengths, seats) = figure.subplots(2, 2, width_ratios=(3, 2), height_ratios=(3, 2))
        figure.suptitle(_title(summary, names), fontweight="bold")
        _draw_scores(scores, summary, names, history)
        if summary.sprt:
            _draw_sprt(verdict, summary.sprt, history)
        else:
            _draw_standings(verdict, summary, names)
        _draw_lengths(lengths, rounds)
        if len(summary.seats) > 1:
            _draw_seats(seats, summary)
        else:
            seats.bar_label(seats.bar(list(summary.endings), list(summary.endings.values()), color=NEUTRAL))
            seats.set(title="How games ended", ylabel="games")


def _title(summary: Summary, names: list[str]) -> str:
    games = f"{summary.games} games, {printable(summary.setup, 60)}"
    if len(summary.engines) != 2 or not summary.pairings:
        return games
    [pairing] = summary.pairings
    first, second = names
    return f"{first} against {second}: Elo {elo_text(pairing)}\n{games}"


def _draw_scores(axes: Axes, summary: Summary, names: list[str], history: Sequence[Moment]) -> None:
    solo = len(summary.seats) == 1
    shown = summary.engines[:1] if len(summary.engines) == 2 and not solo else summary.engines
    lines, labels = [], []
    for entrant in range(len(shown)):
        if points := [(moment.games, *score) for moment in history if (score := moment.scores[entrant])]:
            games, scores, lows, highs = zip(*points, strict=True)
            lines += axes.plot(games, scores, color=f"C{entrant}", marker="o", markevery=[-1])
            labels.append(f" {names[entrant]}")  # a legend may leave out a label that starts with _
            axes.fill_between(games, lows, highs, color=f"C{entrant}", alpha=0.15, linewidth=0)
    if not solo:
        axes.axhline(1 / len(summary.seats), color=NEUTRAL, linestyle="--", linewidth=1)
    axes.set(title=f"{'Win rate' if solo else 'Score'}, with its 95% interval", xlabel="games", ylim=(-0.02, 1.02))
    axes.xaxis.set_major_locator(_whole_ticks())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(lines, labels, frameon=False, ncols=min(4, len(shown)))


def _draw_sprt(axes: Axes, state: SprtState, history: Sequence[Moment]) -> None:
    axes.plot([0, *(moment.games for moment in history)], [0, *(moment.llr or 0 for moment in history)])
    for bound, label, seat in zip(state.llr_bounds, ("worse", "better"), "rg", strict=True):
        axes.axhline(bound, color=SEAT_COLOURS[seat], linestyle="--", linewidth=1)
        axes.text(0.02, bound, label, color=SEAT_COLOURS[seat], va="bottom", transform=axes.get_yaxis_transform())
    axes.margins(y=0.1)
    title = f"Sequential test {state.elo0:g},{state.elo1:g}: {state.verdict}"
    axes.set(title=title, xlabel="games", ylabel="log-likelihood ratio")
    axes.xaxis.set_major_locator(_whole_ticks())


def _draw_standings(axes: Axes, summary: Summary, names: list[str]) -> None:
    if len(summary.engines) == 2 and summary.pairings and (pairs := summary.pairings[0].pentanomial):
        axes.bar_label(axes.bar(["LL", "LD", "WL, DD", "WD", "WW"], pairs))
        axes.set(title="Results of pairs", ylabel="pairs")
        axes.yaxis.set_major_locator(_whole_ticks())
        return
    solo = len(summary.seats) == 1
    rows = []
    for entrant, engine in enumerate(summary.engines):
        if engine.rating:
            rows.append((engine.rating.elo, engine.rating.interval, entrant))
        elif engine.score is not None and engine.score_interval:
            rows.append((engine.score, engine.score_interval, entrant))
    rows.sort()
    for place, (value, interval, entrant) in enumerate(rows):
        axes.plot(interval, (place, place), color=f"C{entrant}", linewidth=2)
        axes.plot(value, place, "o", color=f"C{entrant}")
    axes.set_yticks(range(len(rows)), [names[entrant] for *_, entrant in rows])
    axes.set(title=f"{'Win rates' if solo else 'Ratings'}, with 95% intervals", ylim=(-0.6, len(rows) - 0.4))
    if solo:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    else:
        axes.set_xlabel("Elo")


def _draw_lengths(axes: Axes, rounds: Counter[int]) -> None:
    shortest, longest = min(rounds), max(rounds)
    width = (longest - shortest) // _MAX_BARS + 1
    edges = [edge - 0.5 for edge in range(shortest, longest + width + 1, width)]
    axes.hist(list(rounds), edges, weights=list(rounds.values()), color=NEUTRAL, rwidth=0.9)
    axes.set(title="Length of games", xlabel="rounds", ylabel="games")
    axes.xaxis.set_major_locator(_whole_ticks())
    axes.yaxis.set_major_locator(_whole_ticks())


def _draw_seats(axes: Axes, summary: Summary) -> None:
    shares = [wins / summary.games for wins in summary.wins_by_seat.values()]
    names = [SEAT_NAMES[seat] for seat in summary.seats]
    axes.bar_label(axes.bar(names, shares, color=[SEAT_COLOURS[seat] for seat in summary.seats]), fmt="{:.0%}")
    axes.margins(y=0.15)
    axes.set(title="Wins by seat")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _whole_ticks() -> MaxNLocator:
    return MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
