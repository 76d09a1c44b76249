"""The one place that reads the keyboard: with editing, history and completion, if a person is at it."""

import io
import os
import sys
from collections.abc import Iterable

from prompt_toolkit import ANSI, prompt
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle


class Keyboard:
    def __init__(self) -> None:
        self._input = sys.stdin or io.StringIO()
        self._history = InMemoryHistory()
        self.echoes = self._input.isatty()
        self.can_edit = self.echoes and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        if isinstance(self._input, io.TextIOWrapper) and not self.can_edit:
            self._input.reconfigure(encoding="utf-8-sig", errors="replace")

    def read_line(self) -> str:
        if not (line := self._input.readline()):
            raise EOFError
        return line

    def edit_line(self, drawn_question: str, words: Iterable[str]) -> str:
        return prompt(
            ANSI(drawn_question),
            history=self._history,
            completer=WordCompleter(list(dict.fromkeys(words)), ignore_case=True, WORD=True),
            complete_style=CompleteStyle.READLINE_LIKE,  # a menu would keep rows free, and push the board off the top
        )

    def forget(self) -> None:
        """What one person typed, such as a look at their dig site, is not for the next."""
        self._history = InMemoryHistory()
