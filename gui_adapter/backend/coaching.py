"""Hints, judgements and marches, in the shape in which the page shows them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from shipadventure.analysis.findings import Hint, Judgement
from shipadventure.gui_adapter.table.advice import comment, figures, warning
from shipadventure.gui_adapter.table.shop import leaves_only_end
from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game
from shipadventure.narration.marches import March
from shipadventure.narration.prompt import prompt
from shipadventure.narration.types import BareOption

Shown = dict[str, Any]


def hint_shown(hint: Hint, game: Game, voice: Voice) -> Shown:
    return msgspec.structs.asdict(voice.worded(hint)) | {"steps": steps_of(game, hint.events, voice)}


def outlook_shown(hint: Hint, voice: Voice) -> Shown:
    """What the first hint says of the position, without its move."""
    return {"winprob": hint.winprob, "objective": voice.worded(hint).objective}


def verdict_shown(judgement: Judgement, voice: Voice) -> Shown:
    """A warning's marks are only the dangers, since any other could give the better move away."""
    is_fault = judgement.grade not in ("best", "good")
    marks = judgement.lesson.marks if judgement.lesson and is_fault else []
    return {
        "warning": warning(judgement, voice),
        "dangers": [mark for mark in marks if mark.kind == "threat"] if _warns_of_its_lesson(judgement) else [],
        "comment": comment(judgement, voice),
        "is_fault": is_fault,
        "is_decided": judgement.facts["summary"]["type"] == "grade-decided",
        "marks": marks,
        "figures": figures(judgement, voice),
    }


def _warns_of_its_lesson(judgement: Judgement) -> bool:
    told = judgement.facts.get("warning")
    return bool(told and judgement.lesson and told["about"] == judgement.lesson.facts["text"])


def march_shown(march: March, game: Game) -> Shown:
    return msgspec.structs.asdict(march) | {"is_last": leaves_only_end(game, *march.events)}


def steps_of(game: Game, events: Sequence[str], voice: Voice) -> list[Shown]:
    """One seat's run of choices, cut as a person enters it: a group's whole march is one step."""
    game, runs = game.copy(), list[list[BareOption]]()
    for event in events:
        option = next(option for option in prompt(game)["options"] if option["event"] == event)
        if runs and _goes_on(runs[-1][-1], option):
            runs[-1].append(option)
        else:
            runs.append([option])
        game.play(event)
    return [_step(run, voice) for run in runs]


def _goes_on(last: BareOption, option: BareOption) -> bool:
    """Crews that go ashore leave their ships behind."""
    return (
        last["action"] == option["action"] == "step"
        and (last["to"], last["crews"]) == (option["from"], option["crews"])
        and option["ships"] in (last["ships"], 0)
    )


def _step(run: list[BareOption], voice: Voice) -> Shown:
    first, events = run[0], [option["event"] for option in run]
    if first["action"] == "step":
        kind = "option-march" if first["ships"] == run[-1]["ships"] else "option-march-ferried"
        label = voice(kind, ships=first["ships"], crews=first["crews"], cell=run[-1]["to"])
        return {"events": events, "label": label, "cells": [first["from"], *(option["to"] for option in run)]}
    places = [first["from"], first["to"]] if "from" in first else [first["cell"]] if "cell" in first else []
    step = {"events": events, "label": voice.say(first["facts"]["label"]), "cells": first.get("route") or places}
    return step | ({"price": first["price"]} if first["action"] == "buy" else {})
