"""The words that the computer knows in each language, from `data/words.tsv`.

A label is the English name that the reader and the artist use for a thing. In the table, `/` parts
a thing's names, and Japanese readings follow in brackets.
"""

import csv
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from partygames.core.text import letters
from partygames.language.spelling import names

WORDS = Path(__file__).parent / "data" / "words.tsv"


class Word(NamedTuple):
    label: str
    names: tuple[str, ...]  # what it may say, the usual one first
    keys: frozenset[str]  # the bare letters of its names and readings
    is_listed: bool = True  # whether the table's list can deal it


def languages() -> list[str]:
    return [column for column in _rows()[0] if column not in ("label", "prompt")]


def prompt_labels() -> list[str]:
    """Those that make good prompts: the `pictionary-computer` lists."""
    return [row["label"] for row in _rows() if row["prompt"] == "1"]


def vocabulary(language: str, prompts: Iterable[str] | None = None) -> Sequence[Word]:
    """`prompts` is the table's whole list. Its words are favoured, and said as it spells them."""
    if prompts is None:
        return _words(language)
    listed = {label: prompt for prompt in prompts if (label := label_of(prompt, language))}
    return [
        _as_listed(word, listed[word.label])
        if word.label in listed
        else word._replace(is_listed=False)
        for word in _words(language)
    ]


def label_of(prompt: str, language: str) -> str | None:
    """None if the computer does not know this prompt."""
    known = _labels(language)
    return next((known[key] for key in map(letters, names(prompt)) if key in known), None)


def _as_listed(word: Word, prompt: str) -> Word:
    spelt = tuple(name for name in names(prompt) if name in prompt) or names(prompt)
    # A name that the list lacks would be judged wrong, so it says nothing about the thing.
    unlisted = set(map(letters, word.names)) - set(map(letters, spelt))
    return Word(word.label, spelt, word.keys.difference(unlisted).union(map(letters, spelt)))


@cache
def _labels(language: str) -> dict[str, str]:
    """By each name's letters. Where two things share a name, it means the better prompt."""
    good = set(prompt_labels())
    words = sorted(_words(language), key=lambda word: word.label in good)
    return {letters(name): word.label for word in words for name in word.names}


@cache
def _words(language: str) -> tuple[Word, ...]:
    if language not in languages():
        raise ValueError(
            f"The computer knows sketches in {', '.join(languages())}; not {language}."
        )
    words = []
    for row in _rows():
        written, _, readings = row[language].removesuffix(")").partition("(")
        keys = frozenset(map(letters, f"{written}/{readings}".split("/"))) - {""}
        words.append(Word(row["label"], tuple(written.split("/")), keys))
    return tuple(words)


@cache
def _rows() -> list[dict[str, str]]:
    with WORDS.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
