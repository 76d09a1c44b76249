"""Why an event of Treasure Map is illegal. Each check may rely on those before it having passed."""

from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.treasure._queries import is_marooned
from shipadventure.narration.geography import board_of, is_land, terrain
from shipadventure.narration.words import SEAT_NAMES, State, counted, listed


def reasons(game: BareGame, state: State, event: str) -> Iterator[str]:
    verb, _, argument = event.partition(":")
    if game.decision == "move":
        yield from _move(game, state, event)
    elif verb == "eldorado":
        yield f"{argument} is neither jungle nor temple (T8)"
    elif verb == "token":
        yield from _token(state, argument)
    elif verb == "dig":
        yield from _dig(game, state, *argument.split(":"))
    elif verb in ("take", "store"):
        yield from _storage(state, argument)


def outside_city(state: State) -> Iterator[str]:
    if terrain(board_of(state), state["players"][state["turn"]]["crew"]) not in CITIES:
        yield "cards are sold only in a city (T18)"


def _move(game: BareGame, state: State, event: str) -> Iterator[str]:
    board, player = board_of(state), state["players"][state["turn"]]
    ship, _, crew = event.partition("/")
    if is_land(board, ship):
        yield f"{ship} is land: name the ship's cell first, then the crew's, as SHIP/CREW (T9)"
    if crew and not is_land(board, crew):
        yield f"{crew} is sea, so the crew cannot be ashore there (T9)"
    if is_marooned(game, player):
        if not crew:
            yield "the crew is marooned, and cannot board its ship (T10)"
        if ship != player["ship"] and crew != player["crew"]:
            yield "a marooned player walks or sails the empty ship, not both (T10)"
        if ship != player["ship"]:
            yield f"{ship} is more than {counted(game.components.treasure.steps, 'step')} away (T10)"
    berths = [move.partition("/")[0] for move in game.legal() if move.endswith(f"/{crew}")]
    if berths:
        yield f"the crew can end on {crew} only with the ship on {listed(berths, 'or')} (T9)"
    yield f"{crew or ship} is more than {counted(game.components.treasure.steps, 'step')} away (T9)"


def _token(state: State, zone: str) -> Iterator[str]:
    if zone == "?":
        return
    if any((token["level"], token["zone"]) == (state["level"], int(zone)) for token in state["tokens"].values()):
        yield f"this level's token of zone {zone} is already drawn (T17)"
    yield f"zone {zone} has no land, so its token is not used (T4)"


def _dig(game: BareGame, state: State, token: str, piece: str) -> Iterator[str]:
    player = state["players"][state["turn"]]
    if token not in player["carried"]["tokens"]:
        yield f"{SEAT_NAMES[state['turn']]} does not carry {token} (T18)"
    if int(piece) not in state["supply"]:
        yield f"map piece {piece} is not in the supply (T18)"
    yield f"{player['crew']} is not the site of {token} (T18)"


def _storage(state: State, item: str) -> Iterator[str]:
    seat = state["turn"]
    player, who = state["players"][seat], SEAT_NAMES[seat]
    if terrain(board_of(state), player["crew"]) != seat.upper():
        yield f"{who} stores and takes goods only in the {who} city (T18)"
    if not item:
        if not any(player["stored"].values()):
            yield f"{who} has nothing stored (T18)"
        yield "take must be the first action of this business (T18)"
    if item[0] == "g":
        yield f"{who} carries {player['carried']['gold']} gold, and may store from 1 up to that (T18)"
    yield f"{who} does not carry {item if item[0] == 't' else f'map piece {item[1:]}'} (T18)"
