"""The requests that change who sits where."""

from dataclasses import replace

from msgspec import UNSET, UnsetType

from shipadventure.gui_adapter.table.backs import told
from shipadventure.gui_adapter.table.moves import moved_on
from shipadventure.gui_adapter.table.players import (
    CHARACTERS,
    FULL_SKILL,
    NEWCOMER_SKILL,
    SKILLS,
    Character,
    Computer,
    Person,
    Player,
    engine_info,
    plain,
)
from shipadventure.gui_adapter.table.requests import OwnSeat, Reseating
from shipadventure.gui_adapter.table.roles import Role
from shipadventure.gui_adapter.table.state import OVER, State, TableError, without
from shipadventure.language.facts import message
from shipadventure.records import format as records


def seated(state: State, seat: str, player: Player) -> State:
    people, engines = without(state.record.people, seat), without(state.record.engines, seat)
    if isinstance(player, Person):
        return state.recording(people=people | {seat: plain(player.name)}, engines=engines)
    return state.recording(people=people, engines=engines | {seat: engine_info(_checked(player))})


def lent(state: State, seat: str, skill: int) -> State:
    notes = state.notes
    state = seated(state, seat, Computer(skill)).noting(
        lent=notes.lent | {seat: state.players[seat].name}, away_since={seat: state.game.event_count} | notes.away_since
    )
    return rearranged(state)


def given_back(state: State, seat: str) -> State:
    notes = state.notes
    return seated(state, seat, Person(notes.lent[seat])).noting(
        lent=without(notes.lent, seat), timed_out=without(notes.timed_out, seat)
    )


def resign(role: Role, request: OwnSeat) -> State:
    """With more than two seats the AI plays that one on, at the skill of the table's strongest AI."""
    state, seat = role.state, request.seat
    if seat in state.record.resigned and role.speaks_for(seat):
        return state
    _require_a_game(state, seat)
    if seat not in role.seats:
        raise TableError(message("error-resign-other"))
    skills = [player.skill for player in state.players.values() if isinstance(player, Computer)]
    record = records.resign(state.record, seat, engine_info(Computer(max(skills, default=NEWCOMER_SKILL))))
    if len(state.owners) == 2 and len(state.players) > 2:  # the one who is left is not alone at the screen yet
        state = state.noting(is_covered=True)
    state = rearranged(replace(state, record=record))
    if not (state.is_over and state.notes.backs):
        return state
    game = told(state.game, state.notes.backs)  # so that the game can be analysed
    return replace(state, game=game).recording(events=game.events())


def reseat(role: Role, request: Reseating) -> State:
    """Changes the AI's skill or character, lends a person's seat to the AI, or gives it back."""
    state, seat = role.state, request.seat
    _require_a_game(state, seat)
    player = state.players[seat]
    if request.skill is not None:
        state = state if isinstance(player, Computer) else lent(state, seat, request.skill)
        return seated(state, seat, _retuned(state.players[seat], request.skill, request.character))
    if seat in state.notes.lent:
        return rearranged(given_back(state, seat))
    if isinstance(player, Computer):
        raise TableError(message("error-not-lent"))
    return state


def _retuned(player: Player, skill: int, character: Character | UnsetType | None) -> Computer:
    assert isinstance(player, Computer)
    if character is UNSET:
        character = player.character if skill < FULL_SKILL else None
    return replace(player, skill=skill, character=character)


def _checked(player: Computer) -> Computer:
    if player.skill not in SKILLS:
        raise TableError(message("error-skill", least=SKILLS[0], most=SKILLS[-1]))
    if player.character not in (None, *CHARACTERS):
        raise TableError(message("error-character", choices=list(CHARACTERS)))
    if player.character and player.command is not None:
        raise TableError(message("error-character-guest"))
    if player.character and player.skill == FULL_SKILL:
        raise TableError(message("error-character-skill", least=SKILLS[0], most=FULL_SKILL - 1))
    return player


def rearranged(state: State) -> State:
    """Whatever was asked or shown before, was for other people in other places."""
    state = state.in_a_new_epoch().noting(holder="", pace="playing")
    return state if state.is_over else moved_on(state, state.game.copy(), state.game.event_count)


def _require_a_game(state: State, seat: str) -> None:
    if state.is_over or seat not in state.players:
        raise TableError(OVER if state.is_over else message("error-no-seat", colour=seat))
