"""A host, three phones and an onlooker play whole games, and all that each was sent is checked for secrets."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect
from support.browser_board import PHONE, point
from support.hidden_backs import assert_keeps_secrets, hidden_tokens
from support.matches import wait_until

from shipadventure import Voice, replay

pytestmark = pytest.mark.long

HAS_CAUGHT_UP = """async (count) => {
  const { gameOnShow } = await import("./play/game.js");
  while (gameOnShow()?.newest?.event_count !== count) await new Promise((done) => setTimeout(done, 20));
}"""


def tap(phone, cell):
    phone.page.touchscreen.tap(*phone.spot(*point(cell)))


def decide(phone, game, mishap):
    """By touch: for a temple or a dig site where one is lit, and otherwise for whatever comes last.

    The mishap comes just before the last tap.
    """
    if phone.page.wait_for_selector("#action:is([data-waiting=board], [data-waiting=dialog])").get_attribute("role"):
        mishap()
        offered = phone.events_on_offer()
        return phone.choose(next((event for event in offered if event.startswith("dig")), offered[-1]))
    if game.name == "conquest":
        if game.state()["movement"] < 6:
            mishap()
            return phone.choose("end")
        phone.press("Next group")
        phone.page.wait_for_selector("[data-look=chosen]", state="attached")
    lit = phone.lit("go", "exposed") or phone.lit("fight", "danger")
    goals = [*game.state().get("temples", ()), *game.sites(game.turn).values()]
    cell = next((cell for cell in lit if cell in goals), lit[-1])
    tap(phone, cell)
    mishap()
    return tap(phone, cell)


def check_traffic(screen, game, seats, private):
    """Gives the number of backs that were kept from it."""
    during = [view for view in screen.views if view["waiting"] != "nobody"]
    others = [
        answer
        for answer in screen.answers
        if not (isinstance(answer.get("result"), dict) and "state" in answer["result"])
    ]
    words = json.dumps([others, [push.get("notices") for push in screen.pushes]])
    assert not any(secret in json.dumps(during) + words for secret in private)
    assert not re.search(r"token:\d|zone", words)
    assert all(view["prompt"] is None or view["prompt"]["seat"] == seats for view in during)
    return sum(
        assert_keeps_secrets(view, game.at(view["event_count"]), seats) for view in during if game.name == "treasure"
    )


@pytest.mark.parametrize(("name", "limit"), [("treasure", "4"), ("conquest", "3")])
def test_a_family_plays_to_the_end_through_a_reload_a_lost_network_and_a_restart(shared_server, visit, name, limit):
    server, host = shared_server, visit()
    host.start(name, seats={"r": "person", "b": "person", "y": "person", "g": "ai"}, deal="7", limit=limit)
    expect(host.page.locator(".code")).to_have_count(4)
    links = {role: host.page.get_attribute(f"[data-role={role}] a", "href") for role in ("r", "b", "y", "onlooker")}
    screens = {role: visit(link, **PHONE) for role, link in links.items()}
    expect(host.page.locator(".joined")).to_have_count(4)
    for seat in "rby":
        screens[seat].press("Not now")
    host.press("Done")
    key, moves = host.views[0]["key"], 0

    def next_decision():
        wait_until(lambda: server.call("view", key=key)["waiting"] != "ai")
        return replay(server.record())

    while (game := next_decision()).turn:
        phone, moves = screens[game.turn], moves + 1
        phone.page.evaluate(HAS_CAUGHT_UP, game.event_count)
        if moves == 2:
            phone.page.wait_for_selector("#thin-chances .bar")  # its last call, whose answer a reload would lose
            phone.page.wait_for_timeout(500)
            phone.keep_answers()
            phone.page.reload()
        mishaps = {4: partial(phone.page.context.set_offline, True), 6: server.stop}
        decide(phone, game, mishaps.get(moves, lambda: None))
        if moves == 4:
            assert server.record().events == game.events()
            phone.page.context.set_offline(False)
        elif moves == 6:
            expect(phone.page.locator("#notices")).to_contain_text("Reconnecting")
            server.start()
        wait_until(lambda game=game: len(server.record().events) > game.event_count)

    assert moves > 6
    for role, screen in {**screens, "host": host}.items():
        result = Voice("en", you=role if role in game.seats else "").say(game.prompt()["facts"]["question"])
        expect(screen.page.locator("#action")).to_contain_text(result)
        seats = role if role in game.seats else game.seats
        strange_links = [link.partition("#")[2] for other, link in links.items() if role not in (other, "host")]
        private = [server.record().dice, *strange_links, *([] if role == "host" else [server.key, str(server.games)])]
        kept = check_traffic(screen, game, seats, private)
        assert name == "conquest" or kept > 0 or not hidden_tokens(game, seats)
        screen.forgive_lost_connections()
    assert name == "conquest" or len(game.state()["tokens"]) > 1
