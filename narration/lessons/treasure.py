"""The motifs of a plan in Treasure Map. Each follows from the rules and from what the deciding seat knows."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import takewhile
from math import prod

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.treasure._queries import carries_map, exposed_after, is_marooned
from shipadventure.language.facts import Fact, Loot, fact, goods_of
from shipadventure.narration.fights import fraction_text
from shipadventure.narration.geography import State, board_of, cell_of, cells_of, rover, terrain
from shipadventure.narration.lessons.motifs import Mark, Motif, Theme, arming, drawn, odds_of
from shipadventure.narration.strikes import after_winning, on_the_turn_of, treasure_strike
from shipadventure.narration.travel import treasure_steps
from shipadventure.narration.treasure.options import wins_on
from shipadventure.narration.treasure.remarks import can_shop, goals
from shipadventure.narration.types import BareFight, BareOption

_PIECE, _TOKEN, _COIN, _RESTART, _MAP = 12, 7, 0.4, 3, 40
_MOST_ITEMS_TOLD = 3
_GOALS = {"eldorado": 60, "site": 14, "store": 9, "temple": 8, "shop": 4, "bank": 3}
"""What each kind of place is worth, if it is a turn away."""
_RACES: dict[str, tuple[Theme, str]] = {
    "eldorado": ("winning", "win"),
    "site": ("race", "dig"),
    "temple": ("race", "token"),
    "shop": ("arming", ""),
    "bank": ("banking", ""),
}
"""The theme of going there, and its sign in trials."""


def treasure_motifs(view: BareGame, option: BareOption, plan: Sequence[str]) -> list[Motif]:
    """`option` is that of the plan's first event."""
    state = view.state()
    home = [Mark("plan", [state["players"][state["turn"]]["crew"]])]
    if view.decision == "business":
        return drawn(_business(view, state, plan), [], home)
    motifs = _move(view, state, option) if view.decision == "move" else _meeting(view, state, option)
    return drawn(motifs, [Mark("plan", option["route"])] if "route" in option else [], home)


def _worth(goods: Loot, needed: int) -> float:
    items = _PIECE * len(goods["pieces"]) + _TOKEN * len(goods["tokens"])
    return _COIN * goods["gold"] + items + _MAP * _is_map(goods, needed)


def _is_map(goods: Loot, needed: int) -> bool:
    return len(set(goods["pieces"])) >= needed


def _best_of(goods: Loot) -> Loot:
    """So that a sentence stays short, it names only the best of what would change hands."""
    if goods["pieces"]:
        return goods_of(pieces=sorted(set(goods["pieces"]))[:_MOST_ITEMS_TOLD])
    return goods_of(tokens=goods["tokens"][:_MOST_ITEMS_TOLD]) if goods["tokens"] else goods


def _goods_with(state: State, piece: str) -> Loot:
    seat, _, part = piece.partition(".")
    if part == "ship":
        return goods_of()
    return goods_of(**state["players"][seat]["carried"] if part else rover(state, piece)["hoard"])


