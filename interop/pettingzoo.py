"""Both games as a PettingZoo AEC environment."""

import operator
import random
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar, SupportsIndex

import msgspec
import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.components import Components
from shipadventure.engine.errors import IllegalEventError, needs_extra
from shipadventure.engine.input import arguments
from shipadventure.engine.setup_line import MAX_SEED, parse_setup
from shipadventure.interop.encoding import VERSION, Encoding, payoffs
from shipadventure.narration.game import Game

with needs_extra("rl", "The PettingZoo environment"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv

__all__ = ["ShipAdventureEnv", "env"]

_NO_GAME = "no game is in progress: call reset() first"


def env(setup: str = "", *, render_mode: str | None = None, components: Components | None = None) -> "ShipAdventureEnv":
    """The game of a set-up line, such as "game=conquest seats=rby boxes=4"."""
    return ShipAdventureEnv(setup, render_mode=render_mode, components=components)


class _Actions(spaces.Discrete[np.int64]):
    """Gymnasium's `sample` reads a mask six times, which on masks as long as ours costs more than a step."""

    def sample(self, mask: NDArray[np.int8] | None = None, probability: Any = None) -> np.int64:
        if probability is None and isinstance(mask, np.ndarray) and mask.dtype == np.int8 and mask.shape == (self.n,):
            legal = mask.view(bool).nonzero()[0]
            if legal.size and (mask[legal] == 1).all():
                return np.int64(legal[self.np_random.integers(legal.size)])
        return super().sample(mask, probability)


class ShipAdventureEnv(AECEnv):  # type: ignore[misc]
    """It throws the dice itself. It needs no wrapper: a step out of order or against the rules raises an error."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"shipadventure_v{VERSION}",
        "render_modes": ["human", "ansi", "rgb_array", "svg"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, setup: str = "", *, render_mode: str | None = None, components: Components | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(
                f"render_mode is {render_mode!r}; the modes are {', '.join(self.metadata['render_modes'])}"
            )
        self.render_mode = render_mode
        self.game = Game(setup, components=components)
        """The referee's game, with every secret. Read it, but play only through `step`."""
        self.encoding = Encoding(self.game)
        self.seats = {f"player_{number}": seat for number, seat in enumerate(self.game.seats)}
        self.possible_agents = list(self.seats)
        self.agents: list[str] = []
        highest, actions = self.encoding.highest(), self.encoding.num_actions
        self.action_spaces = {agent: _Actions(actions) for agent in self.seats}
        self.observation_spaces = {
            agent: spaces.Dict(observation=spaces.Box(0, highest), action_mask=spaces.Box(0, 1, (actions,), np.int8))
            for agent in self.seats
        }
        self._agent_at = {seat: agent for agent, seat in self.seats.items()}
        self._setup = parse_setup(setup)
        self._next_dice = self._setup.dice
        """None while unseeded: each game then draws its own, so that copies of the environment part ways."""

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed is the game's `dice`, and fixes those of later games too. The option `deal` deals this one's board."""
        dice = self._next_dice if seed is None else arguments.whole("seed", seed)
        setup = msgspec.structs.replace(self._setup, dice=secrets.randbelow(MAX_SEED) if dice is None else dice)
        if options and "deal" in options:
            setup = msgspec.structs.replace(setup, deal=arguments.whole("deal", options["deal"]))
        self.game = Game(str(setup), components=self.game.components)
        self._next_dice = None if dice is None else random.Random(dice).randint(0, MAX_SEED)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._pass_turn()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        # After a game it must yield nothing, but before one that would mislead.
        if not hasattr(self, "agent_selection"):
            raise RuntimeError(_NO_GAME)
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        if not self.agents:
            raise RuntimeError(_NO_GAME)
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Only the agent that must decide has legal actions: another's would betray its dig sites."""
        game, encoding, seat = self.game, self.encoding, self.seats[agent]
        mask = encoding.action_mask(game) if game.turn == seat else np.zeros(encoding.num_actions, np.int8)
        return {"observation": encoding.observe(game, seat), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise RuntimeError(_NO_GAME)
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalEventError(f"{self.agent_selection} must act; None is only for an agent that is done")
        self.game.play(self.encoding.event(operator.index(action)))
        self._pass_turn()

    def _pass_turn(self) -> None:
        if (turn := self.game.turn) is not None:
            self.agent_selection = self._agent_at[turn]
        else:
            # The round limit is a rule of the game, with a result, so nothing is ever truncated.
            self.rewards = dict(zip(self.agents, payoffs(self.game.seats, self.game.result), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        """The position as the selected agent knows it."""
        seat = self.seats[self.agent_selection] if self.agents else None
        match self.render_mode:
            case "ansi":
                return self.game.diagram(seat)
            case "svg":
                return self.game.svg(seat)
            case "rgb_array":
                from shipadventure.interop._frames import frame  # matplotlib is slow to load

                return frame(self.game, seat)
            case "human":
                print(self.game.diagram(seat), end="\n\n")
            case _:
                logger.warn("render() draws nothing, since the environment was made without a render_mode")
        return None

    def close(self) -> None:
        """PettingZoo asks for this wherever there is a `render`, but nothing is held open."""
