"""The recap, threats, alarms and ending in the page, and watching a large board."""

import pytest
from playwright.sync_api import expect
from support.animation_clock import ANIMATION_CLOCK, seconds_by_round
from support.browser_board import PHONE
from support.positions import army, conquest, played, player, treasure

from shipadventure import Game, Limit, Searcher

pytestmark = pytest.mark.long

# No animation ends by itself, so only skipping can bring the next question.
ENDLESS = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    return animate.call(this, frames, { ...timing, duration: timing.duration && 1e9 });
  };
}"""
COUNT_TONES = """{
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
}"""
ACT_OUT = """async ([position, log]) => {
  const [{ board }, { actOut }, { Pacing }] = await Promise.all(
    ["./page.js", "./board/animation.js", "./board/pacing.js"].map((name) => import(name)),
  );
  board.draw(position);
  const beats = new Pacing("").beats(log, position, board.grid);
  await actOut({ board, position, sites: {}, skull: 7, current: () => true }, beats, () => {});
}"""
NINE_BOXES = "game=conquest boxes=9 seats=rbyg deal=420794 dice=1"


def press(person, message):
    person.page.locator(f"[data-message={message}]:visible").first.click()


def marked(person, look):
    return set(person.page.eval_on_selector_all(f".ring.{look}", "all => all.map(one => one.dataset.marked)"))


def with_script(visit, script, **options):
    person = visit(**options)
    person.page.add_init_script(script)
    person.page.reload()
    return person


def at_red(game, after_round=0):
    searcher = Searcher(kind="greedy")
    while game.round <= after_round or (game.turn, game.decision) != ("r", "orders"):
        game.play(searcher.search(game, Limit(nodes=1)).bestmove)
    return game


def test_a_loss_opens_the_turn_also_after_a_reload_and_can_be_watched_again(visit):
    game = treasure(r=player("e6", gold=5), b=player("h5"), seats="rbyg")
    played(game, "e6 e6 roll:7-2 g12 e12 spin:rr")
    person = with_script(visit, ENDLESS, viewport={"width": 1280, "height": 800})
    page = person.page
    person.sit_at(game, "r", dice=1)
    page.reload()
    expect(page.locator(".recap")).to_contain_text("Blue beat you on e6, and took 5 gold.")
    assert marked(person, "loss") == {"e6"}
    expect(page.locator("#log")).to_be_in_viewport(ratio=1)
    press(person, "page-replay")
    expect(page.locator("#action .note")).to_contain_text("Blue sails to e6")
    press(person, "page-skip")
    assert person.wait() == "board"
    assert marked(person, "loss") == {"e6"}
    assert "a3" in person.lit()


def test_threats_and_the_last_chance_lead_to_an_ending_with_a_sound(visit):
    game = conquest(last=True, b=army(["i1", "k4", "a5", "g7", "c8", "j10"], e4="sss"), r=army(["a1"], e6="ss"))
    person = with_script(visit, COUNT_TONES, **PHONE)
    page = person.page
    person.sit_at(game, "r", dice=1)
    expect(page.locator(".last-chance")).to_have_text("Blue holds 2 areas: break one now, or the game ends.")
    press(person, "page-threats")
    expect(page.locator(".threats")).to_contain_text("Blue can attack you on e6")
    assert marked(person, "loss") == {"e6"}
    page.locator(".last-chance").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".threats [aria-pressed=true]")).to_contain_text("Blue can attack you on e6")
    press(person, "page-shop")
    expect(page.locator("[data-kind=dialog] .threats")).to_contain_text("Blue can attack you on e6")
    press(person, "page-back")
    press(person, "page-threats")
    assert marked(person, "loss") == set()
    tones = page.evaluate("window.tones")
    person.choose("end")
    expect(page.locator(".ranking .winner")).to_contain_text("income 12, 6 points, 2 whole areas")
    expect(page.locator(".turning-point")).to_contain_text("Round 2: Blue took the lead for good")
    assert page.evaluate("window.tones") > tones
    page.click("#open-menu")
    page.click("#sounds")
    page.reload()
    expect(page.locator("#sounds")).to_have_attribute("aria-pressed", "false")
    page.click("#open-menu")
    page.evaluate("import('./sounds.js').then(({ sound }) => sound('win'))")
    assert page.evaluate("window.tones") == 0


def test_skip_ends_the_others_turns_and_the_next_are_acted_out_again(visit):
    person = with_script(visit, ENDLESS, reduced_motion="no-preference")
    game = conquest(r=army(["a1"], a2="s"), b=army(["e3"], e4="s"))
    person.sit_at(game, "r", dice=1)
    for now in (3, 4):
        person.choose("end")
        person.page.wait_for_selector(".announcement", state="attached")
        press(person, "page-skip")
        expect(person.page.locator("#status")).to_contain_text(f"round {now} of")
        assert person.wait() == "board"


def test_a_round_on_nine_boxes_keeps_to_its_time(visit):
    game = at_red(Game(NINE_BOXES), after_round=9)
    spins = [index for index, event in enumerate(game.events()) if event.startswith("spin")]
    state, log = game.at(spins[-3]).state(), game.at(spins[-2]).log(None, spins[-3])
    assert sum(record["type"] == "roll" for entry in log for record in entry["records"]) > 3
    person = with_script(visit, ANIMATION_CLOCK, reduced_motion="no-preference")
    person.page.wait_for_selector(".new-game")
    person.page.evaluate(ACT_OUT, [state, log])
    [(seconds, _)] = seconds_by_round(person)
    assert 4 < seconds < 8  # by the animations' own durations


def test_the_view_goes_on_across_the_edge_of_a_large_board(visit):
    state = at_red(Game(NINE_BOXES)).state()
    state["players"]["r"]["units"]["ad3"] = "s"
    person = visit(**PHONE)
    person.sit_at(game := Game.from_state(state), "r", dice=1)
    person.click_cell("ad3")
    person.page.wait_for_selector("[data-look=chosen]")
    goals = [march.route[-1] for march in game.marches("ad3", 1)]
    assert len(goals) > 90
    assert [goal for goal in goals if not person.is_in_view(goal)] == []
    goal = next(
        march for march in game.marches("ad3", 1) if int(march.route[-1].lstrip("abcdefghijklmnopqrstuvwxyz")) > 30
    )
    person.click_cell(goal.route[-1])
    expect(person.page.locator("#question")).to_have_text(goal.label)
    for _ in range(3):
        before = person.spot(29, 2)[0]
        person.page.mouse.move(350, 200)
        person.page.mouse.down()
        person.page.mouse.move(50, 200, steps=3)
        person.page.mouse.up()
        assert (before - person.spot(29, 2)[0]) % (36 * person.cell_size()) == pytest.approx(300, abs=2)
