# cython: nonecheck=True
# A debugger can reach a game whose set-up was refused, and which therefore has no state.
"""A game as its start and the events since. `Game` adds the ways to begin one, and to put it into words.

Wherever Python code runs, another thread or a callback may change the game. So an event is checked and applied with
none in between, and a method that needs Python as it reads works on a clone.
"""

from cpython.mem cimport PyMem_Calloc, PyMem_Free, PyMem_Realloc
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport (
    CHANCE, DRAWING, MAX_EVENTS, PAYING, REVEALING, ROLLING, SPINNING, Journal, copy_state,
)
from shipadventure.engine._dice cimport throw_next
from shipadventure.engine._events cimport (
    DIE, ELDORADO, ROLL, SPIN, TOKEN, UNTOLD, Kind, event_of, first_of, kind_of, second_of,
)
from shipadventure.engine._rulebook cimport phase_name, result_of, seat_index, turn_name

from shipadventure.engine.effects import EffectReader
from shipadventure.engine.errors import IllegalEventError, MalformedEventError
from shipadventure.engine.input.arguments import whole
from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import quoted
from shipadventure.engine.rulebooks import handicapped
from shipadventure.language.facts import message


cdef StateBox new_box(Rulebook rulebook):
    cdef StateBox box = StateBox.__new__(StateBox)
    box.rulebook, box.world = rulebook, rulebook.world
    box.state = <State*>PyMem_Calloc(1, box.world.state_size)
    if box.state == NULL:
        raise MemoryError
    return box


cdef class StateBox:
    """Owns the memory of one state."""

    def __dealloc__(self):
        PyMem_Free(self.state)

    cdef StateBox clone(self):
        cdef StateBox twin = new_box(self.rulebook)
        copy_state(self.world, twin.state, self.state)
        return twin


# Shared by all games. Nothing that could let another thread run may come between filling and reading it.
cdef Event LEGAL[MAX_EVENTS]


cdef str plain_text(event):
    """Cython's `str` refuses subclasses, such as the one that numpy picks from a list."""
    if not isinstance(event, str):
        raise TypeError(f"an event must be text, not {type(event).__name__}")
    return event if type(event) is str else "".join(event)


cdef bytes legal_events(StateBox box):
    """A copy of them, which stays good while Python code runs."""
    return (<char*>LEGAL)[:box.world.rules.legal(box.world, box.state, LEGAL) * sizeof(Event)]


cdef bint is_legal(StateBox box, Event event) noexcept:
    cdef int index
    for index in range(box.world.rules.legal(box.world, box.state, LEGAL)):
        if LEGAL[index] == event:
            return True
    return box.state.phase == DRAWING and event == event_of(TOKEN, UNTOLD, 0)


