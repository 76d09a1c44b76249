"""`shipadventure languages`, on a translator's file."""

import pytest
from click.testing import CliRunner
from fluent.syntax import FluentSerializer, ast

from shipadventure._cli import cli
from shipadventure.language.catalogue import parsed
from shipadventure.language.check import Catalogue, faults

BUILT_IN = "en  English: complete\nit  Italiano: complete\n"
ENGLISH = """\
# Also given: $count.
sunk = { CAP($seat) } sank { ships }.
ships = { $ships } ships
"""
FRENCH = """\
sunk = { CAP($seat) } a coulé { ships }.
ships = { $ships } navires
"""


def faults_of(folder, french):
    (folder / "en.ftl").write_text(ENGLISH, encoding="utf-8")
    (folder / "fr.ftl").write_text(french, encoding="utf-8")
    found = faults(Catalogue(folder / "fr.ftl"), Catalogue(folder / "en.ftl"))
    return [fault.replace(str(folder / "fr.ftl"), "") for fault in found]


def whole_catalogue():
    entries = [entry for entry in parsed("it").body if isinstance(entry, ast.Message | ast.Term)]
    return FluentSerializer().serialize(ast.Resource(entries)).replace("Italiano", "Français")


def test_the_languages_that_come_with_the_program_lack_nothing():
    done = CliRunner().invoke(cli, ["languages"])
    assert (done.output, done.exit_code) == (BUILT_IN, 0)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("sunk = { CAP($seat) } a coulé { ships }.\n", "", "sunk is missing"),
        ("navires\n", "navires\nboats = bateaux", ":3: boats is not in English, and no message refers to it"),
        ("navires\n", "navires\nships = bateaux", ":3: ships is already at :2"),
        ("navires\n", "navires\n\nbateaux\n", ':4: syntax error: Expected token: "="'),
        ("$seat", "$siege", ":1: sunk uses $siege, which it is not given"),
        ("CAP", "MAJ", ":1: sunk calls MAJ, which is no function"),
        ("{ ships }", "{ navires }", ":1: sunk refers to navires, which is not there"),
        ("{ ships }", "{ ships.de }", ":1: sunk refers to ships.de, which is not there"),
        ("{ ships }", "{ sunk }", ":1: sunk refers to itself"),
        ("CAP($seat)", 'FORM($seat, "de")', ":1: sunk asks for the form de, which no message has"),
        ("CAP($seat)", "WHO($seat) ->\n [tu] Tu\n *[autre] Il\n", ":1: sunk expects tu of WHO, which never gives it"),
        ("{ $ships } navires", "\n  .de = de navires", ":2: ships has no text"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, fault):
    assert faults_of(tmp_path, FRENCH.replace(old, new)) == [fault]


def test_a_language_may_have_messages_terms_and_forms_of_its_own(tmp_path):
    french = FRENCH.replace("a coulé", '{ a } { -sunk } { FORM($count, "de") }') + "a = a\n  .de = d'a\n-sunk = coulé"
    assert faults_of(tmp_path, french) == []


def test_a_catalogue_is_read_as_windows_saves_it(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(tmp_path))
    (tmp_path / "fr.ftl").write_text(whole_catalogue(), encoding="utf-8-sig", newline="\r\n")
    done = CliRunner().invoke(cli, ["languages"])
    assert (done.output, done.exit_code) == (f"{BUILT_IN}fr  Français: complete\n", 0)


@pytest.mark.parametrize(("encoding", "words"), [("cp1252", ["languages"]), ("utf-16", ["play", "--language", "fr"])])
def test_a_catalogue_in_another_encoding_is_refused_with_the_cause(tmp_path, monkeypatch, encoding, words):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(tmp_path))
    (tmp_path / "fr.ftl").write_text(FRENCH, encoding=encoding)
    done = CliRunner().invoke(cli, words, catch_exceptions=False)
    assert "fr.ftl:1: this is not UTF-8" in done.output
    assert done.exit_code == 1


def test_a_file_that_its_name_keeps_from_loading_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(tmp_path))
    for name in ("pt-BR.ftl", "fr.ftl.txt"):
        (tmp_path / name).write_text(FRENCH, encoding="utf-8")
    done = CliRunner().invoke(cli, ["languages"])
    assert (done.output.count("is passed over"), done.exit_code) == (2, 1)
