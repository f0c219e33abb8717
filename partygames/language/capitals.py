"""Words in capitals, as cards show them."""

import unicodedata
from collections.abc import Sequence

TURKISH = "tr"
# Cyrillic and Greek capitals that have the shape of Latin ones.
_SAME_SHAPE = str.maketrans("АВЕЁКМНОРСТХУІΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEËKMHOPCTXYIABEZHIKMNOPTYX")


def is_turkish(words: Sequence[str]) -> bool:
    """Whether these words tell I from İ. One İSTANBUL among English words does not."""
    telling = [word for word in words if "ı" in word or "İ" in word]
    if len(telling) == 1:
        return len({word.replace("İ", "i").upper() for word in words}) < len(words)
    return bool(telling)


def dotted(word: str, language: str) -> str:
    """The word, spelt so that `upper` is right for the language: in Turkish, `kir` is KİR."""
    return word.replace("i", "İ") if language == TURKISH else word


def shape(word: str, language: str) -> str:
    """The same for words that look alike in capitals, whatever their alphabets."""
    return unicodedata.normalize("NFKC", dotted(word, language).upper()).translate(_SAME_SHAPE)
