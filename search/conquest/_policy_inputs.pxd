from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport PolicyInputs, Shortlist, Tables


cdef void encode_choices(
    const Tables* tables, const State* state, Shortlist* shortlist, PolicyInputs* out
) noexcept nogil
