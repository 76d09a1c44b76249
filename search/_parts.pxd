# Each thread notes which function it is in, at the cost of one store. The profiler samples that from outside.

cdef enum Part:     # _sampler.pyx names each one's function
    WAITING
    CLAIMING
    DETERMINIZING
    SELECTING_LINE
    DESCENDING
    SELECTING
    FINDING
    EXPANDING
    PROPOSING
    ENCODING_CHOICES
    RANKING_CHOICES
    APPRAISING
    PLANNING
    ROLLING_OUT
    SETTLING
    RECALLING
    ANALYSING
    SURVEYING
    DESCRIBING
    TOURING
    ENCODING
    ADDING_SPARSE
    FIRST_LAYER
    LATER_LAYERS
    BACKING_UP
    PARTS


cdef struct Whereabouts:
    volatile int part


cdef inline void now_in(Whereabouts* whereabouts, Part part) noexcept nogil:
    whereabouts.part = part
