"""In a browser: the guided games, the coach, hints that are followed by hand, and the main button."""

import pytest
from playwright.sync_api import expect
from support.browser_board import PHONE
from support.page_tours import before_a_blunder, follow_the_guide
from support.positions import army, conquest
from support.random_games import first_position

from shipadventure import Game, replay

pytestmark = pytest.mark.long


def marks(player, kind, what="to"):
    return player.page.eval_on_selector_all(
        f"[data-mark={kind}]", "(all, what) => all.map((one) => one.dataset[what]).sort()", what
    )


def test_each_guide_is_played_through_and_outlasts_a_wrong_move_and_a_reload(visit):
    player = visit(**PHONE)
    page = player.page
    page.click(".guide-offer [data-guide=treasure]")
    page.wait_for_selector(".guide-says")
    player.go_to("d9")
    player.press("Back to the guide")
    follow_the_guide(player, "treasure")
    player.press("Learn Caribbean Conquest")
    player.press("Show me")
    expect(page.locator(".guide-says")).to_contain_text("2/12")
    page.reload()
    expect(page.locator(".guide-says")).to_contain_text("2/12")
    player.press("Leave")
    page.wait_for_selector("#new-game")
    expect(page.locator(".guide-offer")).to_have_count(0)
    page.keyboard.press("Escape")
    page.click("#open-menu")
    page.click("#open-guide")
    page.click("[data-guide=conquest]")
    follow_the_guide(player, "conquest")
    player.press("Play a real game")
    expect(page.locator("[name=game][value=conquest]")).to_be_checked()


def test_the_coach_draws_the_danger_and_is_read_before_the_screen_passes_on(player, server):
    page, game = player.page, before_a_blunder()
    player.sit_at(game, dice=16)
    player.press("Coach")
    player.press("show my tokens")
    page.wait_for_selector("[data-look]", state="attached")
    player.go_to("k9")
    expect(page.locator(".teaching")).to_contain_text("Careful! On k9 you beat pirate 3 only 19% of the time")
    assert (marks(player, "threat"), marks(player, "plan")) == (["k9"], [])
    player.press("Think again")
    assert (player.wait(), len(server.record().events)) == ("board", game.event_count)
    player.go_to("k9")
    player.press("Play it anyway")
    expect(page.locator(".teaching")).to_contain_text("mistake. On k9")
    assert server.record().events[game.event_count] == "k9"
    player.press("Details")
    expect(page.locator("#action")).to_contain_text("The best was")
    player.press("Got it")
    expect(page.locator("[data-message=page-got-it]")).to_have_count(0)
    player.wait()
    assert "The best was" not in page.content()
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_a_hint_stays_numbered_while_it_is_followed_and_the_coach_is_not_asked(player, server):
    page, game = player.page, Game("game=conquest deal=33 dice=8")
    player.sit_at(game, dice=8)
    player.press("Coach")
    player.press("Hint")
    page.wait_for_selector("[data-kind=hint]")
    [hinted], numbers = player.events_on_offer(), marks(player, "plan", "number")
    assert numbers[:2] == ["1", "2"]
    player.press("Back")
    for place, number in enumerate(numbers):
        expect(page.locator(".objective")).to_contain_text(f"step {number} of")
        assert marks(player, "plan", "number") == numbers[place:]
        player.press("Next group")
        page.wait_for_selector("[data-look=chosen]", state="attached")
        player.go_to(page.get_attribute(f"[data-number='{number}']", "data-to"))
    player.wait()
    assert " ".join(server.record().events[game.event_count :]).startswith(hinted)
    assert "judge" not in player.calls


def test_a_click_on_ones_own_ship_spends_nothing_and_a_site_is_not_left_undug_unasked(player, server):
    player.sit_at(Game("seats=r deal=7 dice=1"), dice=1)
    [home] = player.lit("unit")
    for button in ("Stay here", "Hint"):
        player.click_cell(home)
        expect(player.page.get_by_role("button", name=button)).to_be_visible()
    assert len(server.record().events) == 1

    game = first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal()))
    player.sit_at(game)
    dig = player.page.get_attribute("#action .primary", "data-event")
    player.choose("end")
    expect(player.page.locator("#question")).to_have_text("End your turn without digging?")
    player.page.click("#action .primary")
    player.wait()
    assert dig.startswith("dig") and server.record().events[game.event_count] == dig


def test_a_head_start_is_given_and_orders_hold_no_surprise(player, server):
    page = player.page
    page.click("#new-game summary")
    page.select_option("[name=handicap-r]", "much")
    player.start("conquest", seats={"r": "person", "b": "person"}, deal="7")
    red, blue = replay(server.record()).state()["players"].values()
    assert (red["gold"], red["cards"], blue["gold"], blue["cards"]) == (12, {"cutlass": 1, "pistol": 1}, 0, {})
    expect(page.locator(".player.seat-r")).to_contain_text("pistol", ignore_case=True)

    game = Game("game=conquest deal=33 dice=8")
    player.sit_at(game, dice=8)
    player.press("Shop")
    expect(page.get_by_role("button", name="Buy a ship, 6 gold")).to_be_disabled()
    page.get_by_role("button", name="Buy a ship, 6 gold").click(force=True)
    expect(page.locator("#question")).to_have_text("You do not have enough gold.")
    player.press("Back")
    player.press("End your orders")
    expect(page.locator("#question")).to_have_text("End your turn without moving?")
    player.press("Back")
    box, units = page.locator(".next-group").bounding_box(), game.state()["players"]["r"]["units"]
    [port] = [cell for cell in units if "s" in units[cell]]
    player.click_cell(port)
    page.wait_for_selector("[data-look=chosen]", state="attached")
    after = page.locator(".next-group").bounding_box()
    assert (after["x"], after["y"]) == (box["x"], box["y"])
    player.click_cell(next(march.route[-1] for march in game.marches(port, 1, 0) if len(march.events) == 6))
    expect(page.locator("#action")).to_contain_text("this ends your turn")
    assert len(server.record().events) == game.event_count

    player.sit_at(conquest(r=army(["a1"], a2="s", e6="s", h9="s")), dice=1)
    player.click_cell("e6")
    page.wait_for_selector("[data-look=chosen]", state="attached")
    player.go_to("e7")
    page.wait_for_selector("[data-look=unit][data-cell=e7]", state="attached")
    for following in ("h9", "a2"):
        player.press("Next group")
        expect(page.locator("[data-look=chosen]").first).to_have_attribute("data-cell", following)


def test_a_notice_is_closed_and_read_again_and_only_trouble_is_red(player):
    page = player.page
    page.wait_for_selector("#new-game")
    for kind, look in (("complain", "trouble"), ("notify", "plain")):
        page.evaluate("async (kind) => (await import('./notices.js'))[kind](`<b>${kind}`)", kind)
        expect(page.locator("#dialog #notices")).to_have_class(look)
    page.keyboard.press("Escape")
    player.press("Dismiss")
    expect(page.locator("#notices")).to_be_empty()
    player.press("Notices")
    expect(page.locator(".past-notices li")).to_have_text(["<b>notify", "<b>complain"])
