"""The present decision, for a front-end that knows no rules."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.conquest import options as conquest_options
from shipadventure.narration.fights import fraction_text, throwing_sides
from shipadventure.narration.objective import conquest_objective, treasure_objective
from shipadventure.narration.options import option_of
from shipadventure.narration.results import explained_result
from shipadventure.narration.treasure import options as treasure_options
from shipadventure.narration.types import BareOption, BarePrompt


def prompt(game: BareGame) -> BarePrompt:
    """It is built from the deciding seat's state and sites, so it holds only what that seat knows."""
    if (seat := game.turn) is None:
        return closing_prompt(explained_result(game))
    if seat == "chance":
        return _chance_prompt(game)
    state, sites = game.state(seat), game.sites(seat)
    if game.name == "treasure":
        question, enemy, options = treasure_options.decision(game, state, sites)
        objective = treasure_objective(game, state, seat, sites, options if game.decision == "move" else [])
    else:
        question, enemy, options = conquest_options.decision(game, state)
        objective = conquest_objective(game, state, seat)
    asked = _asking(game.decision or "", seat, question)
    asked["enemy"], asked["sites"], asked["options"], asked["facts"]["objective"] = enemy, sites, options, objective
    return asked


def closing_prompt(result: Fact) -> BarePrompt:
    return _asking("over", None, result)


def _asking(kind: str, seat: str | None, question: Fact) -> BarePrompt:
    return {
        "kind": kind,
        "seat": seat,
        "objective": None,
        "enemy": None,
        "sites": {},
        "options": [],
        "facts": {"question": question},
    }


def _chance_prompt(game: BareGame) -> BarePrompt:
    """A chance event as a question, for someone who enters it from a real table."""
    kind, pending = game.decision or "", game.state().get("pending") or {}
    sides: list[str] = []
    if kind in ("spin", "eldorado"):
        question = fact(f"question-{kind}")
    elif kind in ("token", "die"):
        question, sides = fact(f"question-{kind}", seat=pending["seat"]), [pending["seat"]]
    else:
        sides = list(throwing_sides(game))
        question = fact("question-roll", attacker=sides[0], defender=sides[1])
    asked = _asking(kind, "chance", question)
    if kind == "token":
        asked["drawer"] = pending["seat"]
    elif sides:
        asked["sides"], asked["facts"]["throwers"] = sides, [fact("who", seat=side) for side in sides]
        asked["enemy"] = sides[1] if kind == "roll" else None
    asked["options"] = [
        {**_outcome(event, sides), "chance": fraction_text(chance)} for event, chance in game.chances().items()
    ]
    return asked


def _outcome(event: str, sides: list[str]) -> BareOption:
    kind, value = event.split(":")
    if kind == "spin":
        label = fact("option-spin", colour=value[0], seat=value[1])
        return {**option_of(event, "spin", label), "colour": value[0], "first": value[1]}
    if kind == "eldorado":
        return {**option_of(event, "eldorado", fact("option-eldorado", cell=value)), "cell": value}
    if kind == "token":
        return {**option_of(event, "token", fact("option-token", zone=int(value))), "zone": int(value)}
    faces = [int(face) for face in value.split("-")]
    if kind == "die":
        return {**option_of(event, "die", fact("option-die", face=faces[0])), "faces": faces}
    label = fact("option-roll", attacker=sides[0], defender=sides[1], attacker_face=faces[0], defender_face=faces[1])
    return {**option_of(event, "roll", label), "faces": faces}
