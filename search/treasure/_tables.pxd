# Distances over several turns of Treasure Map, which the heuristic and the features both measure by.

from libc.stdint cimport int16_t, uint8_t, uint32_t
from libc.string cimport memcpy

from shipadventure.engine._contract cimport FAR, SEATS
from shipadventure.engine.treasure._state cimport CELLS, PIECES, Goods, Player, TreasureWorld
from shipadventure.search._strategy cimport Tables


cdef enum:
    DISTANT = 60    # stands for every longer distance, so that a few of them add up within a byte
    BOARD_FEATURES = 32


cdef struct TreasureTables:  # tables are by goal, then by cell, unless they say otherwise
    Tables base
    uint8_t fine[256]   # the band of each distance, for sparse features
    uint8_t coarse[256]
    uint8_t turns[256]  # the moves that each distance takes
    const TreasureWorld* world
    uint8_t by_ship[CELLS][CELLS]   # for a crew aboard: sailing, then landing and walking
    uint8_t on_foot[CELLS][CELLS]   # for a crew ashore, without its ship
    uint8_t ferried[CELLS][CELLS]   # for a crew ashore, with a ship waiting wherever it suits
    uint8_t from_ship[CELLS][CELLS]  # by_ship, by ship and then by goal
    uint8_t to_fire[CELLS][CELLS]   # by ship and then by target: the sailing to a cell from which it can fire
    uint8_t rescue[CELLS][CELLS]    # by ship and then by crew: the sailing to a marooned crew's island, in whole turns
    uint8_t ashore[CELLS]           # 255 for land and 0 for sea, as masks for whole rows
    uint8_t exposed[CELLS]          # 255 where fights can happen
    uint8_t to_shelter[CELLS]       # `by_ship` or `ferried` to the nearest city or port
    uint8_t to_hideouts[CELLS]      # the same, as a mean over the cells where El Dorado may lie
    uint8_t inland[CELLS]           # whether no ship can fire at the cell
    int16_t board_features[SEATS][BOARD_FEATURES]


cdef inline int steps_to(const TreasureTables* tables, const Player* player, int goal) noexcept nogil:
    cdef int boarding = tables.world.travel[player.ship][player.crew]
    if boarding == FAR:
        boarding = tables.rescue[player.ship][player.crew] + tables.ferried[goal][player.crew]
    else:
        boarding += tables.by_ship[goal][player.ship]
    return min(boarding, <int>tables.on_foot[goal][player.crew], DISTANT)


cdef inline int steps_to_fire(const TreasureTables* tables, const Player* player, int target) noexcept nogil:
    """A marooned player's empty ship sails and fires by itself."""
    cdef int boarding = tables.world.travel[player.ship][player.crew]
    return min(tables.to_fire[player.ship][target] + (0 if boarding == FAR else boarding), DISTANT)


cdef inline int piece_set(const uint8_t* counts) noexcept nogil:
    """A bit for each kind. A count sets the top bit of its byte, and the product gathers those four."""
    cdef uint32_t word
    memcpy(&word, counts, PIECES)
    return <uint32_t>(((word + 0x7F7F7F7FU) & 0x80808080U) * 0x00204081U) >> 28


cdef inline int kinds_in(int pieces) noexcept nogil:
    return 0x4332322132212110ULL >> 4 * pieces & 7


cdef inline int pieces_in(const Goods* goods) noexcept nogil:
    cdef uint32_t word
    memcpy(&word, goods.pieces, PIECES)
    return <uint32_t>(word * 0x01010101U) >> 24


cdef inline int owned_pieces(const Player* player) noexcept nogil:
    return piece_set(player.carried.pieces) | piece_set(player.stored.pieces)
