# What the Treasure Map heuristic thinks things are worth, in gold.

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._treasure cimport (
    FIRST_PIRATE, GALLEON, Goods, Player, TreasureState, bonus_of, different_pieces, is_pirate, is_player,
)
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search._treasure_chart cimport TreasureChart, kinds_in, owned_pieces, piece_set, pieces_in


cdef enum:
    TOKEN_WORTH = 16
    PIECE_WORTH = 14        # any piece, since a rival may need it
    NEW_PIECE_WORTH = 10    # more for a kind that the player lacks
    MAP_WORTH = 60
    SETBACK = 5             # the time lost in being sent home
    BALL_WORTH = 3
    LIFE_WORTH = 300        # what a solo player loses with the crew


cdef inline float goods_worth(const Goods* goods) noexcept nogil:
    return <float>0.5 * min(goods.gold, 20) + TOKEN_WORTH * count_bits(goods.tokens) + PIECE_WORTH * pieces_in(goods)


cdef inline float stake(const TreasureState* state, int seat) noexcept nogil:
    """What the seat loses if its crew is beaten."""
    cdef const Goods* carried = &state.players[seat].carried
    cdef int kinds = different_pieces(carried)
    return SETBACK + goods_worth(carried) + NEW_PIECE_WORTH * kinds + MAP_WORTH * (kinds >= state.needed)


cdef inline float loot_worth(const TreasureState* state, int seat, const Goods* loot) noexcept nogil:
    cdef int owned = owned_pieces(&state.players[seat]), after = owned | piece_set(loot.pieces)
    cdef bint completes_map = kinds_in(owned) < state.needed <= kinds_in(after)
    return goods_worth(loot) + NEW_PIECE_WORTH * kinds_in(after & ~owned) + MAP_WORTH * completes_map


cdef inline float prize(const TreasureChart* chart, const TreasureState* state, int seat, int enemy) noexcept nogil:
    """What the seat gains by beating this fighter."""
    cdef const Player* rival
    cdef bint has_map
    if is_player(enemy):
        rival = &state.players[enemy >> 1]
        has_map = different_pieces(&rival.carried) >= state.needed
        if enemy & 1:
            return SETBACK + MAP_WORTH * <float>0.5 * has_map
        return 2 + loot_worth(state, seat, &rival.carried) + 3 * MAP_WORTH * has_map
    cdef float hoard = loot_worth(state, seat, &state.rovers[enemy - FIRST_PIRATE].hoard)
    if enemy == GALLEON:
        return hoard + <float>0.8 * chart.world.levels[state.level].bounty
    return hoard + SETBACK * (state.rovers[enemy - FIRST_PIRATE].chasing == seat)


cdef inline float penalty(const TreasureChart* chart, const TreasureState* state, int own, int enemy) noexcept nogil:
    """What a player's fighter loses by being beaten."""
    if own & 1:
        return SETBACK
    return LIFE_WORTH if chart.world.base.seat_count == 1 and is_pirate(enemy) else stake(state, own >> 1)


cdef inline float odds_against(
    const TreasureChart* chart, const TreasureState* state, int own, int enemy, bint ranged
) noexcept nogil:
    return contest_odds(
        &chart.base, bonus_of(chart.world, state, own, ranged), bonus_of(chart.world, state, enemy, ranged)
    )


cdef inline float contest_worth(
    const TreasureChart* chart, const TreasureState* state, int own, int enemy, bint ranged
) noexcept nogil:
    cdef float odds = odds_against(chart, state, own, enemy, ranged)
    return odds * prize(chart, state, own >> 1, enemy) - (1 - odds) * penalty(chart, state, own, enemy)


cdef inline float card_worth(const TreasureChart* chart, const Player* player, int card) noexcept nogil:
    cdef float worth = 3 * chart.world.base.cards[card].melee + <float>2.5 * chart.world.base.cards[card].ranged
    if card == chart.world.base.cannonball:
        worth += <float>10 / (1 + 2 * player.hand.count[card])
    elif card == chart.world.base.camouflage and not player.hand.count[card]:
        worth += 11
    return worth
