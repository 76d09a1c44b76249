"""Is a lesson true? Each kind of sentence is played out against the rules, by code that the coach does not share.

A sentence that gives no odds must be certain, however the dice fall and whatever a rival answers.
"""

from support.claims import cards, conquest, treasure
from support.claims.futures import Claim, FalseClaimError

CHECKS = {
    "treasure": cards.CHECKS | treasure.CHECKS,
    "conquest": cards.CHECKS | conquest.CHECKS,
}


def falsehood(game, events, told, other=()):
    """Why the fact `told` is false of playing `events` in `game`, or None. `other` is the move it is compared with."""
    check = CHECKS[game.name].get(told["type"])
    if check is None:
        return f"no check for {told['type']}"
    try:
        check(Claim(game, events, other), told)
    except FalseClaimError as error:
        return f"{told['type']}: {error}"
    return None
