"""What a check works with: an engine that can be spoken to line by line, and games to try it on."""

import random
from collections.abc import Callable
from typing import Any

import msgspec

from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.client.process_tree import CommandLine
from shipadventure.protocol.schema import ANSWERS
from shipadventure.search.limit import Limit

QUICK = Limit(nodes=20)


class CheckFailedError(Exception):
    """The engine answered, but wrongly."""


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise CheckFailedError(printable(problem, 300))


def expect_equal(command: str, got: object, wanted: object) -> None:
    expect(got == wanted, f"`{command}` gave {_shown(got)}, not {_shown(wanted)}")


def _shown(value: object) -> str:
    text = " | ".join(map(str, value)) if isinstance(value, list) else str(value)
    return f"'{printable(text, 80)}'" if text else "silence"


def expect_legal(game: Game, event: str) -> None:
    expect(event in game.legal(), f"bestmove '{event}' is not legal after {game.event_count} events")


def play_randomly(game: Game, until: Callable[[Game], object]) -> Game:
    """Plays on, in place and the same way each time, until the condition holds or the game is over."""
    generator = random.Random(game.event_count)
    while game.turn and not until(game):
        game.play(generator.choice(game.legal()))
    return game


class Probe(Engine):
    def __init__(self, command: CommandLine, setup: str, timeout: float) -> None:
        super().__init__(command, timeout=timeout)
        self.setup = setup

    def sample(self, events: int = 20) -> Game:
        """A game some way in, where a seat has a real choice. The engine is given that seat's view."""
        game = Game(self.setup)
        play_randomly(game, lambda g: g.event_count >= events and g.turn != "chance" and len(g.legal()) > 1)
        if game.turn is None:
            return self.sample(0)
        self.set_position(game.history(game.turn))
        return game

    def ask_typed(self, question: str) -> Any:
        """A JSON answer, as the type that the schema is made from."""
        try:
            return msgspec.convert(self.ask_json(question), ANSWERS[question.split()[0]], str_keys=True)
        except msgspec.ValidationError as fault:
            raise CheckFailedError(printable(f"the answer to `{question}` is wrong: {fault}", 300)) from None

    def send(self, *lines: str) -> None:
        self._connection.send(*lines)

    def read_until(self, *first_words: str) -> list[str]:
        """The output up to and with the first line that starts with one of these words."""
        deadline = self._connection.now() + self.timeout
        lines: list[str] = []
        while not lines or lines[-1].split()[0] not in first_words:
            lines.append(self._connection.receive(self._connection.pipes.unasked, deadline, first_words[0]))
        return lines

    def answer(self, *lines: str) -> list[str]:
        """All that the lines make the engine print, errors included."""
        self.send(*lines, "isready")
        return self.read_until("readyok")[:-1]

    def close_input(self) -> None:
        self._connection.pipes.close_input()

    def expect_exit(self) -> None:
        code = self._connection.far.wait(self.timeout)
        expect(code is not None, "the engine is still running")
        expect(code == 0, f"the exit code is {code}, not 0")
