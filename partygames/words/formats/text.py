"""Lines of text: one entry to a line, separated entries, CSV, or a Markdown table."""

import re

from partygames.words.entries import MAX_CELLS, width
from partygames.words.formats import lines
from partygames.words.formats.cells import (
    FAMILIES,
    cells_of,
    commonest_separators,
    header_separator,
)
from partygames.words.notes import Notes
from partygames.words.shapes import Row

_DECLARATION = r'(?i)\s*+"?sep=(\\t|[\W_])[",;\t ]*+'  # Excel's `sep=;` line.
_CROWDED = 5
_WORDS_IN_A_RUN = 12


def read_rows(text: str, notes: Notes, separators: str = "", first_line: int = 1) -> list[Row]:
    """`separators` are given by a caller who knows them."""
    rows = lines.content_lines(text, first_line, notes)
    if rows and not separators and (declared := re.fullmatch(_DECLARATION, rows[0].text)):
        separators = declared[1].replace("\\t", "\t")
        notes.at(rows.pop(0).line, "took the separator from this line")
    else:
        lines.remove_marks(rows, notes)
    if not separators:
        separators = header_separator(rows) or commonest_separators(rows) or _spaces(rows, notes)
        if separators:
            names = {**FAMILIES, "spaces": " ", "bars": "|"}
            notes.say(f"Split the lines at {next(n for n in names if separators[0] in names[n])}.")
        else:
            rows = lines.with_quotes_mended(rows, notes)
    return [row for row in rows if row.cut(cells_of(row, separators, notes)).filled]


def _spaces(rows: list[Row], notes: Notes) -> str:
    """Spaces separate entries only in lines that are too long to be entries themselves."""
    counts = [len(row.text.split()) for row in rows]
    in_runs = sum(count for count in counts if count >= _WORDS_IN_A_RUN)
    is_run = in_runs >= max(0.8 * sum(counts), 2 * _WORDS_IN_A_RUN)
    is_alone = len(rows) == 1 and counts[0] >= _CROWDED
    if (is_run or is_alone) and any(width(row.text.strip()) > MAX_CELLS for row in rows):
        notes.say("Took each word for an entry. To keep phrases whole, put commas between entries.")
        return " \u3000"
    fewest = 2 if len(rows) >= _CROWDED else _CROWDED + 1
    if sum(count >= fewest for count in counts) >= 0.9 * len(rows) > 0:
        notes.say(
            "Nearly every line holds several words, and each line was read as one entry. If the "
            "words are separate entries, put commas between them."
        )
    return ""
