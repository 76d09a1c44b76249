"""Hints, judgements, analysis, rollouts, whole turns, pondering and resigning, over the wire."""

import json
import time

import msgspec
import pytest
from support.random_games import finished_game
from support.wire import ENGINE, Wire, codes

from shipadventure import Analyst, CommandError, Engine, Game, Limit, Record, Searcher, record_game, replay, resign
from shipadventure.analysis.rollout import Task, play_task

QUICK = Limit(nodes=400)
CONQUEST = "game=conquest deal=7 dice=42"


@pytest.fixture(scope="module")
def engine():
    with Engine(timeout=120) as engine:
        yield engine


@pytest.mark.parametrize("setup", ["deal=7 dice=42", CONQUEST])
def test_the_client_and_the_analyst_say_the_same(engine, setup):
    game, analyst = Game(setup), Analyst()
    event, rolling = game.legal()[0], {"candidates": 1, "games": 8, "rounds": 1}
    assert engine.hint(game, QUICK, count=2) == analyst.hint(game, QUICK, count=2)
    assert engine.judge(game, event, QUICK) == analyst.judge(game, event, QUICK)
    assert engine.rollout(game, [event], **rolling) == analyst.rollout(game, [event], **rolling)


def test_a_record_is_analysed_with_its_names_and_its_resignation(engine):
    game, shares = finished_game("seats=rb deal=7 limit=2").at(4), []
    record = resign(record_game(game, people={"r": "Zoë record \u2028"}), "r")
    analysis = engine.analyse(record, nodes=16, progress=shares.append)
    assert analysis == Analyst().analyse(record, nodes=16)
    assert (analysis.result.winners, analysis.seats["r"].name, shares[0]) == ("b", "Zoë record \u2028", 0)
    assert "red resigned" in analysis.headline


def test_stop_ends_an_analysis_and_a_rollout_gives_what_it_has(engine):
    with pytest.raises(CommandError) as refusal:
        engine.analyse(finished_game("seats=rb limit=3"), nodes=10**8, progress=lambda _: engine.stop())
    assert refusal.value.code == "stopped"
    game = Game("deal=7 dice=42")
    standings = engine.rollout(game, candidates=1, games=10**7, rounds=1, progress=lambda _: engine.stop())
    assert standings.candidates[0].games < 10**7
    assert engine.play(game, QUICK).report.nodes == 400


@pytest.mark.parametrize("command", ["rollout", "rollout candidates 0 move end", "fairdeal game=conquest", "bench"])
def test_a_job_that_is_stopped_at_once_does_none_of_its_work(shared, command):
    assert codes(shared.ask(f"position fen {CONQUEST}", command, "stop")) == ["stopped"]


def test_a_hint_that_is_stopped_explains_only_a_few_ideas(shared):
    shared.send(f"position fen {CONQUEST}", "hint count 64 nodes 99999999999")
    time.sleep(0.5)
    assert 1 <= len(json.loads(shared.one("stop"))) <= 3


def test_a_rollout_can_end_within_one_game():
    view, checks = Game(CONQUEST), []
    view = view.view(view.turn)
    task = Task(view, ("end",), 1, range(1), 1000)
    assert play_task(task, lambda: checks.append(None)) == play_task(task)
    assert len(checks) > 1


def test_a_callback_that_raises_leaves_the_engine_in_step(engine):
    with pytest.raises(ZeroDivisionError):
        engine.analyse(finished_game("seats=rb limit=3"), nodes=10**8, progress=lambda share: 1 / share)
    engine.set_position("startpos")
    assert engine.ask("query gameover") == "false"


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        *((line, "bad-argument") for line in ("hint count 0", "hint soon", "judge", "analyse g", "analyse nodes 1")),
        *((line, "bad-argument") for line in ("analyse record {", "rollout c5", "rollout candidates 0", "marches z99")),
        *((line, "bad-argument") for line in ("marches", "marches a1 many", "resign", "resign g", "record g")),
        *((line, "illegal-event") for line in ("judge ahoy", "judge take", "rollout move take", "rollout move")),
        *((f"position fen seats=rb\n{line}", "nothing-to-search") for line in ("hint", "judge a1", "rollout")),
        *((f"resign r\n{line}", code) for line, code in (("hint", "nothing-to-search"), ("moves a1", "illegal-event"))),
        ("resign r\nresign b", "bad-argument"),
    ],
)
def test_a_refusal_is_one_line_with_its_code(shared, lines, code):
    answers = shared.ask(lines)
    assert codes(answers) == [code]
    assert "failed with" not in answers[0]


