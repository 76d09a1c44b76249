"""The lessons of Treasure Map."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache

from msgspec.structs import replace
from support.claims.cards import is_named, odds_rise
from support.claims.futures import (
    after,
    cells_with,
    chance,
    checks,
    endings,
    happened,
    is_pirates_move,
    require,
    same,
    turn_of,
)

from shipadventure import Game

CHECKS, of = checks()


def _items(goods):
    return Counter({"gold": goods["gold"]}) + Counter(goods["pieces"]) + Counter(goods["tokens"])


def _within(goods, held):
    require(_items(goods), "the goods are nothing")
    require(_items(goods) <= _items(held), f"the goods are {held}")


def _ends(claim):
    if claim.decision != "move":
        return claim.player()["ship"], claim.player()["crew"]
    ship, _, crew = claim.events[0].partition("/")
    return ship, crew or ship


def _mover(claim):
    """The cell of what moves: a marooned crew's ship, or else the crew."""
    (ship, crew), player = _ends(claim), claim.player()
    if meeting := claim.state.get("pending", {}).get("meeting"):
        return ship if f"{claim.seat}.ship" in (meeting["attacker"], meeting["defender"]) else crew
    is_sailing_empty = player["ship"] not in (ship, crew) and ship != crew == player["crew"] and not _boards(claim)
    return ship if is_sailing_empty else crew


def _boards(claim):
    return happened(claim.played, "board", seat=claim.seat)


def _at(claim, told):
    same(told["cell"], _mover(claim), "the move's end")


def _crew_at(claim, told):
    same(told["cell"], _ends(claim)[1], "the crew's cell")


def _is_beaten(game, seat):
    return any(effect["loser"] in (f"{seat}.crew", f"{seat}.ship") for effect in happened(game, "beaten"))


def _beats(game, seat, enemy):
    return [e for e in happened(game, "beaten") if e["winner"].split(".")[0] == seat and is_named(enemy, e["loser"])]


def _survivals(claim):
    return [end for end in claim.endings() if not _is_beaten(end, claim.seat)]


def _surely(claim, goal, what):
    same(1, claim.chance(goal), f"the chance {what}")


def _in_business(claim, goal, what):
    def is_busy(game):
        return game.decision == "business"

    odds = chance(claim.played, claim.seat, lambda game: is_busy(game) and goal(game), is_busy)
    same(1, odds, f"the chance {what}")


def _pieces(player):
    return {*player["carried"]["pieces"], *player["stored"]["pieces"]}


def _can_dig(claim, game):
    lacking = {1, 2, 3, 4} - _pieces(claim.player(game))
    return any(event.startswith("dig:") and int(event[-1]) in lacking for event in game.legal())


@of("win")
def _win(claim, told):
    _crew_at(claim, told)
    _surely(claim, lambda end: end.result == {"winners": claim.seat, "reason": "eldorado"}, "to win")


@of("site")
def _site(claim, told):
    _crew_at(claim, told)
    _in_business(claim, lambda game: _can_dig(claim, game), "to dig a new piece")


@of("temple")
def _temple(claim, told):
    _crew_at(claim, told)
    _surely(claim, lambda end: happened(end, "token", seat=claim.seat) and happened(end, "die"), "to loot")


@of("coins")
def _coins(claim, told):
    require(told["cell"] in _ends(claim), "the move ends elsewhere")
    same(told["gold"], len(happened(claim.played, "coin", seat=claim.seat)), "the number of coins")


@of("fetch")
def _fetch(claim, told):
    _crew_at(claim, told)
    _in_business(claim, lambda game: "take" in game.legal(), "to take")
    _within(told["goods"], claim.player()["stored"])


@of("can-bank")
def _can_bank(claim, told):
    _crew_at(claim, told)
    _in_business(claim, lambda game: any(event.startswith("store:") for event in game.legal()), "to store")
    _within(told["goods"], claim.player(claim.played)["carried"])


