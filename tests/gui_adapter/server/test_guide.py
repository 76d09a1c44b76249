"""The guided games, through the server's calls and the site's."""

import random

import pytest
from support.site_shell import Tab

from shipadventure.gui_adapter.backend.guide_scripts import SCRIPTS
from shipadventure.language.voice import Voice

GAMES = pytest.mark.parametrize("game", SCRIPTS)


@GAMES
def test_each_step_comes_when_it_is_due_and_the_last_wins_with_no_ai_and_nothing_saved(game):
    tab = Tab()
    course = tab.call("guide", game=game)
    tab.follow(course["key"])
    for step in course["steps"]:
        assert (tab.view["waiting"], tab.view["event_count"]) == ("person", step["at"])
        assert len(Voice("it")(f"page-guide-{game}-{step['name']}")) <= 160
        tab.act("play", events=step["events"])
    assert tab.view["winners"] == "r"
    assert [entry["event"] for entry in tab.view["log"]] == course["line"]
    assert (tab.rows, tab.job) == ({}, None)


def test_what_the_texts_say_comes_true(api):
    def before(game, name):
        course = api.call("guide", game=game, done=list(SCRIPTS[game].steps).index(name))
        return api.call("view", key=course["key"])

    def pieces(view):
        return [player["carried"]["pieces"] for player in view["state"]["players"].values()]

    assert before("treasure", "sail")["state"]["galleon"]["at"] != "c8"  # it would hide the pupil's ship
    for game, name, seat in (("treasure", "site", "r"), ("conquest", "arm", "b")):
        assert {"type": "news-twice", "seat": seat} in [
            news["facts"]["text"] for news in before(game, name)["recap"]["news"]
        ]
    assert before("treasure", "weapon")["shop"]["last"].count("buy:pistol") == 1
    assert before("treasure", "pirate")["sites"] == {"t1": "j3"}
    assert before("treasure", "fire")["prompt"]["options"][0]["odds"] == "1/1"
    assert pieces(before("treasure", "city")) == [[1, 2, 3], [4]]
    assert pieces(last := before("treasure", "eldorado")) == [[1, 2, 3, 4], []]
    assert last["state"]["eldorado"] == "c3"
    armed = before("conquest", "arm")
    assert armed["standings"]["r"]["areas"] == 1
    assert "i11" in armed["state"]["players"]["b"]["points"]
    assert before("conquest", "second-skull")["state"]["movement"] == 3


@GAMES
def test_whatever_the_pupil_does_the_game_goes_on_to_an_end(game):
    lots, tab = random.Random(1), Tab()
    tab.follow(tab.call("guide", game=game, done=3)["key"])
    while tab.view["waiting"] == "person":
        events = [option["event"] for option in tab.view["prompt"]["options"]]
        tab.act("play", events=["end" if "end" in events and lots.random() < 0.5 else lots.choice(events)])
    assert tab.view["state"]["result"]


def test_a_step_beyond_the_last_is_the_last_and_an_unknown_game_is_refused(api):
    course = api.call("guide", game="treasure", done=99)
    assert api.call("view", key=course["key"])["event_count"] == course["steps"][-1]["at"]
    assert "chess" in api.post("guide", game="chess").json()["error"]
