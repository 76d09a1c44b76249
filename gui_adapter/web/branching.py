"""A new game that starts from a position of an old one."""

import secrets
from collections.abc import Mapping

from shipadventure import Record, replay
from shipadventure.gui_adapter.players import Player, new_record
from shipadventure.gui_adapter.table import fresh_dice
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.masking import as_seen
from shipadventure.toolkit import possible_zones, with_backs


def branched(record: Record, at: int, players: Mapping[str, Player]) -> Record:
    """With fresh dice. While the old game goes on, its secret backs are drawn afresh too, or this would show them."""
    game = replay(record).at(min(at, len(record.events)))
    if game.turn is None:
        raise RequestError("the game is over there: go back at least one event")
    if set(players) != set(game.seats):
        raise RequestError(f"that game's seats are {game.seats}")
    if record.result is None:
        game = as_seen(game, game.seats)
    for name, token in game.state().get("tokens", {}).items():
        if token["zone"] is None:
            game = with_backs(game, {name: secrets.choice(possible_zones(game, name))})
    return new_record(game, players, deal=None if record.deal is None else int(record.deal), dice=fresh_dice())
