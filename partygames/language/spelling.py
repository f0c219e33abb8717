"""The names that a card goes by, and the usual spellings of a name."""

import re
import unicodedata
from functools import lru_cache

from partygames.language.alphabets import plain
from partygames.language.british import american
from partygames.language.han import is_han, simplified
from partygames.language.numbers import spelt_out

_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_LETTER = r"[^\W\d_]"
# F(X) has no note.
_NOTE = re.compile(r"(?<!\b[A-Za-z])[(\[【〔][^()\[\]【】〔〕]*[)\]】〕]")
# After a particle, `、` is only a pause: 猿も、木から落ちる.
_OR = re.compile("/|(?<![はがをにでともてのばらい])、")
_AND = re.compile(rf"&|(?<={_LETTER}{{3}}) ?\+ ?(?={_LETTER}{{3}})")
_STRAY_SIGNS = re.compile(rf"(?<={_LETTER}{{3}})[+#]+")
# Symbols that are part of a name. Written out, they survive the loss of punctuation.
_SIGNS = (
    (r" ?\+", "plus"),
    (r"(?<=\w) ?[#♯](?!\w)|♯", "sharp"),
    (r"♭", "flat"),
    (r"(?:(?<=^\w)|(?<=^\w\w)|(?<= \w)|(?<= \w\w))[-−–]$|^[-−](?=\d)", "minus"),
    (r"(?<=^\w)\*$", "star"),
    (r"(?<=\d)\.(?=\d)", "point"),
    (r"(?<=\d) ?%", "percent"),
    (r"\$ ?(\d+)|(\d) ?\$", r"\1\2dollars"),
    (r"€ ?(\d+)|(\d) ?€", r"\1\2euros"),
    (r"£ ?(\d+)|(\d) ?£", r"\1\2pounds"),
)


@lru_cache(maxsize=4096)
def names(card: str) -> tuple[str, ...]:
    """What a card may be called: BAT for BAT (ANIMAL), and SOFA or COUCH for SOFA/COUCH."""
    card = unicodedata.normalize("NFKC", card)
    bare = " ".join(_NOTE.sub(" ", card).split())
    if not bare_letters(bare):
        return (card,)
    choices = [choice.strip() for choice in _OR.split(bare)]
    if len(choices) == 1 or not all(choices):
        return (bare,)
    before, *_, after = [choice.split() for choice in choices]
    swapped = [before[-1], *choices[1:-1], after[0]]
    if not _are_alternatives(swapped):
        return (bare,)
    # The slash may part only the words beside it, as in RIDE A BIKE/BICYCLE.
    in_place = [" ".join([*before[:-1], word, *after[1:]]) for word in swapped]
    return tuple(dict.fromkeys(choices + in_place))


def _are_alternatives(words: list[str]) -> bool:
    """The parts of one name are short, or numbers: AC/DC, TCP/IP, KM/H, 24/7."""
    sizes = [sum(map(_size, word)) for word in words]
    return min(sizes) >= 2 and sum(sizes) >= 3 * len(sizes)


def _size(char: str) -> int:
    """About how many Latin letters a character is worth."""
    if is_han(char):
        return 3
    if unicodedata.category(char)[0] not in "LM":
        return 0
    return 2 if unicodedata.east_asian_width(char) == "W" else 1


@lru_cache(maxsize=4096)
def spellings(text: str, language: str) -> tuple[str, ...]:
    """Plain forms of the text. Two texts are the same if they share one, punctuation aside."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    # Ö may be written OE, but OE is never read as O: POET is not POT.
    found = [plain(text), plain(text.translate(_TWO_LETTERS))]
    conjunction = " and " if language == "en" else " "
    found = [_with_signs_named(_AND.sub(to, each)) for each in found for to in (" ", conjunction)]
    found += [plain(words) for each in found for words in spelt_out(each, language)]
    if language == "en":
        found += [re.sub("[a-z]+", lambda word: american(word[0]), each) for each in found]
    if language == "zh":  # Elsewhere they may be different words: in Japanese 機 is not 机.
        found = [simplified(each) for each in found]
    return tuple(dict.fromkeys(found))


def typed_spellings(text: str, language: str) -> tuple[str, ...]:
    """Also allows for a slip after a whole word: OCEAN# is OCEAN, though C# is not C."""
    both = spellings(text, language) + spellings(_STRAY_SIGNS.sub("", text), language)
    return tuple(dict.fromkeys(both))


def _with_signs_named(text: str) -> str:
    for sign, name in _SIGNS:
        text = re.sub(sign, name, text)
    return text


def bare_letters(spelling: str) -> str:
    """Without spaces or punctuation. Unlike `text.letters`, it does not fold again."""
    return "".join(char for char in spelling if unicodedata.category(char)[0] in "LNM")
