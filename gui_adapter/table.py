"""A game in progress, for any front-end: the referee, who sits where, the AI's moves, undo, hints and saving."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import msgspec

from shipadventure.arena.records import EngineInfo, Record, record_game, replay, write_records
from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.game import Game
from shipadventure.engine.narration.purpose import Explainer
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.protocol.client import Limit, SearchResult

SKILLS = range(1, 11)
FULL_SKILL = SKILLS[-1]
NEWCOMER_SKILL = 2
DEFAULT_LIMIT = Limit(movetime=500)


class TableError(ShipAdventureError, ValueError):
    """The table cannot do that now."""


@dataclass(frozen=True)
class Person:
    name: str = "Person"


@dataclass(frozen=True)
class Computer:
    skill: int = FULL_SKILL
    command: str | None = None
    """Anyone's engine, in place of this one."""

    @property
    def name(self) -> str:
        return f"AI, skill {self.skill}" if self.command is None else "Guest engine"


Player = Person | Computer


@dataclass(frozen=True)
class Hint:
    event: str
    label: str
    purpose: str
    """What it achieves and risks, such as "two turns from your dig site (c4); out of blue's reach"."""
    winprob: dict[str, float]
    """Each seat's chance to win after this move, as far as the deciding seat can tell."""


class Table:
    """Make one with `new` or `resume`, and `close` it. A decision with only one option is played without asking.

    `think` and `hints` only read the game that they are given, so they may run on a copy while the table is in use.
    """

    def __init__(
        self,
        game: Game,
        players: Mapping[str, Player],
        *,
        deal: int | None = None,
        dice: int | None = None,
        limit: Limit = DEFAULT_LIMIT,
        save_to: Path | None = None,
        started: str | None = None,
    ) -> None:
        if strangers := set(players) - set(game.seats):
            raise TableError(f"seat {min(strangers)} is not in this game, whose seats are {game.seats}")
        self.game = game
        self.players = {seat: players.get(seat, Computer()) for seat in game.seats}
        self.people = "".join(seat for seat, player in self.players.items() if isinstance(player, Person))
        self.deal = deal
        self.dice = dice
        """The seed: keep it from the players until the game ends. None at a real table, where people enter chance."""
        self.limit = limit
        self.save_to = save_to
        self.started = started or datetime.now(UTC).isoformat(timespec="seconds")
        self._notices: list[str] = []
        self._adviser = Opponent(None, {}, game.components, self._notices.append)
        self.opponents = {
            seat: Opponent(player.command, {"Skill": player.skill}, game.components, self._notices.append)
            for seat, player in self.players.items()
            if isinstance(player, Computer)
        }
        self._settle()

    @classmethod
    def new(
        cls,
        setup: str,
        players: Mapping[str, Player],
        *,
        components: Components | None = None,
        real: bool = False,
        limit: Limit = DEFAULT_LIMIT,
        save_to: Path | None = None,
    ) -> Self:
        """Where the set-up line gives no deal or dice they are drawn afresh. The AI takes the seats left out."""
        line = parse_setup(setup)
        if line.deal is None and line.board is None:
            line = msgspec.structs.replace(line, deal=secrets.randbelow(1_000_000))
        if real or line.dice is None:
            line = msgspec.structs.replace(line, dice=None if real else secrets.randbits(63))
        game = Game(str(line), components=components)
        return cls(game, players, deal=line.deal, dice=line.dice, limit=limit, save_to=save_to)

    @classmethod
    def resume(
        cls, record: Record, *, command: str | None = None, limit: Limit = DEFAULT_LIMIT, save_to: Path | None = None
    ) -> Self:
        """A command in the record is never run: `command` plays such seats, or failing that this engine."""
        players: dict[str, Player] = {seat: Person(name) for seat, name in record.people.items()}
        for seat, engine in record.engines.items():
            skill = next((n for n in SKILLS if str(n) == engine.options.get("Skill")), FULL_SKILL)
            players[seat] = Computer(skill, None if engine.cmd is None else command)
        deal, dice = (None if seed is None else int(seed) for seed in (record.deal, record.dice))
        game = replay(record, resume=True)
        return cls(game, players, deal=deal, dice=dice, limit=limit, save_to=save_to, started=record.started)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for opponent in (self._adviser, *self.opponents.values()):
            opponent.close()

    @property
    def ai_to_move(self) -> bool:
        return self.game.turn in self.opponents

    def play(self, *events: str) -> None:
        """Plays all of the events or none, and saves."""
        self.game.play_all(events)
        self._settle()

    def think(self, game: Game | None = None) -> SearchResult:
        """The AI's decision, not yet played. A dead engine is restarted, and `take_notices` then says so."""
        game = game or self.game
        if game.turn is None or game.turn not in self.opponents:
            raise TableError("it is not the AI's turn")
        return self.opponents[game.turn].search(game, self.limit)

    def play_ai(self) -> None:
        self.play(self.think().bestmove)

    def hints(self, count: int = 3, *, game: Game | None = None, limit: Limit | None = None) -> list[Hint]:
        """The deciding seat's best moves, best first, found at full skill from only what that seat knows."""
        game = game or self.game
        report = self._adviser.search(game, limit or self.limit, {"MultiPV": count}).report
        explainer = Explainer(game)
        return [
            Hint(line.pv[0], explainer.label(line.pv[0]), explainer.purpose(line.pv), line.winprob)
            for line in (report.lines if report else ())
        ]

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo(self) -> None:
        """Goes back to just before the last thing that a person chose or, at a real table, entered."""
        index = self._last_choice()
        if index is None:
            raise TableError("there is nothing to take back")
        if self.dice is None:
            self.rewrite(self.game.events()[:index])
        else:
            self.game.undo(sum(decider != "chance" for decider in self.game.deciders()[index:]))
            self.save()

    def rewrite(self, events: Iterable[str]) -> None:
        """At a real table, replaces the events so far, as when a token's back becomes known."""
        game = self.game.at(0)
        game.play_all(list(events))
        self.game = game
        self._settle()

    def take_notices(self) -> list[str]:
        """What the players should be told since the last call, such as that an engine was restarted."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def record(self) -> Record:
        """The referee's view, with every back and the seed."""
        engines = {
            seat: EngineInfo(name=player.name, cmd=player.command, options={"Skill": str(player.skill)})
            for seat, player in self.players.items()
            if isinstance(player, Computer)
        }
        people = {seat: self.players[seat].name for seat in self.people}
        return record_game(
            self.game, deal=self.deal, dice=self.dice, engines=engines, people=people, started=self.started
        )

    def save(self) -> None:
        """A full disk does not end the game: it gives a notice, and the next move tries again."""
        if self.save_to is None:
            return
        try:
            self.save_to.parent.mkdir(parents=True, exist_ok=True)
            write_records(self.save_to, [self.record()])
        except OSError as error:
            self._notices.append(f"The game could not be saved: {error}")

    def _settle(self) -> None:
        while self.game.turn not in (None, "chance") and len(legal := self.game.legal()) == 1:
            self.game.play(legal[0])
        self.save()

    def _last_choice(self) -> int | None:
        for index, decider in reversed(list(enumerate(self.game.deciders()))):
            if decider == "chance" and self.dice is None:
                return index
            if decider in self.people and len(self.game.at(index).legal()) > 1:
                return index
        return None
