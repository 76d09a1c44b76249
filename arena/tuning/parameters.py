"""The options to be tuned: what the user wrote of each, completed from what the engine advertises."""

import math
from collections.abc import Mapping, Sequence

import msgspec

from shipadventure.arena.settings import MatchError
from shipadventure.engine.input.text import printable, quoted
from shipadventure.protocol.option import Option, find_option

_FIELDS = ("start", "least", "most", "step")
_GREATEST = 1e15
"""Whole numbers beyond it are not all floats."""


class Parameter(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    start: float
    least: float
    most: float
    step: float
    """How far from the present value the two sides are set, at the end of the run."""
    is_whole: bool

    def __str__(self) -> str:
        return f"{self.name}={self.start:.15g},{self.least:.15g},{self.most:.15g},{self.step:.15g}"

    def clipped(self, value: float) -> float:
        return min(max(value, self.least), self.most)

    def text(self, value: float, dither: float = 0.5) -> str:
        """For `setoption`. With `dither` drawn evenly from 0 to 1, a whole number is `value` on average."""
        if self.is_whole:
            return str(math.floor(self.clipped(value) + dither))
        return f"{self.clipped(float(f'{value:.6g}')):.15g}"  # rounding must not take it out of its range


def parse_parameters(words: Sequence[str], options: Mapping[str, Option], fixed: Mapping[str, str]) -> list[Parameter]:
    """Each word is NAME[=START[,MIN,MAX[,STEP]]]. `fixed` holds the options that the engine is given anyway."""
    parameters: dict[str, Parameter] = {}
    for word in words:
        name, _, numbers = word.partition("=")
        option = find_option(options.values(), name)
        try:
            if option.name in parameters or option.name.lower() in map(str.lower, fixed):
                raise MatchError(f"{option.name} is given twice")
            parameters[option.name] = _parameter(option, numbers.split(","))
        except MatchError as error:
            raise MatchError(f"{printable(word)}: {error}") from None
    return list(parameters.values())


def _parameter(option: Option, texts: list[str]) -> Parameter:
    if option.type not in ("spin", "string"):
        raise MatchError(f"only numbers can be tuned, and this option is a {option.type}")
    if len(texts) not in (1, 3, 4):
        raise MatchError("write NAME, NAME=START, NAME=START,MIN,MAX or NAME=START,MIN,MAX,STEP")
    is_whole = option.type == "spin"
    given = {field: _number(text) for field, text in zip(_FIELDS, texts, strict=False) if text.strip()}
    start = given["start"] if "start" in given else _number(option.default)
    least, most = given.get("least", option.min), given.get("most", option.max)
    if least is None or most is None or max(-least, most) > _GREATEST:
        raise MatchError("the engine gives no usable range, so give one: NAME=START,MIN,MAX")
    if is_whole:
        for bound in (least, most):
            option.accept(str(int(bound) if bound == int(bound) else bound))
    if not (least <= start <= most and least < most):
        raise MatchError(f"MIN must be below MAX, and the start, {start:g}, between them ({least:g} and {most:g})")
    usual_step = min((most - least) / 10, abs(start) / 2 or math.inf)
    step = given.get("step", max(usual_step, 1) if is_whole else usual_step)
    if step <= 0:
        raise MatchError("STEP must be above 0")
    return Parameter(name=option.name, start=start, least=least, most=most, step=step, is_whole=is_whole)


def _number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not abs(number) <= _GREATEST:
        raise MatchError(f"{quoted(text)} is not a number within ±{_GREATEST:g}")
    return number
