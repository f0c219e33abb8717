"""Spreadsheets with a header: which columns hold entries, and which their categories."""

from partygames.words.categories import TITLES, category_labelled, category_named, label_key
from partygames.words.cells import Row
from partygames.words.collector import Collector
from partygames.words.headings import (
    CATEGORY_HEADINGS,
    GROUP_HEADINGS,
    LEVEL_HEADINGS,
    LEVELS,
    is_known_heading,
    surest_word_headings,
    word_rank,
)

MOST_TITLE_ROWS = 8
_MOST_COLUMNS = 100


def is_sure_header(row: Row) -> bool:
    """Whether this row names its columns clearly enough to settle how the file is separated."""
    cells = row.filled
    if not 2 <= len(cells) <= _MOST_COLUMNS:
        return False
    known = sum(map(is_known_heading, cells))
    if _heads_categories(cells):
        return known * 2 >= len(cells)
    if _holds_data(cells):
        return False
    if _has_sure_name(cells):
        return known >= 2
    return known * 2 > len(cells) and bool(surest_word_headings(cells))


def find_header(rows: list[Row]) -> int | None:
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        cells, above, below = row.filled, rows[:index], rows[index + 1 : index + 21]
        if not 2 <= len(cells) <= _MOST_COLUMNS:
            continue
        all_known = all(map(is_known_heading, cells))
        widest_above = max((len(title.filled) for title in above), default=0)
        could_be_titles = widest_above < len(cells) or (all_known and widest_above <= 2)
        if not (could_be_titles or row.follows_gap) or not (below or all_known):
            continue
        if _heads_categories(cells) and _continues_categories(row, below):
            continue
        is_short_header = len(cells) <= 3 and _has_sure_name(cells) and not _holds_data(cells)
        if is_sure_header(row) or (is_short_header and widest_above <= 1):
            return index
    return None


def read_table(header: Row, body: list[Row], collector: Collector) -> None:
    notes = collector.notes
    columns, category_column = _columns(header, body)
    if any(columns.values()):
        notes.at(header.line, "took this for a header, with a column for each category")
    else:
        for column in columns:
            notes.at(
                header.line, "took this for a header, and read the column", header.cell(column)
            )
    for column, heading in enumerate(header.cells):
        if column == category_column:
            notes.at(header.line, "took the categories from the column", heading)
        elif column not in columns and heading:
            notes.at(header.line, "ignored the column", heading)
        elif any(columns.values()) and column in columns and not columns[column]:
            collector.category(heading, header.line)
    for row in body:
        if row.cells == header.cells:
            notes.at(row.line, "skipped the header, which comes again")
            continue
        _read_row(row, header, columns, category_column, collector)


def _read_row(
    row: Row,
    header: Row,
    columns: dict[int, str | None],
    category_column: int | None,
    collector: Collector,
) -> None:
    if not any(row.cell(column) for column in columns) and row.filled:
        collector.notes.at(row.line, "skipped a row that has no entry", row.filled[0])
        return
    label = "" if category_column is None else row.cell(category_column)
    category = collector.category(label, row.line)
    for column, cell in enumerate(row.cells):
        if not cell:
            continue
        if column in columns:
            collector.add(cell, row.line, columns[column] or category)
        elif not header.cell(column):
            what = "ignored a cell that has no heading; an entry with a separator needs quotes"
            collector.notes.at(row.line, what, cell)


def _columns(header: Row, body: list[Row]) -> tuple[dict[int, str | None], int | None]:
    """The columns of entries, each with its own category if it has one; and the category column."""
    named = {column: heading for column, heading in enumerate(header.cells) if heading}
    if _heads_categories(header.filled):
        return {
            column: category_named(heading)
            for column, heading in named.items()
            if category_named(heading) or not is_known_heading(heading)
        }, None
    words = surest_word_headings(list(header.cells))
    if not words:
        unknown = [column for column, heading in named.items() if not is_known_heading(heading)]
        words = (unknown or [c for c in named if label_key(named[c]) not in CATEGORY_HEADINGS])[:1]
    others = {
        column: label_key(heading) for column, heading in named.items() if column not in words
    }
    return dict.fromkeys(words), _category_column(others, body)


def _category_column(headings: dict[int, str], body: list[Row]) -> int | None:
    """The column that holds our categories, whatever it is called; else one that claims to."""
    for column, heading in headings.items():
        labels = [label for row in body[:200] if (label := row.cell(column))]
        named = category_labelled if heading in GROUP_HEADINGS else category_named
        if heading not in LEVEL_HEADINGS and sum(map(bool, map(named, labels))) * 2 > len(labels):
            return column
    for names in (CATEGORY_HEADINGS, GROUP_HEADINGS):
        for column, heading in headings.items():
            if heading in names:
                return column
    return None


def _heads_categories(cells: list[str]) -> bool:
    return sum(category_named(cell) in TITLES for cell in cells) >= 2


def _continues_categories(row: Row, below: list[Row]) -> bool:
    """`Animal,Object` is only the first row of data if more categories stand beneath it."""
    return any(
        sum(bool(category_named(other.cell(column))) for other in below) * 2 > len(below)
        for column, cell in enumerate(row.cells)
        if cell
    )


def _has_sure_name(cells: list[str]) -> bool:
    return any(word_rank(cell) == 0 or label_key(cell) in CATEGORY_HEADINGS for cell in cells)


def _holds_data(cells: list[str]) -> bool:
    """`word,easy`, `7,word` and `word,object` are rows about the entry "word"."""
    return any(
        cell.isdigit() or label_key(cell) in LEVELS or (column and category_named(cell))
        for column, cell in enumerate(cells)
    )
