"""The fights that an option would start or accept, with their exact odds."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from shipadventure.engine.conquest._queries import bonus, can_answer, enemy_in, force
from shipadventure.engine.narration.types import Fight
from shipadventure.engine.narration.words import State, fraction_text, percent, piece_name
from shipadventure.engine.treasure._queries import Encounter

if TYPE_CHECKING:
    from shipadventure.engine.game import Game


def win_chance(die: tuple[int, ...], lead: int) -> Fraction:
    """B6, for the side whose bonus is greater by `lead`. Ties are thrown again, so they do not count."""
    margins = [own + lead - other for own in die for other in die]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def treasure_fight(game: "Game", met: Encounter) -> Fight:
    chance = win_chance(game.components.die, met.bonus - met.enemy_bonus)
    if not met.ranged:
        return _melee(met.enemy, met.cell, chance)
    if not met.can_fire:
        return _fight(
            met.enemy, met.cell, True, Fraction(0), f"{piece_name(met.enemy)} can shoot, and you cannot answer"
        )
    return _shot(met.enemy, met.cell, chance if met.enemy_can_fire else None)


def conquest_melee(game: "Game", seat: str, cell: str, arriving: int) -> Fight | None:
    """The chance that the seat clears `cell`, with `arriving` more units than it has there."""
    if not (enemy := enemy_in(game, seat, cell)):
        return None

    @cache
    def clears(ours: int, theirs: int) -> Fraction:
        if not ours or not theirs:
            return Fraction(theirs == 0)
        wins = win_chance(game.components.die, bonus(game, seat, ours) - bonus(game, enemy, theirs))
        return wins * clears(ours, theirs - 1) + (1 - wins) * clears(ours - 1, theirs)

    return _melee(enemy, cell, clears(force(game, seat, cell) + arriving, force(game, enemy, cell)))


def conquest_shot(game: "Game", state: State, cell: str, target: str, *, fired_on: bool = False) -> Fight:
    """The deciding seat's guns on `cell` against the enemy on `target`."""
    seat = state["turn"]
    enemy = enemy_in(game, seat, target)
    assert enemy is not None
    if not fired_on and not can_answer(game, enemy, target):
        return _shot(enemy, target, None)
    ours, theirs = (
        bonus(game, side, force(game, side, at, ranged=True), ranged=True)
        for side, at in ((seat, cell), (enemy, target))
    )
    return _shot(enemy, target, win_chance(game.components.die, ours - theirs))


def _melee(enemy: str, cell: str, chance: Fraction) -> Fight:
    return _fight(enemy, cell, False, chance, f"melee with {piece_name(enemy)}: {percent(chance)} to win")


def _shot(enemy: str, cell: str, answered_chance: Fraction | None) -> Fight:
    if answered_chance is None:
        return _fight(enemy, cell, True, Fraction(1), f"a sure shot at {piece_name(enemy)}")
    text = f"cannon duel with {piece_name(enemy)}: {percent(answered_chance)} to win"
    return _fight(enemy, cell, True, answered_chance, text)


def _fight(enemy: str, cell: str, ranged: bool, chance: Fraction, text: str) -> Fight:
    return {"enemy": enemy, "cell": cell, "ranged": ranged, "odds": fraction_text(chance), "text": text}
