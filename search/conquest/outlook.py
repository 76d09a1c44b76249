"""Conquest below full skill."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from shipadventure.narration.fights import conquest_melee, conquest_shot
from shipadventure.narration.geography import prizes
from shipadventure.search.conquest._ideas import ideas as heuristic_ideas
from shipadventure.search.outlook import MOST_IDEAS, Fight, Idea, Outlook, Overlooked

_HOPELESS = Fraction(1, 100)
_TEMPTING = Fraction(1, 10)
_LONGEST_TURN = 160
"""In orders: more than the steps and purchases that the components can allow."""


class Step(NamedTuple):
    start: str
    end: str
    ships: int
    crews: int


def steps_in(events: Iterable[str]) -> list[Step]:
    steps = []
    for event in events:
        way, _, group = event.partition(":")
        if "-" in way:
            start, end = way.split("-")
            steps.append(Step(start, end, group.count("s"), group.count("c")))
    return steps


def comes_back(step: Step, earlier: Sequence[Step]) -> bool:
    """Whether its units may have been in that cell before. A ship may go back once it has landed or fetched crews."""
    trail, has_ferried = {step.start}, False
    for past in reversed(earlier):
        if step.ships and not past.ships:
            has_ferried |= past.start in trail or past.end in trail
        elif past.end in trail and (not has_ferried or past.crews == step.crews if step.ships else past.crews):
            trail.add(past.start)
    return step.end in trail


class ConquestOutlook(Outlook):
    @cached_property
    def _steps(self) -> list[Step]:
        """Of this turn so far."""
        recent = self.view.events(start=max(self.view.event_count - _LONGEST_TURN, 0))
        return steps_in(takewhile(lambda event: event != "end", reversed(recent)))[::-1]

    def ideas(self, overlooked: Overlooked) -> list[Idea]:
        ideas = list(map(Idea._make, heuristic_ideas(self.workspace, self.view, MOST_IDEAS, **overlooked._asdict())))
        if overlooked.gold and ideas[0].event == "end" and not self._steps:  # with nothing to move, anybody shops
            return self.ideas(overlooked._replace(gold=False))
        lacks_end = self.view.decision == "orders" and all(idea.event != "end" for idea in ideas)
        return [*ideas, Idea(("end",), 0)] if lacks_end else ideas

    def fight(self, idea: Idea) -> Fight | None:
        if steps := steps_in(idea.events[-1:]):
            found = conquest_melee(self.view, self.seat, steps[0].end, steps[0].ships + steps[0].crews)
        elif idea.event.startswith("fire"):
            found = conquest_shot(self.view, idea.event, idea.event.partition("-")[2] or self.state["pending"]["guns"])
        else:
            return None
        return Fight(Fraction(found["odds"]), is_with_rival=True) if found else None

    def is_irresistible(self, idea: Idea) -> bool:
        return False

    def greedy(self, ideas: list[Idea]) -> list[Idea]:
        """It grabs the nearest point, whatever its area, and at poor odds too."""
        wanted = set(prizes(self.state))

        def grabs(idea: Idea) -> bool:
            if not any(step.end in wanted for step in steps_in(idea.events[-1:])):
                return False
            return (fight := self.fight(idea)) is None or fight.chance >= _TEMPTING

        tempting = [idea for idea in ideas if grabs(idea) and self.makes_sense(idea)]
        return sorted(tempting, key=lambda idea: len(idea.events)) or ideas

    def short_sighted(self, ideas: list[Idea]) -> list[Idea]:
        """It attends to the group that it has begun to move, and forgets the others."""
        if not self._steps:
            return ideas
        cell = self._steps[-1].end
        return self.preferring(
            ideas, lambda idea: not (steps := steps_in(idea.events)) or any(cell in step[:2] for step in steps)
        )

    def _is_folly(self, idea: Idea) -> bool:
        """Going back, a hopeless fight, or taking a shot that it could answer."""
        if self.view.decision == "answer":
            answer = self.fight(Idea(("fire",), 0))
            return (idea.event == "fire") != bool(answer and answer.chance)
        if steps := steps_in(idea.events):
            walked = [*self._steps, *steps]
            if any(comes_back(walked[index], walked[:index]) for index in range(len(self._steps), len(walked))):
                return True
        return (fight := self.fight(idea)) is not None and fight.chance < _HOPELESS
