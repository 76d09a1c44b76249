"""What the terminal says last: how the game went, and commands that can be pasted."""

import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec

from shipadventure.analysis.dice import count_throws, dice_rows
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.language.facts import message
from shipadventure.language.languages import language_of_the_system
from shipadventure.narration.board_view import board_view
from shipadventure.narration.game import Game


def say_how_it_ended(screen: Screen, table: Table, path: Path, components: Path | None) -> None:
    """`components` is the file that this sitting was given."""
    view, record = table.view(HOST, screen.voice.language), table.record
    if record.resigned or not table.seen().result:  # else the story has told it
        screen.say(view["ending"], "bold")
    screen.board(board_view(table.seen(), None, screen.voice))
    ranking, moments = view["epilogue"]["ranking"], view["epilogue"]["turning_points"]
    screen.pairs(
        (screen.voice("terminal-place", count=each["place"], seat=each["seat"]), each["text"]) for each in ranking
    )
    if moments:
        screen.say(message("terminal-turning-points"), "bold")
        screen.pairs((screen.voice("terminal-in-round", round=each["round"]), each["text"]) for each in moments)
    screen.say(message("terminal-dice"), "bold")
    screen.pairs(dice_rows(count_throws(table.seen()), screen.voice))
    if record.takebacks:
        screen.say(message("terminal-undos", count=record.takebacks), "bold")
    if record.state is None and (components or record.components is None):
        screen.say(message("terminal-again-with-luck" if view["seed"] else "terminal-again"))
        flags: list[str | Path] = ["--setup", _setup_again(table, view["seed"]), "--people", table.people or "none"]
        flags += _name_flags(table.people, screen.voice.names)
        flags += ["--components", components] if components else []
        screen.command(_for_shell("play", *flags, *_language_flag(screen)))
    screen.say(message("terminal-record"))
    screen.command(str(path))
    screen.say(message("terminal-analyse"))
    screen.command(_for_shell("analyse", *_language_flag(screen), path))


def say_how_to_go_on(screen: Screen, path: Path, engine: str | None, *, is_saved: bool) -> None:
    screen.say(message("terminal-go-on" if is_saved else "terminal-go-on-unsaved"))
    flags = [*_language_flag(screen), *(["--engine", engine] if engine else [])]
    screen.command(_for_shell("play", *flags, "--resume", path))


def _language_flag(screen: Screen) -> list[str]:
    return [] if screen.voice.language == language_of_the_system() else ["--language", screen.voice.language]


def _name_flags(people: str, names: Mapping[str, str]) -> list[str]:
    return [word for seat in people for word in ("--name", names.get(seat, ""))] if names else []


def _setup_again(table: Table, seed: str | None) -> str:
    """By its deal where that gives the board, since a board is long."""
    record, dice = table.record, f" dice={seed}" if seed else ""
    if record.deal is not None:
        line = parse_setup(record.setup)
        boxes = line.box_count if line.box_count > 1 else None
        dealt = str(msgspec.structs.replace(line, boxes=boxes, board=None, areas=None, deal=int(record.deal)))
        if Game(dealt, components=table.seen().components).setup == table.seen().setup:
            return dealt + dice
    return record.setup + dice


def _for_shell(*arguments: str | Path) -> str:
    """Windows' command prompt would take single quotes for part of a name."""
    words = ["shipadventure", *(str(each.absolute()) if isinstance(each, Path) else each for each in arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
