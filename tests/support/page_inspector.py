"""Notes what is amiss on the page: what is out of view, too small, cut off or covered, and what axe-core finds.

With SCREENSHOTS=FOLDER it keeps a picture of each screen.
"""

import os
from pathlib import Path

from support.browser_board import Server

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


class Inspector:
    """One page is turned to each size, which costs less than a page for each. axe-core runs at those in `audited`."""

    def __init__(self, player, server, sizes, audited=(), names=None):
        self.player, self.server, self.sizes, self.audited, self.names = player, server, sizes, audited, names
        self.faults, self.is_served = [], isinstance(server, Server)
        player.page.wait_for_selector("#new-game")
        player.page.evaluate(KEEP_TEXTS)
        player.page.keyboard.press("Escape")

    @property
    def texts(self):
        """All that the page has held, shown or not."""
        return {text for each in self.player.page.evaluate("takeTexts()") if (text := each.strip())}

    def press(self, message):
        self.player.page.click(f"[data-message={message}]:visible")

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
