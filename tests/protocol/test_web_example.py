"""examples/front_end.html, in a real browser."""

from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browser_board import launch
from support.served import FULL_SIZE, Served

PAGE = Path(__file__).parents[2] / "examples" / "front_end.html"
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def visit():
    with Served("--page", PAGE) as served, sync_playwright() as playwright, closing(launch(playwright)) as browser:

        def start(game, setup, way=f"key={served.key}"):
            page = browser.new_page(viewport={"width": 390, "height": 664})
            page.set_default_timeout(PATIENCE_MS)
            page.goto(f"{served.bare.replace('ws:', 'http:')}#{way}&movetime=5")
            page.select_option("#game", game)
            page.fill("#setup", setup)
            press(page, "text=New game")
            return page

        start.address = served.address
        yield start


def press(page, selector):
    page.locator(selector).first.dispatch_event("click")
    page.wait_for_selector("body[aria-busy=false]")
    assert page.text_content("#trouble") == ""


@pytest.mark.parametrize("game", ["treasure", "conquest"])
def test_a_game_is_played_to_its_end_with_hints_and_reviewed(visit, game):
    page = visit(game, "deal=7 dice=42" if FULL_SIZE else "deal=7 dice=42 limit=3")
    press(page, "#options button")  # in Conquest, this lists a cell's marches
    press(page, "#options li:last-child button")
    while page.is_hidden("#review"):
        press(page, "#hint")
        assert "%: " in page.text_content("#advice")
        press(page, "#advice button")
    assert page.locator("#options button").count() == 0
    assert "win" in page.text_content("#question") or not FULL_SIZE
    press(page, "#review")
    assert "You began at" in page.text_content("#advice")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.close()


def test_resigning_and_a_refusal_are_told(visit):
    page = visit("treasure", "deal=7 dice=42", f"engine={visit.address}")  # just as `serve` printed it
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "#resign")
    assert page.text_content("#question") == "Red resigns, and blue wins."
    page.fill("#setup", "seats=<b>")
    page.click("text=New game")
    expect(page.locator("#trouble")).to_contain_text("<b>", timeout=PATIENCE_MS)
    page.close()
