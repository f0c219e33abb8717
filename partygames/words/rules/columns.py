"""The cards in a sheet: which columns hold entries, and which their categories and levels."""

from msgspec import Struct

from partygames.words import headings
from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.notes import Notes
from partygames.words.rules import contents
from partygames.words.rules.cards import category_of
from partygames.words.rules.choice import ALL, find_column, no_such_column, offer
from partygames.words.rules.header import (
    count_titles,
    find_header,
    is_certain,
    is_likely,
    opening_block,
)
from partygames.words.rules.sections import cards_in_sections
from partygames.words.shapes import Card, Row, Sheet


class _Layout(Struct):
    words: dict[int, str | None]  # Each column of entries, with its own category if it has one.
    rivals: list[int]  # Other columns that could hold the entries.
    category: int | None = None
    level: int | None = None


def cards_in_sheet(sheet: Sheet, wanted: str | None, notes: Notes) -> list[Card]:
    """`wanted` is the column that a person chose."""
    if not sheet.rows:
        return []
    wants_all = wanted is not None and wanted.strip().lower() == ALL
    header, body, is_doubtful = _split(sheet, wanted, wants_all, notes)
    if not header and wanted is None and (len(body) < 2 or all(len(r.cells) == 1 for r in body)):
        return cards_in_sections(body, notes)
    cells = contents.columns_of(body)
    named = {at: name for at, name in enumerate(header.cells if header else ()) if name}
    names = dict.fromkeys(cells, "") | named
    layout = (header and _by_headings(header, named, cells)) or _by_contents(cells, len(body))
    if wants_all:
        layout.words |= dict.fromkeys(layout.rivals)
    elif wanted is not None:
        if (chosen := find_column(wanted, names)) is None:
            raise no_such_column(wanted, names, notes)
        layout.words = {chosen: layout.words.get(chosen)}
    elif len(layout.words) == 1 and (layout.rivals or is_doubtful):
        offer([*layout.words, *layout.rivals, None], names, notes)
    elif len(layout.words) > 1 and not header and (is_doubtful or _is_rectangular(body)):
        what = "found no header, so every cell is an entry; if this line is one, start it with #"
        notes.at(body[0].line, what)
        tops = dict(enumerate(body[0].cells)) if is_doubtful else {}
        offer([None, *layout.words], names | tops, notes)
    if not header and len(layout.words) == len(cells):
        return cards_in_sections(body, notes)
    uses = {layout.category: "took the categories from", layout.level: "took the levels from"}
    for at, name in (named or names).items():
        use = "took the entries from" if at in layout.words else uses.get(at, "ignored")
        notes.at((header or body[0]).line, f"{use} the column", name or str(at + 1))
    return _cards(header, body, layout, notes)


def _split(
    sheet: Sheet, wanted: str | None, wants_all: bool, notes: Notes
) -> tuple[Row | None, list[Row], bool]:
    """The header if there is one, the rows beneath it, and whether that could be otherwise."""
    rows = sheet.rows
    index = find_header(rows)
    if index and not sheet.may_have_titles:
        index = None
    is_doubtful = index is not None and not is_certain(rows[index], rows[index + 1 :])
    if is_doubtful and (wants_all or not is_likely(rows[index or 0], sheet.is_typed)):
        index = None
    start = count_titles(rows) if index is None else index
    top = rows[start : start + 1]
    if index is None and top and _heads_its_columns(rows[start:], "" if wants_all else wanted):
        index = start
    for row in rows[:start]:
        is_header = index is None and headings.is_lone_header(row.filled[0])
        what = "took this for a header" if is_header else "skipped a title"
        notes.at(row.line, what, ", ".join(row.filled))
    if index is not None:
        notes.at(rows[index].line, "took this for a header", ", ".join(rows[index].filled))
        return rows[index], _without_totals(rows[index + 1 :], notes), is_doubtful
    if not start and opening_block(rows) == 1 and " " in rows[0].filled[0]:
        what = "kept as an entry; if it is a title, start the line with #"
        notes.at(rows[0].line, what, rows[0].filled[0])
    return None, rows[start:], is_doubtful


def _heads_its_columns(rows: list[Row], wanted: str | None) -> bool:
    """Whether the top row is a header, though its names are none that we know."""
    top = rows[0]
    if wanted and not wanted.strip().isdigit():
        return find_column(wanted, dict(enumerate(top.cells))) is not None
    cells = contents.columns_of(rows) if len(top.cells) > 1 and len(rows) > 1 else {}
    roles = contents.roles_of(cells, len(rows))
    if any(r == contents.CATEGORIES and category_labelled(top.cell(at)) for at, r in roles.items()):
        return False
    unlike = (contents.is_unlike_the_rest(top.cell(at), cells[at], roles[at]) for at in roles)
    return len(roles) < len(cells) and any(unlike)


