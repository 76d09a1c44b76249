"""In Chromium: which language the page speaks, what it calls people, and that no text escapes the catalogue."""

import re

import pytest
from playwright.sync_api import expect
from support.made_up_language import MADE_UP, disguised, escaped_words, write_made_up_language
from support.page_inspector import ITALIAN_PHONE, PHONES, Inspector
from support.page_tours import play_by_hints, tour

from shipadventure import Game
from shipadventure.gui_adapter.server.app import PAGE
from shipadventure.gui_adapter.table.players import LONGEST_NAME

pytestmark = pytest.mark.long

NAMES = {"r": "Alessandra", "b": "Gianfranco"}


@pytest.fixture
def made_up_language(monkeypatch, tmp_path):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path / "languages")))


def speaks(player):
    player.page.wait_for_selector("#language option", state="attached")
    return player.page.get_attribute("html", "lang")


def red_to_play(setup):
    return next(game for dice in range(99) if (game := Game(f"{setup} deal=7 dice={dice}")).turn == "r")


@pytest.mark.timeout(900)
def test_no_text_escapes_the_catalogue_and_every_question_fits_a_desktop(made_up_language, shared_server, visit):
    player = visit(
        f"{shared_server.address}&language={MADE_UP}", locale="ru"
    )  # dates fall back on the browser's language
    eye = Inspector(player, shared_server, {"desktop": (1280, 720)}, names=NAMES)
    tour(eye)
    assert eye.faults == [], "\n".join(eye.faults)
    player.page.set_viewport_size({"width": 360, "height": 640})  # frames are cheap
    player.page.emulate_media(reduced_motion="no-preference")
    player.page.evaluate("localStorage.setItem('pace', '1000')")
    for game in ("treasure", "conquest"):
        eye.open("new")
        player.page.uncheck("[name=shared]")
        assert player.start(game, seats={"r": "ai", "b": "ai"}, deal="7", limit="2") == "over"
        player.page.evaluate(POINT_AT_EVERY_CELL)
    texts = "\n".join(eye.texts)
    assert all(disguised(words) in texts for words in ("Captured!", "open sea", "Zoom in", "Luck and play"))
    columns = [f"a{letter}" for letter in "abcdefghij"]
    escaped = escaped_words(texts, [*NAMES.values(), *columns, "English", "Italiano", shared_server.games])
    assert not escaped, [text for text in texts.splitlines() if escaped & escaped_words(text)]


POINT_AT_EVERY_CELL = """() => {
  const press = (key) => document.querySelector(".board").dispatchEvent(new KeyboardEvent("keydown", { key }));
  for (let cell = 0; cell < 156; cell++) press(cell % 13 ? "ArrowRight" : "ArrowDown");
}"""


def test_no_style_holds_a_word():
    for sheet in (PAGE / "styles").glob("*.css"):
        assert not re.search(r'\bcontent:[^;]*"[^";]*\w', sheet.read_text(encoding="utf-8")), sheet.name


@pytest.mark.timeout(900)
def test_every_question_fits_a_phone_in_italian(shared_server, visit):
    player = visit(**ITALIAN_PHONE)
    eye = Inspector(
        player,
        shared_server,
        {"narrow": (360, 640), "small": PHONES["small"], "landscape": PHONES["landscape"]},
        names=NAMES,
    )
    tour(eye)
    assert eye.faults == [], "\n".join(eye.faults)


def test_a_short_game_of_each_kind_is_played_in_italian_on_a_phone(server, visit):
    player = visit(**ITALIAN_PHONE)
    eye = Inspector(
        player, server, {"narrow": (360, 640)}, names=dict.fromkeys("rb", ("Maria Vittoria " * 3)[:LONGEST_NAME])
    )
    eye.sit(Game("seats=rb deal=7 dice=1"), dice=1)
    eye.look("long-names", may_scroll=True)
    play_by_hints(eye, "treasure", deal="7", limit="2")
    play_by_hints(eye, "conquest", deal="7", limit="1")
    assert speaks(player) == "it"
    assert eye.faults == [], "\n".join(eye.faults)


