"""Games in the browser's database: two tabs, a full or refused store, files and links."""

from contextlib import closing

import pytest
from playwright.sync_api import expect
from support.browser_board import Server
from support.browser_site import stored_records
from support.random_games import finished_game

from shipadventure import Game, read_records, record_game, replay
from shipadventure.records.format import encode_record

GAME = Game("game=conquest deal=7 dice=1 limit=2")
NO_LOCKS = "delete Navigator.prototype.locks"
# Chromium looks at the quota again only when the room that it found last is used up.
USE_UP_THE_ROOM = """async () => {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast", { autoIncrement: true });
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  for (let size = 65536; size >= 1; ) {
    const transaction = opening.result.transaction("ballast", "readwrite");
    transaction.objectStore("ballast").add(crypto.getRandomValues(new Uint8Array(size)));
    const { type } = await new Promise((resolve) => { transaction.oncomplete = transaction.onabort = resolve; });
    if (type === "abort") size >>= 2;
  }
}"""
# Each tab sends another move for the same position, and both have read the game before either may write.
RACE = """async ([key, revision, event]) => {
  const { call } = await import(new URL("api.js", document.baseURI));
  const meeting = new BroadcastChannel("race");
  const post = Worker.prototype.postMessage;
  const other = new Promise((resolve) => { meeting.onmessage = resolve; setTimeout(resolve, 1500); });
  Worker.prototype.postMessage = function (order) {
    if (!order.step?.includes('"play"')) return post.call(this, order);
    meeting.postMessage("read");
    other.then(() => post.call(this, order));
  };
  window.race = () => { window.raced = call("play", { key, revision, events: [event] }).then(() => "", String); };
}"""


def another_tab(player, server):
    other = server.seat(player.page.context.new_page())
    other.page.goto(server.address)
    other.wait()
    return other


def exported(player, button):
    player.press("Games")
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name=button, exact=True).click()
    player.press("Close")
    return download.value.path()


def go_on_with(player, path):
    player.page.wait_for_selector(".new-game, #players article", state="attached")
    player.page.keyboard.press("Escape")
    player.press("Games")
    player.upload(path.read_bytes())
    player.page.get_by_text("The games in").wait_for()
    player.press("Continue")
    player.page.wait_for_selector("#dialog", state="hidden")


def end_turns(player, turns):
    for _ in range(turns):
        player.wait()
        player.choose("end")
    return player.wait()


@pytest.mark.parametrize("has_locks", [True, False])
def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_show_the_others_move(visit, server, has_locks):
    first = visit("about:blank")
    first.page.context.add_init_script("" if has_locks else NO_LOCKS)
    first.page.goto(server.address)
    first.sit_at(GAME, dice=1)
    tabs = dict(
        zip((event for event in GAME.legal() if "-" in event), [first, another_tab(first, server)], strict=False)
    )
    view = first.views[-1]
    for event, tab in tabs.items():
        tab.page.wait_for_selector("#chances .bar")
        tab.page.evaluate(RACE, [view["key"], view["revision"], event])
    for tab in tabs.values():
        tab.page.evaluate("race()")
    refusals = {event: tab.page.evaluate("raced") for event, tab in tabs.items()}
    [played] = [event for event, refusal in refusals.items() if not refusal]
    assert "has moved on" in max(refusals.values()) or "Another tab" in max(refusals.values())
    assert server.record().events == [*GAME.events(), played]
    for tab in tabs.values():
        expect(tab.page.locator("#log")).to_contain_text(replay(server.record()).log(None)[-1]["records"][0]["text"])


