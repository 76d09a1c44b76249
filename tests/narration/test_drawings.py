"""The diagram, the picture and the primer that explains them."""

from xml.etree import ElementTree

import pytest
from support.positions import army, conquest, galleon, player, treasure

from shipadventure.engine.components import parse_components
from shipadventure.narration.game import Game


def drawn(diagram, cell):
    lines = diagram.splitlines()
    column = lines[1].index(cell[0])
    return lines[int(cell[1:]) + 1][column : column + 4].strip()


def test_treasure_map_shows_each_thing_on_its_cell():
    red = player("f7", "h8", tokens=["t1"])
    diagram = treasure(r=red, zones=[4], galleon=galleon("e9"), coins=["d9", "e9"], eldorado="j1").diagram("r")
    expected = {"f7": ".rs", "h8": "Jrc", "e4": "bb@", "c8": "xP2", "e9": ".GA+", "d9": ".$", "b6": "JX", "j1": "JED"}
    expected |= {"g7": "T", "a11": "t"}
    assert {cell: drawn(diagram, cell) for cell in expected} == expected


def test_conquest_shows_areas_holders_stacks_and_contests():
    diagram = conquest("a9-b9:s", r=army(["a1", "c8"], a9="s", e9="scc"), b=army(b9="s")).diagram()
    expected = {"g7": "T2", "c8": "x2r", "a1": "R:r", "e9": ".r12", "b9": ".r!b"}
    assert {cell: drawn(diagram, cell) for cell in expected} == expected


@pytest.mark.parametrize("draw", [Game.diagram, Game.svg])
def test_a_drawing_for_a_seat_does_not_depend_on_backs_hidden_from_it(draw):
    one, other = (treasure(r=player("a9", tokens=["t1"]), zones=[zone]) for zone in (4, 5))
    assert draw(one, "b") == draw(other, "b")
    assert draw(one, "r") != draw(other, "r")


@pytest.mark.parametrize(("setup", "side"), [("seats=rbyg", 12), ("game=conquest boxes=9", 36)])
def test_the_picture_is_well_formed_and_labels_every_row(setup, side):
    texts = [element.text for element in ElementTree.fromstring(Game(setup).svg()).findall(".//{*}text")]
    assert {str(row) for row in range(1, side + 1)} <= set(texts)


def test_the_primer_takes_its_values_from_the_components():
    components = parse_components(
        "[treasure]\nbribe = 11\n[conquest]\nship_price = 13\n[cards]\npistol = { melee = 5 }"
    )
    assert "11 gold buys it off" in str(Game("game=treasure", components=components).rules())
    assert "ships (13 gold" in str(Game("game=conquest", components=components).rules())
    assert {"name": "pistol", "title": "pistol", "price": 6, "limit": 1, "effect": "+5 in melee"} in Game(
        "game=treasure", components=components
    ).rules()["cards"]
