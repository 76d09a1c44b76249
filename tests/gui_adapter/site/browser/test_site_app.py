"""The site as an app: loading, no network, updates, and its options."""

import json
import re

from playwright.sync_api import expect
from support.browser_board import PHONE
from support.made_up_language import MADE_UP, escaped_words, write_made_up_language

from shipadventure import Game, replay
from shipadventure.language.compiled import word_files
from tools.site.app import seal

KEPT = "navigator.serviceWorker.controller?.state === 'activated'"


def until(page, condition):
    """Playwright's own wait evaluates text, which the site's policy forbids."""
    while not page.evaluate(condition):
        page.wait_for_timeout(50)


def release_of(page):
    return page.get_attribute("html", "data-release")


def publish(site, mark):
    """Another release, in which one module and the workers differ."""
    [release] = site.folder.glob("*/page/..")
    with (release / "page" / "menu.js").open("a") as module:
        module.write(f"document.body.dataset.mark = {mark!r};\n")
    seal(site.folder, release.resolve())


def test_the_page_shows_before_the_engine_has_come_and_says_if_it_does_not(visit, server):
    player, held = visit("about:blank"), []
    player.page.context.route("**/memory.bin", lambda route: held.append(route))
    player.page.goto(server.address)
    expect(player.page.locator("#loading")).to_contain_text("Loading the game")
    until(player.page, "document.getElementById('loaded').value > 0")
    assert player.page.evaluate("document.getElementById('loaded').value") < 1
    player.page.context.route("**/memory.bin", lambda route: route.abort())
    held[0].abort()
    expect(player.page.locator("#action")).to_contain_text("could not be loaded. Check this device's connection")
    player.errors.clear()


def test_it_installs_and_a_whole_game_is_played_with_no_network_and_no_other_site(visit, server):
    player = visit(service_workers="allow", **PHONE)
    page = player.page
    until(page, KEPT)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.address)
    assert all((server.folder / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])
    assert all(address.startswith((server.address, "blob:")) for address in player.addresses)
    server.close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    player.start(deal="7", limit="3")
    while player.wait() != "over":
        player.follow_the_hint()
    assert replay(server.record()).result
    player.press("Review and analyse")
    page.wait_for_selector(".graph")


def test_an_update_in_a_game_mixes_no_releases_and_loses_no_move(visit, server):
    player = visit(service_workers="allow")
    page = player.page
    player.sit_at(Game("deal=7 dice=1"), "r", dice=1)
    until(page, KEPT)
    old = release_of(page)
    update = "navigator.serviceWorker.ready.then((it) => it.update()).then(() => null)"
    installing = "navigator.serviceWorker.ready.then((it) => it.installing !== null)"

    publish(server, "new")
    [module] = server.folder.glob("*/page/menu.js")
    whole = module.read_bytes()
    module.write_bytes(whole[:-9])  # as a host that is still being written to
    page.evaluate(update)
    until(page, f"{installing}.then((is) => !is)")
    page.reload()
    assert (player.wait(), release_of(page)) == ("board", old)
    until(page, f"{installing}.then((is) => !is)")

    module.write_bytes(whole)
    page.evaluate(update)
    expect(page.locator("#notices")).to_contain_text("A new version is ready")
    player.press("Options")  # a file that this page had not loaded, and that the host no longer has
    page.wait_for_selector("[name=movetime]")
    player.press("Close")
    player.follow_the_hint()
    player.wait()
    assert all(f"/{old}/" in address for address in player.addresses if re.search(r"/\w{12}/(page|site)/", address))
    played, log = server.record(), page.inner_text("#log")

    page.reload()
    player.wait()
    assert (page.get_attribute("body", "data-mark"), server.record(), page.inner_text("#log")) == ("new", played, log)
    until(page, "caches.keys().then((names) => names.length === 1)")
    assert page.evaluate("caches.keys()") == [f"{server.address} {release_of(page)}"]
    player.errors[:] = [error for error in player.errors if "integrity" not in error]


def test_a_long_search_leaves_the_page_alive_and_is_stopped(player, server):
    game = Game("game=conquest deal=7 dice=1")
    player.sit_at(game, game.turn, dice=1)
    player.page.evaluate("localStorage.movetime = 600000")
    player.choose("end")
    expect(player.page.locator("#question")).to_contain_text("is playing")
    player.press("Rules")
    expect(player.page.locator("#dialog")).to_contain_text("Caribbean Conquest")
    player.press("Close")
    player.page.evaluate("localStorage.movetime = 10")
    player.press("Undo")
    player.wait()
    assert server.record().events == game.events()
    player.follow_the_hint()  # which the thinker could not give if it were still at the move
    player.wait()
    assert len(server.record().events) > game.event_count


def test_a_components_file_is_checked_kept_and_dropped(player, server):
    def choose(content):
        player.page.set_input_files("[type=file]", {"name": "mine.toml", "mimeType": "text/plain", "buffer": content})

    player.press("Close")
    player.press("Options")
    for content, complaint in [
        (b"[cards.pistol]\nprice = 'x'", "price"),
        (b"\xff\xfe", "UTF-8"),
        (b" " * 70000, "KiB"),
    ]:
        choose(content)
        expect(player.page.locator("#dialog .problem")).to_contain_text(complaint)
    choose(b"\xef\xbb\xbf[cards.pistol]\r\nprice = 77")
    player.page.wait_for_selector("#new-game")
    player.page.goto(f"{server.address}?deal=7")
    expect(player.page.locator("#dialog")).to_contain_text("may give you another board")
    player.start(deal="7")
    assert replay(server.record()).components.cards["pistol"].price == 77
    player.press("Options")
    expect(player.page.locator("#dialog")).to_contain_text("mine.toml")
    with player.page.expect_navigation():
        player.press("Use the built-in ones")
    player.wait()
    player.press("New game")
    player.start(deal="7")
    assert server.record().components is None


def test_no_text_of_the_sites_own_escapes_the_catalogue(visit, server, tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path / "languages")))
    [words] = server.folder.glob("*/page/words")
    for name, content in word_files().items():
        (words / name).write_bytes(content)
    page = visit(f"{server.address}?language={MADE_UP}", **PHONE).page
    page.fill("[name=deal]", "7")
    page.click("[data-message=page-set-sail]")
    page.wait_for_selector("#players article", state="attached")
    texts = []
    for steps in (["#open-device"], ["#open-games", "[data-message=page-link]"]):
        page.click("#open-menu")
        for step in steps:
            page.click(step)
        page.wait_for_selector("[name=movetime], [data-message=page-link-copy]")
        texts.append(page.inner_text("#dialog"))
        assert page.evaluate(
            "[...document.querySelectorAll('#dialog *')].every((it) => it.getBoundingClientRect().right <= 390)"
        )
        page.keyboard.press("Escape")
    assert escaped_words("\n".join(texts)) == set()
