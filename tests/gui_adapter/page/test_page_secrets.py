"""In Chromium: the key, a screen that two people share, and taking moves back."""

import random
import re
import shlex

import pytest
from playwright.sync_api import expect
from support import scripted_engine
from support.hidden_backs import hidden_tokens
from support.random_games import random_game

from shipadventure import Game
from shipadventure.records.format import replay

pytestmark = pytest.mark.long

# Keeps the whole page at each change, from the moment that a move's answer has arrived.
WATCH = """async () => {
  const sitting = (await import("./play/game.js")).gameOnShow();
  window.sitting = sitting;
  window.pages = [];
  sitting.watchers.add((view) => { window.answered ||= view.revision !== window.revision; });
  new MutationObserver(() => window.answered && pages.push(document.body.innerHTML))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
TAKE_PAGES = "() => { window.answered = false; window.revision = sitting.newest.revision; return pages.splice(0); }"


def secrets_on(page, game):
    """Every way in which the page's text or drawing tells a back that red or blue does not know."""
    found = []
    for token in hidden_tokens(game, "rb"):
        signs = (
            rf'data-site="{token}"|{token}, for zone|site of (token )?{token}\b|{token} at [a-l]\d|your token {token}'
        )
        found += re.findall(f"({signs})", page)
    return found


def play_a_turn(player, lots, game):
    """It loots and digs where it can, and leaves the pointer on its own dig site."""
    if player.wait() == "dialog":
        events = player.events_on_offer()
        return player.choose(next((event for event in events if event.startswith("dig")), events[-1]))
    lit, sites = player.lit("go") or player.lit("fight"), list(game.sites(game.turn).values())
    player.go_to(lots.choice([cell for cell in lit if cell in sites + game.state()["temples"]] or lit))
    if sites:
        player.point_at(sites[0])
    return None


@pytest.mark.parametrize(("deal", "dice", "motion"), [(7, 3, "no-preference"), (7, 1, "reduce")])
def test_a_shared_screen_shows_only_what_its_audience_knows(visit, server, deal, dice, motion):
    player, lots, handovers = visit(reduced_motion=motion), random.Random(dice), 0
    player.sit_at(Game(f"seats=rby deal={deal} dice={dice} limit={4 if motion != 'reduce' else 12}"), "rb", dice)
    player.page.select_option("#pace", "3")
    player.page.evaluate(WATCH)
    holder = None
    while player.wait() != "over":
        game, page = replay(server.record()), player.page.inner_html("body")
        acted_out = player.page.evaluate(TAKE_PAGES)
        if holder != (game.turn, game.round) or "Pass the screen" in page:
            was_held, holder = holder is not None, None
            assert [secret for each in [*acted_out, page] for secret in secrets_on(each, game)] == []
            assert not was_held or "Pass the screen" not in page or 'class="objective"' not in "".join(acted_out)
        if "Pass the screen" in page:
            player.press("show my tokens")
            player.wait()
            holder, handovers = (game.turn, game.round), handovers + 1
            assert secrets_on(player.page.inner_html("body"), game) or not game.sites(game.turn)
        else:
            play_a_turn(player, lots, game)
    assert handovers > 1


def test_whoever_loots_last_and_then_plays_first_is_handed_the_screen(player, server):
    def loots_last(game):
        return game.decision == "token" and game.state()["pending"]["seat"] != game.events()[0][-1]

    game = next(
        game
        for deal in range(99)
        for game in random_game(f"deal={deal} limit=2")
        if loots_last(game) and game.round == 1 and not game.state()["tokens"]
    )
    before, move = game.at(game.event_count - 1), game.events()[-1]

    def plays_again(dice):
        after = Game.from_position(before.history().replace(" moves", f" dice={dice} moves") + f" {move} end")
        return after.turn == before.turn

    player.sit_at(before, dice=next(filter(plays_again, range(99))))
    player.go_to(move.rpartition("/")[2])
    player.wait()
    expect(player.page.locator("#question")).to_contain_text("Pass the screen", timeout=5000)
    assert secrets_on(player.page.inner_html("body"), replay(server.record())) == []


def test_undo_asks_once_a_throw_was_shown_and_the_result_says_so(player, server):
    game = Game("seats=r deal=7 dice=1 limit=2")
    player.sit_at(game, dice=1)
    player.go_to(player.lit("go")[0])
    player.wait()
    for answer, stands in (("No, play on", True), ("Yes, undo it", False)):
        player.press("Undo")
        expect(player.page.locator("#query")).to_contain_text("may give other results")
        player.press(answer)
        player.wait()
        expect(player.page.locator("#question")).to_contain_text("Where do you go")
        assert (server.record().events != game.events()) == (server.record().dice == "1") == stands
    while player.wait() != "over":
        play_a_turn(player, random.Random(1), replay(server.record()))
    expect(player.page.locator("#action")).to_contain_text("A move was undone once")


def test_a_browser_needs_the_key_once(player, server):
    bare = f"http://127.0.0.1:{server.port}/"
    player.start(seats={"r": "person"})
    assert player.page.url.startswith(f"{bare}?game=")
    player.page.wait_for_selector("#chances .bar")
    player.page.goto("about:blank")
    server.restart()
    player.page.goto(bare)
    assert player.wait() == "board"
    player.page.evaluate("localStorage.clear()")
    player.page.reload()
    expect(player.page.locator("#action")).to_contain_text("lacks the key", timeout=20000)
    assert "403" in player.errors.pop()


def test_the_page_says_that_an_engine_has_stalled(server, visit):
    server.stop()
    server.flags += ["--engine", shlex.join(scripted_engine.command("hang"))]
    server.start()
    player = visit()
    player.page.select_option("[name=kind-r]", "")
    player.press("Set sail")
    expect(player.page.locator("#notices")).to_contain_text("has not answered", timeout=25000)
