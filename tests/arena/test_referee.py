"""What engines are told, and what becomes of those that misbehave."""

import re
import time
from dataclasses import replace

import pytest
from support.matches import ONE_NODE, bot_entrant

from shipadventure.arena.players import close_idle_players, try_out
from shipadventure.arena.referee import Job, referee_game
from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Control, Entrant, Match, MatchError
from shipadventure.protocol.client.pipes import Pipes
from shipadventure.records.format import replay


@pytest.fixture(autouse=True)
def _close_engines():
    yield
    close_idle_players()


def jobs(entrants, games=2, setup="limit=3", **settings):
    match = Match(entrants=entrants, games=games, setup=setup, **{"seed": 1} | settings)
    builds = [try_out(entrant, None, None) for entrant in entrants]
    return [Job(match, builds, "test", Schedule(match).fixture(game)) for game in range(1, games + 1)]


def play(*args, **settings):
    return [referee_game(job).record for job in jobs(*args, **settings)]


def conversations(folder):
    """For each process that played, all that it was sent."""
    return [text for log in folder.iterdir() if "uginewgame" in (text := log.read_text())]


def backs_known(game, seat):
    """By the referee's state object, which is independent of the masking of histories."""
    return [token["zone"] if seat in token["known"] else None for token in game.state()["tokens"].values()]


def test_no_engine_is_told_a_secret(tmp_path):
    rivals = Entrant(name="greedy", control=ONE_NODE, options={"Searcher": "greedy"})
    hidden = learnt = 0
    for job in jobs([bot_entrant("spy", "--log", tmp_path), rivals], games=6, setup="seats=rby limit=40"):
        for log in tmp_path.iterdir():
            log.unlink()
        record = referee_game(job).record
        [conversation] = conversations(tmp_path)
        assert "dice" not in conversation
        assert record.dice not in conversation
        assert record.deal not in conversation
        [seat] = [seat for seat, engine in record.engines.items() if engine.name == "spy"]
        game, told = replay(record), []
        lines = conversation.splitlines()
        for line, following in zip(lines, [*lines[1:], ""], strict=True):
            command, *words = line.split()
            assert command in ("ugi", "uginewgame", "isready", "position", "go")
            assert following == "isready" or command in ("ugi", "isready", "go")
            if command == "position":
                earlier, told = told, words[words.index("moves") + 1 :] if "moves" in words else []
                learnt += told[: len(earlier)] != earlier
            now = game.at(len(told))
            draws = [event.removeprefix("token:") for event in told if event.startswith("token:")]
            assert draws == [str(zone or "?") for zone in backs_known(now, seat)]
            assert [re.sub("token:.", "", event) for event in told] == [re.sub("token:.", "", e) for e in now.events()]
            assert command != "go" or now.turn == seat
            hidden += draws.count("?")
    assert hidden
    assert learnt


def test_each_seat_of_a_set_has_its_own_process_which_serves_later_sets_too(tmp_path):
    play([bot_entrant("one"), bot_entrant("two", "--log", tmp_path)], games=9, setup="seats=rby limit=2")
    assert [text.count("uginewgame") for text in conversations(tmp_path)] == [3] * 6


def test_clocks(tmp_path):
    timed = bot_entrant("timed", "--log", tmp_path, "--think", 0.01, control=Control(clock=60_000, increment=1000))
    record = play([timed, bot_entrant("untimed")], setup="seats=bg limit=4")[1]
    sent = re.findall(r"go p2time (\d+) p2inc 1000\n", "".join(conversations(tmp_path)))
    times = record.times["g"]
    assert min(times) >= 10
    assert list(map(int, sent)) == pytest.approx([60_000 + 1000 * n - sum(times[:n]) for n in range(len(times))], abs=2)


def test_setting_up_is_off_the_clock():
    slow = bot_entrant("slow", "--prepare", 2.2, control=Control(clock=2000))
    [record] = play([slow], games=1, setup="seats=r limit=1")
    assert record.forfeit is None


@pytest.mark.parametrize(
    ("fault", "at", "control", "reason"),
    [
        ("crash", "go", ONE_NODE, "crash"),
        ("crash", "position", ONE_NODE, "crash"),
        ("hang", "go", ONE_NODE, "hang"),
        ("hang", "uginewgame", ONE_NODE, "hang"),
        ("hang", "go", Control(movetime=500), "time"),
        ("hang", "go", Control(clock=1000, increment=500), "time"),
        ("flood", "go", Control(movetime=30_000), "flood"),
        ("illegal", "go", ONE_NODE, "illegal"),
        ("refusal", "go", ONE_NODE, "refusal"),
    ],
)
def test_a_fault_forfeits_one_game(tmp_path, fault, at, control, reason):
    flags = "--fault", fault, "--at", at, "--once", tmp_path / "done", "--log", tmp_path
    first, second = play([bot_entrant("faulty", *flags, control=control), bot_entrant("sound")], timeout=2)
    assert (first.forfeit.seat, first.forfeit.reason) == ("r", reason)
    assert (first.result.winners, first.result.reason) == ("b", "forfeit")
    assert ("< info string more" if fault == "flood" else "! last words") in first.forfeit.last_lines
    assert replay(first).result is None
    assert second.forfeit is None
    assert len(conversations(tmp_path)) == 2  # it was restarted


@pytest.mark.parametrize("fault", ["illegal", "refusal", "hang"])
def test_a_forfeit_keeps_standard_error_that_is_read_late(monkeypatch, fault):
    deliver = Pipes._deliver

    def lagging(connection, data, mark):
        if mark == "!" and data:
            time.sleep(0.4)
        deliver(connection, data, mark)

    monkeypatch.setattr(Pipes, "_deliver", lagging)
    faulty = bot_entrant("faulty", "--fault", fault, control=Control(movetime=1) if fault == "hang" else ONE_NODE)
    [record] = play([faulty], games=1, setup="seats=r", margin=200)
    assert "! last words" in record.forfeit.last_lines


@pytest.mark.parametrize(("seats", "order", "winners"), [("r", 1, ""), ("rbyg", 1, "byg"), ("rbyg", -1, "r")])
def test_the_other_engines_share_a_forfeit(seats, order, winners):
    entrants = [bot_entrant("faulty", "--fault", "illegal"), bot_entrant("sound")]
    [record] = play(entrants[::order], games=1, setup=f"seats={seats}")
    assert record.result.winners == winners


def test_a_build_that_changes_in_mid_match_is_refused():
    [job] = jobs([bot_entrant("bot")], games=1, setup="seats=r")
    with pytest.raises(MatchError, match="not the build that began the match"):
        referee_game(replace(job, builds=[replace(job.builds[0], digest="other")]))
