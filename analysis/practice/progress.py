"""What a person's decisions lose from game to game, by theme, and what to work on next."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

import msgspec

from shipadventure.analysis.findings import Analysis
from shipadventure.analysis.ideas import idea_of
from shipadventure.analysis.practice.puzzles import Puzzle, puzzle_at
from shipadventure.language.facts import Worded, fact
from shipadventure.language.voice import Voice, voice_of
from shipadventure.narration.lessons.motifs import Theme
from shipadventure.records.format import Record, replay

_LEAST_FOR_A_PUZZLE = 0.06
"""The loss that the coach calls a mistake."""
_RECENT_GAMES = 5
"""What to work on follows from so many."""


class Study(msgspec.Struct, frozen=True, kw_only=True):
    """One person's play in one finished game."""

    name: str
    game: str
    started: str | None
    decisions: Annotated[int, msgspec.Meta(ge=1)]
    loss: float
    """The sum of what they lost."""
    themes: dict[Theme, float]
    """The part of it that the worst decisions lost. The rest is many small losses, with no theme."""
    puzzles: list[Puzzle]


class GameProgress(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    started: str | None
    loss: float
    """For each decision."""
    themes: dict[Theme, float]


class ThemeProgress(msgspec.Struct, frozen=True, kw_only=True):
    theme: Theme
    title: str
    loss: float
    """For each decision of all the games."""
    facts: Worded


class Progress(msgspec.Struct, frozen=True, kw_only=True):
    games: list[GameProgress]
    """The first one played first."""
    themes: list[ThemeProgress]
    """The costliest first."""
    work_on: Theme | None
    text: str
    facts: Worded


def studies_of(record: Record, analysis: Analysis) -> list[Study]:
    """One for each person who played the game through and had a decision to make."""
    game, studies = replay(record), []
    for seat, name in record.people.items():
        if not (account := analysis.seats[seat]).decisions:
            continue
        themes, puzzles = defaultdict[Theme, float](float), []
        for mistake in (each for each in analysis.mistakes if each.seat == seat):
            theme = mistake.lesson.theme if mistake.lesson else "quiet"
            themes[theme] += mistake.loss
            if mistake.loss >= _LEAST_FOR_A_PUZZLE:
                there = game.at(mistake.at)
                played = idea_of(there, record.events[mistake.at :], keeping=1)
                puzzles.append(puzzle_at(there, theme, mistake.better.events, played))
        studies.append(
            Study(
                name=name,
                game=game.name,
                started=record.started,
                decisions=account.decisions,
                loss=max(account.given_away, sum(themes.values())),
                themes=dict(themes),
                puzzles=puzzles,
            )
        )
    return studies


def progress_of(studies: Sequence[Study], language: str | Voice = "en") -> Progress:
    """Of one person's studies."""
    voice, studies = voice_of(language), sorted(studies, key=lambda study: study.started or "")
    decisions = sum(study.decisions for study in studies)
    recent = {theme: loss for theme, loss in _by_theme(studies[-_RECENT_GAMES:]).items() if theme != "quiet"}
    work_on = next(iter(recent), None)
    if work_on:
        told = fact("progress-work-on", about=fact(f"theme-{work_on}"), other=fact(f"theme-{work_on}-advice"))
    else:
        told = fact("progress-no-theme" if studies else "progress-no-games")
    return Progress(
        games=[
            GameProgress(
                game=study.game,
                started=study.started,
                loss=study.loss / study.decisions,
                themes={theme: loss / study.decisions for theme, loss in study.themes.items()},
            )
            for study in studies
        ],
        themes=[
            ThemeProgress(theme=theme, loss=loss / decisions, **voice.texts(title=fact(f"theme-{theme}")))
            for theme, loss in _by_theme(studies).items()
        ],
        work_on=work_on,
        **voice.texts(text=told),
    )


def _by_theme(studies: Sequence[Study]) -> dict[Theme, float]:
    themes = dict.fromkeys(theme for study in studies for theme in study.themes)
    losses = {theme: sum(study.themes.get(theme, 0) for study in studies) for theme in themes}
    return dict(sorted(losses.items(), key=lambda item: -item[1]))
