"""Importing this module registers `shipadventure_treasure` and `shipadventure_conquest` with OpenSpiel."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from shipadventure.engine.backs import seen_by
from shipadventure.engine.board import COLOURS
from shipadventure.engine.errors import SetupError, needs_extra
from shipadventure.engine.setup_line import DEFAULT_LULL
from shipadventure.interop.encoding import Encoding, payoffs
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.report import Report
from shipadventure.search.searcher import Searcher

with needs_extra("rl", "The OpenSpiel adapter"):
    import pyspiel

__all__ = ["SearchBot", "State", "state_of"]

# OpenSpiel has no way to leave a parameter out, and cannot read an empty one back from a game's name.
_UNSET: dict[str, str | int] = {"seats": "auto", "board": "auto", "areas": "auto", "limit": 0, "boxes": 0}
_SHARED = {"players": 2, "deal": 1} | {key: _UNSET[key] for key in ("seats", "board", "limit")}
_PRIVATE = pyspiel.PrivateInfoType
_AREAS_MARK = "a"  # OpenSpiel would read bare digits as a number


def _game_type(name: str, players: int = 2) -> Any:
    kinds, is_treasure = pyspiel.GameType, name == "treasure"
    own = {"lull": DEFAULT_LULL} if is_treasure else {key: _UNSET[key] for key in ("boxes", "areas")}
    return kinds(
        short_name=f"shipadventure_{name}",
        long_name="Ship Adventure: " + ("Treasure Map" if is_treasure else "Caribbean Conquest"),
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if is_treasure else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(COLOURS),
        min_num_players=1 if is_treasure else 2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_SHARED | own,
    )


def _setup_line(name: str, params: Mapping[str, Any]) -> str:
    words = {key: value for key, value in params.items() if value != _UNSET.get(key)}
    players = words.pop("players")
    if not 1 <= players <= len(COLOURS):
        raise SetupError(f"players is {players}; the most is {len(COLOURS)}, and the least is 1 (Conquest: 2)")
    if len(words.setdefault("seats", COLOURS[:players])) != players:
        raise SetupError(f"players is {players}, but seats names {len(words['seats'])}")
    if "board" in words and words["deal"] == _SHARED["deal"]:
        del words["deal"]
    if "areas" in words:
        words["areas"] = words["areas"].removeprefix(_AREAS_MARK)
    return " ".join(f"{key}={value}" for key, value in {"game": name, **words}.items())


def _longest_game(start: Game, encoding: Encoding) -> int:
    """A loose bound on the decisions of a game, and on its chance events."""
    # A turn of Treasure Map is longest when it stores all the gold, a coin at a time; the actions before the moves
    # outnumber that. A turn of Conquest has fewer events than the board has cells.
    in_a_turn = encoding.blocks["move"].start if start.name == "treasure" else len(start.board)
    limit: int = start.state()["limit"]
    return limit * len(start.seats) * in_a_turn


class _Game(pyspiel.Game):  # type: ignore[misc]
    NAME: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = _game_type(self.NAME).parameter_specification | dict(params or {})
        self._start = Game(_setup_line(self.NAME, params))
        self.encoding = Encoding(self._start)
        players = len(self._start.seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.num_actions,
            max_chance_outcomes=self.encoding.num_chance_outcomes,
            num_players=players,
            min_utility=-1 / max(players - 1, 1),
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=_longest_game(self._start, self.encoding),
        )
        super().__init__(_game_type(self.NAME, players), info, params)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "_Observer":
        if isinstance(iig_obs_type, Mapping):  # given no type, OpenSpiel's C++ side passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"observers take no parameters, but were given {params}")
        return _Observer(self.encoding, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


class TreasureGame(_Game):
    NAME = "treasure"


class ConquestGame(_Game):
    NAME = "conquest"


class State(pyspiel.State):  # type: ignore[misc]
    """Player numbers follow the seats, in the order rbyg."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = game._start.copy()
        """The referee's `Game`, with every secret. Read it, but play only through `apply_action`."""
        self._encoding = game.encoding
        self._seats = self.position.seats

    def current_player(self) -> int:
        turn = self.position.turn
        return _NOT_PLAYERS[turn] if turn is None or turn == "chance" else self._seats.index(turn)

    def is_terminal(self) -> bool:
        return self.position.turn is None

    def returns(self) -> list[float]:
        return payoffs(self._seats, self.position.result)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        weights, action = self.position._weights(), self._encoding.action
        total = sum(weights.values())
        return sorted([(action(outcome), weight / total) for outcome, weight in weights.items()])

    def _legal_actions(self, player: int) -> list[int]:
        return self._encoding.legal_actions(self.position)

    def _apply_action(self, action: int) -> None:
        self.position.play(self._encoding.event(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self._encoding.event(action)

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "State":
        """A state that the player cannot tell from this one, with the backs that it has not seen drawn afresh."""
        seat = _seat(self, player_id)
        events = self.position.events(seat)
        if "token:?" not in events:
            twin: State = self.clone()
            return twin
        tokens = self.position.state(seat)["tokens"].values()
        seen = {(token["level"], f"token:{token['zone']}") for token in tokens}
        levels: Iterator[int] = (token["level"] for token in tokens)
        state = State(self.get_game())
        for action, event in zip(self.history(), events, strict=True):
            if event.startswith("token:"):
                level = next(levels)
                if event == "token:?":
                    draws = [draw for draw in state.position.legal() if (level, draw) not in seen]
                    action = self._encoding.action(draws[min(int(rng() * len(draws)), len(draws) - 1)])
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        return self.position.diagram()

    def _repr_svg_(self) -> str:
        return self.position.svg()


_NOT_PLAYERS = {None: int(pyspiel.PlayerId.TERMINAL), "chance": int(pyspiel.PlayerId.CHANCE)}


class _Observer:
    """With perfect recall it gives a history, and without, the present position. Only the default has a tensor."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding = encoding
        self._recalls, self._is_public, self._private = kind.perfect_recall, kind.public_info, kind.private_info
        is_default = self._is_public and self._private == _PRIVATE.SINGLE_PLAYER and not self._recalls
        self.tensor: NDArray[np.float32] | None = (
            np.zeros(encoding.observation_size, np.float32) if is_default else None
        )
        self.dict = {} if self.tensor is None else encoding.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.position, _seat(state, player))

    def string_from(self, state: State, player: int) -> str:
        game, seat = state.position, _seat(state, player)
        if not self._is_public:
            knowers = {_PRIVATE.NONE: "", _PRIVATE.SINGLE_PLAYER: seat}.get(self._private, game.seats)
            return _private_backs(game, knowers)
        if self._private == _PRIVATE.SINGLE_PLAYER:
            return f"{seat} {self._text(game.view(seat))}"
        return self._text(seen_by(game, game.seats) if self._private == _PRIVATE.NONE else game)

    def _text(self, game: Game) -> str:
        return game.history() if self._recalls else json.dumps(game.state(), separators=(",", ":"))


def _seat(state: State, player: int) -> str:
    if not 0 <= player < len(state.position.seats):
        raise ValueError(f"there is no player {player}; they run from 0 to {len(state.position.seats) - 1}")
    return state.position.seats[player]


def _private_backs(game: Game, seats: str) -> str:
    """Such as `r:t1=7`, for each back that one of these seats knows. Nobody forgets a back."""
    tokens = game.state().get("tokens", {}).items()
    return " ".join(
        f"{seat}:{name}={token['zone']}" for seat in seats for name, token in tokens if seat in token["known"]
    )


def state_of(game: Game) -> State:
    """The OpenSpiel state of a game that began from a set-up line, with the built-in components."""
    if game.setup is None or game.components != Game().components:
        raise SetupError("OpenSpiel's games begin from a set-up line, and have the built-in components")
    params: dict[str, Any] = dict(word.split("=") for word in game.setup.split()[1:])
    if params.keys() & {"gold", "cards"}:
        raise SetupError("OpenSpiel's games have no handicaps")
    params |= {key: int(params[key]) for key in ("limit", "lull") if key in params} | {"players": len(game.seats)}
    if "areas" in params:
        params["areas"] = _AREAS_MARK + params["areas"]
    loaded = pyspiel.load_game(f"shipadventure_{game.name}", params)
    state: State = loaded.new_initial_state()
    for event in game.events():
        state.apply_action(loaded.encoding.action(event))
    return state


class SearchBot(pyspiel.Bot):  # type: ignore[misc]
    """Our search as an OpenSpiel bot. It can play any seat, and sees only what that seat knows."""

    def __init__(self, limit: Limit | None = None, searcher: Searcher | None = None) -> None:
        super().__init__()
        self.limit = limit or Limit()
        self.searcher = searcher or Searcher()
        self.report: Report | None = None
        """What the last search found."""

    def step(self, state: State) -> int:
        self.report = self.searcher.search(state.position, self.limit)
        return state._encoding.action(self.report.bestmove)

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: State) -> list[tuple[int, float]]:
        return [(self.step(state), 1.0)]

    def step_with_policy(self, state: State) -> tuple[list[tuple[int, float]], int]:
        policy = self.get_policy(state)
        return policy, policy[0][0]

    def restart(self) -> None:
        self.searcher.new_game()

    def restart_at(self, state: State) -> None:
        self.restart()
        self.searcher.prepare(state.position)


for _game in (TreasureGame, ConquestGame):
    pyspiel.register_game(_game_type(_game.NAME), _game)
