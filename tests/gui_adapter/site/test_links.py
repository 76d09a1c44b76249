"""Links that carry a deal or a finished game."""

import zlib
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl

import pytest
from support.random_games import finished_game
from support.site_shell import Tab

from shipadventure import Game, record_game
from shipadventure.gui_adapter.site.links import LONGEST_LINK, LONGEST_UNPACKED
from shipadventure.records.format import EngineInfo, decode_record, encode_record

FINISHED = record_game(finished_game("deal=3 limit=3"), deal=3, people={"r": "Zoë"})


def packed(line):
    return urlsafe_b64encode(zlib.compress(line)).decode().rstrip("=")


def links_to(record):
    [game] = (tab := Tab()).call("upload", encode_record(record))
    return tab.call("friends-links", key=game["key"])


def opened(link):
    key = (tab := Tab()).call("open-link", packed=link.removeprefix("#game="))
    assert tab.rows == {}
    return tab.call("record", key=key)


def test_a_finished_game_arrives_whole():
    assert decode_record(opened(links_to(FINISHED)["game"]).encode()) == FINISHED


def test_a_link_names_no_file_of_its_senders():
    engine = EngineInfo(name="mine", cmd="/home/me/engine", options={"Skill": "3", "EvalFile": "/home/me/net"})
    line = opened(links_to(record_game(finished_game("limit=1"), engines={"r": engine}))["game"])
    assert "/home" not in line
    assert decode_record(line.encode()).engines["r"].options == {"Skill": "3"}


def test_an_unfinished_game_gives_only_its_deal_which_makes_the_same_board():
    view = (tab := Tab()).start("conquest", r="person", g="ai")
    links = tab.call("friends-links", key=view["key"])
    fields = dict(parse_qsl(links["deal"][1:]))
    assert (links["game"], fields) == (
        None,
        {"deal": "7", "play": "conquest", "seats": "rg", "boxes": "1", "limit": "2"},
    )
    assert Game("game={play} seats={seats} deal={deal}".format(**fields)).board == view["state"]["board"]


def test_a_deal_of_other_components_has_no_link():
    (tab := Tab()).options["components"] = "[cards.pistol]\nprice = 77"
    assert tab.call("friends-links", key=tab.start()["key"])["deal"] is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (packed(encode_record(FINISHED))[:-9], "damaged or cut short"),
        ("é!", "damaged or cut short"),
        (packed(b" " * (LONGEST_UNPACKED + 1)), "more than a game can"),
        (packed(b"\0" * (32 << 20)), "more than a game can"),
        ("A" * (LONGEST_LINK + 1), "more than a game can"),
        (packed(b"{}"), "not a game record"),
        (packed(encode_record(record_game(Game("dice=1"), dice=1))), "not over"),
        (packed(encode_record(FINISHED).replace(b'"events":[', b'"events":["end",')), "end"),
    ],
    ids=["cut", "no base64", "long", "bomb", "long link", "shapeless", "unfinished", "illegal"],
)
def test_a_bad_link_is_refused_with_its_cause(text, complaint):
    assert complaint in Tab().call("open-link", packed=text)["error"]
