"""The weights file: a magic word, a CRC-32 of the rest, and MessagePack. It may hold any of the networks."""

import zlib
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Final

import msgspec

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.files import read_bytes
from shipadventure.engine.input.text import quoted
from shipadventure.search.network._evaluator import Evaluator

FORMAT: Final = 1
"""It also fixes the features' order and meaning. New ones go after the others, where older networks do not read."""
MODELS: Final = ("treasure", "conquest", "conquest-large")
MAX_FILE_BYTES: Final = 2 * 1024 * 1024
BUILT_IN: Final = Path(__file__).with_name("default.weights")

_MAGIC = b"SHIPNET\n"


class WeightsError(ShipAdventureError, ValueError):
    """A weights file is damaged, or is not one."""


class Layer(msgspec.Struct, frozen=True):
    weights: list[int]
    """Output by output."""
    biases: list[int]


Network = list[Layer]


class _Version(msgspec.Struct):
    format: int


class _Contents(_Version):
    networks: dict[str, Network]


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


def encode_weights(networks: Mapping[str, Network]) -> bytes:
    body = msgspec.msgpack.encode(_Contents(FORMAT, dict(networks)))
    return _MAGIC + _checksum(body) + body


def decode_weights(content: bytes) -> dict[str, Network]:
    if not content.startswith(_MAGIC):
        raise WeightsError("it is not a Ship Adventure weights file")
    checksum, body = content[len(_MAGIC) : len(_MAGIC) + 4], content[len(_MAGIC) + 4 :]
    if checksum != _checksum(body):
        raise WeightsError("it is damaged or cut short: its checksum does not match")
    try:
        if (version := msgspec.msgpack.decode(body, type=_Version).format) != FORMAT:
            raise ValueError(f"its format is {version}, and this release reads {FORMAT}")
        networks = msgspec.msgpack.decode(body, type=_Contents).networks
        for model, network in networks.items():
            if model not in MODELS:
                raise ValueError(f"{quoted(model)} is none of the networks {', '.join(MODELS)}")
            Evaluator(network)
    except (ValueError, RecursionError) as fault:
        raise WeightsError(str(fault)) from None
    return networks


def read_weights(path: str | PathLike[str]) -> dict[str, Network]:
    content = read_bytes(path, MAX_FILE_BYTES, WeightsError)
    try:
        return decode_weights(content)
    except WeightsError as fault:
        raise WeightsError(f"{path}: {fault}") from None


@cache
def _built_in_evaluators() -> dict[str, Evaluator]:
    return {model: Evaluator(network) for model, network in read_weights(BUILT_IN).items()}


def load_evaluators(path: str | PathLike[str] | None) -> dict[str, Evaluator]:
    """The file's networks, and the built-in ones for those that it lacks."""
    own = {} if path is None else read_weights(path)
    return _built_in_evaluators() | {model: Evaluator(network) for model, network in own.items()}
