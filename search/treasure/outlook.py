"""Treasure Map below full skill."""

from fractions import Fraction
from math import prod

from shipadventure.narration.fights import Meeting, meetings_after
from shipadventure.search.outlook import MOST_IDEAS, Fight, Idea, Outlook, Overlooked
from shipadventure.search.treasure._ideas import ideas as heuristic_ideas

_WINNING = 500
"""Only reaching El Dorado with a map scores more."""
_SIGHT = 3
"""In steps."""
_PRICE_OF_GOLD = 24
"""The most score that greed gives up. It is less than a temple's or a dig site's."""


class TreasureOutlook(Outlook):
    def ideas(self, overlooked: Overlooked) -> list[Idea]:
        return list(map(Idea._make, heuristic_ideas(self.workspace, self.view, MOST_IDEAS, **overlooked._asdict())))

    def fight(self, idea: Idea) -> Fight | None:
        if not (meetings := self._meetings(idea)):
            return None
        chance = Fraction(prod(met.chance or 0 for met in meetings))
        return Fight(chance, any("." in met.enemy for met in meetings))

    def is_irresistible(self, idea: Idea) -> bool:
        return idea.score > _WINNING

    def greedy(self, ideas: list[Idea]) -> list[Idea]:
        """It stops for a coin, or goes for the galleon."""
        if self.view.decision != "move":
            return ideas
        gold, least = {*self.state["coins"], self.state["galleon"]["at"]}, ideas[0].score - _PRICE_OF_GOLD
        return self.preferring(ideas, lambda idea: idea.score > least and idea.event in gold)

    def short_sighted(self, ideas: list[Idea]) -> list[Idea]:
        """It does not see how far a move can take it, and stops halfway along a long route."""
        best = next(filter(self.makes_sense, ideas), None)
        if self.view.decision != "move" or best is None or len(stops := self._stops(best)) <= _SIGHT:
            return ideas
        halfway = stops[len(stops) // 2 - 1]
        return self.preferring(ideas, lambda idea: idea.event == halfway and not self.fight(idea))

    def _stops(self, idea: Idea) -> list[str]:
        """The move that would end after each step of this one."""
        own, stops = self.state["players"][self.seat], []
        ship, crew = own["ship"], own["crew"]
        for note in self.view.preview(idea.event):
            if note["type"] == "sail":
                ship, crew = note["to"], note["to"] if crew == ship else crew
            elif note["type"] in ("land", "walk", "board"):
                crew = note["to"]
            else:
                continue
            stops.append(ship if crew == ship else f"{ship}/{crew}")
        return stops

    def _is_folly(self, idea: Idea) -> bool:
        """A fight that cannot be won, unless a bribe gets past it to the win."""
        hopeless = next((met for met in self._meetings(idea) if not met.chance), None)
        return hopeless is not None and not (self.is_irresistible(idea) and self._takes_bribe(hopeless.enemy))

    def _meetings(self, idea: Idea) -> list[Meeting]:
        """Those that somebody wins."""
        if self.view.decision == "business":
            return []
        if self.view.decision == "move" and all(note["type"] != "meeting" for note in self.view.preview(idea.event)):
            return []
        return [met for met in meetings_after(self.view, idea.event) if met.chance is not None]

    def _takes_bribe(self, enemy: str) -> bool:
        """T15."""
        is_chasing = enemy.startswith("pirate") and self.state["pirates"][int(enemy[-1]) - 1]["chasing"] == self.seat
        return is_chasing and self.state["players"][self.seat]["carried"]["gold"] >= self.view.components.treasure.bribe
