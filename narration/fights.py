"""The fights that an option would start or accept, with their exact odds. The rules play them, on a seat's view."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import bonus, enemy_in, force
from shipadventure.language.facts import fact
from shipadventure.narration.geography import State, cell_of
from shipadventure.narration.types import BareFight

BOLDEST = {"bribe": "fight", "fire": "fire", "answer": "fire"}


class Meeting(NamedTuple):
    enemy: str
    ranged: bool
    chance: Fraction | None
    """The deciding seat's, or None if nothing comes of the meeting."""
    is_contest: bool
    has_spent_all: bool
    """The seat has fired its last cannonball on the way to this meeting."""


def fraction_text(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


@cache
def win_chance(die: tuple[int, ...], lead: int) -> Fraction:
    """B6, for the side whose bonus is greater by `lead`. Ties are thrown again, so they do not count."""
    margins = [own + lead - other for own in die for other in die]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def meetings_after(game: BareGame, event: str) -> Iterator[Meeting]:
    """T12: the deciding seat's meetings from this event on, if it wins each and every side that can fire does.

    So a cannonball serves once, an enemy that was sent home is not met, and nothing follows a certain defeat.
    """
    seat = game.turn or ""
    position, state = game.view(seat), game.state(seat)
    meeting: State = (state.get("pending") or {}).get("meeting") or {}  # empty once its result is told
    balls, fired, has_spent_all = state["players"][seat]["cards"].get("cannonball", 0), 0, False

    def sides() -> tuple[bool, str]:
        attacks = meeting["attacker"].startswith(f"{seat}.")
        return attacks, meeting["defender" if attacks else "attacker"]

    def met(chance: Fraction | None, *, is_contest: bool = False) -> Meeting:
        return Meeting(sides()[1], meeting["ranged"], chance, is_contest, has_spent_all)

    while True:
        for note in position.preview(event):
            if note["type"] == "fire":
                fired += note["piece"].startswith(f"{seat}.")
            elif note["type"] == "beaten" and meeting:
                yield met(Fraction(note["loser"] == sides()[1]))
                meeting = {}
            elif note["type"] in ("meeting", "turn", "round", "end"):
                if meeting:
                    yield met(None)
                if not note.get("attacker", "").startswith(f"{seat}."):
                    return
                meeting, has_spent_all = note, 0 < balls == fired
        position.play(event)
        if position.decision in BOLDEST:
            event = BOLDEST[position.decision]
            continue
        if position.decision != "roll":
            yield from [met(None)] if meeting else []
            return
        attacks, die = sides()[0], sorted(game.components.die)
        yield met(chance := _contest_chance(position, attacks=attacks), is_contest=True)
        if not chance:
            return
        meeting, event = {}, f"roll:{die[-1]}-{die[0]}" if attacks else f"roll:{die[0]}-{die[-1]}"


def treasure_fights(state: State, meetings: list[Meeting]) -> list[BareFight]:
    fights: list[BareFight] = []
    for met in meetings:
        if met.chance is None:
            continue
        cell = cell_of(state, met.enemy)
        if not met.ranged:
            fight = _melee(met.enemy, cell, met.chance)
        elif met.is_contest or met.chance:
            fight = _shot(met.enemy, cell, met.chance if met.is_contest else None)
        else:
            fight = _fight("fight-shot-at-spent" if met.has_spent_all else "fight-shot-at", met.enemy, cell, met.chance)
        if fights:
            fight["facts"]["text"] = fact("fight-then", about=fight["facts"]["text"])
        fights.append(fight)
    return fights


def throwing_sides(game: BareGame) -> tuple[str, str]:
    """The attacker and the defender of the fight that is under way."""
    pending = game.state()["pending"]
    if game.name == "treasure":
        return pending["meeting"]["attacker"], pending["meeting"]["defender"]
    return pending["seat"], enemy_in(game, pending["seat"], pending["target"]) or ""


def _contest_chance(position: BareGame, *, attacks: bool) -> Fraction:
    """Of one side of the contest that is about to be thrown."""
    roll = position.preview(position.legal()[0])[0]
    lead = roll["attacker_bonus"] - roll["defender_bonus"]
    return win_chance(position.components.die, lead if attacks else -lead)


def conquest_melee(game: BareGame, seat: str, cell: str, arriving: int, sparing: int = 0) -> BareFight | None:
    """The chance that the seat clears `cell` of all but `sparing`, with `arriving` more units than it has there."""
    if not (enemy := enemy_in(game, seat, cell)):
        return None
    chance = melee_chance(game, seat, force(game, seat, cell) + arriving, enemy, force(game, enemy, cell), sparing)
    return _melee(enemy, cell, chance)


def melee_chance(game: BareGame, seat: str, members: int, enemy: str, enemy_members: int, sparing: int = 0) -> Fraction:
    """C9: that a force of the seat's outlasts all but `sparing` of one of the enemy's."""
    ours = tuple(bonus(game, seat, count) for count in range(1, members + 1))
    theirs = tuple(bonus(game, enemy, count) for count in range(sparing + 1, enemy_members + 1))
    return _outlasts(game.components.die, ours, theirs)


@lru_cache(maxsize=4096)
def _outlasts(die: tuple[int, ...], ours: tuple[int, ...], theirs: tuple[int, ...]) -> Fraction:
    """Each side is its bonus with one member, with two, and so on."""
    if not ours or not theirs:
        return Fraction(not theirs)
    wins = win_chance(die, ours[-1] - theirs[-1])
    return wins * _outlasts(die, ours, theirs[:-1]) + (1 - wins) * _outlasts(die, ours[:-1], theirs)


def conquest_shot(game: BareGame, event: str, target: str) -> BareFight:
    """A shot at the enemy on `target`, which answers if it can; or the answer to that enemy's shot."""
    seat, attacks = game.turn or "", game.decision == "gunnery"
    enemy, position = enemy_in(game, seat, target) or "", game.view(seat)
    position.play(event)
    if attacks:
        if position.decision != "answer":
            return _shot(enemy, target, None)
        position.play("fire")
    return _shot(enemy, target, _contest_chance(position, attacks=attacks))


def _melee(enemy: str, cell: str, chance: Fraction) -> BareFight:
    return _fight("fight-melee" if chance else "fight-hopeless", enemy, cell, chance, ranged=False)


def _shot(enemy: str, cell: str, answered_chance: Fraction | None) -> BareFight:
    if answered_chance is None:
        return _fight("fight-sure-shot", enemy, cell, Fraction(1))
    return _fight("fight-duel", enemy, cell, answered_chance)


def _fight(kind: str, enemy: str, cell: str, chance: Fraction, *, ranged: bool = True) -> BareFight:
    odds = fraction_text(chance)
    told = fact(kind, enemy=enemy, cell=cell, odds=odds)
    return {"enemy": enemy, "cell": cell, "ranged": ranged, "odds": odds, "facts": {"text": told}}
