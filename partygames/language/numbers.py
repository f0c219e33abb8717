"""Numbers in words, by the rules of Unicode's CLDR."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

# `007`, and the digits of `B1` and `R2D2`, are not read as numbers.
_NUMBER = re.compile(r"(?<![a-z0-9])(0|[1-9][0-9]{0,4})(?![a-z0-9])")
# In other cases a number can spell another word: the genitive of 40 is Russian for a magpie.
_OTHER_CASES = "genitive|dative|accusative|instrumental|locative|ablative|days"
_MOST_SPELLINGS = 16


def spelt_out(text: str, language: str) -> list[str]:
    """Each way to write lower-case text with words for its digits; none if it has no number."""
    parts = _NUMBER.split(text)
    if len(parts) == 1:
        return []
    choices = [_words(int(part), language) if at % 2 else [part] for at, part in enumerate(parts)]
    return ["".join(each) for each in islice(product(*choices), _MOST_SPELLINGS)]


@lru_cache(maxsize=1024)
def _words(number: int, language: str) -> list[str]:
    """In every gender, and as a year."""
    from unicode_rbnf import FormatPurpose

    words: list[str] = []
    with suppress(ValueError):  # It does not know the language.
        engine = _engine(language)
        by_rule = engine.format_number(number).text_by_ruleset
        words += [text for rule, text in by_rule.items() if not re.search(_OTHER_CASES, rule)]
        if 1100 <= number < 2100:
            words.append(engine.format_number(number, FormatPurpose.YEAR).text)
    if language == "en":  # A HUNDRED AND ONE.
        words += [re.sub("(hundred|thousand) (?!.*hundred)", r"\1 and ", each) for each in words]
        words += [each.removeprefix("one ") for each in words]
    return list(dict.fromkeys(words))


@lru_cache(maxsize=32)
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine  # Slow to import, and not needed until a digit is typed.

    return RbnfEngine.for_language(language)
