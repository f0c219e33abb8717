"""Measuring, wrapping and simplifying text in terminal cells."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes

from partygames.core.text import is_control

# Each of our own characters has one ASCII stand-in, so that no layout changes.
_STAND_INS = {
    "-": "─·–—", "|": "│", "+": "╭╮╰╯✓", "=": "━", "#": "┃┏┓┗┛█◆", "_": "▂", ".": "░○", "o": "●ø",
    "*": "★∞", "~": "…", "<": "‹◀", ">": "›▶", "^": "▲", "v": "▼", "'": "‘’", '"': "“”",
}  # fmt: skip
_ASCII = {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}


@lru_cache(maxsize=512)
def cells(text: str, ascii_only: bool = False) -> tuple[str, ...]:
    """One string for each cell; an empty one is the right half of a wide character."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    text = "".join(char for char in text if not is_control(char))
    result: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cluster = text[start:end].rstrip("\u200d")  # Left dangling, it would join the next cell.
        if width and ascii_only:
            plain = unicodedata.normalize("NFKD", cluster.translate(_ASCII))[0]
            result += (plain if plain.isascii() else "?").ljust(width, "?")
        elif width:
            result += [cluster, *[""] * (width - 1)]
    return tuple(result)


def fit(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


@lru_cache(maxsize=256)
def wrap(text: str, width: int, most_lines: int | None = None) -> tuple[str, ...]:
    """Breaks at spaces, and inside a word only when it is wider than the line."""
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(width, 2))
    if most_lines is not None and len(lines) > most_lines:
        kept = max(most_lines - 1, 0)
        lines[kept:] = [fit(" ".join(lines[kept:]), width)][:most_lines]
    return tuple(lines)


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
