"""Judging a typed guess by the house rule on precision."""

import re
from difflib import SequenceMatcher

from partygames.core.forms import bases, same_word
from partygames.core.text import fold, letters, stem
from partygames.games.pictionary.state import Precision, Verdict

_LEADING = {"a", "an", "the", "to"}
_CLOSE_ENOUGH = 0.75


def judge(guess: str, prompt: str, precision: Precision, language: str = "en") -> Verdict:
    if not letters(prompt):  # A prompt of symbols alone can only be matched as it stands.
        return "right" if fold(guess).split() == fold(prompt).split() else "wrong"
    said = _pieces(guess)
    for answer in _answers(prompt, precision):
        for attempt in (said, _without_article(said)):
            if "".join(attempt) == "".join(answer):
                return "right"
            if precision != "exact" and _is_another_form(attempt, answer):
                return "right"
    close = _is_close(_without_article(said), _without_article(_pieces(prompt)))
    return "close" if close else "wrong"


def _answers(prompt: str, precision: Precision) -> list[list[str]]:
    """Only spaces part a prompt's words: X-RAY is one word, and A-FRAME has no article."""
    words = [word for word in prompt.split() if letters(word)]
    answers = [words, _without_article(words)]
    if precision != "exact" and len(words) >= 4:
        answers += [words[1:], _without_article(words[1:])]
    if precision == "loose" and len(_without_article(words)) == 2:
        answers.append(words[-1:])
    return [_pieces(" ".join(answer)) for answer in answers]


def _pieces(text: str) -> list[str]:
    return [piece for part in re.split(r"[\s\-/]+", fold(text)) if (piece := letters(part))]


def _without_article(words: list[str]) -> list[str]:
    return words[1:] if len(words) > 1 and letters(words[0]) in _LEADING else words


def _is_another_form(said: list[str], wanted: list[str]) -> bool:
    if len(said) == len(wanted) and all(map(same_word, said, wanted)):
        return True
    return same_word("".join(said), "".join(wanted))


def _is_close(said: list[str], wanted: list[str]) -> bool:
    """Also true of any guess that would give the prompt away if everybody saw it."""
    guess, prompt = "".join(said), "".join(wanted)
    if prompt in guess or (len(guess) >= 4 and guess in prompt):
        return True
    if len(guess) == 3 and guess in (prompt[:3], prompt[-3:]):  # SUN for SUNFLOWER.
        return True
    if any(guess.startswith(base) for base in bases(prompt) if len(base) > 2):  # RUNNER, RUNNING.
        return True
    telling = [word for word in wanted if len(word) > 2 and word not in ("the", "and")]
    if any(stem(a) == stem(b) or same_word(a, b) for a in said for b in telling):
        return True
    alike = SequenceMatcher(None, guess, prompt).ratio() >= _CLOSE_ENOUGH
    return alike or _is_another_form(said, wanted)
