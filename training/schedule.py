"""How a fitting's learning rate rises and falls."""

from shipadventure.engine.errors import needs_extra

with needs_extra("train", "Training"):
    import torch

_RISING_SHARE = 0.1
_FEWEST_RISING = 2  # PyTorch divides by this less one


def one_cycle(
    optimiser: torch.optim.Optimizer, peaks: float | list[float], steps: int
) -> torch.optim.lr_scheduler.OneCycleLR:
    total = max(steps, _FEWEST_RISING) + 1
    return torch.optim.lr_scheduler.OneCycleLR(
        optimiser, peaks, total, pct_start=max(_RISING_SHARE, _FEWEST_RISING / total)
    )
