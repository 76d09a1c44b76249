"""The requests that move the game on, and what the table then plays by itself."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec

from shipadventure.engine.backs import HIDDEN_DRAW, with_backs
from shipadventure.engine.errors import EventError, StateError
from shipadventure.engine.input.text import printable, quoted
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.table.backs import as_seen, known_to_any, tokens_of, told, untold_back
from shipadventure.gui_adapter.table.requests import At, Back, Mending, Pacing, Play, Request
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import OVER, STALE, State, TableError, digest, without
from shipadventure.language.facts import message
from shipadventure.narration.game import Game
from shipadventure.records.format import Result

_GOLD = re.compile(rb'"gold":\d+')


class WouldDropEventsError(TableError):
    """The request can be sent again, with `count` as its `dropping`."""

    @property
    def count(self) -> int:
        return int(self.args[0]["count"])

    @property
    def round(self) -> int:
        """The game would go back to it."""
        return int(self.args[0]["round"])


def play(role: Role, request: Play) -> State:
    """All of the events or none. They are one choice, which an undo takes back whole."""
    state, events = role.state, request.events
    if request.revision not in (None, state.revision) and _was_played(state.game, request):
        return state
    role.expect(request.revision, "person", "chance")
    if not role.drawer:
        check_choices(role.seen, events)
    elif len(events) > 1 or events[0] not in (option["event"] for option in role.prompt()["options"]):
        raise TableError(message("error-no-choice", event=quoted(events[0])))
    elif role.drawer in state.people and events != [HIDDEN_DRAW]:
        token, zone = f"t{len(tokens_of(state.game)) + 1}", int(events[0].removeprefix("token:"))
        state, events = state.noting(backs=state.notes.backs | {token: zone}), [HIDDEN_DRAW]
    first, state = (
        state.game.event_count,
        state.noting(away_since=without(state.notes.away_since, state.game.turn or "")),
    )
    return _entered(state, partial(_after, events), unchosen=range(first + 1, first + len(events)))


def set_pace(role: Role, request: Pacing) -> State:
    if role.state.people:
        raise TableError(message("error-cannot-pause"))
    return role.state.noting(pace=request.pace)


def play_for_the_ai(state: State, events: Sequence[str]) -> State:
    """As many of the events as are legal before a throw or another seat's decision. The rest is asked again."""
    game, seat, first = state.game.copy(), state.game.turn, state.game.event_count
    for place, event in enumerate(events, first):
        if game.turn != seat or game.event_count != place or event not in game.legal():
            break
        game.play(event)
    if game.event_count == first:
        raise TableError(message("error-ai-illegal", event=quoted("".join(events[:1]))))
    if state.notes.pace == "stepping":
        state = state.noting(pace="paused")
    return moved_on(state, game, first, range(first, game.event_count) if seat in state.notes.lent else ())


def tell_back(role: Role, request: Back) -> State:
    state, wanted, entered = role.state, role.wanted_back(), {request.token: request.zone}
    if wanted is None or wanted["token"] != request.token:
        raise TableError(STALE)
    if request.zone not in wanted["zones"]:
        raise TableError(message("error-impossible-zone", token=request.token, zone=printable(request.zone, 20)))
    state = state.noting(last_backs=state.notes.last_backs | {role.name: (request.token, state.game.event_count)})
    if wanted["seat"] in state.people:
        return moved_on(state.noting(backs=state.notes.backs | entered), state.game.copy())
    return _entered(state, lambda game: with_backs(game, entered))


def uncover(role: Role, request: At) -> State:
    """Gives the screen to the person who must decide: until their turn ends or, if they play alone, for good."""
    state = role.state
    if state.notes.holder and not state.is_shared:
        return state
    role.expect(request.revision, "handover")
    if len(state.owners) == 1 and not state.notes.links:
        return state.noting(is_covered=False)
    return state.noting(holder=state.game.turn)


def cover(role: Role, request: Request) -> State:
    return role.state.noting(holder="").in_a_new_epoch() if role.state.notes.holder else role.state


def mend(role: Role, request: Mending) -> State:
    """Changes the board of a real table, and keeps as many of the events as are legal on it."""
    state, game, record = role.state, role.state.game, role.state.record
    if request.revision not in (None, state.revision):
        raise TableError(STALE)
    if not state.is_real or game.setup is None:
        raise TableError(message("error-mend-not-real"))
    if state.is_over and not game.result:
        raise TableError(OVER)
    line = msgspec.structs.replace(parse_setup(game.setup), board=None, areas=None)
    areas = request.areas and f"areas={request.areas}"
    mended = Game(f"{line} board={request.board} {areas}", components=game.components)
    with suppress(EventError):
        for event in game.events():
            mended.play(event)
    if (lost := game.event_count - mended.event_count) > request.dropping:
        raise WouldDropEventsError(message("error-would-drop-events", count=lost, round=max(mended.round, 1)))
    resigned = {
        seat: msgspec.structs.replace(each, at=min(each.at, mended.event_count))
        for seat, each in record.resigned.items()
    }
    state = state.recording(setup=mended.setup, deal=record.deal if mended.setup == game.setup else None)
    return gone_back(state.recording(resigned=resigned), mended)


