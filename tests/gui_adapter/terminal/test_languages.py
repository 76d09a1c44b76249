"""The terminal in Italian, and in a made-up language that shows any text which escapes the catalogue."""

import os
import re
import shlex

import pytest
from click.testing import CliRunner
from support.hidden_backs import is_secret_after_anothers_choice
from support.made_up_language import MADE_UP, disguised, escaped_words, write_made_up_language
from support.positions import player, treasure
from support.random_games import first_position, random_game
from support.record_files import saved_fields, write_records
from support.sittings import quick_thinker, random_typist, run

from shipadventure import Game, record_game
from shipadventure._cli import cli
from shipadventure.engine.components import builtin_components
from shipadventure.gui_adapter.terminal.vocabulary import Vocabulary
from shipadventure.language.catalogue import parsed
from shipadventure.language.languages import languages
from shipadventure.language.voice import Voice

SOLO = ("--setup", "seats=r deal=7 dice=1")
GAMES = {
    "treasure": "seats=rby deal=11 dice=5 limit=7 gold=r:12 cards=b:cannonball",
    "conquest": "game=conquest seats=rby deal=7 dice=3 limit=3 gold=r:12 cards=b:cannonball",
}
NOTATION = ["take", "end", "fire", "hold", "bribe", "fight"]
TYPED = [
    entry.id.name.rpartition("-")[2]
    for entry in parsed("en").body
    if "terminal-typed-" in str(getattr(entry, "id", None) and entry.id.name)
]


@pytest.fixture(autouse=True)
def eighty_columns_and_no_engine_processes(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    quick_thinker(monkeypatch)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path / "languages")))
    monkeypatch.setenv("LANGUAGE", MADE_UP)


def play(*flags, typed=()):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(cli, ["play", *map(str, flags)], input=lines, catch_exceptions=False).output


def prose(shown):
    return " ".join(shown.split())


def escaped_from(shown, *allowed):
    """Commands to paste, the board's picture and its symbols are in no language."""
    lines = [line for line in shown.splitlines() if not line.startswith("shipadventure ")]
    text = "\n".join(
        re.sub(r"^[ \d]\d (?:[.~JTtxRBYGrbyg][^ ]{0,4} *){12,}|^ +(?:[a-z]{1,2} +){12,}", "", line) for line in lines
    )
    symbols = [item["symbol"] for name in GAMES for item in Game(f"game={name}").rules()["legend"]]
    symbols = [symbol for symbol in symbols if len(symbol) > 1]
    return escaped_words(text, [*allowed, *NOTATION, *symbols, *languages(), "English", "Italiano"])


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_in_italian_loses_no_word_at_eighty_columns(monkeypatch, path, name):
    def shown_at(columns):
        monkeypatch.setenv("COLUMNS", str(columns))
        random_typist(monkeypatch, "it", seed=1)
        path.unlink(missing_ok=True)
        return play(
            "--setup", GAMES[name], "--language", "it", "--save", path, "--name", "Maria Chiara " * 3, "--name", "Bo"
        )

    narrow, wide = shown_at(80), shown_at(1000)
    assert saved_fields(path)["result"]
    assert [
        line for line in narrow.splitlines() if len(line) > 80 and str(path) not in line and "--setup" not in line
    ] == []
    assert set(re.findall(r"[^\W\d_]{6,}", wide)) == set(re.findall(r"[^\W\d_]{6,}", narrow))
    assert not re.search(r"\w…|\b(the|you|and|of)\b", narrow.replace(str(path), ""))


@pytest.mark.parametrize("name", GAMES)
def test_no_text_of_a_whole_game_escapes_the_catalogue(monkeypatch, made_up, path, name):
    random_typist(monkeypatch, MADE_UP, seed=2)
    shown = play("--setup", GAMES[name], "--save", path, "--people", "rb", "--name", "Anna")
    assert saved_fields(path)["result"]
    assert escaped_from(shown, "Anna") == set()


