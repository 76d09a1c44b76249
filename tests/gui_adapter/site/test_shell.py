"""The site's back end without a browser: what it stores, what it asks of the thinker, and two tabs."""

import threading

import pytest
from support.random_games import finished_game
from support.site_shell import Tab

from shipadventure import Game, record_game, replay
from shipadventure.gui_adapter.site.reviews import UNHEARD_REPORTS
from shipadventure.records.format import decode_record, encode_record


def stored(tab):
    return decode_record(tab.rows[tab.view["key"]]["line"].encode())


@pytest.fixture
def tab():
    """Against the AI, with the person to move."""
    game, tab = Game("game=conquest deal=7 dice=1 limit=2"), Tab()
    [listed] = tab.call("upload", encode_record(record_game(game, dice=1, people={game.turn: "Anna"})))
    tab.follow(tab.call("view", key=listed["key"])["key"])
    return tab


def test_a_game_is_played_to_its_end_and_every_view_is_of_what_is_stored(tab):
    while tab.until_a_person()["waiting"] == "person":
        best, *_ = tab.call("hints", key=tab.view["key"], revision=tab.view["revision"])
        tab.act("play", events=best["events"])
        assert len(stored(tab).events) == tab.view["event_count"]
    assert replay(stored(tab)).result


def test_an_analysis_gives_way_to_a_move_and_ends_when_nobody_asks(tab):
    [game] = tab.call("upload", encode_record(record_game(finished_game("deal=1 limit=1"))))
    asked = tab.ask("analysis", key=game["key"])
    analysis = tab.job["number"]
    tab.act("play", events=["end"])
    assert tab.job["number"] != analysis
    tab.until_a_person()
    assert tab.job["number"] == analysis
    for _ in range(UNHEARD_REPORTS + 1):
        tab.step("progress", number=analysis, progress=0.1)
    assert (tab.job, tab.replies[asked]["result"]) == (None, {"progress": 0.1, "found": None})
    assert tab.call("analysis", key=game["key"])["found"]["analysis"]["chances"]


def test_a_search_that_is_no_longer_wanted_is_dropped_and_leaves_nothing_behind(tab):
    hint = tab.act("hints")
    (stop := threading.Event()).set()
    tab.think(stop)
    assert tab._desk._last == (None, [])
    tab.act("play", events=["end"])
    assert "has moved on" in tab.replies[hint]["error"]
    assert tab.job
    tab.call("undo", key=tab.view["key"], mark=tab.view["undo"]["mark"], confirmed=True)
    assert (tab.job, tab.view["waiting"], tab.view["failure"]) == (None, "person", None)


def test_a_persons_move_that_is_not_stored_does_not_count(tab):
    before, tab.is_full = tab.view, True
    assert tab.act("play", events=["end"]) not in tab.replies
    assert (tab.view["revision"], tab.view["failure"], tab.job) == (before["revision"], None, None)
    tab.is_full = False
    tab.act("play", events=["end"])
    assert stored(tab).events[-1] == "end"


def test_the_ai_waits_to_be_asked_again_when_its_move_is_not_stored(tab):
    tab.act("play", events=["end"])
    before, tab.is_full = stored(tab), True
    tab.think()
    assert "no room left" in tab.view["failure"]
    assert (tab.job, tab.view["event_count"]) == (None, len(before.events))
    tab.is_full = False
    tab.act("advance")
    assert tab.until_a_person()["event_count"] == len(stored(tab).events) > len(before.events)


def test_a_new_game_that_is_not_stored_is_not_there(tab):
    tab.is_full = True
    tab.ask("new", game="treasure", deal="7", seats={"r": {"kind": "ai"}})
    assert [game["key"] for game in tab.call("games")] == [tab.view["key"]]
    assert tab.job is None


def test_a_thinker_that_fails_is_shown(tab):
    tab.act("play", events=["end"])
    tab.step("found", number=tab.job["number"], found=None)
    assert "stopped working" in tab.view["failure"]


def test_two_tabs_play_one_game_and_the_slower_is_refused_or_dropped(tab):
    (other := Tab(tab.rows)).follow(tab.view["key"])
    step = next(option["event"] for option in other.view["prompt"]["options"] if "-" in option["event"])
    tab.act("play", events=["end"])
    late = other.act("play", events=[step])
    assert "has moved on" in other.replies[late]["error"]
    tab.until_a_person()
    played = stored(tab)
    other.think()
    assert (stored(tab), other.view["revision"]) == (played, tab.view["revision"])
    tab.call("delete", key=other.view["key"])
    other.step("look")
    assert other.pushes[-1] == {"farewell": "this game has been deleted"}
    assert tab.rows == {}


def test_a_watched_game_moves_when_the_page_asks():
    tab = Tab()
    before = tab.start(r="ai", b="ai")
    tab.think()
    assert tab.wait > 0 and tab.view["revision"] == before["revision"]
    tab.act("advance")
    assert tab.view["event_count"] > before["event_count"]


def test_a_damaged_game_is_named_and_left_alone(tab):
    tab.rows["torn"] = torn = {"line": '{"version": 1, "set', "played": 4e9}
    last = tab.call("last")
    assert last["key"] == tab.view["key"] and "damaged" in last["notices"][0]
    assert "not a game record" in tab.call("games")[0]["error"]
    assert tab.rows["torn"] == torn


def test_the_last_game_played_comes_first_even_if_the_clock_was_set_back():
    tab = Tab()
    first = tab.start()["key"]
    tab.rows[first]["played"] = 4e9
    second = tab.start()["key"]
    Tab(tab.rows).call("rename", key=first, name="Older")
    assert [(game["key"], game["name"]) for game in Tab(tab.rows).call("games")] == [(second, ""), (first, "Older")]


def test_new_games_take_the_components_of_this_device_and_keep_them():
    tab = Tab()
    tab.options["components"] = "[cards.pistol]\nprice = 77"
    tab.start("treasure", r="person")
    tab.options["components"] = "[cards.pistol]\nprice = 'dear'"
    assert "the components file cannot be used" in tab.call("settings")["error"]
    assert replay(stored(tab)).components.cards["pistol"].price == 77


def test_it_speaks_the_pages_language_and_shares_nothing():
    tab = Tab()
    tab.options["language"] = "it"
    assert tab.start()["language"] == "it"
    assert tab.call("view", key="nothing") == {"error": "quella partita non è più qui"}
    assert "error" in tab.call("share", key=tab.view["key"], shared=True)
