"""English in Cyrillic letters. On a screen in this language, a word in Latin letters has escaped the catalogue."""

import re
from functools import cache
from string import ascii_letters

from fluent.syntax import FluentSerializer, ast
from fluent.syntax.visitor import Transformer

from shipadventure.language.catalogue import parsed
from shipadventure.language.languages import SOURCE_LANGUAGE

MADE_UP = "zz"
_LETTERS = "абцдефгхижклмнопщрстувшчыз"  # no two differ only by an accent, so that typed words stay apart
_DISGUISE = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_CELL = r"[a-z]{1,2}\d{1,2}"
_NOT_LANGUAGE = re.compile(
    "|".join(
        [
            r"\b[a-z]+://\S+",  # an address
            r"(?<![\w/])/[\w.-]+/\S+",  # a path
            r"(?<![\w-])--[a-z-]+",  # a flag
            rf"\b{_CELL}-{_CELL}:\w+",  # a step in Conquest
            r"\b(?:buy|dig|store|fire|die|roll|spin|token|eldorado)(?::[\w?-]+)+",  # any other event with a colon
            rf"\b{_CELL}\b",  # a cell or a token
            r"\b[A-Z]\d+[a-z]?\b",  # a rule
        ]
    )
)


def disguised(english):
    """How the made-up language writes these words, to type them or to look for them."""
    return english.translate(_DISGUISE)


class _Disguiser(Transformer):
    def visit_TextElement(self, node):
        return ast.TextElement(disguised(node.value))

    def visit_FunctionReference(self, node):
        """What JOIN puts between items is read. Any other argument is a name."""
        node = self.generic_visit(node)
        if node.id.name == "JOIN" and isinstance(between := node.arguments.positional[1], ast.StringLiteral):
            between.value = re.sub(
                r"\\u\w{4}|([A-Za-z])", lambda it: disguised(it[0]) if it[1] else it[0], between.value
            )
        return node


@cache
def _catalogue():
    return FluentSerializer().serialize(_Disguiser().visit(parsed(SOURCE_LANGUAGE).clone()))


def write_made_up_language(folder):
    """Returns the folder, for SHIPADVENTURE_LANGUAGES."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{MADE_UP}.ftl").write_text(_catalogue(), encoding="utf-8")
    return folder


def escaped_words(screen, allowed=()):
    """The Latin words of two letters or more. `allowed` holds what people typed: names, paths and bare events."""
    for text in sorted(map(str, allowed), key=len, reverse=True):
        screen = re.sub(rf"(?<![A-Za-z]){re.escape(text)}(?![A-Za-z])", " ", screen)
    return set(re.findall(r"[A-Za-z]{2,}", _NOT_LANGUAGE.sub(" ", screen)))
