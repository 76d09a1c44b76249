"""The bot kit, and the examples."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.wire import ENGINE, Wire, codes, run_script

from shipadventure.engine.game import Game
from shipadventure.protocol.checker.probe import play_randomly
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.commands import check_engine
from shipadventure.protocol.errors import CommandError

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
