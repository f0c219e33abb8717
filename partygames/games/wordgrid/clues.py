"""Whether a typed clue is allowed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from partygames.core.machine import DOUBTFUL, Refusal
from partygames.core.text import fold, has_control, letters
from partygames.core.translation import (
    marked,
    tr,
    tr_n,
)
from partygames.language.languages import Language, grammar
from partygames.language.spelling import bare_letters, names, spellings, typed_spellings

LONGEST_CLUE = 40
_WORD_BREAK = re.compile(r"[\s_/,;|]+|\++(?=\w)")


class _Term(NamedTuple):
    """A clue or a card, in all its spellings and without punctuation."""

    wholes: frozenset[str]
    pieces: frozenset[str]  # The wholes, and each word in them that means something.


def judge(
    clue: str,
    showing: Sequence[str],
    phrases: bool = False,
    language: str = "en",
    readings: Mapping[str, Sequence[str]] | None = None,
) -> Refusal | None:
    """None for a clean clue. A refusal of the kind DOUBTFUL may be insisted on."""
    if len(clue) > LONGEST_CLUE:
        return Refusal(
            tr_n(
                "A clue has at most {count} character.",
                "A clue has at most {count} characters.",
                LONGEST_CLUE,
            )
        )
    if has_control(clue):
        return Refusal(tr("A clue cannot hold a control character."))
    if not any(char.isalnum() for char in clue):
        return Refusal(tr("A clue needs a letter or a digit."))
    if sum(bool(letters(part)) for part in _WORD_BREAK.split(fold(clue))) > 1 and not phrases:
        return Refusal(tr("A clue is one word. Hyphens and apostrophes are fine."))
    rules = grammar(language)
    cards = [(word.upper(), _card(word, language)) for word in showing if letters(word)]
    typed = typed_spellings(clue, language)
    given = _term(typed, rules)
    forms = given.wholes | {bare_letters(w) for each in typed for w in _WORD_BREAK.split(each)}
    for shown, card in cards:
        if card.wholes & forms:
            return Refusal(tr("{word} is showing on the grid.", word=shown))
        if any(rules.is_plural(form, word) for form, word in product(forms, card.wholes)):
            return Refusal(
                tr("That is the plural of {word}, which is showing on the grid.", word=shown)
            )
    for shown, card in cards:
        if likeness := _likeness(given, card, rules):
            return Refusal(tr(likeness, clue=clue.strip().upper(), word=shown), DOUBTFUL)
    for word, sounds in (readings or {}).items():  # It may be another word of the same sound.
        if any(given.wholes & _card(sound, language).wholes for sound in sounds):
            reason = tr("{clue} is how {word}, on the grid, is read.", clue=clue.strip(), word=word)
            return Refusal(reason, DOUBTFUL)
    return None


@lru_cache(maxsize=1024)
def _card(word: str, language: str) -> _Term:
    written = [each for name in (word, *names(word)) for each in spellings(name, language)]
    return _term(written, grammar(language))


def _term(written: Iterable[str], rules: Language) -> _Term:
    wholes: set[str] = set()
    pieces: set[str] = set()
    for each in written:
        wholes.add(bare_letters(each))
        words = map(bare_letters, _WORD_BREAK.split(each.replace("-", " ")))
        pieces.update(filter(rules.is_telling, words))
    return _Term(frozenset(wholes - {""}), frozenset((wholes | pieces) - {""}))


def _likeness(clue: _Term, card: _Term, rules: Language) -> str | None:
    """The message that says how they are alike, if they are."""
    pairs = list(product(clue.wholes, card.wholes))
    if any(word in given for given, word in pairs):
        return marked("{clue} contains {word}, on the grid.")
    if any(given in word for given, word in pairs):
        return marked("{clue} is part of {word}, on the grid.")
    if any(rules.shares_stem(a, b) for a, b in product(clue.pieces, card.pieces)):
        return marked("{clue} shares its stem with {word}, on the grid.")
    return None
