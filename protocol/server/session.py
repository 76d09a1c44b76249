"""The command loop, for any player. The rules and the search are imported only after `ugi` has its answer."""

from __future__ import annotations

import re
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import printable
from shipadventure.language.languages import SOURCE_LANGUAGE, languages
from shipadventure.language.voice import Voice
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.go import parse_go
from shipadventure.protocol.info import info_lines
from shipadventure.protocol.option import Option, find_option
from shipadventure.protocol.server import opinions, practice, questions
from shipadventure.protocol.server.allowance import Allowance, stopped_in_time
from shipadventure.protocol.server.arguments import count_of, each_word, seat_of, words_of
from shipadventure.protocol.server.inbox import END_OF_INPUT, Inbox
from shipadventure.protocol.server.perft import perft_lines
from shipadventure.protocol.server.player import Decision, Player
from shipadventure.protocol.server.position import Position
from shipadventure.protocol.server.stdio import MAX_LINE_BYTES, Command, read_commands, say, seize_wire
from shipadventure.search.limit import Limit, check_searchmoves

if TYPE_CHECKING:
    from shipadventure.narration.game import Game

_COMPONENTS = Option("Components", "string")
_LANGUAGE = "Language"
# By name, since the modules of the last two load slowly.
_CODES = {
    "SetupError": "bad-setup",
    "StateError": "bad-state",
    "EventError": "illegal-event",
    "NothingToSearchError": "nothing-to-search",
    "StoppedError": "stopped",
}
_SCRIPT_SECONDS = 0.1
_SETOPTION = re.compile(r"name\s+(\S+)(?:\s+value(?:\s+(.*))?)?", re.IGNORECASE | re.DOTALL)


class Handler(NamedTuple):
    usage: str
    """With `…` in it, `run` gets the rest of the line. Otherwise it gets each word that the usage names."""
    run: Callable[..., Iterable[str] | None]
    summary: str


