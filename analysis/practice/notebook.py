"""What practice remembers: the study of each finished game, and when each puzzle is to be met again."""

import hashlib
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, Literal, Self

import msgspec

from shipadventure.analysis.practice.progress import Study, progress_of
from shipadventure.analysis.practice.puzzles import Puzzle, stock_puzzles
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import folded
from shipadventure.language.facts import message
from shipadventure.records.format import Record

_DAYS_BETWEEN = (1, 3, 10, 30, 90)
"""By the times in a row that a puzzle has been solved unaided."""


class NotebookError(ShipAdventureError, ValueError):
    """A notebook is damaged, or is from a later release."""


class Meeting(msgspec.Struct, frozen=True):
    streak: Annotated[int, msgspec.Meta(ge=0)]
    due: date


class Notebook(msgspec.Struct, frozen=True, kw_only=True):
    """It never changes. A person is known by the name that they typed, in any letter case."""

    version: Literal[1] = 1
    studies: dict[str, list[Study]] = {}
    """By the mark of a game."""
    meetings: dict[str, dict[str, Meeting]] = {}
    """By a person, and then by the id of a puzzle."""

    @classmethod
    def read(cls, saved: bytes | None) -> Self:
        try:
            return cls() if saved is None else msgspec.json.decode(saved.decode("utf-8-sig"), type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise NotebookError(message("practice-damaged", error=str(error))) from None

    def saved(self) -> bytes:
        return msgspec.json.encode(self)

    def lacks(self, record: Record) -> bool:
        """Whether this is a finished game of a person's that has not been studied."""
        return bool(record.result and record.people) and mark_of(record) not in self.studies

    def with_studies(self, record: Record, studies: Iterable[Study]) -> Self:
        return msgspec.structs.replace(self, studies=self.studies | {mark_of(record): list(studies)})

    def names(self) -> list[str]:
        """Whoever played last comes first."""
        studies = sorted((study for each in self.studies.values() for study in each), key=lambda s: s.started or "")
        return list({folded(study.name): study.name for study in reversed(studies)}.values())

    def studies_by(self, name: str) -> list[Study]:
        return [study for each in self.studies.values() for study in each if folded(study.name) == folded(name)]

    def own_puzzles(self, name: str) -> list[Puzzle]:
        return [puzzle for study in self.studies_by(name) for puzzle in study.puzzles]

    def puzzle(self, name: str, puzzle_id: str) -> Puzzle | None:
        return next((each for each in (*self.own_puzzles(name), *stock_puzzles()) if each.id == puzzle_id), None)

    def waiting(self, name: str, today: date, theme: str | None = None) -> list[Puzzle]:
        """Those that are due again, then one's own new mistakes, and then the stock, the weakest theme first."""
        met, weakest = self.meetings.get(folded(name), {}), progress_of(self.studies_by(name)).work_on
        stock = sorted(stock_puzzles(theme), key=lambda puzzle: puzzle.theme != weakest)
        puzzles = [*(each for each in self.own_puzzles(name) if theme in (None, each.theme)), *stock]
        return [each for each in puzzles if each.id in met and met[each.id].due <= today] + [
            each for each in puzzles if each.id not in met
        ]

    def with_result(self, name: str, puzzle: Puzzle, today: date, *, is_unaided: bool) -> Self:
        met = self.meetings.get(folded(name), {})
        streak = (met[puzzle.id].streak + 1 if puzzle.id in met else 1) if is_unaided else 0
        meeting = Meeting(streak, today + timedelta(_DAYS_BETWEEN[min(streak, len(_DAYS_BETWEEN) - 1)]))
        return msgspec.structs.replace(self, meetings=self.meetings | {folded(name): met | {puzzle.id: meeting}})


def mark_of(record: Record) -> str:
    """The same for a game that is renamed, copied or imported."""
    return hashlib.sha256(msgspec.json.encode([record.setup, record.state, record.events])).hexdigest()[:16]
