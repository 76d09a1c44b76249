import re

import numpy as np
import pytest
from click.testing import CliRunner

from shipadventure import Game, Searcher
from shipadventure.training.corpus import file_content
from shipadventure.training.curriculum import COURSES
from shipadventure.training.teacher.__main__ import chances, fitted, gathered, teach
from shipadventure.training.teacher.scenes import read_scenes, routes_on, scenes_of


def corpus_in(folder, model, monkeypatch, games):
    monkeypatch.setitem(COURSES, model, COURSES[model]._replace(batch_games=games))
    path = folder / f"{model}-2-0.jsonl.gz"
    path.write_bytes(file_content(model, 2, "test"))
    return path


def test_routes_go_round_the_edges_and_through_eddies():
    terrain = np.zeros((4, 12, 12), np.float32)
    terrain[0, 0, 0] = terrain[1, 4:6, 4:6] = 1
    own_ship, any_ship = routes_on(terrain)
    assert (own_ship[143, 0], own_ship[0, 143], any_ship[0, 143]) == (1, 19, 1)
    assert own_ship[3 * 12 + 3, 6 * 12 + 6] == 2


def test_a_scene_holds_no_back_that_the_deciding_seat_has_not_seen():
    game, engine = Game("deal=2 dice=2"), Searcher(kind="greedy")
    while not (game.decision == "move" and "token:?" in game.history(game.turn)):
        game.play(engine.search(game).bestmove)
    whole, seen = scenes_of([(game, 0), (game.view(game.turn), 0)], Searcher())
    assert all(
        np.array_equal(ours, theirs) for ours, theirs in zip(vars(whole).values(), vars(seen).values(), strict=True)
    )


def test_a_teacher_learns_from_the_board_alone(tmp_path, monkeypatch):
    scenes = gathered(read_scenes(corpus_in(tmp_path, "conquest", monkeypatch, 16)))
    misses = chances(fitted(scenes, "board", passes=40), scenes) - scenes.result
    assert np.mean(misses**2) < 0.7 * np.var(scenes.result)


@pytest.mark.parametrize("model", ["treasure", "conquest"])
def test_the_command_gives_each_teachers_error(tmp_path, monkeypatch, model):
    arguments = [str(tmp_path), "--model", model, "--passes", "1", "--decisions", "20"]
    assert "has no games of this kind" in CliRunner().invoke(teach, arguments).output
    corpus_in(tmp_path, model, monkeypatch, 4)
    printed = CliRunner().invoke(teach, arguments, catch_exceptions=False).stdout
    assert re.findall(r"^(\w+): \d+\.\d ± ", printed, re.MULTILINE) == ["features", "both", "board"]
