"""Each bad set-up line, board, area list, state or components file is refused by naming its cell or field."""

import json
import re

import pytest
from support.positions import (
    AREAS,
    BOARD,
    army,
    board_with,
    conquest_state,
    galleon,
    goods,
    pirate,
    player,
    treasure,
    treasure_state,
)

from shipadventure.engine.components import builtin_components, components_text, load_components, parse_components
from shipadventure.engine.errors import ComponentsError, IllegalEventError, MalformedEventError, SetupError, StateError
from shipadventure.narration.game import Game

LAKE = board_with(c5="J", c6="J", c7="J", d5="J", d7="J", e5="J", e6="J", e7="J")
FOUR_ZONES = "RJBJ......../r.b........./YJGJ......../y.g........./TTTTT......." + "/............" * 6 + "/xxxx........"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("colour=red", "colour"),
        ("seats", "seats"),
        ("game=chess", "game"),
        ("seats=rr", "seats"),
        ("seats=rz", "seats"),
        ("seats=", "seats"),
        ("game=conquest seats=r", "seats"),
        ("boxes=4", "boxes"),
        ("game=conquest boxes=2", "boxes"),
        (f"game=conquest boxes=4 board={BOARD}", "boxes"),
        ("deal=-1", "deal"),
        (f"deal={2**63}", "deal"),
        ("deal=1 deal=2", "deal"),
        (f"deal=1 board={BOARD}", "deal"),
        ("dice=x", "dice"),
        ("limit=0", "limit"),
        ("limit=1001", "limit"),
        ("lull=1001", "lull"),
        ("game=conquest lull=3", "lull"),
        (f"board={BOARD[:-13]}", "11 rows"),
        (f"board={BOARD[:-1]}", "row 12"),
        (f"board={board_with(d9='?')}", "d9"),
        (f"board={board_with(d9='~')}", "d9"),
        (f"board={board_with(a2='.', a3='r')}", "a1"),
        (f"board={board_with(i1='J')}", "4 temples"),
        (f"board={board_with(d9='x')}", "5 skulls"),
        (f"board={LAKE}", "d6"),
        (f"board={FOUR_ZONES}", "zones"),
        (f"board={BOARD} areas={AREAS}", "areas"),
        (f"game=conquest areas={AREAS}", "areas"),
        (f"game=conquest board={BOARD} areas=11122233", "8 digits"),
        (f"game=conquest board={BOARD} areas=111222334", "k11"),
        (f"game=conquest board={BOARD} areas=111122333", "area 1"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_setup_line(line, named):
    with pytest.raises(SetupError, match=named):
        Game(line)


@pytest.mark.parametrize(
    ("state", "named"),
    [
        (treasure_state(r=player("g7")), "players.r.ship"),
        (treasure_state(r=player("a9", "b9")), "players.r.crew"),
        (treasure_state(r=player("z40")), "z40"),
        (treasure_state(r=player("a9", gold=-1)), "players.r.carried.gold"),
        (treasure_state(b=player("a9", gold=10**9)), "players.b.carried.gold"),
        (conquest_state(b=army(gold=10**9)), "players.b.gold"),
        (conquest_state(b=army(gold="rich")), "players.b.gold"),
        (treasure_state(r=player("a9", cannonball=4)), "cannonball"),
        (treasure_state(r=player("a9", musket=1)), "musket"),
        (treasure_state(r=player("a9", pieces=[5])), "players.r.carried.pieces"),
        (treasure_state(r=player("a9", pieces=[1], stored=goods(0, [1]))), "pieces"),
        (treasure_state(r=player("a9", tokens=["t1"])), "t1"),
        (treasure_state(zones=[6]), "t1.zone"),
        (treasure_state(zones=[4, 4]), "t2"),
        (treasure_state(zones=[1, 10, 11]), "tokens.t2.zone"),
        (treasure_state(r=player("a9", tokens=["t1"]), b=player("c9", tokens=["t1"]), zones=[1]), "also in players.r"),
        (treasure_state(turn=None, result={"winners": "r", "reason": "sunk"}), "result.reason"),
        (treasure_state(turn=None, result={"winners": "r", "reason": "limit"}), "result.winners"),
        (treasure_state(turn=None, result={"winners": "rb", "reason": "eldorado"}), "result.winners"),
        (treasure_state("r", turn=None, result={"winners": "r", "reason": "sunk"}), "result.winners"),
        (treasure_state("r", turn=None, result={"winners": "", "reason": "eldorado"}), "result.winners"),
        (treasure_state(b=player("a9") | {"x" * 9999: 1}), "players.b"),
        (treasure_state(pirates={2: pirate("h8")}), "pirates[1].at"),
        (treasure_state(pirates={2: pirate("c8", "g")}), "chasing"),
        (treasure_state(galleon=galleon("a1")), "galleon.at"),
        (treasure_state(temples=["h8"]), "h8"),
        (treasure_state(coins=["a9", "a9"]), "a9"),
        (treasure_state(eldorado="a9"), "eldorado"),
        (treasure_state(level=3), "level"),
        (treasure_state(turn="y"), "turn"),
        (treasure_state(round=101), "round"),
        (treasure_state(board=LAKE), "d6"),
        ({key: value for key, value in treasure_state().items() if key != "players"}, "players"),
        (conquest_state(r=army(g7="s")), "g7"),
        (conquest_state(r=army(a9="c")), "a9"),
        (conquest_state(r=army(a9="ssccc")), "a9"),
        (conquest_state(r=army(a9="sss", b9="ss")), "players.r.units"),
        (conquest_state(r=army(["h8"])), "h8"),
        (conquest_state(r=army(["e3"])), "e3"),
        (conquest_state("rby", b=army(a9="s"), y=army(a9="s")), "a9"),
        (conquest_state(movement=7), "movement"),
        (conquest_state(areas="1"), "areas"),
        ("[]", "object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_state(state, named):
    with pytest.raises(StateError, match=re.escape(named)):
        Game.from_state(state if isinstance(state, str) else json.dumps(state))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("die = [", "TOML"),
        ("die = [3, 3]", "die"),
        ("skull = 1", "skull"),
        ("dice = [1, 2]", "dice"),
        ('map_cards = [["a1", "c1", "e1", "g1", "h1"]]', "map_cards"),
        ('[tiles]\n"../.." = 12', "tiles"),
        ('[tiles]\n"../.." = 10\n"~./.." = 1', "~./.."),
        ('[tiles]\n"J./.." = -1', "tiles.'J./..'"),
        ('[tiles]\n"../.." = 0\n"~~/~~" = 0\n"J./.." = 0\n"JJ/JJ" = 19', "deals in a row"),
        ("[cards]\npistol = { price = 0 }", "cards.pistol.price"),
        ("[cards]\nmusket = { limit = 1 }", "cards.musket"),
        ('[treasure]\nsteps = "four"', "steps"),
        ('[[treasure.levels]]\ntoken_orders = ["nw"]', "token_orders"),
        ("[conquest]\nstack = 0", "stack"),
    ],
)
def test_bad_components(text, named):
    with pytest.raises(ComponentsError, match=re.escape(named)):
        parse_components(text)


def test_a_components_file_as_windows_saves_it_changes_the_rules(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(b"\xef\xbb\xbf\r\n[Treasure]\r\nSteps = 5\r\n")
    components = load_components(path)
    assert "f9" in treasure(components=components, r=player("a9")).legal()
    assert components.cards == builtin_components().cards
    assert parse_components(components_text(components)) == components


def test_a_card_may_be_named_like_a_table():
    assert parse_components("[cards]\ntiles = { price = 2, limit = 1 }").cards["tiles"].price == 2


def test_a_path_in_place_of_components_is_told_how_to_load_them():
    with pytest.raises(TypeError, match="load_components"):
        Game(components="mine.toml")


def test_a_components_file_that_is_not_utf_8(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("skull = 2", encoding="utf-16")
    with pytest.raises(ComponentsError, match="UTF-8"):
        load_components(path)


@pytest.mark.parametrize(
    ("event", "error"), [("sail", MalformedEventError), ("m1", MalformedEventError), ("f9", IllegalEventError)]
)
def test_a_refused_list_of_events_changes_nothing(event, error):
    game = treasure(r=player("a9"))
    before = game.state()
    with pytest.raises(error, match=event):
        game.play_all(["b9", event])
    assert (game.state(), game.events()) == (before, [])
