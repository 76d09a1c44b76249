"""What a move is for, and how two moves differ.

Every phrase is a fact that follows from the rules and from what the deciding seat knows. None is the search's opinion.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from shipadventure.engine.narration.conquest.facts import conquest_facts
from shipadventure.engine.narration.facts import Fact, spelled
from shipadventure.engine.narration.treasure.facts import treasure_facts
from shipadventure.engine.narration.words import sentence

if TYPE_CHECKING:
    from shipadventure.engine.game import Game

_MOST_GAINS = 3


class Explainer:
    """For the present decision. A `line` is a legal event and any that follow it, such as a search's `pv`."""

    def __init__(self, game: "Game") -> None:
        self._view = game.view(game.turn or "")
        self._options = {option["event"]: option for option in self._view.prompt()["options"]}

    def label(self, event: str) -> str:
        return self._options[event]["label"]

    def purpose(self, line: Sequence[str]) -> str:
        """Such as "two turns from your dig site (c4); out of blue's reach"."""
        facts = self._facts(line)
        return _joined(_telling(facts) or facts[:1]) or "bides its time"

    def contrast(self, played: Sequence[str], better: Sequence[str]) -> str:
        """Two sentences on what sets the better line apart from the one that was played."""
        worse_facts, better_facts = self._facts(played), self._facts(better)
        merits = _merits(better_facts, worse_facts)
        topics = {fact.topic for fact in merits}
        shared = {fact.text for fact in better_facts}
        own = [fact for fact in worse_facts if fact.text not in shared]
        faults = [fact for fact in own if fact.kind in ("gain", "risk") or fact.topic in topics]
        if not merits and not any(fact.kind == "risk" for fact in faults):
            return "Nothing plain sets the two apart yet: the search sees the difference only in later turns."
        told = _joined(faults) or self.purpose(played), _joined(merits) or self.purpose(better)
        return f"{sentence(f'played: {told[0]}')} {sentence(f'better: {told[1]}')}"

    def _facts(self, line: Sequence[str]) -> list[Fact]:
        view, option = self._view, self._options[line[0]]
        if view.name == "conquest":
            return list(conquest_facts(view, option, line[1:]))
        return list(treasure_facts(view, option))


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
