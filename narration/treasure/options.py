"""The options of a turn in Treasure Map."""

from collections.abc import Iterator, Mapping

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.components import Components
from shipadventure.engine.treasure._queries import carries_map, chasers_in_reach
from shipadventure.language.facts import Fact, fact, goods_of
from shipadventure.narration.fights import fraction_text, meetings_after, treasure_fights
from shipadventure.narration.geography import State, board_of, cell_of, terrain
from shipadventure.narration.log import merge_routes
from shipadventure.narration.options import Decision, card_option, option_of, shot_option, with_fights
from shipadventure.narration.treasure.reach import Attack, Reach, rivals_reach
from shipadventure.narration.types import BareOption


def decision(game: BareGame, state: State, sites: Mapping[str, str]) -> Decision:
    if game.decision == "move":
        rivals = rivals_reach(game, state, state["turn"])
        options = [_move_option(game, state, sites, rivals, each) for each in game.legal()]
        return Decision(fact("question-move"), None, options)
    if game.decision == "business":
        player = state["players"][state["turn"]]
        kind = "question-business" if any(player["carried"].values()) else "question-business-empty"
        question = fact(kind, cell=player["crew"], goods=player["carried"])
        return Decision(question, None, [_business_option(game.components, state, event) for event in game.legal()])
    return _meeting(game, state)


def _meeting(game: BareGame, state: State) -> Decision:
    """T14, T15."""
    meeting = state["pending"]["meeting"]
    piece, enemy = meeting["attacker"], meeting["defender"]
    if not piece.startswith(f"{game.turn}."):
        piece, enemy = enemy, piece
    there, stakes = cell_of(state, enemy), _stakes(state, piece)
    fights = treasure_fights(state, list(meetings_after(game, "fight" if game.decision == "bribe" else "fire")))
    if game.decision == "bribe":
        price = game.components.treasure.bribe
        bribe = option_of("bribe", "bribe", fact("option-bribe", gold=price), fact("detail-bribe"))
        bribe["price"] = price
        refuse = option_of("fight", "fight", fact("option-fight"), fact("detail-if-beaten", about=stakes))
        return Decision(fact("question-bribe", enemy=enemy, cell=there), enemy, [bribe, with_fights(refuse, fights)])
    they_fire = next(meetings_after(game, "hold")).chance == 0
    if game.decision == "fire":
        kind, doomed = "question-fire", they_fire and "." not in enemy
    else:
        kind, doomed = "question-fire-back" if they_fire else "question-fire-first", they_fire
    options = [
        shot_option(each, fights, stakes, doomed_if_held=doomed, risky_if_held=they_fire) for each in game.legal()
    ]
    return Decision(fact(kind, enemy=enemy, cell=there), enemy, options)


def _stakes(state: State, piece: str) -> Fact:
    """T16, T23. Alone, a player is asked only about a pirate or about the galleon, which cannot fire."""
    if piece.endswith(".ship"):
        return fact("stakes-ship")
    return fact("stakes-game" if len(state["seats"]) == 1 else "stakes-goods")


def _move_option(game: BareGame, state: State, sites: Mapping[str, str], rivals: list[Reach], event: str) -> BareOption:
    """T9, T10."""
    seat, ship, crew = state["turn"], event.partition("/")[0], event.rpartition("/")[2]
    notes = game.preview(event)
    route = next(merge_routes(event, seat, notes))
    meetings = list(meetings_after(game, event)) if any(note["type"] == "meeting" for note in notes) else []
    cell, fights = route["cells"][-1], treasure_fights(state, meetings)
    finds = dict(_finds(game, state, sites, crew))
    details = list(finds.values())
    if route["coins"]:
        details.append(fact("detail-coins", gold=len(route["coins"]), cells=route["coins"]))
    if spared := [met.enemy for met in meetings if met.chance is None and met.has_spent_all]:
        details.append(fact("detail-no-ball", enemies=spared))
    boarded = {met.enemy for met in meetings if not met.ranged}  # whoever wins, that chase is over
    chasers = [] if wins_on(game, state, crew) else chasers_in_reach(game, ship)
    if threats := [pirate for pirate in chasers if pirate not in boarded]:
        details.append(fact("detail-threats", enemies=threats))
    risks_a_pirate = any(fight["enemy"] != "galleon" and fight["odds"] != "1/1" for fight in fights)
    if len(state["seats"]) == 1 and ((risks_a_pirate and cell == crew) or (threats and ship == crew)):
        details.append(fact("detail-one-defeat"))
    # A rival that is fought now is beaten, or wins at once.
    fought = {fight["enemy"].partition(".")[0] for fight in fights}
    is_last = wins_on(game, state, crew) or any(fight["odds"] == "0/1" for fight in fights)
    rivals = [] if is_last else [reach for reach in rivals if reach.rival not in fought]
    fired = sum(met.ranged and bool(met.chance) for met in meetings)
    attacks = _attacks_on(crew, rivals, fired)
    if attacks and attacks[0].is_unanswered:
        details.append(_danger("detail-sure-shot", [attack for attack in attacks if attack.is_unanswered]))
    elif attacks:
        has_goods = any(state["players"][seat]["carried"].values())
        details.append(_danger("detail-robbery" if has_goods else "detail-attack", attacks))
    elif on_the_ship := _attacks_on(ship, rivals, fired):
        details.append(_danger("detail-attack-on-ship", on_the_ship))
    option: BareOption = {
        "event": event,
        "action": "move",
        "facts": {"label": _move_label(state["players"][seat], ship, crew, cell), "details": details},
        "ship": ship,
        "crew": crew,
        "cell": cell,
        "route": route["cells"],
        "coins": route["coins"],
        "finds": list(finds),
        "threats": threats,
        "exposed": [attack.enemy for attack in attacks],
    }
    return with_fights(option, fights)


