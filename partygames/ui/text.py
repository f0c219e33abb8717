"""Measuring, wrapping and simplifying text in terminal cells."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len, chop_cells, split_graphemes

from partygames.core.text import is_control
from partygames.core.translation import ENGLISH, LANGUAGES, tr_in

# Each of our own characters has one ASCII stand-in, so that no layout changes.
_STAND_INS = {
    "-": "─·–—╴╶", "|": "│", "+": "╭╮╰╯┌┐└┘├┤┬┴┼✓", "=": "━", "#": "┃┏┓┗┛█◆▐▌▀▄", "_": "▁▂▃▅▆▇",
    ".": "░○", "o": "●", "*": "★∞✦", "~": "…", "<": "‹◀←", ">": "›▶→", "^": "▲↑", "v": "▼↓",
    "'": "‘’‚", '"': "“”„«»", "%": "■", " ": "\u00a0", "!": "¡",
    "s": "ß", "S": "ẞ", "l": "ł", "L": "Ł", "e": "œ", "E": "Œ",
}  # fmt: skip
_ASCII = {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}
_KEY_NAMES = {
    "escape": "esc", "question_mark": "?", "plus": "+", "asterisk": "*",
    "left": "←", "right": "→", "up": "↑", "down": "↓",
}  # fmt: skip
# Rich gives the spacing vowel signs of Indic scripts no width, while tmux and glibc count them.
_INDIC_WORD = re.compile("[\u0900-\u0dff][\u0900-\u0dff\u200c\u200d]*\u00a0*")


def can_show(language: str, ascii_only: bool) -> bool:
    """In ASCII a Latin script only loses its accents."""
    return not ascii_only or "?" not in as_ascii(LANGUAGES[language])


def shown_language(wished: str, ascii_only: bool) -> str:
    return wished if can_show(wished, ascii_only) else ENGLISH


def as_ascii(text: str) -> str:
    text = text.translate(_ASCII)
    if text.isascii():
        return text
    parts = []
    for start, end, width in split_graphemes(text)[0]:
        plain = unicodedata.normalize("NFKD", text[start:end])[0]
        parts.append((plain if plain.isascii() else "?").ljust(width, "?")[:width])
    return "".join(parts)


def showable(text: str) -> str:
    """Without control characters, and with room after each Indic word for its wider reading."""
    if not text.isprintable():
        text = "".join(char for char in text if char == "\n" or not is_control(char))
    return _INDIC_WORD.sub(_with_room, text)


def steadied(output: str) -> str:
    """Terminal output that places the cursor afresh after each Indic word, however wide it came."""

    def in_its_own_room(word: re.Match[str]) -> str:
        width = max(1, cell_len(word[0]))
        letters = word[0].rstrip("\u00a0")
        return f"\x1b7{' ' * width}\x1b8\x1b7{letters}\x1b8\x1b[{width}C"

    return _INDIC_WORD.sub(in_its_own_room, output)


@lru_cache(maxsize=512)
def cells(text: str) -> tuple[str, ...]:
    """One string for each cell; an empty one is the rest of a wide character."""
    if text.isascii():
        return tuple(text)
    result: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cluster = text[start:end].rstrip("\u200d")  # Left dangling, it would join the next cell.
        result += [cluster, *[""] * (width - 1)] if width else []
    return tuple(result)


def fit(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    kept = list(cells(text)[: max(width, 0)])
    while kept and not kept.pop():  # A wide character goes whole.
        pass
    return "".join(kept).rstrip() + "…" if width > 0 else ""


@lru_cache(maxsize=256)
def wrap(text: str, width: int, most_lines: int) -> tuple[str, ...]:
    """Breaks at spaces if it can, and else inside a word. It cuts only as a last resort."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += _in_even_parts(word, width)
    if len(lines) > most_lines:
        lines = [line.strip(" ") for line in chop_cells(text, max(width, 2))]
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [fit(" ".join(lines[most_lines - 1 :]), width)]
    return tuple(lines)


def key_name(key: str) -> str:
    """As the footer, the menus and the help write it."""
    if re.fullmatch(r"f\d+", key):
        return key.upper()
    if key == "space":
        # Translators: the space bar, as the footer names it.
        return tr_in("a key", "space")
    return _KEY_NAMES.get(key, key).replace("ctrl+", "^")


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _in_even_parts(word: str, width: int) -> list[str]:
    length = cell_len(word)
    if length <= width or width < 4:
        return chop_cells(word, max(width, 2))
    count = -(-length // (width - 1))
    *parts, last = chop_cells(word, min(width - 1, -(-length // count) + 1))
    hyphen = "-" if len(word) == length else ""  # Wide scripts break anywhere.
    return [*(part.removesuffix("-") + hyphen for part in parts), last]


def _with_room(word: re.Match[str]) -> str:
    letters = word[0].rstrip("\u00a0")
    widest = sum(unicodedata.category(char) not in ("Mn", "Cf") for char in letters)
    return letters + "\u00a0" * max(0, widest - cell_len(letters))
