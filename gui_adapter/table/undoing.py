"""Taking a move back, so that nobody gains by what it showed, and nobody loses a move without their yes."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

from shipadventure.engine.backs import with_backs
from shipadventure.gui_adapter.table.advice import routes
from shipadventure.gui_adapter.table.backs import as_seen, known_to_any, redrawn, tokens_of
from shipadventure.gui_adapter.table.moves import gone_back, situation
from shipadventure.gui_adapter.table.requests import Cancel, Consent, Undo
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import (
    HOST,
    ONLOOKER,
    OVER,
    STALE,
    Plea,
    State,
    TableError,
    fresh_dice,
    without,
)
from shipadventure.language.facts import Fact, fact, message, sentences
from shipadventure.narration.purpose import Explainer
from shipadventure.records.format import record_game, replay

_ANNOUNCEMENTS_KEPT = 200
_SHOWN_BY = {"spin": "compass", "token": "token"}
"""By the first word of a chance event. Any other shows dice."""


@dataclass(frozen=True)
class Takeback:
    kept: int
    """The number of events that stand."""
    mark: str
    """Names the choice that would go, so the AI's moves since do not make a request stale."""
    mover: str
    """Whose choice that is, or `chance`."""
    shown: tuple[str, ...] = ()
    """What the events that go have shown: `dice`, the `compass`, or the back of a `token`."""
    backs: tuple[str, ...] = ()
    """The tokens that are drawn afresh: they stay in the game, but someone has learnt their backs."""
    losers: str = ""
    """The seats that knew one of those backs before."""


def takeback_of(state: State) -> Takeback | None:
    """Back to just before the last thing that a person chose or, at a real table, entered."""
    game, owners = state.game, state.owners
    if state.is_over and not (state.is_real and game.result):  # the seed has been shown, or a resignation ended it
        return None
    if (kept := _last_choice(state)) is None:
        return None
    deciders, mark = game.deciders()[kept:], f"{kept}.{state.notes.epoch}"
    if state.is_real:
        return Takeback(kept, mark, deciders[0])
    now = tokens_of(game)
    before = tokens_of(game.at(kept)) if now else {}
    seen = [name for name, token in before.items() if (set(now[name]["known"]) - set(token["known"])) & set(owners)]
    backs = () if state.record.chosen_dice else tuple(seen)
    losers = "".join(seat for seat in owners if any(seat in before[name]["known"] for name in backs))
    outcomes = [event for event, decider in zip(game.events(start=kept), deciders, strict=True) if decider == "chance"]
    shown = {_SHOWN_BY.get(event.partition(":")[0], "dice") for event in outcomes} | ({"token"} if seen else set())
    return Takeback(kept, mark, deciders[0], tuple(sorted(shown)), backs, losers)


def stands(state: State, plea: Plea) -> bool:
    takeback = takeback_of(state)
    is_answerable = bool(plea.unanswered) and set(plea.unanswered) <= set(state.owners)
    return is_answerable and takeback is not None and takeback.mark == plea.mark and takeback.mover != "chance"


def undo_offer(role: Role) -> dict[str, Any] | None:
    """With a phone each, only the mover may ask. `question` must have a yes before the request is `confirmed`."""
    state = role.state
    if mark := _mark_of_last_back(role):
        return {"mark": mark, "shown": [], "tokens": [], "question": None, "facts": {}}
    if state.notes.plea or role.name == ONLOOKER or not (takeback := takeback_of(state)):
        return None
    if not (state.is_real or role.speaks_for(takeback.mover)):
        return None
    seen = [fact(f"table-undo-shown-{what}") for what in takeback.shown]
    question = sentences(fact("table-undo-shown", parts=seen), *_redrawing(state, takeback), fact("table-undo-ask"))
    return {
        "mark": takeback.mark,
        "shown": list(takeback.shown),
        "tokens": list(takeback.backs),
        "question": None,
        "facts": {"question": question} if _redrawing(state, takeback) else {},
    }


