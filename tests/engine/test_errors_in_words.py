"""An error that a player can cause is told in their language, through every wrapping and across processes."""

import ast
import errno
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from shipadventure import Game, ShipAdventureError, load_components, record_game
from shipadventure.engine.components import parse_components
from shipadventure.engine.input.faults import fault_of
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.records.files import OwnedFile
from shipadventure.records.format import MAX_UPLOAD_BYTES, encode_record, parse_entries, replay

ITALIAN = Voice("it")
ROOT = Path(__file__).parents[2]
BOARD = Game("deal=7").board
RECORD = json.loads(encode_record(record_game(Game("deal=7"))))
MET_BY_PLAYERS = (
    "engine/board.py engine/components.py engine/setup_line.py engine/dealing/*.py engine/input/files.py "
    "records/files.py records/format.py gui_adapter/saves.py gui_adapter/table/*.py gui_adapter/thinkers/*.py"
)


def in_italian(act, *arguments):
    with pytest.raises(ShipAdventureError) as caught:
        act(*arguments)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.told(ITALIAN)) == (caught.type, str(caught.value), caught.value.told(ITALIAN))
    assert "solo in inglese" not in copy.told(ITALIAN)
    return copy.told(ITALIAN)


def open_upload(data):
    return replay(parse_entries(data)[0].record)


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        ("deal=sette", "il numero del tabellone (deal) è 'sette', ma deve essere un numero intero da 0 a 92233720"),
        ("seats=rr", "i posti (seats) sono 'rr'"),
        ("game=conquest seats=r", "servono almeno due giocatori"),
        ("boxes=4", "si gioca con una scatola sola"),
        ("gold=b:101", "monete in più per il blu è '101'"),
        ("cards=r:swivel,r:swivel", "il rosso inizierebbe con 2 × spingarda, ma il limite è 1"),
        ("board=...", "il tabellone ha 1 riga, ma"),
        (f"board={BOARD.replace('T', 'J', 4)}", "il tabellone ha 1 tempio, ma deve averne 5"),
        (f"board={BOARD.replace('G', 'J').replace('g', '.')}", "ha 0 città di colore verde, ma deve averne 1"),
        (f"board={BOARD.replace('~', '.', 1)}", "deve occupare una tessera intera"),
        (f"game=conquest board={BOARD} areas=111122233", "l'area 1 ha 4 punti strategici, ma deve averne 3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_set_up(setup, told):
    assert told in in_italian(Game, setup)


@pytest.mark.parametrize(
    ("event", "told"),
    [("ciao", "non corrisponde a nessuna mossa"), ("z9", "che va da a1 a l12"), ("buy:remo", "la carta 'remo' non")],
)
def test_a_malformed_event(event, told):
    assert told in in_italian(Game("deal=7").play, event)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("skull = 1\n\ndie = = 2", "errore di TOML alla riga 3"),
        ("skull = 1\ndie = [1,\n", "errore di TOML alla riga 2"),
        ("skull = 77", "skull: 77 non è una faccia del dado"),
        ("[cards]\npistol = { price = 0 }", "in `$.cards.pistol.price`: "),
        (f"[[treasure.levels]]\ntoken_orders = {['nw'] * 9}", "in `$.treasure.levels[0]`: token_orders: in 'nw' deve"),
        ("map_cards = [['z1']]", "map_cards[0]: 'z1' non è una casella"),
        ("[tiles]\n'../..' = 0", "ma una scatola ne ha 36"),
    ],
)
def test_a_wrong_components_file(tmp_path, text, told):
    (path := tmp_path / "miei.toml").write_text(text)
    assert in_italian(load_components, path) == f"{path}: {in_italian(parse_components, text)}"
    assert told in in_italian(load_components, path)


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "il file non contiene nessuna partita salvata"),
        (b"\x89PNG\r\n", "il file è un'immagine PNG"),
        (b"\n" * 1233 + b'{"version": 1', "il file, riga 1234: non è una partita salvata"),
        (RECORD | {"events": 3}, "in `$.events`: "),
        (RECORD | {"version": 2}, "è salvata nel formato 2"),
        (RECORD | {"setup": "seats=x"}, "la partita salvata non è valida: i posti (seats) sono 'x'"),
        (RECORD | {"components": "skull = 77"}, "non è valida: skull: 77 non è una faccia del dado"),
        (RECORD | {"people": {"y": ""}}, "nomina il posto 'y'"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_damaged_upload(data, told):
    assert told in in_italian(open_upload, data if isinstance(data, bytes) else json.dumps(data).encode())


def test_an_upload_that_is_too_large():
    assert in_italian(open_upload, bytes(MAX_UPLOAD_BYTES + 1)) == "il file supera 16 MiB"


def test_a_file_that_cannot_be_read_or_written(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "partita.jsonl"
    assert in_italian(load_components, path) == f"non è possibile leggere {path}: il file o la cartella non esiste"
    with OwnedFile(path) as file:
        assert "un'altra copia di shipadventure" in in_italian(OwnedFile, path)
        monkeypatch.setattr(os, "fsync", full)
        assert in_italian(file.replace, b"{}") == f"non è possibile scrivere {path}: il disco è pieno"


def test_a_name_too_long_for_any_file_is_still_told():
    assert "il nome del file è troppo lungo" in in_italian(load_components, "x" * 5000)


@pytest.mark.parametrize(
    ("error", "english", "italian"),
    [
        (OSError(errno.EROFS, "?", "a"), "a: Read-only file system", "a: il disco è di sola lettura"),
        (OSError(errno.EXDEV, "Odd"), "Odd", "Odd (questo messaggio esiste solo in inglese)"),
        (MemoryError(), "MemoryError()", "MemoryError() (questo messaggio esiste solo in inglese)"),
    ],
)
def test_any_exception_has_a_message(error, english, italian):
    assert (ENGLISH.say(fault_of(error)), ITALIAN.say(fault_of(error))) == (english, italian)


@pytest.mark.parametrize("pattern", MET_BY_PLAYERS.split())
def test_only_a_programmers_error_is_raised_with_bare_text(pattern):
    trees = [ast.parse(path.read_bytes()) for path in ROOT.glob(pattern)]
    raised = [node.exc for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Raise)]
    calls = [call for call in raised if isinstance(call, ast.Call) and ast.unparse(call.func) != "TypeError"]
    assert calls
    assert [ast.unparse(call) for call in calls if isinstance(call.args[0], ast.Constant | ast.JoinedStr)] == []


def test_an_error_loads_no_catalogue_until_it_is_told():
    program = (
        "import contextlib, sys, shipadventure\n"
        "with contextlib.suppress(ValueError): shipadventure.Game('seats=x')\n"
        "print({'fluent', 'babel'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
