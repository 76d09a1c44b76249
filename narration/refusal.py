"""Why the rules forbid an event. The engine has already decided that they do; this only finds the words."""

import re
from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.narration.conquest import refusal as conquest_refusal
from shipadventure.narration.geography import board_of
from shipadventure.narration.treasure import refusal as treasure_refusal
from shipadventure.narration.words import SEAT_NAMES, State, listed

_CELL = r"[a-z]{1,2}\d{1,4}"
# For each kind of event: its shapes, what the game is waiting for, and the rule that asks for it.
_EXPECTED = {
    "spin": (r"spin:[rbyg]{2}", "the compass must be spun", "B4"),
    "roll": (r"roll:\d{1,20}-\d{1,20}", "a contest must be thrown", "B6"),
    "eldorado": (rf"eldorado:{_CELL}", "El Dorado must be drawn", "T8"),
    "token": (r"token:[1-9?]", "a token must be drawn", "T17"),
    "die": (r"die:\d{1,20}", "a temple die must be thrown", "T17"),
    "move": (rf"{_CELL}(/{_CELL})?", "{seat} must move", "T9"),
    "bribe": ("bribe|fight", "{seat} must say bribe or fight", "T15"),
    "fire": ("fire|hold", "{seat} must say fire or hold", "T14"),
    "answer": ("fire|hold", "{seat} must say fire or hold", "T14"),
    "business": (
        r"dig:t\d{1,20}:[1-4]|buy:[^:]+|take|store:[gpt]\d{1,20}|end",
        "{seat} must do business or say end",
        "T18",
    ),
    "orders": (
        rf"{_CELL}-{_CELL}:[sc]+|buy:[^:]+|buy:(crew|ship):{_CELL}|end",
        "{seat} must give an order or say end",
        "C6",
    ),
    "gunnery": (rf"fire:{_CELL}-{_CELL}|hold", "{seat} must fire a shot or say hold", "C8"),
}


def why_illegal(game: BareGame, event: str) -> str:
    """The reason, with the number of the rule in brackets."""
    state, event = game.state(), event.lower()
    if game.decision is None:
        rule = {"eldorado": "T19", "sunk": "T23", "limit": "T22"}.get(state["result"]["reason"])
        return f"the game is over ({rule if game.name == 'treasure' else 'C13'})"
    shape, waiting, rule = _EXPECTED[game.decision]
    if game.name == "conquest" and game.decision == "answer":
        rule = "C8"
    if not re.fullmatch(shape, event, re.ASCII):
        return f"{waiting.format(seat=SEAT_NAMES.get(state['turn']))} now ({rule})"
    return next(_reasons(game, state, event), f"that is not one of the choices now ({rule})")


def _reasons(game: BareGame, state: State, event: str) -> Iterator[str]:
    """Only the first is read, so each check may rely on those before it having passed."""
    verb, _, argument = event.partition(":")
    board = board_of(state)
    if game.decision in ("move", "eldorado", "orders", "gunnery") and (verb != "buy" or ":" in argument):
        names = {board.name(index) for index in range(len(board.cells))}
        yield from (f"{cell} is not on the board (B1)" for cell in re.findall(_CELL, event) if cell not in names)
    if verb == "spin":
        yield from _spin(state, *argument)
    elif verb in ("roll", "die"):
        yield from _throw(game, [int(face) for face in argument.split("-")])
    elif verb == "buy" and ":" not in argument:
        if game.name == "treasure":
            yield from treasure_refusal.outside_city(state)
        yield from _card(game, state, argument)
    elif game.name == "treasure":
        yield from treasure_refusal.reasons(game, state, event)
    else:
        yield from conquest_refusal.reasons(game, state, event)


def _spin(state: State, colour: str, first: str) -> Iterator[str]:
    if first not in state["seats"]:
        yield f"{SEAT_NAMES[first]} is not seated, so cannot play first (B4)"
    yield f"{SEAT_NAMES[colour]} is seated, so must play first (B4)"


def _throw(game: BareGame, faces: list[int]) -> Iterator[str]:
    die = game.components.die
    yield from (
        f"the die has no face {face}, only {listed(sorted(set(die)))} (B5)" for face in faces if face not in die
    )
    yield "with the bonuses that is a tie, and ties are thrown again (B6)"


def _card(game: BareGame, state: State, name: str) -> Iterator[str]:
    cards = {name: card for name, card in game.components.cards.items() if card.limit}
    player, who = state["players"][state["turn"]], SEAT_NAMES[state["turn"]]
    if name not in cards:
        yield f"there is no such card; the cards are {listed(cards)} (B7)"
    if player["cards"].get(name, 0) >= cards[name].limit:
        yield f"the limit for {name} is {cards[name].limit}, and {who} has reached it (B7)"
    gold, rule = (player["carried"]["gold"], "T18") if game.name == "treasure" else (player["gold"], "C6")
    if gold < cards[name].price:
        yield f"{name} costs {cards[name].price} gold, and {who} has {gold} ({rule})"
