from collections import Counter

import pytest
from click.testing import CliRunner

from shipadventure._cli import cli
from shipadventure.arena.openings import Opening
from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Control, Entrant, Match, MatchError, parse_entrants
from shipadventure.engine.setup_line import parse_setup


def fixtures(entrants, games, setup, **settings):
    entered = [Entrant(name=str(number), control=Control(nodes=1)) for number in range(entrants)]
    schedule = Schedule(Match(entrants=entered, games=games, setup=setup, **settings))
    return [schedule.fixture(game) for game in range(1, schedule.games + 1)]


def seatings(*args, **settings):
    return ["".join(map(str, fixture.seating.values())) for fixture in fixtures(*args, **settings)]


def test_seatings():
    assert seatings(2, 3, "seats=ry") == ["01", "10", "01", "10"]
    assert seatings(3, 6, "seats=rb") == ["01", "10", "02", "20", "12", "21"]
    assert seatings(3, 6, "seats=rb", schedule="gauntlet") == ["01", "10", "02", "20", "01", "10"]
    assert seatings(2, 4, "seats=rbyg") == ["0111", "1110", "1101", "1011"]
    assert seatings(3, 6, "seats=rby") == ["012", "120", "201", "021", "210", "102"]
    assert seatings(2, 3, "seats=g") == ["0", "1", "0", "1"]


def test_every_order_of_four_is_played_equally_often():
    assert set(Counter(seatings(4, 48, "seats=rbyg")).values()) == {2}


@pytest.mark.parametrize("lines", [2, 3, 6])
@pytest.mark.parametrize(
    ("entrants", "seats", "kind", "seatings_in_all"),
    [
        (3, "rb", "gauntlet", 4),
        (3, "rb", "round-robin", 6),
        (3, "rby", "round-robin", 6),
        (4, "rbyg", "round-robin", 24),
    ],
)
def test_every_opening_is_played_equally_often_in_every_seating(entrants, seats, kind, seatings_in_all, lines):
    book = [Opening(parse_setup(f"seats={seats} deal={line} dice={line}")) for line in range(lines)]
    played = fixtures(entrants, 2 * lines * seatings_in_all, "", schedule=kind, openings=book)
    met = Counter((fixture.setup.deal, *fixture.seating.values()) for fixture in played)
    assert list(met.values()) == [2] * lines * seatings_in_all
    assert len({fixture.setup.dice for fixture in played}) == played[-1].set


def test_a_set_shares_a_fresh_deal_and_dice():
    played = fixtures(3, 30, "seats=rby", seed=5)
    assert len({(fixture.set, fixture.setup) for fixture in played}) == 10
    assert len({seed for fixture in played for seed in (fixture.setup.deal, fixture.setup.dice)}) == 20
    assert played[0].setup != fixtures(3, 30, "seats=rby", seed=6)[0].setup


def test_the_setup_may_fix_either_seed():
    assert [len({getattr(f.setup, key) for f in fixtures(2, 6, "deal=0")}) for key in ("deal", "dice")] == [1, 3]
    assert [len({getattr(f.setup, key) for f in fixtures(2, 6, "dice=0")}) for key in ("deal", "dice")] == [3, 1]


def test_openings_are_those_of_the_match():
    printed = CliRunner().invoke(cli, ["openings", "3", "--setup", "game=conquest boxes=4", "--seed", "9"]).stdout
    assert printed.splitlines() == [str(f.setup) for f in fixtures(2, 6, "game=conquest boxes=4", seed=9)[::2]]


def test_seeds_stay_the_same_in_every_release():
    setup = fixtures(2, 2, "", seed=1)[0].setup
    assert (setup.deal, setup.dice) == (839591357135851716, 5884595019023163398)


def test_entrants_are_read():
    words = ["Name='my bot' cmd='\"/a b/c\" -x' 'option.Move Overhead=a=b' TC=1:30+0.5", ""]
    assert parse_entrants(words, Control(nodes=5)) == [
        Entrant(
            name="my bot",
            cmd='"/a b/c" -x',
            options={"Move Overhead": "a=b"},
            control=Control(clock=90000, increment=500),
        ),
        Entrant(name="engine2", control=Control(nodes=5)),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nmae=x", "unknown key 'nmae'"),
        ("cmd=my engine", "put a value with spaces in quotes"),
        ("cmd='my engine", "quotes"),
        ("name=a name=b", "given twice"),
        ("name=", "empty"),
        ("name=\x1b[2J", "control character"),
        ("nodes=1 movetime=1", "one limit"),
        ("nodes=-1", "above 0"),
        ("tc=fast", "10\\+0.1"),
        ("tc=0+1", "above 0"),
        ("name=x", "no limit"),
    ],
)
def test_a_bad_entrant_names_its_cause(text, cause):
    with pytest.raises(MatchError, match=cause):
        parse_entrants([text], None)
