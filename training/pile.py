"""Joining many parts of a training set without ever holding it twice."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING, Generic, TypeVar

import numpy as np

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Arrays = TypeVar("Arrays", bound="DataclassInstance")


class Pile(Generic[Arrays]):
    """Of dataclasses of arrays. Each part can be freed once it is added, where `np.concatenate` needs them all."""

    def __init__(self, like: Arrays) -> None:
        self._like = like
        self._columns = {field.name: bytearray() for field in fields(like)}

    def add(self, part: Arrays) -> None:
        for name, column in self._columns.items():
            column += getattr(part, name).tobytes()

    def whole(self) -> Arrays:
        arrays = {}
        for name, column in self._columns.items():
            like = getattr(self._like, name)
            arrays[name] = np.frombuffer(column, like.dtype).reshape(-1, *like.shape[1:])
        return replace(self._like, **arrays)
