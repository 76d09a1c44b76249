"""The Python owner of a compiled World, and the part of the state object that both games share."""

from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from shipadventure.engine._common_rules cimport add_cards
from shipadventure.engine._contract cimport CHANCE, CITY, EDDY, LAND, NOBODY, OVER, PORT, SEATS, SPINNING, Card

from array import array
from functools import lru_cache

from shipadventure.engine import board as boards
from shipadventure.engine.board import COLOURS
from shipadventure.engine.setup_line import checked_board
from shipadventure.engine.state_object import DECISIONS, FORMAT, REASONS

cdef tuple TURNS = (*COLOURS, "chance", None)
cdef dict TERRAIN = (
    dict.fromkeys(boards.SEA, 0)
    | dict.fromkeys(boards.LAND, LAND)
    | dict.fromkeys(boards.CITIES, LAND | CITY)
    | dict.fromkeys(COLOURS, PORT)
    | {"~": EDDY}
)
cdef object shared_notation = lru_cache(maxsize=8)(Notation)
cdef dict GEOMETRY = {}  # by side


cdef tuple geometry_of(board):
    """World.tile and World.neighbours, which are the same for all boards of one size."""
    cells = range(len(board.cells))
    tiles = [board.tile(cell)[0] for cell in cells]
    neighbours = [neighbour for cell in cells for neighbour in board.neighbours(cell)]
    return array("H", tiles).tobytes(), array("H", neighbours).tobytes()


cdef str seat_names(int seats):
    return "".join([COLOURS[seat] for seat in range(SEATS) if seats >> seat & 1])


cdef int seat_bits(str names) except -1:
    return sum([1 << COLOURS.index(name) for name in set(names)])


cdef object turn_name(int turn):
    return TURNS[turn]


cdef int seat_index(object name) except -1:
    return TURNS.index(name)


cdef object phase_name(int phase):
    return DECISIONS[phase]


cdef object result_of(const State* state):
    return {"winners": seat_names(state.winners), "reason": REASONS[state.reason]} if state.phase == OVER else None


cdef class Rulebook:
    """One game on one board with one set of components. Each game has a subclass."""

    def __init__(self, setup, components):
        self.setup = setup
        self.components = components
        self.board = checked_board(setup.board)
        self.notation = shared_notation(self.board.side, tuple(components.cards))

    def __dealloc__(self):
        free(self.world)

    cdef void allocate(self, size_t size) except *:
        """Makes room for the subclass's World, and fills in the part that both games share."""
        cdef World* world = <World*>calloc(1, size)
        cdef int index
        if world == NULL:
            raise MemoryError
        self.world = world
        world.limit = self.setup.limit
        world.seated = seat_bits(self.setup.seats)
        world.seat_count = len(self.setup.seats)
        for index in range(world.seat_count):
            world.seats[index] = seat_index(self.setup.seats[index])
        for index in range(world.seat_count):
            world.next_seat[world.seats[index]] = world.seats[(index + 1) % world.seat_count]

        world.face_count = len(self.components.die)
        for index, face in enumerate(sorted(self.components.die)):
            world.faces[index] = face
        world.skull = self.components.skull
        world.card_count = len(self.components.cards)
        for index, card in enumerate(self.components.cards.values()):
            world.cards[index] = Card(card.price, card.limit, card.melee, card.ranged)
        world.cannonball = self.notation.cards.index("cannonball")
        world.camouflage = self.notation.cards.index("camouflage")

        world.side = self.board.side
        world.cell_count = world.side * world.side
        for index, kind in enumerate(self.board.cells):
            world.terrain[index] = TERRAIN[kind]
        tiles, neighbours = GEOMETRY.get(world.side) or GEOMETRY.setdefault(world.side, geometry_of(self.board))
        memcpy(world.tile, <const char*>tiles, len(tiles))
        memcpy(world.neighbours, <const char*>neighbours, len(neighbours))

    cdef void tabulate(self) except *:
        """Builds the tables that only many games repay. Whatever plays without the GIL calls it first."""

    def _note_event(self):
        """Hears of each event that Python plays."""

    cdef dict dump(self, const State* state):
        return {
            "format": FORMAT,
            "game": self.setup.game,
            "seats": self.setup.seats,
            "board": self.setup.board,
            "limit": self.setup.limit,
            "round": state.round,
            "first": TURNS[state.first],
            "turn": TURNS[state.turn],
            "result": result_of(state),
        }

    cdef void load(self, State* state, object document) except *:
        """Fills a zeroed state from a checked state object. A subclass sets the phase of a seat's own turn."""
        state.round = document.round
        state.first = seat_index(document.first)
        state.turn = seat_index(document.turn)
        state.seat = state.turn if state.turn < SEATS else self.world.seats[0]
        if state.turn == NOBODY:
            state.phase = OVER
            state.winners = seat_bits(document.result.winners)
            state.reason = REASONS.index(document.result.reason)
        elif document.pending is not None:
            state.phase = DECISIONS.index(document.pending.decision)
            state.seat = seat_index(document.pending.seat)
        elif state.turn == CHANCE:
            state.phase = SPINNING

    cdef void retell_state(self, State* earlier, const State* now) noexcept:
        """Makes an earlier state hold just the secrets that `now` holds."""

    cdef void retell_events(self, const State* start, Event* events, Py_ssize_t count, const State* now) noexcept:
        """Makes the events since `start` tell just the secrets that `now` holds."""

    cdef dict sites(self, const State* state, int seat):
        return {}

    cdef dict dump_hand(self, const Hand* hand):
        return {name: hand.count[card] for card, name in enumerate(self.notation.cards) if hand.count[card]}

    cdef void load_hand(self, Hand* hand, dict cards) except *:
        for name, count in cards.items():
            add_cards(self.world, hand, self.notation.cards.index(name), count)
