"""Every message of each language, with 0, 1 and 2 of what it counts, and about each kind of seat and piece."""

import re
from functools import cache

import pytest
from support.sample_messages import CATALOGUES, TEXT, YOU, renderings

SLIPS = {
    "a sentence begins with a small letter": r"^[a-zà-ù].*\w[.?!]$|[.?!] [a-zà-ù]",
    "a space is doubled or astray": r"\S  | [,.;:?!)](?!\S)|\( |^ | $",
    "a stop is doubled": r"\w\.\.(?!\.)|[?!]\.",
}
SLIPS_OF_GRAMMAR = {
    "en": r"\b[Yy]ou('s| is\b| has\b| was\b| does\b)",
    "it": r"\b([Dd]i|[Aa]|[Dd]a|[Ii]n|[Ss]u) (il |la |l'|tu\b)|\b(con|contro|per|verso) tu\b|\b[Tt]u (è|ha)\b"
    r"|(?<!limite di )\b1 (monete|navi|equipaggi|punti|passi|turni|giri|carte|aree|lanci|pezzi|gettoni)\b",
}
NEVER_ABOUT_THE_READER = ("result-forfeited", "page-seat-is")
"""Only an engine forfeits, and nobody has a seat while the seats are being filled."""


@cache
def texts(language):
    kinds = [kind for kind in CATALOGUES[language].entries if not kind.startswith("-")]
    return {kind: list(renderings(language, kind)) for kind in kinds}


def can_happen(kind, values):
    """An empty list leaves a gap in a message that is never given one. Nobody is told that they are their own enemy."""
    is_own_enemy = YOU in (values.get("enemy"), *values.get("enemies", ())) and values.get("seat", YOU) == YOU
    return (
        [] not in values.values()
        and not is_own_enemy
        and not (kind in NEVER_ABOUT_THE_READER and values["seat"] == YOU)
    )


def matching(language, pattern):
    return {
        kind: text
        for kind, rendered in texts(language).items()
        for values, text in rendered
        if can_happen(kind, values) and re.search(pattern, text)
    }


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_message_can_be_said(language):
    assert texts(language).keys() >= {kind for kind in CATALOGUES["en"].entries if not kind.startswith("-")}
    assert matching(language, r"[{}|]|\$\w") == {}


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("slip", SLIPS)
def test_no_message_has_a_slip_of_the_pen(language, slip):
    assert matching(language, SLIPS[slip]) == {}


@pytest.mark.parametrize("language", CATALOGUES)
def test_words_agree_with_the_values_beside_them(language):
    assert matching(language, SLIPS_OF_GRAMMAR[language]) == {}


def test_no_italian_message_was_left_in_english():
    english = {text for rendered in texts("en").values() for _, text in rendered}
    same = {kind: text for kind, rendered in texts("it").items() for _, text in rendered if text in english}
    assert {kind: text for kind, text in same.items() if len(set(re.findall(r"\b[a-z]{3,}", text))) > 1} == {}


def test_the_samples_reach_each_count_and_each_kind_of_who():
    assert {text for _, text in texts("it")["ships"]} == {"0 navi", "1 nave", "2 navi"}
    assert {text for _, text in texts("en")["goods-tokens"]} >= {f"token {TEXT}", f"tokens {TEXT}, {TEXT}"}
    assert {text for _, text in texts("en")["who"]} >= {"you", "Anna (blue)", "yellow", "pirate 1", "your empty ship"}
