"""Why the rules forbid an event. The engine has already decided that they do; this only finds the reason."""

import re
from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.conquest import refusal as conquest_refusal
from shipadventure.narration.geography import State, board_of
from shipadventure.narration.treasure import refusal as treasure_refusal

_CELL = r"[a-z]{1,2}\d{1,4}"
# For each kind of event: its shapes, and the rule that asks for it.
_EXPECTED = {
    "spin": (r"spin:[rbyg]{2}", "B4"),
    "roll": (r"roll:\d{1,20}-\d{1,20}", "B6"),
    "eldorado": (rf"eldorado:{_CELL}", "T8"),
    "token": (r"token:[1-9?]", "T17"),
    "die": (r"die:\d{1,20}", "T17"),
    "move": (rf"{_CELL}(/{_CELL})?", "T9"),
    "bribe": ("bribe|fight", "T15"),
    "fire": ("fire|hold", "T14"),
    "business": (r"dig:t\d{1,20}:[1-4]|buy:[^:]+|take|store:[gpt]\d{1,20}|end", "T18"),
    "orders": (rf"{_CELL}-{_CELL}:[sc]+|buy:[^:]+|buy:(crew|ship):{_CELL}|end", "C6"),
    "gunnery": (rf"fire:{_CELL}-{_CELL}|hold", "C8"),
}


def why_illegal(game: BareGame, event: str) -> Fact:
    state, event = game.state(), event.lower()
    if game.decision is None:
        rules = {"eldorado": "T19", "sunk": "T23", "limit": "T22"}
        return fact("refusal-over", rule=rules[state["result"]["reason"]] if game.name == "treasure" else "C13")
    kind = "fire" if game.decision == "answer" else game.decision
    shape, rule = _EXPECTED[kind]
    if game.name == "conquest" and kind == "fire":
        rule = "C8"
    if not re.fullmatch(shape, event, re.ASCII):
        awaited = fact(f"refusal-awaits-{kind}", rule=rule)
        return awaited if game.turn == "chance" else {**awaited, "seat": state["turn"]}
    return next(_reasons(game, state, event), fact("refusal-no-choice", rule=rule))


def _reasons(game: BareGame, state: State, event: str) -> Iterator[Fact]:
    """Only the first is read, so each check may rely on those before it having passed."""
    verb, _, argument = event.partition(":")
    board = board_of(state)
    if game.decision in ("move", "eldorado", "orders", "gunnery") and (verb != "buy" or ":" in argument):
        names = {board.name(index) for index in range(len(board.cells))}
        yield from (
            fact("refusal-off-the-board", rule="B1", cell=cell)
            for cell in re.findall(_CELL, event)
            if cell not in names
        )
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


def _spin(state: State, colour: str, first: str) -> Iterator[Fact]:
    if first not in state["seats"]:
        yield fact("refusal-not-seated", rule="B4", colour=first)
    yield fact("refusal-seated", rule="B4", colour=colour)


def _throw(game: BareGame, faces: list[int]) -> Iterator[Fact]:
    die = game.components.die
    yield from (
        fact("refusal-no-face", rule="B5", face=face, faces=sorted(set(die))) for face in faces if face not in die
    )
    yield fact("refusal-tie", rule="B6")


def _card(game: BareGame, state: State, name: str) -> Iterator[Fact]:
    cards = {name: card for name, card in game.components.cards.items() if card.limit}
    player, seat = state["players"][state["turn"]], state["turn"]
    if name not in cards:
        yield fact("refusal-no-card", rule="B7", names=list(cards))
    if player["cards"].get(name, 0) >= cards[name].limit:
        yield fact("refusal-card-limit", rule="B7", card=name, limit=cards[name].limit, seat=seat)
    gold, rule = (player["carried"]["gold"], "T18") if game.name == "treasure" else (player["gold"], "C6")
    if gold < cards[name].price:
        yield fact("refusal-card-price", rule=rule, card=name, price=cards[name].price, seat=seat, gold=gold)
