"""Why an event of Treasure Map is illegal. Each check may rely on those before it having passed."""

from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.treasure._queries import is_marooned
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.geography import State, board_of, is_land, terrain


def reasons(game: BareGame, state: State, event: str) -> Iterator[Fact]:
    verb, _, argument = event.partition(":")
    if game.decision == "move":
        yield from _move(game, state, event)
    elif verb == "eldorado":
        yield fact("refusal-eldorado", rule="T8", cell=argument)
    elif verb == "token":
        yield from _token(state, argument)
    elif verb == "dig":
        yield from _dig(game, state, *argument.split(":"))
    elif verb in ("take", "store"):
        yield from _storage(state, argument)


def outside_city(state: State) -> Iterator[Fact]:
    if terrain(board_of(state), state["players"][state["turn"]]["crew"]) not in CITIES:
        yield fact("refusal-no-shop", rule="T18")


def _move(game: BareGame, state: State, event: str) -> Iterator[Fact]:
    board, player = board_of(state), state["players"][state["turn"]]
    ship, _, crew = event.partition("/")
    if is_land(board, ship):
        yield fact("refusal-ship-on-land", rule="T9", cell=ship)
    if crew and not is_land(board, crew):
        yield fact("refusal-crew-at-sea", rule="T9", cell=crew)
    if is_marooned(game, player):
        if not crew:
            yield fact("refusal-marooned", rule="T10")
        if ship != player["ship"] and crew != player["crew"]:
            yield fact("refusal-marooned-both", rule="T10")
        if ship != player["ship"]:
            yield fact("refusal-too-far", rule="T10", cell=ship, steps=game.components.treasure.steps)
    berths = [move.partition("/")[0] for move in game.legal() if move.endswith(f"/{crew}")]
    if berths:
        yield fact("refusal-berth", rule="T9", cell=crew, cells=berths)
    yield fact("refusal-too-far", rule="T9", cell=crew or ship, steps=game.components.treasure.steps)


def _token(state: State, zone: str) -> Iterator[Fact]:
    if zone == "?":
        return
    if any((token["level"], token["zone"]) == (state["level"], int(zone)) for token in state["tokens"].values()):
        yield fact("refusal-token-drawn", rule="T17", zone=int(zone))
    yield fact("refusal-zone-at-sea", rule="T4", zone=int(zone))


def _dig(game: BareGame, state: State, token: str, piece: str) -> Iterator[Fact]:
    player = state["players"][state["turn"]]
    if token not in player["carried"]["tokens"]:
        yield fact("refusal-token-not-carried", rule="T18", seat=state["turn"], token=token)
    if int(piece) not in state["supply"]:
        yield fact("refusal-piece-gone", rule="T18", piece=int(piece))
    yield fact("refusal-not-the-site", rule="T18", cell=player["crew"], token=token)


def _storage(state: State, item: str) -> Iterator[Fact]:
    seat = state["turn"]
    player = state["players"][seat]
    if terrain(board_of(state), player["crew"]) != seat.upper():
        yield fact("refusal-not-own-city", rule="T18", seat=seat, colour=seat)
    if not item:
        if not any(player["stored"].values()):
            yield fact("refusal-nothing-stored", rule="T18", seat=seat)
        yield fact("refusal-take-first", rule="T18")
    if item[0] == "g":
        yield fact("refusal-gold-to-store", rule="T18", seat=seat, gold=player["carried"]["gold"])
    if item[0] == "t":
        yield fact("refusal-token-not-carried", rule="T18", seat=seat, token=item)
    yield fact("refusal-piece-not-carried", rule="T18", seat=seat, piece=int(item[1:]))