def test_no_text_of_the_rarer_screens_escapes_the_catalogue(made_up, path):
    def sit(game, people, *typed, **settings):
        write_records(path, [record_game(game, people=dict.fromkeys(people, ""), **settings)])
        return play("--resume", path, typed=typed)

    def words(*english):
        return map(disguised, english)

    hidden = next(game for game in random_game("seats=rb deal=7") if game.decision == "token")
    secret = first_position("seats=rb", is_secret_after_anothers_choice)
    won = treasure(r=player("f7", pieces=[1, 2, 3, 4]), b=player("i7", pieces=[1, 2, 3, 4]), eldorado="g7", level=2)
    screens = [
        sit(won, "rb", disguised("coach"), "b7", disguised("no"), "b7", disguised("yes"), "f7/g7", dice=1),
        sit(Game("game=conquest deal=7 dice=1"), "rb", disguised("coach"), "end", disguised("yes"), dice=1),
        sit(secret, "rb", "", *words("undo", "yes", "no", "", "undo", "yes", "yes", "yes"), dice=1),
        sit(
            Game("seats=rb deal=7 dice=1"),
            "r",
            *words("undo", "skill 11", "skill 3", "resign", "no", "resign", "y"),
            dice=1,
        ),
        play("--resume", path),
        sit(Game("seats=rby deal=7 dice=1 limit=1"), "r", *words("resign", "yes"), dice=1),
        sit(hidden, "r", *words("hint", "resign", "1", "1", "1", "1")),
        sit(Game("game=conquest boxes=4 deal=7 dice=1"), "rb", "view c5", "1", "x24", "back", "x24", "skill", dice=1),
        play("--people", disguised("none"), "--setup", "deal=7 limit=2"),
    ]
    assert escaped_from("\n".join(screens), "view", "back", "skill") == set()


@pytest.mark.parametrize("command", ["replay", "analyse --nodes 16", "replay --game 7", "gui --help"])
def test_no_text_of_the_commands_that_a_player_is_sent_to_escapes_the_catalogue(made_up, path, command):
    play("--setup", "deal=11 dice=5 limit=3", "--name", "Anna", "--save", path, typed=["1"] * 6 + ["resign", "yes"])
    shown = CliRunner().invoke(cli, [*command.split(), str(path)], catch_exceptions=False).output
    assert disguised("e") in shown
    assert escaped_from(re.sub(r"\w+=\S+|\b[rb]{40}\b", "", shown), "Anna", "cli gui") == set()


def test_what_programs_read_stays_english_unless_a_language_is_asked_for(monkeypatch, path):
    monkeypatch.setenv("LANGUAGE", "it")
    write_records(path, [record_game(Game("deal=7 dice=1"))] * 2)
    for words in (["replay"], ["analyse", "--game", "1", "--json", "--nodes", "16"]):
        assert "unfinished" in CliRunner().invoke(cli, [*words, str(path)]).output
        assert "in corso" in CliRunner().invoke(cli, [*words, str(path), "--language", "it"]).output


@pytest.mark.parametrize(
    "flags",
    [
        "--help",
        "--skil 3",
        "--skill 11",
        "--skill",
        "--coach=1",
        "--game 7",
        "--language 7",
        "--components 7",
        "--people y",
        "--name A --name B --name C",
        f"--name {'7' * 41}",
        "--resume --deal 7",
        "--resume",
        "--resume 7",
        "--save .",
        "--seats 7",
        "--deal=-",
        "7",
    ],
)
def test_no_text_of_the_help_or_of_an_error_escapes_the_catalogue(made_up, flags):
    shown = play(*flags.split())
    assert disguised("Options" if flags == "--help" else "Error") in shown
    assert (
        escaped_from(
            shown,
            "cli play",
            "treasure",
            "conquest",
            "hoarder",
            "brawler",
            "timid",
            "rb",
            "rbyg",
            "deal",
            "ws://",
            "limit=30",
            "gold=r:6",
            "cards=r:cutlass",
        )
        == set()
    )


def test_the_language_is_the_systems_unless_another_is_asked_for(monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "it_IT.UTF-8")
    assert play("--help").startswith("Uso:")
    assert play("--help", "--language", "EN").startswith("Usage:")
    assert play("--skill", "0", "--language=en_GB").startswith("Error: --skill takes a whole number from 1 to 10")
    assert play("--language", "de").startswith("Errore: dopo --language puoi scrivere en o it, non 'de'")


def test_the_language_changes_during_a_game_and_the_command_to_go_on_keeps_it():
    english, italian = play(*SOLO, typed=["language", "language Italiano", "AIUTO", "help", "esci"]).split("rosso>", 1)
    assert "language it  Italiano" in english
    assert "Obiettivo:" in english
    assert italian.count("spiega i simboli del tabellone") == 2
    assert "rosso>" in play(*shlex.split(italian.splitlines()[-1])[2:])


