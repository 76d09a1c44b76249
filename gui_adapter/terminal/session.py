"""One sitting at the terminal: it tells what happened, asks people, and lets the AI play."""

import re
from dataclasses import replace
from typing import Any

from shipadventure.gui_adapter.saves import Save
from shipadventure.gui_adapter.table.players import SKILLS
from shipadventure.gui_adapter.table.state import HOST, TableError
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal.advice import Advice
from shipadventure.gui_adapter.terminal.farewell import say_how_to_go_on
from shipadventure.gui_adapter.terminal.menu import Menu, main_menu
from shipadventure.gui_adapter.terminal.reading import NoChoiceError, cells_in, read_choice
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.gui_adapter.terminal.story import Story, board_on_show
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.narration.types import Prompt
from shipadventure.narration.words import SEAT_NAMES, capitalised, sentence
from shipadventure.protocol.errors import EngineError
from shipadventure.records.files import WriteError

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


def introduce(screen: Screen, table: Table) -> Story:
    game = table.seen()
    primer = game.rules()
    screen.say(f"Ship Adventure: {primer['title']}", "bold underline")
    screen.say(primer["goal"])
    screen.say()
    screen.legend(primer)
    screen.say()
    for seat, player in table.players.items():
        person = "you" if len(table.people) == 1 else "a person"
        who = person if seat in table.people else player.name
        screen.say(f"{capitalised(SEAT_NAMES[seat])}: {who}", SEAT_STYLES[seat])
    screen.say("Type a cell or a number. Also: hint, coach, undo, rules, legend, help, quit.")
    return Story(screen, game.event_count)


