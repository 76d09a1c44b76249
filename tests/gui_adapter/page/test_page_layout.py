"""At every kind of question, on three phones and a desktop: all is in view, can be hit, and passes axe-core.

With SCREENSHOTS=FOLDER it keeps a picture of each, and runs axe-core at every size and not only the smallest.
"""

import os
from pathlib import Path

import pytest
from support.random_games import first_position

from shipadventure import Game

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
PHONES = {"tall": (390, 664), "small": (375, 553), "landscape": (667, 331)}
FAULTS = """(mayScroll) => {
  const faults = [], top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = top ?? document.querySelector(":is(#menu, #ledger):popover-open") ?? document.body;
  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  const name = (element) => (element.ariaLabel || element.textContent || element.className).slice(0, 30);
  const isInView = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  for (const element of root.querySelectorAll("button, select, input, summary, a, h2, .board")) {
    if (!element.checkVisibility()) continue;
    const box = (element.closest("label") ?? element).getBoundingClientRect();
    const least = element.matches(".board") ? 170 : element.matches("h2") ? 0 : 43.9;
    if (Math.min(box.width, box.height) < least) faults.push(`${name(element)} is ${box.width} by ${box.height}`);
    if (!element.closest(".content, #ledger") && !isInView(box)) faults.push(`${name(element)} is out of view`);
    const isCut = element.matches("button") && element.scrollWidth > element.clientWidth + 1;
    if (isCut) faults.push(`${name(element)} is cut off`);
  }
  for (const content of root.querySelectorAll(".content")) {
    const hidden = content.scrollHeight - content.clientHeight;
    if (hidden > 1 && !mayScroll) faults.push(`${hidden} px of the question are hidden`);
    if (content.scrollWidth > content.clientWidth + 1) faults.push("the content scrolls sideways");
  }
  return faults;
}"""
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`)"""


def with_option(setup, wanted):
    game = first_position(setup, lambda game: game.decision == "move" and any(map(wanted, game.prompt()["options"])))
    return game, next(filter(wanted, game.prompt()["options"]))["cell"]


class Inspector:
    """One page is turned to each size, which costs less than a page for each."""

    def __init__(self, player, server, sizes):
        self.player, self.server, self.sizes, self.faults = player, server, sizes, []

    def sit(self, game, people=None, dice=None):
        key = self.server.take_up(game, people, dice)["key"]
        self.player.page.evaluate("async (key) => (await import('./play/game.js')).enterGame(key)", key)
        self.player.wait()

    def look(self, name, may_scroll=False):
        page = self.player.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
        for size, (width, height) in self.sizes.items():
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            found, folder = page.evaluate(FAULTS, may_scroll), os.environ.get("SCREENSHOTS")
            if folder or size == "small":
                found += page.evaluate(SERIOUS)
            self.faults += [f"{name}, {size}: {fault}" for fault in found]
            if folder:
                page.screenshot(path=Path(folder, f"{name}-{size}.png"))


def treasure_questions(eye, player):
    game, cell = with_option("seats=rbyg", lambda option: len(option.get("fights", ())) > 1)
    eye.sit(game, game.turn, dice=1)
    eye.look("move")
    player.click_cell(cell)
    eye.look("fight")
    player.press("Somewhere else")
    player.press("Hint")
    player.page.wait_for_selector("[data-kind=hint]")
    eye.look("hint")
    game, cell = with_option("seats=r", lambda option: "temple" in option["finds"] and option["coins"])
    eye.sit(game, dice=1)
    player.click_cell(cell)
    eye.look("landing")
    eye.sit(first_position("seats=r", lambda game: {"store:g5", "buy:cutlass", "store:t1"} <= set(game.legal())))
    eye.look("shop")
    player.press("Store")
    eye.look("storehouse")
    eye.sit(first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal())))
    eye.look("dig")
    for kind in ("bribe", "fire", "answer", "spin", "roll", "die"):
        eye.sit(first_position("seats=rb", lambda game, kind=kind: game.decision == kind))
        eye.look(kind)
    eye.sit(first_position("seats=rb", lambda game: game.decision == "token" and game.prompt()["drawer"] == "b"), "r")
    eye.look("token")
    eye.sit(first_position("seats=rb lull=1", lambda game: game.decision == "eldorado"))
    player.click_cell(player.lit()[0])
    eye.look("eldorado")
    eye.sit(first_position("seats=rb", lambda game: game.decision == "move" and game.sites(game.turn)), dice=1)
    eye.look("handover")
    player.press("Undo")
    eye.look("undo")
    player.press("No, play on")


def conquest_questions(eye, player):
    eye.sit(first_position("game=conquest seats=rbyg", lambda game: any("buy:ship" in each for each in game.legal())))
    eye.look("orders")
    player.press("Next group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("group")
    player.press("Back")
    player.press("Shop")
    eye.look("market")
    player.press("Buy a ship")
    eye.look("hire")
    eye.sit(first_position("game=conquest", lambda game: game.decision == "gunnery"))
    eye.look("gunnery")
    eye.sit(Game("game=conquest boxes=9 seats=rbyg deal=7 dice=1"), dice=1)
    player.press("Next group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("nine-boxes")


def other_screens(eye, player):
    player.press("New game")
    player.page.wait_for_selector("#dialog[open]")
    eye.look("new-game", may_scroll=True)
    player.page.keyboard.press("Escape")
    eye.sit(Game("seats=rby deal=7 dice=1"), dice=1)
    for name in ("Seats", "Games", "Rules"):
        player.press(name)
        player.page.wait_for_selector("#dialog[open]")
        if name == "Seats":
            player.press("Play on phones")
            player.page.wait_for_selector(".code")
        eye.look(name.lower(), may_scroll=True)
        player.page.keyboard.press("Escape")
    eye.look("public-board")
    if player.page.is_visible("#scores"):
        player.page.click("#scores")
        eye.look("ledger")
        player.press("Close")
    eye.sit(Game("game=conquest deal=7 dice=1 limit=2"), dice=1)
    while player.wait() != "over":
        player.choose("end")
    eye.look("result", may_scroll=True)
    player.press("Review and analyse")
    player.page.wait_for_selector(".graph")
    eye.look("review", may_scroll=True)
    player.press("New game")
    player.start("conquest", real=True)
    eye.look("tiles", may_scroll=True)


@pytest.mark.skipif(not AXE.exists(), reason="it needs `npm ci`")
@pytest.mark.timeout(900)
@pytest.mark.parametrize("is_phone", [True, False], ids=["phones", "desktop"])
@pytest.mark.parametrize("tour", [treasure_questions, conquest_questions, other_screens])
def test_every_question_fits(shared_server, visit, is_phone, tour):
    player = visit(has_touch=is_phone, is_mobile=is_phone)
    eye = Inspector(player, shared_server, PHONES if is_phone else {"desktop": (1280, 720)})
    player.page.wait_for_selector("#new-game")
    player.page.keyboard.press("Escape")
    tour(eye, player)
    assert eye.faults == [], "\n".join(eye.faults)
