# A mission is a run of steps with one purpose, which the search takes as one choice.
# It is coded like an event (from, goal, group), in kinds that Conquest has no other use for.

from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport DIE, DIG, MOVE, TOKEN, Event, Kind, event_of, with_third
from shipadventure.engine.conquest._state cimport ConquestState
from shipadventure.search._strategy cimport Choice, Tables
from shipadventure.search.conquest._tables cimport ConquestTables


cdef enum Purpose:
    MARCH = MOVE        # the group goes to the goal; at a shore, all its crews land
    DROP = TOKEN        # the same, but only one crew lands
    APPROACH = DIE      # ships go within a shot of the goal
    EMBARK = DIG        # the crews board the ship that is at the goal, which sails to meet them


cdef inline Choice mission(Purpose purpose, int start, int goal, int group) noexcept nogil:
    return with_third(event_of(<Kind>purpose, start, goal), group)


cdef bint can_start(const ConquestTables* tables, const ConquestState* state, Choice choice) noexcept nogil
cdef int play(const Tables* tables, State* base, Choice choice, Event* events) noexcept nogil
