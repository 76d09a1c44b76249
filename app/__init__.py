"""An engine for the board game Ship Adventure. These names, and `shipadventure.interop`, are its public API."""

import importlib
from typing import TYPE_CHECKING, Any

from shipadventure._version import __version__

if TYPE_CHECKING:
    from shipadventure.engine.components import Components, load_components
    from shipadventure.engine.errors import (
        ComponentsError,
        EventError,
        IllegalEventError,
        MalformedEventError,
        MissingExtraError,
        SetupError,
        ShipAdventureError,
        StateError,
    )
    from shipadventure.engine.game import Game
    from shipadventure.protocol.bot import run_bot
    from shipadventure.protocol.client import (
        CommandError,
        Engine,
        EngineCrashError,
        EngineError,
        EngineFloodError,
        EngineStartError,
        EngineTimeoutError,
        SearchResult,
    )
    from shipadventure.search.limit import Limit
    from shipadventure.search.report import Evaluation, Line, Report
    from shipadventure.search.searcher import NothingToSearchError, Searcher
    from shipadventure.search.weights import WeightsError

__all__ = [
    "CommandError",
    "Components",
    "ComponentsError",
    "Engine",
    "EngineCrashError",
    "EngineError",
    "EngineFloodError",
    "EngineStartError",
    "EngineTimeoutError",
    "Evaluation",
    "EventError",
    "Game",
    "IllegalEventError",
    "Limit",
    "Line",
    "MalformedEventError",
    "MissingExtraError",
    "NothingToSearchError",
    "Report",
    "SearchResult",
    "Searcher",
    "SetupError",
    "ShipAdventureError",
    "StateError",
    "WeightsError",
    "__version__",
    "load_components",
    "run_bot",
]

# Cheapest first: a name is looked for in each in turn, so that `shipadventure engine` pays for none that it lacks.
_HOMES = (
    "engine.errors",
    "engine.components",
    "engine.game",
    "search.limit",
    "search.report",
    "search.weights",
    "search.searcher",
    "protocol.client",
    "protocol.bot",
)


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        if value := getattr(importlib.import_module(f"{__name__}.{home}"), name, None):
            globals()[name] = value
            return value
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
