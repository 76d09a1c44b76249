"""In Chromium: an evening of two games on the same links, and seats that change hands."""

import re

import pytest
from playwright.sync_api import expect
from support.browser_board import PHONE, point
from support.matches import wait_until
from support.page_inspector import FAULTS
from support.positions import player as crew
from support.positions import treasure

from shipadventure import Game, replay

pytestmark = pytest.mark.long

NAMES = {"r": "Anna", "b": "Bruno", "y": "Carla"}
FEELS = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; null"


def press(screen, message):
    screen.page.locator(f"[data-message={message}]:visible").first.click()


def panel(screen):
    return expect(screen.page.locator("#action"))


def on_the_roll(screen, seat):
    return expect(screen.page.locator(f".company [data-seat={seat}]"))


def score(screen):
    return expect(screen.page.locator("#action .evening-score li"))


def sail(phone, cell=None):
    phone.page.wait_for_selector("#action[data-waiting=board]")
    cell = cell or phone.lit("go")[0]
    for _ in range(2):
        phone.page.touchscreen.tap(*phone.spot(*point(cell)))


def red_first(seats):
    return next(game for dice in range(99) if (game := Game(f"game=conquest {seats} deal=7 dice={dice}")).turn == "r")


def seated(server, visit, game, names):
    key = server.take_up(game, dice=1, names=names)["key"]
    server.call("share", key=key, shared=True)
    host = visit(f"{server.address}")
    links = {each["role"]: each["link"] for each in server.call("links", key=key)}
    return key, host, *(visit(links[seat], **PHONE) for seat in game.seats)


def test_a_host_and_three_phones_play_both_games_to_a_win_on_the_same_links(shared_server, visit):
    near_the_end = treasure(seats="rby", round=1, y=crew("f7", pieces=[1, 2, 3, 4]), eldorado="h8")
    _, host, anna, bruno, carla = seated(server := shared_server, visit, near_the_end, {})
    phones = dict(zip("rby", (anna, bruno, carla), strict=True))
    for seat, phone in phones.items():
        phone.page.fill("#introduction input", NAMES[seat])
        phone.page.keyboard.press("Enter")
        on_the_roll(host, seat).to_have_text(f"{NAMES[seat]}here")
    panel(carla).to_contain_text("Waiting for Anna")
    bruno.page.touchscreen.tap(5, 600)  # a page that has not been touched may not vibrate
    bruno.page.evaluate(FEELS)
    sail(anna)
    expect(bruno.page).to_have_title("Your move · Ship Adventure")
    expect(bruno.page.locator("#action.summons")).to_be_visible()
    assert bruno.page.evaluate("buzzes") == 1
    sail(bruno)
    sail(carla, "h8")
    for screen in (host, *phones.values()):
        score(screen).to_have_text(["Carla1", "Anna0", "Bruno0"])
    assert server.record().result.reason == "eldorado"

    # Anna stays on the result, Carla goes to the review, and Bruno's phone sleeps through a restart.
    bruno.page.context.set_offline(True)
    server.restart()
    press(carla, "page-review-and-analyse")
    carla.page.wait_for_selector(".graph")
    press(host, "page-play-again")
    expect(host.page.locator("[name=name-y]")).to_have_value("Carla")
    host.page.check("[name=game][value=conquest]")
    for name, value in {"name-r": "Bruno", "name-b": "Anna", "deal": "7"}.items():
        host.page.fill(f"[name={name}]", value)
    host.page.click("#new-game summary")
    host.page.select_option("[name=handicap-b]", "most")
    press(host, "page-set-sail")
    on_the_roll(host, "r").to_have_text("Brunonot here")
    bruno.page.context.set_offline(False)
    phones = {"r": bruno, "b": anna, "y": carla}
    while not (record := server.record()).result:
        if (phone := phones[replay(record).turn]) is anna or "end" not in replay(record).legal():
            phone.follow_the_hint()
        else:
            phone.choose("end")
        wait_until(lambda played=record.events: server.record().events != played)
    for screen in (host, *phones.values()):
        score(screen).to_have_text(["Anna1", "Carla1", "Bruno0"])
        screen.forgive_lost_connections()
    assert record.result.winners == "b" and record.result.reason != "limit"
    expect(anna.page.locator("button.turning-point").first).to_be_enabled()


def test_every_phone_knows_who_has_each_seat(shared_server, visit):
    key, host, anna, bruno, carla = seated(shared_server, visit, red_first("seats=rby"), NAMES)
    host.press("Seats")
    host.page.select_option(".seats [name=timer]", "300")
    lend, give_back = (host.page.locator(f"[data-role=b] [data-message=page-{each}]") for each in ("lend", "give-back"))
    stand_in = expect(anna.page.locator("#players .seat-b h3 small").last)
    lend.click()
    stand_in.to_contain_text("Bruno")
    panel(bruno).to_contain_text("The AI is playing your seat")
    on_the_roll(carla, "b").to_contain_text("AI plays")
    give_back.click()
    on_the_roll(bruno, "b").to_have_text("Brunoyou")
    panel(bruno).not_to_contain_text("The AI is playing")
    expect(anna.page.locator("#clock")).to_contain_text("4:5")
    stand_in.to_be_empty()
    lend.click()
    stand_in.to_contain_text("Bruno")  # each change asks Anna anew, and would drop an answer that is half given
    anna.choose("end")
    panel(bruno).to_contain_text("Waiting for Carla")
    expect(anna.page.locator(".latest")).to_contain_text("Blue took")
    assert bruno.page.evaluate(FAULTS, [PHONE["viewport"]["width"], True]) == []
    press(anna, "page-threats")
    expect(anna.page.locator(".latest .threats")).not_to_be_empty()
    offered = anna.page.eval_on_selector_all("#menu [id^=open-]:not([hidden])", "all => all.map(({ id }) => id)")
    assert set(offered) - {"open-notices"} == {"open-seats", "open-rules"}  # the rest would be refused to a guest
    press(bruno, "page-reclaim")
    expect(bruno.page.locator("#notices")).to_contain_text("the AI played for you, starting in round 1")
    expect(lend).to_be_visible()

    carla.press("Seats")
    press(carla, "page-resign")
    carla.press("Yes, resign")
    for screen in (anna, bruno):
        expect(screen.page.locator("#notices")).to_contain_text("Carla has resigned")
    panel(carla).to_contain_text("You have resigned")
    expect(anna.page.locator("#clock")).to_contain_text(re.compile("5:00|4:5"))
    shared_server.call("timeout", key=key)
    expect(carla.page.locator("#notices")).to_contain_text("has run out of time")

    host.page.keyboard.press("Escape")
    host.press("Games")
    press(host, "page-review")
    press(host, "page-branch")
    expect(host.page.locator("#dialog option:checked")).to_have_text(list(NAMES.values()))


def test_at_one_screen_playing_again_keeps_the_names_and_the_score(player):
    def play_one_round(favoured, **names):
        player.page.click("#new-game summary")
        player.page.select_option(f"[name=handicap-{favoured}]", "little")
        player.start("conquest", {"r": "person", "b": "person"}, limit="1", **names)
        while player.wait() != "over":
            player.choose("end")

    play_one_round("b", **{"name-r": "Anna", "name-b": "Bruno"})
    score(player).to_have_text(["Bruno1", "Anna0"])
    player.page.reload()
    press(player, "page-play-again")
    play_one_round("r")
    score(player).to_have_text(["Anna1", "Bruno1"])
    panel(player).to_contain_text("after 2 games")
