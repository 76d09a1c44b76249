"""Motifs: the plain, true things that can be said of a plan. A lesson is the one that matters most."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

import msgspec

from shipadventure.engine.components import Components
from shipadventure.language.facts import Fact, Worded, fact
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.fights import fraction_text, win_chance
from shipadventure.narration.geography import State

Theme = Literal[
    "winning", "robbery", "race", "banking", "arming", "pirates", "stranding", "area", "points", "battle", "quiet",
]  # fmt: skip
_MOST_CARDS_TOLD = 2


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

    def lesson(self, events: Sequence[str]) -> Lesson:
        return Lesson(theme=self.theme, events=tuple(events), marks=list(self.marks), **ENGLISH.texts(text=self.fact))


def weightiest(motifs: Iterable[Motif]) -> dict[str, Motif]:
    """One of each topic."""
    return {motif.topic: motif for motif in sorted(motifs, key=lambda motif: abs(motif.weight))}


def point_of(motifs: Iterable[Motif]) -> Motif:
    """What a plan is for or, if it has no merit, its worst danger."""
    quiet = Motif("", "quiet", 0, fact("lesson-quiet"))
    return max(motifs, key=lambda motif: (motif.weight > 0, abs(motif.weight)), default=quiet)


def difference(
    played: Iterable[Motif], better: Iterable[Motif], evidence: Callable[[Motif], float] = lambda motif: 1
) -> Motif | None:
    """A danger of the plan that was played, or a merit of the better one: whichever most sets them apart.

    `evidence` raises or lowers a motif by what happened when both plans were played on.
    """
    ours, theirs, found = weightiest(played), weightiest(better), []
    for topic in ours | theirs:
        own, other = ours.get(topic), theirs.get(topic)
        gap = (other.weight if other else 0) - (own.weight if own else 0)
        told = own if own and own.weight < 0 else other and _compared(other, own)
        if told and gap > 0 and not (own and other and own.fact == other.fact):
            found.append((gap * evidence(told), told))
    return max(found, key=lambda each: each[0])[1] if found else None


def _compared(better: Motif, played: Motif | None) -> Motif:
    """Two plans that both lead somewhere differ in how far they get, or in what they take."""
    if played and better.fact["type"] == played.fact["type"] == "lesson-race":
        unit: Literal["turns", "steps"] = "turns" if better.fact["turns"] < played.fact["turns"] else "steps"
        told = fact(f"lesson-race-in-{unit}", start=played.fact["cell"], other_count=played.fact[unit])
        return better._replace(fact=better.fact | told)
    if played and better.fact["type"] == played.fact["type"] == "lesson-take-points":
        cells = [cell for cell in better.fact["cells"] if cell not in played.fact["cells"]]
        return better._replace(fact=better.fact | {"cells": cells or better.fact["cells"]})
    return better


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
            if now > then and len(cards) <= _MOST_CARDS_TOLD:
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
