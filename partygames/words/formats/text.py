"""Lines of text: one entry to a line, separated entries, CSV, or a Markdown table."""

import re

from partygames.words.entries import MAX_CELLS, width
from partygames.words.formats.cells import (
    FAMILIES,
    commonest_separators,
    header_separator,
    split,
    to_row,
)
from partygames.words.formats.lines import Line, content_lines, remove_counting, remove_marks
from partygames.words.notes import Notes
from partygames.words.shapes import Sheet

_DECLARATION = r'(?i)\s*+"?sep=(\\t|[\W_])[",;\t ]*+'  # Excel's `sep=;` line.
_CROWDED = 5
_WORDS_IN_A_RUN = 12


def read_sheet(text: str, notes: Notes, separators: str = "") -> Sheet:
    """`separators` are given by a caller who knows them."""
    lines = content_lines(text, notes)
    if lines and not separators and (declared := re.fullmatch(_DECLARATION, lines[0].text)):
        separators = declared[1].replace("\\t", "\t")
        notes.at(lines.pop(0).number, f"split the lines at {_named(separators)}, as sep= asks")
    else:
        remove_counting(lines, notes)
        remove_marks(lines, notes)
    if not separators:
        separators = header_separator(lines) or _separators_without_header(lines, notes)
        if separators:
            notes.say(f"Split the lines at {_named(separators)}.")
    rows = [row for line in lines if (row := to_row(line, separators, notes)).filled]
    top = "".join(line.text for line in lines[:20])
    return Sheet(rows, is_typed=top.count(", ") * 2 > top.count(","))


def _separators_without_header(lines: list[Line], notes: Notes) -> str:
    separators = commonest_separators(lines) or _spaces(lines, notes)
    whole = "".join(line.text.strip() for line in lines)
    for name, family in FAMILIES.items():
        unused = "".join(mark for mark in family if mark in whole and mark not in separators)
        if not unused:
            continue
        if separators:
            what = f"did not split at {name}, since {_named(separators)} separate"
        else:
            what = f"kept as one entry, since most lines have no {name}"
        for line in lines:
            for cell in split(line.text, separators):
                if len(split(cell.strip(), unused)) > 1:
                    notes.at(line.number, what, " ".join(cell.split()))
    return separators


def _spaces(lines: list[Line], notes: Notes) -> str:
    """Spaces separate entries only in lines that are too long to be entries themselves."""
    counts = [len(line.text.split()) for line in lines]
    in_runs = sum(count for count in counts if count >= _WORDS_IN_A_RUN)
    is_run = in_runs >= max(0.8 * sum(counts), 2 * _WORDS_IN_A_RUN)
    is_alone = len(lines) == 1 and counts[0] >= _CROWDED
    if (is_run or is_alone) and any(width(line.text.strip()) > MAX_CELLS for line in lines):
        notes.say("Took each word for an entry. To keep phrases whole, put commas between entries.")
        return " \u3000"
    if len(lines) >= _CROWDED:
        is_crowded = sum(count > 1 for count in counts) >= 0.9 * len(lines)
    else:
        is_crowded = min(counts, default=0) > _CROWDED
    if is_crowded:
        notes.say(
            "Nearly every line holds several words, and each line was read as one entry. If the "
            "words are separate entries, put commas between them."
        )
    return ""


def _named(separators: str) -> str:
    names = {**FAMILIES, "spaces": " "}
    return next((name for name in names if separators[0] in names[name]), ascii(separators))
