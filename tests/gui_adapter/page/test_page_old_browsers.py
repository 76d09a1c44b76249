"""What iOS 17.0 lacks, taken away from Chromium, and what a still older browser is told."""

import re

from playwright.sync_api import expect
from support.browser_board import PHONE

from shipadventure import Game
from shipadventure.gui_adapter.server.app import PAGE

AS_IOS_17 = """
  delete Map.groupBy; delete Object.groupBy; delete Promise.withResolvers; delete AbortSignal.any;
  delete window.requestIdleCallback; delete Element.prototype.checkVisibility; delete URL.parse;
  for (const name of ["union", "intersection", "difference", "isSubsetOf"]) delete Set.prototype[name];
  for (const name of ["map", "filter", "find", "some", "flatMap", "toArray"]) delete Iterator.prototype[name];
  // A manual popover is not closed by a tap outside, as none is there.
  addEventListener("DOMContentLoaded", () => { document.getElementById("menu").popover = "manual"; });
"""


def test_a_move_is_made_and_the_menu_closes_without_what_came_after_ios_17(visit, server):
    phone = visit("about:blank", **PHONE)
    phone.page.add_init_script(AS_IOS_17)
    phone.page.goto(server.address)
    phone.sit_at(game := Game("game=conquest deal=7 dice=1"), dice=1)
    phone.follow_the_hint()
    phone.wait()
    assert len(server.record().events) > game.event_count
    menu = phone.page.locator("#menu")
    for close in (menu.get_by_role("button", name="Close").tap, lambda: phone.page.touchscreen.tap(30, 400)):
        phone.page.tap("#open-menu")
        expect(menu).to_be_visible()
        close()
        expect(menu).to_be_hidden()


def test_an_older_browser_is_told_so(visit, server):
    phone = visit("about:blank", **PHONE)
    phone.page.add_init_script("delete HTMLElement.prototype.showPopover")
    phone.page.goto(server.address)
    expect(phone.page.get_by_text("too old for the board. It needs iOS 17")).to_be_visible()
    expect(phone.page.locator("body > :visible")).to_have_count(1)


def test_no_nested_style_begins_with_a_letter_which_safari_reads_only_from_17_2():
    for sheet in (PAGE / "styles").glob("*.css"):
        enclosing = []
        for selector, brace in re.findall(r"([^;{}]*)([{}])", re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.S)):
            if brace == "}":
                enclosing.pop()
                continue
            if any(not each.startswith("@") for each in enclosing):
                assert not re.search(r"(^|,\n)\s*[a-z]", selector), f"{sheet.name}: {selector.strip()}"
            enclosing.append(selector.strip())
