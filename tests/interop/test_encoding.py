import copy
import hashlib
import pickle
from collections import Counter

import numpy as np
import pytest
from support.positions import BOARD
from support.random_games import SETUPS, TREASURE_SETUPS, finished_game, random_game
from support.redrawn import redrawn

from shipadventure import Game, IllegalEventError, MalformedEventError
from shipadventure.engine.board import Board
from shipadventure.engine.components import parse_components
from shipadventure.interop.encoding import Encoding, payoffs


def assert_numbers_every_legal_event(encoding, game):
    actions = encoding.legal_actions(game)
    assert sorted(map(encoding.event, actions)) == game.legal()
    assert actions == sorted(map(encoding.action, game.legal()))
    assert actions == encoding.action_mask(game).view(bool).nonzero()[0].tolist()
    assert all((action < encoding.num_chance_outcomes) == (game.turn == "chance") for action in actions)


@pytest.mark.parametrize("setup", SETUPS)
def test_every_legal_event_has_its_own_action(setup):
    encoding = Encoding(Game(setup))
    for game in random_game(setup):
        assert_numbers_every_legal_event(encoding, game)


@pytest.mark.parametrize(
    ("setup", "count", "digest"),
    [("", 23_340, "b1c5db0c98d5050c"), ("game=conquest", 75_234, "7afe863dffd79db2")],
)
def test_the_numbering_never_changes(setup, count, digest):
    encoding = Encoding(Game(setup))
    events = [encoding.event(action) for action in range(encoding.num_actions)]
    assert len(set(events)) == count
    assert [encoding.action(event) for event in events] == list(range(count))
    assert hashlib.sha256(" ".join(events).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("setup", "digest"),
    [
        ("seats=rbg deal=4 limit=60 lull=6", "18150e17c20e85fc"),
        ("game=conquest seats=ryg deal=4 limit=30", "365f968b2b03ef84"),
    ],
)
def test_the_observation_never_changes(setup, digest):
    encoding, seen = Encoding(Game(setup)), hashlib.sha256()
    for game in random_game(setup):
        seen.update(encoding.observe(game, "g").astype("<f4").tobytes())
    assert seen.hexdigest()[:16] == digest


@pytest.mark.parametrize("boxes", [1, 4, 9])
def test_steps_between_eddies_and_over_the_edge_have_actions(boxes):
    distances = set()
    for deal in range(4):
        start = Game(f"game=conquest boxes={boxes} deal={deal}")
        board, encoding, state = Board(start.board), Encoding(start), start.state()
        for eddy in board.find("~")[:16]:
            state["players"]["r"]["units"] = {board.name(eddy): "sscc"}
            game = Game.from_state(state | {"turn": "r", "first": "r", "movement": 6})
            assert_numbers_every_legal_event(encoding, game)
            for event in game.legal():
                if "-" in event:
                    distances.add(abs(board.index(event.split("-")[1].split(":")[0]) % board.side - eddy % board.side))
    assert 3 in distances
    assert max(distances) > 3  # over the edge


def at_home_with(gold):
    state = Game(f"board={BOARD}").state() | {"turn": "r", "first": "r"}
    board = Board(BOARD)
    port, city = board.name(board.cells.index("r")), board.name(board.cells.index("R"))
    state["players"]["r"]["carried"]["gold"] = gold
    game = Game.from_state(state)
    game.play(f"{port}/{city}")
    return game


def test_every_amount_of_gold_that_a_game_can_bring_in_can_be_stored():
    game = at_home_with(2240)
    assert "store:g2240" in game.legal()
    assert_numbers_every_legal_event(Encoding(game), game)
    with pytest.raises(ValueError, match="store:g2241 has no action"):
        Encoding(game).action_mask(at_home_with(2241))


@pytest.mark.parametrize("setup", ["seats=rby limit=20", "game=conquest limit=20"])
def test_other_components_get_their_own_numbers(setup):
    components = parse_components(
        "die = [0, 0, 7, 99]\n[cards]\nparrot = {price = 1, limit = 9}\n[conquest]\nstack = 7\ncrew_price = 1"
    )
    game = Game(setup, components=components)
    encoding, chooser = Encoding(game), np.random.default_rng(1)
    assert encoding.event(encoding.blocks["buy_card"][-1]) == "buy:parrot"
    while game.turn:
        assert_numbers_every_legal_event(encoding, game)
        assert (encoding.observe(game, "r") <= encoding.highest()).all()
        game.play(str(chooser.choice(game.legal())))


@pytest.mark.parametrize(
    ("setup", "event"),
    [("", event) for event in ("token:?", "die:1", "roll:2-9", "roll:102-3", "store:g0", "store:t28", "a1-a2:s")]
    + [("game=conquest", event) for event in ("a1", "a1-a1:s", "a1-e1:s", "a1-c1:c", "a1-a2:sssss", "fire:a1-c1")],
)
def test_an_event_that_is_never_legal_has_no_action(setup, event):
    with pytest.raises(IllegalEventError, match="has no action"):
        Encoding(Game(setup)).action(event)


def test_numpys_strings_and_numbers_are_accepted():
    encoding = Encoding(Game())
    assert encoding.event(np.int32(encoding.action(np.str_("C5/d6")))) == "c5/d6"


