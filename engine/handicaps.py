"""A start with extra gold or cards for some seats (H1). The set-up keys `gold` and `cards` ask for one."""

from collections import Counter
from typing import Any

from shipadventure.engine.components import Components
from shipadventure.engine.errors import SetupError
from shipadventure.engine.input.conversion import convert
from shipadventure.engine.input.text import quoted
from shipadventure.engine.rulebooks import EitherState
from shipadventure.engine.setup_line import Setup, gifts


def handicapped(start: dict[str, Any], setup: Setup, components: Components) -> EitherState:
    """`start` is the state object of the plain start, and is used up."""
    for seat, amount in gifts("gold", setup.gold):
        player = start["players"][seat]
        player.get("carried", player)["gold"] += int(amount)
    for (seat, name), count in Counter(gifts("cards", setup.cards)).items():
        if name not in components.cards:
            raise SetupError(f"cards: there is no card {quoted(name)}; there are {', '.join(components.cards)} (B7)")
        hand = start["players"][seat]["cards"]
        hand[name] = hand.get(name, 0) + count
        if hand[name] > (limit := components.cards[name].limit):
            raise SetupError(f"cards: {seat} would start with {hand[name]} × {name}, but the limit is {limit} (B7)")
    written: EitherState = convert(start, EitherState)
    return written