class Session:
    def __init__(self, save: Save, thinker: Thinker, screen: Screen, *, engine: str | None, is_coached: bool) -> None:
        self._save = save
        self._thinker = thinker
        self._screen = screen
        self._engine = engine
        self._is_saved = True
        self._request("cover")  # whoever had the screen last may not be the one who is at it now
        self._story = introduce(screen, save.table)
        self._primer = save.table.seen().rules()
        self._advice = Advice(thinker, screen, is_coached=is_coached)
        self._last_focus: dict[str | None, str] = {}

    @property
    def _table(self) -> Table:
        return self._save.table

    def run(self) -> None:
        """Plays until the game ends or the players leave."""
        try:
            self._story.catch_up(self._table)
            while not self._table.is_over:
                self._step()
                self._story.catch_up(self._table)
        except (EOFError, KeyboardInterrupt):
            self._screen.say()
            self._leave()
        except (EngineError, OSError):
            self._leave()
            raise

    def _request(self, kind: str, **fields: Any) -> None:
        table = self._table.request(HOST, kind, **fields)
        if table is not self._table:
            self._save.keep(table, self._screen.tell)
            for notice in table.notices:
                self._screen.tell(notice)

    def _step(self) -> None:
        try:
            if question := self._table.question:
                self._save.keep(self._table.answer(question, self._thinker.move(question).events), self._screen.tell)
            else:
                self._ask(self._table.view())
            self._is_saved = True
        except TableError as error:
            if question:
                raise
            self._screen.warn(sentence(str(error)))
        except WriteError as error:
            self._is_saved = False
            self._screen.say(sentence(str(error)), "bold red")
            if self._screen.ask("Put that right, then press Enter; or type quit.") in _QUIT:
                raise EOFError from error

    def _ask(self, view: dict[str, Any]) -> None:
        match view["waiting"]:
            case "ai":  # the game was paused in a browser
                self._request("pace", pace="playing")
            case "handover":
                seat = view["state"]["turn"]
                self._screen.ask(f"Pass the screen to {SEAT_NAMES[seat]}, then press Enter.", SEAT_STYLES[seat])
                self._request("uncover")
                self._story.handed_over(self._table)
            case "consent":
                self._ask_consent(view["plea"])
            case "back":
                self._ask_back(view)
            case _:
                self._decide(view)

    def _leave(self) -> None:
        self._story.cover()
        say_how_to_go_on(self._screen, self._save.path, self._engine, is_saved=self._is_saved)

    def _decide(self, view: dict[str, Any]) -> None:
        """Returns when the table has changed."""
        game, prompt = self._table.seen(), view["prompt"]
        menus, seat = [main_menu(game, prompt)], game.turn or ""
        if prompt["kind"] == "orders" and seat in self._last_focus:
            menus[0] = replace(menus[0], focus=self._last_focus[seat])
        self._show(menus[0], prompt["objective"])
        if coming := self._table.next_question:
            self._thinker.think_ahead(coming)
        while True:
            words = [*_COMMANDS, *sorted(menus[-1].cells), *game.legal()]
            line = self._screen.ask(f"{SEAT_NAMES.get(seat, seat)}>", SEAT_STYLES.get(seat, "bold"), words)
            if line in ("undo", "resign"):
                if self._undo(view["undo"]) if line == "undo" else self._resign(seat):
                    return
            elif not self._command(line, menus) and self._choose(line, prompt, menus):
                return

    def _choose(self, line: str, prompt: Prompt, menus: list[Menu]) -> bool:
        """Plays what the line asks for. Else it asks the next question, or says what is wrong."""
        game = self._table.seen()
        try:
            events = read_choice(line, game, prompt, menus)
        except NoChoiceError as error:
            self._screen.warn(str(error))
            return False
        if not (events and self._advice.lets_through(game, events)):
            self._show(replace(menus[-1], focus=None) if events else menus[-1])
            return False
        if step := re.fullmatch(r"\w+-(\w+):\w+", events[-1]):
            self._last_focus[game.turn] = step[1]
        self._request("play", events=list(events))
        self._advice.comment(will_be_covered=self._story.will_cover(self._table))
        return True

    def _show(self, menu: Menu, objective: str | None = None) -> None:
        screen = self._screen
        if menu.focus:
            screen.board(board_on_show(self._table), menu.cells, menu.focus)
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
                self._advice.hint(self._table.seen())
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
            case ["view", cell] if cell in cells_in(self._table.seen()):
                self._show(replace(menu, focus=cell))
            case ["back"]:
                del menus[max(1, len(menus) - 1) :]
                self._show(menus[-1])
            case _:
                return False
        return True

    def _ask_back(self, view: dict[str, Any]) -> None:
        token, zones = view["back"]["token"], [str(zone) for zone in view["back"]["zones"]]
        holder = capitalised(SEAT_NAMES[view["back"]["seat"]])
        line = self._screen.ask(f"{holder} has seen token {token}. Which zone is on its back? ({', '.join(zones)})")
        if line in _QUIT:
            raise EOFError
        if line == "undo":
            self._undo(view["undo"])
        elif line in zones:
            self._request("back", token=token, zone=int(line))

    def _undo(self, offer: dict[str, Any] | None) -> bool:
        if not offer:
            self._screen.warn("There is nothing to take back.")
            return False
        if offer["question"] and not self._screen.confirm(offer["question"]):
            self._screen.say("The move stands.")
            return False
        self._request("undo", mark=offer["mark"], confirmed=True)
        if self._table.view()["waiting"] != "consent":
            self._say_taken_back()
        return True

    def _ask_consent(self, plea: dict[str, Any]) -> None:
        """The table has covered the screen, so nobody is asked beside another's secrets."""
        self._screen.say(plea["text"])
        is_given = self._screen.confirm(plea["question"])
        self._request("consent", mark=plea["mark"], seat=plea["seat"], given=is_given)
        if is_given and len(plea["unanswered"]) == 1:
            self._say_taken_back()

    def _say_taken_back(self) -> None:
        if self._story.will_cover(self._table):
            self._story.cover()
        self._story.rewind(self._table)
        self._screen.say("Taken back.")

    def _resign(self, seat: str) -> bool:
        if seat == "chance":
            self._screen.warn("Enter what chance gave first, and resign at your own decision.")
            return False
        then = "The AI will play your seat on." if len(self._table.players) > 2 else "That ends the game."
        if not self._screen.confirm(f"{then} Do you resign, {SEAT_NAMES[seat]}?"):
            self._screen.say("The game goes on.")
            return False
        self._request("resign", seat=seat)
        if not self._table.is_over:
            self._story.cover()
            self._screen.say(f"{capitalised(SEAT_NAMES[seat])} resigns, and the AI takes that seat.", "bold")
        return True

    def _set_skill(self, words: list[str]) -> None:
        table, named = self._table, words[:-1]
        computers = [seat for seat in table.players if seat not in table.people]
        seats = [seat for seat in computers if not named or {seat, SEAT_NAMES[seat]} & set(named)]
        if not computers:
            self._screen.warn("No seat is the AI's.")
        elif words and (len(named) > 1 or not seats or words[-1] not in map(str, SKILLS)):
            self._screen.warn(
                "Type 'skill' and a number from 1 to 10. The colour of one of the AI's seats may come first."
            )
        else:
            for seat in seats:
                if words:
                    self._request("reseat", seat=seat, skill=int(words[-1]))
                name = self._table.players[seat].name
                self._screen.say(f"{capitalised(SEAT_NAMES[seat])}: {name}", SEAT_STYLES[seat])

    def _rules(self) -> None:
        self._screen.say(self._primer["goal"], "bold")
        self._screen.pairs((section["heading"], section["text"]) for section in self._primer["rules"])
        self._screen.say()
        self._screen.pairs(
            (card["name"], f"{card['price']} gold: {card['effect']} (hold up to {card['limit']})")
            for card in self._primer["cards"]
        )
