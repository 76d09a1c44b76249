"""What is at stake in the fights of Caribbean Conquest: the mover's melees and shots, and a rival's next attack."""

from collections.abc import Iterator
from fractions import Fraction

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.fights import conquest_shot, fraction_text
from shipadventure.narration.geography import State, areas, board_of, point_fact
from shipadventure.narration.lessons.motifs import Mark, Motif, Theme, odds_of
from shipadventure.narration.strikes import after_winning, conquest_strike
from shipadventure.narration.types import BareOption

UNIT, POINT, CITY, AREA, _ONLY_SHIP, GAME = 3, 4, 9, 14, 18, 50
_MOST_TARGETS = 4
"""Of those that a rival might attack, the most valuable are looked at."""


def what_falls(state: State, attack: Fact, *, wipes_the_cell: bool) -> Motif:
    """The most that winning a melee, or one shot, takes from the enemy. C10 says what a single loss is."""
    cell, enemy, board = attack["cell"], state["players"][attack["enemy"]], board_of(state)
    there, ships = enemy["units"].get(cell, ""), "".join(enemy["units"].values()).count("s")
    frees_the_point = cell in enemy["points"] and (wipes_the_cell or not there)
    sunk = there.count("s") if wipes_the_cell else int("c" not in there and "s" in there)
    whole = [digit for digit, points in areas(state).items() if set(points) <= set(enemy["points"])]
    broken = next((digit for digit in whole if cell in areas(state)[digit]), None) if frees_the_point else None
    worth: float = UNIT * (len(there) if wipes_the_cell else 1) + POINT * frees_the_point
    theme: Theme = "battle"
    prize = fact("lesson-prize-units" if wipes_the_cell else "lesson-prize-hit")
    if wipes_the_cell and {*enemy["units"], *enemy["points"]} == {cell}:
        prize, worth = fact("lesson-prize-everything"), worth + GAME
    elif broken:
        is_urgent = len(whole) > len(areas(state)) // 2
        prize, worth, theme = fact("lesson-prize-area", area=broken), worth + (GAME if is_urgent else AREA), "area"
    elif sunk == ships > 0:
        prize, worth, theme = fact("lesson-prize-ships", ships=ships), worth + _ONLY_SHIP, "stranding"
    elif frees_the_point and wipes_the_cell:
        point = point_fact(board, cell, None)
        prize, theme = fact("lesson-prize-point", terrain=point["terrain"]), "points"
        worth += CITY if point["terrain"] == "city" else 0
    kind = "lesson-attack" if wipes_the_cell else "lesson-shot-sure" if attack["odds"] == "1/1" else "lesson-shot"
    told = attack | fact(kind, about=prize)
    return Motif(f"attack {cell}", theme, worth, told, [Mark("chance", [cell])], "rival-unit-lost")


def spared(state: State, attack: Fact) -> int:
    """C10: ships sink before their point falls, so it may still stand when the prize is won."""
    is_on_a_point = attack["cell"] in state["players"][attack["enemy"]]["points"]
    return int(is_on_a_point and attack["about"]["type"] == "lesson-prize-ships")


def after_the_orders(ordered: BareGame, state: State) -> Iterator[Motif]:
    seat, later = state["turn"], ordered.copy()
    if state["movement"]:
        told = fact("lesson-idle", steps=state["movement"])
        yield Motif("movement", "points", -state["movement"] / 6, told)
    later.play("end")
    if later.decision == "gunnery" and later.turn == seat:
        yield from (_shot(later, later.state(), event) for event in later.legal() if event != "hold")
        later.play("hold")
    if (later := after_winning(later, ())).turn:
        yield from _threats(later, later.state(), seat)


def _threats(game: BareGame, state: State, seat: str) -> Iterator[Motif]:
    """Those that remain even if the plan's own melees all go well."""
    player, rivals = state["players"][seat], state["seats"].replace(seat, "")
    targets = [
        what_falls(state, fact("", cell=cell, enemy=seat), wipes_the_cell=True)
        for cell in dict.fromkeys([*player["units"], *player["points"]])
    ]
    for target in sorted(targets, key=lambda motif: -motif.weight)[:_MOST_TARGETS]:
        for rival in rivals:
            strike = conquest_strike(game, state, rival, target.fact["cell"], spared(state, target.fact))
            if strike and strike.odds >= Fraction(1, 2):
                told = target.fact | fact("lesson-open-to-attack", enemy=rival, odds=fraction_text(strike.odds))
                told["about"] = told["about"] | fact(
                    f"lesson-loss-{told['about']['type'].removeprefix('lesson-prize-')}"
                )
                topic = f"threat {told['about']['type']}"
                yield Motif(
                    topic,
                    target.theme,
                    -strike.odds * target.weight / 2,
                    told,
                    [Mark("threat", strike.route)],
                    "unit-lost",
                )


def _shot(game: BareGame, state: State, event: str) -> Motif:
    start, cell = event.removeprefix("fire:").split("-")
    fight = conquest_shot(game, event, cell)
    attack = fact("", start=start, cell=cell, enemy=fight["enemy"], odds=fight["odds"])
    motif = what_falls(state, attack, wipes_the_cell=False)
    return motif._replace(weight=odds_of(fight["odds"]) * motif.weight, marks=[Mark("chance", [start, cell])])


def shooting(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    if option["action"] == "hold":
        yield Motif("ball", "arming", 1, fact("lesson-keep-ball"))
    if view.decision == "answer":
        enemy, ring = state["pending"]["seat"], [Mark("threat", [state["pending"]["guns"], state["pending"]["target"]])]
        if option["action"] == "hold":
            yield Motif("defeat", "battle", -UNIT, fact("lesson-no-answer", enemy=enemy), ring)
        else:
            yield Motif("defeat", "battle", 1, fact("lesson-fire", enemy=enemy, odds=option["odds"]), ring)
    elif option["action"] == "fire":
        yield (shot := _shot(view, state, option["event"]))
        if odds_of(option["odds"]) < 0.5:
            yield shot._replace(topic="defeat", weight=-UNIT, fact=shot.fact | fact("lesson-weak-shot"))
