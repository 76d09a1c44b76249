"""In Chromium: choosing the AI's level and character."""

from playwright.sync_api import expect


def test_a_character_at_my_level_is_chosen_in_the_form_and_changed_under_seats(player, server):
    page = player.page
    page.get_by_label("Blue's skill").select_option(label="My level")
    page.get_by_label("Blue's character").select_option(label="Swordfish")
    expect(page.locator(".opponent small:visible")).to_have_text(
        ["It goes up when you win, and down when you lose.", "Attacks whenever there is a chance, even a poor one."]
    )
    player.start()
    assert server.record().engines["b"].options == {"Skill": "2", "Character": "brawler"}
    player.press("Seats")
    page.get_by_label("Blue's character").select_option(label="Magpie")
    expect(page.locator(".player h3").last).to_contain_text("Magpie, AI, skill 2")
    page.get_by_label("Blue's skill").select_option("10")
    expect(page.get_by_label("Blue's character")).to_be_hidden()
    expect(page.locator(".player h3").last).to_have_text("BlueAI, skill 10")
