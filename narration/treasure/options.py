"""The options of a turn in Treasure Map."""

from collections.abc import Iterator, Mapping

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.components import Components
from shipadventure.engine.treasure._queries import carries_map, chasers_in_reach
from shipadventure.narration.fights import cell_of, meetings_after, treasure_fights
from shipadventure.narration.geography import board_of, terrain
from shipadventure.narration.log import merge_routes
from shipadventure.narration.options import Decision, card_option, shot_option, with_fights
from shipadventure.narration.types import Option
from shipadventure.narration.words import (
    State,
    capitalised,
    counted,
    goods_text,
    listed,
    piece_name,
    terrain_name,
)


def decision(game: BareGame, state: State, sites: Mapping[str, str]) -> Decision:
    if game.decision == "move":
        return Decision("Where do you go?", None, _move_options(game, state, sites))
    if game.decision == "business":
        player = state["players"][state["turn"]]
        question = f"You are on {player['crew']}, carrying {goods_text(player['carried'])}. What do you do?"
        return Decision(question, None, [_business_option(game.components, state, event) for event in game.legal()])
    return _meeting(game, state)


def _meeting(game: BareGame, state: State) -> Decision:
    """T14, T15."""
    meeting = state["pending"]["meeting"]
    piece, enemy = meeting["attacker"], meeting["defender"]
    if not piece.startswith(f"{game.turn}."):
        piece, enemy = enemy, piece
    name, there = piece_name(enemy), cell_of(state, enemy)
    fights = treasure_fights(state, list(meetings_after(game, "fight" if game.decision == "bribe" else "fire")))
    if game.decision == "bribe":
        price = game.components.treasure.bribe
        label, details = f"Pay {price} gold", ["the pirate gives up the chase and goes home"]
        bribe: Option = {"event": "bribe", "action": "bribe", "label": label, "details": details, "price": price}
        stakes = f"if you lose, {_defeat_by_pirate(state, piece)}"
        refuse = with_fights({"event": "fight", "action": "fight", "label": "Fight", "details": [stakes]}, fights)
        return Decision(f"{capitalised(name)} is upon you. Do you pay it off?", enemy, [bribe, refuse])
    they_fire = next(meetings_after(game, "hold")).chance == 0
    if game.decision == "fire":
        question, doomed = f"{capitalised(name)} is in range, on {there}. Do you fire?", they_fire and "." not in enemy
    elif they_fire:
        question, doomed = f"{capitalised(name)} fires at you from {there}. Do you fire back?", True
    else:
        question, doomed = (
            f"{capitalised(name)} has come into range, on {there}, and has not fired. Do you fire?",
            False,
        )
    options = [shot_option(event, fights, doomed_if_held=doomed, risky_if_held=they_fire) for event in game.legal()]
    return Decision(question, enemy, options)


def _defeat_by_pirate(state: State, piece: str) -> str:
    """T16, T23."""
    if piece.endswith(".ship"):
        return "your empty ship goes back to its port, and your crew keeps what it carries"
    if len(state["seats"]) == 1:
        return "the game is lost"
    return "the pirate takes all that you carry, and you start again from your port"


def _move_options(game: BareGame, state: State, sites: Mapping[str, str]) -> list[Option]:
    """T9, T10."""
    seat = state["turn"]
    options = []
    for event in game.legal():
        ship, crew = event.partition("/")[0], event.rpartition("/")[2]
        notes = game.preview(event)
        route = next(merge_routes(event, seat, notes))
        meetings = list(meetings_after(game, event)) if any(note["type"] == "meeting" for note in notes) else []
        cell = route["cells"][-1]
        finds = dict(_finds(game, state, sites, crew))
        details = list(finds.values())
        if route["coins"]:
            details.append(counted(len(route["coins"]), "coin"))
        if spared := [piece_name(met.enemy) for met in meetings if met.chance is None and met.has_spent_all]:
            details.append(f"no cannonball is left for {listed(spared, 'or')}")
        boarded = {met.enemy for met in meetings if not met.ranged}  # whoever wins, that chase is over
        if threats := [pirate for pirate in chasers_in_reach(game, ship) if pirate not in boarded]:
            details.append(f"{listed(map(piece_name, threats))} can catch your ship")
        option: Option = {
            "event": event,
            "action": "move",
            "label": _move_label(state["players"][seat], ship, crew, cell),
            "details": details,
            "ship": ship,
            "crew": crew,
            "cell": cell,
            "route": route["cells"],
            "coins": route["coins"],
            "finds": list(finds),
            "threats": threats,
        }
        options.append(with_fights(option, treasure_fights(state, meetings)))
    return options


def _business_option(components: Components, state: State, event: str) -> Option:
    """T18."""
    player = state["players"][state["turn"]]
    match event.split(":"):
        case ["buy", _]:
            return card_option(components, state, event)
        case ["dig", token, number]:
            owned = int(number) in player["carried"]["pieces"] + player["stored"]["pieces"]
            return {
                "event": event,
                "action": "dig",
                "label": f"Dig with token {token} for map piece {number}",
                "details": ["you have that one already" if owned else "new to you"],
                "token": token,
                "piece": int(number),
                "cell": player["crew"],
            }
        case ["store", item] if item[0] == "g":
            return {"event": event, "action": "store", "label": f"Store {item[1:]} gold", "gold": int(item[1:])}
        case ["store", item] if item[0] == "p":
            return {"event": event, "action": "store", "label": f"Store map piece {item[1:]}", "piece": int(item[1:])}
        case ["store", item]:
            return {"event": event, "action": "store", "label": f"Store token {item}", "token": item}
        case ["take"]:
            label = f"Take back {goods_text(player['stored'])}"
            return {"event": event, "action": "take", "label": label, "details": ["only as your first action here"]}
    return {"event": event, "action": "end", "label": "End your turn"}


def _move_label(player: State, ship: str, crew: str, cell: str) -> str:
    if (ship, crew) == (player["ship"], player["crew"]):
        return f"Stay on {crew}"
    if ship == crew:
        if player["ship"] == player["crew"]:
            return f"Sail to {ship}"
        return f"Board the ship on {ship}" if ship == player["ship"] else f"Board and sail to {ship}"
    if cell == ship:
        return f"Sail the empty ship to {ship}"
    if player["ship"] == player["crew"]:
        return f"Go ashore to {crew}, ship on {ship}"
    return f"Go to {crew}, ship {'staying on' if ship == player['ship'] else 'sailing to'} {ship}"


def _finds(game: BareGame, state: State, sites: Mapping[str, str], crew: str) -> Iterator[tuple[str, str]]:
    """What the crew finds where it ends: its kind, and a phrase."""
    seat = state["turn"]
    carried, ground = state["players"][seat]["carried"], terrain(board_of(state), crew)
    if crew == state["eldorado"]:
        yield "eldorado", "El Dorado, with your map" if carries_map(game, seat) else "El Dorado"
    if tokens := [token for token in carried["tokens"] if sites.get(token) == crew]:
        yield "site", f"the dig site of {listed(tokens)}"
    if crew in state["temples"]:
        yield "temple", "a full temple"
    if ground in CITIES:
        yield "city", "your city: shop and storage" if ground == seat.upper() else f"the {terrain_name(ground)}: shop"
