"""Judging a typed guess by the house rule on precision."""

import re
from difflib import SequenceMatcher

from partygames.core.text import fold, letters, plurals, stem
from partygames.pictionary.state import Precision, Verdict

_LEADING = {"a", "an", "the", "to"}
_CLOSE_ENOUGH = 0.75
# Forms that a stemmer cannot reach, each beside its base word.
_IRREGULAR = {
    "mice": "mouse", "geese": "goose", "teeth": "tooth", "feet": "foot", "children": "child",
    "men": "man", "women": "woman", "oxen": "ox", "people": "person", "dice": "die",
    "leaves": "leaf", "knives": "knife", "wolves": "wolf", "shelves": "shelf", "elves": "elf",
    "loaves": "loaf", "thieves": "thief", "scarves": "scarf", "calves": "calf", "hooves": "hoof",
    "cacti": "cactus", "swam": "swim", "ran": "run", "flew": "fly", "ate": "eat", "sang": "sing",
    "drank": "drink", "slept": "sleep", "threw": "throw", "caught": "catch", "dug": "dig",
    "drove": "drive", "rode": "ride", "wrote": "write", "hid": "hide", "swept": "sweep",
}  # fmt: skip


def judge(guess: str, prompt: str, precision: Precision) -> Verdict:
    if not letters(prompt):  # A prompt of symbols alone can only be matched as it stands.
        return "right" if fold(guess).split() == fold(prompt).split() else "wrong"
    said, wanted = _words(guess), _words(prompt)
    answers = [wanted, _without_article(wanted)]
    if precision != "exact" and len(wanted) >= 4:
        answers.append(wanted[1:])
    if precision == "loose" and len(_without_article(wanted)) == 2:
        answers.append(wanted[-1:])
    for attempt in (said, _without_article(said)):
        for answer in answers:
            if "".join(attempt) == "".join(answer):
                return "right"
            if precision != "exact" and _is_another_form(attempt, answer):
                return "right"
    return "close" if _is_close(_without_article(said), _without_article(wanted)) else "wrong"


def _words(text: str) -> list[str]:
    return [word for part in re.split(r"[\s\-/]+", fold(text)) if (word := letters(part))]


def _without_article(words: list[str]) -> list[str]:
    return words[1:] if len(words) > 1 and words[0] in _LEADING else words


def _is_another_form(said: list[str], wanted: list[str]) -> bool:
    if len(said) == len(wanted) and all(map(_same_word, said, wanted)):
        return True
    return _same_word("".join(said), "".join(wanted))


def _same_word(one: str, another: str) -> bool:
    """Inflections only: a stemmer alone would take UNIVERSE for UNIVERSITY."""
    return bool(_inflections(one) & {another, _IRREGULAR.get(another)}) or bool(
        _inflections(another) & {one, _IRREGULAR.get(one)}
        or (stem(one) == stem(another) and all(map(_is_inflected, (one, another))))
    )


def _is_inflected(word: str) -> bool:
    return word.endswith(("s", "ed", "ing"))


def _inflections(word: str) -> set[str]:
    """A word with its regular endings. STAR gives STARRING, and only STARE gives STARING."""
    word = _IRREGULAR.get(word, word)
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    roots = {word + word[-1:]} if doubles else {word, word + word[-1:], word.removesuffix("e")}
    roots |= {word + "k"} if word.endswith("ic") else set()
    forms = {root + ending for root in roots if len(root) > 1 for ending in ("ing", "ed")}
    forms |= {word[:-1] + "ied"} if word.endswith("y") else set()
    forms |= {word[:-2] + "ying"} if word.endswith("ie") else set()
    return {word, *forms, *plurals(word)}


def _is_close(said: list[str], wanted: list[str]) -> bool:
    """Also true of any guess that would give the prompt away if everybody saw it."""
    guess, prompt = "".join(said), "".join(wanted)
    if prompt in guess or (len(guess) >= 4 and guess in prompt):
        return True
    telling = {stem(word) for word in wanted if len(word) > 2 and word not in ("the", "and")}
    if telling & set(map(stem, said)) or _is_another_form(said, wanted):
        return True
    return SequenceMatcher(None, guess, prompt).ratio() >= _CLOSE_ENOUGH
