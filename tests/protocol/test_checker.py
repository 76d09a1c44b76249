import json
import shlex

import pytest
from click.testing import CliRunner
from support.minimal_engine import command
from support.wire import ENGINE

from shipadventure.protocol.checker import optional, required
from shipadventure.protocol.checker.runner import run_check
from shipadventure.protocol.commands import check_engine
from shipadventure.protocol.errors import EngineStartError


def check(words, *flags):
    return CliRunner().invoke(check_engine, [shlex.join(words), *flags], catch_exceptions=False)


def test_this_engine_passes_everything():
    result = check(ENGINE, "--strict")
    assert result.exit_code == 0, result.output
    assert f"and {len(optional.CHECKS)} of {len(optional.CHECKS)} optional" in result.output


def test_a_minimal_engine_may_play_and_is_told_what_it_lacks():
    result = check(command(), "--json")
    checks = json.loads(result.output)["checks"]
    assert result.exit_code == 0
    passed = {entry["name"] for entry in checks if entry["passed"] and not entry["required"]}
    assert passed == {"options", "other-games", "stray-stop", "no-time", "refused-go", "moves", "end-of-input"}
    assert all(entry["problem"] for entry in checks if not entry["passed"])


@pytest.mark.parametrize(
    ("fault", "failing", "problem"),
    [
        ("wrong-greeting", required.handshake, "did not send `ugiok`"),
        ("illegal", required.bestmove, "'z99' is not legal"),
        ("twice", required.bestmove, "second bestmove"),
        ("slow", required.movetime, "with 50 ms allowed"),
        ("no-clocks", required.clocks, "what is p1time?"),
        ("ignores-moves", optional.moves, "is not legal"),
        ("needs-every-back", required.game, "? is no zone"),
        ("rude-exit", required.quits, "exit code is 1"),
    ],
)
def test_each_fault_is_named(fault, failing, problem):
    outcome = run_check(failing, command(fault), "seats=rb", timeout=2 if failing is required.handshake else 5)
    assert not outcome.passed
    assert problem in outcome.problem


def test_a_failed_required_check_fails_the_command():
    result = check(command("illegal"))
    assert result.exit_code == 1
    assert "FAIL  required  bestmove" in result.output
    assert "< bestmove z99" in result.output


def test_a_command_that_cannot_run_is_an_error_and_no_verdict():
    with pytest.raises(EngineStartError, match="no-such-engine"):
        check(["./no-such-engine"])
