"""A training run in a folder. Each step leaves a file, so a run that is stopped goes on where it was."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from shipadventure.arena.match import run_match
from shipadventure.arena.settings import Control, Entrant, Match
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.files import read_bytes
from shipadventure.records.files import OwnedFile, replace_file
from shipadventure.search.network.weights import BUILT_IN, MODELS, Network, encode_weights, read_weights
from shipadventure.search.tuning import TUNINGS
from shipadventure.training.curriculum import COURSES
from shipadventure.training.fitting import fit
from shipadventure.training.selfplay import Batch, play_batch, read_batches
from shipadventure.workers.pool import open_workers

_BATCH_GAMES = 240
_GENERATIONS_FITTED = 3
"""A network is fitted to its own generation's games and those of the ones just before."""

# Hears how much of a stage is done, how much there is, and its name.
Progress = Callable[[int, int, str], None]


class TrainingError(ShipAdventureError):
    """A training run cannot start or go on."""


class Verdict(msgspec.Struct):
    """A finished generation."""

    generation: int
    games: int
    nodes: int
    score: float
    """The new network's, in its test match."""
    interval: tuple[float, float] | None
    promoted: bool


@dataclass(frozen=True, kw_only=True)
class Run:
    folder: Path
    model: str
    from_scratch: bool
    games: int
    nodes: int
    passes: int
    test_games: int
    test_nodes: int
    seed: int
    concurrency: int | None = None
    scheduler: str | None = None

    @property
    def best(self) -> Path:
        return self.folder / f"{self.model}.weights"

    def generations(self, count: int, progress: Progress) -> Iterator[Verdict]:
        """Those that are finished already come first, at once."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with OwnedFile(self.best) as best:  # which keeps a second run of this model out of the folder
            yield from self._generations(count, best, progress)

    def _generations(self, count: int, best: OwnedFile, progress: Progress) -> Iterator[Verdict]:
        champion = None if self.from_scratch else BUILT_IN
        start = champion
        for number in range(1, count + 1):
            folder = self._folder_of(number)
            folder.mkdir(parents=True, exist_ok=True)
            candidate, verdict_file = folder / "candidate.weights", folder / "verdict.json"
            if not verdict_file.exists():
                if not candidate.exists():
                    self._play(number, champion, progress)
                    replace_file(candidate, encode_weights({self.model: self._fit(number, start, progress)}))
                replace_file(verdict_file, msgspec.json.encode(self._test(number, candidate, champion, progress)))
            verdict = _read_verdict(verdict_file)
            start = candidate
            if verdict.promoted:
                champion = candidate
                best.replace(candidate.read_bytes())
            yield verdict

    def _folder_of(self, generation: int) -> Path:
        return self.folder / f"{self.model}-{generation:03}"

    def _network(self, path: Path) -> Network:
        return read_weights(path)[self.model]

    def _play(self, generation: int, champion: Path | None, progress: Progress) -> None:
        """Until there is a champion the heuristic plays, and never consults the network that it is given."""
        network, nodes = self._network(champion or BUILT_IN), self.nodes if champion else 0
        paths = {}
        for first in range(0, self.games, _BATCH_GAMES):
            path = self._folder_of(generation) / f"games-{first:08}.npz"
            if not path.exists():
                paths[f"{self.seed} {generation} {first}"] = path, min(_BATCH_GAMES, self.games - first)
        done = self.games - sum(games for _, games in paths.values())
        batches = (Batch(self.model, network, games, nodes, seed) for seed, (_, games) in paths.items())
        with open_workers(self.concurrency, self.scheduler) as workers:
            for batch, content in workers.in_order(play_batch, batches):
                replace_file(paths[batch.seed][0], content)
                done += batch.games
                progress(done, self.games, f"generation {generation}: self-play")

    def _fit(self, generation: int, start: Path | None, progress: Progress) -> Network:
        recent = range(max(1, generation - _GENERATIONS_FITTED + 1), generation + 1)
        if self.from_scratch and generation > 1:  # the heuristic's games only start the run
            recent = range(max(recent.start, 2), recent.stop)
        data = read_batches([path for number in recent for path in sorted(self._folder_of(number).glob("games-*.npz"))])
        passes = iter(range(1, self.passes + 1))
        return fit(
            None if start is None else self._network(start),
            data,
            passes=self.passes,
            discount=TUNINGS[self.model].discount,
            seed=self.seed + generation,
            on_pass=lambda: progress(next(passes), self.passes, f"generation {generation}: fitting"),
        )

    def _test(self, generation: int, candidate: Path, champion: Path | None, progress: Progress) -> Verdict:
        control = Control(nodes=self.test_nodes)
        old = {"EvalFile": str(champion.resolve())} if champion else {"Searcher": "greedy"}
        entrants = [
            Entrant(name="new", control=control, options={"EvalFile": str(candidate.resolve())}),
            Entrant(name="old", control=control, options=old),
        ]
        played = iter(range(1, self.test_games + 2))
        summary = run_match(
            Match(
                entrants=entrants,
                games=self.test_games,
                setup=COURSES[self.model].test_setup,
                seed=self.seed + generation,
            ),
            concurrency=self.concurrency,
            scheduler=self.scheduler,
            watch=lambda *_: progress(next(played, 0), self.test_games, f"generation {generation}: test match"),
        )
        if summary.stopped == "interrupted":
            raise KeyboardInterrupt
        if any(summary.forfeits.values()):
            raise TrainingError(f"an engine forfeited in the test match of generation {generation}")
        new = next(standing for standing in summary.engines if standing.name == "new")
        score = new.score or 0.0
        return Verdict(generation, self.games, self.nodes if champion else 0, score, new.score_interval, score > 0.5)


def gather_best(folder: Path) -> Path | None:
    """Puts each model's promoted network into one file."""
    promoted = [path for model in MODELS if (path := folder / f"{model}.weights").exists()]
    if not promoted:
        return None
    networks = {model: network for path in promoted for model, network in read_weights(path).items()}
    replace_file(folder / "best.weights", encode_weights(networks))
    return folder / "best.weights"


def _read_verdict(path: Path) -> Verdict:
    try:
        return msgspec.json.decode(read_bytes(path, 4096, TrainingError), type=Verdict)
    except msgspec.DecodeError as fault:
        raise TrainingError(f"{path} is damaged ({fault}); delete it to play that test match again") from None
