"""`Table`: a game in progress, for any front-end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from secrets import compare_digest
from typing import Any, Self

import msgspec

from shipadventure.engine.components import Components
from shipadventure.engine.input.text import printable, quoted
from shipadventure.engine.setup_line import TYPABLE_DEALS, parse_setup
from shipadventure.gui_adapter.table import absence, cardboard, evening, moves, news, requests, saving, seats, undoing
from shipadventure.gui_adapter.table.backs import redrawn, tokens_of
from shipadventure.gui_adapter.table.players import LONGEST_NAME, Computer, Person, Player, plain
from shipadventure.gui_adapter.table.review import position_to_play_from
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import ASIDE, HOST, LOTS, ONLOOKER, Notes, State, TableError, fresh_dice
from shipadventure.gui_adapter.table.views import view_of
from shipadventure.language.facts import Message, message
from shipadventure.language.languages import SOURCE_LANGUAGE
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.news.types import Threat
from shipadventure.records.format import Entry, Record, decode_record, encode_record, record_game, replay

_Handler = tuple[type[requests.Request], Callable[[Role, Any], State]]
ANYBODYS_REQUESTS: dict[str, _Handler] = {
    "play": (requests.Play, moves.play),
    "uncover": (requests.At, moves.uncover),
    "back": (requests.Back, moves.tell_back),
    "undo": (requests.Undo, undoing.undo),
    "consent": (requests.Consent, undoing.consent),
    "cancel": (requests.Cancel, undoing.cancel),
    "resign": (requests.OwnSeat, seats.resign),
    "reclaim": (requests.OwnSeat, absence.reclaim),
    "introduce": (requests.Introduction, evening.introduce),
}
HOSTS_REQUESTS: dict[str, _Handler] = {
    "cover": (requests.Request, moves.cover),
    "mend": (requests.Mending, moves.mend),
    "copied": (requests.Copied, cardboard.tick_off),
    "reseat": (requests.Reseating, seats.reseat),
    "share": (requests.Sharing, evening.share),
    "relink": (requests.Relinking, evening.relink),
    "rename": (requests.Naming, saving.rename),
    "pace": (requests.Pacing, moves.set_pace),
    "timer": (requests.Timing, absence.set_timer),
    "timeout": (requests.At, absence.time_out),
}


@dataclass(frozen=True)
class Question:
    """A move that the table wants from a thinker. Two are equal if they ask the same."""

    seat: str
    player: Computer
    game: Game = field(compare=False)
    """As that seat knows it."""
    situation: tuple[str, object] = field(repr=False)


class Table:
    """Make one with `new` or `open`. It never changes: `request` and `answer` give the next table, or raise.

    Store the next table before you show it, and nothing that a player has seen can be lost.
    """

    def __init__(self, state: State, source: Entry) -> None:
        self._state = state
        self._source = source

    @classmethod
    def new(
        cls,
        setup: str,
        players: Mapping[str, Player],
        *,
        components: Components | None = None,
        real: bool = False,
        fair_deal: Callable[..., int] | None = None,
        started: str | None = None,
        phones: bool = True,
    ) -> Self:
        """Dice that the set-up line does not give are drawn afresh. So is the deal, by `fair_deal` if there is one."""
        line = parse_setup(setup)
        has_chosen_dice = not real and line.dice is not None
        dice = None if real else line.dice if has_chosen_dice else fresh_dice()
        if line.deal is None and line.board is None:
            with_dice = str(msgspec.structs.replace(line, dice=dice))
            deal = fair_deal(with_dice, components=components) if fair_deal else LOTS.randrange(TYPABLE_DEALS)
            line = msgspec.structs.replace(line, deal=deal)
        game = Game(str(msgspec.structs.replace(line, dice=None)), components=components)
        record = record_game(game, deal=line.deal, dice=dice, chosen_dice=has_chosen_dice, started=started)
        return cls._seating(record, game, players, phones)

    @classmethod
    def from_record(
        cls, record: Record, at: int, players: Mapping[str, Player], *, started: str | None = None, phones: bool = True
    ) -> Self:
        """A new game with fresh dice, from the position after the first `at` events of another."""
        game, deal = position_to_play_from(record, at), None if record.deal is None else int(record.deal)
        return cls._seating(record_game(game, deal=deal, dice=fresh_dice(), started=started), game, players, phones)

    @classmethod
    def from_position(
        cls, game: Game, players: Mapping[str, Player], *, started: str | None = None, phones: bool = True
    ) -> Self:
        """A new game with fresh dice, from any position. The backs that it does not tell are drawn."""
        if game.turn is None:
            raise TableError(message("practice-position-over"))
        game = redrawn(game, [name for name, token in tokens_of(game).items() if token["zone"] is None])
        return cls._seating(record_game(game, dice=fresh_dice(), started=started), game, players, phones)

    @classmethod
    def open(cls, saved: bytes, *, phones: bool = True, home: str = "") -> Self:
        """From what `saved` gave, or any record's line. Without `phones`, a shared game is played at one screen."""
        source = Entry(decode_record(saved), saved)
        game = replay(source.record, resume=True)
        state = saving.fitted(State(source.record, game, saving.notes_of(source) or Notes(), phones), home)
        if not state.is_over:
            state = moves.moved_on(state, game.copy())
        if (plea := state.notes.plea) and not undoing.stands(state, plea):
            state = state.noting(plea=None)
        return cls(state, source)

    @classmethod
    def _seating(cls, record: Record, game: Game, players: Mapping[str, Player], phones: bool) -> Self:
        if strangers := set(players) - set(game.seats):
            raise TableError(message("error-stranger", letter=printable(min(strangers), 20), letters=game.seats))
        state = State(record, game, Notes())
        for seat in game.seats:
            player = players.get(seat, Computer())
            if isinstance(player, Person) and len(plain(player.name)) > LONGEST_NAME:
                raise TableError(message("error-long-name", limit=LONGEST_NAME))
            state = seats.seated(state, seat, player)
        return cls.open(encode_record(state.record), phones=phones)

    def after(self, last: "Table") -> Self:
        """This new game as the next of an evening, with the score so far, and each person's link if both are shared.

        Stop sharing the last game and save that first, or a link that is revoked here would live on there.
        """
        return self._next(evening.continuing(self._state, last._state))

    def saved(self, home: str = "") -> bytes:
        """All that the table knows, as one line. It holds every secret, and the keys of the links.

        `home` names where it is kept. The links hold only if `open` is given the same.
        """
        return saving.saved_line(self._source, self._state, home)

    def request(self, role: str, kind: str, /, **fields: Any) -> Self:
        """The table after a request from a role. If that changes nothing, it is this very table."""
        if not (handler := ANYBODYS_REQUESTS.get(kind) or HOSTS_REQUESTS.get(kind)):
            raise TableError(message("error-no-request", request=quoted(kind)))
        if role != HOST and kind in HOSTS_REQUESTS:
            raise TableError(message("error-host-only"))
        shape, handle = handler
        state = replace(self._state, notices=())
        after = handle(Role(state, role), requests.shaped(fields, shape))
        return self if after is state else self._next(after)

    @cached_property
    def question(self) -> Question | None:
        """What the AI must decide now."""
        state = self._state
        is_wanted = Role(state, HOST).waiting == "ai" and (state.people or state.notes.pace != "paused")
        return self._question_for(state.game.turn or "") if is_wanted else None

    @property
    def next_question(self) -> Question | None:
        """While a person decides: the AI that comes next, and the game as it knows it, so that it can think ahead."""
        state, turn = self._state, self._state.game.turn
        if turn is None or turn not in tuple(state.people) or state.is_over:
            return None
        return self._question_for((state.game.seats * 2)[state.game.seats.index(turn) + 1])

    def answer(self, question: Question, events: Sequence[str]) -> Self:
        """The table after a thinker's move. If the question no longer stands, it is this very table."""
        if question != self.question:
            return self
        return self._next(moves.play_for_the_ai(replace(self._state, notices=()), events))

    def view(self, role: str = HOST, language: str = SOURCE_LANGUAGE) -> dict[str, Any]:
        """All that the role's screen may show, as plain data, in the words of its `voice`."""
        return view_of(screen := Role(self._state, role), screen.voice(language))

    def threats(self, role: str = HOST, language: str = SOURCE_LANGUAGE) -> list[Threat]:
        """Those to the view's `reader`."""
        return news.threats_to(screen := Role(self._state, role), screen.voice(language))

    def replay(self, role: str = HOST, language: str = SOURCE_LANGUAGE) -> dict[str, Any]:
        """The `state` from which the view's `recap` starts, and the `log` that it sums up."""
        return news.replay(screen := Role(self._state, role), screen.voice(language))

    def voice(self, role: str = HOST, language: str = SOURCE_LANGUAGE) -> Voice:
        """It calls people by the names that they typed, and says "you" if one person alone sits at the screen."""
        return Role(self._state, role).voice(language)

    def audience(self, role: str = HOST) -> str:
        """The seats in front of the role's screen. It may show only what all of them know."""
        return Role(self._state, role).audience

    def seen(self, role: str = HOST) -> Game:
        """The game as the role's screen may know it."""
        return Role(self._state, role).seen.copy()

    def decision(self, role: str = HOST, revision: str | None = None) -> Game:
        """The game to give a thinker for a hint or a judgement, if a person at this screen must decide."""
        (asker := Role(self._state, role)).expect(revision, "person")
        return asker.seen

    def role_of(self, key: str) -> str | None:
        """The role that a link's key opens. Someone who sits this game out is an onlooker."""
        links = self._state.notes.links if self._state.is_shared else {}
        role = next((role for role, own in links.items() if compare_digest(key.encode(), own.encode())), None)
        return ONLOOKER if role and role.startswith(ASIDE) else role

    @property
    def links(self) -> dict[str, str]:
        """The key of each role, while the game is shared."""
        return self._state.links

    @property
    def seconds_allowed(self) -> int:
        """For the decision that is due, or 0 if it is not timed. When they have passed, request `timeout`."""
        return absence.seconds_allowed(self._state)

    @property
    def notices(self) -> tuple[Message, ...]:
        """What everybody should be told of the request that led to this table. Each screen's `voice` words them."""
        return self._state.notices

    @property
    def players(self) -> dict[str, Player]:
        return dict(self._state.players)

    @property
    def people(self) -> str:
        return self._state.people

    @property
    def owners(self) -> str:
        """The seats that are a person's, even if the AI is standing in."""
        return self._state.owners

    @property
    def revision(self) -> str:
        return self._state.revision

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def record(self) -> Record:
        """The referee's account, with every back and the dice, and without the table's own notes."""
        return self._state.record

    def _next(self, state: State) -> Self:
        return type(self)(absence.with_seats_returned(state), self._source)

    def _question_for(self, seat: str) -> Question | None:
        if not isinstance(player := self._state.players[seat], Computer):
            return None
        known = self._state.game.view(seat)
        return Question(seat, player, known, (self.revision, known.state().get("tokens")))
