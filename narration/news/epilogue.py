"""Where the seats stand, and the few moments that made the game. They are picked from the log, with no search."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact
from shipadventure.language.voice import Voice
from shipadventure.narration.log import log
from shipadventure.narration.news.incidents import Incident, incidents, losses
from shipadventure.narration.news.types import Epilogue, Rank, TurningPoint
from shipadventure.narration.results import standings
from shipadventure.narration.types import LogEntry

_TURNING_POINTS = 4
_OF_ONE_KIND = 2


class _Moment(NamedTuple):
    weight: float
    """Roughly in map pieces, or in whole areas."""
    kind: str
    at: int
    round: int
    fact: Fact
    cell: str = ""


def epilogue(game: BareGame, voice: Voice, winners: str | None = None) -> Epilogue:
    """`winners` are those of a game that something other than its rules has ended."""
    ranking = _ranking(game, voice, game.result["winners"] if game.result and winners is None else winners or "")
    leaders = [rank["seat"] for rank in ranking if rank["place"] == 1]
    entries = log(game, None)
    found = incidents(game, entries)
    if game.name == "treasure":
        moments = list(_of_treasure(game, found, leaders))
    else:
        moments = [*_of_conquest(found, leaders), *_lead_taken(entries, game.at(0).round)]
    return {"ranking": ranking, "turning_points": [_told(each, voice) for each in _weightiest(moments)]}


def _ranking(game: BareGame, voice: Voice, winners: str) -> list[Rank]:
    state, scores, told = game.state(), dict[str, tuple[int, ...]](), {}
    for seat, each in standings(game).items():
        scores[seat] = seat in winners, each["income"], state["players"][seat]["gold"]
        told[seat] = fact("rank-conquest", gold=each["income"], count=each["points"], other_count=each["areas"])
    for seat, player in state["players"].items() if game.name == "treasure" else ():
        pieces = len({*player["carried"]["pieces"], *player["stored"]["pieces"]})
        gold = player["carried"]["gold"] + player["stored"]["gold"]
        scores[seat] = (1, 0) if seat in winners else (0, pieces)
        told[seat] = fact("rank-treasure", count=pieces, gold=gold)
        if stored := pieces - len(set(player["carried"]["pieces"])):
            told[seat] = fact("rank-treasure-stored", count=pieces, gold=gold, other_count=stored)
    places = {seat: 1 + sum(other > score for other in scores.values()) for seat, score in scores.items()}
    return [
        cast(Rank, {"seat": seat, "place": places[seat], **voice.texts(text=told[seat])})
        for seat in sorted(places, key=places.__getitem__)
    ]


def _of_treasure(game: BareGame, found: Sequence[Incident], leaders: Sequence[str]) -> Iterator[_Moment]:
    for each in found:
        goods = each.fact.get("goods")
        weight = {"eldorado": 1.5, "lull": 1.2, "dig": 0.7}.get(each.kind, 0.0)
        if goods:
            weight = 2 * len(goods["pieces"]) + len(goods["tokens"]) + min(goods["gold"], 20) / 20
        if each.kind == "beaten" and len(game.seats) == 1 and each.loser == f"{game.seats}.crew":
            weight += 10
        if weight:
            yield _moment(each, weight, leaders)


def _of_conquest(found: Sequence[Incident], leaders: Sequence[str]) -> Iterator[_Moment]:
    battles: dict[tuple[int, str, str, str], list[Incident]] = defaultdict(list)
    completions = {}
    for each in found:
        if each.kind == "loss":
            battles[each.round, each.cell, each.loser, each.gainer].append(each)
        elif each.kind == "area":  # of an area that changed hands often, the last change counts
            completions[each.fact["area"], each.gainer, each.loser] = each
    for lost in battles.values():
        yield _moment(lost[-1]._replace(fact=losses(lost)), len(lost) / 4, leaders)
    for each in completions.values():
        yield _moment(each, 1, leaders)


def _lead_taken(entries: Sequence[LogEntry], now: int) -> Iterator[_Moment]:
    """C12: the income since which one seat has always earned the most."""
    leader, moment = "", None
    for entry in entries:
        now = next((each["round"] for each in entry["records"] if each["type"] == "round"), now)
        if incomes := {each["seat"]: each["gold"] for each in entry["records"] if each["type"] == "income"}:
            best = [seat for seat, gold in incomes.items() if gold == max(incomes.values())]
            if len(best) > 1:
                leader, moment = "", None
            elif best != [leader]:
                leader = best[0]
                moment = _Moment(10, "lead", entry["index"], now, fact("news-lead", seat=leader, gold=incomes[leader]))
    yield from [moment] if moment else []


def _moment(incident: Incident, weight: float, leaders: Sequence[str]) -> _Moment:
    """What went the winner's way weighs more."""
    weight *= 1.5 if incident.gainer.partition(".")[0] in leaders else 1
    return _Moment(weight, incident.kind, incident.at, incident.round, incident.fact, incident.cell)


def _weightiest(moments: Sequence[_Moment]) -> list[_Moment]:
    """Of two that weigh the same, the later. A fight and the area that it wins are one moment."""
    picked: list[_Moment] = []
    for moment in sorted(moments, key=lambda each: (-each.weight, -each.at)):
        if moment.cell and any((each.round, each.cell) == (moment.round, moment.cell) for each in picked):
            continue
        if len(picked) < _TURNING_POINTS and sum(each.kind == moment.kind for each in picked) < _OF_ONE_KIND:
            picked.append(moment)
    return sorted(picked, key=lambda each: (each.at, each.kind == "lead"))


def _told(moment: _Moment, voice: Voice) -> TurningPoint:
    place = {"index": moment.at, "round": moment.round, "cells": [moment.cell] if moment.cell else []}
    return cast(TurningPoint, place | voice.texts(text=moment.fact))
