"""A number for every event, which depends on neither the position nor the deal. The numbers are public."""

from libc.stdint cimport int16_t, uint8_t

from shipadventure.engine._contract cimport MAX_EVENTS, SEATS, World
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, DIE, DIG, ELDORADO, MOVE, ROLL, SHOT, SPIN, STEP, STORE_GOLD, STORE_PIECE,
    STORE_TOKEN, TAKE, TOKEN, WORD, Event, Kind, amount_of, event_of, first_of, group_of, kind_of, second_of, third_of,
    with_third,
)
from shipadventure.engine._notation cimport Notation
from shipadventure.engine._position cimport Position
from shipadventure.engine.treasure._state cimport MAX_TOKENS, PIECES, ZONES

from shipadventure.engine.errors import IllegalEventError
from shipadventure.engine.input.text import quoted


cdef enum:
    KINDS = 16
    GROUPS = 64
    FACE_VALUES = 100
    REACH = 3           # C7: from the near side of one eddy to the far side of the next
    WINDOW = 7          # the side of the square of cells within reach
    MAX_PLANES = 1400   # 8 neighbours for 35 groups and 40 farther cells for 28, at the components' highest stack

cdef Event LEGAL[MAX_EVENTS]  # nothing that could let another thread run may come between filling and reading it


