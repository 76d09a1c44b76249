"""A position with a better move to find, and how an attempt at it is marked."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import msgspec

from shipadventure.analysis.findings import Judgement
from shipadventure.analysis.ideas import Run, differ_only_in_the_berth, is_whole_idea, with_forced_end
from shipadventure.engine.components import builtin_components, components_text, parse_components
from shipadventure.engine.input.text import quoted
from shipadventure.language.facts import Fact, Worded, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Lesson, Theme, point_of
from shipadventure.narration.purpose import Explainer

STOCK_FILE = Path(__file__).with_name("stock.jsonl")
THEMES: tuple[Theme, ...] = get_args(Theme)
_TOLERANCE = 0.03
"""A move that loses less than this is as good an answer."""


class Puzzle(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    theme: Theme
    position: str
    """What follows `position` in the protocol. It holds only what the seat to move knows."""
    answer: Run
    mistake: Run
    """What was played there."""
    components: str | None = None
    """As a components file, if they are not the built-in ones."""

    def game(self) -> Game:
        return Game.from_position(
            self.position, components=parse_components(self.components) if self.components else None
        )


class Attempt(msgspec.Struct, frozen=True, kw_only=True):
    verdict: Literal["wrong", "going", "solved"]
    """It is going while the events are right so far, and the turn's orders or business are not finished."""
    text: str
    lesson: Lesson | None = None
    facts: Worded


def puzzle_at(game: Game, theme: Theme, answer: Run, mistake: Run) -> Puzzle:
    position = "state " + json.dumps(game.state(game.turn), separators=(",", ":"))
    return Puzzle(
        id=hashlib.sha256(position.encode()).hexdigest()[:12],
        theme=theme,
        position=position,
        answer=answer,
        mistake=mistake,
        components=None if game.components == builtin_components() else components_text(game.components),
    )


def stock_puzzles(theme: str | None = None) -> list[Puzzle]:
    """Those that come with the engine: all, or those of one theme."""
    if theme is not None and theme not in THEMES:
        raise ValueError(f"the theme is one of {', '.join(THEMES)}, not {quoted(theme)}")
    return [puzzle for puzzle in _stock() if theme in (None, puzzle.theme)]


@cache
def _stock() -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(STOCK_FILE.read_bytes())


def marked(puzzle: Puzzle, events: Sequence[str], judgement: Judgement | None) -> Attempt:
    """`events` are all that have been played in the puzzle, and `judgement` is the coach's of them."""
    run = with_forced_end(game := puzzle.game(), tuple(events))
    is_as_good = judgement is not None and judgement.loss < _TOLERANCE and run != puzzle.mistake
    if not (is_as_good or run == puzzle.answer[: len(run)]):
        lesson = judgement.lesson if judgement else None
        danger = lesson if lesson and lesson.events[: len(run)] == run else None  # any other would give the answer away
        missed = "berth" if differ_only_in_the_berth(game, run[0], puzzle.answer[0]) else puzzle.theme
        clue = danger.facts["text"] if danger and missed != "berth" else fact(f"missed-{missed}")
        return _attempt("wrong", fact("puzzle-wrong", about=clue), danger)
    if not is_whole_idea(game, run):
        return _attempt("going", fact("puzzle-going"))
    lesson = point_of(Explainer(game).motifs(run)).lesson(run)
    return _attempt("solved", fact("puzzle-solved", about=lesson.facts["text"]), lesson)


def solution(puzzle: Puzzle) -> Attempt:
    explainer = Explainer(puzzle.game())
    lesson = point_of(explainer.motifs(puzzle.answer)).lesson(puzzle.answer)
    return _attempt(
        "solved", fact("puzzle-answer", other=explainer.label(*puzzle.answer), about=lesson.facts["text"]), lesson
    )


def _attempt(verdict: Literal["wrong", "going", "solved"], told: Fact, lesson: Lesson | None = None) -> Attempt:
    return Attempt(verdict=verdict, lesson=lesson, **ENGLISH.texts(text=told))
