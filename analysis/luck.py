"""The luck of a chance event: the value after its outcome, less the exact mean of the values after all outcomes.

That has a mean of zero for any way of valuing positions, good or bad, provided that it does not depend on which outcome
came. A good one only makes luck explain more of the result.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from shipadventure.narration.game import Game

Values = Mapping[str, float]
Valuer = Callable[[Game], Values]
"""Gives each seat's chance to win."""


def event_luck(game: Game, outcome: str, value: Valuer) -> dict[str, float]:
    """Each seat's luck if the chance that is next gives `outcome`. A token whose back is not told has none."""
    weights, luck = game._weights(), dict.fromkeys(game.seats, 0.0)
    if outcome not in weights:
        return luck
    consequence = _consequence(game, outcome)
    alike: defaultdict[Hashable, list[str]] = defaultdict(list)
    for each in weights:
        alike[consequence(each)].append(each)
    if len(alike) == 1:
        return luck
    total = sum(weights.values())
    for outcomes in alike.values():
        after = game.copy()
        after.play(outcomes[0])
        surprise = (outcome in outcomes) - sum(map(weights.__getitem__, outcomes)) / total
        for seat, chance in value(after).items():
            luck[seat] += surprise * chance
    return luck


def game_luck(game: Game, value: Valuer) -> dict[str, float]:
    """Each seat's luck over all of the game's chance events."""
    position, luck = game.at(0), dict.fromkeys(game.seats, 0.0)
    for event in game.events():
        if position.turn == "chance":
            for seat, amount in event_luck(position, event, value).items():
                luck[seat] += amount
        position.play(event)
    return luck


def _consequence(game: Game, outcome: str) -> Callable[[str], Hashable]:
    """Equal for outcomes that lead to the same position, which then need only one valuation."""
    if game.decision == "roll":
        roll = next(effect for effect in game.preview(outcome) if effect["type"] == "roll")
        lead = roll["attacker_bonus"] - roll["defender_bonus"]

        def attacker_wins(each: str) -> bool:
            attacker, defender = each.removeprefix("roll:").split("-")
            return bool(int(attacker) + lead > int(defender))

        return attacker_wins
    if game.decision == "spin" and game.name == "conquest":  # no galleon follows the inner ring
        return lambda each: each[-1]
    return lambda each: each
