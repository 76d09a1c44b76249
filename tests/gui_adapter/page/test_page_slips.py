"""In a browser: a slip costs nothing, and the page keeps its place."""

import pytest
from playwright.sync_api import expect
from support.browser_board import point
from support.random_games import first_position

from shipadventure import Game, replay

pytestmark = pytest.mark.long


def tap_twice(player, x, y, changed):
    """The second tap comes a tenth of a second after the page has changed under it, by the page's own clock."""
    player.page.mouse.click(x, y)
    player.page.evaluate(
        "() => { const now = performance.now(); window.clock = performance.now; performance.now = () => now; }"
    )
    player.page.wait_for_selector(changed)
    player.page.evaluate("window.isHurried = true")
    player.page.mouse.click(x, y)
    player.page.evaluate("() => { performance.now = window.clock; window.isHurried = false; }")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_click_neither_buys_twice_nor_starts_a_fight(player, server):
    game = first_position("seats=r", lambda game: {"store:g9", "buy:cannonball"} <= set(game.legal()))
    player.sit_at(game)
    player.page.locator("#question").evaluate("question => question.id = 'old'")
    tap_twice(player, *middle(player.page.get_by_role("button", name="Cannonball")), "#question")
    player.wait()
    assert server.record().events[game.event_count :] == ["buy:cannonball"]

    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    tap_twice(player, *player.spot(*point(player.lit("fight")[0])), "text=Somewhere else")
    assert player.wait() == "board"
    assert len(server.record().events) == 1


def test_sailing_into_a_pirates_reach_is_marked_and_asks_first(player, server):
    player.sit_at(Game("seats=r deal=892223 dice=1"), dice=1)
    assert "c7" in player.lit("danger")
    player.click_cell("c7")
    expect(player.page.locator("#action")).to_contain_text("can catch your ship")
    assert len(server.record().events) == 1


def test_pause_and_speed_outlast_a_reload_and_one_move_keeps_the_focus(player, server):
    player.page.wait_for_selector("#new-game")
    player.page.select_option("[name=kind-r]", "ai")
    player.page.fill("[name=deal]", "7")
    player.press("Set sail")
    player.press("Pause")
    assert player.wait() == "paused"
    player.page.select_option("#pace", "3")
    player.page.reload()
    assert (player.wait(), player.page.input_value("#pace")) == ("paused", "3")
    told = player.page.inner_text("#log")
    player.press("One move")
    expect(player.page.locator("#log")).not_to_have_text(told, use_inner_text=True)
    expect(player.page.locator(":focus")).to_have_text("One move")


def test_the_log_stays_where_it_is_read_and_the_caption_follows_a_capture(player, server):
    def captures(game):
        return (
            game.round > 8 and game.decision == "orders" and "capture" in [note["type"] for note in game.preview("end")]
        )

    game = first_position("game=conquest", captures)
    cell = next(note["cell"] for note in game.preview("end") if note["type"] == "capture")
    player.sit_at(game)
    player.page.wait_for_function("() => document.getElementById('log').scrollTop > 0")
    player.page.evaluate(
        "() => new Promise((done) => { log.onscroll = () => log.scrollTop === 40 && done(); log.scrollTop = 40; })"
    )
    player.point_at(cell)
    player.page.locator('[data-event="end"]').dispatch_event("click")
    expect(player.page.locator(".caption")).to_contain_text({"r": "held by red", "b": "held by blue"}[game.turn])
    assert player.page.evaluate("document.getElementById('log').scrollTop") == 40
    income = replay(server.record()).standings()["r"]["income"]
    expect(player.page.locator(".player.seat-r")).to_contain_text(f"Income {income}")


def test_the_chances_sum_to_a_hundred_and_the_bar_agrees_with_the_hint(player):
    shares = player.page.evaluate(
        "async () => [[.255, .255, .245, .245], [.997, .001, .001, .001]].map((all) => ({ ...all }))"
        ".map((await import('./figures.js')).percentages).map(Object.values)"
    )
    assert shares == [[26, 26, 24, 24], [97, 1, 1, 1]]
    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    figure = player.page.inner_text("#chances [role=img]")
    player.press("Hint")
    player.press("Details")
    expect(player.page.locator(".figure")).to_have_text(f"{figure} to win")


def test_a_person_can_resign(player):
    player.sit_at(Game("game=conquest deal=33 dice=8"), "r", dice=8)
    player.press("Seats")
    player.press("Resign")
    player.press("Yes, resign")
    expect(player.page.locator("#action")).to_contain_text("You have resigned")
