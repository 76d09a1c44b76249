from shipadventure.engine._contract cimport Journal, Rules, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine.treasure._state cimport TreasureState, TreasureWorld

cdef Rules RULES

cdef void apply(const World* base_world, State* base, Event event, Journal* journal) noexcept nogil
cdef void begin_turn(const TreasureWorld* world, TreasureState* state, int seat, Journal* journal) noexcept nogil
cdef void throw_dice(const TreasureWorld* world, TreasureState* state) noexcept nogil
cdef bint may_bribe(const TreasureWorld* world, const TreasureState* state) noexcept nogil
cdef void arrive(const TreasureWorld* world, TreasureState* state, int ship, int crew, Journal* journal) noexcept nogil
cdef bint take_enemy(TreasureState* state) noexcept nogil
