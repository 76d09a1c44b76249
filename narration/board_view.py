"""What stands on each cell, and each player's holdings in words: the content of every drawing of a position."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import standing
from shipadventure.language.facts import Fact, Loot, fact
from shipadventure.language.voice import Voice, voice_of
from shipadventure.narration.geography import State, area_digits, areas, board_of, holders
from shipadventure.narration.results import result_of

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
_Note = tuple[Fact, str]


def board_view(game: BareGame, seat: str | None, language: str | Voice = "en") -> BoardView:
    """The position as the seat knows it, or with no seat as the referee does."""
    state, voice = game.state(seat), voice_of(language).at(game.components)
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
    columns = [square.cell.removesuffix("1") for square in rows[0]]
    return BoardView(voice.say(_heading(game, state)), columns, rows, [Note(voice.say(told), of) for told, of in notes])


def diagram(game: BareGame, seat: str | None, voice: Voice) -> str:
    """As plain text: each cell is its terrain letter, then what stands there, in the primer's symbols."""
    view = board_view(game, seat, voice)
    lines = [view.heading, "   " + "".join(column.ljust(CELL_WIDTH) for column in view.columns)]
    for number, row in enumerate(view.rows, 1):
        lines.append(f"{number:>2} " + "".join((square.terrain + square.mark).ljust(CELL_WIDTH) for square in row))
    lines += [note.text for note in view.notes]
    return "\n".join(line.rstrip() for line in lines)


def _heading(game: BareGame, state: State) -> Fact:
    where = fact("board-heading", about=fact(f"game-{state['game']}"), round=state["round"], limit=state["limit"])
    if "level" in state:
        where = {**where, "type": "board-heading-with-level", "level": state["level"]}
    if state["result"]:
        return fact("board-over", about=where, other=result_of(game))
    if state["turn"] == "chance":
        return fact("board-chance", about=where)
    return fact("board-turn", about=where, seat=state["turn"])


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


def _treasure_notes(state: State, sites: Mapping[str, str]) -> Iterator[_Note]:
    for seat, player in state["players"].items():
        ship, crew = player["ship"], player["crew"]
        parts = [fact("board-aboard" if ship == crew else "board-ashore", cell=crew, ship=ship)]
        parts += [fact("board-carries", goods=player["carried"]), *_unless_empty("board-stores", player["stored"])]
        yield fact("board-player", seat=seat, parts=[*parts, _cards(player)]), seat
    idle = []
    for number, pirate in enumerate(state["pirates"], 1):
        if pirate["chasing"] or any(pirate["hoard"].values()):
            where = fact("board-at", cell=pirate["at"]) if pirate["at"] else fact("board-sunk")
            where = fact("board-chasing", about=where, seat=pirate["chasing"]) if pirate["chasing"] else where
            parts = [where, *_unless_empty("board-holds", pirate["hoard"])]
            yield fact("board-pirate", enemy=f"pirate{number}", parts=parts), ""
        elif pirate["at"]:
            idle.append(pirate["at"])
    if idle:
        yield fact("board-idle-pirates", cells=idle), ""
    if (galleon := state["galleon"])["at"]:
        parts = [fact("board-at", cell=galleon["at"]), *_unless_empty("board-holds", galleon["hoard"])]
        yield fact("board-galleon", parts=parts), ""
    yield fact("board-temples", cells=state["temples"]), ""
    yield fact("board-supply", numbers=state["supply"], needed=state["needed"]), ""
    if sites:
        yield (
            fact("board-sites", parts=[fact("board-site", cell=cell, token=token) for token, cell in sites.items()]),
            "",
        )
    if state["eldorado"]:
        yield fact("board-eldorado", cell=state["eldorado"]), ""


def _unless_empty(kind: str, goods: Loot) -> list[Fact]:
    return [fact(kind, goods=goods)] if any(goods.values()) else []


def _cards(player: State) -> Fact:
    return fact("board-cards", parts=[fact("board-card", card=name, count=n) for name, n in player["cards"].items()])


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


def _conquest_notes(game: BareGame, state: State) -> Iterator[_Note]:
    held_by = holders(state)
    for seat, player in state["players"].items():
        units, (income, whole) = "".join(player["units"].values()), standing(game, seat)
        parts = [
            fact("board-income", count=income, gold=player["gold"]),
            fact("board-points", count=len(player["points"]), other_count=whole),
            fact("group", ships=units.count("s"), crews=units.count("c")),
            _cards(player),
        ]
        yield fact("board-player", seat=seat, parts=parts), seat
    for digit, points in areas(state).items():
        by_holder = defaultdict(list)
        for cell in points:
            by_holder[held_by.get(cell)].append(cell)
        parts = [
            fact("board-area-held", seat=holder, cells=cells) if holder else fact("board-area-free", cells=cells)
            for holder, cells in by_holder.items()
        ]
        yield fact("board-area", area=digit, parts=parts), ""
