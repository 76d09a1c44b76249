"""A match in the terminal: its progress, and its final table."""

import math
from collections.abc import Callable

from rich.table import Table

from shipadventure.arena.statistics.correction import Corrected
from shipadventure.arena.statistics.sprt import SprtState
from shipadventure.arena.statistics.strength import Strength
from shipadventure.arena.summary import Pairing, Standing, Summary
from shipadventure.arena.tally import Tally
from shipadventure.display.console import Progress, plain_console, print_table
from shipadventure.engine.input.text import printable
from shipadventure.narration.words import SEAT_NAMES
from shipadventure.records.format import Record


class LiveProgress(Progress):
    """A match's progress, forfeits and warnings."""

    def __init__(self) -> None:
        super().__init__("starting the engines", None)
        self.tally: Tally | None = None
        self._warned: list[str] = []

    def watch(self, tally: Tally, record: Record | None) -> None:
        self.tally = tally
        self(tally.games, tally.schedule.games, f"{tally.games}/{tally.schedule.games} games {_status(tally)}")
        self.warn(tally.warnings)
        if record and (forfeit := record.forfeit) and record.match:
            name = record.player_name(forfeit.seat)
            self._say(f"Game {record.match.game}: {name} forfeits ({forfeit.reason}): {forfeit.detail}", "red")

    def warn(self, warnings: list[str]) -> None:
        """Prints those that are new."""
        for warning in warnings:
            if warning not in self._warned:
                self._warned.append(warning)
                self._say(f"Warning: {warning}", "yellow")

    def _say(self, text: str, style: str) -> None:
        self.console.print(text, style=style, soft_wrap=True)


def print_summary(summary: Summary) -> None:
    console = plain_console()
    early = f" of {summary.planned_games}" if summary.games < summary.planned_games else ""
    sets = f"{summary.sets} set{'' if summary.sets == 1 else 's'}"
    heading = f"{summary.games}{early} games, {sets}: {summary.setup}, seed {summary.seed}"
    console.print(heading, style="bold", soft_wrap=True)
    _print_standings(summary)
    for pairing in summary.pairings:
        console.print(_pairing_text(pairing, len(summary.seats)), soft_wrap=True)
    if summary.sprt:
        console.print(_sprt_text(summary.sprt, summary.engines[0].name), style="bold", soft_wrap=True)
    facts = Table.grid(padding=(0, 2))
    for label, text in _facts(summary).items():
        facts.add_row(label, text)
    if summary.pairings or summary.sprt:
        console.print()
    console.print(facts)


def corrected_text(corrected: Corrected) -> str:
    text = f"{corrected.score:.1%} ± {corrected.interval[1] - corrected.score:.1%}"
    return f"{text}, an interval {abs(corrected.narrower):.0%} {'wider' if corrected.narrower < 0 else 'narrower'}"


def elo_text(pairing: Strength) -> str:
    if pairing.elo is not None and pairing.elo_error is not None:
        return f"{pairing.elo:+.1f} ± {pairing.elo_error:.1f}"
    low, high = pairing.elo_interval
    centre = math.copysign(math.inf, pairing.score - 0.5) if pairing.elo is None else pairing.elo
    text = f"{centre:+.1f} ({-math.inf if low is None else low:+.1f} to {math.inf if high is None else high:+.1f})"
    return text.replace("inf", "∞")


def _status(tally: Tally) -> str:
    scores = {name: score[0] for entrant, name in enumerate(tally.names) if (score := tally.score(entrant))}
    if not scores:
        return ""
    if len(tally.names) != 2 or tally.schedule.solo:
        return ", ".join(f"{name} {scores[name]:.1%}" for name in sorted(scores, key=scores.__getitem__)[:-4:-1])
    [pairing] = tally.pairings()
    llr = f", LLR {tally.sprt.llr:+.2f}" if tally.sprt else ""
    return f"{pairing.first} {pairing.score:.1%}, Elo {elo_text(pairing)}{llr}"


