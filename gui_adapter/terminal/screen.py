"""Everything that the terminal shows, and its questions."""

import textwrap
from collections.abc import Collection, Iterable, Sequence

from rich.console import Console, Group
from rich.table import Table as Grid
from rich.text import Text

from shipadventure.engine.board import BOX_SIDE, LAND
from shipadventure.engine.input.text import escaped, folded, printable
from shipadventure.gui_adapter.terminal.keyboard import Keyboard
from shipadventure.gui_adapter.terminal.menu import Choice
from shipadventure.gui_adapter.terminal.vocabulary import Vocabulary
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice
from shipadventure.narration.board_view import CELL_WIDTH, BoardView, Note, Square
from shipadventure.narration.primer import Primer

_LABEL_WIDTH = 3
_NOTES_WIDTH = 26
_ANSWER_WIDTH = 5
_HARMLESS = "\u00a0\u202f\u200c\u200d"
"""Spaces that keep words together, and the joiners that some scripts need."""
SEAT_STYLES = {"r": "bold red", "b": "bold dodger_blue1", "y": "bold yellow", "g": "bold green"}
_SEA, _LIT_SEA = "color(74) on color(17)", "color(231) on color(25)"
_LAND, _LIT_LAND = "color(114) on color(22)", "color(231) on color(28)"
_LANDMARKS = {"T": "bold color(226)", "t": "color(250)", "x": "bold color(231)", "~": "bold color(51)"}
_BADGES = {
    "r": "bold color(231) on color(160)",
    "b": "bold color(16) on color(117)",
    "y": "bold color(16) on color(226)",
    "g": "bold color(16) on color(120)",
    "pirate": "bold color(231) on color(16)",
    "treasure": "bold color(16) on color(214)",
    "contested": "bold color(231) on color(127)",
}
_PORT_INKS = {"r": "color(210)", "b": "color(159)", "y": "color(226)", "g": "color(120)"}


