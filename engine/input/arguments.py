"""Checks on the arguments of public calls. A refusal names the argument."""

import math
from numbers import Real

from shipadventure.engine.input.text import quoted


def number(name: str, value: object, least: float = -math.inf, most: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not least <= value <= most:  # type: ignore[operator]
        wanted = (
            "a number" if least == -math.inf else f"{least} or more" if most == math.inf else f"from {least} to {most}"
        )
        raise ValueError(f"{name} is {quoted(value)}; it must be {wanted}")
    return value  # type: ignore[return-value]


def whole(name: str, value: object, least: float = -math.inf, most: float = math.inf) -> int:
    """Takes 1e6 too, as people write it."""
    checked = number(name, value, least, most)
    if checked in (math.inf, -math.inf) or checked != int(checked):
        raise ValueError(f"{name} is {quoted(value)}; it must be a whole number")
    return int(checked)


def instance(name: str, value: object, kind: type, *, optional: bool = False) -> None:
    if not (isinstance(value, kind) or (optional and value is None)):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")


def function(name: str, value: object, *, optional: bool = False) -> None:
    if not (callable(value) or (optional and value is None)):
        raise TypeError(f"{name} must be a function, not {type(value).__name__}")
