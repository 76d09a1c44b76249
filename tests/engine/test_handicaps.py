import pickle

import pytest

from shipadventure import Game, SetupError
from shipadventure.records.format import decode_record, encode_record, record_game, replay

HANDICAP = "gold=R:6,b:2 cards=r:Cutlass,r:cannonball,r:cannonball"


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_a_handicap_adds_to_the_start_and_changes_nothing_else(name):
    line = f"game={name} seats=rby deal=7 dice=3"
    expected = Game(line).state()
    for seat, gold in (("r", 6), ("b", 2)):
        player = expected["players"][seat]
        player.get("carried", player)["gold"] = gold
    expected["players"]["r"]["cards"] = {"cannonball": 3 if name == "treasure" else 2, "cutlass": 1}
    assert Game(f"{line} {HANDICAP}").state() == expected


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_it_goes_wherever_the_game_goes(name):
    game = Game(f"game={name} deal=7 dice=3 {HANDICAP}")
    for _ in range(20):
        game.play(game.legal()[0])
    record = decode_record(encode_record(record_game(game)))
    for twin in (Game.from_position(game.history()), pickle.loads(pickle.dumps(game)), replay(record)):
        assert twin.state() == game.state()
    assert game.at(0).state()["players"]["r"]["cards"]["cutlass"] == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("gold=6", "as in gold=r:6"),
        ("gold=", "as in gold=r:6"),
        ("cards=r:cutlass,pistol", "as in cards=r:cutlass"),
        ("gold=y:6", "'y' is not one of the seats rb"),
        ("gold=rb:6", "'rb' is not one of the seats"),
        ("gold=r:101", "from 0 to 100"),
        ("gold=r:-1", "from 0 to 100"),
        ("gold=r:1,r:2", "twice"),
        ("cards=r:laser", "no card 'laser'"),
        ("cards=r:cutlass,r:cutlass", "the limit is 1"),
        ("cards=r:cannonball,r:cannonball,r:cannonball", "4 × cannonball"),
    ],
)
def test_a_wrong_handicap_is_refused_with_its_cause(words, cause):
    with pytest.raises(SetupError, match=cause):
        Game(words)
