"""The settings of a fitting."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Recipe:
    trace: float = 0.7
    """Lambda: how much of a position's target comes from beyond the next position."""
    search_share: float = 0.5
    """How much of it comes from the search, where there was one."""
    income_weight: float = 0.0
    """Of a second output, which foretells each seat's lead in income and is not kept. Conquest only."""
    confidence: float = 1.0
    """Scales the finished network's log-odds. Searching players come back from behind more than self-play's do."""
    step_positions: int = 4096
    least_steps: int = 1
    """With few positions, the steps are made smaller."""
    learning_rate: float = 3e-3
    weight_decay: float = 0.02
    sparse_rate: float = 1e-3
    sparse_decay: float = 0.5
