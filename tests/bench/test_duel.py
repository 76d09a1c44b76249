import pytest

from shipadventure.bench.duel import SearchPlayer, duel, set_score
from shipadventure.engine.errors import SetupError
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


def player(kind):
    return SearchPlayer(Searcher(kind=kind, hash_mb=1), Limit(nodes=1))


@pytest.mark.parametrize("seats", ["rb", "rby"])
def test_equal_players_split_every_set_because_seats_rotate_on_the_same_dice(seats):
    scores = [
        set_score(player("greedy"), player("greedy"), f"game=conquest seats={seats} limit=4", 1, n) for n in (1, 2, 3)
    ]
    assert scores == pytest.approx([1 / len(seats)] * 3)


def test_the_better_player_wins_and_every_set_is_reported():
    sets = []
    result = duel(
        player("greedy"), player("random"), setup="game=conquest limit=6", sets=8, on_set=lambda: sets.append(1)
    )
    assert 0.5 < result.score_interval[0] <= result.score
    assert len(sets) == 8


def test_a_solo_game_is_refused():
    with pytest.raises(SetupError, match="two seats"):
        duel(player("greedy"), player("greedy"), setup="seats=r", sets=1)
