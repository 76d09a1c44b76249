"""An evening of several games: who has come, their score, and the links that go with them from game to game."""

from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from shipadventure.gui_adapter.table.players import plain, typed_name
from shipadventure.gui_adapter.table.requests import Introduction, Relinking, Sharing
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.seats import rearranged
from shipadventure.gui_adapter.table.state import ASIDE, HOST, LOTS, ONLOOKER, Evening, Member, State, TableError
from shipadventure.language.facts import message
from shipadventure.language.voice import Voice

_LINK_BYTES = 18


@dataclass(frozen=True)
class _Companion:
    name: str
    seat: str
    """Empty for someone who sits this game out."""
    wins: int
    """With this game, once it is over."""
    key: str | None


def names_of(state: State) -> dict[str, str]:
    """By seat, everyone who sat down to this game, even if the AI has their seat now."""
    record = state.record
    names = {seat: left.name or "" for seat, left in record.resigned.items()} | state.notes.lent
    names |= {seat: record.people[seat] for seat in state.people}
    return {seat: typed_name(names[seat]) for seat in state.game.seats if seat in names}


def introduce(role: Role, request: Introduction) -> State:
    """People are known by their names from one game to the next, so no two may share one."""
    state, seat, name = role.state, request.seat, plain(request.name)
    if seat not in tuple(state.owners) or not (role.name == HOST or role.speaks_for(seat)):
        raise TableError(message("error-name-other"))
    if name == names_of(state)[seat]:
        return state
    if name and any(each.seat != seat and each.name.casefold() == name.casefold() for each in _companions(state)):
        raise TableError(message("error-name-taken", name=name))
    if seat in state.notes.lent:
        return state.noting(lent=state.notes.lent | {seat: name})
    if left := state.record.resigned.get(seat):  # which has ended a game of two
        state = state.recording(resigned=state.record.resigned | {seat: replace(left, name=name)})
    return state.recording(people=state.record.people | {seat: name})


def share(role: Role, request: Sharing) -> State:
    state = role.state
    if request.shared and not state.has_phones:
        raise TableError(message("error-cannot-share"))
    if request.shared == bool(state.notes.links):
        return state
    links = _fresh_links([*state.owners, ONLOOKER]) if request.shared else {}
    return rearranged(state.noting(links=links, is_covered=not request.shared))


def relink(role: Role, request: Relinking) -> State:
    links = role.state.notes.links
    if request.role not in links:
        raise TableError(message("error-no-link"))
    if request.role == ONLOOKER:  # those who sit this game out are onlookers too
        links = {name: key for name, key in links.items() if not name.startswith(ASIDE)}
    return role.state.noting(links=links | _fresh_links([request.role]))


def continuing(state: State, last: State) -> State:
    """A new game, with the score of the last. If both are shared, each person keeps their link."""
    company = _companions(last)
    seated = _recognised(names_of(state), company)
    aside = [each for each in company if each.name and not any(each is other for other in seated.values())]
    evening = Evening(
        games=last.notes.evening.games + last.is_over,
        wins={seat: each.wins for seat, each in seated.items()},
        ai_wins=_ai_wins(last),
        aside=[Member(each.name, each.wins) for each in aside],
    )
    keys = {seat: each.key for seat, each in seated.items()} | {ONLOOKER: last.notes.links.get(ONLOOKER)}
    keys |= {f"{ASIDE}{place}": each.key for place, each in enumerate(aside)}
    kept = {role: key for role, key in keys.items() if key} if state.is_shared and last.is_shared else {}
    return state.noting(evening=evening, links=state.notes.links | kept)


def evening_view(state: State, voice: Voice) -> dict[str, Any]:
    """The score has the leader first."""
    score = [
        {"name": each.name, "seat": each.seat, "wins": each.wins, "ai": False}
        | {"title": each.name or voice("table-score-colour", colour=each.seat)}
        for each in _companions(state)
    ]
    if (wins := _ai_wins(state)) or len(names_of(state)) < len(state.game.seats):
        score.append({"name": "", "seat": "", "wins": wins, "ai": True, "title": voice("table-score-ai")})
    return {"games": state.notes.evening.games + state.is_over, "score": sorted(score, key=lambda line: -line["wins"])}


def _companions(state: State) -> list[_Companion]:
    evening, links, winners = state.notes.evening, state.notes.links, _winners(state) & set(state.owners)
    return [
        _Companion(name, seat, evening.wins.get(seat, 0) + (seat in winners), links.get(seat))
        for seat, name in names_of(state).items()
    ] + [
        _Companion(name, "", each.wins, links.get(f"{ASIDE}{place}"))
        for place, each in enumerate(evening.aside)
        if (name := typed_name(each.name))
    ]


def _recognised(names: dict[str, str], company: list[_Companion]) -> dict[str, _Companion]:
    """By name. Only the colour tells those apart who have no name, or the same one."""
    namesakes = Counter(name.casefold() for name in names.values()) + Counter(each.name.casefold() for each in company)
    return {
        seat: each
        for seat, name in names.items()
        for each in company
        if each.name.casefold() == name.casefold() and (each.seat == seat or (name and namesakes[name.casefold()] == 2))
    }


def _winners(state: State) -> set[str]:
    """A draw among all the seats is nobody's win."""
    winners = set(result.winners if (result := state.record.result) else "")
    return set() if 1 < len(winners) == len(state.game.seats) else winners


def _ai_wins(state: State) -> int:
    """A lent seat wins for its person, and one that was resigned for the AI."""
    return state.notes.evening.ai_wins + bool(_winners(state) - set(state.owners))


def _fresh_links(roles: Iterable[str]) -> dict[str, str]:
    return {role: urlsafe_b64encode(LOTS.randbytes(_LINK_BYTES)).decode() for role in roles}
