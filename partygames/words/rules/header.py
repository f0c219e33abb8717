"""What stands above the entries: titles, and a header."""

from partygames.words.categories import category_named
from partygames.words.headings import (
    MOST_TITLE_ROWS,
    has_sure_name,
    heads_categories,
    heads_languages,
    is_known_heading,
    is_language,
    is_lone_header,
    reads_as_header,
    word_rank,
)
from partygames.words.rules.contents import are_translations, columns_of, roles_of, share
from partygames.words.shapes import Row

_MOST_TITLES = 4
_SURE_TITLE_WORDS = ("codenames", "pictionary", "word list", "wordlist")
_TITLE_WORDS = (*_SURE_TITLE_WORDS, "words", "prompts", "list", "export")


def find_header(rows: list[Row]) -> int | None:
    """The row that reads as the names of the columns."""
    for index, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        cells, below = row.filled, rows[index + 1 : index + 21]
        if row.is_header:
            return index
        widest_above = max((len(title.filled) for title in rows[:index]), default=0)
        if not reads_as_header(cells, 1 if len(cells) <= 3 and widest_above <= 1 else 2):
            continue
        all_known = all(map(is_known_heading, cells))
        could_be_titles = widest_above < len(cells) or (all_known and widest_above <= 2)
        if (could_be_titles or row.follows_gap) and (below or all_known):
            # `Animal,Object` and `French,Dutch` are data if more of their kind stand beneath.
            kind = category_named if heads_categories(cells) else is_language
            columns = [[other.cell(at) for other in below] for at, c in enumerate(row.cells) if c]
            is_first_of_many = any(share(column, kind) > 0.5 for column in columns)
            if not (is_first_of_many and (heads_categories(cells) or heads_languages(cells))):
                return index
    return None


def is_certain(header: Row, body: list[Row]) -> bool:
    """Whether its names, or what stands beneath them, rule out a first row of entries."""
    cells, body = header.filled, body[:200]
    if header.is_header or heads_categories(cells) or any(map(is_language, cells)):
        return True
    if has_sure_name(cells) and all(map(is_known_heading, cells)):
        return True
    columns = columns_of(body)
    lengths = [sum(len(cell.split()) for cell in each) / len(each) for each in columns.values()]
    has_blanks = sum("" in row.cells[: len(header.cells)] for row in body[:-1]) * 4 > len(body)
    has_lower_case = any(share(each, str.islower) > 0.5 for each in columns.values())
    return (
        not body
        or bool(roles_of(columns, len(body)))
        or has_blanks
        or max(lengths) >= max(3, 2 * min(lengths))
        or (sum(cell[0].isupper() for cell in cells) * 2 > len(cells) and has_lower_case)
        or are_translations(list(columns.values()))
    )


def is_likely(header: Row, is_typed: bool) -> bool:
    """For an uncertain header: `word,synonym,rhyme` is likely one, and `card, note, bank` not."""
    cells = header.filled
    if is_typed and len(cells) > 2:
        return False
    return has_sure_name(cells) or all(map(is_known_heading, cells))


def count_titles(rows: list[Row]) -> int:
    """In a list with no names for its columns: how many rows are titles, or a one-word header."""
    if len(rows[0].filled) > 1:
        # `Word 1`, `Word 2` and so on, across the top of a sheet.
        ranks = [{word_rank(cell.rstrip("0123456789")) for cell in row.filled} for row in rows[:2]]
        return int(len(rows) > 1 and ranks[0] == {0} and 0 not in ranks[1])
    first, block = rows[0].filled[0], opening_block(rows)
    if is_lone_header(first):
        return 1
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        if len(row.filled) > 1:
            break
        # Further down, "word" is just a word, unless what stands above it is plainly a title.
        if is_lone_header(text := row.filled[0]) and word_rank(text) == 0:
            is_set_apart = block == index or len(rows[0].cells) > 1
            is_phrase = first.count(" ") > (1 if text.islower() else 0)
            if is_set_apart or (is_phrase and index == 1) or _mentions(first, _TITLE_WORDS):
                return index + 1
    if len(rows) < 2:
        return 0
    if block and (len(rows[block].filled) > 1 or _mentions(first, _TITLE_WORDS)):
        return block
    if " " in first and _mentions(first, _SURE_TITLE_WORDS):
        return 1
    # The last row of a list that wraps may be short.
    narrowest = min(len(row.filled) for row in rows[1:-1] or rows[1:])
    return int(narrowest > (1 if " " in first else 3) and not first.endswith(":"))


def opening_block(rows: list[Row]) -> int:
    """How many lone cells stand above the list's one and only gap; 0 if it is not like that."""
    gaps = [index for index, row in enumerate(rows) if index and row.follows_gap]
    if len(gaps) != 1 or gaps[0] > _MOST_TITLES:
        return 0
    return gaps[0] if all(len(row.filled) == 1 for row in rows[: gaps[0]]) else 0


def _mentions(text: str, words: tuple[str, ...]) -> bool:
    text = text.lower()
    # Alone, `list` or `export` is as good a word as any.
    is_telling = " " in text or text in _SURE_TITLE_WORDS
    return is_telling and any(f" {word}" in f" {text}" for word in words)
