"""Spreadsheets with no header: telling from a column's contents that it holds no entries."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable

from partygames.words.categories import category_labelled, label_key
from partygames.words.cells import Row
from partygames.words.collector import Collector
from partygames.words.headings import LEVELS

_NUMBER_OR_BULLET = r"[-+#(]?\d[\d.,:/%)-]*+|[-*+–•◦▪●○\uf0b7]"
_FEWEST_REPEATS = 6

_CATEGORIES, _NUMBERS, _LABELS = "categories", "numbers or bullets", "labels, such as levels"


def read_columns(rows: list[Row], collector: Collector) -> bool:
    """Read rows in which some columns only describe the entries. False if none does."""
    values: dict[int, list[str]] = defaultdict(list)
    for row in rows if len(rows) > 1 else []:
        for column, cell in enumerate(row.cells):
            if cell:
                values[column].append(cell)
    variety = max((len(set(cells)) for cells in values.values()), default=0)
    roles = {
        column: role
        for column, cells in values.items()
        if len(cells) > 1 and (role := _role(cells, len(rows), variety))
    }
    if not roles or len(roles) == len(values):
        return False
    category_column = next((column for column in roles if roles[column] == _CATEGORIES), None)
    top = rows[0]
    is_data = category_column is not None and category_labelled(top.cell(category_column))
    if not is_data and any(_is_headed(top.cell(c), values[c], role) for c, role in roles.items()):
        collector.notes.at(top.line, "took this for a header", ", ".join(top.filled))
        rows = rows[1:]
    if category_column is not None:
        collector.notes.say(f"Took the categories from column {category_column + 1}.")
    for row in rows:
        _read_row(row, roles, category_column, collector)
    return True


def _read_row(
    row: Row, roles: dict[int, str], category_column: int | None, collector: Collector
) -> None:
    label = "" if category_column is None else row.cell(category_column)
    category = collector.category(label, row.line)
    if category_column is not None and not label:
        collector.notes.at(row.line, "kept an entry that has no category", row.filled[0])
    for column, cell in enumerate(row.cells):
        if column not in roles:
            collector.add(cell, row.line, category)
        elif cell and column != category_column:
            collector.notes.at(row.line, f"ignored a column of {roles[column]}", cell)


def _role(cells: list[str], height: int, variety: int) -> str | None:
    # The ragged end of a plain list of words makes short columns, which prove nothing.
    is_full = len(cells) * 2 > height
    if _share(cells, category_labelled) > (0.5 if is_full else 0.9):
        return _CATEGORIES
    if not is_full:
        return None
    if all(map(_is_number, cells[1:])) and (len(cells) > 2 or _is_number(cells[0])):
        return _NUMBERS
    repeats = len(cells) >= _FEWEST_REPEATS and len(set(cells)) * 2 <= min(len(cells), variety)
    return _LABELS if repeats or _share(cells, _is_level) > 0.5 else None


def _is_headed(first: str, cells: list[str], role: str) -> bool:
    """Whether the top cell is unlike all the rest, as a heading in any language would be."""
    if not first or role == _CATEGORIES:
        return False
    if role == _NUMBERS:
        return not _is_number(first)
    tally = Counter(cells)
    others_repeat = all(count > 2 for label, count in tally.items() if label != first)
    return tally[first] == 1 and others_repeat and not _is_level(first)


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    sample = cells[:: len(cells) // 200 + 1]
    return sum(bool(test(cell)) for cell in sample) / len(sample)


def _is_number(cell: str) -> bool:
    return re.fullmatch(_NUMBER_OR_BULLET, cell) is not None


def _is_level(cell: str) -> bool:
    return label_key(cell) in LEVELS
