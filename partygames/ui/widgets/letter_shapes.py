"""The large letters as rows of dots, accents included, from letter_shapes.toml."""

import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

BODY = 5  # Rows of dots in a capital.

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_LETTERS: dict[str, str] = _DATA["letters"] | {
    char: _DATA["letters"][letter] for letter, chars in _DATA["alike"].items() for char in chars
}
SEGMENTS: dict[str, list[str]] = {char: rows.split("/") for char, rows in _DATA["segments"].items()}


class Shape(NamedTuple):
    above: tuple[str, ...]
    body: tuple[str, ...]
    below: tuple[str, ...]


def shapes(text: str, ascii_only: bool) -> list[Shape]:
    """In capitals. There are none if any character lacks one."""
    found = [_shape(char, ascii_only) for char in unicodedata.normalize("NFC", text)]
    return [each for each in found if each] if all(found) else []


@lru_cache(maxsize=512)
def _shape(char: str, ascii_only: bool) -> Shape | None:
    parts = unicodedata.normalize("NFD", char if char in _LETTERS else char.upper())
    letter, accents = parts[0], parts[1:]
    if letter not in _LETTERS or len(accents) > 1:
        return None
    rows = tuple(_LETTERS[letter].split())
    shape = Shape((), rows[:BODY], rows[BODY:])
    if not accents:
        return shape
    name, width = unicodedata.name(accents[0], "").removeprefix("COMBINING "), len(rows[0])
    if name in _DATA["above"]:
        gap = () if ascii_only else ("." * width,)
        return shape._replace(above=_accent(_DATA["above"][name], width, ascii_only) + gap)
    if name in _DATA["below"]:
        return shape._replace(below=_accent(_DATA["below"][name], width, ascii_only))
    return None


def _accent(drawn: str, width: int, ascii_only: bool) -> tuple[str, ...]:
    *rows, sign = drawn.split()
    if ascii_only:
        return (sign.replace(".", "'").center(width, "."),)  # A full stop is an empty dot.
    return tuple(row[0] + row[1] * (width - 2) + row[2] for row in rows)
