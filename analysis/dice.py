"""Each side's throws in a game, beside those that fair dice would give."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, product

import msgspec

from shipadventure.engine.effects import Effect
from shipadventure.language.facts import Message, message
from shipadventure.language.voice import Voice, voice_of
from shipadventure.narration.game import Game

PIRATES = "pirates"
"""The side that throws for the pirates and the galleon."""


class Count(msgspec.Struct):
    seen: int = 0
    expected: float = 0.0


class Throws(msgspec.Struct, kw_only=True):
    """One side's dice: at temples, and in contests."""

    throws: int = 0
    faces: dict[int, Count]
    total: Count = msgspec.field(default_factory=Count)
    """Of the faces."""
    deviation: float = 0.0
    """The standard deviation of `total` with fair dice."""
    contests: int = 0
    contests_won: Count = msgspec.field(default_factory=Count)
    played_first: Count = msgspec.field(default_factory=Count)
    """The rounds that the compass gave it."""


def count_throws(game: Game) -> dict[str, Throws]:
    """By seat, and under "pirates" if they threw. It shows nothing hidden, so it suits an unfinished game too."""
    counter = _Counter(game.components.die, game.seats)
    for effect in chain.from_iterable(game.effects()):
        counter.note(effect)
    return counter.sides


def dice_rows(sides: Mapping[str, Throws], language: str | Voice = "en") -> Iterator[tuple[str, str]]:
    """A name and a line of text, a few for each side. The figures in brackets are the expected ones."""
    voice, has_rivals = voice_of(language), len(sides.keys() - {PIRATES}) > 1
    for side, throws in sides.items():
        lines, others = [voice("dice-none")], []
        if count := throws.throws:
            mean, expected, spread = (
                each / count for each in (throws.total.seen, throws.total.expected, throws.deviation)
            )
            faces = [_beside("dice-face", times, number=face) for face, times in throws.faces.items()]
            lines = [
                voice("dice-throws", count=count, mean=mean, expected=expected, spread=spread),
                voice("dice-faces", parts=faces),
            ]
        if throws.contests:
            others.append(_beside("dice-contests", throws.contests_won, count=throws.contests))
        if throws.played_first.expected and has_rivals:
            others.append(_beside("dice-first", throws.played_first))
        if others:
            lines.append(voice("clauses", parts=others))
        name = voice("dice-pirates") if side == PIRATES else voice("who-heading", seat=side)
        yield from (("" if number else name, line) for number, line in enumerate(lines))


def _beside(kind: str, times: Count, **values: int) -> Message:
    return message(kind, seen=times.seen, expected=times.expected, **values)


@dataclass
class _Counter:
    die: Sequence[int]
    seats: str
    sides: dict[str, Throws] = field(default_factory=dict)
    fighting: tuple[str, str] = ("", "")

    def __post_init__(self) -> None:
        for seat in self.seats:
            self._side(seat)

    def note(self, effect: Effect) -> None:
        match effect["type"]:
            case "meeting":
                self.fighting = _owner(effect["attacker"]), _owner(effect["defender"])
            case "shot" | "melee":
                self.fighting = effect["seat"], effect["enemy"]
            case "die":
                self._throw(effect["seat"], effect["face"], self.die)
            case "roll":
                self._contest(effect)
            case "spin":
                self.sides[effect["first"]].played_first.seen += 1
                for seat in self.seats:
                    self.sides[seat].played_first.expected += 1 / len(self.seats)

    def _contest(self, roll: Effect) -> None:
        """B6: ties are thrown again unseen, so a face that could have tied is the less likely to be seen."""
        lead = roll["attacker_bonus"] - roll["defender_bonus"]
        thrown = roll["attacker_face"], roll["defender_face"]
        for side, bonus, (own, other) in zip(self.fighting, (lead, -lead), (thrown, thrown[::-1]), strict=True):
            deciding = [
                (face, face + bonus > rival) for face, rival in product(self.die, repeat=2) if face + bonus != rival
            ]
            self._throw(side, own, [face for face, _ in deciding])
            throws = self.sides[side]
            throws.contests += 1
            throws.contests_won.seen += own + bonus > other
            throws.contests_won.expected += sum(wins for _, wins in deciding) / len(deciding)

    def _throw(self, side: str, face: int, equally_likely: Sequence[int]) -> None:
        throws, ways = self._side(side), len(equally_likely)
        mean = sum(equally_likely) / ways
        throws.throws += 1
        throws.faces[face].seen += 1
        for each, count in Counter(equally_likely).items():
            throws.faces[each].expected += count / ways
        throws.total.seen += face
        throws.total.expected += mean
        throws.deviation = math.sqrt(throws.deviation**2 + sum((each - mean) ** 2 for each in equally_likely) / ways)

    def _side(self, side: str) -> Throws:
        if side not in self.sides:
            self.sides[side] = Throws(faces={face: Count() for face in sorted(self.die)})
        return self.sides[side]


def _owner(piece: str) -> str:
    return piece[0] if "." in piece else PIRATES
