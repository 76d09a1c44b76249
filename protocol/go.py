"""The `go` command, written from a `Limit` and read back into one."""

from collections.abc import Sequence
from typing import NamedTuple

from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.text import whole_number
from shipadventure.search.limit import PLAYERS, Limit

_ALIASES = {"wtime": "p1time", "btime": "p2time", "winc": "p1inc", "binc": "p2inc"}
_NUMBERED = {"movetime", "nodes", "depth", "movestogo", "mate"} | {
    f"p{n}{what}" for n in PLAYERS for what in ("time", "inc")
}
# Larger limits are never reached, and would overflow the search's integers.
_LARGEST = 10**12
_DEEPEST = 30
_MOST_WORDS = 2**16  # far more than any position has legal events


class Go(NamedTuple):
    limit: Limit
    ponder: bool = False
    turn: bool = False


def go_command(limit: Limit, *, ponder: bool = False, turn: bool = False) -> str:
    numbers = {"movetime": limit.movetime, "nodes": limit.nodes, "depth": limit.depth}
    numbers |= {f"p{player}time": time for player, time in limit.clocks.items()}
    numbers |= {f"p{player}inc": time for player, time in limit.increments.items()}
    words = [
        "go",
        *(
            f"{name} {round(max(-_LARGEST, min(value, _LARGEST)))}"
            for name, value in numbers.items()
            if value is not None
        ),
    ]
    words += [name for name, is_set in (("infinite", limit.infinite), ("ponder", ponder), ("turn", turn)) if is_set]
    if limit.searchmoves:
        words += ["searchmoves", *limit.searchmoves]
    return " ".join(words)


def parse_go(arguments: str) -> Go:
    """`movestogo` and `mate`, which chess tools send, have no effect."""
    numbers: dict[str, int] = {}
    flags = set()
    searchmoves: Sequence[str] = ()
    given = arguments.split(maxsplit=_MOST_WORDS)
    if len(given) > _MOST_WORDS:
        raise CommandError(f"go takes at most {_MOST_WORDS:,} words")
    words = map(str.lower, given)
    for word in words:
        name = _ALIASES.get(word, word)
        if name in ("infinite", "ponder", "turn"):
            flags.add(name)
        elif name == "searchmoves":
            if not (searchmoves := tuple(words)):
                raise CommandError("go searchmoves needs at least one event")
        elif name in _NUMBERED:
            value = next(words, "")
            if (number := whole_number(value)) is None:
                raise CommandError(f"go {word} needs a whole number, not '{printable(value)}'")
            numbers[name] = max(0, min(number, _DEEPEST if name == "depth" else _LARGEST))
        else:
            raise CommandError(
                f"go does not take '{printable(word)}'; it takes movetime, nodes, depth, infinite, ponder, turn, "
                "p1time to p4time, p1inc to p4inc and searchmoves"
            )
    limit = Limit(
        movetime=numbers.get("movetime"),
        nodes=numbers.get("nodes"),
        depth=numbers.get("depth"),
        infinite="infinite" in flags,
        clocks={n: numbers[f"p{n}time"] for n in PLAYERS if f"p{n}time" in numbers},
        increments={n: numbers[f"p{n}inc"] for n in PLAYERS if {f"p{n}time", f"p{n}inc"} <= numbers.keys()},
        searchmoves=searchmoves,
    )
    return Go(limit, "ponder" in flags, "turn" in flags)