class Screen:
    """It shows a message in its voice's words. Text that it is given has been worded already."""

    def __init__(self, language: str) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._has_colour = self._console.color_system is not None and not self._console.no_color
        self._keyboard = Keyboard()
        self.words = Vocabulary(Voice(language))

    @property
    def voice(self) -> Voice:
        return self.words.voice

    def speak_with(self, voice: Voice) -> None:
        if voice != self.voice:
            self.words = Vocabulary(voice)

    def say(self, text: str | Message = "", style: str = "", indent: int = 0) -> None:
        """A word that is longer than a line, such as a path, is left for the terminal to wrap, and can be copied."""
        margin = " " * indent
        lines = textwrap.fill(
            self._plain(text),
            self._console.width,
            initial_indent=margin,
            subsequent_indent=margin,
            break_long_words=False,
            break_on_hyphens=False,
        )
        self._console.print(Text(lines, style), soft_wrap=True)

    def narrate(self, text: str | Message, style: str = "") -> None:
        self.say(text, style, indent=2)

    def command(self, line: str) -> None:
        """For pasting, so it is never broken or cut."""
        self._console.print(Text(escaped(line, _HARMLESS)), soft_wrap=True)

    def warn(self, text: str | Message) -> None:
        self.say(text, "yellow")

    def ask(self, question: str | Message, style: str = "bold", words: Iterable[str] = ()) -> str:
        """A line in lower case, in which Tab completes `words`. Raises EOFError at the end of input."""
        *before, last = textwrap.wrap(self._plain(question), max(1, self._console.width - _ANSWER_WIDTH)) or [""]
        for earlier in before:
            self.say(earlier, style)
        text = Text(f"{last} ", style)
        if self._keyboard.can_edit:
            with self._console.capture() as drawn:
                self._console.print(text, end="")
            line = self._keyboard.edit_line(drawn.get(), words)
        else:
            self._console.print(text, end="")
            line = self._keyboard.read_line()
            if not self._keyboard.echoes:
                self.command(printable(line.strip()))
        return " ".join(folded(line).split())

    def confirm(self, question: str | Message) -> bool:
        answer = self.ask(message("terminal-confirm", question=question), words=(self.words["yes"], self.words["no"]))
        return self.words.understood(answer) == "yes"

    def cover(self) -> None:
        self._keyboard.forget()
        if self._console.is_terminal:
            self._console.clear()
            if not self._console.legacy_windows:
                self._console.file.write("\x1b[3J")  # the scrollback too

    def choices(self, choices: Sequence[Choice]) -> None:
        grid = Grid.grid(padding=(0, 1))
        grid.add_column(justify="right", min_width=_LABEL_WIDTH, style="bold cyan")
        grid.add_column(overflow="fold")
        for number, choice in enumerate(choices, 1):
            details = f"  ({'; '.join(choice.details)})" if choice.details else ""
            fights = f"  ! {'; '.join(choice.fights)}" if choice.fights else ""
            grid.add_row(
                str(number),
                Text.assemble(
                    self._plain(choice.label), (self._plain(details), "dim"), (self._plain(fights), "yellow")
                ),
            )
        self._console.print(grid)

    def pairs(self, rows: Iterable[tuple[str, str]]) -> None:
        grid = Grid.grid(padding=(0, 2), expand=True)
        grid.add_column(style="bold", max_width=self._console.width // 4, overflow="fold")
        grid.add_column(ratio=1, overflow="fold")
        for row in rows:
            grid.add_row(*(Text(escaped(text, _HARMLESS + "\n")) for text in row))
        self._console.print(grid)

    def legend(self, primer: Primer, *, in_full: bool = False) -> None:
        if in_full:
            self.pairs(
                (item["symbol"], self.voice("terminal-symbol", name=item["name"], meaning=item["meaning"]))
                for item in primer["legend"]
            )
            return
        line = Text()
        for item in primer["legend"]:
            entry = Text.assemble((item["symbol"], "bold"), f" {item['name']}   ")
            if len(line) + len(entry) > self._console.width:
                self._console.print(line)
                line = Text()
            line += entry
        self._console.print(line)

    def board(self, view: BoardView, lit: Collection[str] = (), focus: str | None = None) -> None:
        """A board wider than the terminal is cut to a square around `focus`; the edges join, so any square will do."""
        side = len(view.rows)
        room = self._console.width - _LABEL_WIDTH
        # Colour tells neighbouring cells apart, so the gap between them can go when room is short.
        width = CELL_WIDTH - (self._has_colour and side * CELL_WIDTH + _NOTES_WIDTH >= room)
        span = min(side, max(BOX_SIDE, room // width))
        top = left = 0
        if span < side and focus:
            y, x = next((y, x) for y, row in enumerate(view.rows) for x, it in enumerate(row) if it.cell == focus)
            top, left = y - span // 2, x - span // 2
        columns, rows = ([(start + offset) % side for offset in range(span)] for start in (left, top))
        letters = (self._fitted(Text(view.columns[x], "bold"), width) for x in columns)
        lines = [Text.assemble(" " * _LABEL_WIDTH, *letters)]
        for y in rows:
            squares = (self._square(view.rows[y][x], view.rows[y][x].cell in lit, width) for x in columns)
            lines.append(Text.assemble((f"{y + 1:>2} ", "bold"), *squares))
        picture = Text("\n", no_wrap=True, overflow="crop").join(lines)
        notes = Group(*(self._note(note) for note in view.notes))
        self.say()
        self.say(view.heading, "bold")
        if self._console.width > len(lines[0]) + _NOTES_WIDTH:
            grid = Grid.grid(padding=(0, 1))
            grid.add_column(width=len(lines[0]), no_wrap=True)
            grid.add_column(overflow="fold")
            grid.add_row(picture, notes)
            self._console.print(grid)
        else:
            self._console.print(picture, notes)
        if span < side:
            self.say(message("terminal-part-of-board", side=side), "dim")

    def _plain(self, text: str | Message) -> str:
        """On one line, and with nothing that a terminal would obey."""
        return escaped(text if isinstance(text, str) else self.voice.say(text), _HARMLESS)

    def _note(self, note: Note) -> Text:
        return Text(self._plain(note.text), SEAT_STYLES.get(note.seat, "").removeprefix("bold "))

    def _square(self, square: Square, lit: bool, width: int) -> Text:
        sea, land = (_LIT_SEA, _LIT_LAND) if lit else (_SEA, _LAND)
        ink = _LANDMARKS.get(square.terrain) or ""
        if square.terrain.lower() in _PORT_INKS:
            ink = f"bold {_PORT_INKS[square.terrain.lower()]}"
        star = "*" if lit and not self._has_colour else ""
        terrain = "" if self._has_colour and square.mark and square.terrain in ".J" else square.terrain
        text = Text.assemble((terrain, ink), (square.mark, _BADGES.get(square.owner, "bold")), star)
        text.style = land if square.terrain in LAND else sea
        return self._fitted(text, width)

    def _fitted(self, text: Text, width: int) -> Text:
        """Without a coloured background, only its first letter shows where a cell begins."""
        text.align("center" if self._has_colour else "left", width)
        return text
