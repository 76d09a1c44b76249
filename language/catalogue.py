"""The messages of one language, and the functions that they may call. See docs/translating.md."""

import re
import threading
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from shipadventure.language.languages import SOURCE_LANGUAGE, catalogue_files

# In Fluent, an entry begins at the start of a line, and nothing else but a comment or a closing brace does.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")
_LOADING = threading.Lock()


class CatalogueError(LookupError):
    """A message is missing, or cannot be put together from the values that it was given."""


class Phrase(FluentType):
    """A message with its values. Its attributes are its other forms, such as "del rosso" beside "il rosso"."""

    def __init__(self, language: str, kind: str, values: Mapping[str, object], who: str = "") -> None:
        self.language = language
        self.kind = kind
        self.values = values
        self.who = who

    @property
    def text(self) -> str:
        return self.form("")

    def form(self, name: str) -> str:
        try:
            return formatted(self.language, self.kind, self.values, name)
        except CatalogueError:
            if self.language == SOURCE_LANGUAGE:
                raise
            return formatted(SOURCE_LANGUAGE, self.kind, self.values, name)

    def format(self, locale: Locale) -> str:
        return self.text


class Several(FluentType):
    """A list, which reads "a, b and c" unless a function says otherwise."""

    def __init__(self, language: str, items: Sequence[object]) -> None:
        self.language = language
        self.items = items

    def listed(self, kind: str) -> str:
        *others, last = [_text(item) for item in self.items] or [""]
        return Phrase(self.language, kind, {"others": ", ".join(others), "last": last}).text if others else last

    def format(self, locale: Locale) -> str:
        return self.listed("list-and")


def formatted(language: str, kind: str, values: Mapping[str, object], form: str = "") -> str:
    if not has_message(language, kind):
        raise CatalogueError(f"{language} has no message {kind}")
    bundle = _bundle(language)
    entry = bundle.get_message(kind)
    if (pattern := entry.attributes.get(form, entry.value)) is None:
        raise CatalogueError(f"{language}: {kind} has no value")
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise CatalogueError(f"{language}: {kind}: {errors[0]}")
    return str(text)


def has_message(language: str, kind: str) -> bool:
    with _LOADING:
        _load(language, kind)
    return _bundle(language).has_message(kind)


def text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CatalogueError(f"{path}:{line}: this is not UTF-8; save the file again with that encoding") from None


def _source(language: str) -> str:
    return text_of(catalogue_files()[language])


@cache
def parsed(language: str) -> Resource:
    return FluentParser(with_spans=False).parse(_source(language))


@cache
def _unparsed(language: str) -> dict[str, str]:
    """Each entry is parsed on first use, since a whole catalogue takes a phone seconds. The first of a name counts."""
    return {entry[1]: entry[0] for entry in reversed(list(_ENTRY.finditer(_source(language))))}


def _load(language: str, name: str) -> None:
    if entry := _unparsed(language).pop(name, None):
        _bundle(language).add_resource(FluentParser(with_spans=False).parse(entry))
        for other in _REFERENCE.findall(entry):
            _load(language, other)


@cache
def _bundle(language: str) -> FluentBundle:
    # Marks that isolate a value would reach terminals and programs, and no language here is read from the right.
    return FluentBundle([language, SOURCE_LANGUAGE], FUNCTIONS, use_isolating=False)


def hundredths(chance: float | str) -> int:
    """Only a certainty gives 0 or 100."""
    exact = Fraction(chance if isinstance(chance, str) else float(chance))
    rounded = round(100 * exact)
    return min(max(rounded, 1), 99) if 0 < exact < 1 else rounded


def _text(value: object) -> str:
    if isinstance(value, Several):
        return value.listed("list-and")
    return value.text if isinstance(value, Phrase) else str(value)


def _form(value: object, name: str) -> object:
    if isinstance(value, Several):
        return Several(value.language, [_form(item, name) for item in value.items])
    return value.form(name) if isinstance(value, Phrase) else value


def _who(value: Phrase | Several) -> str:
    if isinstance(value, Phrase):
        return value.who
    kinds = [item.who for item in value.items if isinstance(item, Phrase)]
    if len(kinds) < 2:
        return kinds[0] if kinds else "nobody"
    return "you-and-others" if "you" in kinds else "several"


def _capital(value: object) -> str:
    text = _text(value)
    return text if isinstance(value, Phrase) and value.kind == "who-named" else text[:1].upper() + text[1:]


def _small(value: object) -> object:
    if isinstance(value, Several):
        return Several(value.language, [_small(item) for item in value.items])
    text = _text(value)
    return text[:1].lower() + text[1:]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "CAP": _capital,
    "COUNT": lambda several: len(several.items),
    "FORM": _form,
    "HUNDREDTHS": hundredths,
    "INITIAL": lambda text: _text(text)[:1].lower(),
    "JOIN": lambda several, between: between.join(map(_text, several.items)),
    "LOWER": _small,
    "OR": lambda several: several.listed("list-or"),
    "PERCENT": lambda chance: f"{hundredths(chance)}%",
    "WHO": _who,
}
