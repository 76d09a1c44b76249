"""The stored positions, how their answers are derived, and how a player is examined on them."""

from collections.abc import Iterator
from fractions import Fraction
from importlib.resources import files
from typing import Any, Literal

import msgspec

from shipadventure.arena.sets import Player
from shipadventure.bench.play.tactics.enumeration import MAX_EVENTS, Enumerator, after
from shipadventure.narration.game import Game

MARGIN = Fraction(3, 20)
"""A decision is asked only if its best events beat every other by this much of a win."""
LARGEST_SHARE = Fraction(1, 5)
"""Of the legal events at a position's first decision, at most this share may be best."""


class Question(msgspec.Struct, frozen=True, kw_only=True):
    """One decision. Values are the deciding seat's expected share of the win, as exact fractions."""

    moves: list[str]
    """From the position's state to this decision."""
    decision: str
    legal: int
    best: list[str]
    value: str
    next_value: str
    """Of the best event that is not in `best`."""


class Tactic(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    name: str
    theme: str
    questions: list[Question]
    state: dict[str, Any]

    def game(self, question: Question) -> Game:
        game = Game.from_state(self.state)
        game.play_all(question.moves)
        return game


class Miss(msgspec.Struct, frozen=True, kw_only=True):
    question: Question
    played: str


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    game: str
    theme: str
    miss: Miss | None
    """The first wrong answer, or None if the position was solved."""


def load_suite() -> list[Tactic]:
    return msgspec.json.Decoder(Tactic).decode_lines((files(__package__) / "positions.jsonl").read_bytes())


def derive_questions(start: Game, max_events: int = MAX_EVENTS) -> Iterator[Question]:
    """The decisions with a clear answer along a best line, as far as one seat decides and chance does not.

    It yields nothing unless the very first decision is clear, and has few right answers.
    """
    seat, game = str(start.turn), start
    enumerator = Enumerator(start, seat, max_events)
    while game.turn == seat:
        best, value, next_value = enumerator.best_events(game)
        legal = len(game.legal())
        is_clear = len(best) < legal and value - next_value >= MARGIN
        if game is start and not (is_clear and len(best) <= LARGEST_SHARE * legal):
            return
        if is_clear:
            yield Question(
                moves=game.events(),
                decision=str(game.decision),
                legal=legal,
                best=best,
                value=str(value),
                next_value=str(next_value),
            )
        game = after(game, "end" if "end" in best else best[0])


def examine(player: Player, tactic: Tactic) -> Verdict:
    """A position is solved only if every one of its questions is."""
    miss = None
    for question in tactic.questions:
        player.new_game()
        played = player(tactic.game(question))
        if played not in question.best:
            miss = Miss(question=question, played=played)
            break
    return Verdict(name=tactic.name, game=tactic.state["game"], theme=tactic.theme, miss=miss)
