"""Whole games in Chromium, by mouse, touch and keyboard."""

import json

import pytest
from playwright.sync_api import expect
from support.browser_board import point
from support.hidden_backs import assert_keeps_secrets

from shipadventure import Voice
from shipadventure.analysis.dice import count_throws
from shipadventure.narration.game import Game
from shipadventure.records.format import replay

pytestmark = pytest.mark.long


def sail_alone(player):
    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)


def test_treasure_map_is_played_to_its_end_and_the_traffic_holds_no_secret(player, server):
    player.start(deal="7", limit="12")
    while player.wait() != "over":
        player.follow_the_hint()
    record = server.record()
    game = replay(record)
    assert game.result is not None
    expect(player.page.locator("#action")).to_contain_text(record.dice)
    throwers = [side for side in count_throws(game).values() if side.throws]
    assert player.page.locator("#action [scope=row]").count() == len(throwers) > 0
    ending = game.log("r")[-1]["records"][-1]
    expect(player.page.locator("#log")).to_contain_text(Voice("en", you="r").say(ending["facts"]["text"]))

    assert all(each.removeprefix("blob:").startswith(f"http://127.0.0.1:{server.port}/") for each in player.addresses)
    views = [view for view in player.views if view["waiting"] != "nobody"]
    assert record.dice not in json.dumps(views)
    assert sum(assert_keeps_secrets(view, game.at(view["event_count"]), "r") for view in views) > 0


def test_conquest_is_played_to_its_end_with_several_steps_in_one_gesture(player, server):
    player.start("conquest", deal="7", limit="3")
    while (waiting := player.wait()) != "over":
        if waiting == "dialog":
            player.choose(player.events_on_offer()[0])
        elif groups := player.lit("unit"):
            player.click_cell(groups[0])
            player.page.wait_for_selector("[data-look=chosen]", state="attached")
            player.go_to(player.lit("go", "exposed")[-1])  # the last one lit is the furthest
        else:
            player.choose("end")
    game = replay(server.record())
    assert game.result is not None
    assert game.deciders().count("r") > 3
    assert (
        0
        < player.calls.count("play")
        < sum(seat == "r" and "-" in event for seat, event in zip(game.deciders(), game.events(), strict=True))
    )


def test_the_player_picks_where_to_land_from(player, server):
    sail_alone(player)
    options = replay(server.record()).prompt()["options"]
    cell = next(o["cell"] for o in options if sum(other["cell"] == o["cell"] for other in options) > 1)
    ways = [option for option in options if option["cell"] == cell]
    assert set(player.lit()) == {option["cell"] for option in options}
    player.click_cell(cell)
    expect(player.page.locator("#action")).to_contain_text(f"Landing 1 of {len(ways)}")
    player.click_cell(ways[-1]["ship"])
    assert player.events_on_offer() == [ways[-1]["event"]]
    player.click_cell(cell)
    player.wait()
    assert server.record().events[1] == ways[-1]["event"]


def test_a_fight_shows_its_odds_before_it_is_chosen(player, server):
    sail_alone(player)
    option = next(option for option in replay(server.record()).prompt()["options"] if option.get("fights"))
    assert option["cell"] in player.lit("fight")
    player.click_cell(option["cell"])
    expect(player.page.locator("#action")).to_contain_text(option["fights"][0]["text"], ignore_case=True)
    assert len(server.record().events) == 1


def test_the_keyboard_moves_and_undo_takes_it_back(player, server):
    sail_alone(player)
    player.page.locator(".board").focus()
    player.page.keyboard.press("Enter")
    assert player.page.inner_text(".caption b") == replay(server.record()).state()["players"]["r"]["crew"]
    for _ in player.lit():
        player.page.keyboard.press("n")
        if "open sea" in player.page.inner_text(".caption") and player.page.inner_text(".caption b") in player.lit(
            "go"
        ):
            break
    cell = player.page.inner_text(".caption b")
    for key in ("ArrowLeft", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    player.wait()
    assert server.record().events[1] == cell
    player.press("Undo")
    player.press("Yes, undo it")
    player.wait()
    assert len(server.record().events) == 1


def test_on_a_phone_a_first_tap_previews_and_the_rim_is_the_far_side(visit, server):
    player = visit(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    sail_alone(player)
    options = replay(server.record()).prompt()["options"]
    cell = next(o["event"] for o in options if "/" not in o["event"] and {0, 11} & set(point(o["cell"])))
    in_the_rim = [{0: 11.8, 11: -0.8}.get(at, at) for at in point(cell)]
    player.page.touchscreen.tap(*player.spot(*in_the_rim))
    assert player.events_on_offer() == [cell]
    assert len(server.record().events) == 1
    player.page.touchscreen.tap(*player.spot(*in_the_rim))
    player.wait()
    assert server.record().events[1] == cell
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_largest_board_zooms_and_pans_and_a_large_deal_is_exact(player, server):
    deal = 2**53 + 1
    player.start("conquest", seats={"r": "person", "b": "person"}, boxes="9", deal=str(deal))
    board = replay(server.record()).board
    assert board == Game(f"game=conquest boxes=9 deal={deal}").board
    assert board != Game(f"game=conquest boxes=9 deal={deal - 1}").board

    player.press("Next group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    visited = []
    for _ in range(6):
        [cell] = player.lit("chosen")
        assert player.is_in_view(cell) and player.cell_size() >= 26
        assert cell.rstrip("0123456789") in player.page.locator(".rulers text").all_text_contents()
        visited.append(cell)
        player.press("Next group")
        player.page.wait_for_selector(f"[data-look=chosen]:not([data-cell={cell}])", state="attached")
    assert len(set(visited)) == 6
    player.press("Fit the whole board")
    player.press("Zoom in")
    x, y = player.spot(18, 18)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x - 60, y)
    player.page.mouse.up()
    assert player.spot(18, 18) == pytest.approx([x - 60, y], abs=1)


def test_the_ai_is_watched_with_every_animation(visit, server):
    player = visit(reduced_motion="no-preference", viewport={"width": 360, "height": 640})  # frames are cheap
    player.page.evaluate("localStorage.setItem('pace', '1000')")
    for game, limit in (("treasure", "3"), ("conquest", "2")):
        assert player.start(game, seats={"r": "ai", "y": "ai"}, deal="7", limit=limit) == "over"
        assert replay(server.record()).name == game
        player.press("Play again")
