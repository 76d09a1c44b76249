"""The page's calls for practice. A puzzle is played at a table of its own, which is never saved."""

from datetime import date
from functools import partial
from typing import Annotated, Any

import msgspec

from shipadventure.analysis.findings import Analysis, Judgement
from shipadventure.analysis.practice.notebook import Notebook
from shipadventure.analysis.practice.progress import progress_of, studies_of
from shipadventure.analysis.practice.puzzles import THEMES, Puzzle, marked, solution
from shipadventure.gui_adapter.backend.advice import Adviser
from shipadventure.gui_adapter.backend.calls import Call, Caller, Fields, Reviews, finished
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.library import Unsaved
from shipadventure.gui_adapter.table.advice import routes
from shipadventure.gui_adapter.table.moves import check_choices
from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL, Computer, Person
from shipadventure.gui_adapter.table.positions import first_to_move, game_of_line
from shipadventure.gui_adapter.table.requests import Request, shaped
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import message
from shipadventure.narration.lessons.motifs import Theme


class Pupil(Request, frozen=True, kw_only=True):
    name: str | None = None
    """By default, whoever played last."""
    theme: Theme | None = None


class Try(Pupil, frozen=True, kw_only=True):
    puzzle: str
    events: Annotated[tuple[str, ...], msgspec.Meta(max_length=64)] = ()
    """All that have been played in the puzzle. With none, the pupil gives up."""
    is_unaided: bool = False


class Line(Request, frozen=True, kw_only=True):
    line: str


def practice_calls(reviews: Reviews) -> dict[str, Call]:
    return {
        "practice": _overview,
        "study": partial(_study, reviews),
        "puzzle": _next_puzzle,
        "attempt": _attempt,
        "position": _play_from,
    }


def _pupil(who: Caller, request: Pupil) -> tuple[Notebook, str]:
    notebook = Notebook.read(who.lobby.library.notebook())
    return notebook, next(iter(notebook.names()), "") if request.name is None else request.name


def _overview(who: Caller, fields: Fields) -> object:
    notebook, name = _pupil(who, shaped(fields, Pupil))
    waiting, own = notebook.waiting(name, date.today()), notebook.own_puzzles(name)
    counts = {theme: sum(puzzle.theme == theme for puzzle in waiting) for theme in THEMES}
    return {
        "name": name,
        "names": notebook.names(),
        "unstudied": [key for key, record in who.lobby.library.first_records() if notebook.lacks(record)],
        "own": sum(puzzle in own for puzzle in waiting),
        "themes": [
            {"theme": theme, "title": who.voice(f"theme-{theme}"), "count": count}
            for theme, count in counts.items()
            if count
        ],
        "progress": progress_of(notebook.studies_by(name), who.language),
    }


def _study(reviews: Reviews, who: Caller, fields: Fields) -> object:
    """How far the analysis of a game is. At 1 its studies are in the notebook."""
    record = finished(who).record

    def report(progress: float, analysis: Analysis | None) -> float:
        if analysis is None:
            return min(progress, 0.99)
        studies = studies_of(record, analysis)
        who.lobby.library.amend_notebook(lambda saved: Notebook.read(saved).with_studies(record, studies).saved())
        return 1

    return reviews.analysis(record, report)


def _next_puzzle(who: Caller, fields: Fields) -> object:
    notebook, name = _pupil(who, request := shaped(fields, Pupil))
    if not (puzzle := next(iter(notebook.waiting(name, date.today(), request.theme)), None)):
        return None
    game = puzzle.game()
    room = who.lobby.open_unsaved(Unsaved(Table.from_position(game, {game.turn or "": Person()}, phones=False)))
    return {"puzzle": puzzle.id, "key": room.key, "name": name, "is_own": puzzle in notebook.own_puzzles(name)}


def _attempt(who: Caller, fields: Fields) -> object:
    notebook, name = _pupil(who, request := shaped(fields, Try))
    if not (puzzle := notebook.puzzle(name, request.puzzle)):
        raise RequestError(message("practice-no-such-puzzle"), 404)
    game, room = puzzle.game(), who.room()

    def word(judgement: Judgement | None) -> dict[str, Any]:
        attempt = marked(puzzle, request.events, judgement) if request.events else solution(puzzle)
        if attempt.verdict != "going":
            _note(who, name, puzzle, is_unaided=attempt.verdict == "solved" and request.is_unaided and bool(judgement))
        ways = routes(game, attempt.lesson.events) if attempt.lesson and attempt.verdict == "solved" else []
        return msgspec.structs.asdict(who.voice.worded(attempt)) | {"routes": ways}

    if not request.events:
        return word(None)
    check_choices(game, request.events)
    return room.advise(HOST, partial(Adviser.judge, game=game, events=request.events), word)


def _note(who: Caller, name: str, puzzle: Puzzle, *, is_unaided: bool) -> None:
    who.lobby.library.amend_notebook(
        lambda saved: Notebook.read(saved).with_result(name, puzzle, date.today(), is_unaided=is_unaided).saved()
    )


def _play_from(who: Caller, fields: Fields) -> str:
    """The key of a new game against the AI, in the seat that is to move."""
    game = game_of_line(shaped(fields, Line).line, who.lobby.components)
    players = {seat: Person() if seat == first_to_move(game) else Computer(NEWCOMER_SKILL) for seat in game.seats}
    return who.lobby.start_from(game, players).key
