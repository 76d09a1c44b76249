# Treasure Map's World and State, and the small questions that rules and search both ask of them.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from shipadventure.engine._contract cimport CITY, FAR, NOBODY, PORT, SEATS, Hand, State, World


cdef enum:
    CELLS = 144
    NOWHERE = 255       # no cell, or no temple
    PIECES = 4
    TEMPLES = 5
    PIRATES = 4
    ROVERS = 5          # the pirates, then the galleon
    LEVELS = 3
    ZONES = 9
    MAX_TOKENS = 27
    MAX_STEPS = 6
    END_BLOCK = 4       # the ends in one 64-bit word
    MAX_ENDS = CELLS * CELLS // 4 + CELLS + END_BLOCK    # of one move

# A fighter is a seat's crew (twice the seat), its empty ship (one more), a pirate or the galleon.
cdef enum:
    FIRST_PIRATE = 8
    GALLEON = 12
    FIGHTERS = 13


cdef struct CellSet:
    uint64_t words[3]


cdef struct Goods:
    int32_t gold
    uint32_t tokens         # a bit for each, in the order drawn
    uint8_t pieces[PIECES]  # how many of each


cdef struct Player:
    Goods carried
    Goods stored
    Hand hand
    uint8_t ship
    uint8_t crew            # equals `ship` when aboard


cdef struct Rover:
    Goods hoard
    uint8_t at              # NOWHERE when off the board
    uint8_t chasing         # a seat or NOBODY


cdef struct Token:
    uint8_t level
    uint8_t zone            # 1 to 9, or UNTOLD
    uint8_t known           # a bit for each seat that knows the back


cdef struct Meeting:
    uint16_t in_melee       # a bit for each fighter that the mover has yet to meet
    uint16_t at_range
    uint8_t attacker        # the mover, or a pirate on its own move
    uint8_t defender
    uint8_t ranged
    uint8_t fired           # the attacker has fired


cdef struct TreasureState:
    State base
    Meeting meeting
    Player players[SEATS]
    Rover rovers[ROVERS]
    CellSet coins
    uint16_t last_progress
    uint8_t level
    uint8_t needed
    uint8_t temples         # a bit for each full one
    uint8_t last_emptied    # a temple's number or NOWHERE
    uint8_t eldorado
    uint8_t galleon_due
    uint8_t dice_left       # while PAYING
    uint8_t has_acted       # during BUSINESS
    uint8_t supply[PIECES]
    uint8_t token_count
    Token tokens[MAX_TOKENS]


cdef struct Level:
    int dice
    int pirate_melee
    int pirate_ranged
    bint pirate_guns
    int bounty
    uint8_t sites[ZONES + 1]    # by zone; NOWHERE for a zone without land


cdef struct End:
    uint8_t ship
    uint8_t crew


cdef struct Nearby:     # the cells within some steps of a cell, in the order of their text
    int sea_count
    int land_count
    int own             # the place of the cell itself, if it is sea
    End sea[CELLS + END_BLOCK]      # with no crew
    End land[CELLS + END_BLOCK]     # with no ship


cdef struct TreasureWorld:
    World base
    int steps
    int pirate_steps
    int galleon_steps
    int bribe
    int lull
    int last_level
    Level levels[LEVELS + 1]    # from 1
    int usable_zones            # a bit for each zone with land
    int central_temple
    uint8_t ports[SEATS]
    uint8_t cities[SEATS]
    uint8_t skulls[PIRATES]
    uint8_t temples[TEMPLES]
    uint8_t temple_at[CELLS]    # a temple's number or NOWHERE
    uint8_t zone_at[CELLS]
    int hideout_count
    uint8_t hideouts[CELLS]     # where El Dorado may lie
    uint8_t gap[CELLS][CELLS]   # steps over any ground: 0 is a melee and 1 is at range
    uint8_t by_sea[CELLS][CELLS]    # steps for pirates and the galleon
    uint8_t toward[CELLS][CELLS]    # their next step, from a cell to a goal
    # A player's steps between two cells: sailing if both are sea, walking if both are land,
    # and otherwise on foot between that land cell and a ship on that sea cell.
    uint8_t travel[CELLS][CELLS]
    CellSet in_reach[CELLS]     # the sea cells within one move's sailing
    Nearby nearby[CELLS + 1]    # within one move; the last holds all land
    # The ends of every move, by ship and crew. Only a search or a walk repays them, so until then they are NULL.
    uint32_t* first_end
    End* ends


