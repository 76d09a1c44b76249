"""The page's call for a guided game. It is played at a table that is never saved, against a script, with no AI."""

from collections.abc import Callable
from typing import Literal

from shipadventure.gui_adapter.backend.calls import Caller, Fields
from shipadventure.gui_adapter.backend.coaching import steps_of
from shipadventure.gui_adapter.backend.guide_scripts import PUPIL, RIVAL, SCRIPTS, Script
from shipadventure.gui_adapter.backend.library import Unsaved
from shipadventure.gui_adapter.table.players import SKILLS, Computer, engine_info
from shipadventure.gui_adapter.table.requests import Place, Request, shaped
from shipadventure.gui_adapter.table.state import HOST
from shipadventure.gui_adapter.table.table import Table
from shipadventure.language.facts import Message
from shipadventure.records.format import encode_record, record_game


class Guide(Request, frozen=True, kw_only=True):
    game: Literal["treasure", "conquest"]
    done: Place = 0
    """How many steps have been made already. The last is always left to make."""


class Scripted(Unsaved):
    """The rival has answered before any screen or thinker sees the table."""

    def __init__(self, table: Table, script: Script) -> None:
        super().__init__(table)
        self._script = script

    def keep(self, table: Table, tell: Callable[[Message], None]) -> None:
        self.table = _answered(table, self._script)


def open_guide(who: Caller, fields: Fields) -> object:
    """The table's key, the pupil's steps, and the `line` of all the events that come of making them."""
    request = shaped(fields, Guide)
    script = SCRIPTS[request.game]
    table, tables, steps = _first_table(script), [], []
    for name, events in script.steps.items():
        tables.append(table)
        [step] = steps_of(game := table.decision(), events.split(), who.voice)
        steps.append(step | {"name": name, "at": game.event_count})
        table = _answered(table.request(HOST, "play", events=step["events"]), script)
    room = who.lobby.open_unsaved(Scripted(tables[min(request.done, len(tables) - 1)], script))
    return {"key": room.key, "steps": steps, "line": table.seen().events()}


def _first_table(script: Script) -> Table:
    engines = {RIVAL: engine_info(Computer(SKILLS[0]))}
    record = record_game(script.start(), dice=script.dice, chosen_dice=True, people={PUPIL: ""}, engines=engines)
    return _answered(Table.open(encode_record(record), phones=False), script)


def _answered(table: Table, script: Script) -> Table:
    while question := table.question:
        table = table.answer(question, [script.rivals_move(question.game)])
    return table
