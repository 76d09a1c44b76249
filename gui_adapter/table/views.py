"""What one screen is shown. It is drawn from a game rebuilt without what that screen may not know."""

from typing import Any

import msgspec

from shipadventure.analysis.dice import count_throws
from shipadventure.gui_adapter.table.absence import has_clock, missed
from shipadventure.gui_adapter.table.cardboard import to_copy
from shipadventure.gui_adapter.table.evening import evening_view
from shipadventure.gui_adapter.table.news import news_view
from shipadventure.gui_adapter.table.players import Computer, typed_name
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.shop import shop_view
from shipadventure.gui_adapter.table.state import State
from shipadventure.gui_adapter.table.undoing import plea_view, undo_offer
from shipadventure.gui_adapter.table.voices import sitter
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.primer import card_summaries
from shipadventure.records.retelling import ending, ending_fact

LOG_ENTRIES = 60


def view_of(role: Role, voice: Voice) -> dict[str, Any]:
    state, record, seen = role.state, role.state.record, role.seen
    shown, end = picture(state, seen, role.audience, LOG_ENTRIES, voice), ending(record, state.game, voice)
    if record.result:
        shown["state"]["result"] = {"winners": record.result.winners, "reason": record.result.reason}
    dice_were_redrawn = record.takebacks and not record.chosen_dice
    return shown | {
        "name": state.notes.name,
        "revision": state.revision,
        "role": role.name,
        "seats": role.seats,
        "language": voice.language,
        "you": voice.you,
        "names": dict(voice.names),
        "shared": state.is_shared,
        "real": state.is_real,
        "waiting": role.waiting,
        "prompt": voice.worded(role.prompt()) if role.waiting in ("person", "chance") else None,
        "shop": shop_view(seen, voice) if role.waiting == "person" else None,
        "back": role.wanted_back(),
        "to_copy": to_copy(role, voice),
        "undo": voice.worded(undo_offer(role)),
        "plea": voice.worded(plea_view(role)),
        "evening": evening_view(state, voice),
        "timer": state.notes.timer,
        "has_clock": has_clock(state),
        "missed": missed(role),
        **news_view(role, voice),
        "pace": state.notes.pace,
        "headline": end and end.headline,
        "ending": end and end.text,
        "winners": end.winners if end else "",
        "throws": msgspec.to_builtins(count_throws(seen)) if state.is_over else None,
        "prices": {"crews": seen.components.conquest.crew_price, "ships": seen.components.conquest.ship_price},
        "takebacks": record.takebacks,
        "deal": record.deal,
        "seed": record.dice if state.is_over and not dice_were_redrawn else None,
    }


def picture(state: State, seen: Game, audience: str, log_entries: int, voice: Voice) -> dict[str, Any]:
    """All that `seen` holds, with the audience's dig sites and the end of the log."""
    log = seen.log(None, max(0, seen.event_count - log_entries), language=voice)
    if state.record.resigned and (end := ending_fact(state.record, state.game)):  # the rules know of no resignation
        for record in (record for entry in log for record in entry["records"] if record["type"] == "end"):
            record |= voice.texts(text=end)
    return {
        "audience": audience,
        "players": {seat: _player(state, seat, voice) for seat in state.players},
        "state": seen.state(),
        "standings": seen.standings(),
        "event_count": seen.event_count,
        "log": log,
        "sites": {token: cell for seat in audience for token, cell in seen.sites(seat).items()},
        "cards": _cards(seen, voice),
        "skull": seen.components.skull,
    }


def _player(state: State, seat: str, voice: Voice) -> dict[str, Any]:
    lender, left = state.notes.lent.get(seat), state.record.resigned.get(seat)
    return sitter(state.record, seat, voice) | {
        "patient": isinstance(player := state.players[seat], Computer) and player.patient,
        "lent_by": lender and typed_name(lender),
        "timed_out": seat in state.notes.timed_out,
        "resigned_by": typed_name(left.name or "") if left else None,
    }


def _cards(game: Game, voice: Voice) -> list[dict[str, Any]]:
    """The whole shop, since the prompt lists only what the seat can buy now."""
    printed = game.components.cards
    return [
        {**card, "melee": printed[card["name"]].melee, "ranged": printed[card["name"]].ranged}
        for card in card_summaries(game.components, voice)
    ]
