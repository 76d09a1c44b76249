"""In Chromium: the questions that are answered in a dialog. Without dice, these games are at a real table."""

import pytest
from playwright.sync_api import expect
from support.random_games import first_position

from shipadventure.records.format import replay

pytestmark = pytest.mark.long


def since(server, game):
    return server.record().events[game.event_count :]


def test_the_shop_and_the_storehouse(player, server):
    game = first_position("seats=r", lambda game: {"store:g5", "buy:cutlass"} <= set(game.legal()))
    assert player.sit_at(game, "r") == "dialog"
    expect(player.page.locator("[data-site]").first).to_be_visible()
    player.press("Cutlass")
    expect(player.page.get_by_role("button", name="Cutlass")).to_contain_text("owned")
    player.press("Store")
    player.page.get_by_label("How much gold to store").select_option(label="2 gold")
    player.page.get_by_role("button", name="Store", exact=True).click()
    player.wait()
    assert since(server, game)[:2] == ["buy:cutlass", "store:g2"]


def test_a_bribe_shows_the_odds_and_a_throw_is_entered_die_by_die(player, server):
    game = first_position("seats=r", lambda game: game.decision == "bribe")
    fight = next(option for option in game.prompt()["options"] if option["event"] == "fight")
    assert player.sit_at(game, "r") == "dialog"
    expect(player.page.get_by_role("dialog")).to_contain_text(fight["fights"][0]["text"], ignore_case=True)
    assert "all that you carry" not in player.page.get_by_role("dialog").inner_text()

    game = first_position("seats=rb", lambda game: game.decision == "roll" and "roll:4-4" not in game.legal())
    player.sit_at(game)
    attacker, defender = (name.capitalize() for name in game.prompt()["throwers"])
    player.press(f"{attacker} 4")
    player.press(f"{defender} 4")
    expect(player.page.get_by_role("dialog")).to_contain_text("that is a tie")
    expect(player.page.locator("#action [aria-pressed=true]")).to_have_count(0)
    player.press(f"{defender} 7")
    player.press(f"{attacker} 2")
    player.wait()
    assert since(server, game)[0] == "roll:2-7"


def test_the_back_of_a_token_that_the_ai_steals_is_asked(player, server):
    def stolen(game):
        return any(token["zone"] is None and "b" in token["known"] for token in game.state()["tokens"].values())

    def as_told(game):
        """The last event, played on what Blue knew before it."""
        told = game.at(game.event_count - 1).view("b")
        told.play(game.events()[-1])
        return told

    game = first_position("seats=rb", lambda game: game.event_count and stolen(as_told(game)))
    assert player.sit_at(as_told(game), "r") == "dialog"
    while "Which zone is on its back" in player.page.inner_text("#question"):
        player.page.locator(".zones button:enabled").first.click()
        player.wait()
    assert not stolen(replay(server.record()))


def test_conquest_hires_in_the_shop_and_fires_from_a_dialog(player, server):
    game = first_position("game=conquest", lambda game: any(event.startswith("buy:crew") for event in game.legal()))
    hire = next(event for event in game.legal() if event.startswith("buy:crew"))
    player.sit_at(game)
    player.press("Shop")
    player.press("Hire a crew")
    player.choose(hire)
    player.wait()
    assert since(server, game)[0] == hire

    game = first_position("game=conquest", lambda game: game.decision == "gunnery")
    assert player.sit_at(game) == "dialog"
    assert player.events_on_offer() == [game.legal()[0], "hold"]
    player.choose(game.legal()[0])
    player.wait()
    assert since(server, game)[0] == game.legal()[0]


def test_the_rules_show_the_prices_of_a_components_file(server, visit, tmp_path):
    (tmp_path / "mine.toml").write_text("[cards]\npistol = { price = 77 }")
    server.stop()
    server.flags += ["--components", str(tmp_path / "mine.toml")]
    server.start()
    player = visit()
    player.start(seats={"r": "person"})
    player.press("Rules")
    expect(player.page.locator("#dialog")).to_contain_text("Pistol (77 gold)")
    assert replay(server.record()).components.cards["pistol"].price == 77
