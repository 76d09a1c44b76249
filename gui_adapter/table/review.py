"""Looking back at a game. An unfinished one keeps its secrets; a finished one shows everything."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from shipadventure.analysis.findings import Analysis, Choice, Mistake
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.table.advice import routes
from shipadventure.gui_adapter.table.backs import as_seen, redrawn, tokens_of
from shipadventure.gui_adapter.table.saving import notes_of
from shipadventure.gui_adapter.table.state import Notes, State, TableError
from shipadventure.gui_adapter.table.views import picture
from shipadventure.gui_adapter.table.voices import sitter, voice_for, with_names_to_show
from shipadventure.language.facts import message
from shipadventure.language.languages import SOURCE_LANGUAGE
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.lessons.motifs import Lesson
from shipadventure.narration.purpose import Explainer
from shipadventure.records.format import Entry, Record, replay
from shipadventure.records.retelling import ending_headline, headline_fact

LOG_ENTRIES = 30


def summary(entry: Entry, language: str | Voice = SOURCE_LANGUAGE) -> dict[str, Any]:
    """For a list of games. It does not replay the game."""
    record, setup = entry.record, parse_setup(entry.record.setup)
    voice = voice_for(record, language)
    if record.result and not set(record.result.winners) <= set(setup.seats):
        raise TableError(message("error-record-winners", named=quoted(record.result.winners, 20), letters=setup.seats))
    return {
        "name": (notes_of(entry) or Notes()).name,
        "game": setup.game,
        "boxes": setup.box_count,
        "deal": record.deal,
        "real": record.dice is None and bool(record.people),
        "round": sum(event.startswith("spin:") for event in record.events),
        "started": record.started,
        "result": record.result,
        "headline": ending_headline(record, voice),
        "takebacks": record.takebacks,
        "players": {seat: sitter(record, seat, voice) for seat in setup.seats},
    }


def frame(entry: Entry, at: int, language: str | Voice = SOURCE_LANGUAGE) -> dict[str, Any]:
    """The game after its first `at` events, for the host's screen."""
    state = State(entry.record, replay(entry.record), notes_of(entry) or Notes())
    game = state.game.at(min(at, state.game.event_count))
    audience = game.seats if state.is_over else state.bystanders
    seen = game if state.is_over else as_seen(game, audience, {})
    voice = voice_for(entry.record, language).at(game.components)
    return (
        summary(entry, voice) | picture(state, seen, audience, LOG_ENTRIES, voice) | {"length": state.game.event_count}
    )


def position_to_play_from(record: Record, at: int) -> Game:
    """While the old game goes on, its secret backs are drawn afresh, or the new one would show them."""
    game = replay(record).at(min(at, len(record.events)))
    if game.turn is None:
        raise TableError(message("error-over-there"))
    if record.result is None:
        game = as_seen(game, game.seats, {})
    return redrawn(game, [name for name, token in tokens_of(game).items() if token["zone"] is None])


def opinions(record: Record) -> list[dict[str, Any]]:
    """What the engines of a match said of their own decisions."""
    game = replay(record)
    deciders, found = game.deciders(), []
    for thought in sorted(record.thoughts, key=lambda thought: thought.at):
        if thought.at >= len(deciders) or (seat := deciders[thought.at]) == "chance":
            continue
        has_chances = len(thought.chances) == len(game.seats)
        found.append(
            {
                "at": thought.at,
                "seat": seat,
                "chance": thought.chances[game.seats.index(seat)] / 10_000 if has_chances else None,
                "nodes": thought.nodes,
                "line": thought.options[0][0] if thought.options else "",
            }
        )
    return found


def findings(record: Record, analysis: Analysis, language: str | Voice = SOURCE_LANGUAGE) -> dict[str, Any]:
    """An analysis, with what it takes to draw it."""
    game = replay(record)
    unjudged = [{"at": at, "seat": game.at(at).turn, "round": game.at(at).round} for at in analysis.unjudged]
    voice = voice_for(record, language).at(game.components)
    ways = [ways_of(game, each, voice) for each in analysis.mistakes]
    shown = with_names_to_show(record, voice)
    seats = {seat: replace(account, name=shown.player_name(seat) or None) for seat, account in analysis.seats.items()}
    named = replace(analysis, seats=seats, facts=analysis.facts | {"headline": headline_fact(shown, game)})
    return {"analysis": voice.worded(named), "ways": ways, "unjudged": unjudged}


def ways_of(game: Game, mistake: Mistake, voice: Voice) -> dict[str, Any]:
    """The better orders are a whole plan, so the step that was judged is shown with all the orders after it."""
    before, played = game.at(mistake.at), list(mistake.played.events)
    if before.decision == "orders":
        played = list(takewhile(lambda event: event != "end", game.events(start=mistake.at))) or played
    return {
        "played": routes(before, played),
        "label": voice.say(Explainer(before).label(*played)),
        "better": routes(before, mistake.better.events),
        "is_of_better": bool(mistake.lesson and _recommends(mistake.lesson, mistake.better)),
    }


def _recommends(lesson: Lesson, better: Choice) -> bool:
    return tuple(lesson.events) == tuple(better.events) and lesson.facts["text"]["type"] != "lesson-subtle"
