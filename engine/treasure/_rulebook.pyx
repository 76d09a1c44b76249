"""Treasure Map between its compiled state and the state object."""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free

from shipadventure.engine._contract cimport (
    ANSWERING, BRIBING, BUSINESS, FIRING, MOVING, NOBODY, OVER, PAYING, ROLLING, SEATS, SPINNING, State,
)
from shipadventure.engine._events cimport TOKEN, UNTOLD, Event, event_of, kind_of
from shipadventure.engine._rulebook cimport Rulebook, phase_name, seat_bits, seat_index, seat_names, turn_name
from shipadventure.engine.treasure._rules cimport RULES, begin_turn, may_bribe, throw_dice
from shipadventure.engine.treasure._state cimport (
    CELLS, FIGHTERS, NOWHERE, PIECES, PIRATES, TEMPLES, Goods, Meeting, Player, Rover, Token, TreasureState,
    TreasureWorld, add_cell, can_fire, has_cell, site_of,
)
from shipadventure.engine.treasure._tables cimport build_tables, tabulate_moves

from shipadventure.engine.board import cell_index, cell_name
from shipadventure.engine.errors import StateError
from shipadventure.engine.treasure.state_object import FIGHTER_NAMES


cdef object place_name(int cell):
    return None if cell == NOWHERE else cell_name(cell)


cdef int place_index(object name) except -1:
    return NOWHERE if name is None else cell_index(name)


cdef list dump_pieces(const uint8_t* counts):
    return [piece + 1 for piece in range(PIECES) for _ in range(counts[piece])]


cdef void load_pieces(uint8_t* counts, list pieces) except *:
    for piece in pieces:
        counts[piece - 1] += 1


cdef dict dump_goods(const Goods* goods):
    cdef int token
    tokens = [f"t{token + 1}" for token in range(32) if goods.tokens >> token & 1]
    return {"gold": goods.gold, "pieces": dump_pieces(goods.pieces), "tokens": tokens}


cdef void load_goods(Goods* goods, document) except *:
    goods.gold = document.gold
    load_pieces(goods.pieces, document.pieces)
    goods.tokens = sum([1 << int(name[1:]) - 1 for name in document.tokens])


cdef void load_rover(Rover* rover, document, int chasing) except *:
    rover.at = place_index(document.at)
    rover.chasing = chasing
    load_goods(&rover.hoard, document.hoard)


cdef list dump_fighters(int fighters):
    cdef int fighter
    return [FIGHTER_NAMES[fighter] for fighter in range(FIGHTERS) if fighters >> fighter & 1]


cdef int load_fighters(list names) except -1:
    return sum([1 << FIGHTER_NAMES.index(name) for name in set(names)])


cdef dict dump_pending(const TreasureState* state):
    cdef const Meeting* meeting = &state.meeting
    pending = {"decision": phase_name(state.base.phase), "seat": turn_name(state.base.seat)}
    if state.base.phase == PAYING:
        pending["dice_left"] = state.dice_left
    elif state.base.phase == BUSINESS:
        pending["has_acted"] = bool(state.has_acted)
    elif state.base.phase in (BRIBING, FIRING, ANSWERING, ROLLING):
        pending["meeting"] = {
            "attacker": FIGHTER_NAMES[meeting.attacker],
            "defender": FIGHTER_NAMES[meeting.defender],
            "ranged": bool(meeting.ranged),
            "fired": bool(meeting.fired),
            "in_melee": dump_fighters(meeting.in_melee),
            "at_range": dump_fighters(meeting.at_range),
        }
    return pending


cdef void load_pending(const TreasureWorld* world, TreasureState* state, pending) except *:
    cdef Meeting* meeting = &state.meeting
    state.dice_left = pending.dice_left
    state.has_acted = pending.has_acted
    if pending.meeting is None:
        return
    meeting.attacker = FIGHTER_NAMES.index(pending.meeting.attacker)
    meeting.defender = FIGHTER_NAMES.index(pending.meeting.defender)
    meeting.ranged = pending.meeting.ranged
    meeting.fired = pending.meeting.fired
    meeting.in_melee = load_fighters(pending.meeting.in_melee)
    meeting.at_range = load_fighters(pending.meeting.at_range)
    if state.base.phase == ROLLING:
        throw_dice(world, state)
    elif state.base.phase == BRIBING and not may_bribe(world, state):
        raise StateError("pending.decision: no bribe is possible in this meeting (T15)")
    elif state.base.phase == FIRING and not can_fire(world, state, meeting.attacker, meeting.defender):
        raise StateError("pending.decision: the attacker cannot fire (T14)")
    elif state.base.phase == ANSWERING and not can_fire(world, state, meeting.defender, meeting.attacker):
        raise StateError("pending.decision: the defender cannot fire (T14)")


cdef int EVENTS_WORTH_A_TABLE = 1500   # finding their moves one by one has cost about as much


