"""The weights file: a magic word, a CRC-32 of the rest, and MessagePack, with the sparse features' weights deflated."""

import zlib
from collections.abc import Callable, Mapping
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Final

import msgspec

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.files import read_bytes
from shipadventure.engine.input.text import quoted
from shipadventure.search.network._evaluator import SPARSE_COUNT, Evaluator

FORMAT: Final = 3
LAYOUT: Final = 3
"""Of the inputs: what each one means. A layout only adds to the one before, where older networks have no weights."""
MODELS: Final = ("treasure", "conquest", "conquest-large")
MAX_FILE_BYTES: Final = 8 * 1024 * 1024
BUILT_IN: Final = Path(__file__).with_name("default.weights")

_MAGIC = b"SHIPNET\n"
_MOST_SPARSE_BYTES = 128 * SPARSE_COUNT


class WeightsError(ShipAdventureError, ValueError):
    """A weights file is damaged, or is not one."""


class Layer(msgspec.Struct, frozen=True):
    weights: list[int]
    """Output by output."""
    biases: list[int]


class Policy(msgspec.Struct, frozen=True):
    sparse: bytes = msgspec.field(name="marks")
    """As a network's, for the sparse features of a choice."""
    weights: list[int]


class Network(msgspec.Struct, frozen=True):
    layers: list[Layer]
    sparse: bytes = msgspec.field(default=b"", name="marks")
    """What each sparse feature adds to each unit of the first layer, as signed bytes. Those left off add 0."""
    policy: Policy | None = None
    layout: int = LAYOUT
    """That of the inputs that it was fitted on."""


class _Version(msgspec.Struct):
    format: int


class _Contents(_Version):
    networks: dict[str, Network]


class _FirstContents(_Version):
    networks: dict[str, list[Layer]]


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


def _recoded(network: Network, code: Callable[[bytes], bytes]) -> Network:
    policy = network.policy and Policy(code(network.policy.sparse), network.policy.weights)
    return msgspec.structs.replace(network, sparse=code(network.sparse), policy=policy)


def encode_weights(networks: Mapping[str, Network]) -> bytes:
    packed = {model: _recoded(each, partial(zlib.compress, level=9)) for model, each in networks.items()}
    body = msgspec.msgpack.encode(_Contents(FORMAT, packed))
    return _MAGIC + _checksum(body) + body


def _networks_in(body: bytes) -> dict[str, Network]:
    version = msgspec.msgpack.decode(body, type=_Version).format
    if version == 1:  # its networks read no sparse features
        stored = msgspec.msgpack.decode(body, type=_FirstContents).networks
        return {model: Network(layers, layout=1) for model, layers in stored.items()}
    if version not in (2, FORMAT):
        raise ValueError(f"its format is {version}, and this release reads 1 to {FORMAT}")
    packed = msgspec.msgpack.decode(body, type=_Contents).networks
    if len(packed) > len(MODELS):
        raise ValueError(f"it holds more than {len(MODELS)} networks")
    if version == 2:
        packed = {model: msgspec.structs.replace(each, layout=2) for model, each in packed.items()}
    return {model: _recoded(each, _inflated) for model, each in packed.items()}


def _inflated(sparse: bytes) -> bytes:
    stream = zlib.decompressobj()
    rows = stream.decompress(sparse, _MOST_SPARSE_BYTES + 1)
    if not stream.eof:
        raise ValueError("the sparse features' weights have the wrong number of values")
    return rows


def decode_weights(content: bytes) -> dict[str, tuple[Network, Evaluator]]:
    """Building an evaluator is what checks a network."""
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
            if not 1 <= network.layout <= LAYOUT:
                raise ValueError(f"{model} reads inputs of layout {network.layout}, and this release has 1 to {LAYOUT}")
        return {model: (network, Evaluator(network)) for model, network in networks.items()}
    except (ValueError, RecursionError, zlib.error) as fault:
        raise WeightsError(str(fault)) from None


def _read(path: str | PathLike[str]) -> dict[str, tuple[Network, Evaluator]]:
    content = read_bytes(path, MAX_FILE_BYTES, WeightsError)
    try:
        return decode_weights(content)
    except WeightsError as fault:
        raise WeightsError(f"{path}: {fault}") from None


def read_weights(path: str | PathLike[str]) -> dict[str, Network]:
    return {model: network for model, (network, _) in _read(path).items()}


def _evaluators_in(path: str | PathLike[str]) -> dict[str, Evaluator]:
    return {model: evaluator for model, (_, evaluator) in _read(path).items()}


_built_in_evaluators = cache(partial(_evaluators_in, BUILT_IN))


def load_evaluators(path: str | PathLike[str] | None) -> dict[str, Evaluator]:
    """The file's networks, and the built-in ones for those that it lacks."""
    return _built_in_evaluators() | ({} if path is None else _evaluators_in(path))
