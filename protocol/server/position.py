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
    from shipadventure.engine.state_object import Result
    from shipadventure.narration.game import Game
    from shipadventure.records.format import Record

_MOVES_WORD = re.compile(r"\smoves(\s|$)", re.IGNORECASE)


class Position:
    def __init__(self) -> None:
        self.components: Components | None = None
        self._game: Game | None = None
        self._at_start_up = True
        self._text: str | None = None  # the `position` text that gave the game as it now stands
        self._resigned: dict[str, int] = {}  # by seat, the events before it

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

    @property
    def conceded(self) -> Result | None:
        """The result, if a resignation has ended the game."""
        if not self._resigned or len(self.game.seats) > 2:
            return None
        return {"winners": "".join(seat for seat in self.game.seats if seat not in self._resigned), "reason": "forfeit"}

    def in_play(self, code: str) -> Game:
        """The game, for a command that plays on or searches. `code` is that of its refusal."""
        if self.conceded:
            raise CommandError(f"the game is over: {''.join(self._resigned)} has resigned", code=code)
        return self.game

    def record(self, seat: str | None) -> Record:
        """Without the seeds; with a seat, only what it knows."""
        from shipadventure.records.format import record_game, resign

        record = record_game(self.game.view(seat) if seat else self.game)
        if not self._resigned:
            return record
        events, result = record.events, record.result
        for each, at in self._resigned.items():
            record.events, record.result = events[:at], None
            record = resign(record, each)
        record.events, record.result = events, record.result or result
        return record

    def resign(self, seat: str) -> None:
        if self.in_play("bad-argument").result or seat in self._resigned:
            raise CommandError("the game is over" if self.game.result else f"{seat} has resigned already")
        self._resigned[seat], self._at_start_up = self.game.event_count, False

    def use_components(self, components: Components | None) -> None:
        """A game under way keeps its own until the next `position`."""
        self.components, self._text = components, None
        if self._at_start_up:
            self._game = None

    def clear(self) -> None:
        self._game, self._text, self._at_start_up, self._resigned = None, None, False, {}

    def set(self, text: str) -> None:
        if not self._extend_to(text):
            self.clear()
            form = "".join(text.split(maxsplit=1)[:1])
            if form.lower() not in ("startpos", "fen", "state"):
                raise CommandError(f"position needs startpos, fen or state next, not '{printable(form)}'")
            self._game = self._read(text)
        self._text, self._resigned = text, {}

    def play(self, events: Iterable[str]) -> None:
        self.in_play("illegal-event").play_all(events)
        self._text, self._at_start_up = None, False

    def undo(self, decisions: int) -> None:
        try:
            self.game.undo(decisions)
        except ValueError as error:
            raise CommandError(str(error)) from error
        self._text = None
        self._resigned = {seat: at for seat, at in self._resigned.items() if at <= self.game.event_count}

    def _read(self, text: str) -> Game:
        from shipadventure.narration.game import Game

        return Game.from_position(text, components=self.components)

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