@of("shop", "shop-melee", "shop-ranged")
def _shop(claim, told):
    def can_buy(game):
        for card in told.get("cards") or [told["card"]]:
            if f"buy:{card}" not in game.legal():
                return False
            game = after(game, f"buy:{card}")
        return True

    _crew_at(claim, told)
    _in_business(
        claim, lambda game: can_buy(game) or ("take" in game.legal() and can_buy(after(game, "take"))), "to buy"
    )
    if "odds" in told:
        odds_rise(claim, told)


@cache
def _alone(board):
    """A board with nothing on it but red."""
    state = Game(f"seats=r board={board}").state()
    for pirate in state["pirates"]:
        pirate.update(at=None, chasing=None)
    state["galleon"]["due"] = False
    return json.dumps(state | {"turn": "r", "first": "r", "round": 2})


_MOVES = {}


def _moves(board, components, steps, ship, crew):
    key = board, steps, ship, crew
    if key not in _MOVES:
        state = json.loads(_alone(board))
        state["players"]["r"].update(ship=ship, crew=crew)
        slower = replace(components, treasure=replace(components.treasure, steps=steps))
        ends = (event.partition("/") for event in Game.from_state(state, components=slower).legal())
        _MOVES[key] = {(ship, crew or ship) for ship, _, crew in ends}
    return _MOVES[key]


def _away(claim, cell, unit):
    """The turns or steps from the move's end until the crew is on `cell`."""
    steps = claim.components.treasure.steps if unit == "turns" else 1
    seen = edge = {_ends(claim)}
    count = 0
    while all(crew != cell for _, crew in edge):
        require(edge, f"{cell} cannot be reached")
        edge = set().union(*(_moves(claim.state["board"], claim.components, steps, *each) for each in edge)) - seen
        seen, count = seen | edge, count + 1
    return count


def _place(claim, place):
    state, cell, kind = claim.state, place["cell"], place["type"]
    true = {
        "place-eldorado": cell == state["eldorado"],
        "place-site": cell in claim.before.sites(claim.seat).values(),
        "lesson-place-storage": cell == cells_with(state, claim.seat.upper())[0] and _items(claim.player()["stored"]),
        "place-temple": cell in state["temples"],
        "lesson-place-shop": cell in cells_with(state, "RBYG"),
        "lesson-place-home": cell in cells_with(state, claim.seat.upper()),
    }
    require(true.get(kind), f"{cell} is no {kind}")


@of("race", "race-in-turns", "race-in-steps", "berth", "berth-in-turns", "berth-in-steps")
def _race(claim, told):
    _at(claim, told)
    _place(claim, told["about"])
    unit = "steps" if told["type"].endswith("steps") else "turns"
    same(told[unit], _away(claim, told["about"]["cell"], unit), f"the number of {unit}")
    require(told[unit], "it is there already")
    require("berth" not in told["type"] or told["ship"] == _ends(claim)[0], "the ship is elsewhere")
    if "other_count" in told:
        said, end = ("ship", lambda each: _ends(each)[0]) if "berth" in told["type"] else ("cell", _mover)
        same((told[said], told["start"]), (end(claim), end(claim.other)), "where the two moves end")
        require(told[said] != told["start"], "both moves end there")
        same(told["other_count"], _away(claim.other, told["about"]["cell"], unit), f"the other move's {unit}")
        require(told["other_count"] > told[unit], "the other move is no further")


@of("berth-better")
def _berth(claim, told):
    ends = [(told[ship], told["cell"]) for ship in ("ship", "start")]
    same([tuple(_ends(each)) for each in (claim, claim.other)], ends, "where the two moves end")
    require(told["ship"] != told["start"], "both leave the ship there")


@of("chase")
def _chase(claim, told):
    _at(claim, told)
    rival = claim.player(seat=told["enemy"])
    _within(told["goods"], rival["carried"])
    same(told["steps"], _away(claim, rival["crew"], "steps"), "the number of steps")
    require(
        all(claim.player(end, told["enemy"])["crew"] == rival["crew"] for end in claim.endings()), "it is sent home"
    )


