"""What a decision in Treasure Map achieves and what it risks, from the deciding seat's state and sites."""

from collections.abc import Iterator, Mapping

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components
from shipadventure.engine.treasure._queries import carries_map, exposed_after, is_marooned
from shipadventure.narration.facts import Fact, option_facts, spelled
from shipadventure.narration.geography import board_of, cells_of, terrain
from shipadventure.narration.travel import treasure_steps
from shipadventure.narration.types import Option
from shipadventure.narration.words import SEAT_NAMES, State, counted, goods_text, listed, piece_name


def treasure_facts(game: BareGame, option: Option) -> Iterator[Fact]:
    """`game` is the deciding seat's view."""
    state = game.state()
    sites = game.sites(state["turn"])
    player = state["players"][state["turn"]]
    if option["action"] != "move":
        yield from option_facts(option)
        yield from _business(game, state, sites, option)
        return
    yield from _arrivals(game, state, option)
    yield from option_facts(option)
    yield from _approaches(game, state, sites, option)
    if option["crew"] == player["crew"] and is_marooned(game, player):
        marooned = is_marooned(game, option)
        yield Fact("rescue", "your crew stays marooned", "risk") if marooned else Fact("rescue", "fetches your crew")
    if option["threats"]:
        yield Fact("pirates", f"{listed(map(piece_name, option['threats']))} can catch your ship", "risk")
    elif any(pirate["chasing"] == state["turn"] for pirate in state["pirates"]):
        yield Fact("pirates", "no pirate catches your ship this round")
    yield from _exposure(game, state, option)
    if option["coins"]:
        yield Fact("coins", f"picks up {counted(len(option['coins']), 'coin')}")


def _arrivals(game: BareGame, state: State, option: Option) -> Iterator[Fact]:
    seat, finds = state["turn"], option["finds"]
    player = state["players"][seat]
    if "eldorado" in finds and carries_map(game, seat):
        yield Fact("eldorado", "reaches El Dorado with your map")
    if "site" in finds and state["supply"]:
        yield Fact("site", "reaches your dig site")
    if "temple" in finds:
        yield Fact("temple", "reaches a full temple, for a token and gold")
    if terrain(board_of(state), option["crew"]) == seat.upper() and any(player["stored"].values()):
        yield Fact("store", f"reaches your city, where you stored {goods_text(player['stored'])}")
    elif "city" in finds and _can_shop(game.components, player):
        yield Fact("shop", f"reaches a city with {player['carried']['gold']} gold to spend")


def _can_shop(components: Components, player: State) -> bool:
    return any(
        card.price <= player["carried"]["gold"] and player["cards"].get(name, 0) < card.limit
        for name, card in components.cards.items()
    )


def _goals(game: BareGame, state: State, sites: Mapping[str, str]) -> Iterator[tuple[str, str, list[str]]]:
    """The topic, the name and the cells of each thing worth going to, the most pressing first."""
    seat = state["turn"]
    carried, stored = state["players"][seat]["carried"], state["players"][seat]["stored"]
    if carries_map(game, seat) and state["eldorado"]:
        yield "eldorado", "El Dorado", [state["eldorado"]]
        return
    if state["supply"]:
        yield "site", "your dig site", [sites[token] for token in carried["tokens"] if token in sites]
    if stored["pieces"] or stored["tokens"]:
        yield "store", "your stored goods", cells_of(board_of(state), seat.upper())
    yield "temple", "a full temple", state["temples"]
    for other, rival in state["players"].items():
        if other != seat and (rival["carried"]["tokens"] or set(rival["carried"]["pieces"]) - set(carried["pieces"])):
            loot = goods_text({**rival["carried"], "gold": 0})
            yield f"fight {other}.crew", f"where {SEAT_NAMES[other]} now holds {loot}", [rival["crew"]]


def _approaches(game: BareGame, state: State, sites: Mapping[str, str], option: Option) -> Iterator[Fact]:
    board, player = board_of(state), state["players"][state["turn"]]
    before, after = (treasure_steps(board, each["ship"], each["crew"]) for each in (player, option))
    for topic, name, cells in _goals(game, state, sites):
        ahead = [cell for cell in cells if cell in after and cell != option["crew"]]
        if cell := min(ahead, key=after.__getitem__, default=None):
            steps, place = after[cell], f"{name} ({cell})"
            text = f"{spelled(max(1, -(-steps // game.components.treasure.steps)), 'turn')} from {place}"
            yield Fact(topic, text, "approach" if steps < before.get(cell, steps + 1) else "aside", place, steps)


def _exposure(game: BareGame, state: State, option: Option) -> Iterator[Fact]:
    """Told only to a seat with something to lose."""
    seat = state["turn"]
    carried, rivals = state["players"][seat]["carried"], state["seats"].replace(seat, "")
    if not rivals or not (carried["pieces"] or carried["tokens"] or {"temple", "site"} & set(option["finds"])):
        return
    exposed = {rival: exposed_after(game, option["event"], rival) for rival in rivals}
    near, near_ship = ([rival for rival in rivals if exposed[rival][part]] for part in (0, 1))
    if near:
        yield Fact("reach", f"within {_owners(near)} reach", "risk")
    elif near_ship:
        yield Fact("reach", f"leaves your empty ship within {_owners(near_ship)} reach", "risk")
    else:
        yield Fact("reach", f"out of {_owners(list(rivals))} reach")


def _business(game: BareGame, state: State, sites: Mapping[str, str], option: Option) -> Iterator[Fact]:
    player = state["players"][state["turn"]]
    owned = {*player["carried"]["pieces"], *player["stored"]["pieces"]}
    match option["action"]:
        case "dig" if option["piece"] in owned:
            yield Fact("dig", "a piece that you have already", "risk")
        case "dig":
            yield Fact("dig", f"a new piece: you then have {len(owned) + 1} of the {state['needed']} for a map")
        case "store":
            yield Fact("store", "safe from robbers")
            yield Fact("use", "of no use until you fetch it", "risk")
        case "take":
            yield Fact("store", "stored goods count only once you carry them")
        case "bribe":
            yield Fact("chase", "ends the chase without a fight")
        case "fight":
            yield Fact("gold", "pays no bribe")
        case "end" if player["crew"] == state["eldorado"] and carries_map(game, state["turn"]):
            yield Fact("eldorado", "wins the game")
        case "end" if state["supply"] and player["crew"] in map(sites.get, player["carried"]["tokens"]):
            yield Fact("dig", "leaves your site undug", "risk")
        case "end":
            yield Fact("gold", f"goes on with {goods_text(player['carried'])}")


def _owners(seats: list[str]) -> str:
    return listed(f"{SEAT_NAMES[seat]}'s" for seat in seats)
