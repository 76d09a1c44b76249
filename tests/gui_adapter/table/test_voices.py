"""Each screen is spoken to in its own language, and people are called by their names."""

import pickle

import pytest
from msgspec import to_builtins
from support.made_up_language import MADE_UP, escaped_words, write_made_up_language
from support.random_games import first_position
from support.tables import THINKER, after_the_ai, answer, play, shared, table_at, undo

from shipadventure import Analyst, Computer, Game, Person, Table, TableError, record_game
from shipadventure.gui_adapter.table.advice import comment, warning
from shipadventure.gui_adapter.table.moves import WouldDropEventsError
from shipadventure.gui_adapter.table.review import findings, frame, summary
from shipadventure.language.facts import message
from shipadventure.records.format import encode_record, parse_entries

TEXTS = ("question", "objective", "label", "details", "text", "title", "effect", "headline", "ending", "purpose")
CONQUEST = next(game for dice in range(99) if (game := Game(f"game=conquest deal=7 dice={dice}")).turn == "r")


def named(name):
    return Table.open(encode_record(record_game(Game("deal=7"), dice=1, people={"r": name, "b": ""})))


def labels(table, role="host", language="en"):
    return [player["label"] for player in table.view(role, language)["players"].values()]


def texts_in(data):
    if isinstance(data, dict):
        for key, value in data.items():
            if key in TEXTS and isinstance(value, str | list):
                yield value if isinstance(value, str) else " ".join(value)
            elif key not in ("facts", "state", "result"):
                yield from texts_in(value)
    elif isinstance(data, list):
        for item in data:
            yield from texts_in(item)


def test_only_a_person_who_is_alone_at_a_screen_is_you():
    table = Table.new("seats=rby deal=7", {"r": Person("Rita"), "b": Person()})
    assert (labels(table), table.view()["you"]) == (["Rita (red)", "Blue", "Yellow"], "")
    assert labels(shared(table), "r") == ["You", "Blue", "Yellow"]
    assert labels(shared(table), "b", "it") == ["Rita (rosso)", "Tu", "Giallo"]
    assert [shared(table).view(role)["you"] for role in ("host", "onlooker", "b")] == ["", "", "b"]
    assert labels(Table.new("deal=7", {"b": Person("Rita")})) == ["Red", "You"]


@pytest.mark.parametrize(("kind", "fields"), [("reseat", {"skill": 1}), ("resign", {})])
def test_a_seat_that_the_ai_has_taken_goes_by_its_colour_and_makes_nobody_you(kind, fields):
    table = Table.new("seats=rby deal=7", {"r": Person("Rita"), "b": Person("Bita")})
    assert labels(table.request("host", kind, seat="r", **fields)) == ["Red", "Bita (blue)", "Yellow"]
    asker = "r" if kind == "resign" else "host"
    assert labels(shared(table).request(asker, kind, seat="r", **fields), "r")[0] == "Red"


@pytest.mark.parametrize("default", ["Person", "You", "", "  "])
def test_a_default_in_a_save_is_no_name(default):
    red = named(default).view(language="it")["players"]["r"]
    assert (red["name"], red["title"], red["label"]) == ("", "Persona", "Rosso")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<i>{ $seat }</i>", "<i>{ $seat }</i>"),
        ("d'Artù", "d'Artù"),
        ("a\n\x1b[2J\u202eb", "a [2Jb"),
        ("🏴\u200d☠️", "🏴\u200d☠️"),
        ("x" * 9999, "x" * 39 + "…"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_name_in_a_save_stays_a_short_text(name, shown):
    assert labels(named(name))[0] == f"{shown} (red)"


def test_a_new_name_that_is_too_long_is_refused():
    with pytest.raises(TableError, match="at most 40 characters"):
        Table.new("", {"r": Person("x" * 41)})


def test_a_request_to_undo_is_told_to_each_screen_in_its_own_way():
    table = undo(play(shared(table_at(CONQUEST, "rb", dice=1)), "end", role="r"), "r")
    assert table.view("b", "it")["plea"]["question"] == "Permetti a Rita (rosso) di annullare una mossa?"
    assert table.view("r")["plea"]["text"].startswith("Your move would be undone")
    table = answer(table, False, "b")
    [notice] = table.notices
    assert table.voice("r").say(notice) == "The move stands: Bita (blue) said no."
    assert table.voice("b", "it").say(notice) == "La mossa resta valida: hai detto di no."


@pytest.mark.parametrize(
    ("setup", "chance", "shown", "seen"),
    [
        ("game=conquest", "spin", "compass", "a spin of the compass"),
        ("game=conquest", "roll", "dice", "a throw of the dice"),
        ("game=treasure", "token", "token", "a token's secret site"),
    ],
)
def test_undo_names_what_was_seen(setup, chance, shown, seen):
    game = first_position(f"{setup} seats=rb", lambda game: game.event_count > 2 and game.decision == chance)
    offer = table_at(game, "rb", dice=1).view()["undo"]
    assert shown in offer["shown"]
    assert seen in offer["question"]
    assert "back" not in offer["question"]
    assert "token" not in offer["question"] or "treasure" in setup


@pytest.mark.parametrize("game", ["treasure", "conquest"])
def test_no_text_of_a_game_or_its_review_escapes_the_catalogue(tmp_path, monkeypatch, game):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path)))
    table, shown = Table.new(f"game={game} deal=7 dice=1 limit=2", {"r": Person("Person"), "b": Computer(1)}), []
    while not (table := after_the_ai(table)).is_over:
        shown.append(table.view(language=MADE_UP))
        move, voice = table.seen().legal()[-1:], table.voice(language=MADE_UP)
        if len(shown) == 1:
            judgement = Analyst().judge(table.decision(), move, THINKER.limit)
            shown.append({"text": comment(judgement, voice), "label": warning(judgement, voice)})
        table = play(table, *move)
    [entry] = parse_entries(table.saved())
    review = findings(table.record, Analyst().analyse(table.record, nodes=16), MADE_UP)
    shown += [table.view(language=MADE_UP), summary(entry, MADE_UP), frame(entry, 5, MADE_UP), to_builtins(review)]
    assert len(texts := list(texts_in(shown))) > 50
    assert escaped_words(" ".join(texts), [table.record.result.reason]) == set()


def test_what_crosses_to_a_worker_pickles():
    question = Table.new("deal=7", {}).question
    assert pickle.loads(pickle.dumps(question)) == question
    assert pickle.loads(pickle.dumps(WouldDropEventsError(message("error-would-drop-events", count=3)))).count == 3
