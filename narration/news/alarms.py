"""The signs that a game is about to end, while a seat can still do something about it."""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple, cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.treasure._queries import carries_map
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.language.voice import Voice
from shipadventure.narration.conquest.reach import Reach as ArmyReach
from shipadventure.narration.geography import State, areas, board_of
from shipadventure.narration.news.types import Alarm
from shipadventure.narration.results import standings
from shipadventure.narration.treasure.reach import Reach as CrewReach

_LAST_ROUNDS = 3
_FEW_POINTS = 3
_FEW_TURNS = 1.5
"""A rival is close to a majority of the areas if it lacks so few points, and the ways to them add up to so little."""
_FEW_MEMBERS = 2


class _Sign(NamedTuple):
    last_chance: bool
    fact: Fact
    seat: str | None = None
    cells: Sequence[str] = ()


def alarms(game: BareGame, seat: str | None, voice: Voice) -> list[Alarm]:
    """The last chances first. Without a seat, those of every seat, as an onlooker would be told."""
    if game.turn is None:
        return []
    state = game.state()
    rivals = [rival for rival in game.seats if rival != seat]
    if game.name == "treasure":
        if seat and _is_to_move(game, seat) and _turns_to_eldorado(game, state, seat) == 1:
            return []  # it can win first
        signs = [sign for rival in rivals for sign in _of_a_map(game, state, rival, seat)]
    else:
        signs = [sign for rival in rivals for sign in _of_areas(game, state, rival, seat)]
        signs += _of_elimination(state)
    signs += _of_the_limit(game, state)
    return [
        cast(Alarm, {"last_chance": last, "seat": who, "cells": list(cells), **voice.texts(text=told)})
        for last, told, who, cells in sorted(signs, key=lambda sign: not sign.last_chance)
    ]


def _of_a_map(game: BareGame, state: State, rival: str, seat: str | None) -> Iterator[_Sign]:
    """T8, T19."""
    player, eldorado = state["players"][rival], state["eldorado"]
    crew, pieces = player["crew"], {*player["carried"]["pieces"], *player["stored"]["pieces"]}
    if not carries_map(game, rival):
        if len(pieces) >= state["needed"]:
            yield _Sign(False, fact("alarm-stored-map", enemy=rival), rival, [crew])
        elif len(pieces) + 1 == state["needed"] and player["carried"]["tokens"] and set(state["supply"]) - pieces:
            yield _Sign(False, fact("alarm-last-piece", enemy=rival), rival, [crew])
    elif not eldorado:
        yield _Sign(True, fact("alarm-map", enemy=rival), rival, [crew])
    else:
        if (turns := _turns_to_eldorado(game, state, rival)) is None:
            told = fact("alarm-map-marooned", enemy=rival)
        elif turns == 1 and seat and _is_to_move(game, seat) and CrewReach(game, state, seat, rival).attack_on(crew):
            told = fact("alarm-stop-now", enemy=rival)
        else:
            told = fact("alarm-eldorado", enemy=rival, turns=turns)
        yield _Sign(turns in (1, 2), told, rival, [crew, eldorado])  # the compass can give it two turns in a row


def _is_to_move(game: BareGame, seat: str) -> bool:
    return game.turn == seat and game.decision in ("move", "orders", "gunnery")


def _turns_to_eldorado(game: BareGame, state: State, seat: str) -> int | None:
    """None for a crew without a map, or with no way there."""
    if not (state["eldorado"] and carries_map(game, seat)):
        return None
    from shipadventure.narration.travel import treasure_steps  # it loads networkx

    player = state["players"][seat]
    steps = treasure_steps(board_of(state), player["ship"], player["crew"]).get(state["eldorado"])
    return None if steps is None else max(1, ceil(steps / game.components.treasure.steps))


def _of_areas(game: BareGame, state: State, rival: str, seat: str | None) -> Iterator[_Sign]:
    """C13."""
    held, all_areas = set(state["players"][rival]["points"]), list(areas(state).values())
    gaps = sorted(([cell for cell in points if cell not in held] for points in all_areas), key=len)
    needed = len(all_areas) // 2 + 1
    if not (missing := [cell for gap in gaps[:needed] for cell in gap]):
        whole = [points for points in all_areas if held.issuperset(points)]
        kind = "alarm-break-now" if seat and _is_to_move(game, seat) else "alarm-majority"
        told = fact(kind, enemy=rival, count=len(whole))
        told = told if _leaders(game) == [rival] else sentences(told, fact("alarm-leader", seats=_leaders(game)))
        yield _Sign(True, told, rival, [cell for points in whole for cell in points])
    elif len(missing) <= _FEW_POINTS:
        arrivals = ArmyReach(game, state, rival).arrivals
        steps = sum(len(arrivals[cell][0].route) - 1 if cell in arrivals else inf for cell in missing)
        turns = steps / game.components.conquest.movement
        if turns <= _FEW_TURNS or len(missing) == 1:
            yield _Sign(turns <= 1, fact("alarm-near-majority", enemy=rival, cells=missing), rival, missing)


def _of_elimination(state: State) -> Iterator[_Sign]:
    """C13."""
    for seat, player in state["players"].items():
        members = len("".join(player["units"].values())) + len(player["points"])
        if members <= _FEW_MEMBERS:
            cells = list(dict.fromkeys([*player["points"], *player["units"]]))
            yield _Sign(not members, fact("alarm-nearly-out" if members else "alarm-out", seat=seat), seat, cells)


def _of_the_limit(game: BareGame, state: State) -> Iterator[_Sign]:
    """T22, T23, C13. Before the compass spins, the round that it opens has the state's number."""
    if (left := state["limit"] - state["round"] + 1) > _LAST_ROUNDS:
        return
    if game.name == "conquest":
        outcome = fact("alarm-leader", seats=_leaders(game))
    else:
        outcome = fact("alarm-then-lost" if len(game.seats) == 1 else "alarm-then-drawn")
    yield _Sign(left == 1, sentences(fact("alarm-rounds", count=left), outcome))


def _leaders(game: BareGame) -> list[str]:
    incomes = {seat: each["income"] for seat, each in standings(game).items()}
    return [seat for seat, income in incomes.items() if income == max(incomes.values())]
