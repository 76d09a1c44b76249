"""Puzzles and progress in the terminal."""

from datetime import date
from functools import partial
from pathlib import Path

from shipadventure.analysis.practice.notebook import Notebook
from shipadventure.analysis.practice.progress import Progress, studies_of
from shipadventure.analysis.practice.puzzles import Puzzle, marked, solution
from shipadventure.gui_adapter.saves import amend_notebook, read_notebook, sound_saves
from shipadventure.gui_adapter.terminal.menu import main_menu
from shipadventure.gui_adapter.terminal.reading import NoChoiceError, read_choice
from shipadventure.gui_adapter.terminal.screen import SEAT_STYLES, Screen
from shipadventure.gui_adapter.thinkers.thinker import Thinker
from shipadventure.language.facts import message
from shipadventure.language.voice import Voice
from shipadventure.narration.board_view import board_view
from shipadventure.narration.game import Game
from shipadventure.records.format import Record

_MOST_GAMES_SHOWN = 20
_BAR_WIDTH = 40


def studied_notebook(folder: Path, thinker: Thinker, screen: Screen) -> Notebook:
    """Each game is noted as soon as it is studied, so an interruption loses at most one."""

    def note(record: Record, saved: bytes | None) -> bytes:
        return Notebook.read(saved).with_studies(record, studies).saved()

    notebook = Notebook.read(read_notebook(folder))
    records = [record for _, record in sound_saves(folder, screen.warn) if notebook.lacks(record)]
    for number, record in enumerate(records, 1):
        screen.say(message("page-practice-studying", number=number, count=len(records)), "dim")
        studies = studies_of(record, thinker.analyse(record))
        amend_notebook(folder, partial(note, record))
    return Notebook.read(read_notebook(folder))


def show_progress(screen: Screen, progress: Progress) -> None:
    voice, games = screen.voice, progress.games[-_MOST_GAMES_SHOWN:]
    if games:
        screen.say(message("page-progress-title"), "bold")
        worst = max(game.loss for game in games) or 1
        screen.pairs(
            (
                f"{(game.started or '')[:10]} {voice(f'game-{game.game}')}",
                f"{voice('practice-points', points=100 * game.loss)} {'#' * round(_BAR_WIDTH * game.loss / worst)}",
            )
            for game in games
        )
        screen.say()
        screen.pairs((each.title, voice("practice-points", points=100 * each.loss)) for each in progress.themes)
        screen.say()
    screen.say(progress.text, "bold")


def practise(folder: Path, name: str, theme: str | None, thinker: Thinker, screen: Screen) -> None:
    """Until no puzzle is waiting, or the pupil leaves."""

    def note(puzzle: Puzzle, is_unaided: bool, saved: bytes | None) -> bytes:
        return Notebook.read(saved).with_result(name, puzzle, date.today(), is_unaided=is_unaided).saved()

    while waiting := (notebook := Notebook.read(read_notebook(folder))).waiting(name, date.today(), theme):
        puzzle = waiting[0]
        screen.say()
        screen.say(message("page-puzzle-own" if puzzle in notebook.own_puzzles(name) else "page-puzzle-stock"), "bold")
        amend_notebook(folder, partial(note, puzzle, _is_solved_unaided(puzzle, thinker, screen)))
        if not screen.confirm(message("practice-another")):
            return
    screen.say(message("page-practice-done"), "bold")


def _is_solved_unaided(puzzle: Puzzle, thinker: Thinker, screen: Screen) -> bool:
    start, is_unaided = puzzle.game(), True
    game = start.copy()
    screen.speak_with(voice := Voice(screen.voice.language, you=game.turn or "", components=game.components))
    while events := _chosen(game, screen):
        played = [*game.events(), *events]
        attempt = marked(puzzle, played, thinker.judge(start, played))
        screen.say(voice.worded(attempt).text, "yellow" if attempt.verdict == "wrong" else "green")
        if attempt.verdict == "solved":
            return is_unaided
        is_unaided &= attempt.verdict == "going"
        if attempt.verdict == "going":
            game.play_all(events)
    screen.say(voice.worded(solution(puzzle)).text, "green")
    return False


def _chosen(game: Game, screen: Screen) -> list[str]:
    """Nothing, if the pupil asks for the answer."""
    seat, prompt = game.turn or "", game.prompt(language=screen.voice)
    menus = [main_menu(game, prompt, screen.voice)]
    screen.board(board_view(game, seat, screen.voice), menus[0].cells, menus[0].focus)
    shown = None
    while True:
        if (menu := menus[-1]) is not shown:
            screen.say((shown := menu).question, "bold")
            screen.choices(menu.choices[: menu.shown])
        line = screen.ask(message("practice-cue"), SEAT_STYLES[seat], sorted(menu.cells))
        match screen.words.understood(line):
            case "quit":
                raise EOFError
            case "hint":
                return []
            case "list":
                screen.choices(menu.choices)
            case "back" | "":
                del menus[1:]
                shown = None
            case _:
                try:
                    if events := read_choice(line, game, prompt, menus, screen.words):
                        return list(events)
                except NoChoiceError as error:
                    screen.warn(error.told(screen.voice))
