# Part B of the rules, which both games share: compass, die, contests and cards.

from shipadventure.engine._contract cimport (
    CHANCE, NOBODY, ROLLING, SEATS, SPINNING, Hand, Journal, State, World, ask, note, note1, note2, note3,
)
from shipadventure.engine._events cimport BUY_CARD, ROLL, SPIN, Event, event_of, first_of, second_of
from shipadventure.engine._random cimport Random, below


cdef inline void open_round(State* state, Journal* journal) noexcept nogil:
    state.round += 1
    state.first = NOBODY
    ask(state, CHANCE, SPINNING)
    note1(journal, "round", state.round)


# B4: the compass

cdef inline int list_spins(const World* world, Event* events) noexcept nogil:
    cdef int colour, place, count = 0
    for colour in range(SEATS):
        for place in range(world.seat_count):
            if world.seats[place] == colour or not world.seated >> colour & 1:
                events[count] = event_of(SPIN, colour, world.seats[place])
                count += 1
    return count


cdef inline Event random_spin(const World* world, Random* random) noexcept nogil:
    cdef int colour = below(random, SEATS)
    if world.seated >> colour & 1:
        return event_of(SPIN, colour, colour)
    return event_of(SPIN, colour, world.seats[below(random, world.seat_count)])


cdef inline void apply_spin(State* state, Event spin, Journal* journal) noexcept nogil:
    state.first = second_of(spin)
    note2(journal, "spin", first_of(spin), state.first)


# B5: the die

cdef inline int random_face(const World* world, Random* random) noexcept nogil:
    return world.faces[below(random, world.face_count)]


cdef inline bint repeats_a_face(const World* world, int index) noexcept nogil:
    return index > 0 and world.faces[index] == world.faces[index - 1]  # they are sorted


# B6: contests

cdef inline void start_contest(State* state, int attacker, int attack, int defender, int defence) noexcept nogil:
    state.throwers[0], state.throwers[1] = attacker, defender
    state.bonuses[0], state.bonuses[1] = attack, defence
    ask(state, CHANCE, ROLLING)


cdef inline int margin(const State* state, Event roll) noexcept nogil:
    return first_of(roll) + state.bonuses[0] - second_of(roll) - state.bonuses[1]


cdef inline int list_rolls(const World* world, const State* state, Event* events) noexcept nogil:
    cdef int attack, defence, count = 0
    for attack in range(world.face_count):
        for defence in range(world.face_count):
            events[count] = event_of(ROLL, world.faces[attack], world.faces[defence])
            if margin(state, events[count]) and not (repeats_a_face(world, attack) or repeats_a_face(world, defence)):
                count += 1
    return count


cdef inline Event random_roll(
    const World* world, const State* state, Random* attacker, Random* defender
) noexcept nogil:
    cdef Event roll
    cdef int face
    while True:
        face = random_face(world, attacker)
        roll = event_of(ROLL, face, random_face(world, defender))
        if margin(state, roll):
            return roll


cdef inline bint attacker_wins(const State* state, Event roll, Journal* journal) noexcept nogil:
    note(journal, "roll", first_of(roll), second_of(roll), state.bonuses[0], state.bonuses[1], 0)
    return margin(state, roll) > 0


# B7: cards

cdef inline void add_cards(const World* world, Hand* hand, int card, int count) noexcept nogil:
    hand.count[card] += count
    hand.melee += count * world.cards[card].melee
    hand.ranged += count * world.cards[card].ranged


cdef inline bint can_buy(const World* world, const Hand* hand, int gold, int card) noexcept nogil:
    return gold >= world.cards[card].price and hand.count[card] < world.cards[card].limit


cdef inline int list_cards(const World* world, const Hand* hand, int gold, Event* events) noexcept nogil:
    cdef int card, count = 0
    for card in range(world.card_count):
        if can_buy(world, hand, gold, card):
            events[count] = event_of(BUY_CARD, card, 0)
            count += 1
    return count


cdef inline int buy_card(const World* world, int seat, Hand* hand, int card, Journal* journal) noexcept nogil:
    """Returns the price."""
    add_cards(world, hand, card, 1)
    note3(journal, "buy_card", seat, card, world.cards[card].price)
    return world.cards[card].price
