"""The AI's characters at a table, and the level that follows a person's results."""

import pytest
from msgspec.structs import replace

from shipadventure.gui_adapter.backend.forms import Chair, players_of
from shipadventure.gui_adapter.table.my_level import my_level
from shipadventure.gui_adapter.table.players import CHARACTERS, Computer, Person, engine_info
from shipadventure.gui_adapter.table.state import HOST, TableError
from shipadventure.gui_adapter.table.table import Table
from shipadventure.records.format import Record, Resignation, Result
from shipadventure.search import characters


def table_with(computer):
    return Table.new("seats=rb deal=7 dice=1", {"r": Person(), "b": computer})


def test_a_table_offers_the_searchs_characters():
    assert list(CHARACTERS) == list(characters.CHARACTERS)


def test_a_character_is_kept_in_the_record_and_named_in_each_language():
    table = Table.open(table_with(Computer(3, character="timid")).saved())
    assert table.record.engines["b"].options == {"Skill": "3", "Character": "timid"}
    titles = [table.view(HOST, language)["players"]["b"]["title"] for language in ("en", "it")]
    assert titles == ["Hermit Crab, AI, skill 3", "Paguro, IA, livello 3"]


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"skill": 9}, "timid"),
        ({"skill": 10}, None),
        ({"skill": 3, "character": None}, None),
        ({"skill": 3, "character": "brawler"}, "brawler"),
    ],
)
def test_reseating_keeps_a_character_unless_told_otherwise(fields, left):
    table = table_with(Computer(3, character="timid")).request(HOST, "reseat", seat="b", **fields)
    assert table.players["b"] == Computer(fields["skill"], character=left)


@pytest.mark.parametrize(
    ("computer", "why"),
    [
        (Computer(10, character="timid"), "from 1 to 9"),
        (Computer(3, character="parrot"), "hoarder, brawler and timid"),
        (Computer(3, "other", character="timid"), "built-in"),
    ],
)
def test_a_character_that_could_not_be_played_is_refused(computer, why):
    with pytest.raises(TableError, match=why):
        table_with(computer)


def game(winners, skill=2, day=1, name="Anna", setup="game=treasure seats=rb", **fields):
    fields = {"people": {"r": name}, "engines": {"b": engine_info(Computer(skill))}} | fields
    result = winners and Result(winners, "eldorado")
    return Record(version=1, setup=setup, events=[], result=result, started=f"2026-01-01T10:{day:02}", **fields)


def after(results):
    """The levels that are offered, if each game is played at the one before."""
    records, levels = [], [2]
    for day, winner in enumerate(results):
        records.append(game(winner, levels[-1], day))
        levels.append(my_level(reversed(records), "treasure", "anna"))
    return levels


def test_my_level_rises_with_wins_and_falls_with_losses_within_the_levels():
    assert after("r") == [2, 3]
    assert after("b") == [2, 1]
    rising, falling = after("r" * 20), after("r" * 20 + "b" * 20)[20:]
    assert (rising, rising[-1]) == (sorted(rising), 10)
    assert (falling, falling[-1]) == (sorted(falling, reverse=True), 1)


def test_a_long_run_of_losses_does_not_hold_a_player_back():
    assert after("b" * 30 + "r")[-2:] == [1, 2]


def test_a_result_counts_for_as_much_as_it_surprises():
    assert my_level([game("b", skill=10)], "treasure", "Anna") == 2
    assert my_level([game("rb")], "treasure", "Anna") == 2


@pytest.mark.parametrize(
    "other",
    [
        game(None),
        game("r", name="Ugo"),
        game("r", name=""),
        game("r", setup="game=conquest seats=rb"),
        game("r", setup="game=treasure seats=rb gold=r:20"),
        game("r", setup="no set-up"),
        game("r", engines={"b": engine_info(Computer(2, "other"))}),
        game("r", people={"r": "Anna", "b": "Ugo"}, engines={}),
        game("y", people={"r": "Anna", "y": "Ugo"}),
    ],
)
def test_only_a_persons_own_even_games_against_the_ai_count(other):
    assert my_level([other], "treasure", "Anna") == 2


def test_resigning_is_a_loss_even_if_the_ai_wins_from_that_seat():
    engines = dict.fromkeys("rby", engine_info(Computer(2)))
    left = game("r", people={}, engines=engines, resigned={"r": Resignation(at=0, name="Anna")})
    assert my_level([left, replace(left, started="2026-02")], "treasure", "Anna") == 1


def test_a_form_gives_the_mean_level_of_its_people_and_a_character_stays_below_full_skill():
    records = [game("r", 10, day) for day in range(20)]
    ai = {"b": Chair(kind="ai", skill="auto"), "y": Chair(kind="ai", skill="auto", character="timid")}
    chairs = {"r": Chair(kind="person", name="Anna")} | ai

    def skills(last):
        players = players_of(chairs | {"g": last}, "treasure", iter(records), None)
        return [player.skill for player in players.values() if isinstance(player, Computer)]

    assert skills(Chair(kind="ai", skill=4)) == [10, 9, 4]
    assert skills(Chair(kind="person", name="Ugo")) == [6, 6]
