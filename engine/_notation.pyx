"""Events as text."""

from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, DIE, DIG, ELDORADO, MAX_AMOUNT, MAX_FIELD, MOVE, ROLL, SHOT, SPIN, STEP, STORE_GOLD,
    STORE_PIECE, STORE_TOKEN, TOKEN, UNTOLD, WORD, Kind, amount_of, crews_in, event_of, first_of, group_of, kind_of,
    second_of, ships_in, third_of, with_third,
)
from shipadventure.engine.treasure._state cimport CELLS

import re

from shipadventure.engine.board import COLOURS, CellError, cell_index, cell_name
from shipadventure.engine.errors import MalformedEventError
from shipadventure.engine.input.text import folded, quoted
from shipadventure.language.facts import message

cdef int MAX_REMEMBERED = 200_000
cdef int SHORT_LIST = 48, MAX_SHORT_LISTS = 2000
cdef tuple WORDS = ("end", "fire", "hold", "bribe", "fight", "take")

# Each kind's text, with its fields in angle brackets. One table serves both reading and writing.
cdef dict FORMS = {
    SPIN: "spin:<colour><colour>",
    ROLL: "roll:<face>-<face>",
    BUY_CARD: "buy:<card>",
    ELDORADO: "eldorado:<cell>",
    MOVE: "<cell>/<cell>",
    TOKEN: "token:<zone>",
    DIE: "die:<face>",
    DIG: "dig:t<token>:<piece>",
    STORE_GOLD: "store:g<amount>",
    STORE_PIECE: "store:p<piece>",
    STORE_TOKEN: "store:t<token>",
    STEP: "<cell>-<cell>:<group>",
    BUY_CREW: "buy:crew:<cell>",
    BUY_SHIP: "buy:ship:<cell>",
    SHOT: "fire:<cell>-<cell>",
    WORD: "<word>",
}
cdef dict PATTERNS = {
    "word": "|".join(WORDS),
    "colour": f"[{COLOURS}]",
    "face": "0|[1-9][0-9]{0,19}",
    "amount": "0|[1-9][0-9]{0,19}",
    "token": "[1-9][0-9]{0,19}",
    "card": r"[^\W\d_][^\s:]*",
    "cell": "[a-z]{1,2}[0-9]{1,3}",
    "zone": "[1-9?]",
    "piece": "[1-4]",
    "group": "s+c*|c+",
}
cdef object FIELD = re.compile("<([a-z]+)>")
cdef dict READERS = None
cdef list MOVE_TEXTS = [None] * (CELLS * CELLS)  # `legal` spells a hundred moves a call, and a dict is slower


cdef dict readers():
    """Compiled on first use, to keep the engine's start short."""
    global READERS
    if READERS is None:  # assigned whole, since another thread may be reading too
        READERS = {
            kind: (re.compile(FIELD.sub(lambda field: f"({PATTERNS[field[1]]})", form)), FIELD.findall(form))
            for kind, form in FORMS.items()
        }
    return READERS


cdef int read_field(Notation notation, str name, str text) except -1:
    """Numbers too large for their field become the largest, which no rule allows."""
    if name == "cell":
        return cell_index(text, notation.side)
    if name == "card":
        if text not in notation.cards:
            raise MalformedEventError(message("error-event-card", text=quoted(text), names=", ".join(notation.cards)))
        return notation.cards.index(text)
    if name == "word":
        return WORDS.index(text)
    if name == "colour":
        return COLOURS.index(text)
    if name == "group":
        if max(text.count("s"), text.count("c")) > 7:
            raise MalformedEventError(message("error-event-group"))
        return group_of(text.count("s"), text.count("c"))
    if text == "?":
        return UNTOLD
    return min(int(text) - (name in ("token", "piece")), MAX_AMOUNT if name == "amount" else MAX_FIELD)


cdef str write_field(Notation notation, str name, int value):
    if name == "cell":
        return cell_name(value, notation.side)
    if name == "card":
        return notation.cards[value]
    if name == "word":
        return WORDS[value]
    if name == "colour":
        return COLOURS[value]
    if name == "group":
        return "s" * ships_in(value) + "c" * crews_in(value)
    if name == "zone" and value == UNTOLD:
        return "?"
    return str(value + (name in ("token", "piece")))


cdef class Notation:
    """The text of events for one board size and one list of cards. It remembers what it has seen."""

    def __init__(self, int side, tuple cards):
        self.side = side
        self.cards = cards
        self.texts = {}
        self.events = {}
        self.short_lists = {}

    cdef str spell(self, Event event):
        cdef int pair
        if kind_of(event) == MOVE and self.side * self.side == CELLS:
            pair = first_of(event) * CELLS + second_of(event)
            if MOVE_TEXTS[pair] is None:
                MOVE_TEXTS[pair] = self.write(event)
            return <str>MOVE_TEXTS[pair]
        text = self.texts.get(event)
        if text is None:
            if len(self.texts) > MAX_REMEMBERED:
                self.texts.clear()
            text = self.texts[event] = self.write(event)
        return text

    cdef list spell_sorted(self, bytes listed):
        """Moves are listed in the order of their text. Most other lists come again and again."""
        cdef const Event* events = <const Event*><const char*>listed
        cdef Py_ssize_t index, count = len(listed) // sizeof(Event)
        cdef list texts
        if count and kind_of(events[0]) == MOVE:
            return self.spell_moves(events, count)
        if count > SHORT_LIST or (count and kind_of(events[count - 1]) == STEP):
            return sorted([self.spell(events[index]) for index in range(count)])
        texts = self.short_lists.get(listed)
        if texts is None:
            if len(self.short_lists) > MAX_SHORT_LISTS:
                self.short_lists.clear()
            texts = self.short_lists[listed] = sorted([self.spell(events[index]) for index in range(count)])
        return texts[:]

    cdef list spell_moves(self, const Event* events, Py_ssize_t count):
        cdef list texts = [None] * count
        cdef Py_ssize_t index
        for index in range(count):
            text = MOVE_TEXTS[first_of(events[index]) * CELLS + second_of(events[index])]
            texts[index] = self.spell(events[index]) if text is None else text
        return texts

    cdef Event parse(self, str text) except? 0:
        event = self.events.get(text)
        if event is None:
            if len(self.events) > MAX_REMEMBERED:
                self.events.clear()
            event = self.events[text] = self.read(folded(text))
        return event

    cdef str write(self, Event event):
        cdef Kind kind = kind_of(event)
        if kind == MOVE and first_of(event) == second_of(event):
            return cell_name(first_of(event), self.side)
        values = [amount_of(event) if kind == STORE_GOLD else first_of(event), second_of(event), third_of(event)]
        cdef list parts = FIELD.split(FORMS[kind])
        for place in range(len(parts) // 2):
            parts[2 * place + 1] = write_field(self, parts[2 * place + 1], values[place])
        return "".join(parts)

    cdef Event read(self, str text) except? 0:
        cdef bint aboard = re.fullmatch(PATTERNS["cell"], text) is not None
        for kind, (pattern, names) in readers().items():
            match = pattern.fullmatch(f"{text}/{text}" if aboard else text)
            if match is None:
                continue
            try:
                values = [read_field(self, name, field) for name, field in zip(names, match.groups())] + [0, 0]
            except CellError as fault:
                raise MalformedEventError(fault.fact) from None
            if kind == MOVE and not aboard and values[0] == values[1]:
                raise MalformedEventError(message("error-event-aboard"))
            return with_third(event_of(kind, values[0], values[1]), values[2])
        raise MalformedEventError(message("error-event-unknown"))
