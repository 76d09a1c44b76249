"""What counts as one move: a run of events, and the idea that a search's line begins with."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, combinations

import msgspec

from shipadventure.engine.errors import EventError
from shipadventure.narration.game import Game
from shipadventure.narration.marches import runs
from shipadventure.search.searcher import deciding_seat

Run = tuple[str, ...]
"""What a candidate plays: one event, or in Conquest the orders up to `end`."""

_STORE_GOLD = "store:g"
_STEP = re.compile(r"(?P<start>\w+)-(?P<end>\w+):(?P<group>[sc]+)")
OF_MANY_EVENTS = ("business", "orders")


def seen_by_decider(game: Game) -> Game:
    return game.view(deciding_seat(game))


def run_of(game: Game, events: Iterable[str]) -> Run:
    """The first of these events, or all that are orders of the present turn."""
    run = []
    for event in events:
        run.append(event)
        if game.decision != "orders" or event == "end":
            break
    return tuple(run)


def destination(view: Game, run: Run) -> bytes:
    """Equal for runs that come to the same thing."""
    after = view.copy()
    after.play_all(run)
    return msgspec.json.encode(after.state(), order="sorted")


def distinct(view: Game, runs: Iterable[Run]) -> list[Run]:
    found: dict[bytes, Run] = {}
    for run in runs:
        found.setdefault(destination(view, run), run)
    return list(found.values())


def idea_of(view: Game, line: Sequence[str], keeping: int = 0) -> Run:
    """The line's first events, for as long as they answer the present question, with no step wasted.

    With `keeping`, so many of them stay exactly as they are.
    """
    later, events = view.copy(), []
    for event in line:
        later.play(event)
        events.append(event)
        is_answered = view.decision not in OF_MANY_EVENTS or (later.decision, later.turn) != (view.decision, view.turn)
        if (is_answered or event == "end") and len(events) >= keeping:
            break
    if keeping:
        return tuple(events)
    return _without_detours(view, events) if view.decision == "orders" else _with_gold_stored_at_once(view, events)


def is_whole_idea(view: Game, run: Run) -> bool:
    """Whether these events leave nothing of the present question open."""
    return view.decision not in OF_MANY_EVENTS or "end" in run


def with_forced_end(view: Game, run: Run) -> Run:
    """A table ends the orders by itself once nothing else is legal, so nobody gives that event."""
    later = view.copy()
    later.play_all(run)
    return (*run, "end") if not is_whole_idea(view, run) and later.legal() == ["end"] else run


def legs_of(run: Run) -> list[Run]:
    """Its events one by one, but with the steps of one march together."""
    legs: list[Run] = []
    for event in run:
        last, step = _STEP.fullmatch(legs[-1][-1]) if legs else None, _STEP.fullmatch(event)
        goes_on = last and step and last["end"] == step["start"]
        legs[-1:] = [(*legs[-1], event)] if goes_on else [*legs[-1:], (event,)]
    return legs


def gist(view: Game, idea: Run) -> Hashable:
    """Equal for ideas that differ only in their order, in an amount, or in where a ship waits."""
    if view.decision == "move":
        return idea[0].rpartition("/")[2]
    if view.decision == "business":
        return frozenset(re.sub(r"(?<=^store:g)\d+|(?<=\d):\d$", "", event) for event in idea) - {"end"}
    if view.decision == "orders":
        after = view.copy()
        after.play_all(event for event in idea if event != "end")
        player = after.state()["players"][view.turn]
        return frozenset(player["units"]), frozenset(player["cards"].items()), player["gold"]
    return idea


def differ_only_in_the_berth(view: Game, one: str, other: str) -> bool:
    """Whether two moves put the crew on one cell, and leave its ship on two."""
    return view.decision == "move" and one != other and gist(view, (one,)) == gist(view, (other,))


def _without_detours(view: Game, events: list[str]) -> Run:
    """With fewer steps, wherever the orders still leave everything as they did."""

    def outcome(orders: Iterable[str]) -> object:
        after = view.copy()
        try:
            after.play_all(event for event in orders if event != "end")
        except EventError:
            return None
        return after.state()["players"]

    meant = outcome(events)
    for shorter in chain(_with_two_steps_joined(events), _with_a_straighter_march(view, events)):
        if outcome(shorter) == meant:
            return _without_detours(view, shorter)
    return tuple(events)


def _with_two_steps_joined(events: list[str]) -> Iterator[list[str]]:
    steps = [(place, step) for place, event in enumerate(events) if (step := _STEP.fullmatch(event))]
    for (first, out), (second, on) in combinations(steps, 2):
        start, middle, end, going, then = (
            out["start"],
            out["end"],
            on["end"],
            Counter(out["group"]),
            Counter(on["group"]),
        )
        if (start, middle) == (on["start"], end):  # the same way, one after the other
            joined = _step(start, end, going + then)
        elif (middle, start) == (on["start"], end):  # some come back
            joined = _step(start, middle, going - then) + _step(middle, start, then - going)
        elif middle == on["start"] and going == then:
            joined = _step(start, end, going)
        else:
            continue
        before, between, after = events[:first], events[first + 1 : second], events[second + 1 :]
        if len(joined) < 2:
            yield before + joined + between + after
            yield before + between + joined + after


def _step(start: str, end: str, group: Counter[str]) -> list[str]:
    return [f"{start}-{end}:{'s' * group['s']}{'c' * group['c']}"] if group else []


def _with_a_straighter_march(view: Game, events: list[str]) -> Iterator[list[str]]:
    for first, event in enumerate(events):
        if not (step := _STEP.fullmatch(event)):
            continue
        places, end, group = [first], step["end"], step["group"]
        for place in range(first + 1, len(events)):
            if (on := _STEP.fullmatch(events[place])) and (on["start"], on["group"]) == (end, group):
                places, end = [*places, place], on["end"]
        if len(places) > 2:
            there = view.copy()
            there.play_all(events[:first])
            marches = runs(there, there.state(), step["start"], group.count("s"), group.count("c"))
            rest = [each for place, each in enumerate(events) if place > first and place not in places]
            for march in marches:
                if len(march) >= len(places):
                    break
                if march[-1].endswith(f"-{end}:{group}"):
                    yield events[:first] + march + rest


def _with_gold_stored_at_once(view: Game, events: list[str]) -> Run:
    places = [place for place, event in enumerate(events) if event.startswith(_STORE_GOLD)]
    if len(places) < 2 or "take" in events[places[0] :]:
        return tuple(events)
    total = sum(int(events[place].removeprefix(_STORE_GOLD)) for place in places)
    merged = [
        f"{_STORE_GOLD}{total}" if place == places[-1] else event
        for place, event in enumerate(events)
        if place not in places[:-1]
    ]
    try:
        view.copy().play_all(merged)
    except EventError:
        return tuple(events)
    return tuple(merged)
