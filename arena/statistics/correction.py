"""A score with the luck of the dice taken out.

A set's luck has a mean of zero (see analysis/luck.py), so taking any multiple of it from the set's score changes the
spread and not the mean. The multiple is the one that would have suited the earlier sets best: it falls toward zero
for a useless evaluator, and since it never depends on the set itself, it adds no bias.
"""

import msgspec

from shipadventure.analysis.mean import Z95, Mean

_FIRST_WEIGHT = 0.5
_FIRST_WEIGHT_EVIDENCE = 0.5
"""As a sum of squares of luck: about that of five to ten sets."""
_GREATEST_WEIGHT = 2.0


class Corrected(msgspec.Struct, kw_only=True):
    score: float
    """Not held between 0 and 1, since that would bias it."""
    interval: tuple[float, float]
    narrower: float
    """1 less the ratio of its standard error to the raw score's."""


class Correction:
    """One entrant's sets, in the order of the schedule."""

    def __init__(self) -> None:
        self.raw = Mean()
        self.corrected = Mean()
        self._agreement = _FIRST_WEIGHT * _FIRST_WEIGHT_EVIDENCE
        self._luck_squared = _FIRST_WEIGHT_EVIDENCE

    def add(self, score: float, luck: float) -> float:
        """Gives the set's corrected score."""
        weight = min(max(self._agreement / self._luck_squared, 0.0), _GREATEST_WEIGHT)
        self.corrected.add(score - weight * luck)
        self.raw.add(score)
        self._agreement += luck * (score - self.raw.value)
        self._luck_squared += luck**2
        return score - weight * luck

    def result(self) -> Corrected | None:
        """None while the raw scores are all the same, and leave nothing for luck to explain."""
        if not (raw_error := self.raw.draws and self.raw.error):
            return None
        mean, error = self.corrected.value, self.corrected.error
        interval = mean - Z95 * error, mean + Z95 * error
        return Corrected(score=mean, interval=interval, narrower=1 - error / raw_error)
