"""A tuning run so far, which is both its file and what `tune --json` prints."""

from pathlib import Path
from statistics import fmean
from typing import Annotated, Literal

import msgspec

from shipadventure.arena.match_file import differences
from shipadventure.arena.settings import MatchError, seed_in
from shipadventure.arena.tuning.parameters import Parameter
from shipadventure.engine.input.files import read_text
from shipadventure.records.files import OwnedFile

_MOST_POINTS = 1000
_MAX_FILE_BYTES = 64 << 20
_SETTLED_SHARE = 0.25


class Point(msgspec.Struct, frozen=True):
    games: Annotated[int, msgspec.Meta(ge=0)]
    values: list[float]
    """In the order of the parameters."""


class Course(msgspec.Struct, kw_only=True):
    version: Literal[1] = 1
    settings: dict[str, str]
    """What must stay the same for the run to be resumed."""
    parameters: list[Parameter]
    planned_games: int
    forfeits: int = 0
    options: dict[str, str] = {}
    """The result: each option's mean over the last quarter of the run, which is steadier than its last value."""
    points: Annotated[list[Point], msgspec.Meta(min_length=1)]

    def __post_init__(self) -> None:
        if any(len(point.values) != len(self.parameters) for point in self.points):
            raise ValueError("each point needs one value for each parameter")
        self._settle()

    @property
    def games(self) -> int:
        return self.points[-1].games

    def add(self, point: Point) -> None:
        """A long run keeps fewer points, evenly spaced, and always its last."""
        if len(self.points) > 1 and self.games - self.points[-2].games < self.planned_games / _MOST_POINTS:
            self.points.pop()
        self.points.append(point)
        self._settle()

    def _settle(self) -> None:
        late = [point.values for point in self.points if point.games >= (1 - _SETTLED_SHARE) * self.games]
        means = map(fmean, zip(*late, strict=True))
        self.options = {each.name: each.text(mean) for each, mean in zip(self.parameters, means, strict=True)}


class CourseFile(OwnedFile):
    """It holds the seed, so it is private."""

    def __init__(self, path: Path, *, resume: bool = False, overwrite: bool = False) -> None:
        super().__init__(path, private=True)
        self._earlier: Course | None = None
        try:
            if path.exists() and path.stat().st_size and not overwrite:
                if not resume:
                    raise MatchError(f"{path} exists already: add --resume to go on, or --overwrite to replace it")
                self._earlier = _read(path)
        except BaseException:
            self.close()
            raise

    def seed(self) -> int | None:
        return seed_in(self._earlier.settings) if self._earlier else None

    def resumed(self, fresh: Course) -> Course:
        if self._earlier is None:
            return fresh
        where = f"cannot resume {self.path}"
        if self._earlier.settings != fresh.settings or self._earlier.parameters != fresh.parameters:
            raise MatchError(f"{where}: it was run otherwise:{differences(self._earlier.settings, fresh.settings)}")
        if self._earlier.games > fresh.planned_games:
            raise MatchError(f"{where}: it holds {self._earlier.games} games, but --games is {fresh.planned_games}")
        return msgspec.structs.replace(self._earlier, planned_games=fresh.planned_games)

    def save(self, course: Course) -> None:
        self.replace(msgspec.json.encode(course) + b"\n")


def _read(path: Path) -> Course:
    try:
        return msgspec.json.decode(read_text(path, _MAX_FILE_BYTES, MatchError), type=Course)
    except (msgspec.DecodeError, RecursionError) as error:
        raise MatchError(f"cannot resume {path}: it is not a file of `tune`: {error}") from None
