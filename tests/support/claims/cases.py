"""Positions from games between weak players, and what is wrong with the coach's words on them."""

import random
from typing import NamedTuple

from support.claims import falsehood

from shipadventure import Game, Limit, Searcher, Voice, search_turn

MOST_WORDS = 25
_NAMES = {"r": "Anna Maria", "b": "Luca", "y": "Sofia", "g": "Gian Paolo"}
_SEATS = {"treasure": ("rb", "rby", "r", "rb", "rbyg"), "conquest": ("rb", "rby", "rb", "rbyg", "rb")}
_LENGTHS = {"treasure": (1, 1, None), "conquest": (1, 3, None, None, None, None)}
"""How much of a turn is judged: its first events, or all of it."""
_LAST_ROUND = 24
_TRIES = 4
"""To find a moment at which a beginner leaves the game's own path."""


class Case(NamedTuple):
    game: Game
    events: tuple[str, ...]
    """What a beginner would choose there."""


def case_of(seed):
    """Even seeds give Treasure Map, and odd ones Conquest, on four boxes one time in twelve."""
    draw, name = random.Random(seed), ("treasure", "conquest")[seed % 2]
    boxes = 4 if seed % 24 == 23 else 1
    game = Game(f"game={name} seats={_SEATS[name][seed // 2 % 5]} boxes={boxes} deal={seed} dice={seed}")
    player, moments = Searcher(hash_mb=1, seed=seed, skill=draw.randint(4, 8)), []
    while game.turn and game.round <= _LAST_ROUND // boxes:
        turn = search_turn(player, game, Limit(nodes=24))
        if len(game.legal()) > 1:
            is_open = 0.1 < turn.report.lines[0].winprob[game.turn] < 0.9
            moments.append((game.event_count, turn.events, 10 if is_open else 1))
        game.play_all(turn.events)
    beginner = Searcher(hash_mb=1, seed=seed, **draw.choice([{"skill": 1}, {"skill": 2}, {"kind": "greedy"}]))
    for at, played, _ in draw.choices(moments, [weight for *_, weight in moments], k=_TRIES):
        events = search_turn(beginner, game.at(at), Limit(nodes=24)).events[: draw.choice(_LENGTHS[name])]
        if events != played[: len(events)]:
            break
    return Case(game.at(at), events)


def _last_question(game, events):
    """A lesson is about the last decision that its events answer: the game there, and how many come before it."""
    later, found, last = game.copy(), None, None
    for place, event in enumerate(events):
        if later.decision != last or last not in ("business", "orders"):
            found = later.copy(), place
        last = later.decision
        later.play(event)
    return found


def faults_of(game, lesson, moves=()):
    """`moves` are the two that a judgement compares."""
    told = lesson.facts["text"]
    other = next((move for move in moves if move[: len(lesson.events)] != lesson.events), ())
    there, start = _last_question(game, lesson.events)
    faults = [falsehood(there, lesson.events[start:], told, other[start:])]
    for language in ("en", "it"):
        text = Voice(language, names=_NAMES, you=game.turn, components=game.components).say(told)
        if len(text.split()) > MOST_WORDS:
            faults.append(f"{len(text.split())} words: {text}")
    if not lesson.marks:
        faults.append(f"{told['type']}: no drawing")
    return [fault for fault in faults if fault]


def faults_of_hint(game, hint):
    risk = hint.warning and falsehood(game, hint.events, hint.facts["warning"]["about"])
    return [*faults_of(game, hint.lesson), *filter(None, [risk])]


def disagreements(game, hints, judge):
    """`judge` grades a run of events in `game`."""
    first = hints[0].events
    grades = {events: judge(events).grade for events in {first[:1], *(hint.events for hint in hints)}}
    faults = [
        f"its first hint {' '.join(run)} is graded {grades[run]}" for run in {first[:1], first} if grades[run] != "best"
    ]
    shown = {}
    for hint in hints:
        percent = Voice("en")("terminal-hint-chance", chance=hint.chance)
        if shown.setdefault(percent, grades[hint.events]) != grades[hint.events]:
            faults.append(f"two hints of {percent} are graded {shown[percent]} and {grades[hint.events]}")
    return faults
