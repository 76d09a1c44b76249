from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport ChoiceMarks, Shortlist, Tables


cdef void mark_choices(const Tables* tables, const State* state, Shortlist* shortlist, ChoiceMarks* out) noexcept nogil
