"""The AI in the seat of someone who is away: because the host has lent it, or their time has run out."""

from typing import Any

from shipadventure.gui_adapter.table.players import NEWCOMER_SKILL
from shipadventure.gui_adapter.table.requests import At, OwnSeat, Timing
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.seats import given_back, lent, rearranged
from shipadventure.gui_adapter.table.state import OVER, STALE, State, TableError
from shipadventure.language.facts import message

_OPENS_A_TURN = ("move", "orders")
_WITHIN_A_TURN = (*_OPENS_A_TURN, "gunnery")
"""After one of these, the seat may be asked to move again in the same turn."""


def set_timer(role: Role, request: Timing) -> State:
    state = role.state
    if request.seconds and state.is_real:
        raise TableError(message("error-timer-real"))
    return state if request.seconds == state.notes.timer else state.noting(timer=request.seconds)


def seconds_allowed(state: State) -> int:
    """For the decision that is due. The last person at the table has no limit, so a game never plays itself."""
    is_kept_waiting = len(state.people) > 1 and state.game.turn in tuple(state.people)
    return state.notes.timer if is_kept_waiting and not (state.is_over or state.is_real or state.notes.plea) else 0


def has_clock(state: State) -> bool:
    """Whether a decision is timed now, or will be with no seat given back by hand."""
    return bool(state.notes.timer) and len(state.people) + len(state.notes.timed_out) > 1 and not state.is_over


def time_out(role: Role, request: At) -> State:
    """The shell keeps the clock, and says when it has run out."""
    state, game = role.state, role.state.game
    if request.revision not in (None, state.revision) or not seconds_allowed(state):
        raise TableError(STALE)
    seat, missed_round = game.turn or "", game.round - (game.decision not in _WITHIN_A_TURN)
    return lent(state.noting(timed_out=state.notes.timed_out | {seat: missed_round}), seat, NEWCOMER_SKILL)


def reclaim(role: Role, request: OwnSeat) -> State:
    state, seat = role.state, request.seat
    if not role.speaks_for(seat) or seat not in tuple(state.owners):
        raise TableError(message("error-reclaim-other"))
    if seat not in state.notes.lent:
        return state
    if state.is_over:
        raise TableError(OVER)
    return rearranged(given_back(state, seat))


def with_seats_returned(state: State) -> State:
    """Whoever ran out of time has their seat again as their next turn begins, or when the game ends."""
    game = state.game
    for seat, missed_round in state.notes.timed_out.items():
        if state.is_over or (game.turn == seat and game.decision in _OPENS_A_TURN and game.round != missed_round):
            state = given_back(state, seat)
    return state


def missed(role: Role) -> dict[str, Any] | None:
    """Since when the AI has been deciding for the person of this screen, until they next move themselves."""
    state = role.state
    seat = (state.game.turn or "") if role.waiting == "person" else role.name
    if (since := state.notes.away_since.get(seat)) is None:
        return None
    deciders = state.game.deciders()
    first = next((place for place in state.notes.unchosen if place >= since and deciders[place] == seat), None)
    return None if first is None else {"seat": seat, "since": since, "round": state.game.at(first).round}
