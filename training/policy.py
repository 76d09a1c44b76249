"""The policy in floating point, and fitting it: the twin of `score_choices` in search/network/_evaluator.pyx."""

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.errors import needs_extra
from shipadventure.search.network._evaluator import CHOICE_UNITS, POLICY_INPUT_COUNT, WEIGHT_CAP, WEIGHT_SCALE
from shipadventure.search.network.weights import Policy
from shipadventure.training.embedding import Embedding, Tensor
from shipadventure.training.examples import Lessons
from shipadventure.training.fitting import one_cycle

with needs_extra("train", "Training"):
    import torch

_SPARSE_SCALE = 64
_STEP_DECISIONS = 256
_LEARNING_RATE, _WEIGHT_DECAY = 8e-3, 0.1
_FIRST_SPREAD = 0.05


class PolicyNetwork:
    def __init__(self, start: Policy | None = None, seed: int = 1) -> None:
        torch.manual_seed(seed)  # which also orders the fitting's steps
        self.sparse = Embedding(POLICY_INPUT_COUNT, CHOICE_UNITS, _SPARSE_SCALE)
        self.weights = torch.nn.Parameter(torch.linspace(-0.7, 0.7, CHOICE_UNITS))
        if start is None:
            self.sparse.rows.data.normal_(0, _FIRST_SPREAD)
        else:
            self.sparse.load(start.sparse)
            self.weights.data = torch.tensor(start.weights) / WEIGHT_SCALE

    def scores(self, sparse: NDArray[np.uint16], starts: NDArray[np.int64], candidates: NDArray[np.int64]) -> Tensor:
        return self.sparse.sums(sparse, starts, candidates).relu() @ self.weights

    def fit(self, lessons: Lessons, passes: int) -> None:
        """By the cross-entropy of each decision's softmax."""
        counts, liking = lessons.candidate_counts, torch.from_numpy(lessons.liking)
        firsts, starts = np.cumsum(counts) - counts, np.append(0, np.cumsum(lessons.sparse_counts, dtype=np.int64))
        steps = max(len(counts) // _STEP_DECISIONS, 1)
        optimiser = torch.optim.AdamW([self.sparse.rows, self.weights], weight_decay=_WEIGHT_DECAY, fused=True)
        schedule = one_cycle(optimiser, _LEARNING_RATE, passes * steps)
        for _ in range(passes):
            for picks in torch.randperm(len(counts)).tensor_split(steps):
                sizes = counts[picks.numpy()]
                candidates = np.arange(sizes.sum()) + np.repeat(firsts[picks.numpy()] - sizes.cumsum() + sizes, sizes)
                scores = self.scores(lessons.sparse, starts, candidates)
                rows = torch.from_numpy(np.arange(sizes.max()) < sizes[:, None])
                totals = torch.full(rows.shape, -torch.inf).masked_scatter(rows, scores).logsumexp(1)
                optimiser.zero_grad(set_to_none=False)
                ((totals.sum() - scores @ liking[candidates]) / len(sizes)).backward()
                optimiser.step()
                schedule.step()
                self.sparse.clamp()
        self.weights.data.clamp_(-WEIGHT_CAP, WEIGHT_CAP)

    def quantised(self) -> Policy:
        return Policy(self.sparse.quantised().tobytes(), (self.weights.detach() * WEIGHT_SCALE).round().int().tolist())
