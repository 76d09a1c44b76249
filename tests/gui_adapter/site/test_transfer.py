"""Games go between the site, the server and the command line as the same records."""

import json

from support.random_games import finished_game
from support.site_shell import Tab

from shipadventure import read_records, record_game
from shipadventure.records.format import encode_record


def test_a_game_goes_from_the_site_to_the_server_and_back_with_its_dice_and_its_name(api, tmp_path):
    key = (first := Tab()).start()["key"]
    first.act("play", events=["end"])
    first.call("rename", key=key, name="Sunday")
    (path := tmp_path / "export.jsonl").write_text(first.call("export", key=key))
    [begun] = read_records(path)

    api.call("view", key=api.upload(path.read_bytes()).json()["result"][0]["key"])
    api.act("play", events=["end"])
    [listed] = (last := Tab()).call("upload", api.tell("export").encode())
    last.follow(last.call("view", key=listed["key"])["key"])
    for tab in (first, last):
        while tab.view["waiting"] == "person":
            tab.act("play", events=["end"])
    assert last.view["name"] == "Sunday" and last.view["seed"] == begun.dice
    assert last.call("record", key=last.view["key"]) == first.call("record", key=key)


def test_all_games_are_exported_and_imported_in_their_order_and_none_twice(api):
    tab = Tab()
    for name in ("first", "second"):
        tab.call("rename", key=tab.start()["key"], name=name)
    tab.call("resign", key=tab.view["key"], seat="r")
    illegal = encode_record(record_game(finished_game("limit=1"))).replace(b'"events":[', b'"events":["end",')
    backup = tab.call("export").encode() + b'{"torn\n' + illegal

    new = Tab()
    for counts in ({"kept": 2, "known": 0, "damaged": 2}, {"kept": 0, "known": 2, "damaged": 2}):
        assert new.call("adopt", key=new.call("upload", backup)[0]["key"]) == counts
    assert new.call("export") == tab.call("export")
    api.call("adopt", key=api.upload(backup).json()["result"][0]["key"])
    assert sorted(api.call("export").splitlines()) == sorted(tab.call("export").splitlines())


def test_an_export_holds_no_link_and_keeps_what_it_does_not_understand(api):
    line = encode_record(record_game(finished_game("limit=1"))).replace(b"}\n", b',"club":"ours"}\n')
    api.call("adopt", key=api.upload(line).json()["result"][0]["key"])
    assert json.loads(api.call("export")) == json.loads(line)
    api.start(seats={"r": "person", "b": "person"})
    red = api.guests()["r"]
    assert red.key not in api.call("export") + api.tell("export")
