# An event is one integer: a kind and up to three fields. Text exists only in _notation.

from libc.stdint cimport uint32_t

ctypedef uint32_t Event


cdef enum Kind:      # first, second, third
    WORD             # one of Word
    SPIN             # colour, first seat
    ROLL             # attacker's face, defender's face
    BUY_CARD         # card
    ELDORADO         # cell
    MOVE             # ship's cell, crew's cell
    TOKEN            # zone, or UNTOLD
    DIE              # face
    DIG              # token, piece
    STORE_GOLD       # the amount spans the first two fields
    STORE_PIECE      # piece
    STORE_TOKEN      # token
    STEP             # from, to, group
    BUY_CREW         # city
    BUY_SHIP         # port
    SHOT             # from, to

cdef enum Word:      # WORD is 0, so each of these is a whole event
    END
    FIRE
    HOLD
    BRIBE
    FIGHT
    TAKE

cdef enum:
    UNTOLD = 0
    MAX_FIELD = 0x7FF
    MAX_AMOUNT = 0x3FFFFF


cdef inline Event event_of(Kind kind, int first, int second) noexcept nogil:
    return <Event>kind << 28 | <Event>second << 11 | <Event>first


cdef inline Event with_third(Event event, int third) noexcept nogil:
    return event | <Event>third << 22


cdef inline Kind kind_of(Event event) noexcept nogil:
    return <Kind>(event >> 28)


cdef inline int first_of(Event event) noexcept nogil:
    return event & MAX_FIELD


cdef inline int second_of(Event event) noexcept nogil:
    return event >> 11 & MAX_FIELD


cdef inline int third_of(Event event) noexcept nogil:
    return event >> 22 & 0x3F


cdef inline int amount_of(Event event) noexcept nogil:
    return event & MAX_AMOUNT


# A group of Conquest units is three bits of crews under three bits of ships.

cdef inline int group_of(int ships, int crews) noexcept nogil:
    return ships << 3 | crews


cdef inline int ships_in(int group) noexcept nogil:
    return group >> 3 & 7


cdef inline int crews_in(int group) noexcept nogil:
    return group & 7
