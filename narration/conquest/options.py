"""The options of a turn in Caribbean Conquest."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.fights import conquest_melee, conquest_shot
from shipadventure.narration.geography import State, area_digits, board_of, holders, point_fact, prizes
from shipadventure.narration.options import Decision, card_option, option_of, shot_option, with_fights
from shipadventure.narration.types import BareOption


def decision(game: BareGame, state: State) -> Decision:
    legal, player = game.legal(), state["players"][state["turn"]]
    if game.decision == "orders":
        question = fact("question-orders", steps=state["movement"], gold=player["gold"])
        return Decision(question, None, order_options(game, state, legal))
    if game.decision == "gunnery":
        question = fact("question-gunnery", count=player["cards"]["cannonball"])
        return Decision(question, None, [_gunnery_option(game, event) for event in legal])
    enemy, guns, target = (state["pending"][key] for key in ("seat", "guns", "target"))
    fight, units = conquest_shot(game, "fire", guns), player["units"].get(target, "")
    stakes = fact("stakes-unit", unit="crew" if "c" in units else "ship" if units else "point", cell=target)  # C10
    options = [shot_option(event, [fight], stakes, doomed_if_held=True) for event in legal]
    return Decision(fact("question-answer", enemy=enemy, start=guns, cell=target), enemy, options)


def order_options(game: BareGame, state: State, legal: list[str]) -> list[BareOption]:
    """C6."""
    to_take = _prize_facts(state)
    options: list[BareOption] = []
    for event in legal:
        match event.split(":"):
            case ["end"]:
                options.append(option_of(event, "end", fact("option-end-orders")))
            case ["buy", _]:
                options.append(card_option(game.components, state, event))
            case ["buy", unit, cell]:
                options.append(_recruit(game.components, event, unit, cell))
            case _:
                options.append(_step(game, state, event, to_take))
    return options


def _gunnery_option(game: BareGame, event: str) -> BareOption:
    """C8."""
    if event == "hold":
        return option_of(event, "hold", fact("option-hold"), fact("detail-no-more-shots"))
    source, target = event.removeprefix("fire:").split("-")
    option = option_of(event, "fire", fact("option-fire-at", start=source, cell=target))
    return with_fights({**option, "from": source, "to": target}, [conquest_shot(game, event, target)])


def _prize_facts(state: State) -> dict[str, Fact]:
    board, held_by, digits = board_of(state), holders(state), area_digits(state)
    points = {cell: point_fact(board, cell, held_by.get(cell)) for cell in prizes(state)}
    return {
        cell: fact("detail-point-of-area", about=point, area=digits[cell]) if cell in digits else point
        for cell, point in points.items()
    }


def _recruit(components: Components, event: str, unit: str, cell: str) -> BareOption:
    price = components.conquest.ship_price if unit == "ship" else components.conquest.crew_price
    option = option_of(event, "buy", fact(f"option-buy-{unit}", cell=cell, gold=price))
    return {**option, "price": price, "cell": cell, "ships": int(unit == "ship"), "crews": int(unit == "crew")}


def _step(game: BareGame, state: State, event: str, to_take: dict[str, Fact]) -> BareOption:
    source, target, group = event.replace("-", ":").split(":")
    ships, crews = group.count("s"), group.count("c")
    label = fact("option-step", ships=ships, crews=crews, start=source, cell=target)
    option = option_of(event, "step", label, *([to_take[target]] if target in to_take else []))
    melee = conquest_melee(game, state["turn"], target, len(group))
    return with_fights(
        {**option, "from": source, "to": target, "ships": ships, "crews": crews}, [melee] if melee else []
    )