def plea_view(role: Role) -> dict[str, Any] | None:
    """What would be undone, as far as every seat knows it."""
    state = role.state
    if not (plea := state.notes.plea) or not (takeback := takeback_of(state)):
        return None
    kept, public = takeback.kept, as_seen(state.game, state.game.seats, {})
    steps = 1 + sum(1 for _ in takewhile(state.notes.unchosen.__contains__, count(kept + 1)))
    deciders, before = public.deciders()[kept:], public.at(kept)
    events = public.events(start=kept)[: len(list(takewhile(takeback.mover.__eq__, deciders[:steps])))]
    later = [seat for seat in state.game.seats if seat != takeback.mover and seat in deciders]
    parts = [
        fact("table-plea-move", seat=takeback.mover, about=Explainer(before).label(*events)),
        *([fact("table-plea-later", seats=later)] if later else []),
        *_redrawing(state, takeback),
    ]
    seat = next(filter(role.speaks_for, plea.unanswered), None)
    return {
        "mark": plea.mark,
        "asker": plea.asker,
        "unanswered": plea.unanswered,
        "mover": takeback.mover,
        "later": "".join(later),
        "tokens": list(takeback.backs),
        "routes": routes(before, events),
        "seat": seat,
        "question": None,
        "may_cancel": role.name in (HOST, plea.asker),
        "facts": {"text": sentences(*parts)} | ({"question": _why_asked(takeback, seat)} if seat else {}),
    }


def undo(role: Role, request: Undo) -> State:
    state = role.state
    if state.notes.plea and state.notes.plea.mark == request.mark:
        return state
    if request.mark == _mark_of_last_back(role):
        return _without_last_back(role)
    offer, takeback = undo_offer(role), takeback_of(state)
    if not offer or not takeback or offer["mark"] != request.mark:
        raise TableError(OVER if state.is_over else STALE)
    if _redrawing(state, takeback) and not request.confirmed:
        raise TableError(message("error-undo-unconfirmed"))
    if others := _whose_leave(role, takeback):
        return state.noting(plea=Plea(takeback.mark, role.name, others), holder="")
    return _taken_back(state, takeback)


def consent(role: Role, request: Consent) -> State:
    """An answer that is no longer wanted is harmless, so that it can be sent until it has surely arrived."""
    state, plea = role.state, role.state.notes.plea
    if not role.speaks_for(request.seat):
        raise TableError(message("error-consent-other"))
    if not plea or plea.mark != request.mark or request.seat not in plea.unanswered:
        return state
    if not request.given or not (takeback := takeback_of(state)):
        return state.in_a_new_epoch().telling(fact("table-undo-refused", seat=request.seat))
    if others := plea.unanswered.replace(request.seat, ""):
        return state.noting(plea=Plea(plea.mark, plea.asker, others))
    return _taken_back(state, takeback)


def cancel(role: Role, request: Cancel) -> State:
    state, plea = role.state, role.state.notes.plea
    if not plea or plea.mark != request.mark:
        return state
    if role.name not in (HOST, plea.asker):
        raise TableError(message("error-cancel-other"))
    return state.in_a_new_epoch().telling(fact("table-undo-cancelled"))


def _last_choice(state: State) -> int | None:
    """None before a resignation, which cannot be taken back."""
    game, owners, unchosen = state.game, tuple(state.owners), set(state.notes.unchosen)
    first = max((resignation.at for resignation in state.record.resigned.values()), default=0)
    deciders = game.deciders() if owners or state.is_real else []
    for place in reversed(range(first, len(deciders))):
        if deciders[place] == "chance" and state.is_real:
            return place
        if deciders[place] in owners and place not in unchosen and len(game.at(place).legal()) > 1:
            return place
    return None


