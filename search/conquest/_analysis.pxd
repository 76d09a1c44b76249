# What the Conquest features are read from: what each seat can reach in its next turn, and with what odds.

from libc.stdint cimport uint8_t

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.conquest._state cimport MAX_AREAS, ConquestState, Tally
from shipadventure.search.conquest._tables cimport POINT_ROW, ConquestTables, melee_odds


cdef enum:
    HORIZON = 16    # steps; a point further off than this counts as this far


cdef struct Power:      # one seat at the start of its next turn, with what it could buy then
    uint8_t reach[POINT_ROW]    # its fewest steps to each point
    uint8_t punch[POINT_ROW]    # the most units that it can bring there in one group, in that turn
    uint8_t guns[POINT_ROW]     # whether a ship of its can fire there in that turn
    int gold
    int melee
    bint is_armed
    int afloat          # crews aboard
    int stranded        # crews with no ship within a turn
    int largest         # units in the largest stack
    int flagship        # the cell of the largest stack at sea, or NO_CELL


cdef struct Analysis:
    const ConquestTables* tables
    const ConquestState* state
    Tally tally
    Power powers[SEATS]


cdef struct AreaView:   # one seat's prospects in one area
    int missing
    int free
    int steps           # from its nearest units to each missing point, summed
    int furthest
    int defenders       # the enemies' members on the missing points
    int exposed         # its own points there that an enemy can reach
    int guards          # its own units on those
    int enemy_steps     # the nearest enemy's, to any of its points there
    float winning       # the odds of winning every fight for the missing points
    float losing        # the worst odds of losing one of its own in the enemy's next turn
    float spoiling      # the best odds of taking one from an enemy in its own


cdef struct Prospects:
    AreaView areas[MAX_AREAS]
    AreaView cities
    int points
    int city_count
    int free_in_reach
    int free_closeness
    int free_nearest_to
    int bare_in_reach
    int enemy_closeness
    int exposed_bare
    int exposed_guarded
    int in_own_guns     # enemy points that it can fire at
    int under_guns
    int nearest[3]      # the steps to the three nearest points that it does not hold
    float gains         # the odds of taking each enemy point, summed
    float losses
    float best_rate     # the best odds for each step, over the enemy's points
    float flagship_risk
    int flagship_steps  # of the nearest enemy ship
    bint flagship_under_guns


cdef void analyse(Analysis* analysis, const ConquestTables* tables, const ConquestState* state) noexcept nogil
cdef void survey(const Analysis* analysis, int seat, Prospects* prospects) noexcept nogil


cdef inline float attack_odds(const Analysis* analysis, int seat, int point, int holder, int members) noexcept nogil:
    """A point that no stack is in reach of gets one unit."""
    cdef const Power* power = &analysis.powers[seat]
    cdef int lead = power.melee - analysis.state.armies[holder].hand.melee
    return melee_odds(analysis.tables, lead, max(power.punch[point], 1), members)


cdef inline bint can_shoot(const Analysis* analysis, int seat, int point) noexcept nogil:
    return analysis.powers[seat].guns[point] and analysis.tables.to_shore[analysis.tables.world.points[point].cell] <= 1
