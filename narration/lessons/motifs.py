"""Motifs: the plain, true things that can be said of a plan. A lesson is the one that matters most."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

import msgspec

from shipadventure.engine.components import Components
from shipadventure.language.catalogue import hundredths
from shipadventure.language.facts import Fact, Worded, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.fights import fraction_text, win_chance
from shipadventure.narration.geography import State

Theme = Literal[
    "winning", "robbery", "race", "banking", "arming", "pirates", "stranding", "area", "points", "battle", "quiet",
]  # fmt: skip
_MOST_CARDS_TOLD = 2
_SLIGHT = 1
_PREFERRED = 1.5
"""A danger is told before a merit; and of merits, the one that the hint tells."""


class Mark(msgspec.Struct, frozen=True):
    """A line through these cells, or a ring round a single one."""

    kind: Literal["plan", "threat", "chance"]
    """The move that is meant; what can happen to the mover; or what the mover can win."""
    cells: list[str]


class Lesson(msgspec.Struct, frozen=True, kw_only=True):
    """One sentence of at most 25 words, and what to draw with it."""

    theme: Theme
    text: str
    events: tuple[str, ...]
    """The plan that the sentence is about, from the position that was asked about."""
    marks: list[Mark]
    facts: Worded


class Motif(NamedTuple):
    topic: str
    """Two plans are compared where their topics agree."""
    theme: Theme
    weight: float
    """About the points of winning chance that it is worth, below 0 for a danger. It only orders what is told."""
    fact: Fact
    marks: Sequence[Mark] = ()
    sign: str = ""
    """What would happen to the mover in the next rounds if it matters, as trials name it."""
    is_told: bool = True
    """If not, it only counts when two plans are compared."""

    def lesson(self, events: Sequence[str]) -> Lesson:
        return Lesson(theme=self.theme, events=tuple(events), marks=list(self.marks), **ENGLISH.texts(text=self.fact))


def weightiest(motifs: Iterable[Motif]) -> dict[str, Motif]:
    """One of each topic."""
    return {motif.topic: motif for motif in sorted(motifs, key=lambda motif: abs(motif.weight))}


def point_of(motifs: Iterable[Motif]) -> Motif:
    """What a plan is for or, if it has no merit, its worst danger."""
    worth_telling = [motif for motif in motifs if motif.is_told and not -_SLIGHT <= motif.weight < 0]
    return max(worth_telling, key=lambda motif: (motif.weight > 0, abs(motif.weight)))


def risk_of(motifs: Iterable[Motif], point: Motif) -> Motif | None:
    """The worst danger that a plan runs for the sake of its point."""
    dangers = [each for each in motifs if each.is_told and each.weight < -_SLIGHT and each is not point]
    threats = [each for each in dangers if any(mark.kind == "threat" for mark in each.marks)]
    return min(threats, key=lambda motif: motif.weight, default=None)


def drawn(motifs: Iterable[Motif], ways: Sequence[Mark], home: Sequence[Mark]) -> list[Motif]:
    """With the plan's own ways, and `home` if there is nothing else to point at. The `bare` motif is added."""
    quiet = Motif("quiet", "quiet", 0, fact("lesson-quiet"))
    return [motif._replace(marks=[*ways, *motif.marks] or home) for motif in (*motifs, quiet)]


def bare(motifs: Iterable[Motif]) -> Motif:
    """The motif that every plan has: it draws the plan, and claims nothing for it."""
    return next(motif for motif in motifs if motif.topic == "quiet")


def difference(
    played: Iterable[Motif], better: Iterable[Motif], evidence: Callable[[Motif], float] = lambda motif: 1
) -> Motif | None:
    """A danger of the plan that was played, or a merit of the better one: whichever most sets them apart.

    `evidence` raises or lowers a motif by what happened when both plans were played on.
    """
    ours, theirs, found = weightiest(played), weightiest(better), []
    point = max(theirs.values(), key=lambda motif: motif.is_told * motif.weight, default=None)
    for topic in ours | theirs:
        own, other = ours.get(topic), theirs.get(topic)
        gap = (other.weight if other else 0) - (own.weight if own else 0)
        told = own if own and own.weight < 0 else other and _compared(other, own)
        if told and told.is_told and gap > 0 and not (own and other and _reads_alike(own, other, told)):
            found.append((gap * evidence(told) * (_PREFERRED if other is point or told is own else 1), told))
    return max(found, key=lambda each: each[0])[1] if found else None


