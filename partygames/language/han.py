"""Chinese characters: their simplified forms, and what they sound like in Chinese and Japanese."""

import re
import unicodedata
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from partygames.language import tables

# Hepburn and the names of kana spell one sound differently.
_ONE_SPELLING = (
    ("shi", "si"), ("chi", "ti"), ("tsu", "tu"), ("fu", "hu"), ("ji", "zi"), ("sh", "sy"),
    ("ch", "ty"), ("j", "zy"), ("di", "zi"), ("du", "zu"),
)  # fmt: skip
_LONGEST_READING = 6
_VOICED = {"k": "g", "s": "z", "t": "dz", "h": "bp"}


class _Tables(NamedTuple):
    simplified: dict[int, str]
    mandarin: dict[str, list[str]]
    japanese: dict[str, list[str]]


def is_han(char: str) -> bool:
    return "\u3400" <= char <= "\u9fff" or "\U00020000" <= char <= "\U000323af"


def simplified(text: str) -> str:
    return text.translate(_tables().simplified) if any(map(is_han, text)) else text


def may_be_read_as(written: str, spoken: str) -> bool:
    """Whether `spoken`, in hiragana, romaji or pinyin, could be `written` read aloud."""
    if not any(map(is_han, written)) or any(map(is_han, spoken)):
        return False
    if _spells(spoken, [_tables().mandarin.get(char, []) for char in simplified(written)]):
        return True
    written = re.sub("(.)々", r"\1\1", written)
    runs = re.findall("[ぁ-ゖ]+|.", written)
    readings = _whole_readings if len(runs) == 1 else _readings_in_a_word
    sounds = [readings(run) if is_han(run[0]) else [_romaji(run)] for run in runs]
    return _spells(_romaji(spoken), sounds)


def _spells(text: str, choices: list[list[str]]) -> bool:
    """Whether one of each choice, in order, makes the text.

    The tables lack some readings, so in a long word one character may sound like anything.
    """
    exact, but_one = {0}, set[int]()
    for parts in choices:
        but_one = _after(text, but_one, parts)
        if len(choices) >= 3:
            but_one.update(at + size for at in exact for size in range(1, _LONGEST_READING + 1))
        exact = _after(text, exact, parts)
    return len(text) in exact | but_one


def _after(text: str, starts: set[int], parts: list[str]) -> set[int]:
    return {at + len(part) for part in parts for at in starts if text.startswith(part, at)}


def _whole_readings(kanji: str) -> list[str]:
    return [_romaji(reading) for reading in _tables().japanese.get(kanji, [])]


def _readings_in_a_word(kanji: str) -> list[str]:
    """There a reading may lose its ending (泳ぐ, 学校), end in I or E (受付), or be voiced."""
    whole = _whole_readings(kanji)
    short = [each[: end.end()] for each in whole for end in re.finditer("[aeioun]", each)]
    nouns = [each[:-1] + vowel for each in whole if each.endswith("u") for vowel in "ie"]
    plain = short + nouns
    return plain + [first + each[1:] for each in plain for first in _VOICED.get(each[0], "")]


@lru_cache(maxsize=4096)
def _romaji(text: str) -> str:
    """Hiragana or romaji in one spelling, without doubled consonants."""
    text = "".join(map(_syllable, text))
    text = re.sub("[aeiou]-(?=[aeiou])|i-(?=y)|-tu|-", "", text)
    for spelling, ours in _ONE_SPELLING:
        text = text.replace(spelling, ours)
    return re.sub(r"([kpst])\1", r"\1", text)


def _syllable(char: str) -> str:
    """A dash marks a small kana."""
    if not "ぁ" <= char <= "ゖ":
        return char
    return unicodedata.name(char).removeprefix("HIRAGANA LETTER ").replace("SMALL ", "-").lower()


@cache
def _tables() -> _Tables:
    mandarin: dict[str, list[str]] = {}
    for entry in tables.items("han-mandarin.txt"):
        chars = entry.lstrip(ascii_lowercase)
        for char in chars:
            mandarin.setdefault(char, []).append(entry.removesuffix(chars))
    return _Tables(
        {ord(pair[0]): pair[1] for pair in tables.items("han-simplified.txt")},
        mandarin,
        {entry[0]: entry[1:].split(",") for entry in tables.items("han-japanese.txt")},
    )
