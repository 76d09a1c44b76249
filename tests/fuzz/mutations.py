"""Changes that keep an input's shape. Changing bytes alone seldom gets a state or a board past its checks."""

import copy
import re

import msgspec

_NUMBERS = [
    *range(-1, 11),
    16,
    30,
    99,
    100,
    127,
    -128,
    255,
    999,
    1000,
    28_000,
    2**15 - 1,
    -(2**15),
    990_000,
    2**31,
    2**63,
]
_WORD = re.compile(rb"[A-Za-z0-9?]+")
_BOARD_ROWS = re.compile(rb"[.~xJTrbygRBYG]{12,}")
_CODECS = {"states": msgspec.json, "records": msgspec.json, "weights": msgspec.msgpack}


def mutated(target, data, chooser):
    if target in _CODECS and chooser.random() < 0.8:
        try:
            document = _CODECS[target].decode(data)
            for _ in range(chooser.choice([1, 1, 2, 4])):
                _change_value(document, chooser)
            return _CODECS[target].encode(document)
        except (ValueError, TypeError, RecursionError):
            return data
    if (rows := list(_BOARD_ROWS.finditer(data))) and chooser.random() < 0.7:
        return _change_board(data, rows, chooser)
    if not (words := list(_WORD.finditer(data))):
        return data
    word = chooser.choice(words)
    other = chooser.choice(words)[0] if chooser.random() < 0.3 else _alike(word[0].decode(), chooser).encode()
    return data[: word.start()] + other + data[word.end() :]


def _change_board(data, rows, chooser):
    cells = bytearray(data)
    for _ in range(chooser.choice([1, 4, 30])):
        one, other = (chooser.randrange(*chooser.choice(rows).span()) for _ in range(2))
        if cells[one] in b".JTx" and cells[other] in b".JTx":
            cells[one], cells[other] = cells[other], chooser.choice(b".J") if cells[one] in b".J" else cells[one]
    return bytes(cells)


def _alike(word, chooser):
    if word.isdigit():
        return str(chooser.choice(_NUMBERS))
    if re.fullmatch(r"[a-z]\d+", word):
        return f"{chooser.choice('abcdefghijklt')}{chooser.randint(1, 12)}"
    if re.fullmatch(r"[sc]+", word):
        return "s" * chooser.randrange(4) + "c" * chooser.randrange(4)
    return "".join(chooser.sample("rbyg", chooser.choice([1, 1, 1, 2, 4])))


def _places(value):
    """Each container with each of its keys; of a long list, only some."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(0, len(value), 1 + len(value) // 16):
            yield value, key
            yield from _places(value[key])


def _change_value(document, chooser):
    if not (places := list(_places(document))):
        return
    parent, key = chooser.choice(places)
    value, luck = parent[key], chooser.random()
    if luck < 0.1:
        del parent[key]
    elif luck < 0.2 and isinstance(parent, dict):
        parent[_alike(str(key), chooser)] = parent.pop(key)
    elif luck < 0.45 or value is None or isinstance(value, dict):
        alike = [other[name] for other, name in places if value is None or type(other[name]) is type(value)]
        parent[key] = copy.deepcopy(chooser.choice([*alike, None]))
    elif isinstance(value, bool):
        parent[key] = not value
    elif isinstance(value, int):
        parent[key] = chooser.choice(_NUMBERS)
    elif isinstance(value, str):
        parent[key] = _alike(value, chooser)
    elif isinstance(value, list) and len(value) > 16:
        value[:] = [chooser.choice([*value[:4], *_NUMBERS])] * len(value)  # extremes that add up
    elif isinstance(value, list):
        value.append(_alike("a1", chooser))