def _attacks_on(cell: str, rivals: list[Reach], balls_spent: int) -> list[Attack]:
    attacks = filter(None, (reach.attack_on(cell, balls_spent) for reach in rivals))
    return sorted(attacks, key=lambda attack: attack.odds, reverse=True)


def _danger(kind: str, attacks: list[Attack]) -> Fact:
    return fact(kind, enemies=[attack.enemy for attack in attacks], odds=fraction_text(attacks[0].odds))


def wins_on(game: BareGame, state: State, cell: str) -> bool:
    """T19, for the deciding seat's crew."""
    return cell == state["eldorado"] and carries_map(game, state["turn"])


def _business_option(components: Components, state: State, event: str) -> BareOption:
    """T18."""
    player = state["players"][state["turn"]]
    match event.split(":"):
        case ["buy", _]:
            return card_option(components, state, event)
        case ["dig", token, number]:
            piece, cell = int(number), player["crew"]
            is_owned = piece in player["carried"]["pieces"] + player["stored"]["pieces"]
            label = fact("option-dig", token=token, piece=piece, cell=cell)
            option = option_of(event, "dig", label, fact("detail-old-piece" if is_owned else "detail-new-piece"))
            return {**option, "token": token, "piece": piece, "cell": cell}
        case ["store", item] if item[0] == "g":
            gold = int(item[1:])
            return {**option_of(event, "store", fact("option-store", goods=goods_of(gold=gold))), "gold": gold}
        case ["store", item] if item[0] == "p":
            piece = int(item[1:])
            return {**option_of(event, "store", fact("option-store", goods=goods_of(pieces=[piece]))), "piece": piece}
        case ["store", item]:
            return {**option_of(event, "store", fact("option-store", goods=goods_of(tokens=[item]))), "token": item}
        case ["take"]:
            return option_of(event, "take", fact("option-take", goods=player["stored"]), fact("detail-take"))
    return option_of(event, "end", fact("option-end-turn"))


def _move_label(player: State, ship: str, crew: str, cell: str) -> Fact:
    is_aboard, ship_stays = player["ship"] == player["crew"], ship == player["ship"]
    if ship_stays and crew == player["crew"]:
        return fact("option-stay", cell=crew)
    if ship == crew:
        return fact(
            "option-sail" if is_aboard else "option-board" if ship_stays else "option-board-and-sail", cell=ship
        )
    if cell == ship:
        return fact("option-sail-empty", cell=ship)
    return fact("option-land" if is_aboard else "option-walk" if ship_stays else "option-cross", cell=crew, ship=ship)


def _finds(game: BareGame, state: State, sites: Mapping[str, str], crew: str) -> Iterator[tuple[str, Fact]]:
    """What the crew finds where it ends, and its kind."""
    seat = state["turn"]
    carried, ground = state["players"][seat]["carried"], terrain(board_of(state), crew)
    if crew == state["eldorado"]:
        yield "eldorado", fact("detail-wins" if wins_on(game, state, crew) else "detail-eldorado")
    if tokens := [token for token in carried["tokens"] if sites.get(token) == crew]:
        yield "site", fact("detail-site", tokens=tokens)
    if crew in state["temples"]:
        yield "temple", fact("detail-temple")
    if ground in CITIES:
        yield "city", fact("detail-own-city" if ground == seat.upper() else "detail-city", colour=ground.lower())
