from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random
from shipadventure.search._strategy cimport Belief, Tables


cdef void infer(const Tables* base, const State* start, const Event* events, int count, Belief* belief) noexcept nogil
cdef void determinize(const Tables* tables, State* base, const Belief* belief, Random* random) noexcept nogil
