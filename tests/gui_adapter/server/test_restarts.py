"""`shipadventure gui` as its users run it: restarted, twice on one folder, unattended, and on the release's files."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from support.browser_board import Server
from support.hidden_backs import assert_keeps_secrets
from support.matches import wait_until

from shipadventure import Game, Thinker, read_records, replay
from shipadventure.gui_adapter.server.library import FolderLibrary

RELEASED = Path(__file__).parents[2] / "released" / "data"
SHARE = "--share", "--host", "127.0.0.1"
LINKS = json.loads((RELEASED / "shared.table").read_bytes())["links"]


@pytest.fixture
def games(tmp_path):
    """Red is to move and has a secret dig site. Blue's seat is lent to the AI."""
    (tmp_path / "games").mkdir()
    for name in ("shared.jsonl", "shared.table"):
        shutil.copy(RELEASED / name, tmp_path / "games")
    return tmp_path / "games"


def links_of(server):
    return {each["role"]: each["link"].partition("#")[2] for each in server.call("links", key="shared")}


def test_the_releases_table_file_is_taken_into_the_save_whole(games):
    [before] = read_records(games / "shared.jsonl")
    with closing(Server(games, *SHARE)) as server:
        assert [game["name"] for game in server.call("games")] == ["Domenica però"]
        assert server.call("view", LINKS["r"])["waiting"] == "person"
        server.call("reseat", key="shared", seat="y", skill=3)
        assert not (games / "shared.table").exists()
        server.restart()
        assert server.call("view", LINKS["b"])["name"] == "Domenica però"
        assert links_of(server) == LINKS
        assert server.call("reseat", key="shared", seat="b", skill=None)["players"]["b"]["ai"] is False
        assert server.record().events == before.events


@pytest.mark.parametrize("is_cut", [True, False])
def test_a_game_that_was_shared_is_covered_on_the_hosts_screen(games, is_cut):
    game = replay(next(read_records(games / "shared.jsonl")))
    if is_cut:
        (games / "shared.table").write_bytes((games / "shared.table").read_bytes()[:40])
    with closing(Server(games, *(SHARE if is_cut else ()))) as server:
        for shown in (server.call("frame", key="shared", at=999), server.call("view", key="shared")):
            assert assert_keeps_secrets(shown, game, "rby") > 0
        assert shown["waiting"] == "handover"


def test_a_second_server_neither_undoes_the_firsts_links_nor_shows_its_secrets(games):
    game = replay(next(read_records(games / "shared.jsonl")))
    with closing(Server(games, *SHARE)) as first, closing(Server(games, *SHARE)) as second:
        key = first.take_up(game, "r", dice=5)["key"]
        first.call("share", key=key, shared=True)
        assert assert_keeps_secrets(second.call("frame", key=key, at=999), game, "rby") > 0
        first.call("relink", key="shared", role="r")
        links = links_of(first)
        second.call("rename", key="shared", name="While it is open")
        first.stop()
        assert second.call("rename", key="shared", name="Afterwards") is None
        assert "lacks the key" in second.call("view", LINKS["r"])["error"]
        assert second.call("view", links["r"])["name"] == "Afterwards"


@pytest.mark.parametrize("mishap", ["copied", "edited"])
def test_a_revoked_link_does_not_live_on_in_another_file(api, mishap):
    api.start(seats={"r": "person", "b": "person"})
    guests, path = api.guests(), api.lobby.room(api.view["key"]).save.path
    path.with_stem("backup" if mishap == "copied" else path.stem).write_bytes(path.read_bytes() + b"\n")
    api.tell("relink", role="r")
    api.lobby.close()
    for game in api.call("games"):
        api.call("view", key=game["key"])
    assert "lacks the key" in guests["r"].refusal("view")
    assert guests["b"].look()["role"] == "b"


def test_links_that_arrive_together_are_all_found(api):
    links = []
    for _ in range(8):
        api.start(seats={"r": "person"})
        links.append(api.guests()["r"].key)
    with ThreadPoolExecutor(8) as pool:
        assert all(all(pool.map(FolderLibrary(api.lobby.library.folder).linked_by, links * 3)) for _ in range(10))


def test_whatever_stops_the_ai_is_shown_and_can_be_tried_again(api, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Thinker, "move", lambda *_: Path("no such folder/file").read_bytes())
        api.sit_down(game := Game("game=conquest deal=7 dice=1"), "rb".replace(game.turn, ""), dice=1)
        wait_until(lambda: "no such folder" in (api.look()["failure"] or ""))
    api.act("advance")
    assert api.after_the_ai()["waiting"] == "person"


def test_a_finished_games_download_holds_no_key(api):
    api.start(seats={"r": "person", "b": "person"})
    red = api.guests()["r"]
    red.tell("resign", seat="r")
    assert red.key in api.table.saved().decode()
    assert "table" not in json.loads(red.call("record"))


def test_naming_a_game_does_not_make_it_the_last_one_played(api):
    first, second = api.start()["key"], api.start(seats={"r": "person"})["key"]
    api.lobby.close()
    order = [game["key"] for game in api.call("games")]
    api.call("rename", key=order[-1], name="Older")
    assert [game["key"] for game in api.call("games")] == order
    assert set(order) == {first, second}


def test_the_ai_plays_on_when_no_hosts_page_is_open(shared_server):
    key = shared_server.take_up(Game("game=conquest seats=rby deal=7 dice=1 limit=1"), "r", dice=1)["key"]
    shared_server.call("share", key=key, shared=True)
    link = shared_server.call("links", key=key)[0]["link"].partition("#")[2]
    shared_server.call("resign", link, seat="r")
    wait_until(lambda: shared_server.call("view", link)["waiting"] == "nobody")
    assert shared_server.record().result.reason == "limit"


def test_a_page_that_only_lost_its_connection_stays_uncovered_and_a_new_one_is_covered(games):
    with closing(Server(games)) as server:
        held = server.call("uncover", key="shared")
        server.restart()
        for is_returning, waiting in ((True, "person"), (False, "handover")):
            with server.follow(server.key, "shared", is_returning=is_returning) as socket:
                view = json.loads(socket.recv())["view"]
            assert (view["waiting"], view["sites"]) == (waiting, held["sites"] if is_returning else {})
