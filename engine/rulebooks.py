"""From a set-up line or a state object to the compiled rulebook that plays it."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NoReturn

import msgspec

from shipadventure.engine._rulebook import Rulebook
from shipadventure.engine.components import Components
from shipadventure.engine.conquest._rulebook import ConquestRulebook
from shipadventure.engine.conquest.state_object import ConquestState
from shipadventure.engine.errors import ComponentsError, SetupError, StateError
from shipadventure.engine.input.conversion import convert
from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import Setup, gifts, parse_seats, resolve
from shipadventure.engine.treasure._rulebook import TreasureRulebook
from shipadventure.engine.treasure.state_object import TreasureState
from shipadventure.language.facts import message

MAX_STATE_LENGTH = 1024 * 1024

EitherState = TreasureState | ConquestState


class _Shared(dict[str, Any]):
    """A table of the components that all games on one board share. Copies of it are plain."""

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("a game's components cannot change: give Game other ones, from load_components")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


@lru_cache(maxsize=8)
def _checked(encoded_components: bytes) -> Components:
    """Decoding checks components that were made in code, whose limits the compiled tables rely on."""
    try:
        components = msgspec.json.decode(encoded_components, type=Components)
    except msgspec.ValidationError as fault:
        raise ComponentsError(fault_of(fault)) from None
    return msgspec.structs.replace(components, tiles=_Shared(components.tiles), cards=_Shared(components.cards))


@lru_cache(maxsize=8)
def _rulebook(setup: Setup, encoded_components: bytes) -> Rulebook:
    components = _checked(encoded_components)
    resolved = resolve(setup, components)
    if resolved != setup:
        return _rulebook(resolved, encoded_components)  # so that a deal and its board share their tables
    return (TreasureRulebook if setup.game == "treasure" else ConquestRulebook)(setup, components)


def rulebook_for(setup: Setup, components: Components) -> Rulebook:
    return _rulebook(msgspec.structs.replace(setup, dice=None), msgspec.json.encode(components))


def read_state(state: str | Mapping[str, Any], components: Components) -> tuple[Rulebook, EitherState]:
    """Checks a state object, given as JSON text or as a mapping."""
    if isinstance(state, str) and len(state) > MAX_STATE_LENGTH:
        raise StateError(f"the state is longer than the limit of {MAX_STATE_LENGTH:,} characters")
    try:
        written: EitherState = convert(
            msgspec.json.decode(state) if isinstance(state, str) else state, EitherState, StateError
        )
        written.seats = parse_seats(written.seats)
        rulebook = rulebook_for(written.setup(), components)
    except RecursionError:
        raise StateError("the JSON is nested too deeply") from None
    except (msgspec.DecodeError, SetupError, UnicodeError) as fault:
        raise StateError(str(fault)) from None
    written.check(rulebook.board, components)
    return rulebook, written


def handicapped(start: dict[str, Any], setup: Setup, components: Components) -> EitherState:
    """H1: a start with extra gold or cards. `start` is the state object of the plain start, and is used up."""
    for seat, amount in gifts("gold", setup.gold):
        player = start["players"][seat]
        player.get("carried", player)["gold"] += int(amount)
    for (seat, name), count in Counter(gifts("cards", setup.cards)).items():
        if name not in components.cards:
            raise SetupError(message("error-setup-no-card", text=quoted(name), names=", ".join(components.cards)))
        hand = start["players"][seat]["cards"]
        hand[name] = hand.get(name, 0) + count
        if hand[name] > (limit := components.cards[name].limit):
            raise SetupError(
                message(
                    "error-setup-card-limit",
                    letter=seat,
                    colour=seat,
                    name=name,
                    card=name,
                    count=hand[name],
                    limit=limit,
                )
            )
    written: EitherState = convert(start, EitherState, StateError)
    return written
