"""Where each rival and pirate can strike a seat next."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.treasure._queries import chasers_in_reach
from shipadventure.language.facts import fact, sentences
from shipadventure.language.voice import Voice
from shipadventure.narration.conquest import reach as conquest
from shipadventure.narration.fights import fraction_text, win_chance
from shipadventure.narration.geography import State, board_of, is_land, is_neutral, neighbours
from shipadventure.narration.log import merge_routes
from shipadventure.narration.news.types import Blow, Threat
from shipadventure.narration.strikes import on_the_turn_of
from shipadventure.narration.treasure import reach as treasure

_BLOWS_TOLD = 3


def threats(game: BareGame, seat: str, voice: Voice) -> list[Threat]:
    """Those who can strike something of the seat's come first. None is left once the game is over."""
    state = game.state(seat)
    if game.turn is None:
        return []
    if game.name == "conquest":
        found = list(_of_armies(game, state, seat, voice))
    else:
        found = [*_of_crews(game, state, seat, voice), *_of_pirates(game, state, seat, voice)]
    return sorted(found, key=lambda threat: not threat["blows"])


def _of_armies(game: BareGame, state: State, seat: str, voice: Voice) -> Iterator[Threat]:
    units, points = state["players"][seat]["units"], state["players"][seat]["points"]
    for reach in conquest.rivals_reach(game, state, seat):
        blows = [
            _blow(cell, attack.odds, attack.ranged, attack.route, voice)
            for cell in dict.fromkeys([*points, *units])
            if (attack := reach.attack_on(cell, seat, units.get(cell, ""), is_held=cell in points))
        ]
        yield _threat(reach.rival, seat, reach.cells(seat), blows, voice)


def _of_crews(game: BareGame, state: State, seat: str, voice: Voice) -> Iterator[Threat]:
    player = state["players"][seat]
    for reach in treasure.rivals_reach(game, state, seat):
        blows = []
        for cell in dict.fromkeys((player["crew"], player["ship"])):
            if reach.position and (attack := reach.attack_on(cell)):
                route = next(merge_routes(attack.move, reach.rival, reach.position.preview(attack.move)))["cells"]
                blows.append(_blow(cell, attack.odds, attack.ranged, [*route, cell] if attack.ranged else route, voice))
        yield _threat(reach.rival, seat, reach.cells(), blows, voice)


def _of_pirates(game: BareGame, state: State, seat: str, voice: Voice) -> Iterator[Threat]:
    """T20 for those that chase the seat. T14 for those with guns, which fire at whoever ends a move beside them."""
    board, player = board_of(state), state["players"][seat]
    level, position = game.components.treasure.levels[state["level"] - 1], on_the_turn_of(game, state, seat)
    sea = [board.name(cell) for cell in range(len(board.cells)) if not board.is_land(cell)]
    chasers = {cell: chasers_in_reach(position, cell) for cell in sea} if position else {}
    for number, pirate in enumerate(state["pirates"], 1):
        name, at = f"pirate{number}", pirate["at"]
        caught = [cell for cell in chasers if name in chasers[cell]]
        shot = [
            cell
            for cell in (neighbours(board, at) if at and level.pirate_ranged is not None else ())
            if not (is_neutral(board, cell) or (is_land(board, cell) and player["cards"].get("camouflage")))
        ]
        shot = [] if at and is_neutral(board, at) else shot
        odds = win_chance(game.components.die, level.pirate_melee - treasure.card_bonus(game, player, "melee"))
        blows = [_blow(player["ship"], odds, False, [at, player["ship"]], voice)] if player["ship"] in caught else []
        if caught or shot:
            threat = _threat(name, seat, sorted({*caught, *shot}, key=board.index), blows, voice)
            told = [fact("threat-chaser", enemy=name, seat=seat)] if caught else []
            told = [threat["facts"]["text"]] if blows else told
            told += [fact("threat-guns")] if shot else []
            yield cast(Threat, threat | voice.texts(text=sentences(*told)))


def _blow(cell: str, odds: Fraction, ranged: bool, route: Sequence[str], voice: Voice) -> Blow:
    chance = fraction_text(odds)
    told = fact("threat-shot" if ranged else "threat-melee", cell=cell, odds=chance)
    return cast(Blow, {"cell": cell, "ranged": ranged, "odds": chance, "route": list(route), **voice.texts(text=told)})


def _threat(enemy: str, seat: str, cells: list[str], blows: list[Blow], voice: Voice) -> Threat:
    blows = sorted(blows, key=lambda blow: (-Fraction(blow["odds"]), blow["ranged"]))
    parts = [blow["facts"]["text"] for blow in blows[:_BLOWS_TOLD]]
    parts += [fact("threat-more", count=len(blows) - _BLOWS_TOLD)] if len(blows) > _BLOWS_TOLD else []
    told = fact("threat", enemy=enemy, seat=seat, parts=parts) if blows else fact("threat-none", enemy=enemy, seat=seat)
    return cast(Threat, {"enemy": enemy, "cells": cells, "blows": blows, **voice.texts(text=told)})
