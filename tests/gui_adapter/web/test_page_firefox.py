"""A whole game of each kind in Firefox. BOARD_BROWSER=firefox runs the other page tests there too."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.browser_board import launch

from shipadventure import replay

pytestmark = pytest.mark.skipif(not (shutil.which("firefox-esr") or shutil.which("firefox")), reason="it needs Firefox")


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(launch(playwright, "firefox")) as firefox:
        yield firefox


@pytest.mark.parametrize(("name", "limit"), [("treasure", "4"), ("conquest", "2")])
def test_a_whole_game_by_mouse(player, server, name, limit):
    player.start(name, deal="7", limit=limit)
    while (waiting := player.wait()) != "over":
        if waiting == "dialog" or not player.lit():
            player.choose(player.events_on_offer()[-1])
            continue
        if name == "conquest":
            player.click_cell(player.lit("unit")[0])
            player.page.wait_for_selector("[data-look=chosen]", state="attached")
        player.go_to((player.lit("go") or player.lit())[-1])
    expect(player.page.locator("#action")).to_contain_text(replay(server.record()).prompt()["question"])
