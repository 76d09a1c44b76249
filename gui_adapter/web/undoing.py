"""Who may take a move back, and whose yes it needs when each person has a screen of their own."""

from dataclasses import dataclass
from typing import Any

from shipadventure.gui_adapter.takeback import Takeback
from shipadventure.gui_adapter.web.labels import ONLOOKER
from shipadventure.gui_adapter.web.seating import Seating


@dataclass(frozen=True)
class Plea:
    """A takeback that waits for other people."""

    mark: str
    seat: str
    unanswered: str


def undo_offer(seating: Seating, takeback: Takeback | None, role: str) -> dict[str, Any] | None:
    """`mark` names the choice that would go, so the AI's moves since do not make a request stale."""
    if takeback is None or role == ONLOOKER:
        return None
    questions = takeback.questions
    if seating.is_shared and not seating.is_real:
        if role != takeback.mover:
            return None
        questions = questions[: takeback.showed and not seating.table.record.chosen_dice]
    return {"mark": mark_of(seating, takeback), "questions": questions}


def mark_of(seating: Seating, takeback: Takeback) -> str:
    return f"{takeback.kept}.{seating.table.takebacks}"


def whose_leave(seating: Seating, takeback: Takeback) -> str:
    """Nobody's while it is still the mover's turn, and nothing has been shown."""
    is_free = not takeback.showed and seating.table.game.turn == takeback.mover
    if is_free or seating.is_real or not seating.is_shared:
        return ""
    return seating.table.people.replace(takeback.mover, "")
