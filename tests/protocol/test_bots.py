"""The bot kit, and the examples."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.wire import ENGINE, Wire, codes, run_script

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import play_randomly
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.commands import check_engine
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.bot import run_bot
from shipadventure.search.limit import Limit

EXAMPLES = Path(__file__).parents[2] / "examples"


def bot(function):
    return [
        sys.executable,
        "-c",
        f"import sys; from shipadventure.protocol.server.bot import run_bot; run_bot({function})",
    ]


def test_the_example_bot_is_a_whole_engine():
    command = shlex.join([sys.executable, str(EXAMPLES / "coin_bot.py")])
    result = CliRunner().invoke(check_engine, [command, "--strict"], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_a_bot_sees_only_its_seats_view_and_its_prints_stay_off_the_wire():
    game = play_randomly(
        Game("seats=rb dice=5"), lambda game: "token:?" in game.events(game.turn) and len(game.legal()) > 1
    )
    position = game.history().replace(" moves", " dice=5 moves")
    spy = bot("lambda game: (print(game.history()), event := game.legal()[-1], game.play(event))[1]")
    done = subprocess.run(spy, input=f"position {position}\ngo\nhistory\n", capture_output=True, text=True, check=True)
    assert done.stderr.splitlines() == [game.history(game.turn)]
    assert "token:?" in done.stderr
    assert done.stdout.splitlines()[1:] == [f"bestmove {game.legal()[-1]}", f"history {game.history()}"]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("lambda game: 1 / 0", "ZeroDivisionError"),
        ("lambda game: game.play('z99')", "z99"),
        ("lambda game: 'z99'", "chose 'z99', which is not a legal event"),
        ("lambda game: None", "chose None"),
    ],
)
def test_a_bots_mistake_is_named_and_the_engine_goes_on(function, cause):
    with Engine(bot(function)) as engine:
        with pytest.raises(CommandError, match=cause):
            engine.go()
        assert "< bestmove none" in engine.last_lines
        assert engine.ask("query gameover") == "false"


def test_a_bot_has_its_own_name_and_no_search_commands():
    assert codes(run_script("ugi\neval\nbench\n", bot("min, name='Anne', author='Crew'"))) == [
        "id name Anne",
        "id author Crew",
        "option name Components type string default <empty>",
        "option name Language type combo default en var en var it",
        "ugiok",
        "unknown-command",
        "unknown-command",
    ]


@pytest.mark.parametrize("setup", ["deal=7 dice=42 limit=2", "game=conquest dice=1 limit=1"])
def test_the_node_front_end_plays_a_whole_game(setup):
    command = ["node", str(EXAMPLES / "front_end.mjs"), setup, *ENGINE]
    done = subprocess.run(command, input="what?\n0\n" + "1\n" * 200, capture_output=True, encoding="utf-8", check=True)
    assert "Type a number from 1 to" in done.stdout
    assert done.stdout.splitlines()[-1] in ("Result: draw", "Result: p1win", "Result: p2win")


@pytest.mark.parametrize(
    "noise",
    [
        "__import__('os').write(1, b'bestmove z99\\n')",
        "print('bestmove z99', file=sys.__stdout__, flush=True)",
        "__import__('os').system('echo bestmove z99')",
        "__import__('atexit').register(print, 'bestmove z99')",
        "print('bestmove z99', sys.stdin.read())",
    ],
)
def test_only_the_protocol_is_on_the_wire(noise):
    with Wire(bot(f"lambda game: ({noise}, game.legal()[0])[1]")) as wire:
        assert wire.search("go")[1:] == [f"bestmove {Game('dice=1').legal()[0]}"]
        assert wire.process.communicate(b"isready\n", timeout=60)[0] == b"readyok\n"


def test_a_second_argument_gets_the_limit_the_clock_and_the_options():
    tell = "print(turn.nodes, turn.movetime and turn.movetime < 900, turn.clock, turn.increment, dict(turn.options))"
    options = "{'Greed': (3, 0, 9), 'Shy': False, 'Style': ['calm', 'wild'], 'Book': ''}"
    command = bot(f"lambda game, turn: ({tell}, game.legal()[0])[1], options={options}")
    script = (
        "position fen moves spin:bb\ngo nodes 7\nsetoption name greed value 9\nsetoption name Greed value 10\n"
        "setoption name Shy value TRUE\nsetoption name Style value Wild\ngo p1time 5 p2time 9000 p2inc 100\n"
    )
    done = subprocess.run(command, input=script, capture_output=True, text=True, check=True)
    assert done.stderr.splitlines() == [
        "7 None None 0 {'Greed': 3, 'Shy': False, 'Style': 'calm', 'Book': ''}",
        "None True 9000 100 {'Greed': 9, 'Shy': True, 'Style': 'wild', 'Book': ''}",
    ]
    assert "Greed takes a whole number from 0 to 9" in done.stdout


def test_a_second_parameter_with_a_default_keeps_it():
    with Engine(bot("lambda game, place=-1: game.legal()[place]")) as engine:
        assert engine.go().bestmove == Game("dice=1").legal()[-1]


def test_a_bot_reports_and_heeds_stop():
    thinking = "turn.report(0.75, game.legal()[:1], nodes=5), turn.stop.wait(), print(turn.is_over())"
    with Engine(bot(f"lambda game, turn: ({thinking}, game.legal()[0])[-1]")) as engine:
        result = engine.go(Limit(infinite=True), on_info=lambda info: engine.stop())
    line = result.report.lines[0]
    assert (line.winprob[Game("dice=1").turn], line.cp, line.pv, result.report.nodes) == (
        0.75,
        191,
        (result.bestmove,),
        5,
    )
    assert "! True" in engine.last_lines


def test_the_manuals_searching_bot_keeps_its_limits(tmp_path):
    page = (EXAMPLES.parent / "docs/bots.md").read_text(encoding="utf-8")
    with Engine([sys.executable, "-c", re.search(r"```python\n([^`]*turn: Turn[^`]*)```", page)[1]]) as engine:
        assert engine.go(Limit(nodes=12)).report.nodes == 12
        assert engine.go(Limit(movetime=20)).bestmove in Game("dice=1").legal()


@pytest.mark.parametrize(
    "options", [{"A": 3}, {"A": (5, 0, 1)}, {"A": []}, {"two words": True}, {"a": True, "A": True}, {"components": ""}]
)
def test_a_wrong_option_is_refused(options):
    with pytest.raises(ValueError, match="option"):
        run_bot(min, options=options)
