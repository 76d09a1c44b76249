"""The present decision, for a front-end that knows no rules."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.components import Components
from shipadventure.engine.conquest._queries import enemy_in
from shipadventure.narration.conquest import options as conquest_options
from shipadventure.narration.objective import conquest_objective, treasure_objective
from shipadventure.narration.standings import explained_result
from shipadventure.narration.treasure import options as treasure_options
from shipadventure.narration.types import Option, Prompt
from shipadventure.narration.words import SEAT_NAMES, capitalised, face_name, fraction_text, piece_name


def prompt(game: BareGame) -> Prompt:
    """It is built from the deciding seat's state and sites, so it holds only what that seat knows."""
    seat = game.turn
    base: Prompt = {
        "kind": game.decision or "over",
        "seat": seat,
        "question": explained_result(game, game.result) if game.result else "",
        "objective": None,
        "enemy": None,
        "sites": {},
        "options": [],
    }
    if seat is None:
        return base
    if seat == "chance":
        return _chance_prompt(game, base)
    state, base["sites"] = game.state(seat), game.sites(seat)
    if game.name == "treasure":
        base["question"], base["enemy"], base["options"] = treasure_options.decision(game, state, base["sites"])
        in_reach = {option["crew"] for option in base["options"] if option["action"] == "move"}
        base["objective"] = treasure_objective(game, state, seat, base["sites"], in_reach)
    else:
        base["objective"] = conquest_objective(game, state, seat)
        base["question"], base["enemy"], base["options"] = conquest_options.decision(game, state)
    return base


def _chance_prompt(game: BareGame, prompt: Prompt) -> Prompt:
    """A chance event as a question, for someone who enters it from a real table."""
    state = game.state()
    pending = state.get("pending") or {}
    sides = "", ""
    match game.decision:
        case "spin":
            prompt["question"] = "Spin the compass. Which colour is on the inner ring, and who plays first?"
        case "eldorado":
            prompt["question"] = "Turn the map card over. Where is El Dorado?"
        case "token":
            prompt["question"] = f"Which zone is on the back of the token that {SEAT_NAMES[pending['seat']]} draws?"
            prompt["drawer"] = pending["seat"]
        case "die":
            prompt["question"] = f"What does {SEAT_NAMES[pending['seat']]} throw for the temple's gold?"
            prompt["throwers"] = [SEAT_NAMES[pending["seat"]]]
        case _:
            if game.name == "treasure":
                attacker, defender = pending["meeting"]["attacker"], pending["meeting"]["defender"]
            else:
                attacker, defender = pending["seat"], enemy_in(game, pending["seat"], pending["target"])
            sides, prompt["enemy"] = (piece_name(attacker), piece_name(defender)), defender
            prompt["throwers"] = list(sides)
            prompt["question"] = f"What do {sides[0]} and {sides[1]} throw? If the totals tie, throw again."
    for event, chance in game.chances().items():
        option = _outcome(game.components, event, sides)
        option["chance"] = fraction_text(chance)
        prompt["options"].append(option)
    return prompt


def _outcome(components: Components, event: str, sides: tuple[str, str]) -> Option:
    kind, value = event.split(":")
    if kind == "spin":
        label = f"{capitalised(SEAT_NAMES[value[0]])} on the inner ring; {SEAT_NAMES[value[1]]} plays first"
        return {"event": event, "action": "spin", "label": label, "colour": value[0], "first": value[1]}
    if kind == "eldorado":
        return {"event": event, "action": "eldorado", "label": f"El Dorado is on {value}", "cell": value}
    if kind == "token":
        return {"event": event, "action": "token", "label": f"Zone {value}", "zone": int(value)}
    faces = [int(face) for face in value.split("-")]
    if kind == "die":
        return {"event": event, "action": "die", "label": capitalised(face_name(faces[0], components)), "faces": faces}
    label = ", ".join(f"{side} {face_name(face, components)}" for side, face in zip(sides, faces, strict=True))
    return {"event": event, "action": "roll", "label": capitalised(label), "faces": faces}
