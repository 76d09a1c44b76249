"""What a decision in Treasure Map achieves and what it risks, from the deciding seat's state and sites."""

from collections.abc import Iterator, Mapping

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components
from shipadventure.engine.treasure._queries import carries_map, exposed_after, is_marooned
from shipadventure.language.facts import Fact, fact, goods_of
from shipadventure.narration.geography import State, board_of, cells_of, terrain
from shipadventure.narration.remarks import Remark, option_remarks
from shipadventure.narration.travel import treasure_steps
from shipadventure.narration.treasure.options import wins_on
from shipadventure.narration.types import BareOption


def treasure_remarks(game: BareGame, option: BareOption) -> Iterator[Remark]:
    """`game` is the deciding seat's view."""
    state = game.state()
    sites = game.sites(state["turn"])
    player = state["players"][state["turn"]]
    if option["action"] != "move":
        yield from option_remarks(option)
        yield from _business(game, state, sites, option)
        return
    if any(fight["odds"] == "0/1" for fight in option.get("fights", ())):  # the turn ends there
        yield from option_remarks(option)
        return
    yield from option_remarks(option)
    yield from _arrivals(game, state, option)
    if wins_on(game, state, option["crew"]):  # nothing that comes later matters
        return
    yield from _approaches(game, state, sites, option)
    if option["crew"] == player["crew"] and is_marooned(game, player):
        marooned = is_marooned(game, option)
        yield (
            Remark("rescue", fact("purpose-stays-marooned"), "risk")
            if marooned
            else Remark("rescue", fact("purpose-rescue"))
        )
    if option["threats"]:
        yield Remark("pirates", fact("detail-threats", enemies=option["threats"]), "risk")
    elif any(pirate["chasing"] == state["turn"] for pirate in state["pirates"]):
        yield Remark("pirates", fact("purpose-escapes"))
    yield from _exposure(game, state, option)
    if option["coins"]:
        yield Remark("coins", fact("purpose-coins", gold=len(option["coins"])))


def _arrivals(game: BareGame, state: State, option: BareOption) -> Iterator[Remark]:
    seat, finds = state["turn"], option["finds"]
    player = state["players"][seat]
    if "eldorado" in finds and carries_map(game, seat):
        yield Remark("eldorado", fact("purpose-eldorado"))
    if "site" in finds and state["supply"]:
        yield Remark("site", fact("purpose-site"))
    if "temple" in finds:
        yield Remark("temple", fact("purpose-temple"))
    if terrain(board_of(state), option["crew"]) == seat.upper() and any(player["stored"].values()):
        yield Remark("store", fact("purpose-storage", goods=player["stored"]))
    elif "city" in finds and can_shop(game.components, player):
        yield Remark("shop", fact("purpose-shop", gold=player["carried"]["gold"]))


def can_shop(components: Components, player: State) -> bool:
    return any(
        card.price <= player["carried"]["gold"] and player["cards"].get(name, 0) < card.limit
        for name, card in components.cards.items()
    )


def goals(game: BareGame, state: State, sites: Mapping[str, str]) -> Iterator[tuple[str, Fact, list[str]]]:
    """The topic, the name and the cells of each thing worth going to, the most pressing first."""
    seat = state["turn"]
    carried, stored = state["players"][seat]["carried"], state["players"][seat]["stored"]
    if carries_map(game, seat) and state["eldorado"]:
        yield "eldorado", fact("place-eldorado"), [state["eldorado"]]
        return
    if state["supply"]:
        yield "site", fact("place-site"), [sites[token] for token in carried["tokens"] if token in sites]
    if stored["pieces"] or stored["tokens"]:
        yield "store", fact("place-storage"), cells_of(board_of(state), seat.upper())
    yield "temple", fact("place-temple"), state["temples"]
    for other, rival in state["players"].items():
        if other != seat and (rival["carried"]["tokens"] or set(rival["carried"]["pieces"]) - set(carried["pieces"])):
            loot = goods_of(0, rival["carried"]["pieces"], rival["carried"]["tokens"])
            yield f"fight {other}.crew", fact("place-rival", enemy=other, goods=loot), [rival["crew"]]


def _approaches(game: BareGame, state: State, sites: Mapping[str, str], option: BareOption) -> Iterator[Remark]:
    board, player = board_of(state), state["players"][state["turn"]]
    before, after = (treasure_steps(board, each["ship"], each["crew"]) for each in (player, option))
    for topic, name, cells in goals(game, state, sites):
        ahead = [cell for cell in cells if cell in after and cell != option["crew"]]
        if cell := min(ahead, key=after.__getitem__, default=None):
            place: Fact = {**name, "cell": cell}
            steps = after[cell]
            told = fact("purpose-turns-from", turns=max(1, -(-steps // game.components.treasure.steps)), about=place)
            yield Remark(topic, told, "approach" if steps < before.get(cell, steps + 1) else "aside", place, steps)


def _exposure(game: BareGame, state: State, option: BareOption) -> Iterator[Remark]:
    """Told only to a seat with something to lose."""
    seat = state["turn"]
    carried, rivals = state["players"][seat]["carried"], state["seats"].replace(seat, "")
    if not rivals or not (carried["pieces"] or carried["tokens"] or {"temple", "site"} & set(option["finds"])):
        return
    exposed = {rival: exposed_after(game, option["event"], rival) for rival in rivals}
    near, near_ship = ([rival for rival in rivals if exposed[rival][part]] for part in (0, 1))
    if near:
        yield Remark("reach", fact("purpose-within-reach", enemies=near), "risk")
    elif near_ship:
        yield Remark("reach", fact("purpose-ship-within-reach", enemies=near_ship), "risk")
    else:
        yield Remark("reach", fact("purpose-out-of-reach", enemies=list(rivals)))


def _business(game: BareGame, state: State, sites: Mapping[str, str], option: BareOption) -> Iterator[Remark]:
    player = state["players"][state["turn"]]
    owned = {*player["carried"]["pieces"], *player["stored"]["pieces"]}
    match option["action"]:
        case "dig" if option["piece"] in owned:
            yield Remark("dig", fact("purpose-old-piece"), "risk")
        case "dig":
            yield Remark("dig", fact("purpose-new-piece", count=len(owned) + 1, needed=state["needed"]))
        case "store":
            yield Remark("store", fact("purpose-safe"))
            yield Remark("use", fact("purpose-idle"), "risk")
        case "take":
            yield Remark("store", fact("purpose-take"))
        case "bribe":
            yield Remark("chase", fact("purpose-bribe"))
        case "fight":
            yield Remark("gold", fact("purpose-no-bribe"))
        case "end" if wins_on(game, state, player["crew"]):
            yield Remark("eldorado", fact("purpose-wins"))
        case "end" if state["supply"] and player["crew"] in map(sites.get, player["carried"]["tokens"]):
            yield Remark("dig", fact("purpose-undug"), "risk")
        case "end":
            kind = "purpose-goes-on" if any(player["carried"].values()) else "purpose-goes-on-empty"
            yield Remark("gold", fact(kind, goods=player["carried"]))
