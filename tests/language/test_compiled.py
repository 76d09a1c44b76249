"""The page's messages as JSON."""

import json
from itertools import count

import pytest

from shipadventure.language.catalogue import CatalogueError
from shipadventure.language.compiled import page_words, word_files

CODES = ("q" * length for length in count(2))  # a catalogue is read once, so each test has its own


@pytest.fixture
def compiled(monkeypatch, tmp_path):
    def compile_catalogue(text):
        monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(tmp_path))
        (tmp_path / f"{(code := next(CODES))}.ftl").write_text(text, encoding="utf-8")
        return page_words(code)

    return compile_catalogue


def test_each_language_has_a_file_with_every_message():
    files = {name: json.loads(data) for name, data in word_files().items()}
    assert files["index.json"] == {"en": "English", "it": "Italiano"}
    assert files["it.json"].keys() == files["en.json"].keys()
    assert files["it.json"]["page-undo"] == {"": ["Annulla"]}


def test_references_are_inlined_and_selections_kept(compiled):
    words = compiled(
        "-boat = barca\nmany = { $ships ->\n [0] no\n *[other] { $ships } { -boat }\n}\n"
        'page-ships = { many }{ "\\u0021" }\n  .of = { FORM($seat, "di") }\n'
    )
    variants = {"0": ["no"], "other": [{"variable": "ships"}, " ", "barca"]}
    assert words["page-ships"] == {
        "": [{"select": [{"variable": "ships"}], "variants": variants, "otherwise": "other"}, "!"],
        "of": [{"function": "FORM", "of": [{"variable": "seat"}], "form": "di"}],
    }


def test_english_stands_in_for_what_is_missing(compiled):
    assert compiled("page-undo = { lacking }\npage-skip = Hop") == page_words("en") | {"page-skip": {"": ["Hop"]}}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{ NUMBER($gold) }", "can hold only"),
        ("{ FORM($seat, $form) }", "can hold only"),
        ("{ CAP($seat, style: 1) }", "can hold only"),
        ("{ page-undo }", "refers to itself"),
    ],
)
def test_what_the_page_cannot_word_is_refused_by_name(compiled, text, fault):
    with pytest.raises(CatalogueError, match=f"page-undo.* {fault}"):
        compiled(f"page-undo = {text}")
