"""A whole game of each kind in Firefox, by Marionette, since Playwright drives only a Firefox of its own making."""

import shutil
import socket

import pytest
from support.browser_board import UNHURRIED
from support.matches import wait_until

from shipadventure import Voice, replay

pytestmark = pytest.mark.long

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "ui.primaryPointerCapabilities": 6,  # a mouse, which a headless Firefox otherwise lacks
    "ui.allPointerCapabilities": 6,
}
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
TAKE_TIME = 'dispatchEvent(new PointerEvent("pointerdown"))'
WAITING = "#action[data-waiting]:not([data-waiting=busy], [data-waiting=idle])"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    driver = pytest.importorskip("marionette_driver.marionette")
    if not FIREFOX:
        pytest.skip("it needs Firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = str(tmp_path_factory.mktemp("firefox") / "log")
    client = driver.Marionette(bin=FIREFOX, port=port, headless=True, prefs=PREFERENCES, gecko_log=log)
    try:
        client.start_session()
        client.timeout.implicit = 90
        yield client
    finally:
        client.cleanup()


def find(firefox, selector):
    return firefox.find_element("css selector", selector)


def in_page(firefox, script, *arguments):
    return firefox.execute_script(script, arguments, sandbox=None)


def click_lit(firefox, *looks):
    """With the mouse, on the last cell that has the first of these looks that any has."""
    in_page(firefox, TAKE_TIME)
    x, y = in_page(
        firefox,
        """const board = document.querySelector(".board").getBoundingClientRect();
        return arguments[0].flatMap((look) => [...document.querySelectorAll(`[data-look=${look}] .lit`)].reverse())
          .map((cell) => cell.getBoundingClientRect())
          .map((box) => [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)])
          .find(([x, y]) => x > board.left && x < board.right && y > board.top && y < board.bottom);""",
        list(looks),
    )
    firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}).pointer_move(x, y).click().perform()


@pytest.mark.parametrize(("name", "limit"), [("treasure", "4"), ("conquest", "2")])
def test_a_whole_game_by_mouse(firefox, server, name, limit):
    firefox.navigate(server.address)
    find(firefox, "#new-game")
    in_page(firefox, f"{UNHURRIED}; {TAKE_TIME}; {NOTE_ERRORS}; localStorage.setItem('pace', '30')")
    find(firefox, f"[name=game][value={name}]").click()
    find(firefox, "[name=deal]").send_keys("7")
    find(firefox, "[name=limit]").send_keys(limit)
    find(firefox, "[type=submit]").click()
    while find(firefox, WAITING).get_attribute("data-waiting") != "over":
        has_to_march = name == "conquest" and "6 movement" in find(firefox, "#question").text
        if has_to_march:
            click_lit(firefox, "unit")
            find(firefox, "[data-look=chosen]")
        if not has_to_march and in_page(firefox, "return document.querySelector('#action [data-event]') !== null"):
            firefox.find_elements("css selector", "#action [data-event]")[-1].click()
        else:
            click_lit(firefox, "go", "exposed", "fight", "danger", "unit")
    game = replay(server.record())
    result = Voice("en", you="r").say(game.prompt()["facts"]["question"])
    wait_until(lambda: result in find(firefox, "#action").text)
    assert game.name == name
    assert game.deciders().count("r") >= 4
    assert in_page(firefox, "return errors") == []
    firefox.navigate("about:blank")
