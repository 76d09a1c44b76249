import pytest

from shipadventure.arena.sets import SearchPlayer, set_score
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


def test_the_better_player_wins():
    assert sum(set_score(player("greedy"), player("random"), "game=conquest limit=6", 1, n) for n in range(1, 9)) > 7


def test_a_solo_game_is_refused():
    with pytest.raises(SetupError, match="two seats"):
        set_score(player("greedy"), player("greedy"), "seats=r", 1, 1)
