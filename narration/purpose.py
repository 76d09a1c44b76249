"""What a move is for, and how two moves differ.

Every fact follows from the rules and from what the deciding seat knows. None is the search's opinion.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, cells_in, fact
from shipadventure.narration.conquest.remarks import conquest_remarks
from shipadventure.narration.lessons.conquest import conquest_motifs
from shipadventure.narration.lessons.motifs import Motif
from shipadventure.narration.lessons.treasure import treasure_motifs
from shipadventure.narration.prompt import prompt
from shipadventure.narration.remarks import Remark
from shipadventure.narration.treasure.remarks import treasure_remarks
from shipadventure.narration.types import BareOption

_MOST_GAINS = 3
_FREE_DECISIONS = ("move", "orders")
_STEP = re.compile(r"(?P<start>\w+)-(?P<end>\w+):(?P<group>[sc]+)")
_ON_THE_WAY = ("run", "board", "leave")
"""Topics that say nothing about where a whole turn's orders lead."""
_GREAT_PRIZES = ("lesson-prize-ships", "lesson-prize-area", "lesson-prize-everything")
_UPSHOTS = (
    "close-area", "close-area-by-force", "close-majority", "close-majority-by-force",
    "shop-melee", "shop-ranged", "arm-melee", "arm-ranged",
)  # fmt: skip
"""The lessons that a purpose also tells."""


class _Leg(NamedTuple):
    """One event, or the steps of one group, with the position that it starts from."""

    game: BareGame
    option: BareOption
    events: list[str]


class Explainer:
    """For the present decision.

    A `line` is a legal event and any that follow it, such as a search's `pv`. A `plan` is one or more events of the
    deciding seat, all of which are meant.
    """

    def __init__(self, game: BareGame) -> None:
        self._view = game.view(game.turn or "")
        self._prompt = prompt(self._view)
        self._options = {option["event"]: option for option in self._prompt["options"]}
        self._motifs: dict[tuple[str, ...], list[Motif]] = {}

    def label(self, *plan: str) -> Fact:
        runs = ((label, len(list(same))) for label, same in groupby(map(_leg_label, self._legs(plan))))
        first, *later = (
            fact("option-repeated", about=label, count=count) if count > 1 else label for label, count in runs
        )
        return fact("option-plan", about=first, parts=later) if later else first

    def purpose(self, line: Sequence[str]) -> Fact:
        """Such as "two turns from your dig site (c4); out of blue's reach". A step is told by where its run ends."""
        return _told(_remarks(self._view, self._options[line[0]], line[1:], self._after_orders(line)))

    def aim(self, plan: Sequence[str]) -> Fact:
        """The purpose of all of it, with what its details add up to."""
        told, weightiest_first = (
            _told(self._plan_remarks(plan)),
            sorted(self.motifs(plan), key=lambda each: -each.weight),
        )
        upshots = [upshot for motif in weightiest_first if motif.is_told and (upshot := _upshot(motif.fact))]
        return told | {"parts": [*told["parts"], *upshots[:1]]}

    def motifs(self, plan: Sequence[str]) -> list[Motif]:
        of_the_game = conquest_motifs if self._view.name == "conquest" else treasure_motifs
        if (key := tuple(plan)) not in self._motifs:
            self._motifs[key] = of_the_game(self._view, self._options[plan[0]], plan)
        return self._motifs[key]

    def objective(self, point: Motif, moves: Iterable[str]) -> Fact:
        """The prompt's, if a plan with this point serves it, or one of `moves` does. If not, the plan's kind."""
        signpost = self._prompt["facts"]["objective"]
        named, served = cells_in(signpost), {cell for mark in point.marks for cell in mark.cells}
        if any(option.get("crew") in named for option in self._options.values()):  # it says to go there now
            served = {self._options[move]["crew"] for move in moves}
        is_served = not named or named & served or point.theme == "quiet" or self._view.decision not in _FREE_DECISIONS
        return signpost if is_served else fact(f"objective-theme-{point.theme}")

    def difference(self, played: Sequence[str], better: Sequence[str], ignored: Collection[str] = ()) -> Fact | None:
        """What sets the better plan apart, if anything does. Remarks on `ignored` topics do not count."""
        of_worse, of_better = (
            [remark for remark in self._plan_remarks(plan) if remark.topic not in ignored] for plan in (played, better)
        )
        merits = _merits(of_better, of_worse)
        topics, shared = {merit.topic for merit in merits}, [remark.fact for remark in of_better]
        own = [remark for remark in of_worse if remark.fact not in shared]
        faults = [remark for remark in own if remark.kind in ("gain", "risk") or remark.topic in topics]
        if not merits and not any(fault.kind == "risk" for fault in faults):
            return None
        return fact(
            "reason-difference-played-on" if len(played) > 1 else "reason-difference",
            about=_joined(faults) if faults else _told(of_worse),
            other=_joined(merits) if merits else _told(of_better),
        )

    def _legs(self, plan: Sequence[str]) -> list[_Leg]:
        """An `end` after other events goes without saying."""
        legs, game = [_Leg(self._view, self._options[plan[0]], [plan[0]])], self._view.copy()
        for earlier, event in pairwise(plan):
            game.play(earlier)
            last, step = _STEP.fullmatch(earlier), _STEP.fullmatch(event)
            if last and step and (last["end"], last["group"]) == (step["start"], step["group"]):
                legs[-1].events.append(event)
            elif event != "end":
                legs.append(_Leg(game.copy(), _options(game)[event], [event]))
        return legs

    def _after_orders(self, line: Sequence[str]) -> BareGame:
        game = self._view.copy()
        if game.decision == "orders":
            game.play_all(takewhile(lambda event: event != "end", line))
        return game

    def _plan_remarks(self, plan: Sequence[str]) -> list[Remark]:
        legs, last = self._legs(plan), self._after_orders(plan)
        if len(legs) == 1:
            return _remarks(self._view, legs[0].option, legs[0].events[1:], last)
        units = last.state()["players"][self._view.turn].get("units", {})
        remarks = [
            remark
            for leg in legs
            if not (step := _STEP.fullmatch(leg.events[-1])) or step["end"] in units
            for remark in _remarks(leg.game, leg.option, leg.events[1:], last)
            if remark.topic not in _ON_THE_WAY
        ]
        return list({repr(remark.fact): remark for remark in remarks}.values())