def _by_headings(header: Row, named: dict[int, str], cells: dict[int, list[str]]) -> _Layout | None:
    """None if the headings do not tell."""
    names = list(named.values())
    if headings.heads_categories(names):
        own = {at: category_named(name) for at, name in named.items()}
        kept = [at for at in named if own[at] or not headings.is_known_heading(named[at])]
        return _Layout({at: own[at] for at in kept}, [])
    keys = {at: label_key(name) for at, name in named.items()}
    words = [list(named)[index] for index in headings.surest_word_headings(names)]
    level = next((at for at in keys if keys[at] in headings.LEVEL_HEADINGS), None)
    describing = sum(key in headings.DESCRIBING for key in keys.values()) + header.is_header
    is_telling = headings.has_sure_name(names) or headings.heads_languages(names) or describing > 1
    if not (words or is_telling or level is not None):
        return None
    texts = [
        at
        for at in named
        if at != level and keys[at] not in headings.CATEGORY_HEADINGS and at not in words
        if contents.share(cells.get(at, []), str.isdigit) < 1
    ]
    # Failing a name for them, the entries are under an unfamiliar heading before `Description`.
    words = words or sorted(texts, key=lambda at: headings.is_known_heading(named[at]))[:1]
    others = {at: key for at, key in keys.items() if at not in words and at != level}
    category = _category_column(others, cells)
    rivals = [at for at in texts if at in others and at != category and at in cells]
    rivals = [at for at in rivals if keys[at] not in headings.DESCRIBING - {"translation"}]
    return _Layout(dict.fromkeys(words), rivals, category, level)


def _category_column(keys: dict[int, str], cells: dict[int, list[str]]) -> int | None:
    """The column that holds our categories, whatever it is called; else one that claims to."""
    for at, key in keys.items():
        test = category_labelled if key in headings.GROUP_HEADINGS else category_named
        if contents.share(cells.get(at, []), test) > 0.5:
            return at
    claims = (headings.CATEGORY_HEADINGS, headings.GROUP_HEADINGS)
    return next((at for names in claims for at in keys if keys[at] in names), None)


def _by_contents(cells: dict[int, list[str]], height: int) -> _Layout:
    roles = contents.roles_of(cells, height) if len(cells) > 1 else {}
    words = [at for at in cells if at not in roles]
    if not words:
        return _Layout(dict.fromkeys(cells), [])
    first_of = {role: at for at, role in reversed(roles.items())}
    category, level = first_of.get(contents.CATEGORIES), first_of.get(contents.LEVELS)
    full = [cells[at] for at in words[: headings.MOST_COLUMNS] if len(cells[at]) * 2 > height]
    count = 1 if height > 2 and contents.are_translations(full) else len(words)
    return _Layout(dict.fromkeys(words[:count]), words[count:], category, level)


def _cards(header: Row | None, body: list[Row], layout: _Layout, notes: Notes) -> list[Card]:
    cards: list[Card] = []
    is_exact = layout.category is not None or any(layout.words.values())
    for row in body:
        if header and (row.is_header or (row.cells == header.cells and len(row.filled) > 1)):
            notes.at(row.line, "skipped a header, which comes again")
            continue
        label = "" if layout.category is None else row.cell(layout.category)
        level = "" if layout.level is None else row.cell(layout.level)
        category, count = category_of(label, row.line, notes), len(cards)
        for at, cell in enumerate(row.cells):
            if cell and at in layout.words:
                cards.append(Card(row.line, cell, layout.words[at] or category, level, is_exact))
            elif cell and header and not header.cell(at):
                what = "ignored a cell that has no heading; an entry with a separator needs quotes"
                notes.at(row.line, what, cell)
        if len(cards) == count:
            notes.at(row.line, "skipped a row that has no entry", row.filled[0])
    return cards


def _without_totals(body: list[Row], notes: Notes) -> list[Row]:
    """`Total` is a word like any other, unless the sum of a column stands beside it."""
    if len(body) > 2 and label_key(body[-1].filled[0]) in ("total", "totals", "grandtotal", "sum"):
        for at, cell in enumerate(body[-1].cells[: headings.MOST_COLUMNS]):
            counts = [int(c) for row in body if (c := row.cell(at)).isdecimal() and len(c) < 20]
            if cell.isdecimal() and len(cell) < 20 and counts[-1] == sum(counts[:-1]):
                notes.at(body[-1].line, "skipped a row of totals")
                return body[:-1]
    return body


def _is_rectangular(rows: list[Row]) -> bool:
    return len(rows) > 2 and len({len(row.cells) for row in rows}) == 1