@pytest.mark.parametrize("answer", ["sì", "SÌ", "si", "si'", "si\u0300", "s", "yes"])
def test_a_yes_is_understood_however_it_is_typed(path, answer):
    play("--setup", "deal=7 dice=1", "--language", "it", "--save", path, typed=["Mi  arrendo", answer])
    assert list(saved_fields(path)["resigned"]) == ["r"]


def test_choices_are_typed_in_italian_in_english_or_as_events(path):
    typed = ["compra Palla di Cannone", "buy swivel gun", "buy:pistol", "compra spyglass", "livello blu 7", "fine"]
    setup = "game=conquest deal=7 dice=1 gold=r:40,b:40"
    seat = Game(setup).turn
    play("--setup", setup, "--people", seat, "--language", "it", "--save", path, typed=typed)
    assert saved_fields(path)["events"][1:6] == ["buy:cannonball", "buy:swivel", "buy:pistol", "buy:spyglass", "end"]


def test_a_card_of_ones_own_is_bought_by_its_shown_name_even_if_that_is_a_command(path, tmp_path):
    (parts := tmp_path / "parts.toml").write_text('[cards]\npistol = { shown = { it = "Fine pietà" } }', "utf-8")
    flags = "--setup", "game=conquest deal=7 dice=1 gold=r:9,b:9", "--people", "rb", "--components", parts
    play(*flags, "--language", "it", "--save", path, typed=["compra fine pieta"])
    assert saved_fields(path)["events"][-1] == "buy:pistol"


@pytest.mark.parametrize("language", languages())
def test_no_typed_word_hides_another_or_an_english_one(language):
    words = Vocabulary(Voice(language, components=builtin_components()))
    assert len(TYPED) > 20
    assert [words.understood(words[word]) for word in TYPED] == [words.understood(word) for word in TYPED] == TYPED


def test_an_output_without_accents_still_gets_the_game():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = run("play", *SOLO, "--language", "it", "--name", "Niccolò", typed="regole\nsì\n", env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert "La partita ? salvata" in done.stdout


def test_people_are_called_by_their_names_and_someone_alone_is_you(path):
    game = first_position("seats=rb", is_secret_after_anothers_choice)
    write_records(path, [record_game(game, dice=1, people={"r": "Anna", "b": "Marco"})])
    called = {"r": "Anna (red)", "b": "Marco (blue)"}[game.turn]
    shown = prose(play("--resume", path, typed=["", "resign", "yes"]))
    for part in (
        "Red: Anna",
        f"Pass the screen to {called},",
        f"{called}>",
        f"resign, {called}?",
        f"{called} has resigned",
    ):
        assert part in shown
    alone = play(*SOLO, "--name", "Anna", typed="11")
    assert re.search(r"^  You ", alone, re.MULTILINE)
    assert "Anna (red)" not in alone.replace("Anna (red)>", "")


def test_a_person_who_typed_no_name_goes_by_their_colour(path):
    shown = play("--setup", "deal=7 dice=1 limit=1", "--people", "rb", "--save", path, typed="1" * 9)
    assert "Red: a person" in shown
    assert "(red)" not in shown
    assert "--name" not in shown


def test_names_fill_the_first_seats_and_come_back_in_the_command_to_play_again(path):
    flags = "--setup", "seats=rby deal=7 dice=1 limit=1", "--name", "Anna Maria", "--name", "d'Artagnan"
    shown = play(*flags, "--save", path, typed="1" * 9)
    assert saved_fields(path)["people"] == {"r": "Anna Maria", "b": "d'Artagnan"}
    again = next(line for line in shown.splitlines() if line.startswith("shipadventure play"))
    assert "Blue: d'Artagnan" in play(*shlex.split(again)[2:])


def test_a_name_stays_text(path):
    name = "[bold]{$x}:smile:\x1b[2J\u202e"
    game = treasure(r=player("f7"), b=player("i7"))
    write_records(path, [record_game(game, dice=1, people={"r": name, "b": name})])
    shown = play("--resume", path, typed=["hint", "list", "1", "1"])
    assert "[bold]{$x}:smile:[2J (red)>" in shown
    assert not set("\x1b\u202e") & set(shown)
