"""What stands above the entries: titles, and a header."""

import re
from itertools import takewhile

from partygames.words import headings
from partygames.words.categories import category_named
from partygames.words.headings import is_known_heading, is_language, is_lone_header, word_rank
from partygames.words.notes import Notes
from partygames.words.rules.contents import are_translations, columns_of, roles_of, share
from partygames.words.shapes import Row

_MOST_TITLES = 4
_SURE_TITLE = r"\b(codenames|pictionary|word ?list)"
# Alone, `list` or `export` is as good a word as any.
_TITLE = rf"{_SURE_TITLE}|^(?=.* ).*\b(words|prompts|list|export)"


def find_header(rows: list[Row]) -> int | None:
    """The row that reads as the names of the columns."""
    for index, row in enumerate(rows[: headings.MOST_TITLE_ROWS + 1]):
        cells, below = row.filled, rows[index + 1 : index + 21]
        widest_above = max((len(title.filled) for title in rows[:index]), default=0)
        all_known = all(map(is_known_heading, cells))
        could_be_titles = widest_above < len(cells) or (all_known and widest_above <= 2)
        # The rows of JSON, which have no text, have no titles either.
        is_top = not index or (row.text and (could_be_titles or row.follows_gap))
        fits = is_top and (below or all_known)
        fewest_known = 1 if len(cells) <= 3 and widest_above <= 1 else 2
        if row.is_header or (fits and headings.reads_as_header(cells, fewest_known)):
            # `Animal,Object` and `French,Dutch` are data if more of their kind stand beneath.
            kind = category_named if headings.heads_categories(cells) else is_language
            columns = (each for at, each in columns_of(below).items() if kind(row.cell(at)))
            if row.is_header or all(share(column, kind) <= 0.5 for column in columns):
                return index
    return None


def is_certain(header: Row, body: list[Row]) -> bool:
    """Whether its names, or what stands beneath them, rule out a first row of entries."""
    cells, columns = header.filled, columns_of(body[:200])
    lengths = [sum(len(cell.split()) for cell in each) / len(each) for each in columns.values()]
    has_lower_case = any(share(each, str.islower) > 0.5 for each in columns.values())
    return (
        header.is_header
        or not body
        or headings.heads_categories(cells)
        or any(map(is_language, cells))
        or (headings.has_sure_name(cells) and all(map(is_known_heading, cells)))
        or bool(roles_of(columns, len(body[:200]), {}))
        or max(lengths) >= max(3, 2 * min(lengths))
        or (sum(cell[0].isupper() for cell in cells) * 2 > len(cells) and has_lower_case)
        or are_translations(list(columns.values()))
    )


def count_titles(rows: list[Row], notes: Notes) -> int:
    """In a list with no names for its columns: how many rows are titles, or a one-word header."""
    if len(rows[0].filled) > 1:
        # `Word 1`, `Word 2` and so on, across the top of a sheet.
        ranks = [{word_rank(cell.rstrip("0123456789")) for cell in row.filled} for row in rows[:2]]
        return int(len(rows) > 1 and ranks[0] == {0} and 0 not in ranks[1])
    first = rows[0].filled[0]
    lone = [row.filled[0] for row in takewhile(lambda row: len(row.filled) == 1, rows[:5])]
    gaps = [index for index, row in enumerate(rows) if index and row.follows_gap]
    block = gaps[0] if len(gaps) == 1 and gaps[0] <= min(len(lone), _MOST_TITLES) else 0
    is_title = re.search(_TITLE, first.lower()) is not None
    for index, text in enumerate(lone):
        # Further down, "word" is just a word, unless what stands above it is plainly a title.
        is_phrase = index == 1 and first.count(" ") > (1 if text.islower() else 0)
        is_below_title = block == index or len(rows[0].cells) > 1 or is_phrase or is_title
        if is_lone_header(text) and (index == 0 or (word_rank(text) == 0 and is_below_title)):
            return index + 1
    if block and (len(rows[block].filled) > 1 or is_title):
        return block
    if block == 1 and " " in first:
        notes.at(rows[0].line, "kept as an entry; if it is a title, start the line with #", first)
    if " " in first and re.search(_SURE_TITLE, first.lower()):
        return int(len(rows) > 1)
    # The last row of a list that wraps may be short.
    narrowest = min((len(row.filled) for row in rows[1:-1] or rows[1:]), default=0)
    return int(narrowest > (1 if " " in first else 3) and not first.endswith(":"))
