"""The options of a turn in Caribbean Conquest."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components
from shipadventure.narration.fights import conquest_melee, conquest_shot
from shipadventure.narration.geography import area_digits, board_of, holders, point_kind, prizes
from shipadventure.narration.options import Decision, card_option, shot_option, with_fights
from shipadventure.narration.types import Option
from shipadventure.narration.words import SEAT_NAMES, State, capitalised, counted, group_text


def decision(game: BareGame, state: State) -> Decision:
    legal, player = game.legal(), state["players"][state["turn"]]
    if game.decision == "orders":
        means = f"{counted(state['movement'], 'movement point')} and {player['gold']} gold"
        return Decision(f"You have {means}. What are your orders?", None, order_options(game, state, legal))
    if game.decision == "gunnery":
        question = f"You have {counted(player['cards']['cannonball'], 'cannonball')}. Do you open fire?"
        return Decision(question, None, [_gunnery_option(game, event) for event in legal])
    enemy, guns, target = (state["pending"][key] for key in ("seat", "guns", "target"))
    fight = conquest_shot(game, "fire", guns)
    question = f"{capitalised(SEAT_NAMES[enemy])} fires from {guns} at your force on {target}. Do you fire back?"
    return Decision(question, enemy, [shot_option(event, [fight], doomed_if_held=True) for event in legal])


def order_options(game: BareGame, state: State, legal: list[str]) -> list[Option]:
    """C6."""
    phrases = _prize_phrases(state)
    options: list[Option] = []
    for event in legal:
        match event.split(":"):
            case ["end"]:
                options.append({"event": event, "action": "end", "label": "End your orders"})
            case ["buy", _]:
                options.append(card_option(game.components, state, event))
            case ["buy", unit, cell]:
                options.append(_recruit(game.components, event, unit, cell))
            case _:
                options.append(_step(game, state, event, phrases))
    return options


def _gunnery_option(game: BareGame, event: str) -> Option:
    """C8."""
    if event == "hold":
        return {"event": event, "action": "hold", "label": "Hold fire", "details": ["no more shots this turn"]}
    source, target = event.removeprefix("fire:").split("-")
    label = f"Fire from {source} at {target}"
    option: Option = {"event": event, "action": "fire", "label": label, "from": source, "to": target}
    return with_fights(option, [conquest_shot(game, event, target)])


def _prize_phrases(state: State) -> dict[str, str]:
    board, held_by, digits = board_of(state), holders(state), area_digits(state)
    phrases = {}
    for cell in prizes(state):
        owner = f"{SEAT_NAMES[held_by[cell]]}'s" if cell in held_by else "a free"
        area = f" of area {digits[cell]}" if cell in digits else ""
        phrases[cell] = f"{owner} {point_kind(board, cell)}{area}"
    return phrases


def _recruit(components: Components, event: str, unit: str, cell: str) -> Option:
    price = components.conquest.ship_price if unit == "ship" else components.conquest.crew_price
    return {
        "event": event,
        "action": "buy",
        "label": f"Buy a {unit} on {cell} for {price} gold",
        "price": price,
        "cell": cell,
        "ships": int(unit == "ship"),
        "crews": int(unit == "crew"),
    }


def _step(game: BareGame, state: State, event: str, prize_phrases: dict[str, str]) -> Option:
    source, target, group = event.replace("-", ":").split(":")
    ships, crews = group.count("s"), group.count("c")
    option: Option = {
        "event": event,
        "action": "step",
        "label": f"Move {group_text(ships, crews)} from {source} to {target}",
        "from": source,
        "to": target,
        "ships": ships,
        "crews": crews,
    }
    if target in prize_phrases:
        option["details"] = [prize_phrases[target]]
    melee = conquest_melee(game, state["turn"], target, len(group))
    return with_fights(option, [melee] if melee else [])
