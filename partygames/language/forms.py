"""Whether two folded English words are forms of one word.

Only inflections count. A stemmer would take UNIVERSE for UNIVERSITY, and miss MICE for MOUSE.
"""

import re
from functools import lru_cache

from partygames.language import tables

_TABLE = "english.toml"
_ENDINGS = ("s", "es", "ed", "ing", "ies", "ied", "ying")


def plurals(word: str) -> set[str]:
    """The ways to write a folded English word's regular plural."""
    forms = {word + "s"}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(word + "es")
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        forms.add(word[:-1] + "ies")
    return forms


def same_word(one: str, another: str) -> bool:
    return not bases(one).isdisjoint(bases(another)) or _irregular_pair(one, another)


def _irregular_pair(one: str, another: str) -> bool:
    """Kept apart from the verb forms, or DICE would be a form of DYING."""
    return another in _singulars(one) or one in _singulars(another)


@lru_cache(maxsize=4096)
def _singulars(word: str) -> frozenset[str]:
    singulars = tables.pairs(_TABLE, "singulars")
    ends = (plural for plural in singulars if word.endswith(plural))
    return frozenset(word.removesuffix(plural) + singulars[plural] for plural in ends)


@lru_cache(maxsize=4096)
def bases(word: str) -> frozenset[str]:
    """The word, and every spelling that it could be an inflection of."""
    if word in tables.toml(_TABLE)["look_alikes"].split():
        return frozenset([word])
    roots = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    guesses = {base for root in roots for base in (root, root[:-1], *_restored(root))}
    regular = {base for base in guesses if len(base) > 1 and word in _inflections(base)}
    return frozenset({word, tables.pairs(_TABLE, "past").get(word, word), *regular})


def _restored(root: str) -> tuple[str, ...]:
    return root + "e", root + "y", root + "ie"


def _inflections(word: str) -> set[str]:
    """A word's regular forms. STAR gives STARRING, and only STARE gives STARING."""
    forms = {word + "es"} if word.endswith("s") else plurals(word)  # PRINCESS is no plural.
    if word.endswith("ie"):
        return {*forms, word + "d", word[:-2] + "ying"}
    if word.endswith("ee"):  # SEED and FEED are not from SEE and FEE.
        return {*forms, word + "ing"}
    if word.endswith(("oe", "ye")):
        return {*forms, word + "d", word + "ing"}
    if re.search("[^aeiou]y$", word):
        return {*forms, word[:-1] + "ied", word + "ing"}
    return forms | {root + ending for root in _verb_roots(word) for ending in ("ed", "ing")}


def _verb_roots(word: str) -> list[str]:
    if not re.search("[aeiouy]", word.removesuffix("e")):  # THING is not from THE.
        return []
    if word.endswith("e"):
        return [word[:-1]]
    if word.endswith("ic"):
        return [word + "k"]
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return [word + word[-1]]
    if re.search("(qu|[^aeiou])[aeiou][^aeiouwxy]$", word):  # Stress decides: OPENING, BEGINNING.
        return [word, word + word[-1]]
    return [word]
