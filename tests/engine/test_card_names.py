"""A components file can give each card a name to show in each language."""

import pickle

import pytest

from shipadventure import Game, Person, Table, record_game
from shipadventure.engine.components import builtin_components, components_text, parse_components
from shipadventure.engine.errors import ComponentsError
from shipadventure.records.format import decode_record, encode_record, replay

NAMES = ["Sciabola curva", "Perché sì.", "L'Épée  D'ORO", "[città] è = 1", "n. 1 # più.", "해적 검", "<b>{ $x }</b>"]


def titles(components, language):
    view = Table.new("deal=7", {"r": Person()}, components=components).view(language=language)
    return {card["name"]: card["title"] for card in view["cards"]}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("quotes", ['"', "'''", '"""'])
def test_a_name_survives_the_file_a_record_and_a_pickle(name, quotes):
    components = parse_components(f"# l'épée.\n[Cards.Cutlass]\nShown = {{ IT = {quotes}{name}{quotes} }}")
    assert components.cards["cutlass"].shown == {"it": name}
    assert parse_components(components_text(components)) == components
    game = Game("deal=7", components=components)
    assert replay(decode_record(encode_record(record_game(game)))).components == components
    assert pickle.loads(pickle.dumps(game)).components == components
    assert [titles(components, language)["cutlass"] for language in ("it", "en")] == [name, "cutlass"]


def test_a_new_card_falls_back_on_its_english_name_and_then_on_its_own():
    components = parse_components(
        '[cards]\nparrot = { price = 1, limit = 1, shown = { en = "Old Parrot" } }\n'
        "gamba_di_legnò = { price = 1, limit = 1 }"
    )
    assert titles(components, "it").items() >= {("parrot", "Old Parrot"), ("gamba_di_legnò", "gamba di legnò")}


@pytest.mark.parametrize("name", ["", " ", "a\\nb", "\\u001b[2J", "x" * 33])
def test_a_name_is_one_short_line(name):
    with pytest.raises(ComponentsError, match=r"cards\.cutlass\.shown"):
        parse_components(f'[cards.cutlass]\nshown = {{ it = "{name}" }}')


def test_components_without_names_are_written_as_the_first_release_can_read_them():
    assert "shown" not in components_text(parse_components("[cards.pistol]\nprice = 5"))
    assert record_game(Game(components=parse_components(components_text(builtin_components())))).components is None
