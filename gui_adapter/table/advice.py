"""A thinker's opinions, as a person is shown them: the coach's words, and moves as lines on the board."""

from collections.abc import Sequence

from shipadventure.analysis.findings import Judgement
from shipadventure.language.languages import SOURCE_LANGUAGE
from shipadventure.language.voice import Voice, voice_of
from shipadventure.narration.game import Game
from shipadventure.narration.prompt import prompt


def warning(judgement: Judgement | None, language: str | Voice = SOURCE_LANGUAGE) -> str | None:
    """What to say before the move, if it loses much. It gives the reason, and not the better move."""
    return voice_of(language).worded(judgement).warning or None if judgement else None


def comment(judgement: Judgement, language: str | Voice = SOURCE_LANGUAGE) -> str:
    """What to say after the move. It can name the seat's dig site, so it is for that seat's eyes only."""
    voice = voice_of(language)
    if judgement.grade in ("best", "good") or not judgement.lesson:
        return voice.worded(judgement).summary
    return voice("coach-comment", grade=judgement.grade, about=judgement.lesson.facts["text"])


def figures(judgement: Judgement, language: str | Voice = SOURCE_LANGUAGE) -> str | None:
    """What lies behind the comment, for whoever asks. None if the move was as good as any."""
    if judgement.grade == "best":
        return None
    return voice_of(language)(
        "coach-figures",
        chance=judgement.best.winprob,
        other_chance=judgement.played.winprob,
        move=judgement.best.facts["label"],
        about=judgement.facts["reason"],
    )


def routes(game: Game, events: Sequence[str]) -> list[list[str]]:
    """The cells of each way that one seat's run of choices takes."""
    game, found = game.copy(), []
    for event in events:
        option = next(option for option in prompt(game)["options"] if option["event"] == event)
        if "route" in option:
            found.append(option["route"])
        elif "from" in option:
            found.append([option["from"], option["to"]])
        elif "cell" in option:
            found.append([option["cell"]])
        game.play(event)
    return found
