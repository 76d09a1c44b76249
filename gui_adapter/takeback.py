"""Taking a move back, in such a way that nobody gains by what it showed."""

import secrets
from collections.abc import Container
from dataclasses import dataclass

from shipadventure import Game, record_game, replay
from shipadventure.toolkit import SEAT_NAMES, capitalised, listed, possible_zones, with_backs


@dataclass(frozen=True)
class Takeback:
    kept: int
    """The events that stand."""
    showed: bool = False
    """The others showed a throw or a back."""
    backs: tuple[str, ...] = ()
    """The tokens that are drawn afresh: they stay in the game, but someone has seen their backs."""
    questions: tuple[str, ...] = ()
    """Each needs a yes."""
    mover: str = "chance"
    """Whose choice is taken back."""


def plan_takeback(
    game: Game, people: str, *, is_real: bool, keeps_dice: bool, sequels: Container[int] = ()
) -> Takeback | None:
    """Back to just before the last thing that a person chose or, at a real table, entered.

    `sequels` are the places of the events that were no choice of their own, such as the later steps of a march.
    """
    kept = _last_choice(game, people, is_real, sequels) if people or is_real else None
    if kept is None or is_real:
        return None if kept is None else Takeback(kept)
    deciders, now = game.deciders()[kept:], game.state().get("tokens", {})
    tokens = game.at(kept).state()["tokens"] if now else {}
    seen = [name for name, token in tokens.items() if (set(now[name]["known"]) - set(token["known"])) & set(people)]
    showed, backs = bool(seen) or "chance" in deciders, () if keeps_dice else tuple(seen)
    mover, questions = deciders[0], []
    if showed and not keeps_dice:
        fresh = listed(["the dice", *(f"the back of token {name}" for name in backs)])
        questions.append(
            f"A throw or a back has been shown since that move. If it is taken back, {fresh} will be drawn afresh, "
            "and the record will say so. Take it back?"
        )
    for seat in people if len(people) > 1 else "":
        name = capitalised(SEAT_NAMES[seat])
        if seat == mover and game.turn != mover:
            questions.append(f"{name}, it was your move. May it be taken back?")
        elif seat != mover and any(seat in tokens[token]["known"] for token in backs):
            questions.append(f"{name}, a dig site of yours would change. May the move be taken back?")
    return Takeback(kept, showed, backs, tuple(questions), mover)


def rewound(game: Game, takeback: Takeback, dice: int | None) -> Game:
    """The game without the events taken back, which throws on from `dice`."""
    earlier = with_backs(game.at(takeback.kept), dict.fromkeys(takeback.backs))
    for token in takeback.backs:
        earlier = with_backs(earlier, {token: secrets.choice(possible_zones(earlier, token))})
    if dice is None:
        return earlier
    return replay(record_game(earlier, dice=dice), resume=True)


def _last_choice(game: Game, people: str, is_real: bool, sequels: Container[int]) -> int | None:
    deciders = game.deciders()
    for index in reversed(range(len(deciders))):
        decider = deciders[index]
        if decider == "chance" and is_real:
            return index
        if decider in tuple(people) and index not in sequels and len(game.at(index).legal()) > 1:
            return index
    return None
