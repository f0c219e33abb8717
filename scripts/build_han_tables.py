"""Rebuild the tables of Han characters in partygames/language/data from Unicode's Unihan database.

apt-get install unicode-data    # version 15.0.0
python scripts/build_han_tables.py /usr/share/unicode
"""

import bz2
import sys
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "partygames/language/data"
CREDIT = """\
# A modified extract of Unicode's Unihan database, version 15.0.0. Copyright © 1991-2022 Unicode,
# Inc.; the terms are in UNICODE-LICENSE.txt. Made by scripts/build_han_tables.py.
"""
_LAST_OF_JIS_LEVEL_1 = "腕".encode("euc_jp")

Fields = dict[str, dict[str, list[str]]]


def read_unihan(folder: Path) -> Fields:
    """Each field's values, by character."""
    fields: Fields = defaultdict(dict)
    for part in ("Readings", "Variants"):
        with bz2.open(folder / f"Unihan_{part}.txt.bz2", "rt", encoding="utf-8") as file:
            for line in file:
                if line.startswith("U+"):
                    code, field, values = line.rstrip("\n").split("\t")
                    fields[field][character(code)] = values.split()
    return fields


def character(code: str) -> str:
    return chr(int(code.removeprefix("U+"), 16))


def encoded(char: str, encoding: str) -> bytes:
    """Empty if that character set lacks it."""
    return char.encode(encoding, "ignore")


def simplified(fields: Fields) -> Iterable[str]:
    for char, codes in sorted(fields["kSimplifiedVariant"].items()):
        forms = [form for form in map(character, codes) if encoded(form, "gb2312")]
        if forms and encoded(char, "big5") and not encoded(char, "gb2312"):
            yield char + forms[0]


def mandarin(fields: Fields) -> Iterable[str]:
    syllables = defaultdict(set)
    for char, readings in fields["kMandarin"].items():
        for reading in readings if encoded(char, "gb2312") else ():
            toneless = unicodedata.normalize("NFD", reading).encode("ascii", "ignore").decode()
            syllables[toneless].add(char)
    return (syllable + "".join(sorted(chars)) for syllable, chars in sorted(syllables.items()))


def japanese(fields: Fields) -> Iterable[str]:
    kun, on = fields["kJapaneseKun"], fields["kJapaneseOn"]
    for char in sorted({*kun, *on}):
        if b"\xb0" < encoded(char, "euc_jp") <= _LAST_OF_JIS_LEVEL_1:
            readings = dict.fromkeys(kun.get(char, []) + on.get(char, []))
            yield char + ",".join(readings).lower()


def write(name: str, about: str, items: Iterable[str]) -> None:
    body = textwrap.fill(" ".join(items), 80, break_long_words=False)
    (DATA / name).write_text(f"{CREDIT}# {about}\n{body}\n", "utf-8")


if __name__ == "__main__":
    unihan = read_unihan(Path(sys.argv[1]))
    write(
        "han-simplified.txt",
        "kSimplifiedVariant: a character in Big5 but not in GB 2312, then its form in GB 2312.",
        simplified(unihan),
    )
    write(
        "han-mandarin.txt",
        "kMandarin without tones: a syllable, then its characters in GB 2312.",
        mandarin(unihan),
    )
    write(
        "han-japanese.txt",
        "kJapaneseKun and kJapaneseOn: a character in level 1 of JIS X 0208, then its readings.",
        japanese(unihan),
    )
