"""Puts together all that a back end answers."""

from collections.abc import Mapping

from shipadventure.gui_adapter.backend.calls import Call, Calls, Fields, Reviews
from shipadventure.gui_adapter.backend.guide import open_guide
from shipadventure.gui_adapter.backend.practice import practice_calls


def all_calls(reviews: Reviews, settings: Fields, own: Mapping[str, Call]) -> Calls:
    """`settings` and `own` are what the shell adds: facts about itself, and calls for the host."""
    return Calls(reviews, settings, {"guide": open_guide, **practice_calls(reviews), **own})
