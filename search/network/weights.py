"""The weights file: a magic word, a CRC-32 of the rest, and MessagePack, with the marks deflated."""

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
from shipadventure.search.network._evaluator import MARK_COUNT, Evaluator

FORMAT: Final = 2
"""It also fixes the meaning of features and marks. New ones go after the others, where older networks do not read."""
MODELS: Final = ("treasure", "conquest", "conquest-large")
MAX_FILE_BYTES: Final = 8 * 1024 * 1024
BUILT_IN: Final = Path(__file__).with_name("default.weights")

_MAGIC = b"SHIPNET\n"
_MOST_MARK_BYTES = 128 * MARK_COUNT


class WeightsError(ShipAdventureError, ValueError):
    """A weights file is damaged, or is not one."""


class Layer(msgspec.Struct, frozen=True):
    weights: list[int]
    """Output by output."""
    biases: list[int]


class Network(msgspec.Struct, frozen=True):
    layers: list[Layer]
    marks: bytes = b""
    """For each mark, what it adds to each unit of the first layer, as signed bytes. Those left off the end add 0."""


class _Version(msgspec.Struct):
    format: int


class _Contents(_Version):
    networks: dict[str, Network]


class _FirstContents(_Version):
    networks: dict[str, list[Layer]]


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


def encode_weights(networks: Mapping[str, Network]) -> bytes:
    packed = {model: Network(each.layers, zlib.compress(each.marks, 9)) for model, each in networks.items()}
    body = msgspec.msgpack.encode(_Contents(FORMAT, packed))
    return _MAGIC + _checksum(body) + body


def _networks_in(body: bytes) -> dict[str, Network]:
    version = msgspec.msgpack.decode(body, type=_Version).format
    if version == 1:  # its networks read no marks
        stored = msgspec.msgpack.decode(body, type=_FirstContents).networks
        return {model: Network(layers) for model, layers in stored.items()}
    if version != FORMAT:
        raise ValueError(f"its format is {version}, and this release reads 1 to {FORMAT}")
    packed = msgspec.msgpack.decode(body, type=_Contents).networks
    if len(packed) > len(MODELS):
        raise ValueError(f"it holds more than {len(MODELS)} networks")
    return {model: Network(each.layers, _inflated(each.marks)) for model, each in packed.items()}


def _inflated(marks: bytes) -> bytes:
    stream = zlib.decompressobj()
    rows = stream.decompress(marks, _MOST_MARK_BYTES + 1)
    if not stream.eof:
        raise ValueError("the marks have the wrong number of values")
    return rows


def decode_weights(content: bytes) -> dict[str, Network]:
    if not content.startswith(_MAGIC):
        raise WeightsError("it is not a Ship Adventure weights file")
    checksum, body = content[len(_MAGIC) : len(_MAGIC) + 4], content[len(_MAGIC) + 4 :]
    if checksum != _checksum(body):
        raise WeightsError("it is damaged or cut short: its checksum does not match")
    try:
        networks = _networks_in(body)
        for model, network in networks.items():
            if model not in MODELS:
                raise ValueError(f"{quoted(model)} is none of the networks {', '.join(MODELS)}")
            Evaluator(network)
    except (ValueError, RecursionError, zlib.error) as fault:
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
