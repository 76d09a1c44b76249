"""`shipadventure languages`: what each catalogue lacks or has wrong, beside the English one."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import click
from fluent.runtime.builtins import BUILTINS
from fluent.syntax import FluentParser, ast

from shipadventure.language.catalogue import FUNCTIONS, CatalogueError, formatted, text_of
from shipadventure.language.compiled import page_words
from shipadventure.language.languages import SOURCE_LANGUAGE, catalogue_files

KINDS_OF_WHO = ("you", "player", "your-ship", "ship", "pirate", "galleon", "you-and-others", "several", "nobody")
_ENGLISH = Path(__file__).with_name(f"{SOURCE_LANGUAGE}.ftl")


class Entry(NamedTuple):
    node: ast.Message | ast.Term
    place: str
    references: list[ast.MessageReference | ast.TermReference]


def nodes_in(node: object) -> Iterator[Any]:
    """The node and all that it holds."""
    waiting = [node]
    for part in waiting:
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, ast.SyntaxNode):
            waiting += vars(part).values()
            yield part


def id_of(node: ast.Message | ast.Term | ast.MessageReference | ast.TermReference) -> str:
    return "-" * isinstance(node, ast.Term | ast.TermReference) + node.id.name


class Catalogue:
    """A language's file as it is written: its messages and terms, and what cannot be read as either."""

    def __init__(self, path: Path) -> None:
        self.entries: dict[str, Entry] = {}
        self.misprints: list[str] = []
        self._read(path, text_of(path))

    def reached_from(self, name: str) -> dict[str, Entry]:
        """That message, and those that it refers to, however indirectly."""
        found, waiting = {}, [name]
        while waiting:
            if (name := waiting.pop()) in self.entries and name not in found:
                found[name] = self.entries[name]
                waiting += map(id_of, found[name].references)
        return found

    def variables(self, name: str) -> set[str]:
        """A term sees none of the message's variables."""
        messages = [entry.node for entry in self.reached_from(name).values() if isinstance(entry.node, ast.Message)]
        return {node.id.name for node in nodes_in(messages) if isinstance(node, ast.VariableReference)}

    def _read(self, path: Path, text: str) -> None:
        def place(node: Any) -> str:
            line = text.count("\n", 0, node.span.start) + 1
            return f"{path}:{line}"

        for node in FluentParser().parse(text).body:
            if isinstance(node, ast.Junk):
                self.misprints += [f"{place(note)}: syntax error: {note.message}" for note in node.annotations]
            elif isinstance(node, ast.Message | ast.Term):
                entry = Entry(node, place(node.id), _references(node))
                if (first := self.entries.setdefault(id_of(node), entry)) is not entry:
                    self.misprints.append(f"{entry.place}: {id_of(node)} is already at {first.place}")


def faults(catalogue: Catalogue, english: Catalogue) -> Iterator[str]:
    yield from catalogue.misprints
    entries = catalogue.entries
    referred_to = {id_of(reference) for entry in entries.values() for reference in entry.references}
    forms = {form.id.name for entry in entries.values() for form in entry.node.attributes}
    for name, entry in entries.items():
        found = [*_wrong_references(name, catalogue), *_wrong_calls(entry, forms)]
        if name in english.entries and isinstance(entry.node, ast.Message):
            found += _differences(name, catalogue, english)
        elif name not in referred_to:
            found.append("is not in English, and no message refers to it")
        yield from (f"{entry.place}: {name} {fault}" for fault in dict.fromkeys(found))
    for name, entry in english.entries.items():
        if name not in entries and isinstance(entry.node, ast.Message):
            yield f"{name} is missing"


def _references(node: ast.SyntaxNode) -> list[ast.MessageReference | ast.TermReference]:
    return [part for part in nodes_in(node) if isinstance(part, ast.MessageReference | ast.TermReference)]