def _move(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    seat, fights = state["turn"], option.get("fights", [])
    mover = f"{seat}.crew" if option["cell"] == option["crew"] else f"{seat}.ship"
    if option["coins"]:
        told = fact("lesson-coins", cell=option["cell"], gold=len(option["coins"]))
        marks = [Mark("chance", [cell]) for cell in option["coins"]]
        yield Motif("gold", "race", _COIN * len(option["coins"]), told, marks)
    yield from _fighting(view, state, fights, mover, option["cell"])
    survival = prod(odds_of(fight["odds"]) for fight in fights)
    for motif in _afterwards(view, state, option) if survival else ():  # no gain is promised beyond a doubtful fight
        yield motif._replace(weight=survival * motif.weight, is_told=survival == 1 or motif.weight < 0)


def _afterwards(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    """If the move's fights are won."""
    yield from _arrival(view, state, option)
    if wins_on(view, state, option["crew"]):
        return
    if option["cell"] == option["crew"]:
        yield from _race(view, state, option)
    yield from _next_turn(view, state, option)


def _fighting(view: BareGame, state: State, fights: list[BareFight], mover: str, cell: str) -> Iterator[Motif]:
    """Up to the first fight that can be lost."""
    carried = _goods_with(state, mover)
    for fight in fights:
        enemy, odds, ring = fight["enemy"], odds_of(fight["odds"]), [fight["cell"]]
        facts = fact("", cell=cell, enemy=enemy, odds=fight["odds"], fighter=mover)
        if odds and (gain := _gain(view, state, facts)):
            yield gain._replace(weight=odds * gain.weight, marks=[Mark("chance", ring)])
        if odds == 1:
            continue
        if mover.endswith(".crew"):
            is_solo = len(state["seats"]) == 1 and enemy != "galleon"
            stakes = "game" if is_solo else "goods" if any(carried.values()) else "time"
            lost = "lesson-lost-fight" if fight is fights[0] else "lesson-lost-later"
            told: Fact = {**facts, "type": "lesson-risky-fight" if odds else lost, "reason": stakes}
            loss = 100 if is_solo else _worth(carried, state["needed"]) + _RESTART
            theme: Theme = "pirates" if enemy.startswith("pirate") else "battle"
            yield Motif("defeat", theme, -(1 - odds) * loss - 8 * (not odds), told, [Mark("threat", ring)], "beaten")
        return


def _gain(view: BareGame, state: State, fight: Fact) -> Motif | None:
    """From beating the enemy of a fight."""
    enemy, loot = fight["enemy"], _goods_with(state, fight["enemy"])
    is_sure = fight["odds"] == "1/1"
    if enemy == "galleon":
        loot = {**loot, "gold": loot["gold"] + view.components.treasure.levels[state["level"] - 1].galleon_bounty}
    if any(loot.values()):
        kind = "lesson-rob-map" if _is_map(loot, state["needed"]) else "lesson-rob-sure" if is_sure else "lesson-rob"
        told: Fact = {**fight, "type": kind, "goods": _best_of(loot)}
        return Motif(f"rob {enemy}", "robbery", _worth(loot, state["needed"]), told)
    if enemy.endswith(".ship") and _would_strand(view, state, enemy[0], state["players"][enemy[0]]["crew"]):
        return Motif(
            f"rob {enemy}", "stranding", 6, {**fight, "type": "lesson-strand-sure" if is_sure else "lesson-strand"}
        )
    is_pursuer = enemy.startswith("pirate") and rover(state, enemy)["chasing"] == state["turn"]
    if is_pursuer or enemy.endswith(".crew"):
        kind = "lesson-sink-pursuer" if is_pursuer else "lesson-send-home"
        return Motif(f"rob {enemy}", "pirates" if is_pursuer else "battle", _RESTART, {**fight, "type": kind})
    return None


def _would_strand(view: BareGame, state: State, seat: str, crew: str) -> bool:
    """T10, T16: if the seat's empty ship were sent home."""
    return is_marooned(view, {"ship": cells_of(board_of(state), seat)[0], "crew": crew})


def _arrival(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    seat, cell, finds = state["turn"], option["crew"], option["finds"]
    player, ring = state["players"][seat], [Mark("chance", [cell])]
    carried, stored = player["carried"], player["stored"]
    if wins_on(view, state, cell):
        yield Motif("eldorado", "winning", 200, fact("lesson-win", cell=cell), ring)
    if "site" in finds and set(state["supply"]) - {*carried["pieces"], *stored["pieces"]}:
        yield Motif("site", "race", 2 * _GOALS["site"], fact("lesson-site", cell=cell), ring, "dig")
    if "temple" in finds:
        yield Motif("temple", "race", 2 * _GOALS["temple"], fact("lesson-temple", cell=cell), ring, "token")
    if terrain(board_of(state), cell) == seat.upper():
        if stored["pieces"] or stored["tokens"]:
            yield Motif(
                "store", "banking", _GOALS["store"], fact("lesson-fetch", cell=cell, goods=_best_of(stored)), ring
            )
        if (carried["pieces"] or carried["tokens"]) and cell != player["crew"]:
            yield Motif("bank", "banking", 4, fact("lesson-can-bank", cell=cell, goods=_best_of(carried)), ring)
    if "city" in finds:
        gold = carried["gold"] + len(option["coins"])
        for name, card in view.components.cards.items():
            if card.price <= gold and player["cards"].get(name, 0) < card.limit:
                armed = deepcopy(state)
                armed["players"][seat]["cards"][name] = player["cards"].get(name, 0) + 1
                for motif in arming(view.components, state, armed, seat):
                    told = fact("lesson-shop", cell=cell, card=name)
                    can_duel = motif.topic != "arm ranged" or player["cards"].get("cannonball")
                    if "odds" in motif.fact and can_duel:
                        told = {**motif.fact, "type": f"lesson-shop-{motif.topic.removeprefix('arm ')}", "cell": cell}
                    yield Motif("shop", "arming", motif.weight, told, ring)
    if is_marooned(view, player) and not is_marooned(view, option):
        yield Motif("rescue", "stranding", 10, fact("lesson-rescue", ship=option["ship"], cell=cell), ring)


def _race(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    """The nearest place of each kind, but for the one where the move ends. Nobody is taken to stand in the way."""
    board, start, pace = board_of(state), option["crew"], view.components.treasure.steps
    player = state["players"][state["turn"]]
    before, after = (treasure_steps(board, each["ship"], each["crew"]) for each in (player, option))
    for topic, place, cells in _goals(view, state):
        if not (goal := min(set(cells) & set(after) - {start}, key=lambda cell: (after[cell], cell), default=None)):
            continue
        steps, turns = after[goal], max(1, -(-after[goal] // pace))
        is_nearer, ring = steps < before.get(goal, steps + 1), [Mark("chance", [goal])]
        nearness = (1 if is_nearer and start not in cells else 0.5) / (turns + steps / pace / 4)
        if option["finds"] and start not in cells and before.get(goal, pace + 1) <= pace:
            nearness /= 4  # the move passes that goal up for what it finds, which is then its point
        if topic in _GOALS:
            about: Fact = {**place, "cell": goal}
            told = fact("lesson-race", cell=start, ship=option["ship"], about=about, steps=steps, turns=turns)
            theme, sign = _RACES.get(topic, ("race", ""))
            yield Motif(f"{topic} next" if start in cells else topic, theme, _GOALS[topic] * nearness, told, ring, sign)
        elif is_nearer and steps and not option.get("fights"):
            told = fact("lesson-chase", cell=start, enemy=place["enemy"], goods=_best_of(place["goods"]), steps=steps)
            weight = _worth(place["goods"], state["needed"]) * nearness / 6
            yield Motif(f"rob {place['enemy']}.crew", "robbery", weight, told, ring, "rival-beaten")


def _goals(view: BareGame, state: State) -> Iterator[tuple[str, Fact, list[str]]]:
    seat, board = state["turn"], board_of(state)
    player = state["players"][seat]
    for topic, place, cells in goals(view, state, view.sites(seat)):
        yield topic, fact("lesson-place-storage") if topic == "store" else place, cells
    if can_shop(view.components, player):
        yield "shop", fact("lesson-place-shop"), cells_of(board, CITIES)
    if player["carried"]["pieces"] and len(state["seats"]) > 1 and not carries_map(view, seat):
        yield "bank", fact("lesson-place-home"), cells_of(board, seat.upper())


def _next_turn(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    seat, cell, ship, needed = state["turn"], option["crew"], option["ship"], state["needed"]
    moved = _after_the_move(view, state, option)
    carried = moved["players"][seat]["carried"]
    at_stake = _worth(carried, needed) + _TOKEN * len({"temple", "site"} & set(option["finds"]))
    for pirate in [each for each in option["threats"] if rover(moved, each)["chasing"] == seat][:1]:
        told = fact("lesson-pirate", ship=ship, enemy=pirate)
        way = Mark("threat", [rover(state, pirate)["at"], ship])
        can_pay = carried["gold"] >= view.components.treasure.bribe
        yield Motif("pirates", "pirates", -2 - (0 if can_pay or ship != cell else at_stake), told, [way], "beaten")
    for rival in state["seats"].replace(seat, ""):
        strike = treasure_strike(view, moved, rival, f"{seat}.crew") if at_stake else None
        if strike:
            kind = "lesson-exposed-sure" if strike.odds == 1 else "lesson-exposed"
            told = fact(kind, cell=cell, enemy=rival, odds=fraction_text(strike.odds))
            way = Mark("threat", strike.route)
            yield Motif(f"exposed {rival}", "robbery", -strike.odds * at_stake, told, [way], "beaten")
        elif at_stake > _TOKEN / 2 and not option.get("fights") and _escapes(view, state, option, rival):
            told = fact("lesson-safe", cell=cell, enemy=rival)
            way = Mark("threat", [state["players"][rival]["crew"]])
            yield Motif(f"exposed {rival}", "robbery", at_stake / 3, told, [way], "beaten")
        strands = ship != cell and _would_strand(view, state, seat, cell)
        if strands and (strike := treasure_strike(view, moved, rival, f"{seat}.ship")):
            told = fact("lesson-ship-exposed", ship=ship, cell=cell, enemy=rival, odds=fraction_text(strike.odds))
            yield Motif(f"ship {rival}", "stranding", -5 * float(strike.odds), told, [Mark("threat", strike.route)])
        loot = moved["players"][rival]["carried"]
        is_prey = (loot["pieces"] or loot["tokens"]) and not option.get("fights")
        if is_prey and (strike := treasure_strike(view, moved, seat, f"{rival}.crew")):
            kind = "lesson-stalk-map" if _is_map(loot, needed) else "lesson-stalk"
            told = fact(kind, cell=option["cell"], enemy=rival, goods=_best_of(loot), odds=fraction_text(strike.odds))
            weight = strike.odds * _worth(loot, needed) * (0.8 if carries_map(view, rival) else 0.4)
            yield Motif(f"rob {rival}.crew", "robbery", weight, told, [Mark("chance", strike.route)], "rival-beaten")


def _after_the_move(view: BareGame, state: State, option: BareOption) -> State:
    if option.get("fights"):
        opening = on_the_turn_of(view, state, state["turn"]) or view  # so that no pirate moves after it
        return after_winning(opening, [option["event"]]).state()
    moved = deepcopy(state)
    moved["players"][state["turn"]] |= {"ship": option["ship"], "crew": option["crew"]}
    return moved


def _escapes(view: BareGame, state: State, option: BareOption, rival: str) -> bool:
    player = state["players"][state["turn"]]
    staying = "/".join(dict.fromkeys([player["ship"], player["crew"]]))
    return exposed_after(view, staying, rival)[0] and not exposed_after(view, option["event"], rival)[0]


def _meeting(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    meeting, seat = state["pending"]["meeting"], state["turn"]
    own, enemy = sorted((meeting["attacker"], meeting["defender"]), key=lambda piece: not piece.startswith(f"{seat}."))
    cell = state["players"][seat][own.partition(".")[2]]
    yield from _fighting(view, state, option.get("fights", []), own, cell)
    if option["action"] == "bribe":
        yield Motif("bribe", "pirates", 1, fact("lesson-bribe", gold=option["price"], enemy=enemy))
    elif option["action"] == "fight":
        yield Motif("gold", "pirates", 0.5, fact("lesson-no-bribe", gold=view.components.treasure.bribe))
    elif option["action"] == "fire":
        told = fact("lesson-fire", enemy=enemy, odds=option["odds"])
        yield Motif("shot", "battle", 0.5, told, [Mark("chance", [cell, cell_of(state, enemy)])])
    elif option.get("odds") == "0/1":
        yield Motif("defeat", "battle", -100, fact("lesson-no-answer", enemy=enemy), [Mark("threat", [cell])], "beaten")
    else:
        yield Motif("ball", "arming", 2, fact("lesson-keep-ball"))


def _business(view: BareGame, state: State, plan: Sequence[str]) -> Iterator[Motif]:
    seat, later = state["turn"], view.copy()
    later.play_all(takewhile(lambda event: event != "end", plan))
    after = later.state()
    was, now = state["players"][seat], after["players"][seat]
    cell, needed = now["crew"], state["needed"]
    ring, had, has = (
        [Mark("chance", [cell])],
        *({*each["carried"]["pieces"], *each["stored"]["pieces"]} for each in (was, now)),
    )
    if has - had:
        told = fact("lesson-dig", cell=cell, count=len(has), needed=needed)
        yield Motif("dig", "race", _PIECE * len(has - had), told, ring)
    elif dug := [int(event[-1]) for event in plan if event.startswith("dig:")]:
        told = fact("lesson-old-piece", piece=dug[0])
        yield Motif("dig", "race", -_TOKEN, told, ring, is_told=bool(set(state["supply"]) - had))
    elif "end" in plan and any(event.startswith("dig:") and int(event[-1]) not in has for event in later.legal()):
        yield Motif("dig", "race", -_PIECE, fact("lesson-undug", cell=cell), ring)
    if wins_on(later, after, cell):
        yield Motif("eldorado", "winning", 200, fact("lesson-win", cell=cell), ring)
    yield from arming(view.components, state, after, seat)
    valuables = goods_of(0, now["carried"]["pieces"], now["carried"]["tokens"])
    if any(event.startswith("store:") for event in plan):
        yield Motif(
            "bank",
            "banking",
            _worth(now["stored"], needed) / 3,
            fact("lesson-bank", goods=_best_of(now["stored"])),
            ring,
        )
    if any(valuables.values()) and terrain(board_of(state), cell) == seat.upper():
        kind = "lesson-take" if "take" in plan else "lesson-carry"
        yield Motif("carry", "banking", _worth(valuables, needed) / 4, fact(kind, goods=_best_of(valuables)), ring)
    if gold := now["carried"]["gold"]:
        yield Motif("gold", "arming", _COIN * gold / 4, fact("lesson-keep-gold", gold=gold))
