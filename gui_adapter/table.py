"""A game in progress, for any front-end: the referee, who sits where and who may see what, the AI, undo and saving."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

import msgspec

from shipadventure import (
    Components,
    Game,
    Hint,
    Judgement,
    Limit,
    Record,
    SearchResult,
    ShipAdventureError,
    fair_deal,
    record_game,
    replay,
    resign,
)
from shipadventure.gui_adapter.announcements import Announcements
from shipadventure.gui_adapter.coach import review
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.gui_adapter.players import (
    FULL_SKILL,
    NEWCOMER_SKILL,
    SKILLS,
    Computer,
    Person,
    Player,
    engine_info,
    new_record,
    seat_fields,
)
from shipadventure.gui_adapter.saves import Save
from shipadventure.gui_adapter.takeback import Takeback, plan_takeback, rewound
from shipadventure.toolkit import (
    SEAT_NAMES,
    Result,
    WriteError,
    capitalised,
    listed,
    parse_setup,
)

DEFAULT_LIMIT = Limit(movetime=500)

Tell = Callable[[str], None]
"""Hears what the players should be told, such as that an engine was restarted. Any thread may call it."""


class TableError(ShipAdventureError, ValueError):
    """The table cannot do that now."""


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
            self.game = replay(record, resume=True)
            if not record.result:
                _settled(self.game)
            if bool(self.game.result) > bool(record.result) or (save and not save.path.exists()):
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
        patient: bool = False,
        limit: Limit = DEFAULT_LIMIT,
        save: Callable[[], Save] | None = None,
        tell: Tell,
    ) -> Self:
        """Where the set-up line gives no dice they are drawn afresh, and so is a fair deal.

        The AI takes the seats left out."""
        line = parse_setup(setup)
        if strangers := set(players) - set(line.seats):
            raise TableError(f"seat {min(strangers)} is not in this game, whose seats are {line.seats}")
        has_chosen_dice = not real and line.dice is not None
        dice = None if real else line.dice if has_chosen_dice else fresh_dice()
        if line.deal is None and line.board is None:
            deal = fair_deal(str(msgspec.structs.replace(line, dice=dice)), components=components)
            line = msgspec.structs.replace(line, deal=deal)
        players = {seat: players.get(seat, Computer()) for seat in line.seats}
        if patient:
            players = {seat: replace(p, patient=True) if isinstance(p, Computer) else p for seat, p in players.items()}
        game = Game(str(msgspec.structs.replace(line, dice=None)), components=components)
        record = new_record(game, players, deal=line.deal, dice=dice, chosen_dice=has_chosen_dice)
        return cls(record, players, limit=limit, save=save() if save else None, tell=tell)

    @classmethod
    def resume(
        cls,
        record: Record,
        *,
        command: str | None = None,
        patient: bool = False,
        limit: Limit = DEFAULT_LIMIT,
        save: Save | None = None,
        tell: Tell,
    ) -> Self:
        """A command in the record is never run: `command` plays such seats, or failing that this engine."""
        players: dict[str, Player] = {seat: Person(name) for seat, name in record.people.items()}
        for seat, engine in record.engines.items():
            skill = next((n for n in SKILLS if str(n) == engine.options.get("Skill")), FULL_SKILL)
            players[seat] = Computer(
                skill, None if engine.cmd is None else command, patient or engine.options.get("Patient") == "true"
            )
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
    def result(self) -> Result | None:
        """Of the game, or of a resignation that ended it."""
        return self._record.result

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def ending(self) -> str | None:
        """The result and its reason, in words."""
        if self.result is None:
            return None
        if self.game.result:
            return self.game.prompt()["question"]
        cause, winners = "The referee has ended the game", listed(SEAT_NAMES[seat] for seat in self.result.winners)
        if forfeit := self._record.forfeit:
            deed = "resigned" if self.has_resigned(forfeit.seat) else "forfeited"
            cause = f"{capitalised(SEAT_NAMES[forfeit.seat])} has {deed}"
        return f"{cause}: the win goes to {winners}." if winners else f"{cause}: the game is lost."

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
        return self.game.turn in self.opponents and not self.is_over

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
        if self._record.result and not self.game.result:
            raise TableError("the game is over")
        game, first = self.game.copy(), self.game.event_count
        game.play_all(events)
        self._commit(game, standing=len(self._record.events))
        self._sequels.update(range(first + 1, first + len(events)))

    def reseat(self, seat: str, player: Player) -> None:
        """Gives a seat to another player, or changes its skill."""
        self._require_a_game(seat)
        self._commit(self.game, **seat_fields(self.players | {seat: player}))
        self._seat(seat, player)

    def set_skill(self, seat: str, skill: int) -> None:
        if not isinstance(player := self.players.get(seat), Computer):
            raise TableError("only a seat of the AI has a skill")
        if skill not in SKILLS:
            raise TableError(f"the skill is from {SKILLS[0]} to {SKILLS[-1]}")
        self.reseat(seat, replace(player, skill=skill))

    def resign(self, seat: str) -> None:
        """With more than two seats the AI plays that one on, at the skill of the table's strongest AI."""
        self._require_a_game(seat)
        if seat not in self.people:
            raise TableError("only a person can resign")
        skills = [player.skill for player in self.players.values() if isinstance(player, Computer)]
        stand_in = Computer(max(skills, default=NEWCOMER_SKILL))
        record = resign(self._record, seat, engine_info(stand_in))
        self._keep(record, ("resigned", "forfeit", "people", "engines"))
        self._holder = None
        if not record.result:
            self._seat(seat, stand_in)

    def has_resigned(self, seat: str) -> bool:
        return seat in self._record.resigned

    def rewrite(self, game: Game) -> None:
        """At a real table, replaces the game, as when a token's back becomes known, or a tile is mended."""
        changes: dict[str, Any] = {} if game.setup == self.game.setup else {"setup": game.setup, "deal": None}
        self._commit(game, **changes)
        self._sequels = {index for index in self._sequels if index < game.event_count}

    def think(self, game: Game | None = None) -> SearchResult:
        """The AI's decision, not yet played. A dead engine is restarted."""
        game = game or self.game
        if game.turn is None or game.turn not in self.opponents:
            raise TableError("it is not the AI's turn")
        if announced := self._announcements.standing(game):
            return SearchResult(bestmove=announced, elapsed=0)
        return self.opponents[game.turn].search(game, self.limit, turn=True)

    def play_ai(self) -> None:
        self.play(*self.think().events)

    def ponder(self) -> None:
        """While a person decides, lets the AI think, if the next seat is its. It returns at once."""
        game = self.game
        if game.turn in tuple(self.people) and not self.is_over:
            order = game.seats * 2
            following = order[order.index(game.turn or "") + 1]
            if following in self.opponents:
                self.opponents[following].ponder(game, following, self.limit)

    def hints(self, count: int = 3, *, game: Game | None = None, limit: Limit | None = None) -> list[Hint]:
        """The deciding seat's best ideas, best first, found at full skill from only what that seat knows."""
        return self._adviser.hints(game or self.game, limit or self.limit, count)

    def judge(self, events: Sequence[str], *, game: Game | None = None) -> Judgement | None:
        """The coach's opinion of a move that is about to be played, if it has one."""
        return review(self._adviser, game or self.game, events)

    def takeback(self) -> Takeback | None:
        """What `undo` would do now, and whom to ask first. Once a game is over, its seed has been shown."""
        is_real = self.dice is None
        if self.is_over and not (is_real and self.game.result):
            return None
        keeps_dice = self._record.chosen_dice
        plan = plan_takeback(self.game, self.people, is_real=is_real, keeps_dice=keeps_dice, sequels=self._sequels)
        return None if plan and any(plan.kept < each.at for each in self._record.resigned.values()) else plan

    def undo(self, yeses: int = 0, amend: Callable[[Game], Game] = lambda game: game) -> None:
        """`yeses` counts the takeback's questions that had one. `amend` may correct the game that is left."""
        if not (takeback := self.takeback()):
            raise TableError("the game is over" if self.is_over else "there is nothing to take back")
        if yeses < len(takeback.questions):
            raise TableError(f"first answer this: {takeback.questions[yeses]}")
        later, dice = self.game, fresh_dice() if takeback.showed and not self._record.chosen_dice else self.dice
        self._commit(
            amend(rewound(later, takeback, dice)),
            dice=None if dice is None else str(dice),
            takebacks=self.takebacks + takeback.showed,
        )
        self._sequels = {index for index in self._sequels if index < takeback.kept}
        if dice is None and (notice := self._announcements.withdraw(later, takeback.kept, "".join(self.opponents))):
            self._tell(notice)

    def _opponent(self, player: Computer) -> Opponent:
        options = {"Skill": player.skill, "Patient": player.patient}
        return Opponent(player.command, options, self.game.components, self._tell)

    def _require_a_game(self, seat: str) -> None:
        if self.is_over or seat not in self.players:
            raise TableError("the game is over" if self.is_over else f"this game has no seat {seat}")

    def _seat(self, seat: str, player: Player) -> None:
        before, self.players = self.players[seat], self.players | {seat: player}
        if isinstance(before, Computer) and isinstance(player, Computer) and before.command == player.command:
            self.opponents[seat].set_options({"Skill": player.skill, "Patient": player.patient})
            return
        leaving = self.opponents.get(seat)
        self.opponents = {other: opponent for other, opponent in self.opponents.items() if other != seat}
        if isinstance(player, Computer):
            self.opponents[seat] = self._opponent(player)
        if leaving:
            leaving.close()

    def _commit(self, game: Game, standing: int = 0, **changes: Any) -> None:
        """The first `standing` events are those of the record, so a long game is not spelled out at every move."""
        events = self._record.events[:standing] + _settled(game).events(start=standing)
        result = record_game(game).result if game.result else None
        record = msgspec.structs.replace(self._record, events=events, result=result, forfeit=None, **changes)
        self._keep(record, changes.keys() - {"dice", "takebacks"})
        if self._holder != (game.turn, game.round):
            self._holder = None
        self.game = game

    def _keep(self, record: Record, changed_keys: Collection[str]) -> None:
        if self.save:
            try:
                self.save.write(record, self._tell, changed_keys)
            except WriteError as error:
                raise WriteError(f"{error}. A move counts only once it is on the disk, so none was made") from error
        self._record = record


def knows_more(game: Game, seat: str, others: str) -> bool:
    """Whether the seat knows a back that one of the others does not."""
    tokens = game.state().get("tokens", {}).values()
    return any(token["zone"] and seat in token["known"] and not set(others) <= set(token["known"]) for token in tokens)


def _settled(game: Game) -> Game:
    while game.turn not in (None, "chance") and len(legal := game.legal()) == 1:
        game.play(legal[0])
    return game


def fresh_dice() -> int:
    return secrets.randbits(63)
