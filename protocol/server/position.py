"""The engine's present position, and the commands that change it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from shipadventure.engine.errors import EventError
from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.arguments import each_word

if TYPE_CHECKING:
    from shipadventure.engine.components import Components
    from shipadventure.engine.game import Game

_MOVES_WORD = re.compile(r"\smoves(\s|$)", re.IGNORECASE)


class Position:
    def __init__(self) -> None:
        self._components: Components | None = None
        self._game: Game | None = None
        self._at_start_up = True
        self._text: str | None = None  # the `position` text that gave the game as it now stands

    @property
    def exists(self) -> bool:
        return self._at_start_up or self._game is not None

    @property
    def game(self) -> Game:
        if self._game is None:
            if not self._at_start_up:
                raise CommandError("the last `position` was refused; send a good one", code="no-position")
            self._game = self._read("startpos")
        return self._game

    def use_components(self, components: Components | None) -> None:
        """A game under way keeps its own until the next `position`."""
        self._components, self._text = components, None
        if self._at_start_up:
            self._game = None

    def clear(self) -> None:
        self._game, self._text, self._at_start_up = None, None, False

    def set(self, text: str) -> None:
        if not self._extend_to(text):
            self.clear()
            form = "".join(text.split(maxsplit=1)[:1])
            if form.lower() not in ("startpos", "fen", "state"):
                raise CommandError(f"position needs startpos, fen or state next, not '{printable(form)}'")
            self._game = self._read(text)
        self._text = text

    def play(self, events: Iterable[str]) -> None:
        self.game.play_all(events)
        self._text, self._at_start_up = None, False

    def undo(self, decisions: int) -> None:
        try:
            self.game.undo(decisions)
        except ValueError as error:
            raise CommandError(str(error)) from error
        self._text = None

    def _read(self, text: str) -> Game:
        from shipadventure.engine.game import Game

        return Game.from_position(text, components=self._components)

    def _extend_to(self, text: str) -> bool:
        """Runners resend a growing game several times a move, so play only what is new, if that is all that differs."""
        if self._text is None or not text.startswith(self._text):
            return False
        added = text[len(self._text) :]
        if not added:
            return True
        in_move_list = _MOVES_WORD.search(self._text, self._text.rfind("}") + 1)
        events = each_word(added)
        if not added[0].isspace() or not (in_move_list or next(events, "").lower() == "moves"):
            return False
        try:
            self.game.play_all(events)
        except EventError:
            return False  # it may write out chance that `dice` has thrown; else a fresh start says where it is wrong
        return True
