"""Whatever the engine says is a fact first, and any reader's words after."""

import json
import re

import msgspec
import pytest
from support.made_up_language import MADE_UP, escaped_words, write_made_up_language
from support.positions import player, treasure
from support.random_games import SETUPS, finished_game, random_game

from shipadventure import Analyst, Game, IllegalEventError, Limit
from shipadventure.engine.components import parse_components
from shipadventure.language.facts import Fact
from shipadventure.language.voice import Voice

TEXT_KEYS = {"question", "objective", "label", "details", "text", "title", "effect", "purpose", "summary", "reason"}
TEXT_KEYS |= {"warning"}
SOME_SETUPS = [SETUPS[0], SETUPS[6], SETUPS[10]]


def worded_objects(data):
    if isinstance(data, dict):
        if TEXT_KEYS & data.keys() - {"reason"}:
            yield data
        data = [value for key, value in data.items() if key != "facts"]
    for item in data if isinstance(data, list | tuple) else ():
        yield from worded_objects(item)


def all_that_is_said(setup, language):
    for game in random_game(setup):
        if game.event_count % 7 == 0 or game.decision not in ("move", "orders", "spin"):
            yield game.prompt(language=language)
        if game.event_count % 101 == 2 and game.turn not in (None, "chance"):
            analyst, limit = Analyst(language=language, hash_mb=1), Limit(nodes=16)
            yield msgspec.to_builtins([analyst.hint(game, limit), analyst.judge(game, game.legal()[0], limit)])
    yield game.log(None, language=language)


@pytest.mark.parametrize("setup", SOME_SETUPS)
def test_every_text_has_its_typed_fact_and_none_escapes_the_catalogue(setup, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path_factory.mktemp("languages"))))
    voice = Voice(MADE_UP, components=Game().components)
    for said in worded_objects(list(all_that_is_said(setup, MADE_UP))):
        for key in TEXT_KEYS & said.keys() - ({"reason"} if "winners" in said else set()):
            texts, facts = (each if key == "details" else [each] for each in (said[key], said["facts"].get(key)))
            assert [voice.say(each) for each in facts if each] == [text for text in texts if text]
            assert all(msgspec.convert(each, Fact) == each for each in facts if each)
            assert not escaped_words(" ".join(filter(None, texts)))


def test_facts_that_have_been_through_json_are_worded_for_any_reader():
    game, voice = finished_game(SETUPS[2]), Voice("it", {"b": "Anna"}, "r", Game().components)
    assert voice.worded(json.loads(json.dumps(game.log(None)))) == game.log(None, language=voice)


def test_people_are_called_by_their_names_and_the_reader_you():
    game = treasure("b9 roll:7-3", r=player("a9"), b=player("b9", gold=2))

    def told(*voice):
        log = game.log(None, language=Voice(*voice))
        return [each["text"] for entry in log for each in entry["records"] if each["type"] in ("beaten", "turn")]

    names = {"r": "{ $x }<i>", "b": "you"}
    assert told("en", names, "b") == ["{ $x }<i> (red) beats you.", "It is your turn."]
    assert told("en", names, "r") == ["You beat you (blue).", "It is you's turn."]
    assert told("it", {"b": "anna"}, "r") == ["Batti anna (blu).", "Tocca ad anna (blu)."]
    assert told("it", {}, "") == ["Il rosso batte il blu.", "Tocca al blu."]


def test_a_refusal_is_data_in_the_answer_and_in_the_error():
    game = treasure(r=player("a9"))
    fact = {"type": "refusal-too-far", "rule": "T9", "cell": "g4", "steps": 4}
    assert game.refusal("G4", language="it") == {"text": "g4 è a più di 4 passi (T9)", "facts": {"text": fact}}
    assert game.refusal("b9") is None
    with pytest.raises(IllegalEventError) as raised:
        game.play("g4")
    assert raised.value.fact["about"] == fact


def test_a_card_is_shown_by_its_name_in_each_language():
    cards = '[cards]\nlong_sword = { price = 1, limit = 1 }\ncutlass = { shown = { it = "Spada Curva" } }'
    game = Game(components=parse_components(cards))
    titles = {each: {card["title"] for card in game.rules(language=each)["cards"]} for each in ("en", "it")}
    assert {"long sword", "cutlass"} <= titles["en"]
    assert {"long sword", "Spada Curva", "palla di cannone"} <= titles["it"]


def test_an_unknown_language_is_refused_with_those_that_there_are():
    with pytest.raises(ValueError, match=re.escape("one of en, it, not 'fr'")):
        Game().prompt(language="fr")
