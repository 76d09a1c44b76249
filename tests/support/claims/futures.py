"""All that can follow a move, up to the end of the turn."""

from fractions import Fraction
from functools import cached_property
from string import ascii_lowercase

from shipadventure import Game

COLUMNS = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]
_NEW_TURN = ("move", "orders", "spin", "eldorado")


class FalseClaimError(Exception):
    pass


def require(truth, why):
    if not truth:
        raise FalseClaimError(why)


def same(said, found, what):
    require(said == found, f"{what} is {found}, not {said}")


def checks():
    """A table of checks, and the decorator that enters one for the lessons that it names."""
    table = {}

    def of(*names):
        def enter(check):
            table.update({f"lesson-{name}": check for name in names})
            return check

        return enter

    return table, of


def after(game, *events):
    game = game.copy()
    game.play_all(events)
    return game


def turn_of(state, seat, components):
    """The same pieces, with `seat` about to open the round."""
    state = {key: value for key, value in state.items() if key != "pending"} | {"turn": seat, "first": seat}
    if state["game"] == "conquest":
        state["movement"] = components.conquest.movement
    else:
        state["needed"], state["eldorado"] = 4, state["eldorado"] or cells_with(state, "T")[0]
    return Game.from_state(state | {"result": None}, components=components)


def cells_with(state, symbols):
    rows = enumerate(state["board"].split("/"), 1)
    return [
        f"{name}{row}" for row, line in rows for name, symbol in zip(COLUMNS, line, strict=False) if symbol in symbols
    ]


def notes(game):
    return [effect for effects in game.effects() for effect in effects]


def happened(game, kind, **fields):
    return [e for e in notes(game) if e["type"] == kind and all(e[key] == fields[key] for key in fields)]


def is_pirates_move(game):
    return (game.state().get("pending", {}).get("meeting") or {}).get("attacker", "").startswith("pirate")


def turn_is_over(game):
    return game.turn is None or game.decision in _NEW_TURN


def _throws(game):
    """One outcome for each way that the dice can matter, with its chance. Of a contest, the attacker's win is first."""
    chances = game.chances()
    if game.decision != "roll":
        return [(min(chances), Fraction(1))]
    roll = next(effect for effect in game.preview(next(iter(chances))) if effect["type"] == "roll")
    lead = roll["attacker_bonus"] - roll["defender_bonus"]
    won = [event for event in chances if int(event[5:].split("-")[0]) + lead > int(event.split("-")[1])]
    lost = [event for event in chances if event not in won]
    return [(events[0], sum(chances[event] for event in events)) for events in (won, lost) if events]


def _choices(game):
    """Business ends, and no further shot is fired in Conquest: a lesson has to name what it counts on."""
    return {"business": ["end"], "gunnery": ["hold"]}.get(game.decision) or game.legal()


def chance(game, seat, goal, until=turn_is_over):
    """That `goal` holds at the end, if `seat` does its best for it, and its rivals their worst."""
    if turn_is_over(game) or until(game):
        return Fraction(bool(goal(game)))
    if game.turn == "chance":
        return sum(share * chance(after(game, event), seat, goal, until) for event, share in _throws(game))
    best = max if game.turn == seat else min
    return best(chance(after(game, event), seat, goal, until) for event in _choices(game))


def endings(game, until=turn_is_over):
    if turn_is_over(game) or until(game):
        yield game
        return
    for event in [event for event, _ in _throws(game)] if game.turn == "chance" else _choices(game):
        yield from endings(after(game, event), until)


class Claim:
    """A seat's move, in a game without a past in which that seat opens the round: so nothing else follows its turn."""

    def __init__(self, game, events, other=()):
        self.seat, self.events, self.other_events = game.turn, tuple(events), tuple(other)
        self.components, self.decision, self.state = game.components, game.decision, game.state()
        self.is_own_turn = game.decision != "answer" and not is_pirates_move(game)
        self.before = self.opened_by(self.seat if self.is_own_turn else self.state["first"])

    def opened_by(self, seat):
        return Game.from_state(self.state | {"first": seat}, components=self.components)

    @cached_property
    def played(self):
        game = after(self.before, *self.events)
        is_unfinished = game.decision == "orders" and game.turn == self.seat
        return after(game, "end") if is_unfinished else game

    @cached_property
    def other(self):
        require(self.other_events, "there is no other move")
        return Claim(self.before, self.other_events, self.events)

    def until(self, game):
        return self.is_own_turn and game.name == "treasure" and is_pirates_move(game)

    def chance(self, goal):
        return chance(self.played, self.seat, goal, self.until)

    def endings(self):
        return list(endings(self.played, self.until))

    def player(self, game=None, seat=None):
        return (game.state() if game else self.state)["players"][seat or self.seat]

    def bought(self):
        return [effect["card"] for effect in happened(self.played, "buy_card", seat=self.seat)]
