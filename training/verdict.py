"""What a finished generation leaves in verdict.json, and the learning curve of them all."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from shipadventure.arena.statistics.strength import elo
from shipadventure.display.figures import NEUTRAL, SEAT_COLOURS, drawing
from shipadventure.engine.input.files import read_bytes
from shipadventure.records.files import OwnedFile
from shipadventure.training.gate import Findings, TrainingError


class Verdict(msgspec.Struct):
    generation: int
    games: int
    nodes: int
    score: float
    """The new network's, against the best before it, with two seats."""
    interval: tuple[float, float] | None
    promoted: bool
    findings: Findings | None = None

    @property
    def is_built_on(self) -> bool:
        """Gains too small for one test to show add up over generations, so only a worse network is dropped."""
        return self.promoted or (self.findings is not None and not self.findings.is_worse)

    def __str__(self) -> str:
        parts = [f"scored {_with_interval(self.score, self.interval)}"]
        if self.findings:
            four, errors = self.findings.four_seats, self.findings.errors
            parts.append(f"as one of four {_with_interval(four.score, four.interval)}")
            if errors:
                parts.append(f"lost {100 * errors.lost.mean:.2f} points a decision ({100 * errors.more.mean:+.2f})")
            faults = (each for each in self.findings.conduct if each.is_worse)
            parts += [f"{each.name} {each.found:.2f} a game, where {each.allowed} is allowed" for each in faults]
        return f"generation {self.generation}: {', '.join(parts)}, {'promoted' if self.promoted else 'not promoted'}"


def _with_interval(score: float, interval: tuple[float, float] | None) -> str:
    return f"{score:.1%}" + (" ({:.1%} to {:.1%})".format(*interval) if interval else "")


def read_verdict(path: Path) -> Verdict:
    try:
        return msgspec.json.decode(read_bytes(path, 4096, TrainingError), type=Verdict)
    except msgspec.DecodeError as fault:
        raise TrainingError(f"{path} is damaged ({fault}); delete it to test that network again") from None


def _elo(score: float) -> float:
    return elo(min(max(score, 0.01), 0.99)) or 0


def draw_curve(model: str, verdicts: Sequence[Verdict], path: Path) -> None:
    """Each network's Elo is that of the best one before it, plus what its match showed."""
    with OwnedFile(path) as file, drawing(file, ()) as (figure, _):
        strength, errors = figure.subplots(2, sharex=True)
        games, best = [0], [0.0]
        for verdict in verdicts:
            games.append(games[-1] + verdict.games)
            rating, low, high = (best[-1] + _elo(each) for each in (verdict.score, *(verdict.interval or (0, 1))))
            colour = SEAT_COLOURS["g"] if verdict.promoted else NEUTRAL
            strength.errorbar(games[-1], rating, [[rating - low], [high - rating]], fmt="o", color=colour, capsize=3)
            best.append(rating if verdict.promoted else best[-1])
            if verdict.findings and (found := verdict.findings.errors):
                errors.errorbar(
                    games[-1], 100 * found.lost.mean, 100 * (found.lost.error or 0), fmt="o", color=colour, capsize=3
                )
        strength.step(games, best, where="post", color=SEAT_COLOURS["g"])
        strength.set(title=f"{model}: Elo over the first rival, with two seats (green: promoted)", ylabel="Elo")
        errors.set(title="Points of winning chance lost for each decision", xlabel="Games of self-play")
