"""The JSON Schema of every JSON answer, generated from the types that make them."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
import msgspec.inspect

from shipadventure.analysis.findings import Analysis, Hint, Judgement
from shipadventure.analysis.practice.progress import Progress, Study
from shipadventure.analysis.practice.puzzles import Attempt, Puzzle
from shipadventure.analysis.rollout_findings import Standings
from shipadventure.engine import effects
from shipadventure.engine.components import Components
from shipadventure.engine.conquest.state_object import ConquestState
from shipadventure.engine.treasure.state_object import TreasureState
from shipadventure.language.facts import Fact
from shipadventure.narration.marches import March
from shipadventure.narration.news.types import Alarm, Epilogue, Recap, Threat
from shipadventure.narration.primer import Primer
from shipadventure.narration.types import LogEntry, Prompt, Refusal, Standing
from shipadventure.records.format import Record

ANSWERS: dict[str, Any] = {
    "state": TreasureState | ConquestState,
    "prompt": Prompt,
    "refusal": Refusal | None,
    "log": list[LogEntry],
    "marches": list[March],
    "standings": dict[str, Standing],
    "recap": Recap,
    "threats": list[Threat],
    "alarms": list[Alarm],
    "epilogue": Epilogue,
    "rules": Primer,
    "components": Components,
    "record": Record,
    "hint": list[Hint],
    "judge": Judgement,
    "analyse": Analysis,
    "rollout": Standings,
    "puzzles": list[Puzzle],
    "attempt": Attempt,
    "study": list[Study],
    "progress": Progress,
}
# Where two types share a name, msgspec puts the module's before it.
_QUALIFIERS = {
    "shipadventure.engine.treasure.state_object.": "Treasure",
    "shipadventure.engine.conquest.state_object.": "Conquest",
    "shipadventure.analysis.rollout_findings.": "Rollout",
    "shipadventure.narration.types.": "",
    "shipadventure.language.facts.": "",
}
_FORMS: dict[str, Any] = {"": int, "flag": bool, "zone": int | None, "tokens": list[str], "pieces": list[int]}
"""Of the fields of an effect. Any other is text."""
_ROUTE = {"piece": str, "cells": list[str], "steps": list[str], "coins": list[str]}
_IN_A_ROUTE = ("sail", "land", "walk", "board", "coin", "pirate_step", "galleon_step")


def schema() -> dict[str, Any]:
    """One JSON Schema. Under `properties` it has each command's answer, by the command's name."""
    answers, types = msgspec.json.schema_components(ANSWERS.values())
    for struct in _structs(msgspec.inspect.multi_type_info(ANSWERS.values())):
        described = types.get(f"{struct.cls.__module__}.{struct.cls.__name__}") or types[struct.cls.__name__]
        described.pop("additionalProperties", None)  # refused in input, but an answer may gain keys
        if not (struct.array_like or struct.cls.__struct_config__.omit_defaults or struct.cls.__name__ == "Pending"):
            # A default fills in what the input lacks. An answer has every key, but those of what is pending.
            described["required"] = [name for name in described["properties"] if name != "pending"]
    types["LogEntry"]["properties"]["records"]["items"] = {"$ref": "#/$defs/LogRecord"}
    types["LogRecord"] = _log_record()
    text = json.dumps(
        {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "Answers",
            "type": "object",
            "properties": dict(zip(ANSWERS, answers, strict=True)),
            "$defs": types,
        }
    )
    for module, qualifier in _QUALIFIERS.items():
        text = text.replace(module, qualifier)
    document: dict[str, Any] = json.loads(text)
    for name, described in document["$defs"].items():
        described["title"] = name
    return document


def _structs(part: object) -> Iterator[msgspec.inspect.StructType]:
    if isinstance(part, msgspec.inspect.TypedDictType) and part.cls is Fact:  # it holds others of its kind
        return
    if isinstance(part, msgspec.inspect.StructType):
        yield part
    if isinstance(part, msgspec.inspect.Type | msgspec.inspect.Field):
        part = msgspec.structs.astuple(part)
    if isinstance(part, tuple):
        for each in part:
            yield from _structs(each)


def _log_record() -> dict[str, Any]:
    kinds = {"route": _ROUTE} | {
        kind: {name: _FORMS.get(form, str) for name, _, form in (field.partition(":") for field in fields.split())}
        for kind, fields in effects.FIELDS.items()
        if kind not in _IN_A_ROUTE
    }
    return {
        "description": "One thing that an event caused. Its other keys depend on its type.",
        "type": "object",
        "properties": {"type": {"type": "string"}, "text": {"type": "string"}, "facts": {"$ref": "#/$defs/Worded"}},
        "required": ["type", "text", "facts"],
        "additionalProperties": True,
        "dependentSchemas": {"type": {"allOf": [_if_of_type(kind, fields) for kind, fields in kinds.items()]}},
    }


def _if_of_type(kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    properties = {name: msgspec.json.schema(form) for name, form in fields.items()}
    return {
        "if": {"properties": {"type": {"const": kind}}},
        "then": {"properties": properties, "required": list(fields)},
    }
