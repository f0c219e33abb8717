"""Lists that are lines of text: one entry to a line, separated entries, or a spreadsheet."""

from partygames.words.cells import Row, to_row
from partygames.words.collector import Collector
from partygames.words.columns import read_columns
from partygames.words.lines import Line, content_lines, without_counting, without_tight_bullets
from partygames.words.notes import Notes
from partygames.words.sections import read_sections
from partygames.words.separators import (
    choose_separators,
    declared_separator,
    describe,
    note_unsplit,
)
from partygames.words.tables import find_header, read_table
from partygames.words.titles import note_titles, without_titles

_FEWEST_CROWDED_LINES = 5


def read_lines(text: str, collector: Collector) -> None:
    notes = collector.notes
    lines, separators = _lines_and_separators(text, notes)
    rows = [row for line in lines if any((row := to_row(line, separators, notes)).cells)]
    if not rows:
        return
    header = find_header(rows)
    if header is not None:
        note_titles(rows[:header], notes)
        read_table(rows[header], rows[header + 1 :], collector)
        return
    note_unsplit(lines, separators, notes)
    rows = without_titles(rows, notes)
    if separators and read_columns(rows, collector):
        return
    if not separators:
        _note_crowded_lines(rows, notes)
    elif _is_rectangular(rows):
        what = "found no header, so every cell is an entry; if this line is one, start it with #"
        notes.at(rows[0].line, what)
    read_sections(rows, collector)


def _lines_and_separators(text: str, notes: Notes) -> tuple[list[Line], str]:
    lines = content_lines(text, notes)
    if lines and (declared := declared_separator(lines[0])):
        notes.at(lines[0].number, f"split the lines at {describe(declared)}, as sep= asks")
        return lines[1:], declared
    lines = without_tight_bullets(without_counting(lines, notes), notes)
    separators = choose_separators(lines)
    if separators:
        notes.say(f"Split the lines at {describe(separators)}.")
    return lines, separators


def _is_rectangular(rows: list[Row]) -> bool:
    return len(rows) > 2 and len(rows[0].filled) > 1 and len({len(row.cells) for row in rows}) == 1


def _note_crowded_lines(rows: list[Row], notes: Notes) -> None:
    spaces = [row.cells[0].count(" ") for row in rows]
    if len(rows) >= _FEWEST_CROWDED_LINES:
        is_crowded = sum(map(bool, spaces)) >= 0.9 * len(rows)
    else:
        is_crowded = min(spaces, default=0) >= _FEWEST_CROWDED_LINES
    if is_crowded:
        notes.say(
            "Nearly every line holds several words, and each line was read as one entry. If the "
            "words are separate entries, put commas between them."
        )