cdef class Numbering:
    """Each kind of event has a block of numbers. Every position given to it must be of the same game and size."""

    cdef Notation notation
    cdef int side, cells, face_count
    cdef int starts[KINDS]
    cdef int sizes[KINDS]
    cdef int faces[FACE_VALUES]
    cdef int face_numbers[FACE_VALUES]
    # A step is a plane and the cell that it leaves. A plane is a place in the window, and a group.
    cdef int plane_count
    cdef int16_t planes[WINDOW * WINDOW][GROUPS]
    cdef uint8_t plane_places[MAX_PLANES]
    cdef uint8_t plane_groups[MAX_PLANES]
    cdef uint8_t directions[WINDOW * WINDOW]
    cdef uint8_t neighbour_places[8]
    cdef readonly int count
    cdef readonly int chance_count
    cdef readonly dict blocks

    def __init__(self, Position position not None, int most_gold):
        cdef const World* world = position.world
        self.notation, self.side, self.cells = position._rulebook.notation, world.side, world.cell_count
        self.blocks = {}
        for number, face in enumerate(sorted(set(position._rulebook.components.die))):
            self.faces[number], self.face_numbers[face] = face, number
            self.face_count += 1
        self.add("spin", SPIN, SEATS * SEATS)
        self.add("roll", ROLL, self.face_count * self.face_count)
        is_treasure = position._rulebook.setup.game == "treasure"
        if is_treasure:
            self.add("die", DIE, self.face_count)
            self.add("token", TOKEN, ZONES)
            self.add("eldorado", ELDORADO, self.cells)
        self.chance_count = self.count
        self.add("word", WORD, TAKE + 1)
        self.add("buy_card", BUY_CARD, world.card_count)
        if is_treasure:
            self.add("dig", DIG, MAX_TOKENS * PIECES)
            self.add("store_piece", STORE_PIECE, PIECES)
            self.add("store_token", STORE_TOKEN, MAX_TOKENS)
            self.add("store_gold", STORE_GOLD, most_gold)
            self.add("move", MOVE, self.cells * self.cells)
        else:
            self.list_planes(world, position._rulebook.components.conquest.stack)
            self.add("buy_crew", BUY_CREW, self.cells)
            self.add("buy_ship", BUY_SHIP, self.cells)
            self.add("shot", SHOT, 8 * self.cells)
            self.add("step", STEP, self.plane_count * self.cells)

    cdef void add(self, str name, Kind kind, int size) except *:
        self.starts[<int>kind], self.sizes[<int>kind] = self.count, size
        self.blocks[name] = range(self.count, self.count + size)
        self.count += size

    cdef void list_planes(self, const World* world, int stack) except *:
        """The neighbours clockwise from the north, for every group; then the rest, where only ships can go."""
        cdef int direction, place, group
        sailing = [group_of(ships, crews) for ships in range(1, stack + 1) for crews in range(stack - ships + 1)]
        walking = [group_of(0, crews) for crews in range(1, stack + 1)]
        near = [self.place_of(0, world.neighbours[0][direction]) for direction in range(8)]
        for direction, place in enumerate(near):
            self.directions[place], self.neighbour_places[direction] = direction, place
        far = [place for place in range(WINDOW * WINDOW) if place not in near and place != self.place_of(0, 0)]
        for place in near + far:
            for group in sailing + walking if place in near else sailing:
                self.planes[place][group] = self.plane_count
                self.plane_places[self.plane_count], self.plane_groups[self.plane_count] = place, group
                self.plane_count += 1

    cdef int place_of(self, int centre, int cell) noexcept:
        """The cell's place in the window round `centre`, in reading order. A cell outside it gets some other's."""
        cdef int east = (cell % self.side - centre % self.side + REACH + self.side) % self.side
        cdef int south = (cell // self.side - centre // self.side + REACH + self.side) % self.side
        return south * WINDOW + east if east < WINDOW and south < WINDOW else 0

    cdef int cell_at(self, int centre, int place) noexcept:
        cdef int column = (centre % self.side + place % WINDOW - REACH + self.side) % self.side
        cdef int row = (centre // self.side + place // WINDOW - REACH + self.side) % self.side
        return row * self.side + column

    cdef int index_of(self, Event event) noexcept:
        """The event's place in its block."""
        cdef Kind kind = kind_of(event)
        cdef int first = first_of(event), second = second_of(event)
        if kind == MOVE:
            return first * self.cells + second
        if kind == STEP:
            return self.planes[self.place_of(first, second)][third_of(event)] * self.cells + first
        if kind == SHOT:
            return self.directions[self.place_of(first, second)] * self.cells + first
        if kind == SPIN:
            return first * SEATS + second
        if kind == DIG:
            return first * PIECES + second
        if kind == ROLL:
            return self.face_numbers[first % FACE_VALUES] * self.face_count + self.face_numbers[second % FACE_VALUES]
        if kind == DIE:
            return self.face_numbers[first % FACE_VALUES]
        if kind == STORE_GOLD:
            return amount_of(event) - 1
        return first - (kind == TOKEN)

    cdef Event event_at(self, Kind kind, int index) noexcept:
        cdef int plane = index // self.cells, cell = index % self.cells
        if kind == MOVE:
            return event_of(kind, plane, cell)
        if kind == STEP:
            return with_third(
                event_of(kind, cell, self.cell_at(cell, self.plane_places[plane])), self.plane_groups[plane]
            )
        if kind == SHOT:
            return event_of(kind, cell, self.cell_at(cell, self.neighbour_places[plane]))
        if kind == SPIN:
            return event_of(kind, index // SEATS, index % SEATS)
        if kind == DIG:
            return event_of(kind, index // PIECES, index % PIECES)
        if kind == ROLL:
            return event_of(kind, self.faces[index // self.face_count], self.faces[index % self.face_count])
        if kind == DIE:
            return event_of(kind, self.faces[index], 0)
        return event_of(kind, index + (kind == STORE_GOLD or kind == TOKEN), 0)

    cdef int number_legal(self, Position position) except -1:
        """Fills LEGAL with the numbers of the legal events, and returns how many there are."""
        cdef int place, kind, index, count = position.world.rules.legal(position.world, position.now.state, LEGAL)
        for place in range(count):
            kind, index = kind_of(LEGAL[place]), self.index_of(LEGAL[place])
            if index >= self.sizes[kind]:
                raise ValueError(f"{self.notation.spell(LEGAL[place])} has no action: no game brings in so much gold")
            LEGAL[place] = self.starts[kind] + index
        return count

    def legal(self, Position position not None):
        cdef int place, count = self.number_legal(position)
        cdef bytes snapshot = (<char*>LEGAL)[:count * sizeof(Event)]
        cdef list actions = [(<const Event*><const char*>snapshot)[place] for place in range(count)]
        actions.sort()
        return actions

    def mask(self, Position position not None):
        cdef bytearray mask = bytearray(self.count)
        cdef char* flags = mask
        cdef int place
        for place in range(self.number_legal(position)):
            flags[LEGAL[place]] = 1
        return mask

    def event(self, number):
        if not 0 <= number < self.count:
            raise IllegalEventError(f"there is no action {number}; they run from 0 to {self.count - 1}")
        cdef int kind = 0, action = number
        while not 0 <= action - self.starts[kind] < self.sizes[kind]:
            kind += 1
        return self.notation.spell(self.event_at(<Kind>kind, action - self.starts[kind]))

    def action(self, str text not None):
        cdef Event event = self.notation.parse(text)
        cdef int kind = kind_of(event), index = self.index_of(event)
        if not 0 <= index < self.sizes[kind] or self.event_at(<Kind>kind, index) != event:
            raise IllegalEventError(f"{quoted(text)} has no action, since no position of this game offers it")
        return self.starts[kind] + index
