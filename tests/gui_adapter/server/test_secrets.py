"""Who is shown which token's back: at a shared screen, as a spectator, in a review and at a real table."""

import json

import pytest
from support.hidden_backs import assert_keeps_secrets, hidden_tokens
from support.random_games import first_position

from shipadventure import Game, read_records, replay


def play_well(api):
    api.act("play", events=[api.act("hints")[0]["event"]])


def test_a_shared_screen_is_covered_until_the_next_person_takes_it(api):
    view = api.start(seats={"r": "person", "b": "person"}, deal="7", limit="12")
    handovers = 0
    while (view := api.view)["waiting"] != "nobody":
        if view["waiting"] == "handover":
            handovers += 1
            assert assert_keeps_secrets(view, api.game, "rb") > 0
            assert view["prompt"] is None
            assert api.refusal("hints", revision=view["revision"])
            view = api.act("uncover")
        assert_keeps_secrets(view, api.game, api.game.turn)
        assert view["prompt"]["sites"] == api.game.sites(api.game.turn)
        assert api.table.record.dice not in json.dumps(view)
        play_well(api)
    assert handovers > 0
    assert view["seed"] == api.table.record.dice
    assert "over" in api.refusal("undo", mark="1.0")


def test_neither_a_spectator_nor_a_review_nor_a_download_shows_a_back_before_the_end(api):
    api.start(seats={"r": "ai", "b": "ai"}, deal="7")
    while len(hidden_tokens(api.game, "rb")) < 2:
        assert_keeps_secrets(api.advance(), api.game, "rb")
    frame = api.call("frame", key=api.view["key"], at=api.game.event_count)
    assert assert_keeps_secrets(frame, api.game, "rb") >= 2
    download = api.post("record", key=api.view["key"])
    assert download.status_code == api.post("analysis", key=api.view["key"]).status_code == 400
    assert api.table.record.dice not in json.dumps([frame, api.view, api.call("games"), download.text])


def steer(game, target):
    """The move that ends nearest to a cell, with no fight on the way unless it ends on that cell."""

    def distance(option):
        gaps = (abs(ord(option["cell"][0]) - ord(target[0])), abs(int(option["cell"][1:]) - int(target[1:])))
        return max(min(gap, 12 - gap) for gap in gaps)

    calm = [o for o in game.prompt()["options"] if o["cell"] == target or not o.get("fights")]
    return min(calm, key=distance)["event"]


def theft():
    """A game on cardboard, up to the throw with which Blue may rob Red's crew of a token that nobody told us."""
    game = Game("seats=rb deal=7")
    temple = game.state()["temples"][0]
    while game.decision != "roll":
        players = game.state()["players"]
        if game.decision == "move" and game.turn == "r":
            game.play(steer(game, temple))
        elif game.decision == "move":
            game.play(steer(game, temple if players["r"]["carried"]["tokens"] else players["b"]["crew"]))
        else:
            fixed = {"spin": "spin:rr", "token": "token:?", "die": "die:2", "business": "end"}
            game.play(fixed.get(game.decision, "hold"))
    return game


@pytest.mark.parametrize(("people", "asked"), [("r", False), ("b", True)])
def test_at_a_real_table_only_the_backs_that_the_ai_draws_are_asked(api, people, asked):
    game = theft()
    view = api.sit_down(game.at(game.events().index("token:?")), people)
    events = [option["event"] for option in view["prompt"]["options"]]
    assert ("token:?" not in events) == asked
    assert (len(events) > 1) == asked
    assert "not one of the choices" in api.refused_play("token:?" if asked else "token:1")


def test_at_a_real_table_a_stolen_back_is_asked_and_undo_asks_it_again(api):
    api.sit_down(theft(), "r")
    for choice in (0, 1):
        view = api.act("play", events=["roll:7-2"])
        assert (view["waiting"], view["back"]["token"], view["back"]["seat"]) == ("back", "t1", "b")
        zone = view["back"]["zones"][choice]
        assert api.tell("back", token="t1", zone=zone)["waiting"] != "back"
        api.after_the_ai()
        assert f"token:{zone}" in api.game.history("b")
        assert api.undo()["back"]["token"] == "t1"
        assert api.undo()["prompt"]["kind"] == "roll"


def test_at_a_shared_real_table_each_enters_their_own_back_and_so_has_hints(api):
    game = theft()
    api.sit_down(game.at(game.events().index("token:?")), "rb")
    guests = api.guests()
    red, blue = guests["r"], guests["b"]
    assert (api.view["waiting"], blue.view["waiting"], blue.view["prompt"]) == ("other", "other", None)
    assert "not for this screen" in blue.refused_play("token:1")
    red.act("play", events=[red.view["prompt"]["options"][0]["event"]])
    assert "t1" in red.view["sites"]
    for other in (api, blue, guests["onlooker"]):
        assert assert_keeps_secrets(other.look(), api.game, "rb") == 1
    while red.look()["waiting"] != "person":
        screen = next(each for each in (red, blue) if each.look()["prompt"])
        screen.act("play", events=[screen.view["prompt"]["options"][-1]["event"]])
    assert red.act("hints")


def test_a_game_from_an_unfinished_review_shows_none_of_its_backs(api):
    game = first_position("seats=rb", lambda game: game.decision == "move" and hidden_tokens(game, "r"))
    key, token = api.sit_down(game, "rb", dice=1)["key"], min(hidden_tokens(game, "r"))
    zones = set()
    for _ in range(12):
        api.call("branch", key=key, at=game.event_count, seats={seat: {"kind": "person"} for seat in "rb"})
        zones.add(api.game.state()["tokens"][token]["zone"])
        assert api.table.record.dice != "1"
    assert len(zones - {None}) > 1


def test_a_wrong_tile_is_mended_and_what_no_longer_fits_is_dropped_only_by_agreement(api):
    game = theft()
    api.sit_down(game, "rb")
    other = Game("seats=rb deal=8").board
    dropping = api.act("mend", board=other)["count"]
    assert dropping > 0
    assert api.game.events() == game.events()
    assert api.act("mend", board=other, dropping=dropping) is None
    saved = replay(next(read_records(api.lobby.room(api.view["key"]).save.path)))
    assert (saved.board, saved.events()) == (other, game.events()[:-dropping])
