"""What a typed line means: a number, a cell, or events as the rules write them."""

import re
from collections.abc import Sequence

from shipadventure.engine.board import LAND, SEA
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import printable
from shipadventure.gui_adapter.table.moves import check_choices
from shipadventure.gui_adapter.table.state import TableError
from shipadventure.gui_adapter.terminal.menu import Choice, Menu
from shipadventure.gui_adapter.terminal.vocabulary import Vocabulary
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.geography import board_of, cells_of
from shipadventure.narration.types import Prompt


class NoChoiceError(ShipAdventureError):
    """Its message is a whole sentence for the player."""


def read_choice(typed: str, game: Game, prompt: Prompt, menus: list[Menu], words: Vocabulary) -> Sequence[str]:
    """The events that the line asks for. With none, it has put the next question at the end of `menus`."""
    line = words.understood(typed)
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
            raise NoChoiceError(_complaint(game, typed, event, word, path[-1], words.voice))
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


def _complaint(game: Game, typed: str, event: str, word: str, menu: Menu, voice: Voice) -> Message:
    if word.isdecimal():
        return message("terminal-no-such-number", count=len(menu.choices))
    if game.decision == "orders" and word in cells_in(game):
        if menu.source:
            return message("terminal-out-of-reach", start=menu.source, cell=word)
        return message("terminal-no-units", cell=word)
    if game.decision == "move" and word in cells_in(game, LAND):
        event = f"{game.state()['players'][game.turn]['ship']}/{word}"
    elif not re.match(r"[a-z]{1,2}\d|(buy|dig|store|fire):|(take|end|fire|hold|bribe|fight)$", event):
        return message("terminal-not-understood", typed=printable(typed, 40))
    return message("terminal-not-allowed", reason=game.why_illegal(event, language=voice))


def _find(menu: Menu, word: str) -> Choice | None:
    numbered = (choice for number, choice in enumerate(menu.choices, 1) if word in (str(number), choice.cell))
    return next(numbered, None)