def _options(view: BareGame) -> dict[str, BareOption]:
    return {option["event"]: option for option in prompt(view)["options"]}


def _leg_label(leg: _Leg) -> Fact:
    label = leg.option["facts"]["label"]
    return {**label, "cell": step["end"]} if (step := _STEP.fullmatch(leg.events[-1])) else label


def _remarks(view: BareGame, option: BareOption, following: Sequence[str], last: BareGame) -> list[Remark]:
    is_conquest = view.name == "conquest"
    return list(conquest_remarks(view, option, following, last) if is_conquest else treasure_remarks(view, option))


def _upshot(lesson: Fact) -> Fact | None:
    kind = lesson["type"].removeprefix("lesson-")
    if kind in ("attack", "attack-area") and lesson["about"]["type"] in _GREAT_PRIZES:
        return lesson | fact("purpose-prize")
    return lesson | fact(f"purpose-{kind}") if kind in _UPSHOTS else None


def _told(remarks: Sequence[Remark]) -> Fact:
    return _joined(_telling(remarks) or remarks[:1])


def _merits(better: Sequence[Remark], worse: Sequence[Remark]) -> list[Remark]:
    others = {remark.topic: remark for remark in reversed(worse)}
    merits = []
    for remark in better:
        other = others.get(remark.topic)
        if not remark.place:
            if remark.kind == "gain" and remark not in worse:
                merits.append(remark)
        elif other is None:
            merits.append(remark)
        elif remark.steps < other.steps:
            nearer = fact("purpose-nearer", steps=other.steps - remark.steps, about=remark.place)
            merits.append(remark._replace(kind="approach", fact=nearer if remark.fact == other.fact else remark.fact))
    return _telling(merits)


def _telling(remarks: Sequence[Remark]) -> list[Remark]:
    """Every risk, and then the first few gains, with only the most pressing of the places approached."""
    approach = next((remark for remark in remarks if remark.kind == "approach"), None)
    gains = [remark for remark in remarks if remark.kind == "gain" or remark is approach]
    return [remark for remark in remarks if remark.kind == "risk"] + gains[:_MOST_GAINS]


def _joined(remarks: Iterable[Remark]) -> Fact:
    return fact("purpose", parts=[remark.fact for remark in remarks])
