import json
from itertools import pairwise
from pathlib import Path

import pytest
from support.positions import army, conquest, galleon, pirate, player, treasure
from support.random_games import SETUPS, finished_game

from shipadventure.engine.board import Board
from shipadventure.engine.effects import FIELDS

MERGED_INTO_ROUTES = {"sail", "land", "walk", "board", "coin", "pirate_step", "galleon_step"}


def told(game, seat="r"):
    return [record["text"] for entry in game.log(seat) for record in entry["records"]]


@pytest.mark.parametrize("setup", SETUPS)
def test_each_event_has_an_entry_that_does_not_depend_on_where_the_log_starts(setup):
    game = finished_game(setup)
    seat, board = game.seats[0], Board(game.board)
    log = json.loads(json.dumps(game.log(seat)))
    assert [(entry["event"], entry["seat"]) for entry in log] == list(
        zip(game.events(seat), game.deciders(), strict=True)
    )
    rolls = [entry["index"] for entry in log if entry["event"].startswith("roll")]
    for start in (*rolls[-4:], game.event_count):
        assert game.log(seat, start) == log[start:]
    for record in (record for entry in log for record in entry["records"]):
        assert record["text"][0].isupper() and record["text"].endswith(".")
        for here, there in pairwise(record.get("cells", [])):
            assert board.index(there) in board.neighbours(board.index(here))


def test_the_manual_lists_every_type_of_record():
    manual = (Path(__file__).parents[2] / "docs" / "front-ends.md").read_text(encoding="utf-8")
    assert [kind for kind in FIELDS.keys() - MERGED_INTO_ROUTES if f"`{kind}`" not in manual] == []


def test_steps_and_coins_are_one_route():
    (entry,) = treasure("f7/h8", r=player("e7"), coins=["e7"]).log("r")
    route = entry["records"][0]
    assert (route["piece"], route["steps"], route["coins"]) == ("r.crew", ["sail", "land", "walk"], ["e7"])
    assert route["text"].startswith("Red sails to f7, lands on g")
    assert route["text"].endswith("and walks to h8, picking up 1 coin.")


@pytest.mark.parametrize(("move", "text"), [("c3/h8", "Red's empty ship sails to c3."), ("a3/h8", "Red stays on h8.")])
def test_an_empty_ship_and_a_move_of_no_steps(move, text):
    assert told(treasure(move, r=player("a3", "h8")))[0] == text


def test_a_fight_is_told_in_plain_words():
    game = treasure("e9 roll:7-3", r=player("e8", cutlass=1), galleon=galleon("e9", gold=2, pieces=[1, 3]))
    assert told(game)[1:4] == [
        "Red attacks the galleon.",
        "Red throws the skull (7) + 1 = 8; the galleon throws 3.",
        "Red beats the galleon.",
    ]
    assert {"Red takes 2 gold and map pieces 1, 3.", "Red collects a bounty of 5 gold."} <= set(told(game))


def test_each_pirate_has_its_own_route():
    game = treasure("e5", last=True, r=player("e5"), pirates={1: pirate("e9", "r"), 2: pirate("i5", "r")})
    routes = [(each["piece"], each["cells"][0]) for each in game.log("r")[0]["records"] if each["type"] == "route"]
    assert routes == [("r.crew", "e5"), ("pirate1", "e9"), ("pirate2", "i5")]


def test_a_tokens_zone_is_told_only_to_those_who_know_it():
    game = treasure("f7/g7 token:8", r=player("f7"))
    assert "zone 8" in " ".join(told(game, "r"))
    assert "8" not in json.dumps(game.log("b", 1))


def test_a_conquest_melee_names_its_sides_in_every_throw():
    game = conquest("a9-b9:sc end roll:2-7 roll:5-4", r=army(a9="sc"), b=army(["e3"], b9="s"))
    assert [record["text"] for record in game.log("b", 3)[0]["records"]][:2] == [
        "Red throws 5; blue throws 4.",
        "Blue loses a ship on b9.",
    ]


def test_a_throw_after_the_longest_parley_names_its_sides():
    game = treasure("e9 fire fire roll:7-3", r=player("e8", cannonball=1), b=player("f9", cannonball=1))
    assert game.log("r", 3)[0]["records"][0]["text"] == "Red throws the skull (7); blue throws 3."


def test_business_is_told_action_by_action():
    red = player("a2", gold=9, pieces=[2], tokens=["t1"])
    assert told(treasure("a2/a1 dig:t1:3 buy:pistol store:p2 store:g3", r=red, zones=[1]))[1:] == [
        "Red digs on a1 with token t1, and takes map piece 3.",
        "Red buys pistol (+2 in melee) for 6 gold.",
        "Red stores map piece 2.",
        "Red stores 3 gold.",
    ]