def test_with_a_full_store_a_move_is_refused_until_it_can_be_saved(visit, server):
    player = visit("about:blank")
    devtools = player.page.context.new_cdp_session(player.page)
    origin = f"http://127.0.0.1:{server.port}"
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    player.page.goto(server.address)
    player.sit_at(Game("deal=7 dice=1"), dice=1)
    player.sit_at(GAME, dice=1)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player.page.evaluate(USE_UP_THE_ROOM)
    log = player.page.inner_text("#log")
    player.choose("end")
    expect(player.page.locator("#notices")).to_contain_text("no room left for games")
    player.wait()
    assert (server.record().events, player.page.inner_text("#log")) == (GAME.events(), log)
    assert next(read_records(exported(player, "Export all"))).events == GAME.events()
    player.press("Games")
    player.page.locator("[data-message=page-delete]").last.click()
    player.press("Yes, delete it")
    expect(player.page.locator(".saved li")).to_have_count(1)
    player.press("Close")
    assert len(stored_records(player.page)) == 1
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    end_turns(player, 1)
    assert server.record().events == [*GAME.events(), "end"]


def test_a_browser_that_stores_nothing_is_told_so(visit, server):
    player = visit("about:blank")
    player.page.add_init_script("""for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });""")
    player.page.goto(server.address)
    expect(player.page.locator("#action")).to_contain_text("does not let the page save games")


def test_the_browser_is_asked_to_keep_games_once_there_is_one(visit, server):
    player = visit("about:blank")
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked")
    player.page.goto(server.address)
    player.page.wait_for_selector("#new-game")
    assert player.page.evaluate("asked") == 0
    player.sit_at(GAME, dice=1)
    end_turns(player, 1)
    assert player.page.evaluate("asked") == 1


@pytest.mark.parametrize("begins_in_the_site", [True, False])
def test_a_game_is_begun_in_one_back_end_and_finished_in_the_other(visit, server, tmp_path, begins_in_the_site):
    with closing(Server(tmp_path / "games")) as gui:
        first, last = (server, gui) if begins_in_the_site else (gui, server)
        player = visit(first.address)
        player.start("conquest", seats={"r": "person", "b": "person"}, deal="7", limit="2")
        end_turns(player, 1)
        begun, file = first.record(), exported(player, "Export")
        player.page.goto("about:blank")
        go_on_with(player := visit(last.address), file)
        assert end_turns(player, 3) == "over"
        finished = last.record()
        player.page.goto("about:blank")
    assert replay(finished).result
    assert (finished.dice, finished.events[: len(begun.events)]) == (begun.dice, begun.events)


def test_a_backup_is_imported_and_a_friend_gets_the_review_and_the_board_by_links(visit, server):
    player, game = visit(), finished_game("game=conquest seats=ry deal=5 limit=1")
    player.press("Close")
    player.press("Games")
    player.upload(encode_record(record_game(game, deal=5, people={"r": "Zoë"})) + encode_record(record_game(GAME)))
    player.press("Add them to my games")
    expect(player.page.locator(".saved")).to_contain_text("2 games were added.")
    assert [record.events for record in stored_records(player.page)] == [game.events(), GAME.events()]
    player.press("Link")
    review, deal = (player.page.input_value(f"#dialog [name={name}][readonly]") for name in ("game", "deal"))

    friend = visit(review)
    expect(friend.page.locator("#players")).to_contain_text("Zoë")
    friend.press("Next")
    expect(friend.page.locator("#action")).to_contain_text(f"Event 1 of {game.event_count}")
    friend.page.reload()
    expect(friend.page.locator("#action")).to_contain_text(f"Event 1 of {game.event_count}")
    friend.page.goto(review[:-20])
    expect(friend.page.locator("#notices")).to_contain_text("damaged or cut short")
    assert "#" not in friend.page.evaluate("location.href")
    friend.calls.clear()
    friend.page.goto(deal)
    expect(friend.page.locator("[name=deal]")).to_have_value("5")
    expect(friend.page.locator("#dialog")).not_to_contain_text("components file")
    assert friend.calls.count("rules") == 1 and "evening" not in friend.calls  # the form was opened once
    friend.press("Set sail")
    friend.page.wait_for_selector("#new-game", state="detached")
    assert server.record().setup == record_game(game).setup
