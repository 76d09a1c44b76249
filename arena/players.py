"""Entrants as running engines: starting them, telling their builds apart, and keeping them alive between games."""

import hashlib
import platform
import shutil
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from shipadventure.arena.settings import Entrant, MatchError
from shipadventure.engine.components import Components, components_text
from shipadventure.narration.game import Game
from shipadventure.protocol.client.engine import THIS_ENGINE, Engine
from shipadventure.protocol.errors import EngineError
from shipadventure.protocol.option import Option, find_option
from shipadventure.protocol.web.address import is_address
from shipadventure.search.tables import tables_for

START_SECONDS = 20.0
IDLE_SECONDS = 3.0
# Other files that a command or an option names may be logs, which change while the build stays the same.
_PROGRAM_SUFFIXES = {".py", ".pyz", ".js", ".mjs", ".ts", ".jar", ".sh", ".rb", ".pl", ".lua", ".exe", ".dll", ".wasm"}
_FILE_OPTIONS = {"evalfile", "components"}

Listener = Callable[[str, str], None]
"""Hears each line to or from an engine, after its mark."""


@dataclass(frozen=True)
class Build:
    id: str
    """The engine's `id name`."""
    digest: str
    """A hash of that name, of the program's files and of the weights that it was given."""
    host: str
    behaviour: Hashable
    """Equal for two entrants that will play alike."""
    options: dict[str, Option]
    """Those that it advertises."""

    def agrees_with(self, other: "Build") -> bool:
        """Two machines may have different files for one engine, such as their own interpreters."""
        return self.digest == other.digest if self.host == other.host else self.id == other.id


@dataclass
class _Ear:
    """An engine outlives a game, and so its listener."""

    listener: Listener | None

    def __call__(self, mark: str, line: str) -> None:
        if listener := self.listener:
            listener(mark, line)


class Player:
    """An entrant's engine, with its options set."""

    def __init__(
        self, entrant: Entrant, components: Components | None, timeout: float | None, listener: Listener | None = None
    ) -> None:
        options = dict(entrant.options)
        self._entrant = entrant
        self._ear = _Ear(listener)
        self.last_set = 0
        self._folder = None
        if components:  # written here, since a cluster's workers cannot read the user's file
            self._folder = tempfile.TemporaryDirectory(prefix="shipadventure-")
            path = Path(self._folder.name, "components.toml")
            path.write_text(components_text(components), encoding="utf-8")
            options["Components"] = str(path)
        command = (*THIS_ENGINE, "--tuning", entrant.constants) if entrant.constants else entrant.cmd
        self.engine = Engine(command, options=options, timeout=max(START_SECONDS, timeout or 0), on_line=self._ear)
        self.build = _build(entrant, self.engine)

    def listen(self, listener: Listener | None) -> None:
        self._ear.listener = listener

    def become(self, entrant: Entrant) -> None:
        """Sets the options in which a tuner's next entrant differs."""
        before, self._entrant = self._entrant.options, entrant
        self.engine.configure({name: value for name, value in entrant.options.items() if before.get(name) != value})

    def close(self) -> None:
        self.engine.close()
        if self._folder:
            self._folder.cleanup()


def offering_constants(entrant: Entrant, game: Game) -> Entrant:
    """If it is this engine, it then has the options `Tune_…`, with the defaults that go with this game."""
    return entrant if entrant.cmd else replace(entrant, constants=tables_for(game._rulebook).model)


def try_out(entrant: Entrant, components: Components | None, timeout: float | None) -> Build:
    """Starts an entrant once, so that a wrong path or option is found before the first game."""
    try:
        player = Player(entrant, components, timeout)
        try:
            player.engine.wait_ready()
        finally:
            player.close()
    except EngineError as error:
        raise MatchError(f"engine {entrant.name!r}: {error}") from None
    return player.build


class IdlePlayers:
    """Engines between games. They are closed soon after their match's last, as a cluster's worker outlives matches."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[Player, tuple[str, int, float]] = {}
        """Each with its match's run, its entrant, and when that match was last seen playing."""
        self._games_under_way: Counter[str] = Counter()
        self._watched = False

    @contextmanager
    def playing(self, run: str) -> Iterator[None]:
        with self._lock:
            self._games_under_way[run] += 1
        try:
            yield
        finally:
            with self._lock:
                self._games_under_way -= Counter([run])

    def take(self, run: str, entrant: int, set_number: int) -> Player | None:
        """One that is new to this set, whose games share their dice: it could remember what this game will throw."""
        with self._lock:
            for player, (its_run, its_entrant, _) in self._waiting.items():
                if (its_run, its_entrant) == (run, entrant) and player.last_set < set_number and player.engine.running:
                    del self._waiting[player]
                    return player
        return None

    def put(self, run: str, entrant: int, player: Player) -> None:
        with self._lock:
            self._waiting[player] = run, entrant, time.monotonic()
            if not self._watched:
                self._watched = True
                threading.Thread(target=self._watch, daemon=False).start()

    def close(self, idle_for: float = 0.0) -> None:
        with self._lock:
            for player, (run, entrant, _) in self._waiting.items():
                if idle_for and self._games_under_way[run]:
                    self._waiting[player] = run, entrant, time.monotonic()
            stale = [player for player, (*_, since) in self._waiting.items() if time.monotonic() - since >= idle_for]
            for player in stale:
                del self._waiting[player]
        for player in stale:
            player.close()

    def _watch(self) -> None:
        """Also wakes when the process is ending, and holds it up until its engines have quit."""
        main = threading.main_thread()
        while True:
            main.join(IDLE_SECONDS / 4)
            self.close(IDLE_SECONDS if main.is_alive() else 0)
            with self._lock:
                if not self._waiting:
                    self._watched = False
                    return


idle_players = IdlePlayers()


def close_idle_players() -> None:
    """A plain function, so that it can be sent to another process."""
    idle_players.close()


def _build(entrant: Entrant, engine: Engine) -> Build:
    is_local = entrant.cmd is not None and not is_address(entrant.cmd)
    program = _hashes([shutil.which(engine.command[0]) or "", *_scripts(engine)]) if is_local else []
    inputs = _hashes([value for name, value in sorted(entrant.options.items()) if name.lower() in _FILE_OPTIONS])
    digest = hashlib.sha256("\n".join([engine.name, *program, *inputs]).encode()).hexdigest()[:16]
    changed_options = frozenset(
        (option.name, option.accept(value))
        for name, value in entrant.options.items()
        if (option := find_option(engine.options.values(), name)).accept(value) != option.default
    )
    # This engine's name holds a hash of its build, so the way in which it was started makes no difference.
    ours = engine.name.startswith("Ship Adventure ") and (entrant.cmd is None or engine.command[-1] == "engine")
    identity = engine.name if ours else (digest, *engine.command[1:])
    return Build(engine.name, digest, platform.node(), (identity, changed_options, entrant.control), engine.options)


def _scripts(engine: Engine) -> list[str]:
    return [word for word in engine.command[1:] if Path(word).suffix.lower() in _PROGRAM_SUFFIXES]


def _hashes(names: list[str]) -> list[str]:
    """Of those that are files that we may read."""
    hashes = []
    for name in names:
        with suppress(OSError):
            if Path(name).is_file():
                with Path(name).open("rb") as file:
                    hashes.append(hashlib.file_digest(file, "sha256").hexdigest())
    return hashes
