"""What has happened since a seat last moved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact
from shipadventure.language.voice import Voice
from shipadventure.narration.log import log
from shipadventure.narration.news.incidents import Incident, captures, cells_of_all, incidents, losses
from shipadventure.narration.news.types import News, Recap
from shipadventure.narration.types import LogEntry

_IN_A_FIGHT = ("fire", "hold", "bribe", "fight")
_KINDS = ("loss", "twice", "gain", "other")
_BY_IMPORTANCE = (
    "eldorado", "beaten", "loss", "area", "lull", "dig", "store", "take", "level", "chase", "bribe", "capture", "token",
)  # fmt: skip


def recap(game: BareGame, seat: str | None, voice: Voice, earliest: int | None = None) -> Recap:
    """It starts at the seat's last move before this turn, or at the event `earliest` if that came before.

    It stays the same all through the seat's turn. Without a seat, it is of each seat's latest turn.
    """
    entries = log(game, None, _start_of_last_round(game, earliest))
    since, until = _span(game, entries, seat)
    since = since if earliest is None else min(since, earliest)
    turns = _turns(entries)
    # A temple sets a pirate on the seat before the last decision of its turn, so that is told from further back.
    began = max((at + 1 for at, who in turns if who == seat and at < since), default=0 if seat else since)
    found = [each for each in incidents(game, entries) if (began if each.kind == "chase" else since) <= each.at < until]
    found.sort(key=lambda each: _BY_IMPORTANCE.index(each.kind))
    news = [_news(seat, told, group, voice) for told, group in _summed_up(found)]
    ranked: list[tuple[str, News]] = [(each["kind"], each) for each in news]
    ranked += [("twice", each) for each in _second_turns(game, turns, voice) if since <= each["index"] < until][-1:]
    ranked.sort(key=lambda pair: _KINDS.index(pair[0]))
    return {"since": since, "until": until, "news": [each for _, each in ranked]}


def _turns(entries: Sequence[LogEntry]) -> list[tuple[int, str]]:
    """Each seat whose turn began, with the index of the event that led to it."""
    return [(entry["index"], each["seat"]) for entry in entries for each in entry["records"] if each["type"] == "turn"]


def _second_turns(game: BareGame, turns: Sequence[tuple[int, str]], voice: Voice) -> Iterator[News]:
    """B4: the last to play in one round can be the first in the next."""
    for (_, before), (index, seat) in pairwise(turns):
        if seat == before and len(game.seats) > 1:
            told = voice.texts(text=fact("news-twice", seat=seat))
            yield cast(News, {"kind": "other", "index": index, "cells": [], "routes": [], **told})


def _start_of_last_round(game: BareGame, earliest: int | None) -> int:
    """Of the round before this one, in which every seat had a turn; or of the round of `earliest`."""
    index, spins = game.event_count, 0
    while index:
        start = max(0, index - 200)
        for event in reversed(game.events(None, start)[: index - start]):
            index -= 1
            spins += event.startswith("spin:")
            if event.startswith("spin:") and spins >= 2 and (earliest is None or index <= earliest):
                return index
    return 0


def _span(game: BareGame, entries: Sequence[LogEntry], seat: str | None) -> tuple[int, int]:
    first, until = entries[0]["index"] if entries else 0, game.event_count
    turns = _turns(entries)
    if seat is None:
        return turns[-len(game.seats) - 1][0] + 1 if len(turns) > len(game.seats) else first, until
    if turns and turns[-1][1] == seat and game.turn is not None and game.decision != "spin":
        until = turns[-1][0] + 1
    moves = [
        entry["index"]
        for entry in entries
        if entry["seat"] == seat and entry["index"] < until and not entry["event"].startswith(_IN_A_FIGHT)
    ]
    return moves[-1] if moves else first, until


def _summed_up(found: Sequence[Incident]) -> Iterator[tuple[Fact, list[Incident]]]:
    groups: dict[object, list[Incident]] = defaultdict(list)
    for place, each in enumerate(found):
        groups[(each.kind, each.gainer, each.loser) if each.kind in ("loss", "capture") else place].append(each)
    for group in groups.values():
        if group[0].kind == "capture":
            yield captures(group), group
        else:
            yield losses(group) if group[0].kind == "loss" else group[0].fact, group


def _news(seat: str | None, told: Fact, group: Sequence[Incident], voice: Voice) -> News:
    gainer, loser = (piece.partition(".")[0] for piece in (group[0].gainer, group[0].loser))
    kind: Literal["loss", "gain", "other"] = "loss" if loser == seat else "gain" if gainer == seat else "other"
    routes = [list(route) for route in dict.fromkeys(tuple(each.route) for each in group) if len(route) > 1]
    place = {"index": group[0].at, "cells": cells_of_all(group), "routes": routes}
    return cast(News, {"kind": kind, **place, **voice.texts(text=told)})
