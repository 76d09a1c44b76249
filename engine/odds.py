"""Exact odds of a contest (B6)."""

from fractions import Fraction

from shipadventure.engine.components import Components


def win_chance(components: Components, attacker_bonus: int, defender_bonus: int) -> Fraction:
    """The attacker's chance. Ties are thrown again, so they do not count."""
    margins = [a + attacker_bonus - d - defender_bonus for a in components.die for d in components.die]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))
