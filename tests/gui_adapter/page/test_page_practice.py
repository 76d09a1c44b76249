"""In a browser, at a phone's size: puzzles, progress, and a game from a pasted position."""

import pytest
from playwright.sync_api import expect
from support.practice import MISSED_WIN, missed_win

from shipadventure import Game
from shipadventure.records.format import encode_record

pytestmark = pytest.mark.long

PHONE = {"viewport": {"width": 360, "height": 640}}


def open_practice(player):
    player.page.click("#open-menu")
    player.page.click("#open-practice")


def test_ones_own_mistake_comes_back_as_a_puzzle_and_in_the_plot(visit):
    player = visit(**PHONE)
    page = player.page
    page.wait_for_selector("#new-game")
    page.keyboard.press("Escape")
    page.click("#open-menu")
    page.click("#open-games")
    player.upload(encode_record(missed_win("<b>Anna")) * 2)
    page.click("[data-message=page-adopt]")
    page.wait_for_selector("#dialog [role=status]")
    page.keyboard.press("Escape")
    open_practice(player)
    expect(page.locator("#dialog")).to_contain_text("What to work on next: winning.")
    expect(page.locator(".progress rect.theme-winning")).to_have_count(1)
    player.press("Solve a puzzle")
    expect(page.locator("#action")).to_contain_text("You went wrong here")
    player.go_to(MISSED_WIN)
    expect(page.locator("#action")).to_contain_text("Not that one.")
    player.press("Try again")
    player.go_to("g7")
    expect(page.locator("#action")).to_contain_text("Well found!")
    player.press("Next puzzle")
    expect(page.locator("#action")).to_contain_text("Find the best move.")
    player.press("Answer")
    expect(page.locator("#action")).to_contain_text("The answer:")
    open_practice(player)
    expect(page.locator("#dialog")).to_contain_text("Pick a theme")
    page.click("#dialog summary")
    page.fill("#dialog input", f"position {Game('deal=7 dice=42').history()}")
    player.press("Play")
    expect(page.locator("[data-message=page-undo]")).to_be_visible()
    assert player.lit("go")
