"""The exact value of a position, by following every line of the real rules to the end of the game.

Nothing is estimated. A line is left out only where alpha-beta proves that it cannot change the value.
"""

from collections import Counter, defaultdict
from fractions import Fraction

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.narration.game import Game
from shipadventure.search._evaluation import draw

LOSS, WIN = Fraction(0), Fraction(1)
_SHARED_WIN = Fraction(1, 2)
MAX_EVENTS = 400_000


class TooLargeError(ShipAdventureError):
    """The rest of the game has too many lines to enumerate."""


def after(game: Game, event: str) -> Game:
    later = game.copy()
    later.play(event)
    return later


class Enumerator:
    """Values positions of one game for one seat: its expected share of the win when every seat plays perfectly.

    That has one meaning only without dice, without hidden backs and with at most two seats.
    """

    def __init__(self, game: Game, seat: str, max_events: int = MAX_EVENTS) -> None:
        if len(game.seats) > 2 or game._dice is not None:
            raise ValueError("only a game of one or two seats, without dice, can be enumerated")
        if game.state().get("temples") or game.state().get("tokens"):
            raise ValueError("a game with tokens or full temples has hidden backs, and cannot be enumerated")
        self._seat = seat
        self._events_left = max_events
        self._bounds: dict[int, tuple[Fraction, Fraction]] = {}
        self._refutations = defaultdict[str, Counter[str]](Counter)

    def best_events(self, game: Game) -> tuple[list[str], Fraction, Fraction]:
        """The seat's best events, their value, and the value of the best of the rest (0 if there is none)."""
        best: list[str] = []
        value = next_value = LOSS
        for event in game.legal():
            # An event that cannot beat the runner-up needs no exact value.
            found = self._value(self._after(game, event), next_value, WIN)
            if found > value:
                best, value, next_value = [event], found, value
            elif found == value:
                best.append(event)
            else:
                next_value = max(next_value, found)
        return best, value, next_value

    def _after(self, game: Game, event: str) -> Game:
        self._events_left -= 1
        if self._events_left < 0:
            raise TooLargeError("the rest of the game has too many lines to enumerate")
        return after(game, event)

    def _value(self, game: Game, floor: Fraction, ceiling: Fraction) -> Fraction:
        """Exact if it lies between floor and ceiling; otherwise a bound that is no nearer to them than the truth."""
        turn = game.turn
        if turn is None:
            return self._result(game)
        key = draw(game, 0)  # a 64-bit hash of the whole state
        low, high = self._bounds.get(key, (LOSS, WIN))
        if low == high or low >= ceiling:
            return low
        if high <= floor:
            return high
        value = (
            self._expectation(game, floor, ceiling) if turn == "chance" else self._choice(game, turn, floor, ceiling)
        )
        self._bounds[key] = (low if value <= floor else value), (high if value >= ceiling else value)
        return value

    def _result(self, game: Game) -> Fraction:
        winners = game.result["winners"] if game.result else ""
        if self._seat not in winners:
            return LOSS
        return WIN if len(winners) == 1 else _SHARED_WIN

    def _expectation(self, game: Game, floor: Fraction, ceiling: Fraction) -> Fraction:
        """Ballard's Star1: it ends early once the outcomes that are left could not bring the sum back in range."""
        outcomes: dict[int, Game] = {}
        weights = Counter[int]()
        for event, weight in game._weights().items():
            outcome = self._after(game, event)
            outcomes[key := draw(outcome, 0)] = outcome
            weights[key] += weight
        total, left = LOSS, WIN
        for key, weight in weights.most_common():
            chance = Fraction(weight, weights.total())
            left -= chance
            low, high = (floor - total - left) / chance, (ceiling - total) / chance
            value = self._value(outcomes[key], max(low, LOSS), min(high, WIN))
            total += chance * value
            if value <= low:
                return total + left
            if value >= high:
                break
        return total

    def _choice(self, game: Game, turn: str, floor: Fraction, ceiling: Fraction) -> Fraction:
        """Events that ended a choice early before are tried first, which changes the work and never the value."""
        is_own = turn == self._seat
        refutations = self._refutations[turn]
        best = LOSS if is_own else WIN
        for event in sorted(game.legal(), key=lambda event: refutations.get(event, 0), reverse=True):
            value = self._value(self._after(game, event), floor, ceiling)
            if value is not best and (value > best if is_own else value < best):
                best = value
                floor, ceiling = (max(floor, best), ceiling) if is_own else (floor, min(ceiling, best))
                if floor >= ceiling:
                    refutations[event] += 1
                    break
        return best
