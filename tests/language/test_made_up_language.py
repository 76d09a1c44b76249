"""The language with which other tests find text that escapes the catalogue."""

from support.made_up_language import MADE_UP, disguised, escaped_words, write_made_up_language

from shipadventure.language.voice import ENGLISH, Voice


def test_it_says_what_english_says_with_no_latin_letter(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path)))
    for ships in range(3):
        assert Voice(MADE_UP)("group", ships=ships, crews=2) == disguised(ENGLISH("group", ships=ships, crews=2))
    assert Voice(MADE_UP, {"r": "Anna"})("who", seat="r.ship") == "Anna" + disguised("'s empty ship")


def test_only_words_count_as_escaped():
    screen = f"{disguised('Go to')} c4/c5 a1-b2:2s1c buy:pistol (T12) Anna /home/anna/game.jsonl --resume Annals and"
    assert escaped_words(screen, ["Anna"]) == {"Annals", "and"}
