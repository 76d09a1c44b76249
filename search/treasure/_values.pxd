# What the Treasure Map heuristic thinks things are worth, in gold.

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine.treasure._state cimport (
    FIRST_PIRATE, GALLEON, Goods, Player, TreasureState, bonus_of, different_pieces, is_pirate, is_player,
)
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search.treasure._tables cimport TreasureTables, kinds_in, owned_pieces, piece_set, pieces_in


cdef enum:
    TOKEN_VALUE = 16
    PIECE_VALUE = 14        # any piece, since a rival may need it
    NEW_PIECE_VALUE = 10    # more for a kind that the player lacks
    MAP_VALUE = 60
    SETBACK = 5             # the time lost in being sent home
    BALL_VALUE = 3
    LIFE_VALUE = 300        # what a solo player loses with the crew


cdef inline float goods_value(const Goods* goods) noexcept nogil:
    return <float>0.5 * min(goods.gold, 20) + TOKEN_VALUE * count_bits(goods.tokens) + PIECE_VALUE * pieces_in(goods)


cdef inline float stake(const TreasureState* state, int seat) noexcept nogil:
    """What the seat loses if its crew is beaten."""
    cdef const Goods* carried = &state.players[seat].carried
    cdef int kinds = different_pieces(carried)
    return SETBACK + goods_value(carried) + NEW_PIECE_VALUE * kinds + MAP_VALUE * (kinds >= state.needed)


cdef inline float loot_value(const TreasureState* state, int seat, const Goods* loot) noexcept nogil:
    cdef int owned = owned_pieces(&state.players[seat]), after = owned | piece_set(loot.pieces)
    cdef bint completes_map = kinds_in(owned) < state.needed <= kinds_in(after)
    return goods_value(loot) + NEW_PIECE_VALUE * kinds_in(after & ~owned) + MAP_VALUE * completes_map


cdef inline float prize(const TreasureTables* tables, const TreasureState* state, int seat, int enemy) noexcept nogil:
    """What the seat gains by beating this fighter."""
    cdef const Player* rival
    cdef bint has_map
    if is_player(enemy):
        rival = &state.players[enemy >> 1]
        has_map = different_pieces(&rival.carried) >= state.needed
        if enemy & 1:
            return SETBACK + MAP_VALUE * <float>0.5 * has_map
        return 2 + loot_value(state, seat, &rival.carried) + 3 * MAP_VALUE * has_map
    cdef float hoard = loot_value(state, seat, &state.rovers[enemy - FIRST_PIRATE].hoard)
    if enemy == GALLEON:
        return hoard + <float>0.8 * tables.world.levels[state.level].bounty
    return hoard + SETBACK * (state.rovers[enemy - FIRST_PIRATE].chasing == seat)


cdef inline float penalty(const TreasureTables* tables, const TreasureState* state, int own, int enemy) noexcept nogil:
    """What a player's fighter loses by being beaten."""
    if own & 1:
        return SETBACK
    return LIFE_VALUE if tables.world.base.seat_count == 1 and is_pirate(enemy) else stake(state, own >> 1)


cdef inline float odds_against(
    const TreasureTables* tables, const TreasureState* state, int own, int enemy, bint ranged
) noexcept nogil:
    return contest_odds(
        &tables.base, bonus_of(tables.world, state, own, ranged), bonus_of(tables.world, state, enemy, ranged)
    )


cdef inline float contest_value(
    const TreasureTables* tables, const TreasureState* state, int own, int enemy, bint ranged
) noexcept nogil:
    cdef float odds = odds_against(tables, state, own, enemy, ranged)
    return odds * prize(tables, state, own >> 1, enemy) - (1 - odds) * penalty(tables, state, own, enemy)


cdef inline float card_value(const TreasureTables* tables, const Player* player, int card) noexcept nogil:
    cdef float value = 3 * tables.world.base.cards[card].melee + <float>2.5 * tables.world.base.cards[card].ranged
    if card == tables.world.base.cannonball:
        value += <float>10 / (1 + 2 * player.hand.count[card])
    elif card == tables.world.base.camouflage and not player.hand.count[card]:
        value += 11
    return value