def _wrong_references(name: str, catalogue: Catalogue) -> Iterator[str]:
    entry = catalogue.entries[name]
    for reference in entry.references:
        target = catalogue.entries.get(id_of(reference))
        if not target:
            yield f"refers to {id_of(reference)}, which is not there"
        elif reference.attribute:
            if reference.attribute.name not in (form.id.name for form in target.node.attributes):
                yield f"refers to {id_of(reference)}.{reference.attribute.name}, which is not there"
        elif reference in nodes_in(entry.node.value) and name in catalogue.reached_from(id_of(reference)):
            yield "refers to itself"


def _wrong_calls(entry: Entry, forms: set[str]) -> Iterator[str]:
    for node in nodes_in(entry.node):
        match node:
            case ast.FunctionReference(id=ast.Identifier(name=called)) if called not in {*FUNCTIONS, *BUILTINS}:
                yield f"calls {called}, which is no function"
            case ast.FunctionReference(
                id=ast.Identifier(name="FORM"),
                arguments=ast.CallArguments(positional=[_, ast.StringLiteral(value=form)]),
            ) if form not in forms:
                yield f"asks for the form {form}, which no message has"
            case ast.SelectExpression(selector=ast.FunctionReference(id=ast.Identifier(name="WHO"))):
                keys = (getattr(variant.key, "name", "a number") for variant in node.variants if not variant.default)
                yield from (f"expects {key} of WHO, which never gives it" for key in keys if key not in KINDS_OF_WHO)


def _differences(name: str, catalogue: Catalogue, english: Catalogue) -> Iterator[str]:
    """A variable that English has no need of is given too, if the comment on the English message names it."""
    source = english.entries[name].node
    comments = [entry.node.comment for entry in english.reached_from(name).values()]
    named = re.findall(r"\$([\w-]+)", " ".join(comment.content or "" for comment in comments if comment))
    for variable in sorted(catalogue.variables(name) - english.variables(name) - set(named)):
        yield f"uses ${variable}, which it is not given"
    if source.value and not catalogue.entries[name].node.value:
        yield "has no text"


def _files_passed_over() -> Iterator[str]:
    if not (folder := os.environ.get("SHIPADVENTURE_LANGUAGES")):
        return
    if not Path(folder).is_dir():
        yield f"SHIPADVENTURE_LANGUAGES names {folder}, which is no folder"
    for path in sorted(Path(folder).glob("[!.]*")):
        if ".ftl" in path.name.lower() and not re.fullmatch(r"[a-z]+\.ftl.*~|[a-z]+\.ftl", path.name):
            yield f"{path} is passed over: a catalogue is named by its language's code in small letters, as fr.ftl is"


def _report(code: str, path: Path, english: Catalogue) -> tuple[str, list[str]]:
    """The language's name, and its faults."""
    try:
        if not (found := list(faults(english if path == _ENGLISH else Catalogue(path), english))):
            page_words(code)  # the page can do less with a message than Python can
    except (CatalogueError, OSError) as error:
        return "?", [str(error)]
    try:
        return formatted(code, "language-name", {}), found
    except CatalogueError:
        return "?", found


@click.command()
def languages() -> None:
    """List the languages, and say what each one's catalogue lacks or has wrong.

    The catalogues in the folder that SHIPADVENTURE_LANGUAGES names are checked too. The exit code is 1 if any has a
    fault.
    """
    english, lines = Catalogue(_ENGLISH), list(_files_passed_over())
    has_faults = bool(lines)
    for code, path in catalogue_files().items():
        name, found = _report(code, path, english)
        verdict = {0: "complete", 1: "1 fault"}.get(len(found), f"{len(found)} faults")
        lines += [f"{code}  {name}: {verdict}", *(f"    {fault}" for fault in found)]
        has_faults |= bool(found)
    for line in lines:
        click.echo("".join(each if each.isprintable() else ascii(each)[1:-1] for each in line))
    if has_faults:
        raise SystemExit(1)
