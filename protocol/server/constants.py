"""The search's constants as options. Runners tune whole numbers, so a fraction is given in millionths."""

from collections.abc import Mapping

import msgspec.inspect

from shipadventure.protocol.option import Option
from shipadventure.search.tuning import TUNINGS, Tuning

_PREFIX = "Tune_"
_MILLION = 10**6


def _ranges() -> dict[str, msgspec.inspect.IntType | msgspec.inspect.FloatType]:
    described = msgspec.inspect.type_info(Tuning)
    assert isinstance(described, msgspec.inspect.StructType)
    kinds = msgspec.inspect.IntType, msgspec.inspect.FloatType
    return {field.name: field.type for field in described.fields if isinstance(field.type, kinds)}


def constant_options(model: str) -> tuple[Option, ...]:
    """With the values that go with this network as their defaults."""
    options = []
    for name, kind in _ranges().items():
        scale = _MILLION if isinstance(kind, msgspec.inspect.FloatType) else 1
        default, least, most = (
            round(scale * (each or 0)) for each in (getattr(TUNINGS[model], name), kind.ge, kind.le)
        )
        options.append(Option(_PREFIX + name, "spin", str(default), least, most))
    return tuple(options)


def constants_in(values: Mapping[str, str]) -> dict[str, float]:
    """For `Searcher(tuning=…)`, from the values of options."""
    return {
        name: int(text) / _MILLION if isinstance(kind, msgspec.inspect.FloatType) else int(text)
        for name, kind in _ranges().items()
        if (text := values.get(_PREFIX + name))
    }