cdef class TreasureRulebook(Rulebook):
    cdef TreasureWorld* tables
    cdef int events_played

    def __init__(self, setup, components):
        super().__init__(setup, components)
        self.allocate(sizeof(TreasureWorld))
        self.tables = <TreasureWorld*>self.world
        self.world.rules = &RULES
        self.world.state_size = sizeof(TreasureState)
        self.tables.lull = setup.lull
        build_tables(self.tables, self.board, components.treasure)

    def __dealloc__(self):
        if self.tables != NULL:
            free(self.tables.ends)
            free(self.tables.first_end)

    def _note_event(self):
        if self.events_played < EVENTS_WORTH_A_TABLE:
            self.events_played += 1
        elif self.tables.ends == NULL:
            self.tabulate()

    cdef void tabulate(self) except *:
        tabulate_moves(self.tables)

    cdef dict dump(self, const State* base):
        cdef const TreasureState* state = <const TreasureState*>base
        cdef const Rover* rovers = &state.rovers[0]
        cdef const uint8_t* temples = self.tables.temples
        cdef int index
        document = Rulebook.dump(self, base) | {
            "level": state.level,
            "lull": self.tables.lull,
            "needed": state.needed,
            "last_progress": state.last_progress,
            "players": {seat: self.dump_player(&state.players[seat_index(seat)]) for seat in self.setup.seats},
            "pirates": [
                {
                    "at": place_name(rovers[index].at),
                    "chasing": turn_name(rovers[index].chasing),
                    "hoard": dump_goods(&rovers[index].hoard),
                }
                for index in range(PIRATES)
            ],
            "galleon": {
                "at": place_name(rovers[PIRATES].at),
                "due": bool(state.galleon_due),
                "hoard": dump_goods(&rovers[PIRATES].hoard),
            },
            "temples": [cell_name(temples[index]) for index in range(TEMPLES) if state.temples >> index & 1],
            "last_emptied": None if state.last_emptied == NOWHERE else cell_name(temples[state.last_emptied]),
            "coins": [cell_name(index) for index in range(CELLS) if has_cell(&state.coins, index)],
            "supply": dump_pieces(state.supply),
            "tokens": {
                f"t{index + 1}": {
                    "level": state.tokens[index].level,
                    "zone": None if state.tokens[index].zone == UNTOLD else state.tokens[index].zone,
                    "known": seat_names(state.tokens[index].known),
                }
                for index in range(state.token_count)
            },
            "eldorado": place_name(state.eldorado),
        }
        if base.phase not in (OVER, SPINNING, MOVING):
            document["pending"] = dump_pending(state)
        return document

    cdef dict dump_player(self, const Player* player):
        return {
            "ship": cell_name(player.ship),
            "crew": cell_name(player.crew),
            "cards": self.dump_hand(&player.hand),
            "carried": dump_goods(&player.carried),
            "stored": dump_goods(&player.stored),
        }

    cdef void load(self, State* base, object document) except *:
        cdef TreasureState* state = <TreasureState*>base
        cdef Player* player
        cdef int index
        Rulebook.load(self, base, document)
        state.level = document.level
        state.needed = document.needed
        state.last_progress = document.round - 1 if document.last_progress is None else document.last_progress
        for seat, written in document.players.items():
            player = &state.players[seat_index(seat)]
            player.ship, player.crew = cell_index(written.ship), cell_index(written.crew)
            self.load_hand(&player.hand, written.cards)
            load_goods(&player.carried, written.carried)
            load_goods(&player.stored, written.stored)
        for index, written in enumerate(document.pirates):
            load_rover(&state.rovers[index], written, seat_index(written.chasing))
        load_rover(&state.rovers[PIRATES], document.galleon, NOBODY)
        state.galleon_due = document.galleon.due
        for name in document.temples:
            state.temples |= 1 << self.tables.temple_at[place_index(name)]
        index = place_index(document.last_emptied)
        state.last_emptied = NOWHERE if index == NOWHERE else self.tables.temple_at[index]
        for name in document.coins:
            add_cell(&state.coins, cell_index(name))
        load_pieces(state.supply, document.supply)
        state.token_count = len(document.tokens)
        for index in range(state.token_count):
            written = document.tokens[f"t{index + 1}"]
            state.tokens[index] = Token(written.level, written.zone or UNTOLD, seat_bits(written.known))
        state.eldorado = place_index(document.eldorado)
        if document.pending is not None:
            load_pending(self.tables, state, document.pending)
        elif base.turn < SEATS:
            begin_turn(self.tables, state, base.turn, NULL)

    cdef void retell_state(self, State* earlier, const State* now) noexcept:
        cdef TreasureState* state = <TreasureState*>earlier
        cdef int index
        for index in range(state.token_count):
            state.tokens[index].zone = (<const TreasureState*>now).tokens[index].zone

    cdef void retell_events(self, const State* start, Event* events, Py_ssize_t count, const State* now) noexcept:
        cdef int token = (<const TreasureState*>start).token_count
        cdef Py_ssize_t index
        for index in range(count):
            if kind_of(events[index]) == TOKEN:
                events[index] = event_of(TOKEN, (<const TreasureState*>now).tokens[token].zone, 0)
                token += 1

    cdef dict sites(self, const State* base, int seat):
        cdef const TreasureState* state = <const TreasureState*>base
        cdef uint32_t owned = state.players[seat].carried.tokens | state.players[seat].stored.tokens
        cdef int index
        return {
            f"t{index + 1}": cell_name(site_of(self.tables, &state.tokens[index]))
            for index in range(state.token_count)
            if owned >> index & 1 and state.tokens[index].zone != UNTOLD
        }
