"""A coach for either front-end: it warns before a move that loses much, and says afterwards how good a move was."""

from collections.abc import Sequence

from shipadventure import EngineError, Game, Judgement, Limit
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.toolkit import sentence

_LOOK = Limit(nodes=12_000)
"""In nodes, so that the coach says the same on any machine."""
_WARNED = ("mistake", "blunder")


def review(adviser: Opponent, game: Game, events: Sequence[str]) -> Judgement | None:
    """Of a move that is about to be played. None if there is no choice or no opinion: a coach never holds up a game."""
    if game.turn in (None, "chance") or len(game.legal()) == 1:
        return None
    try:
        return adviser.judge(game, events, _LOOK)
    except EngineError:
        return None


def warning(judgement: Judgement | None) -> str | None:
    """What to say before the move, if it loses much. It does not give the better move away."""
    if judgement is None or judgement.grade not in _WARNED:
        return None
    now, then = judgement.best.winprob, judgement.played.winprob
    return f"Careful: that would take your chance to win from {now:.0%} to {then:.0%}."


def comment(judgement: Judgement) -> str:
    """What to say after the move. It can name the seat's dig site, so it is for that seat's eyes only."""
    if judgement.grade in ("best", "good"):
        return judgement.summary
    return f"{judgement.summary} {sentence(f'the best was: {judgement.best.label}')} {judgement.reason}"
