"""Comparing and cleaning what players type."""

import unicodedata

# Joiners shape Persian, Indic scripts and emoji; the other format characters only hide or reorder.
_JOINERS = "\u200c\u200d"
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_DIRECTION_MARKS = dict.fromkeys(
    [0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def is_control(char: str) -> bool:
    """Whether a terminal would obey this character, or choke on it, rather than show it."""
    return unicodedata.category(char) in _UNSAFE and char not in _JOINERS


def has_control(text: str) -> bool:
    return not text.isprintable() and any(map(is_control, text))


def without_direction_marks(text: str) -> str:
    """Keyboards for Hebrew and Arabic, and pasting, slip these in unseen."""
    return text.translate(_DIRECTION_MARKS)


def as_typed(text: str) -> str:
    """With single spaces and no direction marks. Control characters stay, to be refused."""
    return " ".join(without_direction_marks(text).split())


def one_line(text: str, limit: int) -> str:
    """At most `limit` characters that are safe to show, with single spaces."""
    spaced = " ".join(text[: limit * 4].split())
    shown = "".join(char for char in spaced if not is_control(char))
    return " ".join(shown.split())[:limit].strip()


def fold(text: str) -> str:
    """The text without case, accents or width. Marks that spell, as in kana or Hindi, stay."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(char for char in parts if not _is_accent(char))
    return unicodedata.normalize("NFC", bare.translate(_PLAIN))


def letters(text: str) -> str:
    """The folded text without spaces or punctuation."""
    return "".join(char for char in fold(text) if unicodedata.category(char)[0] in "LNM")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def _is_accent(char: str) -> bool:
    latin, hebrew, arabic = ("\u0300", "\u036f"), ("\u05b0", "\u05bd"), ("\u064b", "\u0652")
    glyph_variants = ("\ufe00", "\ufe0f")
    return any(first <= char <= last for first, last in (latin, hebrew, arabic, glyph_variants))
