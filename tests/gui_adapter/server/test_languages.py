"""Each screen is answered in its own language."""

import json
import subprocess
import sys
from contextlib import closing

import pytest
from support.browser_board import Server
from support.made_up_language import MADE_UP, escaped_words, write_made_up_language

from shipadventure import Game

TEXTS = {"question", "label", "text", "purpose", "title", "goal", "headline", "ending", "comment", "warning", "error"}


def texts_in(data):
    if isinstance(data, list):
        return [text for item in data for text in texts_in(item)]
    if not isinstance(data, dict):
        return []
    inner = texts_in([value for key, value in data.items() if key != "facts"])
    return inner + [value for key, value in data.items() if key in TEXTS and isinstance(value, str)]


@pytest.fixture
def red_to_play():
    return next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")


def test_no_answer_holds_a_word_from_outside_the_catalogue(api, red_to_play, tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path / "languages")))
    api.speak(MADE_UP)
    view = api.sit_down(red_to_play, "rb", dice=1)
    cell = next(cell for cell, group in view["state"]["players"]["r"]["units"].items() if group == "s")
    answers = [view, api.act("hints"), api.act("judge", events=["end"]), api.tell("rules"), api.call("games")]
    answers += [api.act("marches", cell=cell, ships=1, crews=0), api.tell("resign", seat="r"), api.tell("frame", at=9)]
    answers += [
        api.post(name, **body).json()
        for name, body in [
            ("view", {"key": "nothing"}),
            ("nothing", {}),
            ("new", {"game": "treasure", "seats": {}}),
            ("new", {"game": "treasure", "seats": {"r": {"kind": "guest"}}}),
            ("new", {"game": "treasure", "seats": {"r": {"kind": "ai"}}, "limit": "1 2"}),
            ("resign", {"key": view["key"], "seat": "b"}),
        ]
    ]
    for answer in answers:
        assert texts_in(answer)
        assert escaped_words("\n".join(texts_in(answer))) == set()


def test_each_socket_has_its_own_language_to_the_last_word(shared_server, red_to_play):
    server = shared_server
    key = server.take_up(red_to_play, dice=1, names={"r": "Anna"})["key"]
    server.call("share", key=key, shared=True)
    red, blue = (each["link"].partition("#")[2] for each in server.call("links", key=key)[:2])
    with server.follow(red, language="it-CH") as anna, server.follow(blue, language="tlh") as other:
        labels = [json.loads(socket.recv())["view"]["players"]["r"]["label"] for socket in (anna, other)]
        server.call("share", key=key, shared=False)
        farewells = [[json.loads(each) for each in socket][-1]["farewell"] for socket in (anna, other)]
    assert labels == ["Tu", "Anna (red)"]
    assert farewells == ["chi ospita ha smesso di condividere questa partita", "the host has stopped sharing this game"]
    with server.follow(red, language="it") as anna:
        assert "manca la chiave" in json.loads(anna.recv())["farewell"]


def test_the_command_speaks_its_language_and_gives_it_to_the_page(tmp_path):
    with closing(Server(tmp_path, "--language", "it")) as server, server.client() as client:
        assert "/?language=it&key=" in server.address
        assert server.process.stdout.readline().startswith("Le partite vengono salvate")
        assert client.get("words/index.json").json() == {"en": "English", "it": "Italiano"}
        assert client.get("words/xx.json").status_code == 404
        command = [sys.executable, "-m", "shipadventure", "gui", "--language", "it", "--share", "--host", "example"]
        assert "non è un indirizzo" in subprocess.run(command, capture_output=True, text=True).stderr