@of("rescue")
def _rescue(claim, told):
    ship, crew = _ends(claim)
    same(told["ship"], ship, "the ship's cell")
    require(_is_stranded(claim, claim.player()["ship"], crew), "the crew is not stranded")
    require(not _is_stranded(claim, ship, crew), "the crew is still stranded")


def _hoard(claim, enemy):
    state = claim.state
    if enemy == "galleon":
        hoard, bounty = state["galleon"]["hoard"], claim.components.treasure.levels[state["level"] - 1].galleon_bounty
        return hoard | {"gold": hoard["gold"] + bounty}
    if enemy.startswith("pirate"):
        return state["pirates"][int(enemy[-1]) - 1]["hoard"]
    require(not enemy.endswith(".ship"), "an empty ship holds nothing")
    return claim.player(seat=enemy[0])["carried"]


def _wins_against(claim, told):
    _at(claim, told)
    said = 1 if told["type"].endswith("sure") else Fraction(told["odds"])
    same(said, claim.chance(lambda end: _beats(end, claim.seat, told["enemy"])), "the chance")


def _loot(claim, told):
    hoard = _hoard(claim, told["enemy"])
    _within(told["goods"], hoard)
    require(not told["type"].endswith("map") or len(set(hoard["pieces"])) >= claim.state["needed"], "it is no map")


@of("rob", "rob-sure", "rob-map")
def _rob(claim, told):
    _wins_against(claim, told)
    _loot(claim, told)


def _is_stranded(claim, ship, crew):
    edge = seen = {crew}
    while edge:
        ends = set().union(*(_moves(claim.state["board"], claim.components, 1, ship, cell) for cell in edge))
        if any(at == aboard for at, aboard in ends):
            return False
        edge = {ashore for at, ashore in ends if at == ship} - seen
        seen = seen | edge
    return True


@of("strand", "strand-sure")
def _strand(claim, told):
    _wins_against(claim, told)
    seat = told["enemy"][0]
    require(told["enemy"].endswith(".ship"), "it is no empty ship")
    require(
        _is_stranded(claim, cells_with(claim.state, seat)[0], claim.player(seat=seat)["crew"]),
        "its crew can walk to port",
    )


@of("sink-pursuer")
def _sink_pursuer(claim, told):
    _wins_against(claim, told)
    same(claim.seat, claim.state["pirates"][int(told["enemy"][-1]) - 1]["chasing"], "the chased seat")


@of("send-home")
def _send_home(claim, told):
    _wins_against(claim, told)
    require(told["enemy"].split(".")[0] in claim.state["players"], "it has no port")


def _defeats(claim, told):
    defeats = [end for end in claim.endings() if _beats(end, told["enemy"].split(".")[0], claim.seat)]
    defeats += [end for end in claim.endings() if _beats(end, told["enemy"].split(".")[0], f"{claim.seat}.ship")]
    require(defeats, "that enemy cannot win")
    is_fatal = all(end.result and claim.seat not in end.result["winners"] for end in defeats)
    same(told["reason"] == "game", is_fatal, "that the game is lost")
    if told["reason"] == "goods":
        require(all(not _items(claim.player(end)["carried"]) for end in defeats), "the goods are kept")
        require(_items(claim.player()["carried"]) or happened(claim.played, "coin"), "nothing is carried")


@of("risky-fight")
def _risky_fight(claim, told):
    _wins_against(claim, told)
    _defeats(claim, told)


@of("lost-fight")
def _lost_fight(claim, told):
    _at(claim, told)
    _defeats(claim, told)
    same(0, claim.chance(lambda end: _beats(end, claim.seat, told["enemy"])), "the chance to win")


@of("lost-later")
def _lost_later(claim, told):
    _at(claim, told)
    _defeats(claim, told)


