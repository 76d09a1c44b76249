"""The client: drives any engine process over the text protocol."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.dialogue import Dialogue, seconds_allowed
from shipadventure.protocol.client.pipes import Answer, LineHook
from shipadventure.protocol.client.process_tree import CommandLine, split_command
from shipadventure.protocol.errors import CommandError, EngineStartError
from shipadventure.protocol.go import go_command
from shipadventure.protocol.info import Info, SearchResult
from shipadventure.protocol.option import EMPTY, Option, find_option
from shipadventure.protocol.web.address import without_key
from shipadventure.search.limit import Limit

if TYPE_CHECKING:
    from shipadventure.analysis.findings import Analysis, Hint, Judgement
    from shipadventure.analysis.rollout_findings import Standings
    from shipadventure.engine.components import Components
    from shipadventure.narration.game import Game
    from shipadventure.records.format import Record

_Found = TypeVar("_Found")

# -P keeps a stray random.py in the working folder from shadowing the standard library.
THIS_ENGINE = (sys.executable, "-P", "-m", "shipadventure", "engine")


class Engine(Dialogue):
    """An engine process. Use it in a `with` block. Threads take turns at it, but `stop` and `close` act at once.

    `command` is a command line or a list of words, by default this engine; or the `ws://` address of a served one.
    `timeout` is how many seconds the engine may take over any answer, beyond the time that a search was given.
    `on_line` hears the whole conversation, from any thread.

    A `CommandError` leaves the engine running. After any other `EngineError` it has been ended: start another.
    """

    def __init__(
        self,
        command: CommandLine | None = None,
        *,
        options: Mapping[str, object] | None = None,
        timeout: float = 30.0,
        on_line: LineHook | None = None,
    ) -> None:
        try:
            self.command = split_command(THIS_ENGINE if command is None else command)
        except ValueError as error:
            shown = printable(without_key(str(command)))
            raise EngineStartError(f"cannot read the engine command `{shown}`: {error}") from error
        if not self.command:
            raise EngineStartError("the engine command is empty")
        arguments.instance("options", options, Mapping, optional=True)
        arguments.function("on_line", on_line, optional=True)
        self.name = ""
        """What follows `id name`. For this engine it holds the version and a hash of the build."""
        self.author = ""
        self.options: dict[str, Option] = {}
        """The options that the engine advertises, by name."""
        super().__init__(self.command, timeout, on_line)
        try:
            self._introduce()
            self._fixed_components = self.ask("components") if self.pid is None else None
            self.configure(options or {})
        except BaseException:
            self.close()
            raise

    def configure(self, options: Mapping[str, object]) -> None:
        """Sets options. A name or value that the engine does not advertise, or refuses, raises `CommandError`."""
        arguments.instance("options", options, Mapping)
        commands = []
        for name, value in options.items():
            if self._fixed_components and name.lower() == "components":
                from shipadventure.engine.components import builtin_components, load_components

                self._expect_components(load_components(str(value)) if value else builtin_components())
                continue
            option = find_option(self.options.values(), name)
            text = option.accept("" if value is None else str(value)) or EMPTY
            commands.append(f"setoption name {option.name}" + ("" if option.type == "button" else f" value {text}"))
        for command in commands:
            self.run(command)

    def new_game(self) -> None:
        """Has the engine forget earlier searches, and waits until it is ready."""
        self.run("uginewgame")

    def wait_ready(self) -> None:
        self._exchange()

    def set_position(self, position: str) -> None:
        """`position` is all that follows that word, such as `fen seats=rb dice=4 moves c5`. Waits until it is ready."""
        self.run(f"position {position}")

    def push(self, events: Iterable[str]) -> None:
        """Plays on from the engine's present position."""
        if isinstance(events, str):
            raise TypeError("push takes a list of events; split the text first")
        self.run(" ".join(["moves", *events]))

    def show(self, game: Game, seat: str) -> None:
        """Brings the engine to what `seat` knows of `game`, and tells it nothing else.

        The whole history is sent, since UGI has no command that plays on.
        """
        arguments.instance("seat", seat, str)  # None would give the referee's view
        self._expect_components(game.components)
        self.set_position(game.history(seat).removesuffix(" moves"))

    def play(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        turn: bool = False,
        on_info: Callable[[Info], None] | None = None,
        timeout: float | None = None,
    ) -> SearchResult:
        """Asks for the next decision of `game`, showing the engine only the deciding seat's history.

        The game is left as it is: follow with `game.play_all(result.events)`. With `turn`, those go on up to the next
        throw or the next seat's decision.
        """
        with self._taking_turn():
            self._show_decider(game)
            return self._search(limit, on_info, timeout, turn=turn)

    def go(
        self,
        limit: Limit | None = None,
        *,
        turn: bool = False,
        on_info: Callable[[Info], None] | None = None,
        timeout: float | None = None,
    ) -> SearchResult:
        """Searches the engine's present position. `on_info` gets each `info` line as it arrives.

        `timeout` is the seconds to wait for `bestmove`. By default it is the limit's own time (a second for each
        thousand nodes) plus the engine's `timeout`; an infinite search has until that long after `stop`.
        """
        with self._taking_turn():
            self.wait_ready()  # whatever the engine has written since the last answer is then behind us
            return self._search(limit, on_info, timeout, turn=turn)

    def ponder(self, game: Game, limit: Limit | None = None, *, turn: bool = False) -> None:
        """Starts to think about a position that is expected, and returns at once. Any other command ends that."""
        arguments.instance("limit", limit, Limit, optional=True)
        with self._taking_turn():
            self._show_decider(game)
            answer, limit = Answer("bestmove"), limit or Limit()
            self._connection.send(go_command(limit, ponder=True, turn=turn), answer=answer)
            self._pondering = answer, limit

    def ponderhit(self, *, on_info: Callable[[Info], None] | None = None, timeout: float | None = None) -> SearchResult:
        """The expected position has come, so the limit begins to count. After `stop` it answers at once."""
        with self._taking_turn():
            if self._pondering is None:
                raise CommandError("the engine is not pondering")
            (answer, limit), self._pondering = self._pondering, None
            return self._await_bestmove("ponderhit", answer, limit, on_info, timeout)

    def hint(self, game: Game, limit: Limit | None = None, *, count: int = 3) -> list[Hint]:
        """As `Analyst.hint`. Like `judge` and `rollout`, it shows the engine only the deciding seat's history."""
        from shipadventure.analysis.findings import Hint

        return self._opinion(game, ["hint", *_numbers(count=count)], list[Hint], limit)

    def judge(self, game: Game, events: str | Sequence[str], limit: Limit | None = None) -> Judgement:
        """As `Analyst.judge`."""
        from shipadventure.analysis.findings import Judgement

        return self._opinion(game, ["judge", *([events] if isinstance(events, str) else events)], Judgement, limit)

    def analyse(
        self,
        game: Game | Record,
        *,
        nodes: int | None = None,
        worst: int = 3,
        progress: Callable[[float], object] | None = None,
    ) -> Analysis:
        """As `Analyst.analyse`. The secrets of an unfinished game are not sent."""
        from shipadventure.analysis.findings import Analysis
        from shipadventure.records.format import Record, encode_record, record_game
        from shipadventure.records.secrecy import as_its_people_know_it

        record = as_its_people_know_it(game if isinstance(game, Record) else record_game(game))
        words = ["analyse", *_numbers(nodes=nodes, worst=worst), "record", encode_record(record).decode().rstrip()]
        return self._opinion(None, words, Analysis, Limit(nodes=8 * (nodes or 0)), progress, sends_limit=False)

    def rollout(
        self,
        game: Game,
        moves: Sequence[str] = (),
        *,
        candidates: int | None = None,
        games: int | None = None,
        rounds: int | None = None,
        seed: int = 1,
        progress: Callable[[float], object] | None = None,
    ) -> Standings:
        """As `Analyst.rollout`."""
        from shipadventure.analysis.rollout_findings import Standings

        if isinstance(moves, str):
            raise TypeError("moves is a list of candidates, not one str")
        numbers = _numbers(candidates=candidates, games=games, rounds=rounds, seed=seed)
        words = ["rollout", *numbers, *(f"move {move}" for move in moves)]
        return self._opinion(game, words, Standings, None, progress)

    def _opinion(
        self,
        game: Game | None,
        words: list[str],
        kind: type[_Found],
        limit: Limit | None,
        progress: Callable[[float], object] | None = None,
        *,
        sends_limit: bool = True,
    ) -> _Found:
        import msgspec

        arguments.instance("limit", limit, Limit, optional=True)
        if limit and sends_limit:
            words = words + go_command(limit).split()[1:]
        with self._taking_turn():
            if game is not None:
                self._show_decider(game)
            answer = self._work(" ".join(words), seconds_allowed(limit or Limit()), progress)
        try:
            return msgspec.json.decode(answer, type=kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise CommandError(f"the answer to `{words[0]}` is wrong: {error}", self.last_lines) from error

    def _expect_components(self, components: Components) -> None:
        """A served engine reads no client's file, so it can only have been started with the same."""
        if self._fixed_components is None:
            return
        import msgspec

        if msgspec.json.decode(self._fixed_components) != msgspec.json.decode(msgspec.json.encode(components)):
            cause = "the served engine has other components than this game: give both the same --components"
            raise CommandError(cause, code="bad-option")

    def _show_decider(self, game: Game) -> None:
        game = game.copy()
        if game.turn is None or game.turn == "chance":
            why = "chance is next" if game.turn else "the game is over"
            raise CommandError(f"there is nothing to decide: {why}", code="nothing-to-search")
        self.show(game, game.turn)

    def _introduce(self) -> None:
        for line in self._collect(["ugi"], "ugiok", None):
            match line.split(maxsplit=2):
                case ["id", "name", name]:
                    self.name = printable(name)
                case ["id", "author", author]:
                    self.author = printable(author)
                case ["option", *_] if option := Option.parse(line):
                    self.options[option.name] = option


def _numbers(**numbers: int | None) -> list[str]:
    return [f"{name} {arguments.whole(name, number)}" for name, number in numbers.items() if number is not None]
