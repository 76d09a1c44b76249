"""In Chromium: reloads and restarts, records, a slow engine, and the real table."""

import json
import shlex
import sys

import pytest
from playwright.sync_api import expect

from shipadventure.narration.game import Game
from shipadventure.records.format import EngineInfo, Thought, decode_record, encode_record, record_game, replay

pytestmark = pytest.mark.long

MARKUP = "<img src=x onerror=alert(1)><b>Bold</b>"


def test_the_game_survives_a_reload_and_a_restart(player, server):
    player.sit_at(Game("deal=7 dice=1"), dice=1)
    player.go_to(player.lit("go")[0])
    player.wait()
    before = player.page.inner_text("#log"), player.lit()
    player.page.reload()
    player.wait()
    assert (player.page.inner_text("#log"), player.lit()) == before
    player.page.wait_for_selector("#chances .bar")
    played = len(server.record().events)
    server.restart()
    cell = player.lit("go")[0]
    player.go_to(cell)
    player.wait()
    assert server.record().events[played].endswith(cell)
    player.forgive_lost_connections()


def test_a_record_is_opened_stepped_through_and_saved_and_its_names_stay_text(player):
    game = Game("deal=7 dice=3 limit=4")
    while game.turn:
        game.play(game.legal()[0])
    record = record_game(game, dice=3, engines={"r": EngineInfo(name=MARKUP), "b": EngineInfo(name="other")})
    player.press("Close")
    player.press("Games")
    player.upload(b"\xef\xbb\xbf" + encode_record(record).replace(b"\n", b"\r\n\r\n"))
    expect(player.page.locator(".player").first).to_contain_text(MARKUP)
    assert player.page.locator("main img").count() == 0
    player.press("Next")
    expect(player.page.locator("#action")).to_contain_text(f"Event 1 of {game.event_count}")
    expect(player.page.locator("#log")).to_contain_text(game.log("r")[0]["records"][-1]["text"])
    player.press("To the end")
    expect(player.page.locator("#log [data-type=end]")).to_be_visible()
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name="Save").click()
    assert decode_record(download.value.path().read_bytes()) == record


def test_a_bad_or_oversized_upload_gets_a_message(player, tmp_path):
    player.press("Close")
    player.press("Games")
    (tmp_path / "games.jsonl").write_bytes(b" " * (17 << 20))
    player.page.set_input_files("[type=file]", tmp_path / "games.jsonl")
    expect(player.page.locator("#dialog .problem")).to_have_text("games.jsonl is larger than 16 MiB.")
    player.upload(b"not a record")
    expect(player.page.locator("#dialog .problem")).to_contain_text("not a game record")
    player.forgive_refusals()


def test_the_page_answers_while_a_guest_engine_thinks(server, visit, tmp_path):
    script = tmp_path / "ponderer.py"
    script.write_text(
        "import sys\n"
        "for line in sys.stdin:\n"
        "    print({'ugi': 'ugiok', 'isready': 'readyok'}.get(line.strip(), ''), flush=True)\n"
    )
    server.stop()
    server.flags += ["--engine", shlex.join([sys.executable, str(script)])]
    server.start()
    player = visit()
    player.page.select_option("[name=kind-r]", "")
    player.press("Set sail")
    expect(player.page.locator("#question")).to_contain_text("is playing")
    player.press("Rules")
    player.press("Caribbean Conquest")
    expect(player.page.locator(":focus")).to_have_text("Caribbean Conquest")
    player.press("Close")
    expect(player.page.locator("#question")).to_contain_text("is playing")
    player.press("New game")
    assert player.start(seats={"r": "person"}) == "board"


def test_a_real_table_is_entered_tile_by_tile(player, server):
    board = Game("deal=7").board
    rows = board.split("/")
    assert player.start(real=True) == "tiles"
    faces = player.page.eval_on_selector_all("[data-brush]", "all => all.map(one => one.dataset.brush)")
    clicks = {}
    for brush in faces:
        face = brush
        for turns in range(1, 5):
            clicks.setdefault(face, (brush, turns))
            face = f"{face[3]}{face[0]}/{face[4]}{face[1]}"
    for y in range(0, 12, 2):
        for x in range(0, 12, 2):
            brush, turns = clicks[f"{rows[y][x : x + 2]}/{rows[y + 1][x : x + 2]}"]
            if brush != "../..":
                player.page.locator(f"[data-brush={json.dumps(brush)}]").dispatch_event("click")
                player.page.mouse.click(*player.spot(x, y), click_count=turns)
    player.press("Start the game")
    player.page.wait_for_selector('[data-event="spin:rr"]')
    player.choose("spin:rr")
    assert player.wait() == "board"
    record = server.record()
    assert (replay(record).board, record.dice, record.events) == (board, None, ["spin:rr"])


def test_a_review_marks_the_worst_decisions_on_its_graph_and_a_game_starts_from_one(player, server):
    game = Game("game=conquest deal=7 dice=1 limit=2")
    game.play_all(["end"] * 4)
    thoughts = [Thought(at, True, [6000, 4000], nodes=77) for at in range(game.event_count + 5)]
    record = record_game(game, thoughts=thoughts)
    player.press("Close")
    player.press("Games")
    player.upload(encode_record(record))
    player.page.wait_for_selector(".graph")
    mistakes = player.answers[-1]["result"]["found"]["analysis"]["mistakes"]
    assert player.page.locator(".graph .curve").count() == player.page.locator(".graph .opinion").count() == 2
    assert player.page.locator(".graph .mark").count() == len(mistakes) > 0
    expect(player.page.locator(".mistake").first).to_contain_text(mistakes[0]["lesson"]["text"])
    expect(player.page.locator(".mistake").first).to_contain_text(
        "this was better" if mistakes[0]["lesson"]["events"] == mistakes[0]["better"]["events"] else "this went wrong"
    )
    player.page.locator(".graph .mark").last.click()  # the worst is drawn on top
    expect(player.page.locator("#action")).to_contain_text(f"Event {mistakes[0]['at']} of")
    assert record.events[mistakes[0]["at"]] == mistakes[0]["played"]["event"]
    player.press("Play from here")
    player.press("Set sail")
    expect(player.page.locator("#action")).to_contain_text("Hint")
    assert server.record().events == record.events[: mistakes[0]["at"]]
