"""Who plays whom, in which seats, on which deal. A game's place in the match alone decides all of it."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, count, cycle, islice, permutations

import msgspec

from shipadventure.analysis.fair_start import fairest
from shipadventure.arena.openings import Opening, draw
from shipadventure.arena.settings import GAUNTLET, HEAD_TO_HEAD, MAX_ENTRANTS, SCHEDULES, Match, MatchError
from shipadventure.engine.components import Components
from shipadventure.engine.setup_line import Setup, parse_setup
from shipadventure.narration.game import Game


@dataclass(frozen=True)
class Fixture:
    """One game of a match. Games and sets count from 1."""

    game: int
    set: int
    setup: Setup
    """With its dice."""
    seating: dict[str, int]
    """For each seat, the index of its entrant."""
    opening: Opening | None = None

    def start(self, components: Components | None) -> Game:
        if self.opening:
            return self.opening.game(self.setup, components)
        return Game(str(self.setup), components=components)


def opening(setup: Setup, seed: int, set_number: int) -> Setup:
    """Gives `setup` the deal and dice of one set, where it does not fix them itself."""
    deal = setup.deal if fixes_board(setup) else draw("deal", seed, set_number)
    dice = draw("dice", seed, set_number) if setup.dice is None else setup.dice
    return msgspec.structs.replace(setup, deal=deal, dice=dice)


def fair_opening(setup: Setup, seed: int, set_number: int, components: Components | None = None) -> Setup:
    """As `opening`, with the same dice, and with a deal that is even after their first spin."""
    setup = msgspec.structs.replace(setup, dice=opening(setup, seed, set_number).dice)
    deals = (draw(f"fair deal {attempt}", seed, set_number) for attempt in count())
    return msgspec.structs.replace(setup, deal=fairest(setup, deals, components))


def fixes_board(setup: Setup) -> bool:
    return setup.deal is not None or setup.board is not None


class Schedule:
    """A match is a row of sets. A set is one deal and one dice seed, played under every rotation of one table."""

    def __init__(self, match: Match, sets_in_file_order: int = 0) -> None:
        """Up to 0.2.0, each set took the next opening, whoever met in it. A resumed match may begin with such sets."""
        self.setup = parse_setup(match.setup)
        self._openings = match.openings
        if match.openings:
            self.setup = Setup(game=match.openings[0].setup.game, seats=match.openings[0].setup.seats)
        self.seats = self.setup.seats
        self.solo = len(self.seats) == 1
        _check(match, self.solo)
        _check_starts(match, self.setup)
        self._seed = match.seed
        self._entrants = len(match.entrants)
        self.tables = self._tables(match.schedule)
        self.set_size = self._entrants if self.solo else len(self.seats)
        self.games = math.ceil(match.games / self.set_size) * self.set_size
        self._sets_in_file_order = min(sets_in_file_order, self.games // self.set_size)
        self._owed = [self._openings_owed(table) for table in range(len(self.tables))]

    def fixtures_of_set(self, number: int) -> list[Fixture]:
        return [self.fixture((number - 1) * self.set_size + game) for game in range(1, self.set_size + 1)]

    def fixture(self, game: int) -> Fixture:
        set_index, turn = divmod(game - 1, self.set_size)
        meeting, table = divmod(set_index, len(self.tables))
        if set_index < self._sets_in_file_order:
            (lap, line), order = divmod(set_index, len(self._openings)), meeting
            is_first_use = not lap
        else:
            lap, line = self._lap_and_line(meeting, table)
            order = lap + line  # so that each opening meets every order
            is_first_use = not (lap or table) and line >= self._sets_in_file_order
        lineup = self._lineup(self.tables[table], order)
        seating = {seat: lineup[(place + turn) % len(lineup)] for place, seat in enumerate(self.seats)}
        if not self._openings:
            return Fixture(game, set_index + 1, opening(self.setup, self._seed, set_index + 1), seating)
        given = self._openings[line]
        # Its own dice serve one set only, since an engine could remember them.
        dice = given.setup.dice if is_first_use and not given.has_public_dice else None
        setup = opening(msgspec.structs.replace(given.setup, dice=dice), self._seed, set_index + 1)
        setup = msgspec.structs.replace(setup, deal=None) if given.state else setup
        return Fixture(game, set_index + 1, setup, seating, given)

    def table(self, set_number: int) -> tuple[int, ...]:
        """The entrants that meet in a set, in ascending order."""
        return self.tables[(set_number - 1) % len(self.tables)]

    def _tables(self, kind: str) -> list[tuple[int, ...]]:
        everyone = range(self._entrants)
        if self.solo:
            return [tuple(everyone)]
        if kind == GAUNTLET:
            return [(0, other) for other in everyone[1:]]
        return list(combinations(everyone, min(self._entrants, len(self.seats))))

    def _lap_and_line(self, meeting: int, table: int) -> tuple[int, int]:
        """Each table goes through the openings by itself, so that all entrants meet the same ones."""
        since = meeting - len(range(table, self._sets_in_file_order, len(self.tables)))
        if since < len(self._owed[table]):
            return self._owed[table][since]
        return divmod(meeting, len(self._openings) or 1)

    def _openings_owed(self, table: int) -> list[tuple[int, int]]:
        """The laps and lines that even out what the sets in file order gave this table."""
        lines = range(len(self._openings))
        met = Counter(index % len(lines) for index in range(table, self._sets_in_file_order, len(self.tables)))
        return [(lap, line) for lap in range(max(met.values(), default=0)) for line in lines if met[line] <= lap]

    def _lineup(self, table: tuple[int, ...], order: int) -> tuple[int, ...]:
        """Who sits where before any rotation. The first of a table has one seat, and the rest fill the others."""
        if self.solo:
            return table
        # Rotations never change who follows whom, so that order changes from one meeting of a table to the next.
        first, *rest = table
        orders = list(permutations(rest))
        return (first, *islice(cycle(orders[order % len(orders)]), len(self.seats) - 1))


def _check(match: Match, solo: bool) -> None:
    names = [entrant.name for entrant in match.entrants]
    if len(names) < (1 if solo else 2):
        raise MatchError("a match needs two engines or more (one for a solo game): give --engine for each")
    if len(names) > MAX_ENTRANTS:
        raise MatchError(f"a match takes at most {MAX_ENTRANTS} engines")
    if twice := [name for name in names if names.count(name) > 1]:
        raise MatchError(f"two engines are named {twice[0]!r}; give each its own name=")
    if match.games < 1:
        raise MatchError("a match needs at least one game")
    if match.schedule not in SCHEDULES:
        raise MatchError(f"the schedule is one of {', '.join(SCHEDULES)}, not {match.schedule!r}")
    if match.schedule == HEAD_TO_HEAD and len(names) != 2:
        raise MatchError("a head-to-head match needs exactly two engines")
    if match.sprt and (solo or len(names) != 2):
        raise MatchError("the sequential test needs exactly two engines, and two seats or more")
    if match.adjudication and solo:
        raise MatchError("adjudication needs two seats or more, whose engines can agree")


def _check_starts(match: Match, setup: Setup) -> None:
    if match.fair and match.openings:
        raise MatchError("give --fair or --openings, not both; `openings --fair` writes a file of fair starts")
    if match.fair and fixes_board(setup):
        raise MatchError("--fair chooses the deals, so leave deal and board out of the set-up")
