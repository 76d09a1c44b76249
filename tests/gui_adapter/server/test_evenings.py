"""What people do in an evening, through the calls of a running `shipadventure gui`."""

import pytest
from support.hidden_backs import hidden_tokens
from support.matches import wait_until
from support.random_games import first_position

from shipadventure import Game, record_game, replay
from shipadventure.records.format import Forfeit, encode_record

PEOPLE = {"r": {"kind": "person", "name": "Rita"}, "b": {"kind": "person", "name": "Bruno"}}


def conquest():
    """With red to play."""
    games = (Game(f"game=conquest deal=7 dice={dice}") for dice in range(99))
    return next(game for game in games if game.turn == "r")


def links_to(server, key):
    server.call("share", key=key, shared=True)
    return {each["role"]: each["link"].partition("#")[2] for each in server.call("links", key=key)}


def play(server, key, link, *events):
    return server.call("play", link, key=key, revision=server.call("view", link, key=key)["revision"], events=events)


def test_mending_the_board_after_a_resignation_leaves_a_save_that_opens(server):
    key = server.call("new", game="treasure", deal="7", seats=PEOPLE, real=True)["key"]
    view = server.call("resign", key=key, seat="r")
    server.call("mend", key=key, revision=view["revision"], board=view["state"]["board"])
    assert replay(record := server.record()) and record.result.winners == "b"


def test_lending_a_seat_does_not_let_another_take_its_persons_move_back(shared_server):
    server, game = shared_server, conquest()
    links = links_to(server, key := server.take_up(game, dice=1)["key"])
    play(server, key, links["r"], "end")
    play(server, key, links["b"], next(event for event in replay(server.record()).legal() if "-" in event))
    server.call("reseat", key=key, seat="b", skill=1)
    wait_until(lambda: server.call("view", key=key)["waiting"] != "ai")
    assert server.call("view", links["r"])["undo"] is None


@pytest.mark.parametrize("stays_shared", [True, False])
def test_a_lent_seat_is_given_back_under_its_persons_name(shared_server, stays_shared):
    key = shared_server.call("new", game="treasure", deal="7", seats=PEOPLE, shared=True)["key"]
    shared_server.call("reseat", key=key, seat="b", skill=1)
    shared_server.call("share", key=key, shared=stays_shared)
    assert shared_server.call("reseat", key=key, seat="b", skill=None)["players"]["b"]["name"] == "Bruno"


def test_after_a_restart_undo_takes_back_a_whole_march(server):
    game = conquest()
    port = next(cell for cell, group in game.state()["players"]["r"]["units"].items() if group == "s")
    key = server.take_up(game, dice=1)["key"]
    play(server, key, None, *next(march for march in game.marches(port) if len(march.events) == 3).events)
    server.restart()
    server.call("undo", key=key, mark=server.call("view", key=key)["undo"]["mark"])
    assert server.record().events == game.events()


def test_at_a_real_table_the_ais_zone_can_be_entered_and_nobody_is_the_wiser(shared_server):
    def red_draws(game):
        return game.decision == "token" and game.prompt()["drawer"] == "r" and hidden_tokens(game, "r")

    game = first_position("seats=rb", red_draws)
    red = links_to(shared_server, key := shared_server.take_up(game, "r")["key"])["r"]
    offered = {option["event"] for option in shared_server.call("view", red)["prompt"]["options"]}
    after = play(shared_server, key, red, min(offered - set(game.legal())))
    assert after["waiting"] == shared_server.call("view", key=key)["waiting"] == "chance"


def test_a_review_names_a_forfeit(server):
    record = record_game(conquest(), forfeit=Forfeit(seat="r", reason="crash", detail="it died"))
    with server.client() as client:
        [game] = client.post("api/upload", content=encode_record(record)).json()["result"]
    assert server.call("frame", key=game["key"], at=0)["headline"] == "Blue wins by forfeit"
