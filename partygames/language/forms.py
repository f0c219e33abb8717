"""Whether two folded English words are forms of one word.

Only inflections count. A stemmer would take UNIVERSE for UNIVERSITY, and miss MICE for MOUSE.
"""

import re
from functools import lru_cache

from partygames.core.text import plurals

# These also end compounds: SNOWMEN, BOOKSHELVES.
_SINGULARS = {
    "mice": "mouse", "geese": "goose", "teeth": "tooth", "feet": "foot", "children": "child",
    "men": "man", "oxen": "ox", "people": "person", "dice": "die", "leaves": "leaf",
    "knives": "knife", "wolves": "wolf", "elves": "elf", "loaves": "loaf", "thieves": "thief",
    "scarves": "scarf", "alves": "alf", "hooves": "hoof", "wives": "wife", "dwarves": "dwarf",
    "cacti": "cactus", "fungi": "fungus", "octopi": "octopus", "bacteria": "bacterium",
}  # fmt: skip
# Past forms that are words in their own right (SAW, ROSE, LEFT) are left out.
_PAST = {
    "swam": "swim", "swum": "swim", "ran": "run", "flew": "fly", "flown": "fly", "ate": "eat",
    "eaten": "eat", "sang": "sing", "sung": "sing", "drank": "drink", "slept": "sleep",
    "threw": "throw", "thrown": "throw", "caught": "catch", "dug": "dig", "drove": "drive",
    "driven": "drive", "rode": "ride", "ridden": "ride", "wrote": "write", "written": "write",
    "hid": "hide", "hidden": "hide", "swept": "sweep", "blew": "blow", "blown": "blow",
    "broke": "break", "broken": "break", "built": "build", "bought": "buy", "drew": "draw",
    "drawn": "draw", "fell": "fall", "fallen": "fall", "fed": "feed", "fought": "fight",
    "froze": "freeze", "frozen": "freeze", "grew": "grow", "grown": "grow", "hung": "hang",
    "knelt": "kneel", "sank": "sink", "sunk": "sink", "sat": "sit", "shook": "shake",
    "slid": "slide", "spun": "spin", "stood": "stand", "stolen": "steal", "swung": "swing",
    "taught": "teach", "woke": "wake", "won": "win", "bitten": "bite", "bent": "bend",
}  # fmt: skip
# They only look like a form of a shorter word.
_LOOK_ALIKES = {
    "evening", "herring", "stocking", "pudding", "inning", "outing", "awning", "lightning",
    "bunting", "wicked", "rugged", "news", "mars", "shorts", "tights", "pants", "goods", "woods",
    "seasoning", "bedding", "frosting", "crooked", "tired", "blinds",
}  # fmt: skip
_ENDINGS = ("s", "es", "ed", "ing", "ies", "ied", "ying")


def same_word(one: str, another: str) -> bool:
    return not bases(one).isdisjoint(bases(another)) or _irregular_pair(one, another)


def _irregular_pair(one: str, another: str) -> bool:
    """Kept apart from the verb forms, or DICE would be a form of DYING."""
    return another in _singulars(one) or one in _singulars(another)


@lru_cache(maxsize=4096)
def _singulars(word: str) -> frozenset[str]:
    ends = (plural for plural in _SINGULARS if word.endswith(plural))
    return frozenset(word.removesuffix(plural) + _SINGULARS[plural] for plural in ends)


@lru_cache(maxsize=4096)
def bases(word: str) -> frozenset[str]:
    """The word, and every spelling that it could be an inflection of."""
    if word in _LOOK_ALIKES:
        return frozenset([word])
    roots = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    guesses = {base for root in roots for base in (root, root[:-1], *_restored(root))}
    regular = {base for base in guesses if len(base) > 1 and word in _inflections(base)}
    return frozenset({word, _PAST.get(word, word), *regular})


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
