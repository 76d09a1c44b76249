"""An evening in the site: the score from game to game, and a clock with no thread."""

from types import SimpleNamespace

from support.site_shell import Tab

from shipadventure.gui_adapter.backend import room as rooms

NEW = {"game": "conquest", "deal": "7", "seats": {seat: {"kind": "person", "name": seat} for seat in "rb"}}


def test_the_score_goes_on_to_the_next_game():
    tab = Tab()
    assert tab.call("evening") is None
    tab.call("resign", key=tab.call("new", **NEW)["key"], seat="r")
    score = tab.call("new", **NEW, after=tab.call("evening")["key"])["evening"]["score"]
    assert [(line["name"], line["wins"]) for line in score] == [("b", 1), ("r", 0)]


def test_the_shell_asks_to_be_woken_when_the_time_is_up(monkeypatch):
    clock = SimpleNamespace(time_ns=rooms.time.time_ns, monotonic=lambda: clock.now, now=0)
    monkeypatch.setattr(rooms, "time", clock)
    tab = Tab()
    tab.follow(tab.call("new", **NEW, timer=30)["key"])
    away = tab.view["state"]["turn"]
    assert tab.wait == 30
    clock.now = 30
    tab.step("look")
    assert tab.view["players"][away]["timed_out"]
