"""The position that the AI expects to decide next, so that it can think about it while a person does."""

from collections.abc import Callable, Sequence

from shipadventure.engine.backs import HIDDEN_DRAW, with_guessed_backs
from shipadventure.narration.game import Game

_MOST_STEPS = 24


def predicted(game: Game, seat: str, turn_of: Callable[[Game], Sequence[str]]) -> Game | None:
    """Follows the others' likely turns and the likeliest throws. It starts from the seat's view, and guesses backs."""
    view = game.view(seat)
    for _ in range(_MOST_STEPS):
        if view.turn in (seat, None):
            break
        if view.decision == "token":
            view.play(HIDDEN_DRAW)
        elif odds := view.chances():
            view.play(max(odds, key=odds.__getitem__))
        else:
            view.play_all(turn_of(with_guessed_backs(view, 0)))
    return view if view.turn == seat else None
