"""The names that people give to columns, and to the fields of JSON objects."""

from collections.abc import Sequence

from partygames.words.categories import category_named, label_key


def _with_plurals(names: str) -> frozenset[str]:
    return frozenset(name + ending for name in names.split() for ending in ("", "s"))


# The further down, the likelier that the name is just a word in somebody's list.
WORD_HEADINGS = (
    _with_plurals("word codename codeword prompt wordlist keyword mot wort worter begriff palabra"),
    _with_plurals("term entry entrie phrase text"),
    _with_plurals("name item"),
    _with_plurals("card answer title label value clue noun"),
)
CATEGORY_HEADINGS = _with_plurals("category categorie categoria kategorie")
GROUP_HEADINGS = _with_plurals("type kind group theme topic")
LEVEL_HEADINGS = _with_plurals("level difficulty")
DETAIL_HEADINGS = _with_plurals(
    "id no nr number index row rank note remark comment description definition meaning hint tag "
    "language lang translation point score count frequency source author date version licence "
    "license meta metadata status side"
)
LEVELS = frozenset({"easy", "medium", "moderate", "normal", "hard", "veryhard", "expert"})

_KNOWN = CATEGORY_HEADINGS.union(*WORD_HEADINGS, GROUP_HEADINGS, LEVEL_HEADINGS, DETAIL_HEADINGS)


def word_rank(heading: str) -> int | None:
    """How surely this heads the entries themselves: 0 is the surest."""
    key = label_key(heading)
    return next((rank for rank, names in enumerate(WORD_HEADINGS) if key in names), None)


def surest_word_headings(headings: Sequence[str]) -> list[int]:
    """The positions of the headings that name the entries best."""
    ranks = [word_rank(heading) for heading in headings]
    best = min((rank for rank in ranks if rank is not None), default=-1)
    return [position for position, rank in enumerate(ranks) if rank == best]


def is_known_heading(heading: str) -> bool:
    return heading == "#" or label_key(heading) in _KNOWN or category_named(heading) is not None


def is_lone_header(text: str) -> bool:
    """Whether this, alone on a list's first line, is its header."""
    # `C# words` or `.*name` has a heading's letters too, but is no heading.
    return (
        word_rank(text) in (0, 1, 2)
        and text.strip("*:").replace(" ", "").replace("_", "").isalpha()
    )