def test_bad_arguments_are_refused():
    encoding = Encoding(Game())
    for action in (-1, encoding.num_actions, 2**70):
        with pytest.raises(IllegalEventError, match="there is no action"):
            encoding.event(action)
    with pytest.raises(MalformedEventError):
        encoding.action("ahoy")
    with pytest.raises(ValueError, match="not one of the seats"):
        encoding.observe(Game(), "y")
    with pytest.raises(ValueError, match="an observation has"):
        encoding.split(np.zeros(3, np.float32))
    for other in (Game("game=conquest"), Game(components=parse_components("[cards]\nparrot = {price=1, limit=1}"))):
        with pytest.raises(ValueError, match="another game"):
            encoding.observe(other, "r")
    with pytest.raises(ValueError, match="another game"):
        Encoding(Game("game=conquest")).action_mask(Game("game=conquest boxes=4"))


@pytest.mark.parametrize("setup", SETUPS)
def test_an_observation_tells_a_seats_state_and_nothing_more(setup):
    encoding, states = Encoding(Game(setup)), {}
    highest = encoding.highest()
    for game in random_game(setup):
        seat = game.seats[game.event_count % len(game.seats)]
        observation, state = encoding.observe(game, seat), game.state(seat)
        assert observation.min() == 0
        assert (observation <= highest).all()
        assert states.setdefault((seat, hash(observation.tobytes())), state) == state
        if game.event_count % 3 == 0:
            assert np.array_equal(observation, encoding.observe(Game.from_state(state), seat))


def test_changing_hidden_backs_changes_only_their_owners_observations():
    changed = Counter()
    for setup in TREASURE_SETUPS[2:]:
        whole, encoding = finished_game(setup), Encoding(Game(setup))
        for count in range(0, whole.event_count, 11):
            game = whole.at(count)
            for seat in game.seats:
                twin = redrawn(game, seat)
                for other in game.seats:
                    changed[other == seat] += not np.array_equal(*(encoding.observe(g, other) for g in (game, twin)))
    assert changed[True] == 0
    assert changed[False] > 100


def cells(board, plane):
    return {board.name(cell): int(plane.flat[cell]) for cell in np.flatnonzero(plane)}


def test_the_parts_of_treasure_map_mean_what_they_say():
    setup, sites_seen = "seats=rbg deal=4 limit=60 lull=6", 0
    encoding, board = Encoding(Game(setup)), Board(Game(setup).board)
    for game in random_game(setup):
        parts, state = encoding.split(encoding.observe(game, "b")), game.state("b")
        for slot, seat in enumerate("bgr"):
            player = state["players"][seat]
            assert cells(board, parts["ships"][slot]) == {player["ship"]: 1}
            assert cells(board, parts["crews"][slot]) == {player["crew"]: 1}
            assert parts["turn"][slot] == (game.turn == seat)
            assert parts["cards"][slot].tolist() == [player["cards"].get(card, 0) for card in game.components.cards]
            for holder, goods in ((slot, player["carried"]), (4 + slot, player["stored"])):
                assert parts["gold"][holder] == goods["gold"]
                assert parts["pieces"][holder].tolist() == [goods["pieces"].count(piece) for piece in (1, 2, 3, 4)]
                assert [f"t{row + 1}" for row in np.flatnonzero(parts["token_holder"][:, holder])] == goods["tokens"]
        assert cells(board, parts["sites"][0] + parts["sites"][4]) == Counter(game.sites("b").values())
        assert list(cells(board, parts["coins"])) == state["coins"]
        assert list(cells(board, parts["full_temples"])) == state["temples"]
        assert list(cells(board, parts["cities"][3])) == [board.name(board.cells.index("Y"))]
        sites_seen += len(game.sites("b"))
    assert sites_seen


def test_the_parts_of_conquest_mean_what_they_say():
    game = finished_game("game=conquest seats=ryg boxes=4 limit=6")
    encoding, board, state = Encoding(game), Board(game.board), game.state()
    parts = encoding.split(encoding.observe(game, "g"))
    for slot, seat in enumerate("gry"):
        player = state["players"][seat]
        for name, letter in (("ships", "s"), ("crews", "c")):
            units = {cell: group.count(letter) for cell, group in player["units"].items() if letter in group}
            assert cells(board, parts[name][slot]) == units
        assert list(cells(board, parts["points"][slot])) == player["points"]
        assert parts["gold"][slot] == player["gold"]
    for plane, letters in enumerate(("JTRBYG", "~", "x", "T")):
        assert np.flatnonzero(parts["terrain"][plane]).tolist() == board.find(letters)
    assert "".join(str(parts["areas"].argmax(0).flat[cell] + 1) for cell in board.find("Tx")) == state["areas"]


def test_a_batch_splits_without_copying():
    encoding = Encoding(Game())
    batch = np.stack([encoding.observe(Game(), seat) for seat in "rb"])
    ships = encoding.split(batch)["ships"]
    assert ships.shape == (2, 4, 12, 12)
    assert np.shares_memory(ships, batch)


def test_an_encoding_is_copied_and_pickled():
    encoding = Encoding(Game("game=conquest boxes=4 dice=1"))
    for twin in (copy.copy(encoding), copy.deepcopy(encoding), pickle.loads(pickle.dumps(encoding))):
        assert (twin.blocks, twin.shapes) == (encoding.blocks, encoding.shapes)


@pytest.mark.parametrize(
    ("seats", "winners", "expected"),
    [
        ("r", "r", [1]),
        ("r", "", [-1]),
        ("rb", "b", [-1, 1]),
        ("rb", "rb", [0, 0]),
        ("rby", "ry", [0.25, -0.5, 0.25]),
        ("rbyg", "y", [-1 / 3, -1 / 3, 1, -1 / 3]),
    ],
)
def test_payoffs(seats, winners, expected):
    assert payoffs(seats, {"winners": winners, "reason": "limit"}) == expected
