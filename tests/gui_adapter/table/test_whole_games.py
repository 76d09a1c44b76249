"""A seeded sample of `endurance.whole_games`, by nodes so that it is the same everywhere."""

import pytest
from endurance.whole_games import a_beginner, plan, play

from shipadventure import Computer, Limit, Person, Thinker

pytestmark = pytest.mark.long


@pytest.mark.parametrize("first", range(0, 60, 20))
def test_no_game_gets_stuck(first):
    thinker, person = Thinker(Limit(nodes=40)), a_beginner()
    assert all(play(*plan(number), thinker, person, 0)["events"] for number in range(first, first + 20))


@pytest.mark.parametrize("skill", range(1, 11))
def test_every_skill_finishes_both_games_with_hints_and_the_coach(skill):
    thinker, seats = Thinker(Limit(nodes=40)), "rbyg"[: 2 + skill % 3]
    players = {seat: Person() if seat == "r" else Computer(skill) for seat in seats}
    setup, conquest = f"seats={seats} deal={skill} dice={skill}", f"game=conquest boxes={(1, 4, 9)[skill % 3]}"
    assert play(setup, players, thinker, a_beginner(), 0)["events"]
    advised = f"{conquest if skill % 2 else ''} {setup} limit=1"
    assert play(advised, players, thinker, a_beginner(), 1)["judgements"]
    assert play(f"{conquest} {setup} limit=4", players, thinker, a_beginner(), 0)["events"]
