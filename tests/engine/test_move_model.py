"""The ends of a move (T9, T10) and its coins (T11), against a separate model on a networkx graph."""

import random

import networkx as nx
import pytest
from support.positions import TWO_EDDIES, pirate, played, player, seat_of, treasure

from shipadventure.engine.errors import IllegalEventError
from shipadventure.narration.game import Game

BOARDS = [TWO_EDDIES, *range(3)]


class Model:
    """A node is a pair (ship, crew), and an edge is a step with its cost."""

    def __init__(self, text):
        self.symbols = {(x, y): symbol for y, row in enumerate(text.split("/")) for x, symbol in enumerate(row)}
        self.grid = nx.strong_product(nx.cycle_graph(12), nx.cycle_graph(12))
        self.land = {cell for cell, symbol in self.symbols.items() if symbol in "JTRBYG"}
        self.sea = sorted(self.symbols.keys() - self.land)
        self.sailing = self.grid.subgraph(self.sea).to_directed()
        for (x, y), (i, j), edge in self.sailing.edges(data=True):
            edge["weight"] = int(not (self.symbols[x, y] == "~" and (x // 2, y // 2) == (i // 2, j // 2)))
        self.steps = nx.DiGraph()
        self.steps.add_weighted_edges_from(((a, a), (b, b), cost) for a, b, cost in self.sailing.edges(data="weight"))
        walks = list(self.grid.subgraph(self.land).to_directed().edges)
        for ship in self.sea:
            self.steps.add_edges_from(((ship, a), (ship, b)) for a, b in walks)
            for shore in self.land & set(self.grid[ship]):
                nx.add_cycle(self.steps, [(ship, ship), (ship, shore)])

    def ends(self, ship, crew):
        self.steps.add_node((ship, crew))
        ends = set(nx.single_source_dijkstra_path_length(self.steps, (ship, crew), cutoff=4))
        if not nx.has_path(self.steps, (ship, crew), (ship, ship)):
            ends |= {(cell, crew) for cell in nx.single_source_dijkstra_path_length(self.sailing, ship, cutoff=4)}
        return ends

    def best_hauls(self, ship, coins):
        """For a crewed ship: each end's best list of coins, found by trying every route."""
        seen = {((ship, ship), 0, frozenset({ship} & coins))}
        queue = list(seen)
        for node, spent, haul in queue:
            for after, edge in self.steps[node].items():
                route = after, spent + edge.get("weight", 1), haul | ({after[0]} & coins)
                if route[1] <= 4 and route not in seen:
                    seen.add(route)
                    queue.append(route)
        hauls = {}
        for node, _, haul in seen:
            hauls.setdefault(node, []).append(sorted((y, x) for x, y in haul))
        return {node: min(lists, key=lambda haul: (-len(haul), haul)) for node, lists in hauls.items()}


def name(cell):
    return f"{'abcdefghijkl'[cell[0]]}{cell[1] + 1}"


def event(ship, crew):
    return name(ship) if ship == crew else f"{name(ship)}/{name(crew)}"


def position(text, ship, crew, coins=()):
    opening = Game(f"board={text}").state()
    return treasure(
        board=text,
        r=player(name(ship), name(crew)),
        b=player(opening["players"]["b"]["ship"]),
        pirates=dict.fromkeys(range(1, 5), pirate(None)),
        temples=opening["temples"],
        coins=[name(cell) for cell in sorted(coins, key=lambda cell: cell[::-1])],
    )


@pytest.fixture(params=BOARDS, ids=["two eddies", "deal 0", "deal 1", "deal 2"])
def text(request):
    return request.param if isinstance(request.param, str) else Game(f"deal={request.param}").board


def test_legal_moves_are_the_models_ends(text):
    model, chooser = Model(text), random.Random(1)
    for ship in model.sea:
        beside = sorted(model.land & set(model.grid[ship]))
        for crew in (ship, chooser.choice(sorted(model.land)), *beside[:1]):
            assert position(text, ship, crew).legal() == sorted(event(*end) for end in model.ends(ship, crew))


def test_each_move_takes_the_models_best_haul(text):
    model, chooser = Model(text), random.Random(2)
    for ship in chooser.sample(model.sea, 4):
        coins = set(chooser.sample(model.sea, 25))
        start = position(text, ship, ship, coins)
        for end, haul in model.best_hauls(ship, coins).items():
            game = played(start.copy(), event(*end))
            assert set(start.state()["coins"]) - set(game.state()["coins"]) == {name((x, y)) for y, x in haul}
            assert seat_of(game)["carried"]["gold"] == len(haul)


def test_moves_are_the_same_before_and_after_they_are_tabulated():
    game, lots, listed = Game("seats=rbyg deal=90210"), random.Random(1), []
    while game.turn and game.event_count < 600:
        listed.append(game.legal())
        game.play(lots.choice(listed[-1]))
    game.at(0).perft(1)
    assert [game.at(count).legal() for count in range(game.event_count)] == listed


def test_a_list_of_legal_events_says_nothing_of_a_later_or_earlier_state():
    game = Game("deal=1 dice=1")
    first = game.legal()
    game.play(first[0])
    second = game.legal()
    game.undo()
    with pytest.raises(IllegalEventError):
        game.play(next(event for event in second if event not in first))
    game.legal().clear()
    game.play(game.legal()[0])
    with pytest.raises(IllegalEventError):
        game.play(next(event for event in first if event not in second))