@pytest.mark.parametrize("options", [{}, {"Skill": 2}, {"Searcher": "random"}])
def test_a_conquest_turn_takes_one_go_and_another_only_after_a_throw_or_an_answer(options):
    game = Game("game=conquest deal=3 dice=3 limit=8")
    with Engine(options=options) as engine:
        while seat := game.turn:
            view = game.view(seat)
            view.play_all(events := engine.play(game, Limit(nodes=100), turn=True).events)
            assert view.deciders()[game.event_count :] == [seat] * len(events)
            assert view.turn != seat
            game.play_all(events)


def test_without_turn_only_bestmove_follows_the_info_lines(shared):
    *infos, turn, bestmove = shared.search(f"position fen {CONQUEST}", "go turn nodes 100")
    assert bestmove.split() == ["bestmove", turn.split()[1]]
    assert f" pv {turn.split()[1]}" in infos[-1]
    assert {line.split()[0] for line in shared.search("go nodes 100")} == {"info", "bestmove"}


@pytest.mark.parametrize("hash_mb", [1, 256])
def test_the_work_of_pondering_is_kept_even_if_it_filled_the_hash(wire, hash_mb):
    wire.send(f"setoption name Hash value {hash_mb}", "go ponder nodes 10")
    wire.until("info")
    words = wire.search("ponderhit")[-2].split()
    assert int(words[words.index("visits") + 1]) > 100


def test_the_client_ponders_and_any_command_ends_that(engine):
    game = Game(CONQUEST)
    engine.ponder(game, QUICK, turn=True)
    game.copy().play_all(engine.ponderhit().turn)
    engine.ponder(game)
    assert engine.play(other := Game("dice=1"), QUICK).bestmove in other.legal()
    with pytest.raises(CommandError, match="not pondering"):
        engine.ponderhit()


def test_resigning_ends_a_game_of_two_until_the_next_position(shared):
    assert shared.ask("resign r", "query result", "query turn", "legal") == ["response p2win", "response none", "legal"]
    assert json.loads(shared.one("prompt"))["question"] == "Red resigns, and blue wins."
    record = msgspec.json.decode(shared.one("record"), type=Record)
    assert (record.result.winners, record.forfeit.reason, replay(record).result) == ("b", "resigned", None)
    assert shared.one("position startpos", "query gameover") == "false"


def test_with_more_seats_the_game_goes_on_and_the_record_says_who_left(shared):
    shared.ask("position fen seats=rby dice=1", "resign y")
    event = shared.search("go nodes 10")[-1].split()[1]
    record = json.loads(shared.one(f"moves {event}", "record"))
    assert (record["resigned"], record["result"], list(record["engines"])) == ({"y": {"at": 1}}, None, ["y"])
    assert event in record["events"]


def test_the_constants_are_options_when_asked_for_and_reach_the_search():
    game = Game("deal=7 dice=42")
    with Wire([*ENGINE, "--tuning", "treasure"]) as wire:
        assert any(line.startswith("option name Tune_exploration type spin") for line in wire.ask("ugi"))
        assert codes(wire.ask("setoption name Tune_exploration value 1000001")) == ["bad-option"]
    with Engine([*ENGINE, "--tuning", "treasure"]) as engine:
        usual = engine.play(game, QUICK).report.lines[0].visits
        engine.configure({"Tune_root_exploration": 900_000})
        tuned = engine.play(game, QUICK).report.lines[0].visits
    assert usual == Searcher().search(game, QUICK).lines[0].visits
    assert usual != tuned == Searcher(tuning={"root_exploration": 0.9}).search(game, QUICK).lines[0].visits
