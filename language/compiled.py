"""The messages of the browser's page as plain JSON, so that the page needs no parser. `language.js` reads it.

A message is its patterns by form, with "" for the plain one. A pattern is a list, each part of which is a text,
`{"variable": name}`, `{"function": name, "of": pattern, "form": name}` or
`{"select": pattern, "variants": {key: pattern}, "otherwise": key}`.
"""

import json
from collections.abc import Mapping
from typing import Any

from fluent.syntax import ast

from shipadventure.language.catalogue import CatalogueError, parsed
from shipadventure.language.languages import SOURCE_LANGUAGE, languages

Pattern = list[str | dict[str, Any]]

_PREFIX = "page-"
_SHARED = ("list-and", "who-colour", "who-named", "who-you", "who-heading", *(f"colour-{seat}" for seat in "rbyg"))
"""With these, the page calls a seat as the rest of the program does."""
_ARGUMENTS = {"CAP": 1, "COUNT": 1, "INITIAL": 1, "WHO": 1, "FORM": 2}


class _Missing(CatalogueError):
    pass


def word_files() -> dict[str, bytes]:
    """The page's folder `words`, by file name."""
    files = {"index": language_index()} | {code: page_words(code) for code in languages()}
    return {f"{name}.json": json.dumps(data, ensure_ascii=False).encode() for name, data in files.items()}


def language_index() -> dict[str, Any]:
    """Each language's name for itself, by its code."""
    return {code: _own_name(code) for code in languages()}


def page_words(language: str) -> dict[str, Any]:
    """English stands in for a message that is missing, or that refers to one that is."""
    source, own = _Compiler(SOURCE_LANGUAGE), _Compiler(language)

    def compiled(kind: str) -> dict[str, Pattern]:
        try:
            return own.message(kind)
        except _Missing:
            return source.message(kind)

    return {kind: compiled(kind) for kind in source.entries if kind.startswith(_PREFIX) or kind in _SHARED}


def _own_name(language: str) -> str:
    try:
        return "".join(map(str, _Compiler(language).message("language-name")[""]))
    except _Missing:
        return language


class _Compiler:
    def __init__(self, language: str) -> None:
        self.language = language
        self.entries: Mapping[str, ast.Message | ast.Term] = {
            ("-" if isinstance(entry, ast.Term) else "") + entry.id.name: entry
            for entry in parsed(language).body
            if isinstance(entry, ast.Message | ast.Term)
        }

    def message(self, kind: str) -> dict[str, Pattern]:
        return {form: self._inlined(kind, form, ()) for form in {"": None} | self._forms(kind)}

    def _forms(self, kind: str) -> dict[str, ast.Pattern]:
        if not (entry := self.entries.get(kind)):
            return {}
        return ({"": entry.value} if entry.value else {}) | {each.id.name: each.value for each in entry.attributes}

    def _inlined(self, kind: str, form: str, within: tuple[str, ...]) -> Pattern:
        name = f"{kind}.{form}" if form else kind
        if name in within:
            raise CatalogueError(f"{self.language}: {name} refers to itself")
        if not (pattern := self._forms(kind).get(form)):
            raise _Missing(f"{self.language} has no message {name}")
        return self._parts(pattern, (*within, name))

    def _parts(self, node: ast.SyntaxNode, within: tuple[str, ...]) -> Pattern:
        match node:
            case ast.Pattern():
                return [part for element in node.elements for part in self._parts(element, within)]
            case ast.Placeable():
                return self._parts(node.expression, within)
            case ast.TextElement() | ast.NumberLiteral():
                return [node.value]
            case ast.StringLiteral():
                return [node.parse()["value"]]
            case ast.VariableReference():
                return [{"variable": node.id.name}]
            case ast.MessageReference():
                return self._inlined(node.id.name, node.attribute.name if node.attribute else "", within)
            case ast.TermReference(arguments=None, attribute=None):
                return self._inlined(f"-{node.id.name}", "", within)
            case ast.SelectExpression():
                keys = [
                    each.key.name if isinstance(each.key, ast.Identifier) else each.key.value for each in node.variants
                ]
                variants = {key: self._parts(each.value, within) for key, each in zip(keys, node.variants, strict=True)}
                otherwise = next(key for key, each in zip(keys, node.variants, strict=True) if each.default)
                return [{"select": self._parts(node.selector, within), "variants": variants, "otherwise": otherwise}]
            case ast.FunctionReference(arguments=ast.CallArguments(positional=[value, *forms], named=[])) if (
                _ARGUMENTS.get(node.id.name) == 1 + len(forms)
                and all(isinstance(form, ast.StringLiteral) for form in forms)
            ):
                form = {"form": self._parts(forms[0], within)[0]} if forms else {}
                return [{"function": node.id.name, "of": self._parts(value, within), **form}]
        raise CatalogueError(
            f"{self.language}: {within[0]}: a message of the page can hold only text, variables, selections, "
            'other messages, and CAP($x), COUNT($x), INITIAL($x), WHO($x) and FORM($x, "form")'
        )