def _print_standings(summary: Summary) -> None:
    solo = len(summary.seats) == 1
    columns: dict[str, Callable[[Standing], str]] = {"Engine": lambda engine: engine.name}
    if not solo and (len(summary.engines) > 2 or len(summary.seats) > 2):
        columns["Rating"] = _rating_text
    columns["Win rate" if solo else "Score"] = lambda engine: "" if engine.score is None else f"{engine.score:.1%}"
    columns["95%"] = lambda engine: "{:.1%}–{:.1%}".format(*engine.score_interval) if engine.score_interval else ""
    columns["Less luck"] = _less_luck_text
    columns["Won"] = lambda engine: str(engine.wins)
    if not solo:
        columns["Shared"] = lambda engine: str(engine.draws)
    columns["Lost"] = lambda engine: str(engine.losses)
    if summary.forfeits:
        columns["Forfeits"] = lambda engine: str(engine.forfeits)
    columns["ms"] = lambda engine: "" if engine.ms_per_decision is None else f"{engine.ms_per_decision:.1f}"
    print_table(
        list(columns), ([cell(each) for cell in columns.values()] for each in sorted(summary.engines, key=_rank))
    )


def _less_luck_text(engine: Standing) -> str:
    corrected = engine.luck_corrected
    return f"{corrected.score:.1%} ± {100 * (corrected.interval[1] - corrected.score):.1f}" if corrected else ""


def _rank(engine: Standing) -> float:
    return -engine.rating.elo if engine.rating else math.inf if engine.score is None else -engine.score


def _rating_text(engine: Standing) -> str:
    rating = engine.rating
    return f"{rating.elo:+.0f} ± {rating.interval[1] - rating.elo:.0f}" if rating else ""


def _pairing_text(pairing: Pairing, seats: int) -> str:
    rivals = pairing.second if seats == 2 else f"{seats - 1} × {pairing.second}"
    pairs = f", pairs {pairing.pentanomial}" if pairing.pentanomial else f" (an even score is {1 / seats:.1%})"
    return f"{pairing.first} against {rivals}: Elo {elo_text(pairing)}, LOS {pairing.los:.1%}{pairs}"


def _sprt_text(state: SprtState, name: str) -> str:
    verdict = state.verdict if state.verdict == "undecided" else f"{name} is {state.verdict}"
    lower, upper = state.llr_bounds
    kind = f"{state.model}, less luck" if state.less_luck else state.model
    return f"SPRT {state.elo0:g},{state.elo1:g} {kind}: LLR {state.llr:.2f} ({lower:.2f}, {upper:.2f}), {verdict}"


def _facts(summary: Summary) -> dict[str, str]:
    if not (summary.rounds and summary.decisions):
        return {}
    facts = {"Endings": _counts_text(summary.endings)}
    if summary.forfeits:
        facts["Forfeits"] = _counts_text(summary.forfeits)
    rounds = summary.rounds
    facts["Length"] = (
        f"{rounds.mean:.1f} rounds ({rounds.shortest} to {rounds.longest}), {summary.decisions.mean:.0f} decisions"
    )
    if len(summary.seats) > 1:
        facts["Wins by seat"] = ", ".join(
            f"{SEAT_NAMES[seat]} {wins / summary.games:.1%}" for seat, wins in summary.wins_by_seat.items()
        )
    if summary.first_mover_score is not None:
        facts["First mover"] = f"{summary.first_mover_score:.1%}"
    if corrected := summary.engines[0].luck_corrected:
        facts["Less luck"] = f"{summary.engines[0].name} {corrected_text(corrected)}"
    if (cost := summary.referee).ms_per_decision is not None:
        facts["Referee"] = f"{cost.ms_per_decision:.2f} ms a decision"
    return facts


def _counts_text(counts: dict[str, int]) -> str:
    return ", ".join(f"{printable(name)} {count}" for name, count in counts.items())
