"""A prompt's options, arranged as a few numbered choices. A Treasure Map move alone can have over a hundred."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import prod

from shipadventure.engine.board import POINTS
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.geography import board_of, cells_of
from shipadventure.narration.types import Option, Prompt

SHORT_LIST = 8
_FINDS = ["eldorado", "site", "temple", "city"]


@dataclass(frozen=True)
class Choice:
    label: str
    outcome: "Sequence[str] | Callable[[], Menu]"
    """The events to play, or the next question."""
    details: Sequence[str] = ()
    cell: str | None = None
    """Typing this cell makes the choice."""
    fights: Sequence[str] = ()


@dataclass(frozen=True)
class Menu:
    question: str
    choices: list[Choice]
    shown: int | None = None
    """How many choices are listed before the player asks for all."""
    focus: str | None = None
    """For a menu that is drawn with the board: the cell to keep in view."""
    source: str | None = None
    """The cell that a Conquest group starts from."""

    @property
    def cells(self) -> set[str]:
        return {choice.cell for choice in self.choices if choice.cell}


def main_menu(game: Game, prompt: Prompt, voice: Voice) -> Menu:
    """The prompt is already in the voice's words."""
    question, options = prompt["question"], prompt["options"]
    if prompt["kind"] == "move":
        return _move_menu(question, options, voice)
    if prompt["kind"] == "orders":
        return _orders_menu(game, question, options, voice)
    if prompt["kind"] == "business":
        return _business_menu(question, options, voice)
    focus = next((option["from"] for option in options if "from" in option), None)
    return Menu(question, [_choice(option) for option in options], focus=focus)


def _choice(option: Option, cell: str | None = None) -> Choice:
    fights = [fight["text"] for fight in option.get("fights", [])]
    return Choice(option["label"], [option["event"]], option.get("details", []), cell, fights)


def _either(label: str, cell: str, question: str, ways: list[Choice]) -> Choice:
    """One choice for the ways of getting to a cell. It shows the details of the first."""
    if len(ways) == 1:
        return replace(ways[0], cell=cell)
    return replace(ways[0], label=label, cell=cell, outcome=lambda: Menu(question, ways))


def _move_menu(question: str, options: list[Option], voice: Voice) -> Menu:
    """The short list has one move for each attraction and the best way into each fight. The other cells follow."""
    by_cell = defaultdict(list)
    for option in sorted(options, key=_interest):
        by_cell[option["cell"]].append(option)
    attractions: dict[object, str] = {}
    for cell, ways in by_cell.items():
        if attraction := _attraction(ways[0]):
            attractions.setdefault(attraction, cell)
    here = options[0]["route"][0]
    choices = {
        cell: _either(
            voice("terminal-crew-stays" if cell == here else "terminal-crew-goes", cell=cell),
            cell,
            voice("terminal-where-ship", cell=cell),
            [_choice(way, way["ship"]) for way in ways],
        )
        for cell, ways in by_cell.items()
    }
    short = [choices[cell] for cell in attractions.values()][:SHORT_LIST]
    for way in _ways_into_fights(options):
        choice = choices[way["cell"]] if len(by_cell[way["cell"]]) == 1 else _choice(way)
        if choice not in short:
            short.append(choice)
    others = [choice for choice in choices.values() if choice not in short]
    return Menu(question, short + others, max(len(short), 1), focus=here)


def _attraction(move: Option) -> object:
    return move["cell"] if move["finds"] or len(move["route"]) == 1 else bool(move["coins"])


def _ways_into_fights(moves: list[Option]) -> list[Option]:
    """For each enemy, in melee and at range, the move that is likeliest to get as far as that fight and win it.

    One of the two is left out if the other is over twice as good.
    """
    best: dict[tuple[str, bool], tuple[Fraction, Option]] = {}
    for move in sorted(moves, key=_interest):
        odds = Fraction(1)
        for fight in move.get("fights", []):
            odds *= Fraction(fight["odds"])
            kind = fight["enemy"], fight["ranged"]
            if odds > (best[kind][0] if kind in best else 0):
                best[kind] = odds, move
    return [
        move for (enemy, ranged), (odds, move) in best.items() if 2 * odds >= best.get((enemy, not ranged), (0,))[0]
    ]


def _interest(move: Option) -> tuple[object, ...]:
    """Sorts first what the rules reward. Judging a move is left to `hint`."""
    find = min(map(_FINDS.index, move["finds"]), default=len(_FINDS))
    risk = 1 - prod(Fraction(fight["odds"]) for fight in move.get("fights", []))
    return find, risk, -len(move["coins"]), len(move["threats"]), len(move["route"])


def _business_menu(question: str, options: list[Option], voice: Voice) -> Menu:
    order = ["dig", "take", "buy", "store", "end"]
    options = sorted(options, key=lambda option: (order.index(option["action"]), option.get("price", 0)))
    choices = [_choice(option) for option in options if "gold" not in option]
    if amounts := sorted((option for option in options if "gold" in option), key=lambda option: option["gold"]):
        each = Menu(voice("terminal-how-much", count=len(amounts)), [_choice(option) for option in amounts], shown=0)
        choices.insert(-1, Choice(voice("terminal-store-gold"), lambda: each))
    return Menu(question, choices)


def _orders_menu(game: Game, question: str, options: list[Option], voice: Voice) -> Menu:
    units = game.state()["players"][game.turn]["units"]
    sources = {option["from"] for option in options if option["action"] == "step"}
    choices = [
        Choice(
            voice("terminal-move-from", cell=cell),
            partial(_march_menu, game, cell, voice),
            [_stack_text(stack, voice)],
            cell,
        )
        for cell, stack in units.items()
        if cell in sources
    ]
    if wares := [_choice(option) for option in options if option["action"] == "buy"]:
        shop = Menu(voice("terminal-buy-what"), wares)
        choices.append(Choice(voice("terminal-buy"), lambda: shop, [voice("terminal-offers", count=len(wares))]))
    choices += [_choice(option) for option in options if option["action"] == "end"]
    return Menu(question, choices, focus=next(iter(units), "a1"))


def _stack_text(stack: str, voice: Voice) -> str:
    return voice("group", ships=stack.count("s"), crews=stack.count("c"))


def _march_menu(game: Game, source: str, voice: Voice) -> Menu:
    """Every cell that some group from `source` reaches with the movement left: points and enemies first."""
    state, by_cell, ranks = game.state(), defaultdict(list), {}
    prizes = set(cells_of(board_of(state), POINTS)) - set(state["players"][game.turn]["points"])
    for march in game.marches(source, language=voice):
        cell, details = march.route[-1], [voice("terminal-steps", steps=len(march.events)), *march.details]
        by_cell[cell].append(Choice(march.label, march.events, details, fights=[each["text"] for each in march.fights]))
        ranks[cell] = not (cell in prizes or march.fights), len(march.events)
    ranked = sorted(by_cell.items(), key=lambda item: ranks[item[0]])
    choices = [
        _either(voice("terminal-move-to", cell=cell), cell, voice("terminal-who-goes", cell=cell), ways)
        for cell, ways in ranked
    ]
    return Menu(voice("terminal-where-to", start=source), choices, SHORT_LIST, focus=source, source=source)
