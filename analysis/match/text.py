"""The analysis of many games in the terminal."""

from shipadventure.analysis.match.findings import Blunder, EntrantLosses, Losses, MatchAnalysis
from shipadventure.display.console import plain_console, print_table
from shipadventure.engine.input.text import printable
from shipadventure.narration.words import SEAT_NAMES, counted


def print_match_analysis(analysis: MatchAnalysis) -> None:
    console = plain_console()
    games = counted(analysis.games, "game")
    console.print(f"{games}, judged with {analysis.nodes:,} simulations a decision.", style="bold")
    console.print("Losses are in points of the chance to win, with 95% intervals.")
    for entrant in analysis.entrants:
        who = f"{printable(entrant.name)}, {counted(entrant.games, 'game')}"
        console.print(f"\n{who}: {_verdict(entrant)}", style="bold")
        rows = map(_row, (*entrant.kinds, *entrant.stages, entrant.overall))
        print_table(("Kind or stage", "Decisions", "Loss in each", "Loss per game", "More than rivals"), rows)
    if analysis.worst:
        console.print("Worst decisions, each judged on what its seat knew", style="bold")
    for rank, blunder in enumerate(analysis.worst, 1):
        console.print(f"\n{rank}. {_blunder_text(blunder)}", soft_wrap=True)


def _verdict(entrant: EntrantLosses) -> str:
    if not entrant.kinds:
        return "it had no choice to make"
    first = entrant.kinds[0]
    if first.excess is None:
        return f"it loses most by {first.name}"
    if first.excess_margin is None or first.excess <= first.excess_margin:
        return "no kind of decision clearly costs it more than its rivals"
    return f"it falls behind most by {first.name}, {_points(first.excess, first.excess_margin)} points a game"


def _row(losses: Losses) -> list[str]:
    excess = "" if losses.excess is None else _points(losses.excess, losses.excess_margin, "+")
    each, game = f"{100 * losses.per_decision:z.2f}", _points(losses.per_game, losses.margin)
    return [losses.name, f"{losses.decisions:,}", each, game, excess]


def _points(share: float, margin: float | None, sign: str = "") -> str:
    return f"{100 * share:{sign}z.1f}" + ("" if margin is None else f" ± {100 * margin:.1f}")


def _blunder_text(blunder: Blunder) -> str:
    mistake = blunder.mistake
    who = f"{printable(blunder.entrant)} ({SEAT_NAMES[mistake.seat]})"
    where = f"game {blunder.game}, round {mistake.round} (event {mistake.at + 1})"
    choices = [
        f"   {name} {choice.winprob:4.0%}  {choice.label} ({choice.event})"
        for name, choice in (("played", mistake.played), ("better", mistake.better))
    ]
    heading = f"{who} lost {100 * mistake.loss:.0f} points by {blunder.kind} in {where}"
    return "\n".join([heading, *choices, f"   {mistake.reason}", blunder.position])