cdef bint is_among(bytes listed, Event event) noexcept:
    cdef const Event* events = <const Event*><const char*>listed
    cdef size_t index
    for index in range(len(listed) // sizeof(Event)):
        if events[index] == event:
            return True
    return False


cdef bint answers(Kind kind, int phase) noexcept:
    """Whether a written event is an outcome of the chance that is next."""
    return (
        kind == SPIN and phase == SPINNING or kind == ROLL and phase == ROLLING or kind == DIE and phase == PAYING
        or kind == TOKEN and phase == DRAWING or kind == ELDORADO and phase == REVEALING
    )


cdef int copies_of(const World* world, int face) noexcept:
    cdef int index, count = 0
    for index in range(world.face_count):
        count += world.faces[index] == face
    return count


cdef int weight_of(const World* world, Event outcome) noexcept:
    """How likely a chance outcome is beside the others (B4, B5, B6)."""
    if kind_of(outcome) == SPIN:
        return world.seat_count if first_of(outcome) == second_of(outcome) else 1
    if kind_of(outcome) == ROLL:
        return copies_of(world, first_of(outcome)) * copies_of(world, second_of(outcome))
    return copies_of(world, first_of(outcome)) if kind_of(outcome) == DIE else 1


cdef list apply_and_tell(StateBox box, Event event, reader):
    cdef Journal journal
    cdef int index
    journal.count = 0
    box.world.rules.apply(box.world, box.state, event, &journal)
    return [
        reader.read(journal.notes[index].kind.decode(), journal.notes[index].values) for index in range(journal.count)
    ]


cdef Py_ssize_t first_event(start, Py_ssize_t count) except -1:
    return min(max(start if type(start) is int else whole("start", start), 0), count)


cdef StateBox first_state(Rulebook rulebook, document):
    cdef StateBox start = new_box(rulebook)
    if document is not None:
        rulebook.load(start.state, document)
        return start
    rulebook.world.rules.start(rulebook.world, start.state)
    if rulebook.setup.gold or rulebook.setup.cards:
        return first_state(rulebook, handicapped(rulebook.dump(start.state), rulebook.setup, rulebook.components))
    return start


cdef class Position:
    def __init__(self, Rulebook rulebook not None, document, dice):
        """Starts from the set-up, or from a checked state object. Dice are not thrown until something is played."""
        cdef StateBox start = first_state(rulebook, document)
        cdef StateBox now = start.clone()
        if self.now is not None:
            raise TypeError("a game is set up only once: make a new one")
        self._rulebook, self.world, self.start, self.now = rulebook, rulebook.world, start, now
        self.starts_from_state = document is not None
        self.throws_dice = dice is not None
        self.dice.seed = dice or 0
        self.rewind(0)

    def __dealloc__(self):
        PyMem_Free(self.played)
        PyMem_Free(self.deciders_of)

    @property
    def turn(self):
        """The seat that must decide now, "chance", or None once the game is over."""
        return turn_name(self.now.state.turn)

    @property
    def decision(self):
        """The kind of the next event, such as "move" or "roll"; None once the game is over."""
        return phase_name(self.now.state.phase)

    @property
    def result(self):
        """None until the end, and then the winners and the reason."""
        return result_of(self.now.state)

    @property
    def round(self):
        return self.now.state.round

    @property
    def event_count(self):
        return self.count

    @property
    def _starts_from_state(self):
        return self.starts_from_state

    @property
    def _dice(self):
        return self.dice.seed if self.throws_dice else None

    def legal(self):
        """Every legal event, chance outcomes included, sorted as text."""
        self.listed = legal_events(self.now)
        return self._rulebook.notation.spell_sorted(self.listed)

    def _weights(self):
        if self.now.state.turn != CHANCE:
            return {}
        events = memoryview(legal_events(self.now)).cast("I")
        return {self._rulebook.notation.spell(event): weight_of(self.world, event) for event in events}

    def play(self, event):
        """Plays one event. Raises MalformedEventError or IllegalEventError, and then changes nothing."""
        self._rulebook._note_event()
        try:
            self.push(self.checked(plain_text(event)))
        except (MalformedEventError, IllegalEventError) as fault:
            raise type(fault)(message("refusal-of", event=quoted(event), about=fault_of(fault))) from None
        self.throw_due()

    def play_all(self, events):
        """Plays a list of events, or none of them if one is refused."""
        cdef Position before = self.clone()
        cdef Py_ssize_t place = 0
        if isinstance(events, str):
            raise TypeError("play_all takes a list of events; split the text first")
        try:
            for event in events:
                place += 1
                try:
                    self.step(plain_text(event))
                except (MalformedEventError, IllegalEventError) as fault:
                    told = message("refusal-in-list", count=str(place), event=quoted(event), about=fault_of(fault))
                    raise type(fault)(told) from None
        except BaseException:
            self.restore(before)
            raise
        self.throw_due()

    def undo(self, decisions=1):
        """Takes back the last decisions, and the chance after them."""
        decisions = whole("decisions", decisions, 0)
        cdef Py_ssize_t count = self.count, found = 0
        while found < decisions and count > 0:
            count -= 1
            found += self.deciders_of[count] != CHANCE
        if found != decisions:
            made = self.count - self.deciders().count("chance")
            raise ValueError(f"cannot take back {decisions} decisions: the game has {made}")
        self.rewind(count)

    def events(self, seat=None, start=0):
        """The events so far, chance included; with a seat, showing only the backs that it knows by now."""
        cdef Position game = self.clone()
        cdef StateBox seen = game.seen_by(seat)
        cdef Py_ssize_t index, first = first_event(start, game.count)
        game._rulebook.retell_events(game.start.state, game.played, game.count, seen.state)
        return [game._rulebook.notation.spell(game.played[index]) for index in range(first, game.count)]

    def deciders(self):
        """For each event so far, the seat that decided it, or "chance"."""
        cdef Py_ssize_t index
        return [turn_name(self.deciders_of[index]) for index in range(self.count)]

    def known_backs(self, seat):
        """A number that changes exactly when the seat learns the back of a token."""
        cdef int index = self.seat_of(seat)
        return self.world.rules.known_secrets(self.now.state, index)

    def sites(self, seat):
        """The dig site of each token that the seat carries or stores."""
        cdef StateBox now = self.now.clone()
        return self._rulebook.sites(now.state, self.seat_of(seat))

    def state(self, seat=None):
        """The state object; with a seat, only what that seat knows."""
        cdef StateBox seen = self.seen_by(seat)
        return self._rulebook.dump(seen.state)

    def _first_state(self, seat):
        cdef StateBox first = self.start.clone(), seen = self.seen_by(seat)
        self._rulebook.retell_state(first.state, seen.state)
        return self._rulebook.dump(first.state)

    def effects(self, start=0):
        """For each event from `start` on, the notes of what it caused. This is the referee's view."""
        cdef Position game = self.clone()
        cdef StateBox box = game.start.clone()
        cdef Py_ssize_t index, first = first_event(start, game.count)
        for index in range(first):
            game.world.rules.apply(game.world, box.state, game.played[index], NULL)
        reader = EffectReader(game.world.side, game._rulebook.notation.cards)
        return [apply_and_tell(box, game.played[index], reader) for index in range(first, game.count)]

    def preview(self, event):
        """The notes of what a legal event would cause, up to the next event."""
        cdef Position game = self.clone()
        reader = EffectReader(game.world.side, game._rulebook.notation.cards)
        return apply_and_tell(game.now, game.checked(plain_text(event)), reader)

    def copy(self):
        return self.clone()

    def at(self, count):
        """The game after its first `count` events. The caller throws its dice."""
        cdef Position earlier = self.clone()
        count = whole("count", count)
        if not 0 <= count <= earlier.count:
            raise ValueError(f"the game has {earlier.count} events, so there is no position after {count}")
        earlier.throws_dice, earlier.dice.seed = False, 0
        earlier.rewind(count)
        return earlier

    def view(self, seat):
        """The game as the seat knows it: without the dice, and without the backs that it has not seen."""
        self.seat_of(seat)  # None would give the referee's view
        cdef Position view = self.clone()
        view.throws_dice, view.dice.seed = False, 0
        view.now, view.start = view.seen_by(seat), view.start.clone()
        view._rulebook.retell_state(view.start.state, view.now.state)
        view._rulebook.retell_events(view.start.state, view.played, view.count, view.now.state)
        return view

    def _why_illegal(self, event):
        return message("refusal-unexplained")

    cdef int seat_of(self, object seat) except -1:
        if seat not in tuple(self._rulebook.setup.seats):
            raise ValueError(f"{quoted(seat)} is not one of the seats {self._rulebook.setup.seats}")
        return seat_index(seat)

    cdef StateBox seen_by(self, object seat):
        cdef StateBox seen = self.now.clone()
        if seat is not None:
            self.world.rules.mask(self.world, seen.state, self.seat_of(seat))
        return seen

    cdef Event checked(self, str text) except? 0:
        cdef Event event = self._rulebook.notation.parse(text)
        if not (self.listed is not None and is_among(self.listed, event) or is_legal(self.now, event)):
            raise IllegalEventError(self._why_illegal(text.lower()))
        return event

    cdef void reserve(self, Py_ssize_t count) except *:
        if count <= self.room:
            return
        cdef void* grown = PyMem_Realloc(self.played, 2 * count * sizeof(Event))
        if grown != NULL:
            self.played = <Event*>grown
            grown = PyMem_Realloc(self.deciders_of, 2 * count)
        if grown == NULL:
            raise MemoryError
        self.deciders_of = <uint8_t*>grown
        self.room = 2 * count

    cdef void push(self, Event event) except *:
        """Plays a legal event. A chance event advances its streams, as if it had been thrown."""
        self.reserve(self.count + 1)
        if self.throws_dice and self.now.state.turn == CHANCE:
            throw_next(&self.dice, self.world, self.now.state)
        self.played[self.count] = event
        self.deciders_of[self.count] = self.now.state.turn
        self.count += 1
        self.listed = None
        self.world.rules.apply(self.world, self.now.state, event, NULL)

    cdef void throw_one(self) except *:
        cdef Dice ahead = self.dice
        self.push(throw_next(&ahead, self.world, self.now.state))

    cdef void throw_due(self) except *:
        while self.throws_dice and self.now.state.turn == CHANCE:
            self.throw_one()

    cdef void step(self, str text) except *:
        """Plays one event of a list, in which chance events may be written out or left to the dice."""
        cdef Kind kind = kind_of(self._rulebook.notation.parse(text))
        while self.throws_dice and self.now.state.turn == CHANCE and not answers(kind, self.now.state.phase):
            self.throw_one()
        self.push(self.checked(text))

    cdef void rewind(self, Py_ssize_t count) except *:
        cdef Py_ssize_t index
        copy_state(self.world, self.now.state, self.start.state)
        memset(self.dice.thrown, 0, sizeof(self.dice.thrown))
        self.count, self.listed = 0, None
        self.reserve(1)
        for index in range(count):
            self.push(self.played[index])

    cdef void restore(self, Position earlier) noexcept:
        """Goes back to a clone. The arrays never shrink, so they have room."""
        copy_state(self.world, self.now.state, earlier.now.state)
        self.dice, self.count, self.listed = earlier.dice, earlier.count, None
        memcpy(self.played, earlier.played, self.count * sizeof(Event))
        memcpy(self.deciders_of, earlier.deciders_of, self.count)

    cdef Position clone(self):
        cdef Position twin = Position.__new__(type(self))
        twin._rulebook, twin.world, twin.start, twin.now = self._rulebook, self.world, self.start, self.now.clone()
        twin.starts_from_state, twin.throws_dice, twin.dice = self.starts_from_state, self.throws_dice, self.dice
        twin.reserve(self.count + 1)
        twin.count = self.count
        memcpy(twin.played, self.played, self.count * sizeof(Event))
        memcpy(twin.deciders_of, self.deciders_of, self.count)
        return twin
