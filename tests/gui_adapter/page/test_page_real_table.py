"""In a browser, at a phone's size: the real table's list and its mending, reviews, and the list of games."""

import re

import pytest
from playwright.sync_api import expect
from support.practice import missed_win
from support.random_games import first_position

from shipadventure import Game, record_game
from shipadventure.records.format import EngineInfo, encode_record

pytestmark = pytest.mark.long

PHONE = {"viewport": {"width": 360, "height": 640}}


def test_changes_are_ticked_off_and_a_mend_says_in_sight_what_is_wrong_and_what_it_costs(visit):
    player = visit(**PHONE)
    page, game = player.page, first_position("seats=rb", lambda game: game.round == 3 and game.turn == "r")
    player.sit_at(game, "r", ticks_off=False)
    page.reload()
    assert player.wait(ticks_off=False) == "copying"
    for box in page.locator(".to-copy input").all():
        box.click()
    expect(page.locator("#action")).not_to_have_attribute("data-kind", "copying")
    player.press("Seats")
    page.click("[data-message=page-tiles-mend]")
    player.click_cell("a1")
    player.click_cell("g7")
    page.click("[data-message=page-tiles-go-on]")
    expect(page.locator("#action .problem")).to_be_in_viewport(ratio=1)
    page.click("[data-message=page-tiles-as-text]")
    page.fill("textarea", Game("deal=99").board)
    page.click("[data-message=page-tiles-use-text]")
    expect(page.locator("#action .problem")).to_be_hidden()
    page.click("[data-message=page-tiles-go-on]")
    expect(page.locator("#query")).to_contain_text("The game goes back to round 1.")
    player.press("Yes, mend it")
    player.wait()
    expect(page.locator("body")).to_contain_text("ound 1 of")
    player.forgive_refusals()


def test_a_files_games_are_numbered_reviewed_come_back_to_and_played_on_by_the_same_players(visit):
    player = visit(**PHONE)
    page, record = player.page, missed_win("Anna", misses=("f6", "i7"))
    record.engines = {"b": EngineInfo(name="AI, skill 4", options={"Skill": "4"})}
    page.wait_for_selector("#new-game")
    page.keyboard.press("Escape")
    player.press("Games")
    player.upload(encode_record(record_game(Game("deal=1"))) + encode_record(record))
    page.locator(".saved li", has_text="Game 2").locator("[data-message=page-review]").click()
    page.locator(".graph .mark").last.click()
    expect(page.locator(".picked")).to_contain_text("1. ")
    expect(page.locator(".picked")).to_be_in_viewport()
    page.locator(".graph .mark").first.click()
    expect(page.locator(".picked > b")).to_have_text([re.compile(r"^2\. Blue")])
    page.click("[data-message=page-close]")
    page.locator(".saved li", has_text="Game 2").locator("[data-message=page-review]").click()
    page.click("[data-message=page-branch]")
    page.click("[data-message=page-set-sail]")
    player.wait()
    players = player.views[-1]["players"]
    assert (players["r"]["name"], players["b"]["skill"]) == ("Anna", 4)

    player.press("Games")
    name = page.locator(".saved input").first
    name.fill("The great voyage of the family")
    assert name.evaluate("field => field.scrollWidth <= field.clientWidth")
    page.locator("[data-message=page-continue]").first.click()
    expect(page.locator("#dialog")).to_be_hidden()
    player.press("Games")
    expect(name).to_have_value("The great voyage of the family")
