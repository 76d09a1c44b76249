"""A training run in a folder. Each step leaves a file, so a run that is stopped goes on where it was."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec

from shipadventure.records.files import OwnedFile, replace_file
from shipadventure.search.network.weights import BUILT_IN, MODELS, Policy, encode_weights, read_weights
from shipadventure.search.tuning import TUNINGS
from shipadventure.training.curriculum import COURSES
from shipadventure.training.examples import Positions, by_seat_count, read_lessons, read_positions
from shipadventure.training.fitting import fit
from shipadventure.training.gate import Gate, Progress, TrainingError
from shipadventure.training.network import ValueNetwork
from shipadventure.training.pile import Pile
from shipadventure.training.policy import PolicyNetwork
from shipadventure.training.selfplay import Batch, play_batch
from shipadventure.training.verdict import Verdict, draw_curve, read_verdict
from shipadventure.workers.pool import open_workers

_MOST_CANDIDATES = 30_000_000  # about 1.5 GiB
_POLICY_PASSES = 3

Found = TypeVar("Found")


@dataclass(frozen=True, kw_only=True)
class Run:
    folder: Path
    model: str
    from_scratch: bool
    games: int
    nodes: int
    passes: int
    window: int
    """A network is fitted to the games of so many generations, its own included."""
    records: Sequence[Path]
    """Further games to fit to."""
    gate: Gate
    seed: int
    concurrency: int | None = None
    scheduler: str | None = None
    _described: dict[tuple[Path, ...], list[Positions]] = field(default_factory=dict)

    @property
    def best(self) -> Path:
        return self.folder / f"{self.model}.weights"

    def generations(self, count: int, progress: Progress) -> Iterator[Verdict]:
        """Those that are finished already come first, at once."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with OwnedFile(self.best) as best:  # which keeps a second run of this model out of the folder
            verdicts = []
            for verdict in self._generations(count, best, progress):
                verdicts.append(verdict)
                draw_curve(self.model, verdicts, self.folder / f"{self.model}.png")
                yield verdict

    def _generations(self, count: int, best: OwnedFile, progress: Progress) -> Iterator[Verdict]:
        champions = [] if self.from_scratch else [BUILT_IN]
        latest = None if self.from_scratch else BUILT_IN
        for number in range(1, count + 1):
            folder, champion = self._folder_of(number), champions[-1] if champions else None
            folder.mkdir(parents=True, exist_ok=True)
            candidate, verdict_file = folder / "candidate.weights", folder / "verdict.json"
            tell = partial(_tell, progress, number)
            if not verdict_file.exists():
                if not candidate.exists():
                    self._play(number, latest, champions, tell)
                    replace_file(candidate, self._fit(number, latest, tell))
                found = self.gate.examine(self.model, candidate, champion, self.seed + number, tell)
                played = number, self.games, self.nodes if latest else 0
                verdict = Verdict(*played, found.two_seats.score, found.two_seats.interval, found.is_better, found)
                replace_file(verdict_file, msgspec.json.encode(verdict))
            verdict = read_verdict(verdict_file)
            latest = candidate if verdict.is_built_on else champion
            if verdict.promoted:
                champions.append(candidate)
                best.replace(candidate.read_bytes())
            yield verdict

    def _folder_of(self, generation: int) -> Path:
        return self.folder / f"{self.model}-{generation:03}"

    def _play(self, generation: int, player: Path | None, champions: list[Path], progress: Progress) -> None:
        """Until there is a network the heuristic plays, and never consults the one that it is given."""
        size, paths = COURSES[self.model].batch_games, {}
        for first in range(0, self.games, size):
            path = self._folder_of(generation) / f"games-{first:08}.jsonl"
            if not path.exists():
                paths[f"{self.seed} {generation} {first}"] = path, min(size, self.games - first)
        done = self.games - sum(games for _, games in paths.values())
        weights, nodes = (player or BUILT_IN).resolve(), self.nodes if player else 0
        older = tuple(path.resolve() for path in champions if path != player)
        batches = (
            Batch(self.model, weights, games, nodes, seed, older, self.gate.components)
            for seed, (_, games) in paths.items()
        )
        with open_workers(self.concurrency, self.scheduler) as workers:
            for batch, content in workers.in_order(play_batch, batches):
                replace_file(paths[batch.seed][0], content)
                done += batch.games
                progress(done, self.games, "self-play")

    def _fit(self, generation: int, start: Path | None, progress: Progress) -> bytes:
        first = max(generation - self.window + 1, 2 if self.from_scratch and generation > 1 else 1)
        groups = [tuple(sorted(self._folder_of(each).glob("games-*.jsonl"))) for each in range(first, generation + 1)]
        groups.append(tuple(self.records))
        for stale in self._described.keys() - groups:
            del self._described[stale]
        for paths in groups:
            if paths and paths not in self._described:
                self._described[paths] = self._describe(paths, progress)
        if not (data := [positions for paths in groups for positions in self._described.get(paths, ())]):
            raise TrainingError(f"generation {generation} has no finished game to learn from")
        before = read_weights(start)[self.model] if start else None
        discount, recipe = TUNINGS[self.model].discount, COURSES[self.model].recipe
        network = ValueNetwork(before, recipe.units, self.seed + generation)
        fit(network, data, recipe, self.passes, discount, lambda done, steps: progress(done, steps, "fitting"))
        searched = groups[-2] if self.nodes > 1 else ()
        policy = self._fit_policy(generation, searched, before.policy if before else None, progress)
        return encode_weights({self.model: msgspec.structs.replace(network.quantised(), policy=policy)})

    def _fit_policy(
        self, generation: int, paths: Sequence[Path], start: Policy | None, progress: Progress
    ) -> Policy | None:
        """It stays as it is if no turn was searched."""
        pile, candidates = None, 0
        with closing(self._read(read_lessons, paths, progress, "reading choices")) as parts:
            for lessons in parts:
                pile = pile or Pile(lessons)
                pile.add(lessons)
                if (candidates := candidates + len(lessons.liking)) > _MOST_CANDIDATES:
                    break
        if not pile or not candidates:
            return start
        policy = PolicyNetwork(start, self.seed + generation)
        policy.fit(pile.whole(), _POLICY_PASSES)
        return policy.quantised()

    def _describe(self, paths: Sequence[Path], progress: Progress) -> list[Positions]:
        """The built-in network values the luck, so that a run which was stopped fits to the same numbers."""
        return by_seat_count(chain.from_iterable(self._read(read_positions, paths, progress, "reading games")))

    def _read(
        self, reader: Callable[[str, Path], Found], paths: Sequence[Path], progress: Progress, stage: str
    ) -> Generator[Found, None, None]:
        with open_workers(self.concurrency, self.scheduler) as workers:
            outcomes = workers.outcomes(partial(reader, self.model), (path.resolve() for path in paths))
            for done, found in enumerate(outcomes, 1):
                progress(done, len(paths), stage)
                yield found


def _tell(progress: Progress, generation: int, done: int, total: int, stage: str) -> None:
    progress(done, total, f"generation {generation}: {stage}")


def gather_best(folder: Path) -> Path | None:
    """Puts each model's promoted network into one file."""
    promoted = [path for model in MODELS if (path := folder / f"{model}.weights").exists()]
    if not promoted:
        return None
    networks = {model: network for path in promoted for model, network in read_weights(path).items()}
    replace_file(folder / "best.weights", encode_weights(networks))
    return folder / "best.weights"