def _reads_alike(*motifs: Motif) -> bool:
    return len({ENGLISH.say(motif.fact) for motif in motifs}) == 1


def _compared(better: Motif, played: Motif | None) -> Motif:
    """Two plans that both lead somewhere differ in how far they get, in what they take, or in their odds."""
    if not played:
        return better
    ours, theirs = played.fact, better.fact
    kinds = {ours["type"], theirs["type"]}
    if kinds == {"lesson-race"}:
        return better._replace(fact=theirs | _lead_in_a_race(theirs, ours))
    if kinds == {"lesson-take-points"}:
        cells = [cell for cell in theirs["cells"] if cell not in ours["cells"]]
        marks = [mark for mark in better.marks if mark.kind == "plan" or mark.cells[0] in cells]
        return better._replace(fact=theirs | {"cells": cells}, marks=marks, is_told=bool(cells))
    if kinds <= {"lesson-attack", "lesson-attack-area"} and ours["about"] == theirs["about"]:
        is_the_same_attack = played.is_told and kinds == {"lesson-attack"} and ours["cell"] == theirs["cell"]
        told = theirs | fact("lesson-better-odds", other_odds=ours["odds"]) if is_the_same_attack else theirs
        return better._replace(fact=told, is_told=hundredths(ours["odds"]) < hundredths(theirs["odds"]))
    return better


def _lead_in_a_race(better: Fact, played: Fact) -> Fact:
    """If both crews end on one cell, it is the ship's place that counts."""
    kind, start = ("berth", played["ship"]) if played["cell"] == better["cell"] else ("race", played["cell"])
    if played["about"] != better["about"] or played["steps"] <= better["steps"]:
        return fact(f"lesson-{kind}")
    unit: Literal["turns", "steps"] = "turns" if better["turns"] < played["turns"] else "steps"
    return fact(f"lesson-{kind}-in-{unit}", start=start, other_count=played[unit])


def arming(components: Components, before: State, after: State, seat: str) -> Iterable[Motif]:
    """What the cards bought between two states do to one contest with the best armed rival."""
    held, had = (each["players"][seat]["cards"] for each in (after, before))
    bought = [name for name, count in held.items() if count > had.get(name, 0)]
    for where, worth in (("melee", 30), ("ranged", 18)):
        bonuses = {other: _bonus(components, player["cards"], where) for other, player in after["players"].items()}
        cards = [name for name in bought if getattr(components.cards[name], where)]
        own, old = bonuses.pop(seat), _bonus(components, had, where)
        if cards and bonuses:
            rival = max(bonuses, key=bonuses.__getitem__)
            then, now = (win_chance(components.die, each - bonuses[rival]) for each in (old, own))
            told = fact(f"lesson-arm-{where}", cards=cards, enemy=rival, odds=fraction_text(now))
            if hundredths(float(now)) > hundredths(float(then)) and len(cards) <= _MOST_CARDS_TOLD:
                yield Motif(
                    f"arm {where}", "arming", worth * float(now - then), {**told, "other_odds": fraction_text(then)}
                )
                continue
        if cards:
            yield Motif(f"arm {where}", "arming", own - old, fact(f"lesson-bonus-{where}", bonus=own - old))
    if "cannonball" in bought:
        yield Motif("arm ball", "arming", 1 if had.get("cannonball") else 4, fact("lesson-cannonball"))
    if "camouflage" in bought:
        yield Motif("arm camouflage", "arming", 3, fact("lesson-camouflage"))


def _bonus(components: Components, cards: State, where: str) -> int:
    return sum(getattr(components.cards[name], where) * count for name, count in cards.items())


def odds_of(text: str) -> float:
    return float(Fraction(text))
