# What it takes a seat to stand on several points at once. A capture needs a unit that stays.

from libc.stdint cimport uint8_t

from shipadventure.search.conquest._analysis cimport Analysis


cdef enum:
    MAX_MOVERS = 24
    MAX_STOPS = 6


cdef struct Mover:      # a stack, or what a city could recruit
    const uint8_t* direct   # its steps to each point, less `saved`
    const uint8_t* ferried  # those by a ship that is `fetch` steps away
    int saved
    int fetch
    int ships
    int crews


cdef struct Movers:
    int count
    Mover each[MAX_MOVERS]


cdef struct Tour:
    int steps           # DISTANT if the units are too few
    float odds          # of winning every fight on it


cdef void list_movers(const Analysis* analysis, int seat, Movers* movers) noexcept nogil
cdef Tour plan_tour(
    const Analysis* analysis, int seat, const Movers* start, const uint8_t* stops, int count
) noexcept nogil