def check_choices(seen: Game, events: Sequence[str]) -> None:
    """One seat's run of choices, judged on what its screen knows, so that a refusal tells it nothing."""
    seat, trial = seen.turn, seen.copy()
    for place, event in enumerate(events):
        if trial.turn != seat or event not in trial.legal() or (place and seat == "chance"):
            raise TableError(message("error-no-choice", event=quoted(event)))
        trial.play(event)


def gone_back(state: State, earlier: Game) -> State:
    notes, tokens = state.notes, tokens_of(earlier)
    state = state.in_a_new_epoch().noting(
        unchosen=[place for place in notes.unchosen if place < earlier.event_count],
        backs={name: zone for name, zone in notes.backs.items() if name in tokens},
        copied=min(notes.copied, earlier.event_count),
        last_backs={role: last for role, last in notes.last_backs.items() if last[1] <= earlier.event_count},
        away_since={seat: min(since, earlier.event_count) for seat, since in notes.away_since.items()},
    )
    return moved_on(state, earlier)


def moved_on(state: State, game: Game, standing: int = 0, unchosen: Iterable[int] = ()) -> State:
    """The state with this game, played on as far as nobody has a choice.

    The first `standing` events are those of the record, so a long game is not spelled out at every move.
    """
    places, notes = [*state.notes.unchosen, *unchosen], state.notes
    while True:
        if notes.backs:
            wanted = notes.backs if game.result else known_to_any(game, state.computers)
            game, standing = told(game, {name: zone for name, zone in notes.backs.items() if name in wanted}), 0
        if not (event := _settled_event(state, game)):
            break
        if game.turn in tuple(state.owners) and len(game.legal()) > 1:
            places.append(game.event_count)
        game.play(event)
    is_same_turn = (game.turn, game.round) == (state.game.turn, state.game.round)
    state = state.recording(
        events=state.record.events[:standing] + game.events(start=standing),
        result=game.result and msgspec.convert(game.result, Result),
    )
    if not standing and state.record.state:
        state = state.recording(state=game.at(0).state())
    return replace(state, game=game).noting(unchosen=places, holder=notes.holder if is_same_turn else "")


def situation(game: Game) -> str:
    """Of the seat that decides. A die that was mistyped changes some gold, which is no reason to move a piece again."""
    return digest(_GOLD.sub(b"", msgspec.json.encode(game.state(game.turn))))


def _settled_event(state: State, game: Game) -> str | None:
    """The only option that its seat can see, or the move that the AI has announced here before."""
    if (seat := game.turn) is None or seat == "chance":
        return None
    legal = game.legal()
    if state.is_real and seat in state.people:
        legal = as_seen(game, seat, state.notes.backs).legal()
    elif state.notes.announced and not untold_back(game, seat):
        legal = [event for event in [state.notes.announced.get(situation(game))] if event in legal] or legal
    return legal[0] if len(legal) == 1 else None


def _entered(state: State, enter: Callable[[Game], Game], unchosen: Iterable[int] = ()) -> State:
    """What the cardboard shows is true. If a back that was entered earlier forbids it, that back was mistyped."""
    if not state.is_real:
        return moved_on(state, enter(state.game.copy()), state.game.event_count, unchosen)
    with suppress(EventError, StateError):
        return moved_on(state, enter(state.game.copy()), 0, unchosen)
    for name, token in reversed(tokens_of(state.game).items()):
        with suppress(EventError, StateError):
            game, backs = enter(with_backs(state.game, {name: None})), state.notes.backs
            # The AI's is asked again. A person would learn from that question what was just entered.
            if token["zone"] and name not in known_to_any(game, state.computers):
                backs = backs | {name: token["zone"]}
            return moved_on(state.noting(backs=backs), game, 0, unchosen)
    raise TableError(message("error-contradiction"))


def _after(events: Sequence[str], game: Game) -> Game:
    game.play_all(events)
    return game


def _was_played(game: Game, request: Play) -> bool:
    """A draw is left out, or a guess at someone's back could be tested by sending it."""
    if request.at is None or any(event.startswith("token:") for event in request.events):
        return False
    return game.events(start=min(request.at, game.event_count))[: len(request.events)] == request.events
