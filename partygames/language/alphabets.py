"""Letters that are written in more than one way, and words that are written in another script."""

import re
import unicodedata

from partygames.core.text import fold

_HIRAGANA = {code: code - 0x60 for code in (*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ"))}
_V_AS_B = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ"}
_KANA_VOWELS = {"A": "あ", "I": "い", "U": "う", "E": "え", "O": "お"}
# Alef with any hamza, and the Persian and Urdu shapes of kaf, yeh and heh.
_ARABIC = str.maketrans("أإآٱکڪیىېئؤةۀہھ", "ااااككييييوهههه")
# The stroke that stretches an Arabic word, and the Arabic and Hebrew points that `fold` leaves.
_POINTS = re.compile("[\u0640\u0653-\u065f\u0670\u05bf\u05c1\u05c2\u05c7]")
_VOWEL_NAMES = {
    "ALPHA", "EPSILON", "ETA", "IOTA", "OMICRON", "UPSILON", "OMEGA", "ALEF", "AIN", "AYIN",
    "HAMZA", "SIGN",
}  # fmt: skip
_SIMILAR_CONSONANTS = str.maketrans("cqglzvf", "kkkrsbp")


def plain(text: str) -> str:
    """The folded text, with one letter for all the usual variants of each."""
    if text.isascii():
        return text.lower()
    # Й is a letter of its own, not И with an accent: ЗАЙКА is not ЗАИКА.
    text = "й".join(map(fold, re.split("[йЙ]", unicodedata.normalize("NFC", text))))
    text = _POINTS.sub("", text.translate(_ARABIC)).translate(_HIRAGANA)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    for v, b in _V_AS_B.items():
        text = text.replace(v, b)
    text = re.sub("(?<=[ぁ-ゖー]{4})ー(?![ぁ-ゖ])", "", text)  # コンピューター is コンピュータ.
    return re.sub("([ぁ-ゖ])ー", _with_its_vowel, text)


def _with_its_vowel(long: re.Match[str]) -> str:
    return long[1] + _KANA_VOWELS.get(unicodedata.name(long[1])[-1], "ー")


def without_marks(text: str) -> str:
    """Plain text with no marks at all, and with Hangul taken apart into its letters."""
    parts = unicodedata.normalize("NFD", text)
    return "".join(char for char in parts if unicodedata.category(char)[0] != "M")


def is_transcription(one: str, another: str) -> bool:
    """Whether one plain word looks like the other in Latin letters: KOSHKA and КОШКА."""
    if one.isascii() == another.isascii():
        return False
    consonants = _consonants(one)
    return bool(consonants) and consonants == _consonants(another)


def _consonants(word: str) -> str:
    """Transcriptions differ in their vowels and digraphs, but seldom in this outline."""
    latin = "".join(map(_latin, word)).replace("ts", "t").replace("ch", "t")
    outline = re.sub("[aeiouhjwy]", "", latin).translate(_SIMILAR_CONSONANTS)
    return re.sub(r"(.)\1+", r"\1", outline)


def _latin(char: str) -> str:
    """In most scripts a letter's name begins with its sound: EM, LAMDA, SEEN, KA."""
    if char.isascii():
        return char
    name = unicodedata.name(char, "")
    if name.startswith("HANGUL SYLLABLE"):
        return name.split()[-1].lower().replace("c", "ch")
    if "LETTER" not in name or "LETTER SMALL" in name or "SHORT" in name:
        return ""
    last = name.split()[-1]
    if last in _VOWEL_NAMES:
        return ""
    return re.sub("^[aeiou]*(ch|.?).*", r"\1", last.lower())
