import json

import numpy as np
import pytest
from click.testing import CliRunner
from support.positions import army, conquest, player, treasure

from shipadventure import Game
from shipadventure._cli import cli
from shipadventure.analysis.ideas import seen_by_decider
from shipadventure.analysis.rollout import Rollout, margin
from shipadventure.arena.sets import share

START = "fen deal=7 dice=42 limit=12"


def rollout(*arguments):
    return CliRunner().invoke(cli, ["rollout", *map(str, arguments)], catch_exceptions=False)


def test_the_command_gives_the_same_figures_in_any_number_of_processes():
    alone, shared = (rollout(START, "--games", 64, "--candidates", 3, "--json", "--concurrency", n) for n in (1, 2))
    assert alone.stdout == shared.stdout
    candidates = json.loads(alone.stdout)["candidates"]
    assert [each["behind"] > 0 for each in candidates] == [False, True, True]
    assert all(each["chance_margin"] > 0 for each in candidates)


def test_a_sure_win_is_worth_one_and_stops_the_rollout_early():
    game = treasure(r=player("f7", pieces=[1, 2, 3, 4]), eldorado="h8")
    win = next(event for event in game.legal() if event.endswith("/h8"))
    found = Rollout(seen_by_decider(game))
    found.compare([(win,)], 4096)
    assert found.results[win,].tolist() == pytest.approx([1] * 64, abs=0.005)


def test_taking_luck_out_leaves_the_odds_of_a_fight_in_every_game():
    """In the last turn, one fight for a point decides the game."""
    game = conquest(last=True, limit=2, r=army(["a1"], d8="s"), b=army(["e3", "c8"], c8="s"))
    found, attack = Rollout(seen_by_decider(game)), ("d8-c8:s", "end")
    found.play({attack: 16})
    thrown = [Game.from_state(game.state(), dice=dice) for dice in range(1000)]
    for each in thrown:
        each.play_all(attack)
    assert np.ptp(found.results[attack]) < 1e-6
    assert found.results[attack][0] == pytest.approx(np.mean([share(each, "r") for each in thrown]), abs=0.04)


def test_the_interval_covers_the_mean_of_many_more_games():
    view = seen_by_decider(Game.from_position(START))
    run, found = (view.legal()[0],), Rollout(view, rounds=3)
    found.play({run: 1280})
    parts = found.results[run].reshape(40, 32)
    assert sum(abs(part.mean() - parts.mean()) < margin(part) for part in parts) >= 33
    assert np.mean([margin(part) for part in parts]) < 3 * parts.mean(axis=1).std()


def test_a_rollout_knows_neither_hidden_backs_nor_the_dice():
    def figures(zone):
        moves = f"spin:rr a2/a3 token:{zone} die:2 end"
        return rollout(f"fen deal=9 limit=8 moves {moves}", "--games", 8, "--candidates", 2, "--concurrency", 1).stdout

    assert figures(3) == figures(4)
    assert "Move for" in figures(3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fen deal=7"], "chance is next"),
        ([START, "--move", "z99"], "z99"),
        ([START, "--move", ""], "one event"),
        ([START, "--candidates", 0], "needs a --move"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    result = rollout(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