def run_session(player: Player, allowance: Allowance | None = None) -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input."""
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C must work inside compiled code too
    seize_wire()
    with redirect_stdout(sys.stderr):  # which is not held in a buffer
        Session(player, allowance).run()


class Session:
    def __init__(self, player: Player, allowance: Allowance | None = None, inbox: Inbox | None = None) -> None:
        self._player = player
        self._allowance = allowance
        self._language = SOURCE_LANGUAGE
        self._options = (
            *player.options,
            _COMPONENTS,
            Option(_LANGUAGE, "combo", self._language, choices=tuple(languages())),
        )
        if allowance:
            self._options, usual = allowance.narrowed(self._options), {each.name: each for each in self._options}
            for option in self._options:
                if option.default != usual[option.name].default:
                    player.set_option(option.name, option.default)
        self._position = Position()
        if allowance and allowance.components:
            from shipadventure.engine.components import parse_components

            self._position.use_components(parse_components(allowance.components))
        self._inbox = inbox or Inbox(partial(say, "readyok"))
        asking, in_play, opining, worded = self._asking, self._asking_of_play, self._opining, self._wording
        self._handlers = {
            handler.usage.split()[0]: handler
            for handler in (
                Handler("ugi", partial(self._introduce, "ugiok"), "the engine's name and options, then ugiok"),
                Handler("uci", partial(self._introduce, "uciok"), "the same, then uciok"),
                Handler("isready", self._isready, "readyok, even during a search"),
                Handler("uginewgame", player.new_game, "forget earlier searches"),
                Handler("ucinewgame", player.new_game, "the same"),
                Handler("setoption name N value V…", self._setoption, "set an option that ugi lists"),
                Handler(
                    "position FORM [moves E…]", self._set_position, "FORM: startpos, fen SETUP, state JSON [dice N]"
                ),
                Handler("moves E…", lambda events: self._position.play(each_word(events)), "play on"),
                Handler("undo [N]", self._undo, "take back N decisions"),
                Handler("resign SEAT", self._resign, "with up to two seats, ends the game; with more, it goes on"),
                Handler("legal", in_play(questions.legal), "every legal event"),
                Handler("chances", in_play(questions.chances), "each chance outcome, with its probability"),
                Handler("state [SEAT]", asking(questions.state), "the state as JSON, or what a seat knows of it"),
                Handler("history [SEAT]", asking(questions.history), "what to put after position to rebuild the game"),
                Handler(
                    "prompt",
                    in_play(worded(questions.prompt)),
                    "the present decision as JSON, with a label for each event",
                ),
                Handler("log SEAT [FROM]", asking(worded(questions.log)), "what each event caused, as JSON"),
                Handler(
                    "marches CELL [SHIPS] [CREWS]", asking(worded(questions.marches)), "where a group can go, as JSON"
                ),
                Handler("refusal EVENT", asking(worded(questions.refusal)), "why an event is not legal, as JSON"),
                Handler("standings", asking(questions.standings), "each seat's income in Conquest, as JSON"),
                Handler(
                    "recap [SEAT] [FROM]", asking(worded(questions.recap)), "the news since its last move, as JSON"
                ),
                Handler("threats SEAT", asking(worded(questions.threats)), "who can strike it next, as JSON"),
                Handler("alarms [SEAT]", in_play(worded(questions.alarms)), "how the game may soon end, as JSON"),
                Handler("epilogue", in_play(worded(questions.epilogue)), "the ranking and turning points, as JSON"),
                Handler("rules", asking(worded(questions.rules)), "the rules in short, as JSON"),
                Handler("components", asking(questions.components), "what is printed on the components, as JSON"),
                Handler("record [SEAT]", self._record, "the game as a record"),
                Handler("schema", questions.schema, "the JSON Schema of every JSON answer"),
                Handler("query WHAT", in_play(questions.query), "WHAT: turn, p1turn, gameover, result"),
                Handler(
                    "go …",
                    self._go,
                    "search: movetime, nodes, depth, infinite, ponder, turn, p1time, p1inc, searchmoves",
                ),
                Handler("ponderhit", lambda: None, "after go ponder: the clock starts now"),
                Handler("hint …", opining(opinions.hint), "the best ideas as JSON: count, movetime, nodes, depth"),
                Handler("judge EVENT…", opining(opinions.judge), "what a move loses, and why: movetime, nodes, depth"),
                Handler("analyse …", opining(opinions.analyse), "the game so far: SEAT, nodes, worst, record JSON"),
                Handler(
                    "rollout …", opining(opinions.rollout), "play moves out: candidates, games, rounds, seed, move"
                ),
                Handler("fairdeal SETUP…", opining(opinions.fairdeal), "a fresh deal on which the chances are even"),
                Handler("puzzles …", opining(practice.puzzles), "the stock of puzzles as JSON, or those of a theme"),
                Handler("attempt PUZZLE EVENT…", opining(practice.attempt), "whether these events solve a puzzle"),
                Handler("study RECORD…", opining(practice.study), "each person's losses and puzzles in a game"),
                Handler("progress STUDIES…", opining(practice.progress), "one person's losses, and what to work on"),
                Handler("stop", lambda: None, "end a search, an opinion, perft or bench"),
                Handler("perft N", self._perft, "count the event sequences of length N"),
                Handler("d [SEAT]", asking(worded(questions.diagram)), "draw the board"),
                Handler("eval [SEAT]", self._evaluate, "the static evaluation and its terms"),
                Handler("bench", self._bench, "run the fixed benchmark"),
                Handler("help", self._help, "this list"),
                Handler("quit", lambda: None, "stop any search and exit"),
            )
        }

    def run(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while (command := self._inbox.take()) is not END_OF_INPUT and (command.name != "quit" or command.too_long):
            self.obey(command)

    def obey(self, command: Command) -> None:
        try:
            for line in self._answer(command) or ():
                say(line)
        except Exception as error:  # whatever went wrong, the engine goes on
            say(_error_line(error, self._language) + _encoding_hint(command), *_owed_after_error(command))

    def _listen(self) -> None:
        try:
            for command in read_commands():
                self._inbox.put(command)
        finally:
            self._inbox.put(END_OF_INPUT)

    def _answer(self, command: Command) -> Iterable[str] | None:
        if command.too_long:
            if command.name == "position":
                self._position.clear()
            raise CommandError(f"a line over {MAX_LINE_BYTES >> 20} MiB was skipped", code="too-long")
        handler = self._handlers.get(command.name)
        if handler is None:
            raise CommandError(f"'{printable(command.name)}' is not a command; try help", code="unknown-command")
        if "…" in handler.usage:
            return handler.run(command.arguments)
        return handler.run(*words_of(command.arguments, handler.usage))

    def _asking(self, question: Callable[..., list[str]]) -> Callable[..., list[str]]:
        return lambda *words: question(self._position.game, *words)

    def _asking_of_play(self, question: Callable[..., list[str]]) -> Callable[..., list[str]]:
        """For a question whose answer a resignation changes."""
        return lambda *words: question(self._position.game, *words, conceded=self._position.conceded)

    def _wording(self, question: Callable[..., list[str]]) -> Callable[..., list[str]]:
        return lambda *words, **others: question(*words, **others, language=self._language)

    def _opining(self, opinion: Callable[[opinions.Request], object]) -> Callable[[str], list[str]]:
        def answer(arguments: str) -> list[str]:
            analyst = self._player.analyst(self._language)
            with self._inbox.working() as stop, stopped_in_time(self._allowance, stop):
                found = opinion(opinions.Request(analyst, self._position, arguments, stop))
            return [f"{opinion.__name__} {questions.as_json(found)}"]

        return answer

    def _introduce(self, last: str) -> Iterable[str]:
        yield from (f"id name {self._player.name}", f"id author {self._player.author}", *map(str, self._options), last)
        self._prepare()

    def _help(self) -> list[str]:
        return [f"{handler.usage:<30}{handler.summary}" for handler in self._handlers.values()]

    def _isready(self) -> list[str]:
        self._prepare()  # an option may have changed
        return ["readyok"]

    def _prepare(self) -> None:
        if self._position.exists:
            with suppress(ShipAdventureError, MemoryError):  # `go` will meet it again, and report it
                self._player.prepare(self._position.game)

    def _setoption(self, arguments: str) -> None:
        if not (match := _SETOPTION.fullmatch(arguments)):
            raise CommandError(f"write `setoption name N value V`, not '{printable(arguments)}'", code="bad-option")
        option = find_option(self._options, match[1])
        value = option.accept(match[2] or "")
        try:
            if option is _COMPONENTS:
                from shipadventure.engine.components import load_components

                self._position.use_components(load_components(value) if value else None)
            elif option.name == _LANGUAGE:
                self._language = value
            else:
                self._player.set_option(option.name, value)
        except (ShipAdventureError, OSError, MemoryError) as error:
            raise CommandError(f"{option.name}: {str(error) or 'not enough memory'}", code="bad-option") from error

    def _set_position(self, text: str) -> None:
        self._position.set(text)
        self._player.prepare(self._position.game)

    def _undo(self, decisions: str) -> None:
        self._position.undo(count_of(decisions or "1", "undo"))

    def _resign(self, seat: str) -> None:
        seat_of(seat, self._position.game)
        self._position.resign(seat)

    def _record(self, seat: str) -> list[str]:
        return [f"record {questions.as_json(self._position.record(seat_of(seat, self._position.game)))}"]

    def _bench(self) -> Iterable[str]:
        if self._allowance:
            raise CommandError("a served engine has no `bench`", code="unknown-command")
        with self._inbox.working() as stop:
            if stop.wait(_SCRIPT_SECONDS) and not self._inbox.holds("stop"):
                stop.clear()  # a script that ends with `bench` and `quit` wants its figures
            for line in self._player.bench(stop):
                if stop.is_set():
                    raise CommandError("bench was stopped before it had finished", code="stopped")
                yield line

    def _perft(self, length: str) -> list[str]:
        with self._inbox.working() as stop, stopped_in_time(self._allowance, stop):
            return perft_lines(self._position.game, count_of(length, "perft"), stop.is_set)

    def _evaluate(self, seat: str) -> Iterable[str]:
        game = self._position.game
        return self._player.evaluate(game, seat_of(seat, game))

    def _go(self, arguments: str) -> None:
        """Refusals come before the search begins, so that an `isready` behind them waits for their error."""
        limit, ponders, whole_turn = parse_go(arguments)
        game = self._position.in_play("nothing-to-search")
        self._player.check(game)
        check_searchmoves(limit, game)  # a bot has no search to do it
        first_limit = Limit(infinite=True, searchmoves=limit.searchmoves) if ponders else limit
        decision = self._search(game, first_limit, whole_turn)
        if ponders and self._inbox.take_if("ponderhit"):
            decision = _better_founded(decision, self._search(game, limit, whole_turn))
        events, report = decision
        turn = [" ".join(["turn", *events])] if whole_turn else []
        say(*(info_lines(report) if report else ()), *turn, f"bestmove {events[0]}")

    def _search(self, game: Game, limit: Limit, whole_turn: bool) -> Decision:
        with self._inbox.searching(infinite=limit.infinite) as stop, stopped_in_time(self._allowance, stop):
            decision = self._player.decide(game, limit, stop, whole_turn=whole_turn)
            if limit.infinite:
                stop.wait()
        return decision


def _better_founded(pondered: Decision, latest: Decision) -> Decision:
    """A search takes over the tree before it, unless that had filled much of `Hash`. Then the first may know more."""
    if pondered.report and latest.report and pondered.report.lines[0].visits > 2 * latest.report.lines[0].visits:
        return Decision(pondered.events, replace(latest.report, lines=pondered.report.lines))
    return latest


def _error_line(error: Exception, language: str) -> str:
    message = error.told(Voice(language)) if isinstance(error, ShipAdventureError) and error.fact else str(error)
    if isinstance(error, CommandError):
        code = error.code
    else:
        code = next((_CODES[kind.__name__] for kind in type(error).__mro__ if kind.__name__ in _CODES), "bad-argument")
    if not isinstance(error, ShipAdventureError):
        with suppress(OSError):
            traceback.print_exception(error)
        message = f"the command failed with {error!r}"
    return f"info string error {code}: {printable(message, 1000)}"


def _encoding_hint(command: Command) -> str:
    """Bytes that are not UTF-8 were read as U+FFFD, and UTF-16 is full of NULs."""
    garbled = any(mark in text for mark in "\ufffd\0" for text in (command.name, command.arguments))
    return " (the line is not plain UTF-8 text; send it as UTF-8)" if garbled else ""


def _owed_after_error(command: Command) -> list[str]:
    """A runner that got no `bestmove` or `response` would wait for ever."""
    if command.name == "go":
        return ["info depth 0 score cp 0", "bestmove none"]
    if command.name != "query":
        return []
    return [f"response {questions.RESPONSES_WITHOUT_POSITION.get(command.arguments.lower(), 'none')}"]
