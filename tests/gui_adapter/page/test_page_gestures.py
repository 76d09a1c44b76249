"""In Chromium: zooming by wheel and by pinch, and numbering Conquest's areas in the board editor."""

import pytest
from playwright.sync_api import expect

from shipadventure.engine.board import Board
from shipadventure.narration.game import Game
from shipadventure.records.format import replay


def test_the_wheel_zooms_around_the_pointer_by_as_much_as_it_turns(player):
    def turn(across, down):
        player.page.evaluate("() => { window.turned = new Promise(done => addEventListener('wheel', done)) }")
        player.page.mouse.wheel(across, down)
        player.page.evaluate("async () => { await window.turned }")
        return whole / player.cell_size()

    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    whole, spot = player.cell_size(), player.spot(3, 8)
    player.page.mouse.move(*spot)
    assert turn(0, -100) == pytest.approx(1 / 1.15, rel=0.002)
    assert player.spot(3, 8) == pytest.approx(spot, abs=1)
    assert turn(100, 0) == pytest.approx(1 / 1.15, rel=0.002)
    assert turn(0, -10) == pytest.approx(1 / 1.15**1.1, rel=0.002)
    assert turn(0, 500) == pytest.approx(1 / 1.15**0.1, rel=0.002)
    assert turn(0, 500) == pytest.approx(1, rel=0.002)


@pytest.mark.parametrize(("across", "down"), [(1, 0), (0, 1)])
def test_a_pinch_zooms_and_is_no_tap(visit, server, across, down):
    player = visit(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    whole = player.cell_size()
    x, y = player.spot(6, 6)
    screen = player.page.context.new_cdp_session(player.page)
    for kind, gap in (("touchStart", 30), ("touchMove", 40), ("touchMove", 50), ("touchMove", 60)):
        fingers = [{"x": x + side * gap * across, "y": y + side * gap * down} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert player.cell_size() == pytest.approx(whole * 2, rel=0.01)
    assert player.spot(6, 6) == pytest.approx([x, y], abs=5)
    assert player.events_on_offer() == []
    assert len(server.record().events) == 1


def test_areas_are_numbered_with_brushes_and_the_forgotten_points_are_named(player, server):
    board = Board(text := Game("game=conquest deal=7").board)
    points, areas = [board.name(cell) for cell in board.find("Tx")], "123123123"
    assert player.start("conquest", real=True) == "tiles"
    player.press("As text")
    player.page.get_by_label("Rows").fill(text)
    player.press("Use this text")
    for area in "321":
        player.press(f"Area {area}")
        for cell in points[int(area) - 1 :: 3]:
            player.click_cell(cell)
    player.page.reload()
    assert player.wait() == "tiles"
    player.press("Area 1")
    player.click_cell(points[0])
    player.press("Start the game")
    expect(player.page.locator("#action .problem")).to_have_text(f"{points[0]} still needs an area.")
    player.click_cell(points[0])
    player.press("Start the game")
    player.page.wait_for_selector('[data-event^="spin"]')
    assert replay(server.record()).state()["areas"] == areas
