"""Leads the page through every kind of question and dialog, in any language, and notes what is amiss.

With SCREENSHOTS=FOLDER it keeps a picture of each.
"""

import os
from itertools import count
from pathlib import Path

from support.hidden_backs import has_a_secret_site
from support.random_games import first_position

from shipadventure import Game
from shipadventure.gui_adapter.backend.guide_scripts import SCRIPTS

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONES = {"tall": (390, 664), "small": (375, 553), "landscape": (667, 331)}
ITALIAN_PHONE = {"locale": "it-IT", "has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 640}}
FAULTS = """([width, mayScroll]) => {
  const faults = [], top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = top ?? document.querySelector(":is(#menu, #ledger):popover-open") ?? document.body;
  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > width) faults.push("the page scrolls");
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
  const notice = document.querySelector("#side > #notices:not(:empty)")?.getBoundingClientRect();
  for (const element of notice && root === document.body ? root.querySelectorAll(".board, #action, #open-menu") : []) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isUnder = left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
    if (isUnder) faults.push(`a notice covers ${name(element)}`);
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of root.querySelectorAll("select, [placeholder], button:not(#scores)")) {
    if (!field.checkVisibility()) continue;
    const style = getComputedStyle(field), isList = field.matches("select");
    const words = field.matches("button") ? field.innerText.split(/[\\s\\u00ad]/) : [field.placeholder];
    const room = field.clientWidth - 2 * parseFloat(style.paddingLeft) - (isList ? 16 : 0);
    pen.font = style.font;
    for (const text of isList ? [field.selectedOptions[0].text] : words) {
      if (pen.measureText(text).width > room + 2) faults.push(`"${text}" has only ${room} px`);
    }
  }
  for (const score of root.querySelectorAll(".score")) {
    if (score.scrollWidth > score.clientWidth) faults.push(`${name(score)} is cut off`);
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
NOTIFY = """async () => {
  const [{ notify }, { say }] = [await import("./notices.js"), await import("./language.js")];
  notify(say("page-too-old"));
}"""
KEEP_TEXTS = """() => {
  const texts = new Set(), attributes = ["aria-label", "title", "placeholder", "alt"];
  const keep = (node) => {
    if (node instanceof Text) return texts.add(node.data);
    // The last two are for a page that has no catalogue.
    if (!(node instanceof Element) || node.matches("script, textarea, noscript, #last-word")) return;
    for (const name of attributes) texts.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(keep);
  };
  keep(document.documentElement);
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) (type === "childList" ? addedNodes : [target]).forEach(keep);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });
  window.takeTexts = () => [...texts];
}"""


def before_a_blunder():
    """Red carries two tokens, and would lose them to the pirate on k9 four times in five."""
    game = Game("deal=16 dice=16")
    game.play_all(["i10", "b10/a11", "end", "f1/g1", "end", "a8/l6", "end", "bribe", "f1/j11", "dig:t2:1", "end"])
    return game


def with_option(setup, wanted):
    game = first_position(setup, lambda game: game.decision == "move" and any(map(wanted, game.prompt()["options"])))
    return game, next(filter(wanted, game.prompt()["options"]))["cell"]


class Inspector:
    """One page is turned to each size, which costs less than a page for each. axe-core runs at those in `audited`."""

    def __init__(self, player, server, sizes, audited=(), names=None):
        self.player, self.server, self.sizes, self.audited, self.names = player, server, sizes, audited, names
        self.faults = []
        player.page.wait_for_selector("#new-game")
        player.page.evaluate(KEEP_TEXTS)
        player.page.keyboard.press("Escape")

    @property
    def texts(self):
        """All that the page has held, shown or not."""
        return {text for each in self.player.page.evaluate("takeTexts()") if (text := each.strip())}

    def press(self, message):
        self.player.page.click(f"[data-message={message}]")

    def open(self, item):
        page = self.player.page
        if page.is_visible("#open-menu"):
            page.click("#open-menu")
        page.click(f"#open-{item}")
        page.wait_for_selector("#dialog[open]")

    def start(self, game, **fields):
        self.open("new")
        return self.player.start(game, **fields)

    def sit(self, game, people=None, dice=None, ticks_off=True):
        key = self.server.take_up(game, people, dice, self.names)["key"]
        self.player.page.evaluate("async (key) => (await import('./play/game.js')).enterGame(key)", key)
        self.player.wait(ticks_off)

    def look(self, name, may_scroll=False):
        page, folder = self.player.page, os.environ.get("SCREENSHOTS")
        if self.audited and not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
        for size, (width, height) in self.sizes.items():
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            found = page.evaluate(FAULTS, [width, may_scroll])
            if size in self.audited:
                found += page.evaluate(SERIOUS)
            self.faults += [f"{name}, {size}: {fault}" for fault in found]
            if folder:
                page.screenshot(path=Path(folder, f"{page.get_attribute('html', 'lang')}-{name}-{size}.png"))


def treasure_questions(eye, player):
    game, cell = with_option("seats=rbyg", lambda option: len(option.get("fights", ())) > 1)
    eye.sit(game, game.turn, dice=1)
    eye.look("move")
    player.click_cell(cell)
    eye.look("fight")
    eye.press("page-somewhere-else")
    eye.press("page-hint")
    player.page.wait_for_selector("[data-kind=hint]")
    eye.look("hint")
    eye.press("page-details")
    eye.look("hint-details")
    game, cell = with_option("seats=r", lambda option: "temple" in option["finds"] and option["coins"])
    eye.sit(game, dice=1)
    player.click_cell(cell)
    eye.look("landing")
    eye.sit(first_position("seats=r", lambda game: {"store:g5", "buy:cutlass", "store:t1"} <= set(game.legal())))
    eye.look("shop")
    eye.press("page-storehouse")
    eye.look("storehouse")
    eye.sit(first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal())))
    eye.look("dig")
    for kind in ("bribe", "fire", "answer", "spin", "roll", "die"):
        eye.sit(first_position("seats=rb", lambda game, kind=kind: game.decision == kind))
        eye.look(kind)
    eye.sit(first_position("seats=rb", lambda game: game.decision == "token" and game.prompt()["drawer"] == "b"), "r")
    eye.look("token")
    eye.sit(first_position("seats=rb", lambda game: game.round == 3 and game.turn == "r"), "r", ticks_off=False)
    eye.look("to-copy", may_scroll=True)
    eye.sit(first_position("seats=rb lull=1", lambda game: game.decision == "eldorado"))
    player.click_cell(player.lit()[0])
    eye.look("eldorado")
    eye.sit(first_position("seats=rb", has_a_secret_site), dice=1)
    player.page.wait_for_selector("[data-message=page-handover-done]")
    eye.look("handover")
    eye.press("page-undo")
    eye.look("undo")
    player.page.click("#query .primary")


def conquest_questions(eye, player):
    eye.sit(first_position("game=conquest seats=rbyg", lambda game: any("buy:ship" in each for each in game.legal())))
    eye.look("orders")
    eye.press("page-next-group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("group")
    eye.press("page-back")
    eye.press("page-shop")
    eye.look("market")
    eye.press("page-buy-ship-for")
    eye.look("hire")
    eye.sit(first_position("game=conquest", lambda game: game.decision == "gunnery"))
    eye.look("gunnery")
    eye.sit(Game("game=conquest boxes=9 seats=rbyg deal=7 dice=1"), dice=1)
    eye.press("page-next-group")
    player.page.wait_for_selector("[data-look=chosen]", state="attached")
    eye.look("nine-boxes")


def other_screens(eye, player):
    eye.open("new")
    eye.look("new-game", may_scroll=True)
    player.page.keyboard.press("Escape")
    eye.sit(Game("seats=rby deal=7 dice=1"), dice=1)
    for name in ("seats", "games", "rules"):
        eye.open(name)
        if name == "seats":
            eye.press("page-share")
            player.page.wait_for_selector(".code")
        eye.look(name, may_scroll=True)
        player.page.keyboard.press("Escape")
    eye.look("public-board")
    if player.page.is_visible("#scores"):
        player.page.click("#scores")
        eye.look("ledger")
        player.page.click("#ledger [data-say=page-close]")
    eye.sit(Game("game=conquest deal=7 dice=1 limit=2"), dice=1)
    while player.wait() != "over":
        player.choose("end")
    eye.look("result", may_scroll=True)
    eye.press("page-review-and-analyse")
    player.page.wait_for_selector(".graph")
    eye.look("review", may_scroll=True)
    eye.start("conquest", real=True)
    eye.look("tiles", may_scroll=True)


def rarer_screens(eye, player):
    page = player.page
    game = next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")
    eye.sit(game, dice=1)
    if page.is_visible("#open-menu"):
        page.click("#open-menu")
        eye.look("menu")
        page.keyboard.press("Escape")
    player.choose("end")
    player.wait()
    eye.press("page-undo")
    page.wait_for_selector("[data-message=page-allow]")
    eye.look("consent")
    eye.press("page-allow")
    page.wait_for_selector("[data-event=end]")
    for dialog, message in (("seats", "page-resign"), ("games", "page-delete")):
        eye.open(dialog)
        eye.press(message)
        page.wait_for_selector("#query[open]")
        eye.look(message.removeprefix("page-"))
        page.click("#query .primary")
        page.keyboard.press("Escape")
    eye.open("games")
    eye.press("page-review")
    eye.press("page-branch")
    eye.look("branch", may_scroll=True)
    page.keyboard.press("Escape")
    eye.start("treasure", real=True)
    eye.press("page-tiles-as-text")
    page.fill("textarea", "?")
    eye.press("page-tiles-use-text")
    eye.look("tiles-as-text", may_scroll=True)
    page.keyboard.press("Escape")
    eye.press("page-tiles-start")
    page.wait_for_selector("#action .problem:not(:empty)")
    eye.look("tiles-refused", may_scroll=True)
    assert "400" in player.errors.pop()


def teaching_screens(eye, player):
    page = player.page
    eye.open("guide")
    eye.look("guides")
    page.click("[data-guide=conquest]")
    page.wait_for_selector(".guide-says")
    page.evaluate(NOTIFY)
    eye.look("guide-and-notice")
    eye.open("notices")
    eye.look("notices", may_scroll=True)
    page.keyboard.press("Escape")
    eye.open("practice")
    eye.look("practice", may_scroll=True)
    eye.press("page-practice-start")
    page.wait_for_selector("[data-message=page-puzzle-show]")
    eye.look("puzzle")
    eye.press("page-puzzle-show")
    page.wait_for_selector("[data-message=page-puzzle-next]")
    eye.look("puzzle-answer")


def coaching_screens(eye, player):
    page = player.page
    eye.sit(before_a_blunder(), "r", dice=16)
    page.evaluate("document.getElementById('coach').click()")
    player.go_to("k9")
    page.wait_for_selector("[data-message=page-think-again]")
    eye.look("warning")
    eye.press("page-play-anyway")
    page.wait_for_selector("[data-message=page-got-it]")
    eye.look("comment")
    eye.press("page-details")
    eye.look("comment-details", may_scroll=True)
    page.evaluate("document.getElementById('coach').click()")
    eye.sit(Game("game=conquest deal=33 dice=8"), dice=8)
    eye.press("page-hint")
    page.wait_for_selector("[data-kind=hint]")
    eye.look("hint-of-steps")
    eye.press("page-back")
    page.wait_for_selector(".next-group")
    eye.look("following")
    eye.sit(first_position("seats=r", lambda game: any(event.startswith("dig") for event in game.legal())))
    player.choose("end")
    eye.look("undug")


PARTS = (treasure_questions, conquest_questions, other_screens, rarer_screens, teaching_screens)


def tour(eye):
    for part in PARTS:
        part(eye, eye.player)


def follow_the_guide(player, game, look=lambda name: None):
    """To its end, by nothing but what is drawn on the board and what stands out in the panel."""
    page, script = player.page, SCRIPTS[game]
    for number, (name, events) in enumerate(script.steps.items(), 1):
        page.wait_for_selector(f"#action:not([inert]) .guide-says .figure:text-is('{number}/{len(script.steps)}')")
        look(f"guide-{game}-{name}")
        if page.locator("#action .suggested").count():
            if page.locator("[data-message=page-shop].suggested").count():
                page.click("#action .suggested")
                look(f"guide-{game}-shop")
            page.click("#action .suggested")
            continue
        if game == "conquest":
            player.click_cell(events.partition("-")[0])
            page.wait_for_selector("[data-look=chosen]", state="attached")
            look(f"guide-{game}-{name}-picked")
        player.go_to(page.get_attribute("[data-mark=plan]", "data-to"))
    page.wait_for_selector("[data-message=page-guide-play]")
    look(f"guide-{game}-won")


def play_by_hints(eye, game, **fields):
    """Against the AI, to the end, with a look at each question and each hint."""
    player = eye.player
    eye.start(game, **fields)
    for number in count():
        if player.wait() == "over":
            break
        eye.look(f"{game}-{number}")
        eye.press("page-hint")
        player.page.wait_for_selector("[data-kind=hint]")
        eye.look(f"{game}-{number}-hint")
        eye.press("page-play-it")
    eye.look(f"{game}-result", may_scroll=True)
