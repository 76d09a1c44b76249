"""One sitting at the terminal: it tells what happened, asks people, and lets the AI play."""

import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from shipadventure import EngineError, EventError
from shipadventure.gui_adapter.players import SKILLS
from shipadventure.gui_adapter.table import Table
from shipadventure.gui_adapter.terminal.advice import Advice
from shipadventure.gui_adapter.terminal.menu import Choice, Menu, main_menu
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.gui_adapter.terminal.story import Story
from shipadventure.toolkit import (
    LAND,
    SEA,
    SEAT_NAMES,
    WriteError,
    board_of,
    board_view,
    capitalised,
    cells_of,
    count_throws,
    dice_rows,
    printable,
    sentence,
    takebacks_text,
)

_QUIT = ("quit", "exit", "q")
HELP = {
    "3": "make that numbered choice",
    "c5": "go to that cell; in Conquest, pick up your units there ('c5 f7' also says where to)",
    "list": "show every choice",
    "back": "leave a question that follows a choice",
    "hint": "the AI's best moves for you",
    "coach": "switch the coach on or off: it warns before a move that loses much, and says how good each was",
    "skill 5": "set the AI's strength, from 1 to 10; 'skill blue 5' sets one seat's",
    "undo": "take back the last decision that a person made; it asks first if a throw has been shown since",
    "board": "draw the board again",
    "view c5": "on a large board, look around that cell",
    "legend": "what the board's symbols mean",
    "rules": "the rules in short, and the cards",
    "resign": "give the game up; with more than two seats, the AI plays yours on",
    "quit": "stop; the game is already saved",
}
_COMMANDS = (*(words.split()[0] for words in HELP if words.split()[0].isalpha()), "help")


