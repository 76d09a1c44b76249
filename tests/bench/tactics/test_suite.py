from collections import Counter
from fractions import Fraction

import pytest

from shipadventure.arena.sets import SearchPlayer
from shipadventure.bench.play.tactics.compose import RECIPES, tactics_of
from shipadventure.bench.play.tactics.suite import derive_questions, examine, load_suite
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

SUITE = load_suite()


class Scripted:
    def __init__(self, *answers):
        self.answers = iter(answers)

    def new_game(self):
        pass

    def __call__(self, game):
        return next(self.answers)


@pytest.mark.parametrize("tactic", SUITE, ids=lambda tactic: tactic.name)
def test_the_stored_answers_follow_from_the_rules(tactic):
    assert list(derive_questions(Game.from_state(tactic.state))) == tactic.questions


@pytest.mark.parametrize("nodes", [100, 3000])
def test_the_search_solves_every_position(nodes):
    player = SearchPlayer(Searcher(), Limit(nodes=nodes))
    assert [tactic.name for tactic in SUITE if examine(player, tactic).miss] == []


def test_the_suite_covers_both_games_and_five_themes():
    assert len({tactic.name for tactic in SUITE}) == len(SUITE) >= 40
    assert min(Counter(tactic.state["game"] for tactic in SUITE).values()) >= 15
    themes = Counter(tactic.theme for tactic in SUITE)
    assert len(themes) == 5
    assert min(themes.values()) >= 5


def test_guessing_does_not_pass():
    for tactic in SUITE:
        assert 5 * len(tactic.questions[0].best) <= tactic.questions[0].legal
        assert all(Fraction(each.value) - Fraction(each.next_value) >= Fraction(15, 100) for each in tactic.questions)
    bribes = Counter(each.best[0] for tactic in SUITE for each in tactic.questions if each.decision == "bribe")
    assert bribes["bribe"] == bribes["fight"] > 0


def test_the_recipes_give_the_stored_positions():
    quick = [recipe for recipe in RECIPES if recipe.compose.__name__ in ("stop_the_map_carrier", "close_an_area")]
    assert [next(tactics_of(recipe)) in SUITE for recipe in quick] == [True, True]


def test_a_right_move_with_a_wrong_sequel_does_not_solve_a_position():
    tactic = next(tactic for tactic in SUITE if tactic.name.startswith("pass-the-guard"))
    move = tactic.questions[0].best[-1]
    assert examine(Scripted(move, "bribe"), tactic).miss is None
    miss = examine(Scripted(move, "fight"), tactic).miss
    assert (miss.played, miss.question.best) == ("fight", ["bribe"])
