"""Values for any message, made from its variables' names and from what the catalogues do with them."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import prod
from typing import get_type_hints

from fluent.syntax import ast

from shipadventure.engine.components import builtin_components
from shipadventure.language.catalogue import formatted
from shipadventure.language.check import Catalogue, nodes_in
from shipadventure.language.facts import Values
from shipadventure.language.languages import catalogue_files
from shipadventure.language.phrases import CALLED, phrase_of
from shipadventure.language.voice import Voice

CATALOGUES = {code: Catalogue(path) for code, path in catalogue_files().items()}
COUNTS = [2, 1, 0]
TEXT = "Xyz"
YOU = "r"
_MOST_MIXTURES = 40
_PLURALS = {"zero", "one", "two", "few", "many"}
_WHO = ["y", "r", "b", "g.ai", "r.ship", "b.ship", "pirate1", "galleon"]
_SEVERAL = [["b", "y"], ["r", "b"], ["r"], ["y"], []]
_BY_NAME = {
    **{name: _WHO for name, call in CALLED.items() if call is CALLED["seat"]},
    **dict.fromkeys(("seats", "winners", "enemies"), _SEVERAL),
    **{name: [2, builtin_components().skull] for name, call in CALLED.items() if call is CALLED["face"]},
    "faces": [[2, builtin_components().skull], [3], []],
    "card": ["cannonball"],
    "cards": [["pistol", "swivel"], ["pistol"], []],
    "colour": list("rbyg"),
    "goods": [{"gold": count, "pieces": [1, 2][:count], "tokens": ["t1", "t2"][:count]} for count in COUNTS],
}
_NUMBERS = {name for name, kind in get_type_hints(Values).items() if kind is int}


@cache
def _uses(kind):
    """By variable: the functions that are called on it, and the keys that it selects, in any language."""
    functions, keys = defaultdict(set), defaultdict(set)
    for node in nodes_in([entry.node for each in CATALOGUES.values() for entry in each.reached_from(kind).values()]):
        match node:
            case ast.FunctionReference():
                for value in (each for each in nodes_in(node.arguments) if isinstance(each, ast.VariableReference)):
                    functions[value.id.name].add(node.id.name)
            case ast.SelectExpression(selector=ast.VariableReference() as value):
                keys[value.id.name] |= {
                    getattr(each.key, "name", None) or int(each.key.value) for each in node.variants
                }
    return functions, keys


def _samples(kind, name):
    functions, keys = (uses[name] for uses in _uses(kind))
    is_a_list = functions & {"COUNT", "JOIN", "OR"}
    if name in _BY_NAME:
        return _BY_NAME[name]
    if "WHO" in functions:
        raise AssertionError(f"{kind} asks WHO ${name} is, but no seat is given under that name")
    if is_a_list:
        return [[TEXT] * count for count in COUNTS]
    if {"PERCENT", "HUNDREDTHS"} & set(functions):
        return [0.5, 0, 1]
    numbers = {key for key in keys if isinstance(key, int)}
    if name in _NUMBERS or numbers or keys & _PLURALS or "NUMBER" in functions:
        return [*COUNTS, *sorted(numbers - set(COUNTS))]
    return sorted(keys) or [TEXT]


def sample_values(language, kind):
    """Every mixture if they are few. Else each sample at least once, and some mixtures."""
    samples = {name: _samples(kind, name) for name in sorted(CATALOGUES[language].variables(kind))}
    if prod(map(len, samples.values())) <= _MOST_MIXTURES:
        return [dict(zip(samples, mixture, strict=True)) for mixture in product(*samples.values())]
    first, lots = {name: values[0] for name, values in samples.items()}, random.Random(kind)
    singly = [first | {name: value} for name, values in samples.items() for value in values]
    return singly + [{name: lots.choice(values) for name, values in samples.items()} for _ in range(_MOST_MIXTURES)]


def renderings(language, kind):
    """The values and the text of each form. Raises where English would stand in."""
    voice = Voice(language, names={"b": "Anna"}, you=YOU, components=builtin_components())
    forms = ["", *(form.id.name for form in CATALOGUES[language].entries[kind].node.attributes)]
    for values in sample_values(language, kind):
        called = phrase_of(voice, {"type": kind, **values}).values
        for form in forms:
            yield values, formatted(language, kind, called, form)
