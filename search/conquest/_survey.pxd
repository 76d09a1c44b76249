# Each seat's prospects in Conquest, summed over the points. Only the points that changed are looked at again.

from libc.stdint cimport int16_t, uint8_t, uint64_t

from shipadventure.engine.conquest._state cimport MAX_AREAS, MAX_POINTS
from shipadventure.search.conquest._analysis cimport Analysis
from shipadventure.search.conquest._changes cimport Changes


cdef enum:
    HORIZON = 16    # steps; a point further off than this counts as this far
    SUM_WORDS = 4


cdef struct Sums:       # what simply adds up over points
    int16_t missing
    int16_t free
    int16_t steps           # from the seat's nearest units to each missing point
    int16_t defenders       # the enemies' members on the missing points
    int16_t exposed         # its own points that an enemy can reach
    int16_t guards          # its own units on those
    int16_t exposed_bare
    int16_t held
    int16_t free_in_reach
    int16_t free_closeness
    int16_t free_nearest_to
    int16_t bare_in_reach
    int16_t enemy_closeness
    int16_t in_own_guns     # enemy points that it can fire at
    int16_t under_guns
    int16_t unused


cdef union Summable:
    Sums of
    uint64_t words[SUM_WORDS]


cdef struct View:       # of one point, or of all in an area
    Summable sums
    uint8_t furthest        # of the missing points
    uint8_t enemy_steps     # the nearest enemy's, to any of its own
    uint8_t effort          # a missing point's steps, and one for each unit on it
    float winning           # the odds of winning every fight for the missing points
    float losing            # the worst odds of losing one of its own in the enemy's next turn
    float spoiling          # the best odds of taking one from an enemy in its own


cdef struct Prospects:
    View points[MAX_POINTS]
    View areas[MAX_AREAS + 1]
    Summable board
    uint64_t fought_over[2]     # a bit for each point that may be lost or spoilt
    uint8_t by_effort[HORIZON + 1]  # how many points take each effort
    int nearest[3]              # the least three efforts
    float gains                 # the odds of taking each enemy point, summed
    float losses
    float best_rate             # the best odds for each step, over the enemy's points
    float flagship_risk
    int flagship_steps          # of the nearest enemy ship
    bint flagship_under_guns


cdef void survey(
    const Analysis* analysis, const Changes* changes, int seat, Prospects* prospects, bint continues
) noexcept nogil