class Session:
    def __init__(self, table: Table, screen: Screen, source: Path | None, *, is_coached: bool = False) -> None:
        """`source` is the file of a game that is only looked at."""
        self._source = source
        self._last_save_failed = False
        self._table = table
        self._screen = screen
        self._story = Story(table, screen)
        self._primer = table.game.rules()
        self._advice = Advice(table, screen, is_coached=is_coached)
        self._last_focus: dict[str | None, str] = {}

    def run(self) -> None:
        """Plays until the game ends or the players leave."""
        try:
            self._welcome()
            while self._table.result is None:
                self._story.catch_up()
                self._take_turn()
            self._farewell()
        except (EOFError, KeyboardInterrupt):
            self._screen.say()
            self._leave()
        except EngineError:
            self._leave()
            raise

    def _take_turn(self) -> None:
        try:
            if self._table.ai_to_move:
                self._table.play_ai()
            else:
                self._story.hand_over()
                self._decide()
            self._last_save_failed = False
        except WriteError as error:
            self._last_save_failed = True
            self._screen.say(sentence(str(error)), "bold red")
            if self._screen.ask("Put that right, then press Enter; or type quit.") in _QUIT:
                raise EOFError from error

    def _welcome(self) -> None:
        self._screen.say(f"Ship Adventure: {self._primer['title']}", "bold underline")
        self._screen.say(self._primer["goal"])
        self._screen.say()
        self._screen.legend(self._primer)
        self._screen.say()
        for seat, player in self._table.players.items():
            person = "you" if len(self._table.people) == 1 else "a person"
            who = person if seat in self._table.people else player.name
            self._screen.say(f"{capitalised(SEAT_NAMES[seat])}: {who}", SEAT_STYLES[seat])
        self._screen.say("Type a cell or a number. Also: hint, coach, undo, rules, legend, help, quit.")

    def _farewell(self) -> None:
        table = self._table
        self._story.catch_up()
        if table.game.result is None:  # else the story has told it
            self._screen.say(table.ending or "", "bold")
        self._screen.board(board_view(table.game, None))
        self._screen.say("The dice, with the expected figures in brackets:", "bold")
        self._screen.pairs(dice_rows(count_throws(table.game)))
        if table.takebacks:
            self._screen.say(sentence(takebacks_text(table.takebacks)), "bold")
        dice = None if table.dice_were_redrawn else table.dice
        if seeds := [f"{key}={seed}" for key, seed in (("deal", table.deal), ("dice", dice)) if seed is not None]:
            self._screen.say(f"This game had {' '.join(seeds)}. Give that to --setup to play it again.")
        if path := table.save.path if table.save else self._source:
            self._screen.say(f"Its record is {path}")
            self._screen.say(f"To see its worst moves and its luck: shipadventure analyse {_for_shell(path)}")

    def _leave(self) -> None:
        self._story.cover()
        if save := self._table.save:
            standing = "Its file ends before that move" if self._last_save_failed else "The game is saved"
            self._screen.say(f"{standing}. To go on:")
            self._screen.say(f"shipadventure play --resume {_for_shell(save.path)}")

    def _decide(self) -> None:
        """Returns when the position has changed."""
        game = self._table.game
        prompt = game.prompt()
        menus = [main_menu(game, prompt)]
        if prompt["kind"] == "orders" and game.turn in self._last_focus:
            menus[0] = replace(menus[0], focus=self._last_focus[game.turn])
        self._show(menus[0], prompt["objective"])
        self._table.ponder()
        seat = game.turn or ""
        while True:
            words = [*_COMMANDS, *sorted(menus[-1].cells), *game.legal()]
            line = self._screen.ask(f"{SEAT_NAMES.get(seat, seat)}>", SEAT_STYLES.get(seat, "bold"), words)
            if line in ("undo", "resign"):
                if self._undo() if line == "undo" else self._resign(seat):
                    return
            elif not self._command(line, menus) and (events := self._choose(line, menus)):
                if not self._advice.lets_through(events):
                    self._show(replace(menus[-1], focus=None))
                    continue
                if step := re.fullmatch(r"\w+-(\w+):\w+", events[-1]):
                    self._last_focus[seat] = step[1]
                self._table.play(*events)
                self._advice.comment(will_be_covered=self._story.will_cover)
                return

    def _show(self, menu: Menu, objective: str | None = None) -> None:
        screen = self._screen
        if menu.focus:
            screen.board(self._story.board_view(), menu.cells, menu.focus)
            if objective:
                screen.say(f"Next: {objective}", "italic")
        screen.say(menu.question, "bold")
        screen.choices(menu.choices[: menu.shown])
        if menu.cells and menu.shown is not None and menu.shown < len(menu.choices):
            screen.say(f"    or type any cell that is lit or starred; 'list' shows all {len(menu.choices)}.", "dim")

    def _command(self, line: str, menus: list[Menu]) -> bool:
        screen, menu = self._screen, menus[-1]
        match line.split():
            case [word] if word in _QUIT:
                raise EOFError
            case ["help" | "?"]:
                screen.pairs(HELP.items())
            case ["rules"]:
                self._rules()
            case ["legend"]:
                screen.legend(self._primer, in_full=True)
            case ["hint"]:
                self._advice.hint()
            case ["coach", *rest] if rest in ([], ["on"], ["off"]):
                self._advice.switch_coach("".join(rest))
            case ["skill", *words]:
                self._set_skill(words)
            case ["list"]:
                screen.choices(menu.choices)
            case []:
                self._show(replace(menu, focus=None))
            case ["board"]:
                self._show(replace(menu, focus=menu.focus or menus[0].focus or "a1"))
            case ["view", cell] if cell in self._cells():
                self._show(replace(menu, focus=cell))
            case ["back"]:
                del menus[max(1, len(menus) - 1) :]
                self._show(menus[-1])
            case _:
                return False
        return True

    def _choose(self, line: str, menus: list[Menu]) -> Sequence[str]:
        """The events that the line asks for. With none, it has asked the next question or said what is wrong."""
        event = line.replace(" ", ":")
        if event in self._table.game.legal() and not (len(menus) > 1 and _find(menus[-1], event)):
            return [event]
        if self._is_own_run(line.split()):
            return line.split()
        path = list(menus)
        for word in line.replace("-", " ").split():
            choice = _find(path[-1], word) or (_find(path[0], word) if not word.isdecimal() else None)
            if choice is None:
                self._screen.say(self._complaint(event, word, path[-1]), "yellow")
                return []
            if not callable(choice.outcome):
                return choice.outcome
            path.append(choice.outcome())
        menus[:] = path
        self._show(menus[-1])
        return []

    def _is_own_run(self, events: list[str]) -> bool:
        """Several events, as a hint gives them, with no throw and no other seat's decision between."""
        game = self._table.game
        if len(events) < 2 or game.decision not in ("orders", "business"):
            return False
        trial = game.view(game.turn or "")
        with suppress(EventError):
            for event in events:
                if trial.turn != game.turn:
                    return False
                trial.play(event)
            return True
        return False

    def _complaint(self, event: str, word: str, menu: Menu) -> str:
        game = self._table.game
        if word.isdecimal():
            return f"Choose a number from 1 to {len(menu.choices)}."
        if game.decision == "orders" and word in self._cells():
            if menu.source:
                return f"No group from {menu.source} can reach {word} this turn (C7). Type 'back' to pick another."
            return f"You have no units on {word} that can move now."
        if game.decision == "move" and word in self._cells(LAND):
            event = f"{game.state()['players'][game.turn]['ship']}/{word}"
        elif not re.match(r"[a-z]{1,2}\d|(buy|dig|store|fire):|(take|end|fire|hold|bribe|fight)$", event):
            return f"'{printable(event.replace(':', ' '), 40)}' is no choice or command here. Type 'help'."
        return sentence(f"not allowed: {game.why_illegal(event)}")

    def _cells(self, symbols: str = SEA + LAND) -> list[str]:
        return cells_of(board_of(self._table.game.state()), symbols)

    def _undo(self) -> bool:
        if not (takeback := self._table.takeback()):
            self._screen.warn("There is nothing to take back.")
            return False
        for question in takeback.questions:
            if not self._screen.confirm(question):
                self._screen.say("The move stands.")
                return False
        self._table.undo(len(takeback.questions))
        self._story.rewind()
        self._screen.say("Taken back.")
        return True

    def _resign(self, seat: str) -> bool:
        if seat == "chance":
            self._screen.warn("Enter what chance gave first, and resign at your own decision.")
            return False
        then = "The AI will play your seat on." if len(self._table.game.seats) > 2 else "That ends the game."
        if not self._screen.confirm(f"{then} Do you resign, {SEAT_NAMES[seat]}?"):
            self._screen.say("The game goes on.")
            return False
        self._table.resign(seat)
        if self._table.result is None:
            self._story.cover()
            self._screen.say(f"{capitalised(SEAT_NAMES[seat])} resigns, and the AI takes that seat.", "bold")
        return True

    def _set_skill(self, words: list[str]) -> None:
        table, named = self._table, words[:-1]
        seats = [seat for seat in table.opponents if not named or {seat, SEAT_NAMES[seat]} & set(named)]
        if not table.opponents:
            self._screen.warn("No seat is the AI's.")
        elif words and (len(named) > 1 or not seats or words[-1] not in map(str, SKILLS)):
            self._screen.warn(
                "Type 'skill' and a number from 1 to 10. The colour of one of the AI's seats may come first."
            )
        else:
            for seat in seats:
                if words:
                    table.set_skill(seat, int(words[-1]))
                self._screen.say(f"{capitalised(SEAT_NAMES[seat])}: {table.players[seat].name}", SEAT_STYLES[seat])

    def _rules(self) -> None:
        self._screen.say(self._primer["goal"], "bold")
        self._screen.pairs((section["heading"], section["text"]) for section in self._primer["rules"])
        self._screen.say()
        self._screen.pairs(
            (card["name"], f"{card['price']} gold: {card['effect']} (hold up to {card['limit']})")
            for card in self._primer["cards"]
        )


def _for_shell(path: Path) -> str:
    """Windows' command prompt would take single quotes for part of the name."""
    return subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(str(path))


def _find(menu: Menu, word: str) -> Choice | None:
    numbered = (choice for number, choice in enumerate(menu.choices, 1) if word in (str(number), choice.cell))
    return next(numbered, None)
