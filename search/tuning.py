"""The search's constants, each declared once with its range. Values are chances to win, from 0 to 1."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

_Share = Annotated[float, Meta(ge=0, le=1)]


class Tuning(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    exploration: _Share = 0.03
    """An option is tried while it lies within this × (the node's visits)^¼ / √(its own visits + 1) of the best."""
    root_exploration: _Share = 0.05
    static_weight: Annotated[float, Meta(ge=0, le=100)] = 0.5
    """The visits that the network's own opinion of a turn counts as."""
    outcome_drift: _Share = 0.7
    """How much of its siblings' drift a chance outcome or a guess borrows before it is searched."""
    extension: Annotated[int, Meta(ge=1, le=64)] = 1
    """The turns that a descent adds to the tree."""
    guesses: Annotated[int, Meta(ge=1, le=256)] = 8
    """Of the hidden backs."""
    discount: Annotated[float, Meta(ge=0, le=0.1)] = 0.004
    """How much of its distance from even a value loses with each round."""
    least_weight: Annotated[float, Meta(ge=0.01, le=0.5)] = 0.01
    """In finishing a turn, a run of contests that is less likely than this is counted with the likelier one."""
    guidance: _Share
    """What a point of the heuristic's score adds to an option's value, in choosing."""
    breadth: Annotated[int, Meta(ge=1, le=256)] = 16
    """The heuristic's candidates that a new node appraises, where no policy serves."""
    proposals: Annotated[int, Meta(ge=0, le=256)] = 8
    """The policy's candidates that a new node appraises, or that extend a draft. With 0 the policy is not used."""
    width: Annotated[int, Meta(ge=1, le=64)] = 6
    """The options that it keeps."""
    root_breadth: Annotated[int, Meta(ge=1, le=1024)] = 256
    root_width: Annotated[int, Meta(ge=1, le=1024)] = 48
    widen_after: Annotated[int, Meta(ge=3, le=10**9)] = 8
    """With this many visits, a node lists its options again with more effort."""
    widen_growth: Annotated[int, Meta(ge=2, le=100)] = 4
    """And again, each time that its visits have grown so many times."""
    plan_effort: Annotated[int, Meta(ge=0, le=2048)] = 0
    """The drafts that the planner judges for each step of a new node's turn. With 0 no turn is planned."""
    root_share: _Share = 0.65
    """Of the work, for planning the root's turn."""
    step_effort: Annotated[int, Meta(ge=0, le=16384)] = 128
    """With this many drafts for each step, the planner tries single steps beside missions.

    A large board has so many that they would crowd the missions out.
    """
    judges_each_purchase: Annotated[int, Meta(ge=0, le=1)] = 1
    """With 0, a draft is judged only with none and with all of the heuristic's last purchases."""
    variety: _Share = 0.005
    """What a draft loses in rank for each better one that takes the same points and buys the same things."""
    plan_noise: _Share = 0.05
    """The most that chance adds to a draft's rank when the root's turn is planned again, so that new plans turn up."""
    rollout_share: Annotated[float, Meta(ge=0, le=0.95)] = 0
    """Of a long search's work, for rollouts of the root's best lines."""
    rollout_trust: _Share = 0.65
    """Their weight against the tree's values, once there are many."""
    rollout_rounds: Annotated[int, Meta(ge=1, le=100)] = 6
    """After so many, the network judges a rollout."""
    impatience: _Share = 0.008
    """What each idle round adds to `guidance`, with `Patient` off."""
    idle_grace: Annotated[int, Meta(ge=0, le=100)] = 4
    """The idle rounds that add nothing."""
    idle_cap: Annotated[int, Meta(ge=0, le=100)] = 16
    """The most that add something."""


TUNINGS = {
    "treasure": Tuning(
        guidance=0.0004,
        breadth=24,
        widen_after=16,
        exploration=0.05,
        root_exploration=0.07,
        static_weight=0.7,
        guesses=4,
        rollout_share=0.5,
    ),
    "conquest": Tuning(guidance=0, width=4, root_width=24, plan_effort=24, proposals=6),
    "conquest-large": Tuning(
        guidance=0.003,
        breadth=8,
        root_breadth=16,
        width=3,
        root_width=12,
        plan_effort=8,
        proposals=3,
        root_share=0.75,
        step_effort=16384,  # more than any planning has, so never
        judges_each_purchase=0,
        least_weight=0.2,
    ),
}


def retuned(model: str, changes: Mapping[str, float]) -> Tuning:
    try:
        return msgspec.convert(msgspec.structs.asdict(TUNINGS[model]) | dict(changes), Tuning)
    except msgspec.ValidationError as fault:
        raise ValueError(f"tuning: {fault}") from None
