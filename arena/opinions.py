"""What engines say of their chances: kept in the record, and used to end a game that they agree is decided."""

from collections import defaultdict

import msgspec

from shipadventure.arena.settings import Adjudication
from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.protocol.info import Info, SearchResult
from shipadventure.records.format import MAX_LINE_BYTES, Thought

_WHOLE = 10_000
_LONGEST_LINE = 16
_LONGEST_EVENT = 40
_SUREST_CP = 4000
_MOST_COUNT = 2**63 - 1


def thought_of(answer: SearchResult, game: Game) -> Thought | None:
    """The engine's last word on its best move in `game`. None if it told neither a chance nor a count of nodes."""
    chances: list[int] = []
    nodes, last_line = 0, Info()
    for info in answer.infos:
        nodes = _count(info.nodes) or nodes
        if info.multipv == 1:
            chances = _chances(info, game) or chances
            last_line = info if info.pv else last_line
    if not (chances or nodes):
        return None
    line = [printable(event.lower(), _LONGEST_EVENT) for event in last_line.pv[:_LONGEST_LINE]]
    own = chances[game.seats.index(game.turn or "")] if chances else 0
    options = [(" ".join(line), own, _count(last_line.visits))] if line else []
    return Thought(game.event_count, line[:1] in ([], [answer.bestmove]), chances, options, nodes)


def _count(told: int | None) -> int:
    return min(max(told or 0, 0), _MOST_COUNT)


def _chances(info: Info, game: Game) -> list[int]:
    """A bare `cp` is the deciding seat's Elo against an even share. With `depth 0` it only fills the line's form."""
    if info.winprob.keys() == set(game.seats) and all(0 <= chance <= 1 for chance in info.winprob.values()):
        return [round(_WHOLE * info.winprob[seat]) for seat in game.seats]
    if info.cp is None or info.depth == 0:
        return []
    rivals = max(len(game.seats) - 1, 1)
    own = 1 / (1 + rivals * 10 ** (-min(max(info.cp, -_SUREST_CP), _SUREST_CP) / 400))
    return [round(_WHOLE * (own if seat == game.turn else (1 - own) / rivals)) for seat in game.seats]


def fitting_a_record(thoughts: list[Thought]) -> list[Thought]:
    """A record's line has a limit, so the longest games keep every second thought, or every fourth."""
    while len(msgspec.json.encode(thoughts)) > MAX_LINE_BYTES // 2:
        thoughts = thoughts[::2]
    return thoughts


class Adjudicator:
    """One opinion that differs, or one decision without any, starts the count afresh."""

    def __init__(self, rule: Adjudication | None) -> None:
        self.winner: str | None = None
        self._rule = rule
        self._leader: str | None = None
        self._rounds_agreed: defaultdict[str | None, set[int]] = defaultdict(set)

    def hear(self, game: Game, thought: Thought | None) -> None:
        """`thought` is that of the seat to decide."""
        if self._rule is None:
            return
        chances = zip(game.seats, thought.chances if thought else (), strict=False)
        leader = next((seat for seat, chance in chances if chance >= self._rule.percent * _WHOLE / 100), None)
        if leader != self._leader:
            self._leader = leader
            self._rounds_agreed.clear()
        self._rounds_agreed[game.turn].add(game.round)
        if all(len(self._rounds_agreed[seat]) >= self._rule.rounds for seat in game.seats):
            self.winner = leader
