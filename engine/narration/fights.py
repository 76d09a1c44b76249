"""The fights that an option would start or accept, with their exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Literal

from shipadventure.engine.board import NEUTRAL
from shipadventure.engine.components import Components
from shipadventure.engine.narration.geography import board_of, enemy_in, force, guns, is_land, neighbours, terrain
from shipadventure.engine.narration.types import Fight
from shipadventure.engine.narration.words import State, fraction_text, percent, piece_name
from shipadventure.engine.odds import win_chance


def treasure_fights(components: Components, state: State, mover: str, cell: str) -> Iterator[Fight]:
    """T12: the meetings of a piece that ends its move on `cell`, each taken alone."""
    board = board_of(state)
    if terrain(board, cell) in NEUTRAL:
        return
    enemies = [(piece, at) for piece, at in _enemies(state, mover[0]) if terrain(board, at) not in NEUTRAL]
    for enemy, at in enemies:
        if at == cell:
            yield treasure_melee(components, state, mover, enemy, at)
    around = neighbours(board, cell)
    for enemy, at in enemies:
        if at in around:
            we_can = can_fire(components, state, mover, cell, enemy, at)
            they_can = can_fire(components, state, enemy, at, mover, cell)
            if we_can or they_can:
                yield treasure_shot(components, state, mover, enemy, at, we_fire=we_can, they_fire=they_can)


def treasure_melee(components: Components, state: State, piece: str, enemy: str, cell: str) -> Fight:
    """T13."""
    chance = win_chance(components, *(_bonus(components, state, side, "melee") for side in (piece, enemy)))
    return _melee(enemy, cell, chance)


def treasure_shot(
    components: Components, state: State, piece: str, enemy: str, cell: str, *, we_fire: bool, they_fire: bool
) -> Fight:
    """T14."""
    if not we_fire:
        return _fight(enemy, cell, True, Fraction(0), f"{piece_name(enemy)} can shoot, and you cannot answer")
    chance = win_chance(components, *(_bonus(components, state, side, "ranged") for side in (piece, enemy)))
    return _shot(enemy, cell, chance if they_fire else None)


def can_fire(components: Components, state: State, piece: str, cell: str, target: str, target_cell: str) -> bool:
    """T14."""
    board = board_of(state)
    if piece == "galleon" or is_land(board, cell):
        return False
    if is_land(board, target_cell) and "camouflage" in state["players"][target[0]]["cards"]:
        return False
    if piece.startswith("pirate"):
        return components.treasure.levels[state["level"] - 1].pirate_ranged is not None
    return "cannonball" in state["players"][piece[0]]["cards"]


def cell_of(state: State, piece: str) -> str:
    if piece == "galleon":
        return str(state["galleon"]["at"])
    if piece.startswith("pirate"):
        return str(state["pirates"][int(piece.removeprefix("pirate")) - 1]["at"])
    seat, part = piece.split(".")
    return str(state["players"][seat][part])


def conquest_melee(components: Components, state: State, cell: str, arriving: int) -> Fight | None:
    """C9: the chance that the deciding seat clears `cell`, with `arriving` more units than it has there."""
    seat = state["turn"]
    enemy = enemy_in(state, seat, cell)
    if enemy is None:
        return None
    our_bonus, their_bonus = (_bonus(components, state, side, "melee") for side in (seat, enemy))

    @cache
    def clears(ours: int, theirs: int) -> Fraction:
        if not ours or not theirs:
            return Fraction(theirs == 0)
        wins = win_chance(components, our_bonus + ours - 1, their_bonus + theirs - 1)
        return wins * clears(ours, theirs - 1) + (1 - wins) * clears(ours - 1, theirs)

    return _melee(enemy, cell, clears(force(state, seat, cell) + arriving, force(state, enemy, cell)))


def conquest_shot(components: Components, state: State, cell: str, target: str, *, fired_on: bool = False) -> Fight:
    """C8: the deciding seat's guns on `cell` against the enemy on `target`."""
    seat = state["turn"]
    enemy = enemy_in(state, seat, target)
    assert enemy is not None
    if not fired_on and not (guns(state, enemy, target) and "cannonball" in state["players"][enemy]["cards"]):
        return _shot(enemy, target, None)
    ours, theirs = (
        _bonus(components, state, side, "ranged") + guns(state, side, at) - 1
        for side, at in ((seat, cell), (enemy, target))
    )
    return _shot(enemy, target, win_chance(components, ours, theirs))


def _enemies(state: State, seat: str) -> Iterator[tuple[str, str]]:
    before, after = state["seats"].split(seat)
    for other in after + before:
        player = state["players"][other]
        yield f"{other}.crew", player["crew"]
        if player["ship"] != player["crew"]:
            yield f"{other}.ship", player["ship"]
    for number, pirate in enumerate(state["pirates"], 1):
        if pirate["at"]:
            yield f"pirate{number}", pirate["at"]
    if state["galleon"]["at"]:
        yield "galleon", state["galleon"]["at"]


def _bonus(components: Components, state: State, side: str, kind: Literal["melee", "ranged"]) -> int:
    """B7, T21."""
    if side == "galleon":
        return 0
    if side.startswith("pirate"):
        level = components.treasure.levels[state["level"] - 1]
        return level.pirate_melee if kind == "melee" else level.pirate_ranged or 0
    held = state["players"][side[0]]["cards"]
    return sum(count * getattr(components.cards[name], kind) for name, count in held.items())


def _melee(enemy: str, cell: str, chance: Fraction) -> Fight:
    return _fight(enemy, cell, False, chance, f"melee with {piece_name(enemy)}: {percent(chance)} to win")


def _shot(enemy: str, cell: str, answered_chance: Fraction | None) -> Fight:
    if answered_chance is None:
        return _fight(enemy, cell, True, Fraction(1), f"a sure shot at {piece_name(enemy)}")
    text = f"cannon duel with {piece_name(enemy)}: {percent(answered_chance)} to win"
    return _fight(enemy, cell, True, answered_chance, text)


def _fight(enemy: str, cell: str, ranged: bool, chance: Fraction, text: str) -> Fight:
    return {"enemy": enemy, "cell": cell, "ranged": ranged, "odds": fraction_text(chance), "text": text}
