"""What the server refuses."""

import socket
import subprocess
import sys

import psutil
import pytest

from shipadventure.narration.game import Game
from shipadventure.records.format import EngineInfo, encode_record, record_game


def test_it_listens_on_loopback_only_and_refuses_a_foreign_host_or_origin(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [tuple(s.laddr) for s in sockets if s.status == psutil.CONN_LISTEN] == [("127.0.0.1", server.port)]
    new = {"game": "treasure", "deal": "7", "seats": {"r": {"kind": "person"}}}
    with server.client() as client:
        for name, value in [
            ("Host", "pirates.example"),
            ("Host", f"127.0.0.1.pirates.example:{server.port}"),
            ("Origin", "http://pirates.example"),
            ("Origin", f"http://127.0.0.1:{server.port + 1}"),
            ("Origin", "null"),
        ]:
            assert client.get("/", headers={name: value}).status_code == 403
            assert client.post("/api/new", json=new, headers={name: value}).status_code == 403
        assert not server.games.exists()
        own = {"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
        assert client.post("/api/new", json=new, headers=own).status_code == 200
        assert "default-src 'self';" in client.get("/").headers["content-security-policy"]


def test_the_command_names_a_busy_port_and_a_missing_engine(tmp_path):
    def complaint(*flags):
        command = [sys.executable, "-m", "shipadventure", "gui", "--no-browser", "--games", tmp_path, *flags]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "choose another with --port" in complaint("--port", str(busy.getsockname()[1]))
    assert "not an IPv4 address of this machine" in complaint("--share", "--host", "example")
    assert "no-such-engine" in complaint("--port", "0", "--engine", "no-such-engine")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seats": {}}, "at least one player"),
        ({"seats": {"r": {"kind": "ai", "command": "sh"}}}, "unknown field `command`"),
        ({"seats": {"r": {"kind": "guest"}}}, "--engine"),
        ({"seats": {"r": {"kind": "ai", "skill": 11}}}, "skill"),
        ({"components": "other.toml"}, "unknown field `components`"),
        ({"deal": "1 dice=5"}, "deal must not hold spaces"),
        ({"deal": str(2**63)}, "deal"),
        ({"deal": 7}, "deal"),
        ({"game": "conquest"}, "seat"),
        ({"seats": {"r": {"kind": "person", "cards": ["cutlass dice=1"]}}}, "cards"),
    ],
)
def test_a_bad_new_game_is_refused_and_the_old_one_goes_on(api, change, message):
    before = api.start(seats={"r": "person"})
    response = api.post("new", **{"game": "treasure", "seats": {"r": {"kind": "person"}}} | change)
    assert response.status_code == 400
    assert message in response.json()["error"]
    assert api.look() == before


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (b"", 400, "holds no game record"),
        (b"{}", 400, "not a game record"),
        ("{}".encode("utf-16"), 400, "not UTF-8"),
        (b'{"version":1,"setup":"","events":[],"result":{"winners":"z","reason":"limit"}}', 400, "winners 'z'"),
        (b" " * (17 << 20), 413, "larger than 16 MiB"),
    ],
    ids=["empty", "shapeless", "utf-16", "stranger", "oversized"],
)
def test_a_bad_upload_is_named(api, data, status, message):
    response = api.upload(data)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_a_key_is_never_a_path(api, tmp_path):
    (tmp_path / "outside.jsonl").write_bytes(encode_record(record_game(Game("dice=1"))))
    api.start()
    for key in ("../outside", str(tmp_path / "outside")):
        assert api.post("frame", key=key, at=0).status_code == 404


def test_a_command_in_a_record_is_not_run(api, tmp_path):
    trace = tmp_path / "ran"
    engine = EngineInfo(name="stranger", cmd=f"touch {trace}")
    record = record_game(Game("seats=r dice=1"), dice=1, engines={"r": engine})
    [game] = api.upload(encode_record(record)).json()["result"]
    before = api.call("view", key=game["key"])
    assert api.advance()["event_count"] > before["event_count"]
    assert not trace.exists()


def test_a_move_sent_twice_counts_once_and_a_stale_one_is_refused_in_words(api):
    first = api.start(seats={"r": "person"})
    assert "not one of the choices" in api.refused_play("die:7")
    one, other = (option["event"] for option in first["prompt"]["options"][:2])
    stale = {"revision": first["revision"], "at": first["event_count"]}
    second = api.tell("play", events=[one], **stale)
    assert api.tell("play", events=[one], **stale)["revision"] == second["revision"]
    assert "has moved on" in api.refusal("play", events=[other], **stale)

    api.start(seats={"r": "ai"})
    assert "not for this screen" in api.refused_play(api.game.legal()[0])


def test_a_handicap_and_a_name_reach_the_game(api):
    chair = {"kind": "person", "name": "Kid", "gold": 6, "cards": ["pistol"]}
    view = api.call("new", game="treasure", deal="7", seats={"r": chair})
    red = view["state"]["players"]["r"]
    assert (red["carried"]["gold"], red["cards"]["pistol"], view["players"]["r"]["name"]) == (6, 1, "Kid")


def test_a_damaged_save_is_reported_and_left_alone(api):
    folder = api.lobby.library.folder
    folder.mkdir()
    (folder / "torn.jsonl").write_text('{"version": 1, "set')
    [game] = api.call("games")
    assert "torn.jsonl" in game["error"]
    assert "torn.jsonl is damaged" in api.call("last")["notices"][0]
    assert (folder / "torn.jsonl").read_text() == '{"version": 1, "set'
