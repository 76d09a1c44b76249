"""One sitting at the terminal: it tells what happened, asks people, and lets the AI play."""

import re
from dataclasses import replace
from typing import Any

from shipadventure.gui_adapter.saves import Save
from shipadventure.gui_adapter.table.players import SKILLS
from shipadventure.gui_adapter.table.state import HOST, TableError
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal import guide
from shipadventure.gui_adapter.terminal.advice import Advice
from shipadventure.gui_adapter.terminal.farewell import say_how_to_go_on
from shipadventure.gui_adapter.terminal.menu import Menu, main_menu
from shipadventure.gui_adapter.terminal.reading import NoChoiceError, cells_in, read_choice
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.gui_adapter.terminal.story import Story, board_on_show
from shipadventure.gui_adapter.terminal.vocabulary import language_called
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.narration.types import Prompt
from shipadventure.protocol.errors import EngineError
from shipadventure.records.files import WriteError


def open_story(screen: Screen, table: Table) -> Story:
    screen.speak_with(table.voice(HOST, screen.voice.language))
    guide.introduce(screen, table)
    return Story(screen, table.seen().event_count)


class Session:
    def __init__(self, save: Save, thinker: Thinker, screen: Screen, *, engine: str | None, is_coached: bool) -> None:
        self._save = save
        self._thinker = thinker
        self._screen = screen
        self._engine = engine
        self._is_saved = True
        self._request("cover")  # whoever had the screen last may not be the one who is at it now
        self._story = open_story(screen, save.table)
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
            self._save.keep(table, self._screen.warn)
            self._screen.speak_with(table.voice(HOST, self._screen.voice.language))  # somebody may have left
            for notice in table.notices:
                self._screen.warn(notice)

    def _view(self) -> dict[str, Any]:
        return self._table.view(HOST, self._screen.voice.language)

    def _step(self) -> None:
        try:
            if question := self._table.question:
                self._save.keep(self._table.answer(question, self._thinker.move(question).events), self._screen.warn)
            else:
                self._ask(self._view())
            self._is_saved = True
        except TableError as error:
            if question:
                raise
            self._screen.warn(message("terminal-refusal", error=error))
        except WriteError as error:
            self._is_saved = False
            self._screen.say(message("terminal-refusal", error=error), "bold red")
            if self._screen.words.understood(self._screen.ask(message("terminal-put-right"))) == "quit":
                raise EOFError from error

    def _ask(self, view: dict[str, Any]) -> None:
        match view["waiting"]:
            case "ai":  # the game was paused in a browser
                self._request("pace", pace="playing")
            case "handover":
                seat = view["state"]["turn"]
                self._screen.ask(message("terminal-handover", seat=seat), SEAT_STYLES[seat])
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
        """Returns when the table or the language has changed."""
        screen, game, prompt = self._screen, self._table.seen(), view["prompt"]
        menus, seat = [main_menu(game, prompt, screen.voice)], game.turn or ""
        if prompt["kind"] == "orders" and seat in self._last_focus:
            menus[0] = replace(menus[0], focus=self._last_focus[seat])
        self._show(menus[0], view)
        if coming := self._table.next_question:
            self._thinker.think_ahead(coming)
        cue = message("terminal-cue-chance") if seat == "chance" else message("terminal-cue", seat=seat)
        while True:
            words = [*sorted(menus[-1].cells), *screen.words.completions(game.legal())]
            line = screen.ask(replace(screen.voice, you="").say(cue), SEAT_STYLES.get(seat, "bold"), words)
            match screen.words.understood(line).split():
                case ["undo"]:
                    has_changed = self._undo(view["undo"])
                case ["resign"]:
                    has_changed = self._resign(seat)
                case ["language", *_]:
                    has_changed = self._set_language(line.split()[-1])
                case meant:
                    has_changed = not self._command(meant, menus) and self._choose(line, prompt, menus)
            if has_changed:
                return

    def _choose(self, line: str, prompt: Prompt, menus: list[Menu]) -> bool:
        """Plays what the line asks for. Else it asks the next question, or says what is wrong."""
        game = self._table.seen()
        try:
            events = read_choice(line, game, prompt, menus, self._screen.words)
        except NoChoiceError as error:
            self._screen.warn(error.told(self._screen.voice))
            return False
        if not (events and self._advice.lets_through(game, events)):
            self._show(replace(menus[-1], focus=None) if events else menus[-1])
            return False
        if step := re.fullmatch(r"\w+-(\w+):\w+", events[-1]):
            self._last_focus[game.turn] = step[1]
        self._request("play", events=list(events))
        self._advice.comment(will_be_covered=self._story.will_cover(self._table))
        return True

    def _show(self, menu: Menu, view: dict[str, Any] | None = None) -> None:
        """With the view, also its news and its objective."""
        screen = self._screen
        if menu.focus:
            screen.board(board_on_show(self._table, screen.voice), menu.cells, menu.focus)
            if view:
                self._story.brief(view)
            if view and (objective := view["prompt"]["objective"]):
                objective = self._advice.objective(self._table.seen()) or objective
                screen.say(message("terminal-objective", objective=objective), "italic")
        screen.say(menu.question, "bold")
        screen.choices(menu.choices[: menu.shown])
        if menu.cells and menu.shown is not None and menu.shown < len(menu.choices):
            screen.say(message("terminal-more-choices", count=len(menu.choices)), "dim", indent=4)

    def _command(self, meant: list[str], menus: list[Menu]) -> bool:
        screen, menu = self._screen, menus[-1]
        match meant:
            case ["quit"]:
                raise EOFError
            case ["help"]:
                guide.say_help(screen)
            case ["rules"]:
                guide.say_rules(screen, self._table.seen())
            case ["legend"]:
                screen.legend(self._table.seen().rules(language=screen.voice), in_full=True)
            case ["hint"]:
                self._advice.hint(self._table.seen())
            case ["why"]:
                self._advice.why(self._table.seen())
            case ["threats"]:
                found = self._table.threats(HOST, screen.voice.language)
                for text in dict.fromkeys(threat["text"] for threat in found) or [screen.voice("terminal-no-threats")]:
                    screen.say(text)
            case ["coach"] | ["coach", "on" | "off" | "yes" | "no"]:
                self._advice.switch_coach("".join(meant[1:]))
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
        question = message("terminal-which-zone", seat=view["back"]["seat"], token=token, zones=zones)
        line = self._screen.words.understood(self._screen.ask(question))
        if line == "quit":
            raise EOFError
        if line == "undo":
            self._undo(view["undo"])
        elif line in zones:
            self._request("back", token=token, zone=int(line))

    def _undo(self, offer: dict[str, Any] | None) -> bool:
        if not offer:
            self._screen.warn(message("terminal-nothing-to-undo"))
            return False
        if offer["question"] and not self._screen.confirm(offer["question"]):
            self._screen.say(message("terminal-move-stands"))
            return False
        self._request("undo", mark=offer["mark"], confirmed=True)
        if self._view()["waiting"] != "consent":
            self._say_undone()
        return True

    def _ask_consent(self, plea: dict[str, Any]) -> None:
        """The table has covered the screen, so nobody is asked beside another's secrets."""
        self._screen.say(plea["text"])
        is_given = self._screen.confirm(plea["question"])
        self._request("consent", mark=plea["mark"], seat=plea["seat"], given=is_given)
        if is_given and len(plea["unanswered"]) == 1:
            self._say_undone()

    def _say_undone(self) -> None:
        if self._story.will_cover(self._table):
            self._story.cover()
        self._story.rewind(self._table)
        self._screen.say(message("terminal-undone"))

    def _resign(self, seat: str) -> bool:
        if seat == "chance":
            self._screen.warn(message("terminal-resign-later"))
            return False
        question = "terminal-resign-to-ai" if len(self._table.players) > 2 else "terminal-resign-game"
        if not self._screen.confirm(message(question, seat=seat)):
            self._screen.say(message("terminal-game-goes-on"))
            return False
        farewell = self._screen.voice("terminal-resigned", seat=seat)  # while the seat still has the person's name
        self._request("resign", seat=seat)
        if not self._table.is_over:
            self._story.cover()
            self._screen.say(farewell, "bold")
        return True

    def _set_skill(self, words: list[str]) -> None:
        table, named = self._table, [self._screen.words.seat(word) for word in words[:-1]]
        computers = [seat for seat in table.players if seat not in table.people]
        seats = "".join(seat for seat in computers if not named or seat in named)
        if not computers:
            self._screen.warn(message("terminal-no-ai"))
        elif words and (len(named) > 1 or not seats or words[-1] not in map(str, SKILLS)):
            self._screen.warn(message("terminal-skill-wanted"))
        else:
            for seat in seats if words else "":
                self._request("reseat", seat=seat, skill=int(words[-1]))
            guide.say_who_plays(self._screen, self._table, seats)

    def _set_language(self, name: str) -> bool:
        if not (language := language_called(name)):
            guide.say_languages(self._screen)
            return False
        self._screen.speak_with(self._table.voice(HOST, language))
        self._screen.say(message("terminal-first-help"))
        return True
