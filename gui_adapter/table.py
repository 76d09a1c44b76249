"""A game in progress, for any front-end: the referee, who sits where and who may see what, the AI, undo and saving."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Self

import msgspec

from shipadventure.engine.components import Components
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.game import Game
from shipadventure.engine.narration.purpose import Explainer
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.announcements import Announcements
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.gui_adapter.saves import Save
from shipadventure.gui_adapter.takeback import Takeback, plan_takeback, rewound
from shipadventure.protocol.info import SearchResult
from shipadventure.records.files import WriteError
from shipadventure.records.format import EngineInfo, Record, record_game, replay
from shipadventure.search.limit import Limit

SKILLS = range(1, 11)
FULL_SKILL = SKILLS[-1]
NEWCOMER_SKILL = 2
DEFAULT_LIMIT = Limit(movetime=500)

Tell = Callable[[str], None]
"""Hears what the players should be told, such as that an engine was restarted. Any thread may call it."""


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

    A change stands only once it is saved, so nothing that a player has seen can be lost: else it raises `WriteError`.
    `think` and `hints` only read the game that they are given, so they may run on a copy while the table is in use.
    """

    def __init__(
        self, record: Record, players: Mapping[str, Player], *, limit: Limit, save: Save | None, tell: Tell
    ) -> None:
        """It closes `save`, even if it refuses the record."""
        self.save = save
        self.limit = limit
        self._tell = tell
        self._record = record
        self._holder: tuple[str | None, int] | None = None
        self._announcements = Announcements()
        self._sequels: set[int] = set()
        try:
            self.game = _settled(replay(record, resume=True))
            if save and (bool(self.game.result) > bool(record.result) or not save.path.exists()):
                self._commit(self.game)
        except BaseException:
            if save:
                save.close()
            raise
        self.players = {seat: players.get(seat, Computer()) for seat in self.game.seats}
        self._adviser = Opponent(None, {}, self.game.components, tell)
        self.opponents = {
            seat: self._opponent(player) for seat, player in self.players.items() if isinstance(player, Computer)
        }

    @classmethod
    def new(
        cls,
        setup: str,
        players: Mapping[str, Player],
        *,
        components: Components | None = None,
        real: bool = False,
        limit: Limit = DEFAULT_LIMIT,
        save: Callable[[], Save] | None = None,
        tell: Tell,
    ) -> Self:
        """Where the set-up line gives no deal or dice they are drawn afresh. The AI takes the seats left out."""
        line = parse_setup(setup)
        if strangers := set(players) - set(line.seats):
            raise TableError(f"seat {min(strangers)} is not in this game, whose seats are {line.seats}")
        if line.deal is None and line.board is None:
            line = msgspec.structs.replace(line, deal=secrets.randbelow(1_000_000))
        players = {seat: players.get(seat, Computer()) for seat in line.seats}
        record = record_game(
            Game(str(msgspec.structs.replace(line, dice=None)), components=components),
            deal=line.deal,
            dice=None if real else _fresh_dice() if line.dice is None else line.dice,
            chosen_dice=not real and line.dice is not None,
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            **_seating(players),
        )
        return cls(record, players, limit=limit, save=save() if save else None, tell=tell)

    @classmethod
    def resume(
        cls,
        record: Record,
        *,
        command: str | None = None,
        limit: Limit = DEFAULT_LIMIT,
        save: Save | None = None,
        tell: Tell,
    ) -> Self:
        """A command in the record is never run: `command` plays such seats, or failing that this engine."""
        players: dict[str, Player] = {seat: Person(name) for seat, name in record.people.items()}
        for seat, engine in record.engines.items():
            skill = next((n for n in SKILLS if str(n) == engine.options.get("Skill")), FULL_SKILL)
            players[seat] = Computer(skill, None if engine.cmd is None else command)
        return cls(record, players, limit=limit, save=save, tell=tell)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self.save:
            self.save.close()
        for opponent in (self._adviser, *self.opponents.values()):
            opponent.close()

    @property
    def people(self) -> str:
        return "".join(seat for seat, player in self.players.items() if isinstance(player, Person))

    @property
    def record(self) -> Record:
        """The referee's account, with every secret."""
        return self._record

    @property
    def deal(self) -> str | None:
        return self._record.deal

    @property
    def dice(self) -> int | None:
        """The seed: keep it from the players until the game ends. None at a real table, where people enter chance."""
        return None if self._record.dice is None else int(self._record.dice)

    @property
    def takebacks(self) -> int:
        return self._record.takebacks

    @property
    def dice_were_redrawn(self) -> bool:
        return bool(self.takebacks) and not self._record.chosen_dice

    @property
    def ai_to_move(self) -> bool:
        return self.game.turn in self.opponents

    @property
    def audience(self) -> str:
        """The seats in front of the screen. It may show only what all of them know."""
        return (self._holder and self._holder[0]) or self.people or self.game.seats

    @property
    def awaits_handover(self) -> bool:
        """The person who must decide knows more than the audience, so the others have to look away first."""
        game = self.game
        if self.dice is None or game.turn not in tuple(self.people):
            return False
        return knows_more(game, game.turn or "", self.audience)

    def uncover(self) -> None:
        """Gives the screen to the person who must decide, until their turn ends."""
        self._holder = self.game.turn, self.game.round

    def play(self, *events: str) -> None:
        """Plays all of the events or none. They are one choice, which `undo` takes back whole."""
        game, first = self.game.copy(), self.game.event_count
        game.play_all(events)
        self._commit(game)
        self._sequels.update(range(first + 1, first + len(events)))

    def reseat(self, seat: str, player: Player) -> None:
        """Gives a seat to another player for the rest of the game."""
        if seat not in self.players or self.game.turn is None:
            raise TableError("the game is over" if seat in self.players else f"this game has no seat {seat}")
        players = self.players | {seat: player}
        self._commit(self.game, **_seating(players))
        self.players, leaving = players, self.opponents.get(seat)
        self.opponents = {other: opponent for other, opponent in self.opponents.items() if other != seat}
        if isinstance(player, Computer):
            self.opponents[seat] = self._opponent(player)
        if leaving:
            leaving.close()

    def set_skill(self, seat: str, skill: int) -> None:
        if not isinstance(player := self.players.get(seat), Computer):
            raise TableError("only a seat of the AI has a skill")
        if skill not in SKILLS:
            raise TableError(f"the skill is from {SKILLS[0]} to {SKILLS[-1]}")
        self.reseat(seat, replace(player, skill=skill))

    def rewrite(self, game: Game) -> None:
        """At a real table, replaces the game, as when a token's back becomes known, or a tile is mended."""
        self._commit(game, **({} if game.setup == self.game.setup else {"setup": game.setup, "deal": None}))
        self._sequels = {index for index in self._sequels if index < game.event_count}

    def think(self, game: Game | None = None) -> SearchResult:
        """The AI's decision, not yet played. A dead engine is restarted."""
        game = game or self.game
        if game.turn is None or game.turn not in self.opponents:
            raise TableError("it is not the AI's turn")
        if announced := self._announcements.standing(game):
            return SearchResult(bestmove=announced, elapsed=0)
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

    def takeback(self) -> Takeback | None:
        """What `undo` would do now, and whom to ask first. Once a game is over, its seed has been shown."""
        is_real = self.dice is None
        if self.game.turn is None and not is_real:
            return None
        keeps_dice = self._record.chosen_dice
        return plan_takeback(self.game, self.people, is_real=is_real, keeps_dice=keeps_dice, sequels=self._sequels)

    def undo(self, yeses: int = 0, amend: Callable[[Game], Game] = lambda game: game) -> None:
        """`yeses` counts the takeback's questions that had one. `amend` may correct the game that is left."""
        if not (takeback := self.takeback()):
            raise TableError("there is nothing to take back" if self.game.turn else "the game is over")
        if yeses < len(takeback.questions):
            raise TableError(f"first answer this: {takeback.questions[yeses]}")
        later, dice = self.game, _fresh_dice() if takeback.showed and not self._record.chosen_dice else self.dice
        self._commit(
            amend(rewound(later, takeback, dice)),
            dice=None if dice is None else str(dice),
            takebacks=self.takebacks + takeback.showed,
        )
        self._sequels = {index for index in self._sequels if index < takeback.kept}
        if dice is None and (notice := self._announcements.withdraw(later, takeback.kept, "".join(self.opponents))):
            self._tell(notice)

    def _opponent(self, player: Computer) -> Opponent:
        return Opponent(player.command, {"Skill": player.skill}, self.game.components, self._tell)

    def _commit(self, game: Game, **changes: object) -> None:
        now = record_game(_settled(game))
        record = msgspec.structs.replace(self._record, events=now.events, result=now.result, forfeit=None, **changes)
        if self.save:
            try:
                self.save.write(record, self._tell, changes.keys() - {"dice", "takebacks"})
            except WriteError as error:
                raise WriteError(f"{error}. A move counts only once it is on the disk, so none was made") from error
        if self._holder != (game.turn, game.round):
            self._holder = None
        self.game, self._record = game, record


def knows_more(game: Game, seat: str, others: str) -> bool:
    """Whether the seat knows a back that one of the others does not."""
    tokens = game.state().get("tokens", {}).values()
    return any(token["zone"] and seat in token["known"] and not set(others) <= set(token["known"]) for token in tokens)


def _seating(players: Mapping[str, Player]) -> dict[str, Any]:
    """The fields of a record that say who sits where."""
    return {
        "engines": {
            seat: EngineInfo(name=player.name, cmd=player.command, options={"Skill": str(player.skill)})
            for seat, player in players.items()
            if isinstance(player, Computer)
        },
        "people": {seat: player.name for seat, player in players.items() if isinstance(player, Person)},
    }


def _settled(game: Game) -> Game:
    while game.turn not in (None, "chance") and len(legal := game.legal()) == 1:
        game.play(legal[0])
    return game


def _fresh_dice() -> int:
    return secrets.randbits(63)
