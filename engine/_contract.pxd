# The contract between the two games and everything that plays them: referee, search and adapters.
#
# A game is a World, which never changes and is shared, and a State, which is flat and copied with memcpy.
# Each game extends both structs by starting its own with them, and fills in one table of Rules.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy

from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random


cdef enum:
    SEATS = 4           # a seat is its colour's place in "rbyg"
    CHANCE = 4          # State.turn when a chance event is next
    NOBODY = 5          # no seat: State.turn once the game is over, a free point, an idle pirate
    MAX_CELLS = 1296
    MAX_CARDS = 16
    MAX_FACES = 20
    MAX_EVENTS = 65536  # room for any list of legal events: the longest offers each amount of gold to store
    MAX_NOTES = 512
    FAR = 255           # the distance to a cell that cannot be reached

cdef enum Phase:        # the kind of the next event
    OVER
    SPINNING
    ROLLING
    REVEALING
    DRAWING
    PAYING
    MOVING
    BRIBING
    FIRING
    ANSWERING
    BUSINESS
    ORDERS
    GUNNERY

cdef enum Reason:
    BY_ELDORADO
    BY_SINKING
    BY_LIMIT
    BY_AREAS
    BY_ELIMINATION

cdef enum Terrain:      # bits
    LAND = 1
    EDDY = 2
    CITY = 4
    PORT = 8


cdef struct Card:
    int price
    int limit
    int melee
    int ranged


cdef struct Hand:
    uint8_t count[MAX_CARDS]
    int16_t melee       # the sums of the cards' bonuses (B7)
    int16_t ranged


cdef struct State:
    uint16_t round
    uint8_t turn        # who is next: a seat, CHANCE or NOBODY
    uint8_t phase
    uint8_t first       # the seat that opens this round, or NOBODY before the spin
    uint8_t seat        # whose turn of the round this is; another seat may have to decide within it
    uint8_t winners     # a bit for each seat
    uint8_t reason
    int16_t bonuses[2]  # while ROLLING: the attacker's, then the defender's
    uint8_t throwers[2]  # while ROLLING: their seats, with CHANCE for pirates and the galleon


cdef struct Note:
    const char* kind    # a key of effects.FIELDS, which names the values
    int values[5]


cdef struct Journal:    # what one event caused; the search passes NULL
    int count
    Note notes[MAX_NOTES]


cdef struct World


cdef struct Rules:
    void (*start)(const World*, State*) noexcept nogil
    # Writes every legal event, chance outcomes included, and returns how many there are.
    int (*legal)(const World*, const State*, Event* events) noexcept nogil
    # A chance outcome by its odds, or a legal decision with equal chances.
    Event (*random_event)(const World*, const State*, Random*) noexcept nogil
    # Plays a legal event, then on to the next decision or chance event.
    void (*apply)(const World*, State*, Event, Journal*) noexcept nogil
    # Forgets what the seat may not know.
    void (*mask)(const World*, State*, int seat) noexcept nogil
    # A bit for each secret that the seat knows.
    uint32_t (*known_secrets)(const State*, int seat) noexcept nogil
    # Whether the state holds all that the seat needs in order to decide.
    bint (*is_told)(const State*, int seat) noexcept nogil


cdef struct World:
    const Rules* rules
    size_t state_size
    int limit
    int seated                      # a bit for each seat
    int seat_count
    uint8_t seats[SEATS]            # the seated colours, clockwise
    uint8_t next_seat[SEATS]
    int face_count
    int faces[MAX_FACES]
    int skull
    int card_count
    int cannonball                  # places in `cards`
    int camouflage
    Card cards[MAX_CARDS]
    int side
    int cell_count
    uint8_t terrain[MAX_CELLS]
    uint16_t tile[MAX_CELLS]        # the north-west cell of each cell's tile
    uint16_t neighbours[MAX_CELLS][8]


cdef inline void copy_state(const World* world, State* target, const State* source) noexcept nogil:
    memcpy(target, source, world.state_size)


cdef inline bint is_land(const World* world, int cell) noexcept nogil:
    return world.terrain[cell] & LAND


cdef inline bint in_one_eddy(const World* world, int cell, int other) noexcept nogil:
    return world.terrain[cell] & EDDY and world.tile[cell] == world.tile[other]


cdef inline void note(Journal* journal, const char* kind, int a, int b, int c, int d, int e) noexcept nogil:
    cdef Note* entry
    if journal != NULL and journal.count < MAX_NOTES:
        entry = &journal.notes[journal.count]
        entry.kind = kind
        entry.values[0], entry.values[1], entry.values[2], entry.values[3], entry.values[4] = a, b, c, d, e
        journal.count += 1


cdef inline void note1(Journal* journal, const char* kind, int a) noexcept nogil:
    note(journal, kind, a, 0, 0, 0, 0)


cdef inline void note2(Journal* journal, const char* kind, int a, int b) noexcept nogil:
    note(journal, kind, a, b, 0, 0, 0)


cdef inline void note3(Journal* journal, const char* kind, int a, int b, int c) noexcept nogil:
    note(journal, kind, a, b, c, 0, 0)


cdef inline void ask(State* state, int turn, Phase phase) noexcept nogil:
    state.turn = turn
    state.phase = phase


cdef inline void finish(State* state, int winners, Reason reason, Journal* journal) noexcept nogil:
    ask(state, NOBODY, OVER)
    state.winners = winners
    state.reason = reason
    note2(journal, "end", winners, reason)
