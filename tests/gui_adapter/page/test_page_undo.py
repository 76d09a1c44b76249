"""In Chromium: asking others for leave to take a move back, at one screen and with a phone each."""

from playwright.sync_api import expect
from support.browser_board import PHONE
from support.hidden_backs import is_secret_after_anothers_choice
from support.random_games import first_position

from shipadventure import Game


def test_no_question_for_one_person_stands_beside_anothers_secrets(player):
    game = first_position("seats=rb", is_secret_after_anothers_choice)
    other, sites = "rb".replace(game.turn, ""), player.page.locator("[data-site]")
    player.sit_at(game, dice=1, chosen_dice=True)
    player.press("show my tokens")
    expect(sites.first).to_be_attached()
    player.press("Undo")
    colour = {"r": "Red", "b": "Blue"}[other]
    expect(player.page.locator("#question")).to_contain_text(f"{colour}, it was your move")
    assert sites.count() == player.page.locator(".objective").count() == 0
    player.press("No, play on")
    player.press("show my tokens")
    expect(sites.first).to_be_attached()
    player.press("Seats")
    player.page.locator(f"[data-role={other}]").get_by_role("button", name="Resign").click()
    expect(player.page.locator("#query")).to_contain_text("resign?")
    assert sites.count() == 0


def test_a_request_shows_who_is_missing_can_be_cancelled_and_outlasts_a_lost_answer(shared_server, visit):
    game = next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")
    key = shared_server.take_up(game, dice=1, names={"r": "Rita", "b": "Bruno"})["key"]
    shared_server.call("share", key=key, shared=True)
    red, blue = (visit(each["link"], **PHONE) for each in shared_server.call("links", key=key)[:2])
    red.choose("end")
    red.press("Undo")
    expect(red.page.locator("#action")).to_contain_text("No answer yet from Bruno (blue).")
    expect(blue.page.locator("#action")).to_contain_text("Rita's move would be undone: “End")
    red.press("Cancel the request")
    expect(blue.page.locator("#notices")).to_contain_text("was cancelled")
    red.press("Undo")
    blue.press("No, play on")
    expect(red.page.locator("#notices")).to_contain_text("Bruno (blue) said no")
    red.press("Undo")
    blue.page.route("**/api/consent", lambda route: route.abort(), times=1)
    blue.press("Allow it")
    red.page.wait_for_selector('[data-event="end"]')
    assert shared_server.record().events == game.events()
    blue.forgive_lost_connections()
