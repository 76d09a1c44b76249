import pytest
from support.positions import army, conquest, player, treasure

from shipadventure.arena.sets import SearchPlayer, play_set
from shipadventure.bench.play.conduct import conduct
from shipadventure.narration.game import Game
from shipadventure.protocol.server.search_player import SearchPlayer as Engine
from shipadventure.protocol.server.search_player import searcher_with
from shipadventure.search.characters import CHARACTERS
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

LIMIT = Limit(nodes=50)


def moves(game, character, skills=range(1, 10)):
    return {Searcher(skill=skill, character=character, hash_mb=1).search(game, LIMIT).bestmove for skill in skills}


@pytest.mark.parametrize("name", ["treasure", "conquest"])
@pytest.mark.parametrize(("character", "never"), [("hoarder", "weapons bought"), ("timid", "risky fights")])
def test_a_character_never_does_what_its_rival_does(name, character, never):
    pair = [SearchPlayer(Searcher(skill=3, character=each, hash_mb=1), LIMIT) for each in (character, "brawler")]
    games = [each for number in (1, 2) for each in play_set(pair, f"game={name} limit=20", 1, number).items()]
    assert sum(conduct(game, seat)[never] for seat, game in games) == 0
    assert sum(conduct(game, "rb".replace(seat, ""))[never] for seat, game in games) > 0


def test_the_brawler_attacks_at_poor_odds_with_a_prize_in_reach():
    duel = treasure(r=player("f5"), b=player("h4", pistol=1))
    assert moves(duel, "brawler") == {"h4"}
    assert "h4" not in moves(duel, None)
    raid = conquest(r=army(["a1"], b9="s"), b=army(["e3"], b10="s", cards={"pistol": 1}), movement=1)
    assert moves(raid, "brawler") == {"b9-b10:s"}
    assert "b9-b10:s" not in moves(raid, None)


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_habit_keeps_a_character_from_a_win(character):
    game = treasure(r=player("f7", pieces=[1, 2, 3, 4]), b=player("e6"), eldorado="h8")
    assert all(move.endswith("/h8") for move in moves(game, character))


@pytest.mark.parametrize("character", CHARACTERS)
def test_full_skill_has_no_habit(character):
    game = Game("game=conquest deal=7 dice=1")
    assert Searcher(character=character).search(game, LIMIT).lines == Searcher().search(game, LIMIT).lines


def test_the_protocol_offers_each_character():
    assert next(option.choices for option in Engine.options if option.name == "Character") == ("none", *CHARACTERS)
    duel = treasure(r=player("f5"), b=player("h4", pistol=1))
    assert searcher_with({"Skill": "9", "Character": "Brawler"}).search(duel, LIMIT).bestmove == "h4"
