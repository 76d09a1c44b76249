"""Plays whole games through the table, as the terminal and the board do, and names any that gets stuck.

PYTHONPATH=tests python -m endurance.whole_games --games 5000 --log build/whole-games.jsonl
"""

import json
import random
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from shipadventure import Computer, Limit, Person, Searcher, ShipAdventureError, Table, replay, search_turn
from shipadventure.gui_adapter.thinkers.engines import EngineThinker
from shipadventure.gui_adapter.thinkers.thinker import DEFAULT_LIMIT

# Full skill and a large board each cost a hundred times as much as the usual game, so they come up less often.
SKILLS = dict.fromkeys(range(1, 10), 11) | {10: 1}
BOARDS = {"game=treasure": 64, "game=conquest": 32, "game=conquest boxes=4": 3, "game=conquest boxes=9": 1}


def plan(number):
    """The set-up line and the players of one game. Red is a person in every other game, and blue in some of those."""
    lots = random.Random(number)
    [board], [skill] = (lots.choices(list(weights), weights.values()) for weights in (BOARDS, SKILLS))
    seats = "rbyg"[: lots.randint(1 if board == "game=treasure" else 2, 4)]
    people = lots.choice(["", "", "", "r", "r", "rb"]) if len(seats) > 1 else ""
    players = {seat: Person() if seat in people[: len(seats) - 1] else Computer(skill) for seat in seats}
    return f"{board} seats={seats} deal={number} dice={number}", players


def play(setup, players, thinker, person, advice_share):
    """People move as the `person` thinker does. At some of their decisions they ask for a hint, and hear the coach."""
    table, lots, asked = Table.new(setup, players), random.Random(setup), Counter()
    while not table.is_over:
        if question := table.question:
            table = table.answer(question, thinker.move(question).events)
        elif table.view()["waiting"] == "handover":
            table = table.request("host", "uncover")
        else:
            game = table.decision()
            events = person(game)
            if lots.random() < advice_share:
                asked.update(judgements=int(thinker.judge(game, events) is not None), hints=1)
                events = thinker.hints(game)[0].events
            table = table.request("host", "play", events=list(events))
    assert replay(Table.open(table.saved()).record).result and table.view()["ending"]
    return {"events": len(table.record.events), **asked}


def a_beginner():
    searcher = Searcher(skill=3, hash_mb=4, patient=False)
    return lambda game: search_turn(searcher, game, Limit(nodes=30)).events


def facts_of(setup, players):
    skill = max(player.skill for player in players.values() if isinstance(player, Computer))
    return {"board": setup.partition(" seats")[0], "seats": len(players), "skill": skill}


@click.command()
@click.option("--games", default=5000)
@click.option("--first", default=0, help="The number of the first game.")
@click.option("--advice", default=0.01, help="The share of people's decisions with a hint and the coach.")
@click.option("--log", type=Path, required=True, help="A line for each game. A run goes on from what it holds.")
def main(games, first, advice, log):
    def logged():
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    notices = []
    done, person = {each["number"] for each in logged()}, a_beginner()
    with closing(EngineThinker(DEFAULT_LIMIT, notices.append)) as thinker, log.open("a") as lines:
        for number in sorted(set(range(first, first + games)) - done):
            (setup, players), began = plan(number), time.monotonic()
            try:
                outcome = play(setup, players, thinker, person, advice)
            except ShipAdventureError as error:
                outcome = {"stuck": f"{setup}: {error}"}
            outcome["restarts"] = sum(notices.pop()["type"] == "table-engine-restarted" for _ in range(len(notices)))
            seconds = round(time.monotonic() - began, 2)
            print(
                json.dumps({"number": number, "seconds": seconds} | facts_of(setup, players) | outcome),
                file=lines,
                flush=True,
            )
    results = logged()
    for key in ("board", "seats", "skill"):
        print(f"{key}: {dict(sorted(Counter(each[key] for each in results).items()))}")
    print(
        ", ".join(
            f"{sum(each.get(key, 0) for each in results)} {key}"
            for key in ("events", "hints", "judgements", "restarts")
        )
    )
    stuck = [each["stuck"] for each in results if "stuck" in each]
    print(*stuck, f"{len(results)} games, {len(stuck)} stuck", sep="\n")
    raise SystemExit(bool(stuck))


if __name__ == "__main__":
    main()
