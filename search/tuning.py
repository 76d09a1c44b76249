"""The search's constants, each declared once with its range."""

from typing import Annotated

import msgspec
from msgspec import Meta


class Tuning(msgspec.Struct, frozen=True, kw_only=True):
    exploration: Annotated[float, Meta(ge=0.01, le=10)] = 0.6
    """The weight of a move's prior against its mean value."""
    first_play: Annotated[float, Meta(ge=-1, le=1)] = 0.05
    """An untried move is taken to be this much worse than the mean of the tried ones."""
    temperature: Annotated[float, Meta(gt=0, le=100)]
    """A heuristic score this far below the best has 1/e of its prior."""
    prior_floor: Annotated[float, Meta(ge=0, le=1)] = 0.2
    """The share of the prior that is spread evenly, in case the heuristic is wrong."""
    discount: Annotated[float, Meta(ge=0, le=0.1)] = 0.004
    """How much of its distance from even a value loses with each round."""
    width: Annotated[int, Meta(ge=1, le=64)] = 8
    """The most candidates at a node below the root."""
    root_width: Annotated[int, Meta(ge=1, le=512)] = 160
    root_widening: Annotated[int, Meta(ge=2, le=1024)] = 16
    """The root tries one more candidate for each this many visits, however poor it looks."""
    breadth: Annotated[int, Meta(ge=0, le=256)] = 0
    """The network ranks this many candidates of a new node, and all of the root's. With 0 it ranks none."""
    value_temperature: Annotated[float, Meta(ge=0.001, le=1)] = 0.025
    """A candidate that the network puts this far below the best has 1/e of its prior."""
    plan_effort: Annotated[int, Meta(ge=0, le=2048)] = 0
    """The drafts that the planner judges for each step of a later turn. With 0 no turn is planned."""
    plan_after: Annotated[int, Meta(ge=1, le=1024)] = 24
    """A later turn is planned once it has this many visits."""
    root_effort: Annotated[float, Meta(ge=0, le=10)] = 0.3
    """The drafts for each step of the root's turn grow by this many for each simulation in the budget."""
    step_effort: Annotated[int, Meta(ge=0, le=16384)] = 128
    """With this many drafts for each step, the planner tries single steps beside missions."""


TUNINGS = {
    "treasure": Tuning(exploration=0.5, temperature=6, width=5, root_widening=64, breadth=16),
    "conquest": Tuning(
        exploration=0.3, first_play=0, temperature=0.3, width=4, root_width=48, root_widening=32, plan_effort=24
    ),
    "conquest-large": Tuning(temperature=0.3, width=8, root_width=16),
}
