"""The source names no message that the catalogue lacks, and the catalogue holds none that is never said."""

import ast
import re
from functools import cache
from pathlib import Path

from support.sample_messages import CATALOGUES

ROOT = Path(__file__).parents[2]
FOLDERS = (
    "analysis",
    "app",
    "display",
    "engine",
    "gui_adapter",
    "language",
    "narration",
    "protocol",
    "records",
    "tools",
)
KINDS = {kind for kind in CATALOGUES["en"].entries if not kind.startswith("-")}
_SAYERS = ("fact", "message", "voice", "ENGLISH")
_OWN_PREFIXES = ("page-", "terminal-", "error-", "command-", "analyse-", "replay-")
"""A string that begins so is an id wherever it stands."""
_ID = r"[a-z][\w-]*"
_GAP = r"\$?\{[^{}]*\}"


@cache
def sources(*endings):
    paths = (path for folder in FOLDERS for ending in endings for path in (ROOT / folder).rglob(f"*.{ending}"))
    return [path.read_text(encoding="utf-8") for path in paths]


@cache
def strings():
    """Those that could be an id. One that is put together, such as "colour-{seat}", keeps its gaps."""
    pattern = re.compile(rf"""(["'`])((?:[\w-]|{_GAP})+)(?=\1)""")
    return {found[2] for text in sources("py", "pyx", "js", "html") for found in pattern.finditer(text)}


def kinds_named_by(string):
    if "{" not in string:
        return KINDS & {string}
    pattern = re.compile(re.sub(_GAP, ".+", string))
    return set(filter(pattern.fullmatch, KINDS))


def first_arguments():
    def either(node):
        if isinstance(node, ast.IfExp):
            return either(node.body) + either(node.orelse)
        return [ast.unparse(node).removeprefix("f")[1:-1]] if isinstance(node, ast.Constant | ast.JoinedStr) else []

    for text in sources("py"):
        if re.search(rf"\b({'|'.join(_SAYERS)})\(", text):
            for call in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call) and node.args):
                if getattr(call.func, "id", getattr(call.func, "attr", "")) in _SAYERS:
                    yield from either(call.args[0])
    for text in sources("js", "pyx"):
        yield from re.findall(rf"""\b(?:say|sayWith|fact|message)\(\s*["`]((?:[\w-]|{_GAP})+)["`]""", text)


def test_every_message_that_the_source_names_exists():
    named = {string for string in first_arguments() if re.fullmatch(rf"{_ID}(({_GAP})[\w-]*)*", string)}
    assert "goods-nothing" in strings() and "terminal-undone" in named
    named |= {string for string in strings() if string.startswith(_OWN_PREFIXES) and not string.endswith("-")}
    assert sorted(string for string in named if not kinds_named_by(string)) == []


def test_every_message_is_used():
    named = {
        kind for string in strings() if re.match(r"[\w-]+-\$?\{|[\w-]+$", string) for kind in kinds_named_by(string)
    }
    used = {other for catalogue in CATALOGUES.values() for kind in named for other in catalogue.reached_from(kind)}
    assert sorted(KINDS - used) == []
