"""A thinker's opinions, as a person is shown them: the coach's words, and moves as lines on the board."""

from collections.abc import Sequence

from shipadventure.analysis.findings import Judgement
from shipadventure.narration.game import Game
from shipadventure.narration.words import sentence

_WARNED = ("mistake", "blunder")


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


def routes(game: Game, events: Sequence[str]) -> list[list[str]]:
    """The cells of each way that one seat's run of choices takes."""
    game, found = game.copy(), []
    for event in events:
        option = next(option for option in game.prompt()["options"] if option["event"] == event)
        if "route" in option:
            found.append(option["route"])
        elif "from" in option:
            found.append([option["from"], option["to"]])
        elif "cell" in option:
            found.append([option["cell"]])
        game.play(event)
    return found