@of("pirate")
def _pirate(claim, told):
    same(told["ship"], _ends(claim)[0], "the ship's cell")
    seats = claim.state["seats"]
    last = after(claim.opened_by(seats[(seats.index(claim.seat) + 1) % len(seats)]), *claim.events)

    def is_caught(game):
        return is_pirates_move(game) and game.state()["pending"]["meeting"]["attacker"] == told["enemy"]

    require(any(is_caught(end) for end in endings(last, is_caught)), "that pirate does not attack")


def _best_attack(claim, end, seat, victim):
    """The best chance that `seat` has to beat `victim`, if it moves next."""
    game = turn_of(end.state(), seat, claim.components)
    moved = (after(game, move) for move in game.legal())
    fights = (each for each in moved if happened(each, "meeting"))
    return max((chance(each, seat, lambda end: _beats(end, seat, victim)) for each in fights), default=0)


def _threat(claim, odds, seat, victim):
    found = {_best_attack(claim, end, seat, victim) for end in _survivals(claim)}
    require(Fraction(odds) in found, f"the chance is {' or '.join(map(str, found))}, not {odds}")


@of("exposed", "exposed-sure")
def _exposed(claim, told):
    _crew_at(claim, told)
    _threat(claim, 1 if told["type"].endswith("sure") else told["odds"], told["enemy"][0], claim.seat)
    require(any(_items(claim.player(end)["carried"]) for end in _survivals(claim)), "nothing is carried")


@of("safe")
def _safe(claim, told):
    _crew_at(claim, told)
    _threat(claim, 0, told["enemy"][0], claim.seat)
    _surely(claim, lambda end: not _is_beaten(end, claim.seat), "to get there")
    require(any(_items(claim.player(end)["carried"]) for end in _survivals(claim)), "nothing is carried")


@of("ship-exposed")
def _ship_exposed(claim, told):
    same((told["ship"], told["cell"]), _ends(claim), "the move's end")
    _threat(claim, told["odds"], told["enemy"][0], f"{claim.seat}.ship")
    require(_is_stranded(claim, cells_with(claim.state, claim.seat)[0], told["cell"]), "the crew can walk to port")


@of("stalk", "stalk-map")
def _stalk(claim, told):
    _at(claim, told)
    _loot(claim, told)
    require(any(_best_attack(claim, end, claim.seat, told["enemy"]) for end in _survivals(claim)), "it is out of reach")


@of("bribe")
def _bribe(claim, told):
    same("bribe", claim.events[0], "the move")
    require(happened(claim.played, "bribe", pirate=told["enemy"], gold=told["gold"]), "the bribe is another")
    require(claim.played.state()["pirates"][int(told["enemy"][-1]) - 1]["chasing"] is None, "it still chases")


@of("no-bribe")
def _no_bribe(claim, told):
    same("fight", claim.events[0], "the move")
    require(happened(after(claim.before, "bribe"), "bribe", gold=told["gold"]), "the bribe is another")


@of("dig")
def _dig(claim, told):
    require(happened(claim.played, "dig"), "it does not dig")
    same(told["needed"], claim.state["needed"], "the size of a map")
    same(told["count"], min(told["needed"], len(_pieces(claim.player(claim.played)))), "the number of pieces")


@of("old-piece")
def _old_piece(claim, told):
    require(happened(claim.played, "dig", piece=told["piece"]), "it does not dig that")
    require(told["piece"] in _pieces(claim.player()), "the piece is new")


@of("undug")
def _undug(claim, told):
    same(told["cell"], claim.player()["crew"], "the crew's cell")
    same("end", claim.events[-1], "the last event")
    require(_can_dig(claim, after(claim.before, *claim.events[:-1])), "no new piece can be dug")


@of("bank")
def _bank(claim, told):
    require(any(event.startswith("store:") for event in claim.events), "it stores nothing")
    _within(told["goods"], claim.player(claim.played)["stored"])


@of("take", "carry")
def _carry(claim, told):
    same(cells_with(claim.state, claim.seat.upper())[0], claim.player()["crew"], "the crew's cell")
    _within(told["goods"], claim.player(claim.played)["carried"])
    _within(told["goods"], claim.player()["stored" if told["type"] == "lesson-take" else "carried"])
