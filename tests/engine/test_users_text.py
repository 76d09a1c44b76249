"""What users write in a components file stays text."""

import unicodedata

import pytest
from support.random_games import random_game
from support.sittings import run

from shipadventure import Game, Limit, Searcher, load_components


@pytest.mark.parametrize(
    "text", ['"\\u001b[31m" = 1', '[cards."\\u001b]0;x\\u0007"]\nprice = 1', '[treasure]\n"\\u009b2J\\nforged" = 1']
)
def test_a_key_puts_no_control_character_on_the_terminal(tmp_path, text):
    (path := tmp_path / "\x1b[2J.toml").write_text(text)
    done = run("components", "--check", path)
    assert done.returncode == 1
    assert done.stderr.rstrip("\n").isprintable()
    with pytest.raises(ValueError, match=r"\\x(1b|9b)") as caught:
        load_components(path)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("name", ["épée", "해적검", "तलवार"])
@pytest.mark.parametrize("form", ['"{}"', "{}"])
@pytest.mark.parametrize("typed", [str, str.upper, lambda name: unicodedata.normalize("NFD", name)])
def test_a_card_may_be_named_in_any_script(tmp_path, name, form, typed):
    (path := tmp_path / "mine.toml").write_text(
        f"[cards]\n{form.format(typed(name))} = {{ price = 1, limit = 1, melee = 2 }}", encoding="utf-8"
    )
    events = next(game.events() for game in random_game("game=conquest") if "buy:cannonball" in game.legal())
    game = Game("game=conquest", components=load_components(path))
    game.play_all(events)
    seat, event = game.turn, f"buy:{name}"
    assert Searcher().search(game, Limit(nodes=9, searchmoves=[typed(event)])).bestmove == event
    game.play(typed(event))
    assert game.events()[-1] == event
    assert Game.from_state(game.state(), components=game.components).state()["players"][seat]["cards"][name] == 1


@pytest.mark.parametrize("line_end", [b"\r", b"\r\n"])
def test_any_line_end_is_read(tmp_path, line_end):
    (path := tmp_path / "mine.toml").write_bytes(line_end.join([b"[cards]", b"pistol = { price = 77 }", b""]))
    assert load_components(path).cards["pistol"].price == 77
