"""In Chromium: zooming by wheel and by pinch, and numbering Conquest's areas in the board editor."""

import pytest
from playwright.sync_api import expect

from shipadventure.engine.board import Board
from shipadventure.engine.game import Game
from shipadventure.records.format import replay

WHOLE = 1400


def view_size(player):
    return float(player.page.get_attribute(".board", "viewBox").split()[2])


def test_the_wheel_zooms_around_the_pointer_by_as_much_as_it_turns(player):
    def turn(across, down):
        player.page.evaluate("() => { window.turned = new Promise(done => addEventListener('wheel', done)) }")
        player.page.mouse.wheel(across, down)
        player.page.evaluate("async () => { await window.turned }")
        return view_size(player)

    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    spot = player.spot(3, 8)
    player.page.mouse.move(*spot)
    assert turn(0, -100) == pytest.approx(WHOLE / 1.15)
    assert player.spot(3, 8) == pytest.approx(spot, abs=1)
    assert turn(100, 0) == pytest.approx(WHOLE / 1.15)
    assert turn(0, -10) == pytest.approx(WHOLE / 1.15**1.1)
    assert turn(0, 500) == pytest.approx(WHOLE / 1.15**0.1)
    assert turn(0, 500) == pytest.approx(WHOLE)


@pytest.mark.parametrize(("across", "down"), [(1, 0), (0, 1)])
def test_a_pinch_zooms_and_is_no_tap(visit, server, across, down):
    player = visit(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    player.page.locator(".board").scroll_into_view_if_needed()
    x, y = player.spot(6, 6)
    screen = player.page.context.new_cdp_session(player.page)
    for kind, gap in (("touchStart", 30), ("touchMove", 40), ("touchMove", 50), ("touchMove", 60)):
        fingers = [{"x": x + side * gap * across, "y": y + side * gap * down} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert view_size(player) == pytest.approx(WHOLE / 2, rel=0.01)
    assert player.spot(6, 6) == pytest.approx([x, y], abs=5)
    assert player.events_on_offer() == []
    assert len(server.record().events) == 1


def test_areas_are_numbered_with_brushes_and_the_forgotten_points_are_named(player, server):
    board = Board(text := Game("game=conquest deal=7").board)
    points, areas = [board.name(cell) for cell in board.find("Tx")], "123123123"
    assert player.start("conquest", real=True) == "tiles"
    player.page.get_by_text("The board as text").click()
    player.page.get_by_label("The board as text").fill(text)
    player.press("Use this text")
    for area in "321":
        player.press(f"Area {area}")
        for cell in points[int(area) - 1 :: 3]:
            player.click_cell(cell)
    player.click_cell(points[0])
    player.press("Start the game")
    expect(player.page.locator("#action .problem")).to_have_text(f"These still need an area: {points[0]}.")
    player.click_cell(points[0])
    player.press("Start the game")
    player.page.wait_for_selector('[data-event^="spin"]')
    assert replay(server.record()).state()["areas"] == areas
