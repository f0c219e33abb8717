"""Judging a typed guess by the house rule on precision."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Literal

from partygames.core.deck import Deck
from partygames.core.house_rules import Option
from partygames.core.machine import Refusal
from partygames.core.text import fold, has_control, letters, without_direction_marks
from partygames.core.translation import marked, tr, tr_n
from partygames.language import han
from partygames.language.alphabets import is_transcription, without_marks
from partygames.language.forms import bases
from partygames.language.languages import English, Language, grammar
from partygames.language.spelling import bare_letters, names, spellings, typed_spellings

Precision = Literal["exact", "fair", "loose"]
Verdict = Literal["right", "close", "wrong"]

LONGEST_GUESS = 80
PRECISION_OPTION = Option(
    "precision",
    marked("Typed guesses"),
    marked(
        "Exact wants the very word. Fair also takes SWIM for SWIMMING. Loose also takes LIGHT "
        "for TRAFFIC LIGHT."
    ),
    {"exact": marked("Exact"), "fair": marked("Fair"), "loose": marked("Loose")},
)
_CLOSE_ENOUGH = 0.75
_EMPTY_HAN = "子儿的了一不"  # They end or join so many words that sharing one tells nothing.


def unfit_guess(text: str) -> Refusal | None:
    if len(text) > LONGEST_GUESS:
        return Refusal(
            tr_n(
                "A guess has at most {count} character.",
                "A guess has at most {count} characters.",
                LONGEST_GUESS,
            )
        )
    if has_control(text := without_direction_marks(text)):
        return Refusal(tr("A guess cannot hold a control character."))
    return None if text.strip() else Refusal(tr("Type a guess first."))


def judge_line(text: str, prompt: str, precision: Precision, deck: Deck) -> Verdict:
    """A line is close if any of its words would give the prompt away."""
    rest = (prompt, precision, deck.language, deck.readings.get(prompt, ()))
    words = (word for word in text.split() if len(word) > 3 and word != text)
    whole = judge(text, *rest)
    return "close" if whole == "wrong" and any(judge(w, *rest) != "wrong" for w in words) else whole


def judge(
    guess: str,
    prompt: str,
    precision: Precision,
    language: str = "en",
    readings: Sequence[str] = (),
) -> Verdict:
    if not letters(prompt):
        return _judge_symbols(fold(guess), fold(prompt))
    rules = grammar(language)
    typed = [_words(each.replace("-", " ")) for each in typed_spellings(guess, language)]
    called = (*names(prompt), *readings)
    named = [_words(each) for name in called for each in spellings(name, language)]
    whole = [_words(each) for each in spellings(prompt, language)]

    attempts = _pieces(typed + [rules.without_article(words) for words in typed])
    answers = [answer for words in named for answer in _answers(words, precision, rules)]
    answers += whole + [rules.without_article(words) for words in whole]
    for said, wanted in product(attempts, _pieces(answers)):
        if "".join(said) == "".join(wanted):
            return "right"
        if precision != "exact" and _is_another_form(said, wanted, rules):
            return "right"

    if letters(guess) == letters(prompt):  # C# for C++.
        return "close"
    attempts = _pieces([rules.without_article(words) for words in typed])
    secrets = _pieces([rules.without_article(words) for words in named + whole])
    close = any(_is_close(said, wanted, rules) for said, wanted in product(attempts, secrets))
    return "close" if close else "wrong"


def _judge_symbols(guess: str, prompt: str) -> Verdict:
    """A prompt of symbols alone can only be matched as it stands."""
    if guess.split() == prompt.split():
        return "right"
    return "close" if set(guess) & set(prompt) - {" ", "\u200d"} else "wrong"


def _words(spelling: str) -> list[str]:
    """Only spaces part a prompt's words: X-RAY is one word, and A-FRAME has no article."""
    return [word for word in spelling.split() if bare_letters(word)]


def _answers(words: list[str], precision: Precision, rules: Language) -> list[list[str]]:
    answers = [words, rules.without_article(words)]
    if precision != "exact" and len(words) >= 4:
        answers += [words[1:], rules.without_article(words[1:])]
    if precision == "loose" and len(rules.without_article(words)) == 2:
        answers.append(words[-1:])
    return answers


def _pieces(phrases: list[list[str]]) -> set[tuple[str, ...]]:
    """Each phrase as runs of letters, parted at hyphens and slashes too."""
    split = (re.split(r"[ \-/・、]+", " ".join(words)) for words in phrases)
    return {tuple(filter(None, map(bare_letters, parts))) for parts in split} - {()}


def _is_another_form(said: tuple[str, ...], wanted: tuple[str, ...], rules: Language) -> bool:
    if len(said) == len(wanted) and all(map(rules.is_form, said, wanted)):
        return True
    return rules.is_form("".join(said), "".join(wanted))


def _is_close(said: tuple[str, ...], wanted: tuple[str, ...], rules: Language) -> bool:
    """Also true of any guess that would give the prompt away if everybody saw it."""
    guess, prompt = "".join(said), "".join(wanted)
    if _looks_like(without_marks(guess), without_marks(prompt)):
        return True
    if guess in wanted and 2 * len(guess) >= len(prompt):  # AC for AC/DC.
        return True
    if isinstance(rules, English) and guess.startswith(tuple(b for b in bases(prompt) if b[2:])):
        return True  # RUNNER for RUNNING.
    telling = [word for word in wanted if rules.is_telling(word)]
    pairs = [(guess, prompt), *product(said, telling)]
    if any(rules.shares_stem(a, b) or _sounds_like(a, b) for a, b in pairs):
        return True
    return _shares_characters(guess, prompt) or _is_another_form(said, wanted, rules)


def _looks_like(guess: str, prompt: str) -> bool:
    if prompt in guess or (len(guess) >= 4 and guess in prompt):
        return True
    if len(guess) == 3 and guess in (prompt[:3], prompt[-3:]):  # SUN for SUNFLOWER.
        return True
    return SequenceMatcher(None, guess, prompt).ratio() >= _CLOSE_ENOUGH


def _sounds_like(guess: str, prompt: str) -> bool:
    """The same word in another script."""
    if han.may_be_read_as(prompt, guess) or han.may_be_read_as(guess, prompt):
        return True
    return is_transcription(guess, prompt)


def _shares_characters(guess: str, prompt: str) -> bool:
    """One Han character, two kana or one Hangul syllable can be a whole word."""
    shared = set(han.simplified(guess)) & set(han.simplified(prompt))
    if any(han.is_han(char) and char not in _EMPTY_HAN for char in shared):
        return True
    if re.fullmatch("[ぁ-ゖ]{2,}", guess):
        return guess in prompt
    return bool(re.fullmatch("[가-힣]+", guess)) and guess in prompt
