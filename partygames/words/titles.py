"""What stands above a list that has no row of column names: a title, or a one-word header."""

from partygames.words.cells import Row
from partygames.words.headings import is_lone_header, word_rank
from partygames.words.notes import Notes

_MOST_TITLES = 4
_SURE_TITLE_WORDS = ("codenames", "pictionary", "word list", "wordlist")
_TITLE_WORDS = (*_SURE_TITLE_WORDS, "words", "prompts", "list", "export")


def without_titles(rows: list[Row], notes: Notes) -> list[Row]:
    start = _header_end(rows)
    if start:
        note_titles(rows[: start - 1], notes)
        notes.at(rows[start - 1].line, "took this for a header", ", ".join(rows[start - 1].filled))
        return rows[start:]
    start = _title_end(rows)
    note_titles(rows[:start], notes)
    if not start and _opening_block(rows) == 1 and " " in rows[0].filled[0]:
        what = "kept as an entry; if it is a title, start the line with #"
        notes.at(rows[0].line, what, rows[0].filled[0])
    return rows[start:]


def note_titles(rows: list[Row], notes: Notes) -> None:
    for row in rows:
        notes.at(row.line, "skipped a title", ", ".join(row.filled))


def _header_end(rows: list[Row]) -> int:
    if len(rows) > 1 and len(rows[0].filled) > 1:
        is_header = all(map(_is_numbered_heading, rows[0].filled))
        return int(is_header and not any(map(_is_numbered_heading, rows[1].filled)))
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        if len(row.filled) > 1:
            break
        text = row.filled[0]
        if is_lone_header(text) and index == 0:
            return 1
        # Further down, "word" is just a word, unless what stands above it is plainly a title.
        if is_lone_header(text) and word_rank(text) == 0:
            is_set_apart = _opening_block(rows) == index or len(rows[0].cells) > 1
            is_phrase = rows[0].filled[0].count(" ") > (1 if text.islower() else 0)
            if is_set_apart or (is_phrase and index == 1) or _mentions(rows[0], _TITLE_WORDS):
                return index + 1
    return 0


def _is_numbered_heading(cell: str) -> bool:
    """`Word 1`, `Word 2` and so on, across the top of a sheet."""
    return word_rank(cell.rstrip("0123456789")) == 0


def _title_end(rows: list[Row]) -> int:
    if len(rows) < 2 or len(rows[0].filled) > 1:
        return 0
    block = _opening_block(rows)
    if block and (len(rows[block].filled) > 1 or _mentions(rows[0], _TITLE_WORDS)):
        return block
    is_phrase = " " in rows[0].filled[0]
    if is_phrase and _mentions(rows[0], _SURE_TITLE_WORDS):
        return 1
    # The last row of a list that wraps may be short.
    narrowest = min(len(row.filled) for row in rows[1:-1] or rows[1:])
    return int(narrowest > (1 if is_phrase else 3) and not rows[0].filled[0].endswith(":"))


def _opening_block(rows: list[Row]) -> int:
    """How many lone cells stand above the list's one and only gap; 0 if it is not like that."""
    gaps = [index for index, row in enumerate(rows) if index and row.follows_gap]
    if len(gaps) != 1 or gaps[0] > _MOST_TITLES:
        return 0
    return gaps[0] if all(len(row.filled) == 1 for row in rows[: gaps[0]]) else 0


def _mentions(row: Row, words: tuple[str, ...]) -> bool:
    text = row.filled[0].lower()
    # Alone, `list` or `export` is as good a word as any.
    is_telling = " " in text or text in _SURE_TITLE_WORDS
    return is_telling and any(f" {word}" in f" {text}" for word in words)
