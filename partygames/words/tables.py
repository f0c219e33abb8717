"""Spreadsheets with a header: which columns hold entries, and which their categories."""

from collections.abc import Sequence

from partygames.words.categories import category_labelled, category_named, label_key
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
_SAMPLE_ROWS = 200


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
            notes.at(header.line, "read a column that is not one of the game's categories", heading)
    if body and _is_total(body[-1], body[:-1]):
        notes.at(body[-1].line, "skipped a row of totals")
        body = body[:-1]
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
    words = surest_word_headings(header.cells) or _likeliest_words(named, body)
    others = {
        column: label_key(heading) for column, heading in named.items() if column not in words
    }
    return dict.fromkeys(words), _category_column(others, body)


def _likeliest_words(headings: dict[int, str], body: list[Row]) -> list[int]:
    """The first column of text, and one with an unfamiliar heading before `Description`."""
    texts = [
        column
        for column, heading in headings.items()
        if label_key(heading) not in CATEGORY_HEADINGS | LEVEL_HEADINGS
        and not all(row.cell(column).isdigit() for row in body[:_SAMPLE_ROWS])
    ]
    return sorted(texts, key=lambda column: is_known_heading(headings[column]))[:1]


def _is_total(last: Row, above: list[Row]) -> bool:
    """`Total` is a word like any other, unless the sum of a column stands beside it."""
    if label_key(last.filled[0]) not in ("total", "totals", "grandtotal", "sum"):
        return False
    for column, cell in enumerate(last.cells[:_MOST_COLUMNS]):
        if _is_count(cell) and len(above) > 1:
            counts = [int(row.cell(column)) for row in above if _is_count(row.cell(column))]
            if int(cell) == sum(counts):
                return True
    return False


def _is_count(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 20


def _category_column(headings: dict[int, str], body: list[Row]) -> int | None:
    """The column that holds our categories, whatever it is called; else one that claims to."""
    for column, heading in headings.items():
        labels = [label for row in body[:_SAMPLE_ROWS] if (label := row.cell(column))]
        named = category_labelled if heading in GROUP_HEADINGS else category_named
        if heading not in LEVEL_HEADINGS and sum(map(bool, map(named, labels))) * 2 > len(labels):
            return column
    for names in (CATEGORY_HEADINGS, GROUP_HEADINGS):
        for column, heading in headings.items():
            if heading in names:
                return column
    return None


def _heads_categories(cells: Sequence[str]) -> bool:
    return sum(category_named(cell) is not None for cell in cells) >= 2


def _continues_categories(row: Row, below: list[Row]) -> bool:
    """`Animal,Object` is only the first row of data if more categories stand beneath it."""
    return any(
        sum(bool(category_named(other.cell(column))) for other in below) * 2 > len(below)
        for column, cell in enumerate(row.cells)
        if cell
    )


def _has_sure_name(cells: Sequence[str]) -> bool:
    return any(word_rank(cell) == 0 or label_key(cell) in CATEGORY_HEADINGS for cell in cells)


def _holds_data(cells: Sequence[str]) -> bool:
    """`word,easy`, `7,word` and `word,object` are rows about the entry "word"."""
    return any(
        cell.isdigit() or label_key(cell) in LEVELS or (column and category_named(cell))
        for column, cell in enumerate(cells)
    )
