from itertools import count

import pytest

from shipadventure import Game, Searcher, SetupError
from shipadventure.analysis.fair_start import fair_deal, fairest, lean, rolled_lean
from shipadventure.engine.setup_line import parse_setup


def test_a_search_with_other_dice_finds_the_chosen_deals_more_even_than_plain_ones():
    judge, lines = Searcher(seed=5), [f"game=conquest dice={dice}" for dice in range(8)]
    chosen = [Game(f"{line} deal={fairest(parse_setup(line), count(100 * n))}") for n, line in enumerate(lines)]
    plain = [Game(f"{line} deal={100 * n}") for n, line in enumerate(lines)]
    assert max(lean(judge, game, 2000) for game in chosen) < 0.2 < max(lean(judge, game, 2000) for game in plain)


def test_longer_rollouts_find_the_chosen_maps_even():
    lines = [f"dice={dice}" for dice in range(5)]
    chosen = [Game(f"{line} deal={fairest(parse_setup(line), count(100 * n))}") for n, line in enumerate(lines)]
    lopsided = Game("deal=7015 dice=7015")
    assert max(rolled_lean(game, 120) for game in chosen) < 0.12 < rolled_lean(lopsided, 120)


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_only_the_first_spin_counts_and_no_later_throw_or_handicap(name):
    alike = [dice for dice in range(20) if Game(f"game={name} dice={dice}").events() == ["spin:rr"]][:3]
    lines = [f"game={name} dice={dice}" for dice in alike] + [f"game={name} dice={alike[0]} gold=r:50"]
    assert len(alike) == 3
    assert len({fairest(parse_setup(line), count()) for line in lines}) == 1


@pytest.mark.parametrize("line", ["seats=r", "seats=rbyg", "game=conquest seats=by", "game=conquest boxes=4 dice=1"])
def test_any_table_gets_a_deal_that_can_be_typed(line):
    assert 0 <= fair_deal(line) < 1_000_000


def test_a_given_deal_is_never_replaced():
    with pytest.raises(SetupError, match="leave out deal"):
        fair_deal("deal=7")