def _mark_of_last_back(role: Role) -> str | None:
    """If the last thing entered here is a back, which is no event. Only this screen learns of a person's."""
    state = role.state
    if state.notes.plea or state.is_over or not (last := state.notes.last_backs.get(role.name)):
        return None
    (token, at), choice = last, _last_choice(state)
    if tokens_of(role.seen if role.name != HOST else state.game).get(token, {}).get("zone") is None:
        return None
    if role.name == HOST:
        is_last = (choice is None or choice < at) and all(each.at < at for each in state.record.resigned.values())
    else:
        is_last = at == state.game.event_count and token not in known_to_any(state.game, state.computers)
    return f"{at}.{state.notes.epoch}.{token}" if is_last else None


def _without_last_back(role: Role) -> State:
    token, at = role.state.notes.last_backs[role.name]
    notes = role.state.notes
    state = role.state.noting(backs=without(notes.backs, token), last_backs=without(notes.last_backs, role.name))
    if role.name != HOST:
        return state
    return gone_back(_withdrawing_announcements(state, at), with_backs(state.game.at(at), {token: None}))


def _whose_leave(role: Role, takeback: Takeback) -> str:
    state, mover = role.state, takeback.mover
    if state.is_real:  # an undo only corrects what was entered
        return mover if mover in tuple(state.owners) and not role.speaks_for(mover) else ""
    is_still_on_turn = state.game.turn == mover and mover in state.people
    if len(state.owners) == 1 or (is_still_on_turn and not takeback.shown):
        return ""
    if state.is_shared:
        return "".join(seat for seat in state.owners if seat != mover and seat in state.people + takeback.losers)
    return ("" if is_still_on_turn else mover) + takeback.losers.replace(mover, "")


def _why_asked(takeback: Takeback, seat: str) -> Fact:
    if seat == takeback.mover:
        return fact("table-plea-own-move", seat=seat)
    if seat in takeback.losers:
        return fact("table-plea-own-site", seat=seat)
    return fact("table-plea-other", seat=seat, enemy=takeback.mover)


def _redrawing(state: State, takeback: Takeback) -> list[Fact]:
    """What is drawn afresh, if anything is."""
    if not takeback.shown or state.record.chosen_dice:
        return []
    return [fact("table-undo-afresh", tokens=list(takeback.backs))]


def _taken_back(state: State, takeback: Takeback) -> State:
    record, earlier = state.record, state.game.at(takeback.kept)
    if record.dice is None:
        # A back that the AI has seen only since then may have been mistyped, and is asked again.
        unseen = set(known_to_any(state.game, state.computers)) - set(known_to_any(earlier, state.computers))
        earlier = with_backs(earlier, dict.fromkeys(unseen & tokens_of(earlier).keys()))
        state = _withdrawing_announcements(state, takeback.kept)
    else:
        dice = fresh_dice() if _redrawing(state, takeback) else int(record.dice)
        earlier = replay(record_game(redrawn(earlier, list(takeback.backs)), dice=dice), resume=True)
        state = state.recording(dice=str(dice), takebacks=record.takebacks + bool(takeback.shown))
    state = gone_back(state, earlier)
    return state.telling(fact("table-undone")) if state.is_shared else state


def _withdrawing_announcements(state: State, kept: int) -> State:
    """The AI's moves have been copied onto the cardboard, so an undo never changes one without saying so."""
    announced, told = dict(state.notes.announced), []
    for place, event in enumerate(state.game.events(start=kept), kept):
        before = state.game.at(place)
        is_the_ais = place in state.notes.unchosen or before.turn not in state.notes.lent
        if before.turn in tuple(state.computers) and is_the_ais and len(before.legal()) > 1:
            announced[situation(before)] = event
            label = Explainer(as_seen(state.game, state.game.seats, {}).at(place)).label(event)
            told.append(fact("table-move-of", seat=before.turn or "", about=label))
    if not told:
        return state
    return state.noting(announced=dict(list(announced.items())[-_ANNOUNCEMENTS_KEPT:])).telling(
        fact("table-ai-undone", parts=told)
    )
