"""Simultaneous perturbation stochastic approximation (Spall, 1998), with games as the measurements.

Each set moves every option up or down at random for one side, and the opposite way for the other. All options then
move toward the side that won, so that one set serves them all. Set k of N uses

    distance = step × (N / k)^0.101
    move     = rate × step × ((N/10 + N) / (N/10 + k))^0.602 × (k / N)^0.101 × the first side's wins less its losses

which is Spall's schedule, scaled as fishtest scales it: by the distance and the rate of the last set.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from shipadventure.arena.tuning.parameters import Parameter

_DISTANCE_DECAY = 0.101
_GAIN_DECAY = 0.602
_STABILITY = 0.1


def usual_rate(sets: int) -> float:
    """Over the whole run, luck alone then carries an option that does nothing a step or two."""
    return float(sets**-0.5)


@dataclass(frozen=True)
class Spsa:
    parameters: Sequence[Parameter]
    sets: int
    rate: float
    seed: int

    def sides(self, values: Sequence[float], number: int) -> tuple[dict[str, str], dict[str, str]]:
        """The options of the two engines that meet in a set."""
        reach = (self.sets / number) ** _DISTANCE_DECAY
        first, second = {}, {}
        for parameter, value, (sign, dither) in zip(self.parameters, values, self._draws(number), strict=True):
            first[parameter.name] = parameter.text(value + sign * reach * parameter.step, dither)
            second[parameter.name] = parameter.text(value - sign * reach * parameter.step, dither)
        return first, second

    def moved(self, values: Sequence[float], number: int, lead: float) -> list[float]:
        """`lead` is the first side's score in that set less the second's, so a pair's wins less losses is twice it."""
        gain = ((_STABILITY + 1) / (_STABILITY + number / self.sets)) ** _GAIN_DECAY
        steps = self.rate * gain * (number / self.sets) ** _DISTANCE_DECAY * 2 * lead
        return [
            parameter.clipped(value + sign * steps * parameter.step)
            for parameter, value, (sign, _) in zip(self.parameters, values, self._draws(number), strict=True)
        ]

    def _draws(self, number: int) -> list[tuple[int, float]]:
        """For each option, its direction and how it is rounded. They depend on the set alone, so a run can resume."""
        generator = random.Random(f"spsa {self.seed} {number}")
        return [(1 if generator.random() < 0.5 else -1, generator.random()) for _ in self.parameters]
