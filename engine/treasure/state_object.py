"""Treasure Map's state object. The compiled rules trust what these checks let through."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import Meta, field

from shipadventure.engine.board import COLOURS, LAND, NEUTRAL, PER_BOX, SEA, Board, land_zones
from shipadventure.engine.components import Components
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import DEFAULT_LULL, Setup
from shipadventure.engine.state_object import (
    Part,
    Seat,
    WrittenResult,
    WrittenState,
    cell_in,
    check_cards,
    check_cells,
    check_progress,
    check_seats,
    require,
)

MAX_GOLD: Final = 30_000  # in all, with what is still to come; no game from its start brings in as much
# In the order of the compiled fighters.
FIGHTER_NAMES: Final = (
    *(f"{colour}.{part}" for colour in COLOURS for part in ("crew", "ship")),
    *(f"pirate{number}" for number in range(1, 5)),
    "galleon",
)

_Piece = Annotated[int, Meta(ge=1, le=4)]
_LevelNumber = Annotated[int, Meta(ge=1, le=3)]


class Goods(Part, kw_only=True):
    gold: Annotated[int, Meta(ge=0, le=MAX_GOLD)] = 0
    pieces: list[_Piece] = field(default_factory=list)
    tokens: list[str] = field(default_factory=list)


class Player(Part, kw_only=True):
    ship: str
    crew: str
    cards: dict[str, int] = field(default_factory=dict)
    carried: Goods = field(default_factory=Goods)
    stored: Goods = field(default_factory=Goods)


class Pirate(Part, kw_only=True):
    at: str | None
    chasing: Seat | None = None
    hoard: Goods = field(default_factory=Goods)


class Galleon(Part, kw_only=True):
    at: str | None
    due: bool = False
    hoard: Goods = field(default_factory=Goods)


class Token(Part, kw_only=True):
    level: _LevelNumber
    zone: Annotated[int, Meta(ge=1, le=9)] | None
    known: str


class Meeting(Part, kw_only=True):
    attacker: str
    defender: str
    ranged: bool
    fired: bool
    in_melee: list[str]
    at_range: list[str]


class Pending(Part, kw_only=True):
    decision: Literal["eldorado", "bribe", "fire", "answer", "roll", "token", "die", "business"]
    seat: Seat
    meeting: Meeting | None = None
    dice_left: Annotated[int, Meta(ge=0, le=6)] = 0
    has_acted: bool = False


class TreasureState(WrittenState, kw_only=True, tag="treasure"):
    level: _LevelNumber
    lull: Annotated[int, Meta(ge=0, le=1000)] = DEFAULT_LULL
    needed: _Piece = 4
    last_progress: Annotated[int, Meta(ge=0)] | None = None
    players: dict[Seat, Player]
    pirates: Annotated[list[Pirate], Meta(min_length=4, max_length=4)]
    galleon: Galleon
    temples: list[str]
    last_emptied: str | None
    coins: list[str]
    supply: list[_Piece]
    tokens: dict[str, Token]
    eldorado: str | None
    pending: Pending | None = None

    def setup(self) -> Setup:
        return Setup(game="treasure", seats=self.seats, board=self.board, limit=self.limit, lull=self.lull)

    def check(self, board: Board, components: Components) -> None:
        check_progress(self, self.players, ("eldorado", "sunk", "limit"), self.pending.seat if self.pending else None)
        if self.result is not None:
            self._check_result(self.result)
        levels = {1: (2,), 2: (1, 2)}.get(len(self.seats), (1, 2, 3))
        require(self.level in levels, "level", f"a game of {len(self.seats)} has no level {self.level} (T21, T23)")
        require((self.last_progress or 0) <= self.round, "last_progress", "it is later than round")
        for seat, player in self.players.items():
            check_cards(player.cards, components, f"players.{seat}.cards")
        self._check_places(board)
        self._check_gold(components, later_levels=[level for level in levels if level > self.level])
        self._check_pieces(sets_of_pieces=levels.index(self.level) + 1)
        self._check_backs(board)
        self._check_token_places()
        if self.pending is not None:
            self._check_pending(self.pending, board, components)

    def _all_goods(self) -> Iterator[tuple[str, Goods, str | None]]:
        """Each goods object, with its field and the seat that owns it."""
        for seat, player in self.players.items():
            yield f"players.{seat}.carried", player.carried, seat
            yield f"players.{seat}.stored", player.stored, seat
        for index, pirate in enumerate(self.pirates):
            yield f"pirates[{index}].hoard", pirate.hoard, None
        yield "galleon.hoard", self.galleon.hoard, None

    def _check_result(self, result: WrittenResult) -> None:
        is_solo = len(self.seats) == 1
        require(is_solo or result.reason != "sunk", "result.reason", "only a solo game ends by sinking (T23)")
        count = 1 if result.reason == "eldorado" else 0 if is_solo else len(self.seats)
        complaint = f"this game has {count} when it ends by {result.reason} (T19, T22, T23)"
        require(len(result.winners) == count, "result.winners", complaint)

    def _check_places(self, board: Board) -> None:
        for seat, player in self.players.items():
            cell_in(board, player.ship, f"players.{seat}.ship", SEA, "sea")
            if player.crew != player.ship:
                cell_in(board, player.crew, f"players.{seat}.crew", LAND, "land, and the crew's ship is not there")
        for index, pirate in enumerate(self.pirates):
            check_seats(pirate.chasing or "", self, f"pirates[{index}].chasing")
            if pirate.at is not None:
                cell_in(board, pirate.at, f"pirates[{index}].at", SEA, "sea")
            require(pirate.at or not pirate.chasing, f"pirates[{index}].chasing", "a sunk pirate chases nobody")
        if self.galleon.at is not None:
            cell_in(board, self.galleon.at, "galleon.at", SEA, "sea")
            require(not self.galleon.due, "galleon.due", "the galleon is on the board already")
        check_cells(board, self.temples, "temples", "T", "a temple")
        check_cells(board, self.coins, "coins", SEA, "sea")
        if self.last_emptied is not None:
            cell_in(board, self.last_emptied, "last_emptied", "T", "a temple")
        if self.eldorado is not None:
            cell_in(board, self.eldorado, "eldorado", "JT", "jungle or a temple (T8)")

    def _check_gold(self, components: Components, later_levels: list[int]) -> None:
        """It counts all that can still come into the game, so that no later state is over the limit either."""
        now, *later = (components.treasure.levels[level - 1] for level in (self.level, *later_levels))
        spins = self.limit - self.round + (self.first is None)
        dice = len(self.temples) * now.dice + sum(PER_BOX["T"] * level.dice for level in later)
        dice += self.pending.dice_left if self.pending else 0
        galleons = [now, *later] if self.galleon.at or self.galleon.due else later
        room = MAX_GOLD - len(self.coins) - spins * components.treasure.galleon_steps - dice * max(components.die)
        room -= sum(level.galleon_bounty for level in galleons)
        gold = 0
        for name, goods, _ in self._all_goods():
            gold += goods.gold
            require(gold <= room, f"{name}.gold", f"this game has room for at most {room:,} gold in all")

    def _check_pieces(self, sets_of_pieces: int) -> None:
        pieces = Counter[int]()
        for name, goods, _ in [("supply", Goods(pieces=self.supply), None), *self._all_goods()]:
            pieces.update(goods.pieces)
            for piece, count in pieces.items():
                complaint = f"with the supply there are {count} of piece {piece}, but this level has {sets_of_pieces}"
                require(count <= sets_of_pieces, name if name == "supply" else f"{name}.pieces", f"{complaint} (T21)")

    def _check_backs(self, board: Board) -> None:
        names = {f"t{number}" for number in range(1, len(self.tokens) + 1)}
        require(self.tokens.keys() == names, "tokens", "they must be named t1, t2 and so on, without a gap (T4)")
        zones, backs = land_zones(board.cells), set()
        for name, token in self.tokens.items():
            check_seats(token.known, self, f"tokens.{name}.known")
            require(token.level <= self.level, f"tokens.{name}.level", "that level has not begun")
            if token.zone is not None:
                require(token.zone in zones, f"tokens.{name}.zone", f"zone {token.zone} has no land (T4)")
                require((token.level, token.zone) not in backs, f"tokens.{name}", "that token is drawn twice (T4)")
                backs.add((token.level, token.zone))
        drawn = Counter(token.level for token in self.tokens.values()) + Counter({self.level: len(self.temples)})
        for level, count in drawn.items():
            complaint = f"with the full temples, level {level} needs {count}, but only {len(zones)} zones have land"
            require(count <= len(zones), "tokens", f"{complaint} (T4)")

    def _check_token_places(self) -> None:
        places: dict[str, str] = {}
        for place, goods, seat in self._all_goods():
            for name in goods.tokens:
                require(name in self.tokens, f"{place}.tokens", f"{quoted(name)} is not listed under tokens")
                require(name not in places, f"{place}.tokens", f"{name} is also in {places.get(name)}")
                knows = seat is None or seat in self.tokens[name].known
                require(knows, f"tokens.{name}.known", f"{seat} has carried it, and so knows its back (T4)")
                places[name] = place

    def _check_pending(self, pending: Pending, board: Board, components: Components) -> None:
        player = self.players[pending.seat]
        in_meeting = pending.decision in ("bribe", "fire", "answer", "roll")
        require(in_meeting == (pending.meeting is not None), "pending.meeting", "it goes with a fight, and only then")
        decider: str = "chance" if pending.decision in ("eldorado", "roll", "token", "die") else pending.seat
        if pending.meeting is not None:
            self._check_meeting(pending, pending.meeting, board)
            if pending.decision == "answer":
                decider = pending.meeting.defender.partition(".")[0]
        require(self.turn == decider, "turn", f"the pending {pending.decision} belongs to {decider}")
        possible = {
            "eldorado": self.eldorado is None and len(set(player.carried.pieces)) >= self.needed,
            "token": player.crew in self.temples,
            "die": 1 <= pending.dice_left <= components.treasure.levels[self.level - 1].dice,
            "business": player.crew != player.ship,
        }
        require(possible.get(pending.decision, True), "pending.decision", f"no {pending.decision} is possible here")

    def _check_meeting(self, pending: Pending, meeting: Meeting, board: Board) -> None:
        places = {f"pirate{number}": pirate.at for number, pirate in enumerate(self.pirates, 1)}
        places["galleon"] = self.galleon.at
        for seat, player in self.players.items():
            places[f"{seat}.crew"] = player.crew
            places[f"{seat}.ship"] = player.ship if player.ship != player.crew else None
        cells = {fighter: board.index(at) for fighter, at in places.items() if at is not None}
        exposed = {fighter: cell for fighter, cell in cells.items() if board.cells[cell] not in NEUTRAL}
        own = {f"{pending.seat}.crew", f"{pending.seat}.ship"}
        waiting = meeting.in_melee + meeting.at_range

        require(meeting.attacker in exposed and meeting.defender in exposed, "pending.meeting", "a side cannot fight")
        if meeting.attacker.startswith("pirate"):
            is_chase = meeting.defender in own and not (meeting.ranged or waiting)
            require(is_chase, "pending.meeting", "a pirate attacks only the ship that it chases, in melee (T20)")
        else:
            is_move = meeting.attacker in own and own.isdisjoint([meeting.defender, *waiting])
            require(is_move, "pending.meeting", f"{pending.seat} must be the attacker, and not its own enemy (T12)")
        cell = exposed[meeting.attacker]
        near = {False: [cell], True: board.neighbours(cell)}
        require(exposed[meeting.defender] in near[meeting.ranged], "pending.meeting", "the sides do not meet (T12)")
        require(meeting.ranged or pending.decision in ("bribe", "roll"), "pending.decision", "a melee has no shots")
        for ranged, enemies in ((False, meeting.in_melee), (True, meeting.at_range)):
            for enemy in enemies:
                has_left = enemy in places and enemy not in exposed
                meets = enemy != meeting.defender and exposed.get(enemy) in near[ranged]
                require(has_left or meets, "pending.meeting", f"{quoted(enemy)} is not an enemy yet to be met (T12)")
