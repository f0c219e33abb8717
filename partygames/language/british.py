"""The American spelling of a British word.

Each rule names the words that it is for, since its ending alone would make FOR of FOUR, TIMBER of
TIMBRE and FILED of FILLED. Only -ISE is open-ended, and there the exceptions are named.
"""

import re
from functools import cache, lru_cache

from partygames.language import tables

_TABLE = "british.toml"


def _either(key: str) -> str:
    """A pattern for the British words of a table, the longest first."""
    words = [item.partition("/")[0] for item in tables.toml(_TABLE)[key].split()]
    return "|".join(sorted(words, key=len, reverse=True))


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    rules = [
        (f"({_either('our')})our", r"\1or"),
        (f"({_either('re')})r(?=ed$|ing$)", r"\1er"),
        (f"({_either('re')})re(?!r)", r"\1er"),
        (f"({_either('double_l')})l(?=e[dnr]|est|ing|ist|is[aei]|iz|or|ous)", r"\1"),
        ("gramme(?=s?$)", "gram"),
        ("(?<=[a-z]{2})lys(?=e[dsr]?$|ers$|ing$)", "lyz"),
    ]
    return [(re.compile(pattern), ours) for pattern, ours in rules]


@cache
def _tables() -> tuple[dict[str, str], re.Pattern[str], dict[str, str]]:
    pattern = re.compile(f"^(?:{_either('beginnings')})|{_either('parts')}")
    parts = tables.pairs(_TABLE, "parts") | tables.pairs(_TABLE, "beginnings")
    return tables.pairs(_TABLE, "words"), pattern, parts


@lru_cache(maxsize=4096)
def american(word: str) -> str:
    """Takes one folded word. Any word that is not British comes back as it is."""
    words, pattern, parts = _tables()
    if word in words:
        return words[word]
    word = pattern.sub(lambda found: parts[found[0]], word)
    for rule, ours in _rules():
        word = rule.sub(ours, word)
    return _with_ize(word)


def _with_ize(word: str) -> str:
    found = re.fullmatch("(.{3,})is(e[ds]?|ers?|ing(?:ly)?|ation(?:s|al)?|abl[ey]|ance|ant)", word)
    if not found or re.search(f"(?:{_either('always_ise')})$", f"{found[1]}ise"):
        return word
    return f"{found[1]}iz{found[2]}"
