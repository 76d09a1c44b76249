"""What a typed line means: a number, a cell, or events as the rules write them."""

import re
from collections.abc import Sequence

from shipadventure.engine.board import LAND, SEA
from shipadventure.engine.input.text import printable
from shipadventure.gui_adapter.table.moves import check_choices
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.terminal.menu import Choice, Menu
from shipadventure.narration.game import Game
from shipadventure.narration.geography import board_of, cells_of
from shipadventure.narration.types import Prompt
from shipadventure.narration.words import sentence


class NoChoiceError(ValueError):
    """Its message is a whole sentence for the player."""


def read_choice(line: str, game: Game, prompt: Prompt, menus: list[Menu]) -> Sequence[str]:
    """The events that the line asks for. With none, it has put the next question at the end of `menus`."""
    event = line.replace(" ", ":")
    offered = [option["event"] for option in prompt["options"]] if game.decision == "token" else game.legal()
    if event in offered and not (len(menus) > 1 and _find(menus[-1], event)):
        return [event]
    if _is_own_run(game, line.split()):
        return line.split()
    path = list(menus)
    for word in line.replace("-", " ").split():
        choice = _find(path[-1], word) or (_find(path[0], word) if not word.isdecimal() else None)
        if choice is None:
            raise NoChoiceError(_complaint(game, event, word, path[-1]))
        if not callable(choice.outcome):
            return choice.outcome
        path.append(choice.outcome())
    menus[:] = path
    return []


def cells_in(game: Game, symbols: str = SEA + LAND) -> list[str]:
    return cells_of(board_of(game.state()), symbols)


def _is_own_run(game: Game, events: list[str]) -> bool:
    """Several events, as a hint gives them, with no throw and no other seat's decision between."""
    try:
        check_choices(game, events)
    except TableError:
        return False
    return len(events) > 1 and game.decision in ("orders", "business")


def _complaint(game: Game, event: str, word: str, menu: Menu) -> str:
    if word.isdecimal():
        return f"Choose a number from 1 to {len(menu.choices)}."
    if game.decision == "orders" and word in cells_in(game):
        if menu.source:
            return f"No group from {menu.source} can reach {word} this turn (C7). Type 'back' to pick another."
        return f"You have no units on {word} that can move now."
    if game.decision == "move" and word in cells_in(game, LAND):
        event = f"{game.state()['players'][game.turn]['ship']}/{word}"
    elif not re.match(r"[a-z]{1,2}\d|(buy|dig|store|fire):|(take|end|fire|hold|bribe|fight)$", event):
        return f"'{printable(event.replace(':', ' '), 40)}' is no choice or command here. Type 'help'."
    return sentence(f"not allowed: {game.why_illegal(event)}")


def _find(menu: Menu, word: str) -> Choice | None:
    numbered = (choice for number, choice in enumerate(menu.choices, 1) if word in (str(number), choice.cell))
    return next(numbered, None)