cdef inline bint has_cell(const CellSet* cells, int cell) noexcept nogil:
    return cells.words[cell >> 6] >> (cell & 63) & 1


cdef inline void add_cell(CellSet* cells, int cell) noexcept nogil:
    cells.words[cell >> 6] |= <uint64_t>1 << (cell & 63)


cdef inline int list_ends(const TreasureWorld* world, int ship, int crew, const End** ends) noexcept nogil:
    """T9, T10: where a move from here can end. Returns how many places there are. They must be tabulated."""
    cdef int pair = ship * CELLS + crew
    ends[0] = world.ends + world.first_end[pair]
    return world.first_end[pair + 1] - world.first_end[pair]


cdef inline bint is_marooned(const TreasureWorld* world, int ship, int crew) noexcept nogil:
    return world.travel[ship][crew] == FAR


cdef inline bint is_neutral(const TreasureWorld* world, int cell) noexcept nogil:
    return world.base.terrain[cell] & (CITY | PORT)


cdef inline int different_pieces(const Goods* goods) noexcept nogil:
    return (goods.pieces[0] > 0) + (goods.pieces[1] > 0) + (goods.pieces[2] > 0) + (goods.pieces[3] > 0)


cdef inline bint has_goods(const Goods* goods) noexcept nogil:
    return goods.gold or goods.tokens or different_pieces(goods)


cdef inline bint carries_map(const TreasureState* state, int seat) noexcept nogil:
    return different_pieces(&state.players[seat].carried) >= state.needed


cdef inline int site_of(const TreasureWorld* world, const Token* token) noexcept nogil:
    return world.levels[token.level].sites[token.zone]


cdef inline int undrawn_zones(const TreasureWorld* world, const TreasureState* state, int level) noexcept nogil:
    """A bit for each usable zone of the level that this state has not been told is drawn."""
    cdef int index, zones = world.usable_zones
    for index in range(state.token_count):
        if state.tokens[index].level == level:
            zones &= ~(1 << state.tokens[index].zone)
    return zones


cdef inline bint is_player(int fighter) noexcept nogil:
    return fighter < FIRST_PIRATE


cdef inline bint is_pirate(int fighter) noexcept nogil:
    return FIRST_PIRATE <= fighter < GALLEON


cdef inline int cell_of(const TreasureState* state, int fighter) noexcept nogil:
    """NOWHERE for a rover off the board, and for the empty ship of a crew that is aboard."""
    if not is_player(fighter):
        return state.rovers[fighter - FIRST_PIRATE].at
    cdef const Player* player = &state.players[fighter >> 1]
    if fighter & 1:
        return NOWHERE if player.ship == player.crew else player.ship
    return player.crew


cdef inline int ship_fighter(const TreasureState* state, int seat) noexcept nogil:
    return 2 * seat + (state.players[seat].ship != state.players[seat].crew)


cdef inline int bonus_of(
    const TreasureWorld* world, const TreasureState* state, int fighter, bint ranged
) noexcept nogil:
    if is_player(fighter):
        return state.players[fighter >> 1].hand.ranged if ranged else state.players[fighter >> 1].hand.melee
    if fighter == GALLEON:
        return 0
    return world.levels[state.level].pirate_ranged if ranged else world.levels[state.level].pirate_melee


cdef inline bint is_crew_ashore(const TreasureState* state, int fighter) noexcept nogil:
    return (
        is_player(fighter) and not fighter & 1 and state.players[fighter >> 1].ship != state.players[fighter >> 1].crew
    )


cdef inline bint can_fire(
    const TreasureWorld* world, const TreasureState* state, int gunner, int target
) noexcept nogil:
    """T14."""
    if is_crew_ashore(state, target) and state.players[target >> 1].hand.count[world.base.camouflage]:
        return False
    if is_player(gunner):
        return not is_crew_ashore(state, gunner) and state.players[gunner >> 1].hand.count[world.base.cannonball] > 0
    return gunner != GALLEON and world.levels[state.level].pirate_guns


cdef inline void rest(const TreasureWorld* world, TreasureState* state, int pirate) noexcept nogil:
    state.rovers[pirate].at = world.skulls[pirate]
    state.rovers[pirate].chasing = NOBODY
