"""What stands on each cell, and each player's holdings in words: the content of every drawing of a position."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import standing
from shipadventure.narration.geography import area_digits, areas, board_of, holders
from shipadventure.narration.words import (
    SEAT_NAMES,
    TITLES,
    State,
    capitalised,
    cards_text,
    counted,
    goods_text,
    group_text,
    listed,
    result_text,
)

CELL_WIDTH = 5  # in text: the terrain, a mark of up to three characters, and a gap


class Square(NamedTuple):
    cell: str
    terrain: str  # the board's letter, or "t" for an empty temple
    mark: str = ""  # as in the primer's legend
    owner: str = ""  # of the mark: a seat, "pirate", "treasure", "contested" or nobody


class Note(NamedTuple):
    text: str
    seat: str = ""  # whom it is about


class BoardView(NamedTuple):
    heading: str
    columns: list[str]
    rows: list[list[Square]]
    notes: list[Note]


_Mark = tuple[str, str, str]  # cell, text, owner


def board_view(game: BareGame, seat: str | None) -> BoardView:
    """The position as the seat knows it, or with no seat as the referee does."""
    state = game.state(seat)
    board = board_of(state)
    if game.name == "treasure":
        sites = {token: cell for owner in seat or game.seats for token, cell in game.sites(owner).items()}
        marks, notes = _stacked(_treasure_marks(state, sites)), _treasure_notes(state, sites)
    else:
        marks, notes = _conquest_marks(state), _conquest_notes(game, state)
    squares = []
    for index, symbol in enumerate(board.cells):
        cell = board.name(index)
        looted = symbol == "T" and game.name == "treasure" and cell not in state["temples"]
        squares.append(Square(cell, "t" if looted else symbol, *marks.get(cell, ())))
    rows = [squares[start : start + board.side] for start in range(0, len(squares), board.side)]
    return BoardView(_heading(state), [square.cell.removesuffix("1") for square in rows[0]], rows, list(notes))


def diagram(game: BareGame, seat: str | None = None) -> str:
    """As plain text: each cell is its terrain letter, then what stands there, in the primer's symbols."""
    view = board_view(game, seat)
    lines = [view.heading, "   " + "".join(column.ljust(CELL_WIDTH) for column in view.columns)]
    for number, row in enumerate(view.rows, 1):
        lines.append(f"{number:>2} " + "".join((square.terrain + square.mark).ljust(CELL_WIDTH) for square in row))
    lines += [note.text for note in view.notes]
    return "\n".join(line.rstrip() for line in lines)


def _heading(state: State) -> str:
    parts = [TITLES[state["game"]], f"round {state['round']} of {state['limit']}"]
    if "level" in state:
        parts.append(f"level {state['level']}")
    if state["result"]:
        return f"{', '.join(parts)}. {result_text(state['result'])}"
    parts.append("chance is next" if state["turn"] == "chance" else f"{SEAT_NAMES[state['turn']]} to decide")
    return ", ".join(parts)


def _stacked(marks: Iterator[_Mark]) -> dict[str, tuple[str, str]]:
    """The first mark of each cell, with a + if it covers others."""
    shown: dict[str, tuple[str, str]] = {}
    for cell, text, owner in marks:
        if cell in shown:
            text, owner = shown[cell][0].removesuffix("+") + "+", shown[cell][1]
        shown[cell] = text, owner
    return shown


def _treasure_marks(state: State, sites: Mapping[str, str]) -> Iterator[_Mark]:
    for seat in sorted(state["seats"], key=lambda seat: seat != state["turn"]):
        player = state["players"][seat]
        if player["crew"] == player["ship"]:
            yield player["ship"], f"{seat}@", seat
        else:
            yield player["crew"], f"{seat}c", seat
            yield player["ship"], f"{seat}s", seat
    for number, pirate in enumerate(state["pirates"], 1):
        if pirate["at"]:
            yield pirate["at"], f"P{number}", "pirate"
    if state["galleon"]["at"]:
        yield state["galleon"]["at"], "GA", "treasure"
    if state["eldorado"]:
        yield state["eldorado"], "ED", "treasure"
    yield from ((cell, "X", "treasure") for cell in set(sites.values()))
    yield from ((cell, "$", "treasure") for cell in state["coins"])


def _treasure_notes(state: State, sites: Mapping[str, str]) -> Iterator[Note]:
    for seat, player in state["players"].items():
        ship, crew = player["ship"], player["crew"]
        parts = [f"ship {ship}" if ship == crew else f"crew {crew}, ship {ship}"]
        parts.append(f"carries {goods_text(player['carried'])}")
        if any(player["stored"].values()):
            parts.append(f"stores {goods_text(player['stored'])}")
        parts.append(cards_text(player["cards"]))
        yield Note(f"{capitalised(SEAT_NAMES[seat])}: {'; '.join(parts)}", seat)
    idle = []
    for number, pirate in enumerate(state["pirates"], 1):
        if pirate["chasing"] or any(pirate["hoard"].values()):
            chase = f", chasing {SEAT_NAMES[pirate['chasing']]}" if pirate["chasing"] else ""
            yield Note(f"Pirate {number}: {pirate['at'] or 'sunk'}{chase}{_hoard_text(pirate)}")
        elif pirate["at"]:
            idle.append(pirate["at"])
    if idle:
        yield Note(f"Idle pirates: {', '.join(idle)}")
    if state["galleon"]["at"]:
        yield Note(f"Galleon: {state['galleon']['at']}{_hoard_text(state['galleon'])}")
    yield Note(f"Full temples: {', '.join(state['temples']) or 'none'}")
    supply = ", ".join(map(str, state["supply"])) or "none"
    yield Note(f"Map pieces to dig: {supply} (a map needs {state['needed']})")
    if sites:
        yield Note(f"Dig sites: {', '.join(f'{cell} ({token})' for token, cell in sites.items())}")
    if state["eldorado"]:
        yield Note(f"El Dorado: {state['eldorado']}")


def _hoard_text(piece: State) -> str:
    return f"; holds {goods_text(piece['hoard'])}" if any(piece["hoard"].values()) else ""


def _conquest_marks(state: State) -> dict[str, tuple[str, str]]:
    area_of = area_digits(state)
    marks = {cell: (digit, "") for cell, digit in area_of.items()}
    present = defaultdict(list)
    for seat, player in state["players"].items():
        for cell in {*player["points"], *player["units"]}:
            units = player["units"].get(cell)
            text = f"{seat}{units.count('s')}{units.count('c')}" if units else area_of.get(cell, ":") + seat
            marks[cell] = text, seat
            present[cell].append(seat)
    return marks | {cell: ("!".join(seats), "contested") for cell, seats in present.items() if len(seats) > 1}


def _conquest_notes(game: BareGame, state: State) -> Iterator[Note]:
    held_by = holders(state)
    for seat, player in state["players"].items():
        units, (income, whole) = "".join(player["units"].values()), standing(game, seat)
        parts = [
            f"income {income}, {player['gold']} gold",
            f"{counted(len(player['points']), 'point')}, {counted(whole, 'whole area')}",
            group_text(units.count("s"), units.count("c")) or "no units",
            cards_text(player["cards"]),
        ]
        yield Note(f"{capitalised(SEAT_NAMES[seat])}: {'; '.join(parts)}", seat)
    for digit, points in areas(state).items():
        by_holder = defaultdict(list)
        for cell in points:
            by_holder[SEAT_NAMES.get(held_by.get(cell, ""), "free")].append(cell)
        yield Note(f"Area {digit}: {'; '.join(f'{name} {listed(cells)}' for name, cells in by_holder.items())}")