def test_the_address_counts_first_then_the_choice_on_this_device_then_the_browser(visit, server):
    assert speaks(visit(locale="de-DE")) == "en"
    player = visit(locale="it-CH")
    assert speaks(player) == "it"
    player.page.fill("[name=name-r]", "Anna")
    player.page.check("[name=real]")
    player.page.keyboard.press("Escape")
    player.page.select_option("#language", "en")
    player.press("Start a game")
    expect(player.page.get_by_label("Red's name")).to_have_value("Anna")
    expect(player.page.get_by_label("At a real table")).to_be_checked()
    bare = server.address.partition("?")[0]
    for query, language in (("", "en"), ("?language=xx", "en"), ("?language=it", "it"), ("", "it")):
        player.page.goto(bare + query)
        assert speaks(player) == language
        player.page.wait_for_selector("#new-game")


def test_the_language_changes_in_a_game_and_in_its_review_and_nothing_is_lost(player, server):
    page = player.page
    player.sit_at(Game("seats=r deal=7 dice=1 limit=2"), dice=1)
    player.go_to(player.lit("go")[0])
    player.wait()
    page.wait_for_selector("#chances .bar")
    before, lit, english = server.record(), player.lit(), page.locator("#log p").all_text_contents()
    page.select_option("#language", "it")
    expect(page.locator("[data-message=page-undo]")).to_have_text("Annulla")
    expect(page).to_have_title("Tocca a te · Ship Adventure")
    expect(page.locator("#chances")).to_contain_text("Probabilità di vincere")
    italian = page.locator("#log p").all_text_contents()
    assert len(italian) == len(english) and not set(italian) & set(english)
    assert (server.record(), player.lit()) == (before, lit)

    player.press("Partite")
    expect(page.locator(".saved .note").first).to_contain_text(re.compile(r"\d [a-z]{3} \d{4}, \d\d:\d\d$"))
    player.press("Rivedi")
    player.press("Avanti")
    expect(page.locator("#question")).to_contain_text("Evento 1 di")
    page.select_option("#language", "en")
    expect(page.locator("#question")).to_contain_text("Event 1 of")


def test_each_phone_has_its_own_language_and_calls_its_owner_you(shared_server, visit):
    name = "<b>anna</b> {$x}"
    key = shared_server.take_up(red_to_play("game=conquest"), dice=1, names={"r": name})["key"]
    shared_server.call("share", key=key, shared=True)
    links = [each["link"] for each in shared_server.call("links", key=key)]
    red, blue = visit(links[0]), visit(links[1], locale="it-IT")
    expect(blue.page.locator("#question")).to_have_text(f"Tocca a {name} (rosso)")
    expect(blue.page.locator(".player h3")).to_have_text([f"{name} (rosso)", "Blutu"])
    expect(red.page.locator(".player h3")).to_have_text([f"{name} (red)you", "Blue"])
    red.choose("end")
    expect(red.page.locator("#question")).to_have_text("Waiting for blue")
    red.press("Undo")
    expect(red.page.locator("#question")).to_have_text("You ask to undo a move")
    expect(blue.page.locator("#question")).to_contain_text(name)


def test_a_name_that_nobody_typed_is_not_stored(player, server):
    player.start(seats={"r": "person", "b": "person", "y": "ai"}, **{"name-b": "Anna"})
    assert server.record().people == {"r": "", "b": "Anna"}
    expect(player.page.locator(".player h3")).to_have_text(["Red", "Anna (blue)", "YellowAI, skill 2"])


def test_the_page_works_where_the_browser_stores_nothing(shared_server, visit):
    key = shared_server.take_up(red_to_play("game=conquest"), dice=1, names={"r": "Anna"})["key"]
    shared_server.call("share", key=key, shared=True)
    phone = visit("about:blank")
    phone.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })")
    phone.page.goto(shared_server.call("links", key=key)[0]["link"])
    phone.wait()
    phone.page.select_option("#language", "it")
    expect(phone.page.locator("[data-message=page-shop]")).to_have_text("Negozio")
