"""What a move is for, and how two moves differ.

Every phrase is a fact that follows from the rules and from what the deciding seat knows. None is the search's opinion.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.narration.conquest.facts import conquest_facts
from shipadventure.narration.facts import Fact, spelled
from shipadventure.narration.prompt import prompt
from shipadventure.narration.treasure.facts import treasure_facts
from shipadventure.narration.types import Option
from shipadventure.narration.words import group_text, sentence

_MOST_GAINS = 3
_STEP = re.compile(r"(?P<start>\w+)-(?P<end>\w+):(?P<group>[sc]+)")
_ON_THE_WAY = ("run", "board", "leave")
"""Topics that say nothing about where a whole turn's orders lead."""


class _Leg(NamedTuple):
    """One event, or the steps of one group, with the position that it starts from."""

    game: BareGame
    option: Option
    events: list[str]


class Explainer:
    """For the present decision.

    A `line` is a legal event and any that follow it, such as a search's `pv`. A `plan` is one or more events of the
    deciding seat, all of which are meant.
    """

    def __init__(self, game: BareGame) -> None:
        self._view = game.view(game.turn or "")
        self._options = _options(self._view)

    def label(self, *plan: str) -> str:
        first, *later = map(_leg_label, self._legs(plan))
        return ", then ".join([first, *(label[0].lower() + label[1:] for label in later)])

    def purpose(self, line: Sequence[str]) -> str:
        """Such as "two turns from your dig site (c4); out of blue's reach". A step is told by where its run ends."""
        return _told(_facts(self._view, self._options[line[0]], line[1:], self._after_orders(line)))

    def aim(self, plan: Sequence[str]) -> str:
        """The purpose of all of it."""
        return _told(self._plan_facts(plan))

    def difference(self, played: Sequence[str], better: Sequence[str], ignored: Collection[str] = ()) -> str:
        """Two sentences on what sets the better plan apart, or nothing. Facts on `ignored` topics do not count."""
        worse_facts, better_facts = (
            [fact for fact in self._plan_facts(plan) if fact.topic not in ignored] for plan in (played, better)
        )
        merits = _merits(better_facts, worse_facts)
        topics = {fact.topic for fact in merits}
        shared = {fact.text for fact in better_facts}
        own = [fact for fact in worse_facts if fact.text not in shared]
        faults = [fact for fact in own if fact.kind in ("gain", "risk") or fact.topic in topics]
        if not merits and not any(fact.kind == "risk" for fact in faults):
            return ""
        whose = "this, played on at its best" if len(played) > 1 else "played"
        told = _joined(faults) or _told(worse_facts), _joined(merits) or _told(better_facts)
        return f"{sentence(f'{whose}: {told[0]}')} {sentence(f'better: {told[1]}')}"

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

    def _plan_facts(self, plan: Sequence[str]) -> list[Fact]:
        legs, last = self._legs(plan), self._after_orders(plan)
        if len(legs) == 1:
            return _facts(self._view, legs[0].option, legs[0].events[1:], last)
        units = last.state()["players"][self._view.turn].get("units", {})
        facts = [
            fact
            for leg in legs
            if not (step := _STEP.fullmatch(leg.events[-1])) or step["end"] in units
            for fact in _facts(leg.game, leg.option, leg.events[1:], last)
            if fact.topic not in _ON_THE_WAY
        ]
        return list({fact.text: fact for fact in facts}.values())


def _options(view: BareGame) -> dict[str, Option]:
    return {option["event"]: option for option in prompt(view)["options"]}


def _leg_label(leg: _Leg) -> str:
    if len(leg.events) == 1 or not (step := _STEP.fullmatch(leg.events[-1])):
        return leg.option["label"]
    return f"Move {group_text(leg.option['ships'], leg.option['crews'])} from {leg.option['from']} to {step['end']}"


def _facts(view: BareGame, option: Option, following: Sequence[str], last: BareGame) -> list[Fact]:
    is_conquest = view.name == "conquest"
    return list(conquest_facts(view, option, following, last) if is_conquest else treasure_facts(view, option))


def _told(facts: Sequence[Fact]) -> str:
    return _joined(_telling(facts) or facts[:1]) or "bides its time"


def _merits(better: Sequence[Fact], worse: Sequence[Fact]) -> list[Fact]:
    others = {fact.topic: fact for fact in reversed(worse)}
    merits = []
    for fact in better:
        other = others.get(fact.topic)
        if not fact.place:
            if fact.kind == "gain" and fact not in worse:
                merits.append(fact)
        elif other is None:
            merits.append(fact)
        elif fact.steps < other.steps:
            nearer = f"{spelled(other.steps - fact.steps, 'step')} nearer to {fact.place}"
            merits.append(fact._replace(kind="approach", text=nearer if fact.text == other.text else fact.text))
    return _telling(merits)


def _telling(facts: Sequence[Fact]) -> list[Fact]:
    """The first few gains, with only the most pressing of the places approached, and then every risk."""
    approach = next((fact for fact in facts if fact.kind == "approach"), None)
    gains = [fact for fact in facts if fact.kind == "gain" or fact is approach]
    return gains[:_MOST_GAINS] + [fact for fact in facts if fact.kind == "risk"]


def _joined(facts: Iterable[Fact]) -> str:
    return "; ".join(fact.text for fact in facts)
